"""The scenes between games: title, setup, settings, library and rankings."""
