"""The scenes for learning: replay, review, tutorial and rule book."""
