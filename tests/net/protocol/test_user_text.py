import pytest

from lanternwood.core.games import GAMES
from lanternwood.core.problems import Problem
from lanternwood.net.host import seating
from lanternwood.net.protocol.user_text import clean_chat, clean_name, clean_title, code_as_password, new_code


def test_a_room_code_forgives_case_spaces_accents_and_look_alikes():
    assert {code_as_password(typed) for typed in ("401-710", " 4O1 7Io ", "４０１７１０", "4ol.7l0")} == {b"401710"}
    assert code_as_password("Käse 🧀") == code_as_password("KASE🧀") != code_as_password("Kase")
    assert len({new_code() for _ in range(20)}) > 1


@pytest.mark.parametrize("clean", [clean_name, clean_title, clean_chat])
@pytest.mark.parametrize("typed", ["\u200b", "\u200d \u200c", "\u3164", "\u2800", "\ufe0f", "\u200f", "\U000e0041"])
def test_what_cannot_be_seen_is_refused(clean, typed):
    with pytest.raises(Problem, match="invisible"):
        clean(typed)


@pytest.mark.parametrize("name", ["👩\u200d👩\u200d👧", "❤\ufe0f", "علی\u200cرضا", "ශ්\u200dරී", "שרה", "李"])
def test_emoji_and_scripts_keep_their_joiners(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "seated"),
    [("Mia\u200b", "Mia 2"), ("M\u00adia\u3164", "Mia 2"), ("Mi\u200da", "Mi\u200da 2"), ("Ｍｉａ", "Ｍｉａ 2")],
)
def test_a_name_that_looks_the_same_gets_a_number(typed, seated):
    lobby = seating.fill_with_bots(seating.new_lobby(GAMES["forest"], "Table", 2))
    assert seating.customise(seating.customise(lobby, 0, "Mia", 0), 1, typed, 1).places[1].name == seated
