"""Forgotten Kingdom for its players. Begin with `game_ui`."""
