"""Enchanted Forest on the screen: its scene, its prompts and its words."""
