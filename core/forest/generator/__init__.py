"""Makes up a forest: `forests.new_forest`."""
