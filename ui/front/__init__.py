"""The screens before the table. They know no game by name."""
