from lanternwood.ui.model.translation import chat_line, listed, reading_in, tr, trn

SARAH = "\u2068שרה\u2069"


def test_right_to_left_text_is_isolated_once_wherever_it_is_filled_in():
    with reading_in("en"):
        assert tr("$name is back.", name="שרה") == f"{SARAH} is back."
        assert trn("$name: 1", "$name: $count", 2, name="שרה") == f"{SARAH}: 2"
        assert tr("Watching: $names", names=listed(["שרה", "שרה", "Zoë"])) == f"Watching: {SARAH}, {SARAH} and Zoë"
        assert chat_line("שרה", "hi!") == f"{SARAH}: hi!"
