"""The family's record: people, their albums, and the games played."""
