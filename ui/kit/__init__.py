"""Widgets, theme, dialogs, art and sound, for every screen."""
