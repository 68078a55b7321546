"""The forest's bots. `family` runs errands by rule of thumb. `hard` and the hints ask `judge` for the chance to win."""
