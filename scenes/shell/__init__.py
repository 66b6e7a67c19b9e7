"""What every scene stands on: its base class, the stack, dialogs and the window."""
