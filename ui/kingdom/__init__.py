"""Forgotten Kingdom on the screen. Begin with `presentation`, then `scene`."""
