"""Starting a coroutine from a click."""

from lanternwood.net.tasks import Tasks

spawn = Tasks().start
