"""Remember Together: everyone against Wizard Khaos. See docs/rules/remember-together.md."""
