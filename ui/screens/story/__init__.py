"""The storybook in the window."""
