"""One folder for each game, with the same file names for the same jobs."""
