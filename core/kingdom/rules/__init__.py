"""The rules, and the state that they change. Begin with flow.py."""
