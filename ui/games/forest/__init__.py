"""Enchanted Forest for its players. Begin with `game_ui`."""
