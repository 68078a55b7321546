"""Remember Together for its players. Begin with `game_ui`."""
