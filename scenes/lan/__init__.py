"""The scenes of a network game. A host is a guest of its own server, with a few more buttons."""
