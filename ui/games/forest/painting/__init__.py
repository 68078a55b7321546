"""Paints any forest as SVG: `painter.paint`."""
