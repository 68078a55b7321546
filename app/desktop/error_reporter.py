"""Errors that nothing else has handled, in the window."""

import asyncio
from typing import Any

from PySide6.QtWidgets import QWidget

from lanternwood.app.log import is_lost_connection, log, log_file, log_unexpected
from lanternwood.ui.kit.dialogs import Dialog, tell
from lanternwood.ui.model.translation import tr


class ErrorReporter:
    """Logs every unexpected error, and tells the player of one at a time."""

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._dialog: Dialog | None = None

    def report(self, error: BaseException) -> None:
        log_unexpected(error)
        if self._dialog is None and self._window.isVisible():
            text = tr(
                "Lanternwood met an error that it did not expect. Your game is saved up to its last move. "
                "To report the error, send this file: $file",
                file=log_file(),
            )
            self._dialog = tell(self._window, tr("Something went wrong"), text)
            self._dialog.finished.connect(self._forget)

    def report_from_loop(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        error = context.get("exception")
        if error is None:
            log.error("%s", context["message"])
        elif not is_lost_connection(error):
            self.report(error)

    def _forget(self) -> None:
        self._dialog = None
