"""A small widget kit: theme, drawing, text, focus and sound."""
