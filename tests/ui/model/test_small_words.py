import dataclasses

from lanternwood.core.games import GAMES
from lanternwood.net.protocol.lobby import Lobby, Place
from lanternwood.ui.model.pointing import suggest
from lanternwood.ui.model.translation import chat_line, listed, reading_in
from lanternwood.ui.model.view_model import players_of


def test_spanish_says_e_before_the_sound_of_i_and_french_spaces_its_colon():
    with reading_in("es"):
        said = [listed(["Ana", name]) for name in ("Isabel", "Hilda", "Hierro", "Yago")]
    assert said == ["Ana e Isabel", "Ana e Hilda", "Ana y Hierro", "Ana y Yago"]
    with reading_in("fr"):
        assert chat_line("Zoé", "Salut") == "Zoé\u00a0: Salut"


def test_of_two_people_at_one_screen_you_is_the_one_who_is_asked():
    lobby = Lobby("Table", "kingdom", {}, tuple(Place(seat, "", guest) for seat, guest in enumerate((0, 0, 1))))
    yours = [[each.yours for each in players_of(lobby, (0, 1), asked)] for asked in (1, 2)]
    assert yours == [[False, True, False], [False] * 3]


async def test_a_view_that_no_bot_can_judge_gets_a_plain_hint():
    hint = await suggest(dataclasses.replace(GAMES["forest"], hint=lambda *_: 1 / 0), None, ["only"])
    assert (hint.action, "no good hint" in hint.reason) == ("only", True)
