"""The command line, start and shutdown, and everything kept on disk."""
