from lanternwood.ui.kit import speech
from tests.ui.screens.windows import button, dialog, press, words_on


async def test_settings_says_when_there_is_no_voice_to_read_with(machine, monkeypatch):
    monkeypatch.setattr(speech, "_voice", lambda code: None)
    window = machine()
    await press(window, "Settings")
    assert "no voice" not in words_on(window)
    button(dialog(window), "Read prompts and cards aloud").click()
    assert "no voice" in words_on(window)
