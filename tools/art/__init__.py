"""The portraits and the furnishings of the room, drawn as SVG for `tools.make_art`."""
