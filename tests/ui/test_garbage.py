import asyncio
import threading
import weakref

from tests.ui.driving import eventually


class Circle:
    def __init__(self):
        self.itself = self


async def test_what_a_busy_thread_leaves_is_collected_on_the_windows_thread():
    collectors = []

    def litter():
        weakref.finalize(Circle(), lambda: collectors.append(threading.current_thread()))
        return [[] for _ in range(50_000)]

    kept = await asyncio.to_thread(litter)
    await eventually(lambda: collectors and kept)
    assert collectors == [threading.main_thread()]
