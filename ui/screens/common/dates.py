"""When a game was played, in words."""

from datetime import datetime

from PySide6.QtCore import QDateTime, QLocale

from lanternwood.ui.model.translation import tr


def when(moment: datetime) -> str:
    played, locale = QDateTime.fromSecsSinceEpoch(int(moment.timestamp())), QLocale()
    time = locale.toString(played.time(), QLocale.FormatType.ShortFormat)
    match played.date().daysTo(QDateTime.currentDateTime().date()):
        case 0:
            return tr("Today, $time", time=time)
        case 1:
            return tr("Yesterday, $time", time=time)
    day = locale.toString(played.date(), tr("d MMMM yyyy"))  # each language has its own order and punctuation
    return f"{day}, {time}"
