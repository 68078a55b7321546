"""A client of a table: its copy of the game, reconnecting, and a bot that drives one."""
