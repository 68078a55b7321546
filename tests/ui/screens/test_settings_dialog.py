import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea, QWidget

from lanternwood.app.storage.settings import SettingsFile
from lanternwood.ui.kit import sound, speech
from lanternwood.ui.model.settings import Settings, settings
from lanternwood.ui.screens.common.settings_dialog import open_settings
from tests.ui.screens.table.test_fit import largest_text  # noqa: F401 (a fixture)
from tests.ui.screens.windows import button, dialog, press, words_on


async def test_settings_says_when_there_is_no_voice_to_read_with(machine, monkeypatch):
    monkeypatch.setattr(speech, "_voice", lambda code: None)
    window = machine()
    await press(window, "Settings")
    assert "no voice" not in words_on(window)
    button(dialog(window), "Read prompts and cards aloud").click()
    assert "no voice" in words_on(window)


def test_the_volume_is_set_by_a_click_or_a_key_and_is_heard_at_once(monkeypatch):
    class Effect:
        def setVolume(self, gain):
            self.gain = gain

        def play(self):
            played.append(self.gain)

    played, window = [], QWidget()
    monkeypatch.setattr(sound, "_effects", lambda: {"turn": Effect()})
    settings.change(sound=True)
    window.resize(1280, 720)
    slider = open_settings(window).controls["volume"]
    QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=QPoint(1, 10))
    for _ in range(5):
        QTest.keyClick(slider, Qt.Key.Key_PageUp)
    assert settings.volume == 50
    assert (played[0], played[-1], len(played)) == (0, 0.25, 6)


async def test_an_open_dialog_shows_what_another_window_has_changed(machine):
    window = machine()
    await press(window, "Settings")
    settings.change(sound=False, volume=35, bot_pace="slow")
    sound, volume, pace = (dialog(window).controls[name] for name in ("sound", "volume", "bot_pace"))
    assert (sound.isChecked(), volume.value(), pace.currentText()) == (False, 35, "Slow")


@pytest.mark.parametrize(("more", "volume"), [("", 100), (', "volume": 30', 30), (', "volume": 900', 100)])
def test_a_settings_file_opens_whole_whatever_it_says_of_the_volume(tmp_path, more, volume):
    file, loaded = tmp_path / "settings.json", Settings()
    file.write_text(f'{{"sound": false, "name": "Mia"{more}}}')
    SettingsFile(tmp_path, loaded).load()
    assert loaded == Settings(sound=False, name="Mia", volume=volume)


@pytest.mark.usefixtures("largest_text")
@pytest.mark.parametrize("size", [(900, 470), (3840, 2160)])
def test_every_setting_is_in_sight_without_scrolling(size, monkeypatch):
    monkeypatch.setattr(speech, "_voice", lambda code: None)
    settings.change(read_aloud=True)
    window = QWidget()
    window.resize(*size)
    window.show()
    sheet = open_settings(window)
    sight = sheet.findChild(QScrollArea).viewport()
    for name, control in sheet.controls.items():
        assert sight.rect().contains(control.mapTo(sight, control.rect().bottomRight())), name
        assert control.width() >= control.minimumSizeHint().width(), name
