import pytest
from msgspec.structs import replace

from lanternwood.net.host import seating
from lanternwood.net.protocol.lobby import Guest, Lobby, Place
from lanternwood.ui.model.seat_news import seat_news
from lanternwood.ui.model.translation import reading_in

PLACES = (Place(0, "Mia", 0), Place(1, "Ben", 1), Place(2, "Ada", 1, "normal"), Place(3, "Wren", bot="easy"))
GUESTS = (Guest(0, "Mia"), Guest(1, "Ben"), Guest(2, "Noor"), Guest(3, "Mia", phone=True))
LOBBY = Lobby("Table", "acorns", {}, PLACES, GUESTS, phase="playing")


@pytest.mark.parametrize(
    ("after", "news"),
    [
        (seating.stand_in(LOBBY, 0), ["A bot is standing in for Mia."]),
        (seating.take_seat_back(LOBBY, 2), ["Ada is back."]),
        (seating.open_seat(LOBBY, 1), ["The seat of Ben is open."]),
        (seating.seat_person(LOBBY, 3, 2, "Noor"), ["Noor has taken over the seat of Wren."]),
        (seating.seat_person(LOBBY, 0, 3, "Mia"), ["Mia now plays on a phone."]),
        (seating.seat_person(LOBBY, 0, 1, "Mia"), ["Mia now shares a laptop with Ben."]),
        (seating.seat_person(LOBBY, 0, 2, "Mia"), ["Mia now plays at another laptop."]),
        (seating.seat_person(LOBBY, 2, 0, "Ada"), ["Ada now plays at the host's laptop."]),
        (seating.without_guest(LOBBY, 1), ["The seat of Ben is open.", "A bot has taken over the seat of Ada."]),
        (seating.set_listens(LOBBY, 0, True), []),
        (seating.back_to_lobby(seating.take_seat_back(LOBBY, 2)), []),
        (replace(seating.take_seat_back(LOBBY, 2), commitment=b"the next game"), []),
    ],
)
def test_every_change_of_hands_has_a_sentence_and_nothing_else_has(after, news):
    with reading_in("en"):
        assert seat_news(LOBBY, after) == news
