"""Continue: the saved games, going on with one, and taking one elsewhere."""
