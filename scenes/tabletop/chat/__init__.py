"""The chat, which every game shares: its threads, and the panel that shows them."""
