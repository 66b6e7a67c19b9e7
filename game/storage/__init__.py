"""What Parlour keeps on disk: settings, saves and autosaves."""
