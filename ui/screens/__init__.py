"""The window's screens. They know no game by name."""
