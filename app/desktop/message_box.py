"""A failure, for whoever started the app where no console shows it. It needs no Qt, since Qt may be what failed."""

import os
import subprocess
import sys

TITLE = "Lanternwood"
MB_ICONERROR, MB_SETFOREGROUND = 0x10, 0x10000
LAUNCHD = 1


def has_no_console() -> bool:
    """Windows gives such a program no streams. On macOS, launchd starts what the Finder opens."""
    return sys.stderr is None or (sys.platform == "darwin" and os.getppid() == LAUNCHD)


def show(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, TITLE, MB_ICONERROR | MB_SETFOREGROUND)
    elif sys.platform == "darwin":
        script = "on run {heading, body}\ndisplay alert heading message body as critical\nend run"
        subprocess.Popen(["/usr/bin/osascript", "-e", script, TITLE, text])
