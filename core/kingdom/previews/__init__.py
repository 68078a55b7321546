"""What a screen can work out from a view before a player decides. No secret is in reach."""
