"""Screens and scenes. They show views and offer choices, and know no rule."""
