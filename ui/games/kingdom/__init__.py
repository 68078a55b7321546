"""Forgotten Kingdom for its players. Only `scene/` uses Qt."""
