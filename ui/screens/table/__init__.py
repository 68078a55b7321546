"""A game in play: the table, its curtain, the End and the replay."""
