import gc
import inspect

import msgspec
import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from lanternwood.app.desktop.event_loop import EventLoop
from lanternwood.app.desktop.garbage import collect_only_on_the_thread_of
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.language import use_language
from lanternwood.ui.model.settings import Settings, settings

WAITS = ("wait", "waitUntil", "waitSignal", "waitSignals", "waitCallback", "waitExposed", "waitActive")
loop_errors = []


def qt_loop():
    loop = EventLoop(QApplication.instance() or QApplication([]))
    loop.set_exception_handler(lambda _, context: loop_errors.append(context))
    return loop


def pytest_asyncio_loop_factories(config, item):
    return {"qt": qt_loop}


@pytest.fixture(scope="session")
def styled_app(qapp):
    qapp.setQuitOnLastWindowClosed(False)
    collect_only_on_the_thread_of(qapp)
    theme.apply(qapp)
    return qapp


@pytest.fixture(autouse=True)
def fresh_app(styled_app, qtbot, request, monkeypatch):
    """English, silent and without animations. pytest-qt fails a test whose slot raises; this, one whose task does."""
    for name, value in msgspec.structs.asdict(Settings(animation="none", sound=False, language="en")).items():
        setattr(settings, name, value)
    use_language("en")
    if inspect.iscoroutinefunction(request.function):
        for name in (
            *WAITS,
            "wait_until",
            "wait_signal",
            "wait_signals",
            "wait_callback",
            "wait_exposed",
            "wait_active",
        ):
            monkeypatch.setattr(qtbot, name, forbidden)
    yield
    for window in styled_app.topLevelWidgets():
        if window.parent() is None:
            window.deleteLater()
    styled_app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    if styled_app.font().pixelSize() != theme.TEXT_SIZES["text"]:
        settings.text_size = "normal"
        theme.apply(styled_app)
    gc.collect(1)  # a task that failed unseen reports when it is collected
    errors, loop_errors[:] = loop_errors[:], []
    for context in errors:
        raise context.get("exception") or AssertionError(context["message"])


def forbidden(*args, **kwargs):
    pytest.fail("qtbot.wait* nests Qt's loop inside asyncio's, and hangs. Await instead.")
