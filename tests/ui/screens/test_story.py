"""The storybook, in windows and on a phone."""

import asyncio
from itertools import count
from random import Random

import pytest

from lanternwood import resources
from lanternwood.core.games import GAMES
from lanternwood.core.story.chapters import CHAPTERS, ENVELOPES
from lanternwood.net.host import seating
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import languages, reading_in
from lanternwood.ui.phone.surroundings import Surroundings
from lanternwood.ui.screens.common.sticker_tile import StickerTile
from lanternwood.ui.screens.lobby.options import OptionControl
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.story.book import BookPage
from lanternwood.ui.screens.story.chapter import ClosingPages, OpeningPages
from lanternwood.ui.screens.table.game_screen import GameScreen
from lanternwood.ui.story import books, pages
from lanternwood.ui.story.tales import TALES
from tests.books import book_at
from tests.ui.driving import Person, eventually, play_to_the_end, tab_to_and_press
from tests.ui.phone.direct import DirectPhone, settle, the_end
from tests.ui.screens.lan import joined, sees
from tests.ui.screens.test_succession import client, hosts, house  # noqa: F401
from tests.ui.screens.windows import (
    button,
    choose_from_popup,
    dialog,
    pick,
    play_on,
    press,
    saved,
    screen,
    seat_people,
    skip_ahead,
    type_in,
    words_on,
)

pytestmark = pytest.mark.usefixtures("addresses")


async def at_the_page(window, book=None):
    if book:
        window.env.record.keep_book(book)
    window.grab()  # Home reads the record once it is painted
    await press(window, "Go on with the story" if window.env.record.books else "Begin the story")
    await screen(window, OpeningPages)
    return window.navigator.session.service.host


def with_dice(host, seed):
    host._next_secret, host._next_shares = Random(seed).randbytes(32), {}


async def read_on(window):
    """To the last page, opening every envelope. It gives their titles."""
    reader, found = await eventually(lambda: window.findChild(ClosingPages) or window.findChild(OpeningPages)), []
    while way := button(reader, "Turn the page") or button(reader, "Open the envelope"):
        await press(window, name := way.accessibleName())
        if name == "Open the envelope":
            reader.illustration.timeline.skip()
            found.append(reader.title.text())
    return found


@pytest.mark.timeout(600)
async def test_the_whole_book_with_a_restart_between_chapters(machine):
    """The first chapter and the last are played by clicks, and the others' moves are made at the host."""
    opened, number = [], 1
    for games in count(1):
        window = machine()
        host = await at_the_page(window)
        assert f"Chapter {number}: {TALES[number].title}" in words_on(window) and TALES[number].before in words_on(
            window
        )
        seat_people(host, ["Mia", "Ben", "Ada"])
        with_dice(host, games)
        await press(window, "Begin")
        table = await screen(window, GameScreen)
        if number in (1, 12):
            await play_to_the_end(person := Person(table))
            assert bool(person.lessons) == (number == 1)
        else:
            skip_ahead(host)
        await press(window, "Turn the page")
        won = bool(host.match.winners)
        assert (TALES[number].after if won else "Not yet!") in words_on(window)
        opened += [(games, title) for title in await read_on(window)]
        await press(window, "Close the book" if won and number == 12 else "That is all for today")
        await window.leave()
        if (number := number + won) > 12:
            break
    (book,) = machine().env.record.books
    assert (len(book.plays), book.furthest_win, book.opened) == (games, 12, tuple(it.option for it in ENVELOPES))
    assert opened[0] == (2, "Seven-league boots") and len(opened) == 8 and "forest-together" not in settings.options


async def test_a_laptop_guest_and_a_phone_see_the_pages_and_follow_into_the_next_chapter(machine):
    owner = machine("owner")
    host = await at_the_page(owner, book_at(1, losses=1))
    await press(owner, "Who plays?")
    await press(owner, "Host on the network")
    guest = await joined(machine("guest"), owner, "Mia")
    await press(owner, "Add a seat")
    phone = DirectPhone(host, "Ben", Surroundings(), "de")
    await settle()
    phone.guest.client.sit("Ben")
    await sees(guest, TALES[1].before)
    with reading_in("de"):
        before, after = pages.page_before(1), pages.page_after(1)
    assert [(it.picture, it.text) for it in phone.look().groups[0].controls] == [(before.picture, before.text)]
    host.arrange(seating.set_first(host.room.lobby, 3))
    with_dice(host, 1)
    await press(owner, "Start the game")
    await eventually(phone.choices)
    assert "König" in phone.look().news[0], "the tutorial's first lesson"
    assert "story/stickers/1" in {it.picture for group in phone.look().menu for it in group.controls}
    skip_ahead(host)
    await the_end(phone)
    await phone.press("page 0")
    assert phone.look().groups[0].controls[0].text == after.text
    await phone.press("page 1")
    assert (phone.look().groups[0].look, phone.look().heading.text) == ("envelope", "Siebenmeilenstiefel")
    for window in (guest, owner):
        await press(window, "Turn the page")
        await sees(window, TALES[1].after)
        assert await read_on(window) == ["Seven-league boots"]
    await press(owner, "Next chapter")
    await sees(guest, TALES[2].before)
    assert phone.look().groups[0].controls[0].picture == "story/pages/2_before" and host.lobby.options["boots"] == "on"
    assert ([len(it.plays) for it in owner.env.record.books], guest.env.record.books) == ([2], [])
    phone.guest.leave()


