"""Noticing that this machine has left the network, or has a new address."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from lanternwood.net.transport.addresses import outward_addresses

WATCH_MS = 2000


class NetworkWatch(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, on: bool = True) -> None:
        super().__init__(parent)
        self._addresses: Sequence[str] | None = None
        """None until it has looked: a table at one machine opens no socket."""
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)
        self.watch(on)

    def watch(self, on: bool) -> None:
        """Windows takes its time to list its adapters, so a screen that animates looks only while it has cause to."""
        if not on:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start(WATCH_MS)
            self._look()

    @property
    def offline(self) -> bool:
        return self._addresses is not None and not self._addresses

    def _look(self) -> None:
        if (now := outward_addresses()) != self._addresses:
            self._addresses = now
            self.changed.emit()
