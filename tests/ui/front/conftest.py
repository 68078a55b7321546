from functools import wraps

import pytest

from lanternwood.net.discovery import NoticeBoard
from tests.ui.front.windows import open_window, stores_in


@pytest.fixture
def machine(tmp_path, request):
    """Opens a window. Those with the same name share their saves and tokens; all share one network."""
    board, stores, windows, test = NoticeBoard(), {}, [], request.node.obj

    def open_at(name="home"):
        if name not in stores:
            stores[name] = stores_in(tmp_path / name, board)
        windows.append(open_window(stores[name]))
        windows[-1].stores = stores[name]
        return windows[-1]

    @wraps(test)
    async def test_and_leave(**fixtures):
        """Not in a teardown: between the two, Qt would wake the tables' tasks with no asyncio loop running."""
        try:
            await test(**fixtures)
        finally:
            for window in reversed(windows):
                await window.leave()

    request.node.obj = test_and_leave
    return open_at
