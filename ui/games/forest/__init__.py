"""Enchanted Forest for its players. Only `scene/` uses Qt."""
