"""The lobby: the game, its options and the seats."""
