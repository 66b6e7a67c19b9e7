"""One table for each game: it draws a view, turns input into actions and animates events."""
