import os

import pytest
from hypothesis import settings

from lanternwood.app.desktop.garbage import collect_if_due

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real folders for settings, tokens, saves and logs."""
    monkeypatch.setenv("LANTERNWOOD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def garbage():
    """Once a window's test has run in this process, Python no longer collects by itself."""
    yield
    collect_if_due()
