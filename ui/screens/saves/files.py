"""A save as a file: where it lies, and a copy of it somewhere else."""

from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from lanternwood.net.host.store import SUFFIX, Store
from lanternwood.ui.kit.dialogs import Dialog, problems_told, tell
from lanternwood.ui.kit.widgets import Field, Label, add
from lanternwood.ui.model.translation import tr


def show_in_folder(parent: QWidget, path: Path) -> None:
    """A file manager cannot be told everywhere which file to select, so its name is shown too."""
    folder = str(path.absolute().parent)
    dialog = Dialog(parent, tr("Where this game is kept"), width=640)
    for name, value in (tr("Folder"), folder), (tr("File"), path.name):
        field = Field(name, value, longest=len(value) * 2)
        field.setReadOnly(True)
        add(dialog.body, Label(name, "strong"), field)
    dialog.add_button(tr("OK"), look="primary").setFocus()
    dialog.open()
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))


def ask_to_export(parent: QWidget, store: Store, path: Path, *, with_keys: bool) -> None:
    def export(target: str) -> None:
        with problems_told(parent):
            store.export(path, Path(target), with_keys=with_keys)
            if with_keys:
                text = tr("$file holds every secret of the game, and the table's code and keys.", file=target)
            else:
                text = tr("$file holds the players' names and the game, but no code or key.", file=target)
            tell(parent, tr("Exported"), text)

    dialog = QFileDialog(parent.window(), tr("Export"), str(Path.home() / path.name), f"Lanternwood (*{SUFFIX})")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(SUFFIX)
    dialog.fileSelected.connect(export)
    dialog.open()