@pytest.mark.parametrize("new_host", ["is still there", "has gone"])
async def test_a_chapter_that_ends_after_a_take_over_counts_once_on_both_computers(house, new_host):  # noqa: F811
    ada, ben, cy = await house.lobby("Ben", "Cy")
    ada.env.record.keep_book(book_at(2))
    await pick(ada.centralWidget().game.game, "The storybook")
    await press(ada, "Begin")
    play_on(hosts(ada).host, lambda table: table.step == 6)
    await eventually(lambda: all(client(each).state and client(each).state.step >= 6 for each in (ben, cy)))
    await ada.leave()
    for window in (ben, cy):
        await press(window, "Carry on here")
    new = await eventually(lambda: next(filter(hosts, (ben, cy)), None), 20)
    await eventually(lambda: client(ben).connected and client(cy).connected)
    skip_ahead(hosts(new).host)
    await eventually(lambda: client(ben).ending and client(cy).ending and new.env.record.books)
    (kept,) = new.env.record.books
    assert (len(kept.plays), kept.plays_of(2)) == (2, [client(new).play])

    for window in (ben, cy) if new_host == "has gone" else ():
        await window.leave()
    ada = house.window("Ada")
    await press(ada, "Host it again")
    if new_host == "has gone":
        service, name = await eventually(lambda: hosts(ada)), "Cy" if new is ben else "Ben"
        await eventually(lambda: service.addresses)
        house.window(name).navigator.show_join((str(service.addresses[0]), name, service.code))
    await eventually(lambda: ada.grab() and ada.env.record.books[0].plays == kept.plays, 20)


async def test_after_two_losses_a_helping_hand_is_offered_and_can_be_taken_by_keys(machine):
    window = machine()
    await at_the_page(window, book_at(2, losses=1))
    await read_on(window)
    assert button(window, "Take the helping hand") is None
    await window.leave()
    window = machine()
    host = await at_the_page(window, book_at(2, losses=2))
    window.activateWindow()
    await eventually(window.isActiveWindow)
    tab_to_and_press(window, button(window, "Take the helping hand"))
    await eventually(lambda: button(window, "Try without it"))
    assert host.lobby.options["helping_hand"] == "on" and window.focusWidget().accessibleName() == "Begin"


async def test_an_envelope_becomes_an_option_of_free_play_once_it_is_open(machine):
    window = machine()
    window.env.record.keep_book(book_at(5))
    window.navigator.open_table("forest-together")
    lobby = await screen(window, LobbyPage)
    offered = {each.name for each in lobby.findChildren(OptionControl) if not each.isHidden()}
    assert offered == {"difficulty", "helping_hand", "notebook", "boots", "powers"}


async def test_a_grown_up_keeps_several_books_and_opens_everything_in_one(machine):
    window = machine()
    record = window.env.record
    record.keep_book(book_at(3, name="Mia's"))
    await press(window, "Open the book")
    page = await screen(window, BookPage)
    await press(window, "For grown-ups")
    await choose_from_popup(window, "A new book")
    type_in(dialog(window).focusWidget(), "  <b>Ben</b>  ")
    await press(window, "Chapter 2")
    assert "won chapter 1" in words_on(window)
    await press(window, "OK")
    await press(window, "For grown-ups")
    await choose_from_popup(window, "Open everything")
    await press(window, "Open everything")
    assert [(it.name, it.unlocked) for it in record.books] == [("<b>Ben</b>", True), ("Mia's", False)]
    assert books.sealed_options(record) == set()
    await pick(page.shelf, "Mia's")
    await press(window, "Chapter 1: The Last Spark")
    await screen(window, OpeningPages)
    assert client(window).lobby.story.book.name == "Mia's"


async def test_the_album_has_a_place_for_every_sticker_and_says_how_to_earn_it(machine):
    window = machine()
    for game in GAMES:
        saved(window.env.store, game)
    await window.env.record.catch_up()
    window.navigator.show_record(window.env.record.results[0].seats[0].person)
    await asyncio.sleep(0)
    tiles = window.findChildren(StickerTile)
    places = {(game if it.kind else "", it.kind, it.picture) for game in GAMES for it in game_ui_of(game).album()}
    missing = [tile.caption for tile in tiles if "Still to be earned" in tile.accessibleName()]
    assert (
        len(tiles) == len(places) + len(CHAPTERS) >= len(missing) + len(GAMES)
        and "Finish a game with no other award" in missing
    )


def test_every_page_has_its_picture_and_its_own_words_in_every_language():
    texts = []
    for code in languages():
        with reading_in(code):
            every = [*pages.story_so_far(book_at(13)), *(pages.envelope_page(GAMES, it) for it in ENVELOPES)]
            every += map(pages.sticker_of, CHAPTERS)
        texts += {page.text for page in every}
        assert len(every) == 44 and all((resources.FOLDER / f"art/{it.picture}.svg").is_file() for it in every)
    assert len(texts) == len({*texts}) and not [text for text in texts if "$" in text]
