"""The kingdom's table as a diagram. Begin with `table`."""
