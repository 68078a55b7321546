"""Forgotten Kingdom. Numbers such as K14 are those of docs/rules/forgotten-kingdom.md; begin with rules/flow.py."""
