"""Handing a table over, and carrying on without its host."""
