"""Times the stalls of Qt's event loop, on Linux.

A stall lasts from the loop's waking until it has nothing left to do at once, or has painted a frame and looks for
input again. So a change and the paint that follows it are one stall. Those under a millisecond are left out, lest
idle ticks pad the percentile.
"""

import ctypes
import gc
import os
import subprocess
import time
from collections import Counter, defaultdict
from contextlib import contextmanager
from functools import wraps
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QAbstractEventDispatcher, QEvent, QObject

IDLE_MS = 1


def preloading(folder):
    """The environment for a process that uses `Stalls`."""
    library = Path(folder) / "stalls.so"
    subprocess.run(["cc", "-O2", "-shared", "-fPIC", "-o", library, Path(__file__).with_suffix(".c")], check=True)
    return os.environ | {"LD_PRELOAD": str(library), "QT_NO_GLIB": "1"}  # GLib's loop waits in another call


class Stall(NamedTuple):
    wall: float
    cpu: float
    work: Counter
    """Milliseconds of processor time by kind. Kinds can lie within each other."""

    def __str__(self):
        kinds = ", ".join(f"{kind} {ms:.0f}" for kind, ms in self.work.most_common(5) if ms >= 0.5)
        return f"{self.wall:.0f} ms, {self.cpu:.0f} of them on the processor: {kinds or 'other work'}"


class Stalls(QObject):
    def __init__(self, window, sync_ms):
        super().__init__(window)
        self._library = library = ctypes.CDLL(os.environ["LD_PRELOAD"])
        self._over, self._count, self.syncs = (
            ctypes.c_int.in_dll(library, name) for name in ("over", "count", "syncs")
        )
        ctypes.c_int.in_dll(library, "sync_ms").value = sync_ms
        self._work = defaultdict(Counter)
        self._collecting = 0
        QAbstractEventDispatcher.instance().aboutToBlock.connect(self._end)
        window.installEventFilter(self)
        gc.callbacks.append(self._note_collection)

    @property
    def count(self):
        return self._count.value

    def between(self, first, last):
        walls, cpus = ((ctypes.c_double * last).in_dll(self._library, name) for name in ("walls", "cpus"))
        return [Stall(walls[index], cpus[index], self._work[index]) for index in range(first, last)]

    def name(self, kind, owner, method):
        """Say that this method does that kind of work. Call it before any signal is connected to it."""
        plain = getattr(owner, method)

        @wraps(plain)
        def timed(*args, **named):
            began = time.thread_time()
            try:
                return plain(*args, **named)
            finally:
                self._work[self.count][kind] += 1000 * (time.thread_time() - began)

        setattr(owner, method, timed)

    @contextmanager
    def uncounted(self):
        """For what the benchmark's player works out, which a real one does in their head."""
        wall, cpu = time.monotonic(), time.thread_time()
        yield
        ctypes.c_double.in_dll(self._library, "began_wall").value += 1000 * (time.monotonic() - wall)
        ctypes.c_double.in_dll(self._library, "began_cpu").value += 1000 * (time.thread_time() - cpu)

    @contextmanager
    def quick_disk(self):
        delay = ctypes.c_int.in_dll(self._library, "sync_ms")
        usual, delay.value = delay.value, 0
        yield
        delay.value = usual

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.UpdateRequest:
            self._end()
        return False

    def _end(self):
        self._over.value = 1

    def _note_collection(self, phase, info):
        if phase == "stop":
            self._work[self.count]["garbage collection"] += 1000 * (time.thread_time() - self._collecting)
        self._collecting = time.thread_time()


def summary(stalls, clock):
    """`clock` is "wall" or "cpu"."""
    times = sorted(ms for stall in stalls if (ms := getattr(stall, clock)) >= IDLE_MS)
    median, high = (times[ceil(share * len(times)) - 1] for share in (0.5, 0.99))
    return f"{len(times)} stalls, median {median:.1f} ms, 99th percentile {high:.1f} ms, longest {times[-1]:.1f} ms"
