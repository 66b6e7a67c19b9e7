"""Maps as numpy arrays: read from Tiled, or grown from points."""
