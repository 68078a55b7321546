"""The window's second process, in which bots think and finished games are played again."""

import copyreg
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any

from lanternwood.core.game import AnyGame, Game
from lanternwood.core.games import GAMES
from lanternwood.net import computing


def _game_named(name: str) -> AnyGame:
    return GAMES[name]


copyreg.pickle(Game, lambda game: (_game_named, (game.name,)))


class Worker:
    """Its process starts when first needed, and again if it has been killed."""

    def __init__(self) -> None:
        self._pool = _new_pool()
        self._lock = threading.Lock()

    def run(self, work: Callable[[], Any]) -> Any:
        pool = self._pool
        try:
            return pool.submit(work).result()
        except BrokenExecutor:
            with self._lock:
                if self._pool is pool:
                    self._pool = _new_pool()
            return self._pool.submit(work).result()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


@contextmanager
def computing_in_a_worker() -> Iterator[None]:
    worker, before = Worker(), computing.run
    computing.run = worker.run
    try:
        yield
    finally:
        computing.run = before
        worker.close()


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _begin_work)


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the window answers Ctrl+C
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A pool's process would outlive a window that is killed."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
