"""The storybook's words and pages, for the window and for phones."""
