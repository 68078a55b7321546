"""What the record makes of a game and of its players, with no file."""

from msgspec.structs import replace

from lanternwood.core.games import GAMES
from lanternwood.core.story.book import Bookmark
from lanternwood.net.host import seating
from lanternwood.net.protocol.lobby import OWNER, Guest
from lanternwood.ui.model import record_edits
from lanternwood.ui.model.game_results import GameResult, SeatResult, Sticker, result_of
from lanternwood.ui.model.identities import Company
from lanternwood.ui.model.people import Person
from lanternwood.ui.model.record_store import Entries
from lanternwood.ui.model.tally import LONGEST_BREAK, Totals, career_of, tonights_tally

FOREST, MIA = GAMES["forest-together"], Person(("mia",), "Mia", local=True)


def lobby_of(*names):
    """And one bot."""
    lobby = replace(seating.new_lobby(FOREST, "Table", len(names) + 1), guests=(Guest(OWNER, "Mia"),))
    for seat, name in enumerate(names):
        lobby = seating.seat_person(lobby, seat, OWNER, name)
    return seating.fill_with_bots(lobby)


def knowing(*people):
    return Entries(people={person.id: person for person in people})


def test_a_result_names_its_people_and_its_chapter_but_no_person_for_a_bot():
    lobby = seating.open_the_book(lobby_of("Mia"), GAMES, Bookmark(3, None))
    result = result_of(b"game", lobby, [0], 5)
    (kept,) = record_edits.add_result(Company(lobby, OWNER), result, Entries(), knowing(MIA)).results.values()
    assert [(seat.person, seat.won, seat.bot) for seat in kept.seats] == [("mia", True, False), (None, False, True)]
    assert (kept.chapter, kept.cut_short, kept.replayable, kept.ended) == (3, False, False, 5)


def test_a_person_keeps_their_character_while_another_has_it_and_otherwise_takes_the_new_one():
    def colour_after(favourite):
        company, now = Company(lobby_of("Mia", "Ben"), OWNER), knowing(replace(MIA, colour=favourite))
        return record_edits.remember_help(company, FOREST, "key", False, now).people["mia"].colour

    assert (colour_after(1), colour_after(4)) == (1, 0)


def test_a_guests_name_belongs_to_one_of_the_family_at_most():
    ben = Person(("ben",), "Ben", local=True, guest_names=("Tiger",))
    claimed = record_edits.recognise(MIA, "tiger", knowing(MIA, ben)).people
    assert {key: person.guest_names for key, person in claimed.items()} == {"mia": ("tiger",), "ben": ()}
    assert record_edits.tell_apart("TIGER", knowing(MIA, ben)).people == {"ben": replace(ben, guest_names=())}


def test_an_album_counts_each_treasure_and_each_award_apart():
    def result(stood_in, *stickers):
        return GameResult("", "forest", 0, (SeatResult("Mia", 0, True, False, stood_in, "mia", stickers=stickers),))

    boots, crown = Sticker("boots", {}, 2), Sticker("crown", {}, award="champion")
    career = career_of(MIA, [result(True, boots, crown), result(True, boots), result(False)])
    assert {key: sticker.count for key, sticker in career.album.items()} == {"boots": 4, "forest/champion": 1}
    assert career.totals == {"forest": Totals(games=3, wins=3, stood_in=2)}


def test_a_break_of_just_the_longest_time_is_still_the_same_night():
    results = [GameResult("", "forest", ended, ()) for ended in (0, -LONGEST_BREAK, -2 * LONGEST_BREAK - 1)]
    assert tonights_tally(results, [], 0).games == 2
