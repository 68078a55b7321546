"""Holding off macOS's App Nap, which slows the timers of a hidden app until its heartbeats come too late."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import CFUNCTYPE, c_char_p, c_uint64, c_void_p
from typing import Any

USER_INITIATED_ALLOWING_IDLE_SYSTEM_SLEEP = 0x00EFFFFF
"""Of `NSActivityOptions`. Whether the machine may sleep is for `lan` to say."""


@contextmanager
def without_app_nap(system: str = sys.platform) -> Iterator[None]:
    """Does nothing on other systems. Qt has loaded Foundation, and its loop has a pool for what is autoreleased."""
    if system != "darwin":
        yield
        return
    runtime = _Runtime()
    process = runtime.send(runtime.find_class(b"NSProcessInfo"), b"processInfo")
    reason = runtime.send(runtime.find_class(b"NSString"), b"stringWithUTF8String:", c_char_p(b"At a table"))
    options = c_uint64(USER_INITIATED_ALLOWING_IDLE_SYSTEM_SLEEP)
    activity = runtime.send(process, b"beginActivityWithOptions:reason:", options, reason)
    runtime.send(activity, b"retain")  # it ends when it is freed
    try:
        yield
    finally:
        runtime.send(process, b"endActivity:", activity)
        runtime.send(activity, b"release")


class _Runtime:
    """Objective-C's."""

    def __init__(self) -> None:
        self._library = ctypes.CDLL("/usr/lib/libobjc.A.dylib")

    def find_class(self, name: bytes) -> c_void_p:
        return self._call("objc_getClass", c_char_p(name))

    def send(self, receiver: c_void_p, message: bytes, *arguments: Any) -> c_void_p:
        return self._call("objc_msgSend", receiver, self._call("sel_registerName", c_char_p(message)), *arguments)

    def _call(self, name: str, *arguments: Any) -> c_void_p:
        """On Arm, `objc_msgSend` must be called with each method's exact signature, never as a variadic function."""
        function = CFUNCTYPE(c_void_p, *map(type, arguments))((name, self._library))
        return c_void_p(function(*arguments))
