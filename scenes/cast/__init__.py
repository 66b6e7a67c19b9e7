"""The regulars and the people at a table: their portraits, moods and remarks."""
