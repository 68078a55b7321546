"""Before Nightfall: everyone against the goblin and the night. See docs/rules/before-nightfall.md."""
