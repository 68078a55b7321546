"""The host of a table: its room and game, who may join, and what each client may ask."""
