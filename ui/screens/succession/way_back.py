"""Home's way back into a game that this computer has left as a guest, whether or not any host still answers."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from lanternwood.net.client.replica import Replica
from lanternwood.net.succession.node import Node
from lanternwood.net.tasks import until
from lanternwood.ui.kit.dialogs import Dialog, tell
from lanternwood.ui.kit.widgets import Button, Label, Panel, ShortLabel, column, row
from lanternwood.ui.model import succession
from lanternwood.ui.model.translation import explain, tr
from lanternwood.ui.screens.succession.dialogs import CarryOnDialog

LOOK_SECONDS = 2.0


class WayBackCard(Panel):
    def __init__(self, replica: Replica, go_back: Callable[[], object]) -> None:
        about = tr("The game may still be going on.")
        self.button = Button(tr("Back to the table"), go_back, "primary")
        self.button.setAccessibleDescription(f"{replica.title}, {about}")
        words = column(None, ShortLabel(replica.title, "strong"), ShortLabel(about, "small"), None, spacing=0)
        parts = row(words, self.button, spacing=10)
        parts.setStretch(0, 1)
        super().__init__(parts, look="note", margin=8)


async def find_the_way_back(window: QWidget, node: Node) -> bool:
    """Whether this machine is at the table again, as a guest or as its new host."""
    client, cancelled = node.client, list[bool]()

    def settled() -> bool:
        return bool(cancelled or client.connected or client.dismissal)

    async def show(dialog: Dialog, over: Callable[[], object]) -> None:
        dialog.rejected.connect(lambda: cancelled.append(True))
        closed = list[bool]()
        dialog.finished.connect(lambda: closed.append(True))
        dialog.open()
        await until(over, node.ticked, node.moved)
        if not closed:
            dialog.accept()

    def waited() -> bool:
        return bool(node.remote and (node.remote.missing_seconds or 0) >= LOOK_SECONDS)

    looking = Dialog(window, tr("Back to the table"), Label(tr("Knocking at the table…"), wrap=True))
    looking.add_button(tr("Cancel"), looking.reject, closes=False)
    await show(looking, lambda: settled() or waited())
    if not settled():
        if not (node.election and node.election.possible):
            tell(window, tr("The host's computer is out of reach"), succession.why_not(node))
            return False
        await show(CarryOnDialog(window, node, stays=True), settled)
    if client.dismissal:
        tell(window, tr("That did not work"), explain(client.dismissal))
    return client.connected
