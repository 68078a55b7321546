"""Garbage is collected on the window's thread alone: a Qt object that another thread collected would crash the app."""

import gc

from PySide6.QtCore import QCoreApplication, QTimer


def collect_only_on_the_thread_of(app: QCoreApplication) -> None:
    gc.disable()
    timer = QTimer(app)
    timer.timeout.connect(collect_if_due)  # it also lets Python notice Ctrl+C
    timer.start(500)


def collect_if_due() -> None:
    counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
    if due := [generation for generation, (count, threshold) in enumerate(counts) if count > threshold]:
        gc.collect(due[-1])
