"""What a screen can work out from a view or a set-up."""
