"""Colours and pens for painting by hand."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen


def tint(colour: str, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(alpha)
    return result


def line(colour: str | QColor, width: float) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
