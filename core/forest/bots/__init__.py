"""The forest's bots. Each has a memory, picks an errand from it, and takes the move that serves the errand best."""
