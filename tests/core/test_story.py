"""The chapters, and how a book goes on."""

import pytest
from msgspec.structs import replace

from lanternwood.core.game import Received
from lanternwood.core.games import GAMES
from lanternwood.core.setup import Setup
from lanternwood.core.story.book import Book, Play
from lanternwood.core.story.chapters import CHAPTERS, ENVELOPES, to_open
from tests.benchmarks.cooperation import begin, tell
from tests.benchmarks.story import one_chapter
from tests.books import book_at


def after(book, *plays):
    for play in plays:
        book = book.with_play(bytes([len(book.plays)]), Play(*play))
    return book


@pytest.mark.parametrize("number", CHAPTERS)
def test_a_chapter_has_a_sound_board_of_its_own_and_a_mission_that_is_met_or_missed(number):
    board = CHAPTERS[number].board(GAMES)
    assert not [*board.faults(), *board.blemishes()]
    assert sum(other.board(GAMES).name == board.name for other in CHAPTERS.values()) == 1
    seen = set()
    assert any(seen.add(one_chapter(number, board, 3, seed)[0].mission) or len(seen) == 2 for seed in range(60))


def test_a_loss_lights_a_lantern_a_win_turns_the_page_and_two_losses_bring_help():
    lost = after(Book("ours"), (1, False, True))
    assert (len(lost.plays), lost.next_chapter, lost.has_sticker(1), lost.offers_help(1)) == (1, 1, True, False)
    twice = after(lost, (1, False, False))
    assert twice.offers_help(1) and not twice.may_play(2)
    won = after(twice, (1, True, False))
    assert (won.next_chapter, won.offers_help(1), won.may_play(1), won.may_play(3)) == (2, False, True, False)
    assert after(book_at(12), (12, True, True)).next_chapter == 12


def test_the_first_envelope_comes_after_the_second_game_and_each_other_with_its_chapter():
    once = after(Book("ours"), (1, True, False))
    assert (to_open(once), to_open(after(once, (2, False, False)))) == ([], [ENVELOPES[0]])
    assert [[each.option for each in to_open(book_at(number))] for number in (4, 8, 11)] == [["powers"], [], ["wheel"]]
    assert to_open(Book("ours", unlocked=True)) == [*ENVELOPES] and len(ENVELOPES) == 8


def test_a_gift_lasts_into_earlier_chapters_but_a_trick_does_not():
    def switched_on(number, book):
        return {name for name, value in CHAPTERS[number].options(book).items() if value == "on"} - {"notebook"}

    assert switched_on(5, None) == {"boots", "powers", "mix_up"}
    assert (switched_on(2, book_at(12)), switched_on(1, book_at(12))) == ({"boots", "powers", "mirror"}, set())


def test_copies_merge_in_any_order_and_a_game_counts_once():
    book = book_at(3)
    one = replace(book.with_play(b"a", Play(3, True, False)), opened=("boots",))
    other = book.with_play(b"a", Play(3, True, True)).with_play(b"b", Play(1, False, False))
    both = one.merged(other)
    assert both == other.merged(one) == both.merged(one).merged(other)
    assert (len(both.plays), both.has_sticker(3), both.opened) == (4, True, ("boots",))


@pytest.mark.parametrize("number", [7, 12])
def test_a_guest_accepts_every_step_of_games_with_all_the_envelopes_however_they_end(number):
    chapter, endings = CHAPTERS[number], set()
    for seed in range(30):
        setup = Setup(2 + seed % 5, chapter.options(), board=chapter.board(GAMES))
        game, state, bots, chance = begin(chapter.game, setup, "easy" if seed % 3 else "normal", seed)
        while state.asked is not None:
            state, told = game.play(state, bots[state.asked].choose(game.view(state, 0), game.legal(state)), chance)
            tell(bots, told)
            events = [each.event for each in told]
            game.check(Received(setup.seats, 0, game.view(state, 0), state.asked, game.legal(state), events))
        endings.add(state.ending)
    assert endings == {"won", "lost"}
