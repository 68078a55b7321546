import pytest

from lanternwood.net.discovery import NoticeBoard
from tests.ui.front.windows import open_window, stores_in


@pytest.fixture
async def machine(tmp_path):
    """Opens a window. Those with the same name share their saves and tokens; all share one network."""
    board, stores, windows = NoticeBoard(), {}, []

    def open_at(name="home"):
        if name not in stores:
            stores[name] = stores_in(tmp_path / name, board)
        windows.append(open_window(stores[name]))
        windows[-1].stores = stores[name]
        return windows[-1]

    yield open_at
    for window in windows:
        await window.leave()
