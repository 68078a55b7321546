"""The Settings dialog. Every change takes effect at once."""

from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QVBoxLayout, QWidget

from lanternwood.ui.kit import sound, speech
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.dialogs import Dialog
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.widgets import DropDown, Label, Slider, Tick, column, row
from lanternwood.ui.model.settings import setting_changed, settings
from lanternwood.ui.model.translation import languages, tr


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        self.controls: dict[str, QWidget] = {}
        self._wordings: dict[str, dict[str, str]] = {}
        self._no_voice = Label(speech.how_to_add_a_voice(), "problem", wrap=True)
        halves = row(self._choices(), self._switches(), spacing=28)  # side by side, so that a low window shows them all
        super().__init__(parent, tr("Settings"), halves, self._no_voice, width=760)
        self._check_voice()
        self.add_button(tr("Done"), look="primary")
        listen(self, setting_changed, self._follow)

    def _choices(self) -> QFormLayout:
        speeds = {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast")}
        sizes = {"normal": tr("Normal"), "large": tr("Large"), "largest": tr("Largest")}
        spoken = {code: language_name(code) for code in languages()}
        form = QFormLayout()
        form.setHorizontalSpacing(14)
        for name, title, wording in (
            ("animation", tr("Animations"), speeds | {"none": tr("None (reduced motion)")}),
            ("bot_pace", tr("Pace of the bots"), speeds),
            ("text_size", tr("Text size"), sizes),
            ("language", tr("Language"), {"system": tr("Same as this computer")} | spoken),
        ):
            self._wordings[name] = wording
            self.controls[name] = DropDown(title, wording, getattr(settings, name), partial(_change, name))
            form.addRow(Label(title), self.controls[name])
        return form

    def _switches(self) -> QVBoxLayout:
        return column(
            self._tick("sound", tr("Play sounds")),
            self._volume(),
            self._tick("read_aloud", tr("Read prompts and cards aloud")),
            self._tick("full_screen", tr("Full screen")),
        )

    def _tick(self, name: str, title: str) -> QWidget:
        self.controls[name] = Tick(title, getattr(settings, name), partial(_change, name))
        return self.controls[name]

    def _volume(self) -> QHBoxLayout:
        self.controls["volume"] = slider = Slider(tr("Volume"), 100, settings.volume)
        slider.setSingleStep(5)
        slider.setTracking(False)  # one sample sound and one write of the file for each drag
        slider.valueChanged.connect(partial(_change, "volume"))
        line = row(Emblem(28, "table/volume"), Label(tr("Volume")), slider)
        line.setContentsMargins(4, 0, 0, 0)
        return line

    def _check_voice(self) -> None:
        """Only once a voice is wanted, because looking for one can take seconds."""
        self._no_voice.setVisible(settings.read_aloud and not speech.has_voice())

    def _show(self, name: str) -> None:
        """A shortcut or another window may have changed it."""
        control, value = self.controls.get(name), getattr(settings, name)
        if isinstance(control, Tick):
            control.setChecked(value)
        elif isinstance(control, Slider):
            control.setValue(value)
        elif isinstance(control, DropDown):
            control.offer(self._wordings[name], value)

    def _follow(self, name: str) -> None:
        self._show(name)
        if name in ("sound", "volume"):
            sound.play("turn")
        elif name == "read_aloud":
            self._check_voice()
            self.fit()
            speech.say(tr("I will read to you."))
        elif name in ("language", "text_size") and self.isVisible():
            self.accept()
            open_settings(self._window).controls[name].setFocus()


def _change(name: str, value: object) -> None:
    settings.change(**{name: value})


def language_name(code: str) -> str:
    """What its speakers call it. Qt says "American English" and "español de España"."""
    return "English" if code == "en" else QLocale(code).nativeLanguageName().split()[0].capitalize()


def open_settings(parent: QWidget) -> SettingsDialog:
    dialog = SettingsDialog(parent)
    dialog.open()
    return dialog
