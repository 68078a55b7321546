"""The Settings dialog. Every change takes effect at once."""

from collections.abc import Mapping

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QGridLayout, QWidget

from lanternwood.ui.kit import sound, speech
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.dialogs import Dialog
from lanternwood.ui.kit.widgets import DropDown, Label, Tick
from lanternwood.ui.model.settings import setting_changed, settings
from lanternwood.ui.model.translation import languages, tr


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        self.controls: dict[str, QWidget] = {}
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(20)
        self._grid.setColumnStretch(1, 1)
        super().__init__(parent, tr("Settings"), self._grid, width=460)
        speeds = {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast")}
        self._choice("animation", tr("Animations"), speeds | {"none": tr("None (reduced motion)")})
        self._choice("bot_pace", tr("Pace of the bots"), speeds)
        self._choice(
            "text_size", tr("Text size"), {"normal": tr("Normal"), "large": tr("Large"), "largest": tr("Largest")}
        )
        spoken = {code: language_name(code) for code in languages()}
        self._choice("language", tr("Language"), {"system": tr("Same as this computer")} | spoken)
        self._tick("sound", tr("Play sounds"))
        self._tick("read_aloud", tr("Read prompts and cards aloud"))
        self._no_voice = Label(tr("This computer has no voice for this language."), "problem", wrap=True)
        self._across(self._no_voice)
        self._check_voice()
        self._tick("full_screen", tr("Full screen"))
        self.add_button(tr("Done"), look="primary")
        listen(self, setting_changed, self._follow)

    def _choice(self, name: str, title: str, wording: Mapping[str, str]) -> None:
        line = self._grid.rowCount()
        control = DropDown(title, wording, getattr(settings, name), lambda value: settings.change(**{name: value}))
        self._grid.addWidget(Label(title), line, 0)
        self._grid.addWidget(control, line, 1)
        self.controls[name] = control

    def _tick(self, name: str, title: str) -> None:
        self.controls[name] = Tick(title, getattr(settings, name), lambda on: settings.change(**{name: on}))
        self._across(self.controls[name])

    def _across(self, widget: QWidget) -> None:
        self._grid.addWidget(widget, self._grid.rowCount(), 0, 1, 2)

    def _check_voice(self) -> None:
        """Only once a voice is wanted, because looking for one can take seconds."""
        self._no_voice.setVisible(settings.read_aloud and not speech.has_voice())

    def _follow(self, name: str) -> None:
        if name == "sound":
            sound.play("turn")
        elif name == "read_aloud":
            self._check_voice()
            self.fit()
            speech.say(tr("I will read to you."))
        elif name in ("language", "text_size") and self.isVisible():
            self.accept()
            open_settings(self._window).controls[name].setFocus()


def language_name(code: str) -> str:
    """What its speakers call it. Qt's name for "en" is "American English"."""
    return "English" if code == "en" else QLocale(code).nativeLanguageName().capitalize()


def open_settings(parent: QWidget) -> SettingsDialog:
    dialog = SettingsDialog(parent)
    dialog.open()
    return dialog
