"""Enchanted Forest. The numbers F1 to F21 in comments lead to docs/rules/enchanted-forest.md."""
