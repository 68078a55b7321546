"""Starts the app and uses it as a screen reader would. Run by the system's Python, which has pyatspi."""

import json
import subprocess
import sys
import time
from contextlib import suppress

import pyatspi
from gi.repository import GLib


def showing(node):
    for child in node:
        if child and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from showing(child)


def everything():
    return [node for app in pyatspi.Registry.getDesktop(0) if app for node in showing(app)]


def read_out():
    """A button that is being replaced may vanish halfway, and then the reading begins again."""
    for _ in range(20):
        with suppress(GLib.GError):
            return [(node.getRoleName(), node.name) for node in everything()]
        time.sleep(0.1)
    sys.exit("The window never came to rest")


def wait_for(words):
    for _ in range(400):
        with suppress(GLib.GError):
            if found := [node for node in everything() if words in node.name]:
                return found[0]
        time.sleep(0.1)
    sys.exit(f"“{words}” never appeared")


app = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
try:
    wait_for("Learn: Enchanted Forest").queryAction().doAction(0)
    wait_for("Where do you want to go?")
    wait_for("One die at a time").queryAction().doAction(0)
    wait_for(", walk")
    wait_for("Stop first at:")
    print(json.dumps(read_out()))
finally:
    app.kill()
