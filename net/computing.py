"""Long computations, such as a bot's search, away from the event loop."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def _here(work: Callable[[], Any]) -> Any:
    return work()


run: Callable[[Callable[[], Any]], Any] = _here
"""Called on a thread. The window puts a worker process here, since a busy thread would hold up each of its frames."""


async def compute(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """`work` may get copies of its arguments, so all of it must pickle, and only its result counts."""
    result: T = await asyncio.to_thread(run, partial(work, *args, **kwargs))
    return result
