from functools import wraps

import pytest

from lanternwood.ui.kit import speech
from lanternwood.ui.screens.common import network_watch
from tests.net.fakes import FakeDiscovery
from tests.ui.screens.windows import environment_in, open_window


@pytest.fixture
def machine(tmp_path, request, monkeypatch):
    """Opens a window. Those with the same name share their saves and tokens; all share one network."""
    board, env, windows, test = FakeDiscovery(), {}, [], request.node.obj

    monkeypatch.setattr(speech, "_voice", lambda _: None)  # the system's speech server would outlive the test

    def open_at(name="home"):
        if name not in env:
            env[name] = environment_in(tmp_path / name, board)
        windows.append(open_window(env[name]))
        windows[-1].env = env[name]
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


@pytest.fixture
def addresses(monkeypatch):
    """This machine's, whatever network the tests run on. Emptying the list unplugs it."""
    found = ["192.168.1.20"]
    monkeypatch.setattr(network_watch, "outward_addresses", lambda: tuple(found))
    monkeypatch.setattr(network_watch, "WATCH_MS", 20)
    return found
