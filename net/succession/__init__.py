"""How a game outlives its host: electing a successor, rebuilding the game, and changing between guest and host."""
