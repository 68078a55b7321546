"""The save format, and replays built from it."""
