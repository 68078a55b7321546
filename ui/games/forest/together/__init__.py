"""Before Nightfall for its players. Begin with `game_ui`."""
