"""What any screen shows and asks, as plain data in its reader's language. No Qt."""
