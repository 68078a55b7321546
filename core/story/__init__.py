"""The storybook: twelve chapters of the games played together, and how far a family has read."""
