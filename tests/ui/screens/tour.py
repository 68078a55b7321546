"""A way through every screen and dialog, with the longest names. `tests.pictures` draws it; `test_fit` measures it."""

import asyncio
import random
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest.mock import patch

from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
from lanternwood.core.games import GAMES
from lanternwood.core.story.book import Bookmark
from lanternwood.net.client.credentials import Ticket
from lanternwood.net.host import seating
from lanternwood.net.host.host import Host
from lanternwood.net.protocol.lobby import OWNER, Guest
from lanternwood.net.storage.records import Room
from lanternwood.ui.kit import speech
from lanternwood.ui.kit.widgets import Field
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens import join
from lanternwood.ui.screens.common import network_watch
from lanternwood.ui.screens.common.board_picture import BoardPicture
from lanternwood.ui.screens.common.person_button import PersonButton
from lanternwood.ui.screens.common.rulebook import open_rulebook
from lanternwood.ui.screens.common.settings_dialog import open_settings
from lanternwood.ui.screens.join import JoinPage
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.record.page import RecordPage
from lanternwood.ui.screens.saves import files
from lanternwood.ui.screens.saves.offer import OfferCard
from lanternwood.ui.screens.story.chapter import OpeningPages
from lanternwood.ui.screens.succession import guide
from lanternwood.ui.screens.succession.dialogs import CarryOnDialog
from lanternwood.ui.screens.succession.way_back import WayBackCard
from lanternwood.ui.screens.table.game_screen import GameScreen
from lanternwood.ui.screens.table.replay import ReplayScreen
from lanternwood.ui.screens.table.seats import TakeSeatDialog
from tests.books import book_at
from tests.games import RACES
from tests.net.fakes import FakeDiscovery
from tests.ui.driving import eventually
from tests.ui.screens.test_people import on_a_phone
from tests.ui.screens.windows import (
    LONG_NAMES,
    SHORT,
    button,
    choose_from_popup,
    dialog,
    environment_in,
    open_window,
    play_on,
    press,
    saved,
    screen,
    seat_people,
    skip_ahead,
    type_in,
)


class Tour:
    """At each stop it calls `shoot`."""

    short_games = False

    def __init__(self, size, scratch):
        self._size, self._scratch = size, scratch
        self._board = FakeDiscovery()
        self._windows = []

    def window(self, env=None):
        """A fresh window, at a machine of its own unless it is given one."""
        env = env or environment_in(Path(tempfile.mkdtemp(dir=self._scratch)), self._board)
        window = open_window(env)
        window.setMinimumSize(window.minimumSize().boundedTo(self._size))
        window.resize(self._size)
        window.env = env
        self._windows.append(window)
        return window

    async def take(self, part):
        with (
            patch.object(speech, "_voice", lambda _: None),
            patch.object(network_watch, "outward_addresses", lambda: ("192.168.1.20",)),
            patch.object(files, "QDesktopServices"),
            patch.object(join, "PATIENCE_MS", 0),
            patch.object(guide, "ASK_SECONDS", 0.1),
        ):
            try:
                await part(self)
            finally:
                while self._windows:
                    window = self._windows.pop()
                    await window.leave()
                    window.deleteLater()

    async def shoot(self, window, name):
        raise NotImplementedError

    async def shoot_dialog(self, window, name):
        await eventually(lambda: dialog(window))
        await self.shoot(window, name)
        dialog(window).reject()


async def card_on_home(window, kind):
    """Home looks for what to offer once it is painted."""
    window.setUpdatesEnabled(True)
    window.grab()
    await eventually(lambda: window.findChild(kind), 20)


async def home(tour):
    window = tour.window()
    await tour.shoot(window, "home")
    open_settings(window)
    await tour.shoot(window, "settings")


async def rulebooks(tour):
    window = tour.window()
    for name in GAMES:
        book = open_rulebook(window, name)
        await tour.shoot(window, f"rulebook-{name}")
        book.contents.setCurrentRow(book.contents.count() // 2)
        await tour.shoot(window, f"rulebook-{name}-middle")
        book.close()


async def lobbies(tour):
    for name in GAMES:
        window = tour.window()
        window.navigator.open_table(name)
        await screen(window, LobbyPage)
        await tour.shoot(window, f"lobby-{name}")
        seat_people(window.navigator.session.service.host, LONG_NAMES)
        await press(window, tr("Show the options"))
        await tour.shoot(window, f"lobby-{name}-full")
        await press(window, tr("Extra help at seat $number", number=1))
        await tour.shoot_dialog(window, f"lobby-{name}-help")
    await press(window, tr("Invite phones"))
    await tour.shoot_dialog(window, "phones")


async def shoot_boards(tour, window, name):
    """A board is painted in the background, once its widget has first been drawn."""

    def painted():
        window.grab()
        return not any(picture.busy for picture in window.findChildren(BoardPicture))

    await eventually(painted)
    await tour.shoot(window, name)


async def workshop(tour):
    window = tour.window()
    for game in RACES:
        window.env.shelf.write(replace(GAMES[game].new_board(SeededChance(2), False), name=LONG_NAMES[0][:24]))
    window.navigator.show_workshop()
    await shoot_boards(tour, window, "workshop")
    for path, board in window.env.shelf.boards():
        window.navigator.open_file(path)
        await shoot_boards(tour, window, f"workshop-{board.game}")
    window.navigator.open_table("forest")
    await press(window, tr("A new board"))
    await shoot_boards(tour, window, "lobby-new-board")


async def story(tour):
    window = tour.window()
    window.env.record.keep_book(book_at(9, losses=2, name=LONG_NAMES[0]))
    window.centralWidget().book.show_books(window.env.record.books)
    await tour.shoot(window, "story-home")
    await press(window, tr("Open the book"))
    await tour.shoot(window, "story-book")
    window.centralWidget().menu.actions()[2].trigger()
    await tour.shoot_dialog(window, "story-unlock")
    await press(window, tr("Read the story so far"))
    await tour.shoot(window, "story-so-far")
    await press(window, tr("Back"))
    await press(window, tr("Go on with the story"))
    opening = await screen(window, OpeningPages)
    await tour.shoot(window, "story-sealed")
    await press(window, tr("Open the envelope"))
    opening.illustration.timeline.skip()
    await tour.shoot(window, "story-envelope")
    host = window.navigator.session.service.host
    seat_people(host, LONG_NAMES)
    await press(window, tr("Turn the page"))
    await tour.shoot(window, "story-page")
    await press(window, tr("Who plays?"))
    await tour.shoot(window, "story-lobby")
    for chapter in (7, 12):
        host.back_to_lobby(partial(seating.open_the_book, games=GAMES, bookmark=Bookmark(chapter, book_at(chapter))))
        await screen(window, OpeningPages)
        host.start()
        play_on(host, lambda table: table.state.turns > 9 or (table.state.phase == "walk" and any(table.state.carried)))
        game = await screen(window, GameScreen)
        await eventually(lambda game=game: game.table.client.state.step == host.match.table.step)
        game.table.controller.playback.finish()
        await tour.shoot(window, f"story-table-{chapter}")
        skip_ahead(host)
        await eventually(lambda game=game: (game.table.controller.playback.finish(), game.complete)[1])
        await tour.shoot(window, f"story-end-{chapter}")
        await press(window, tr("Turn the page"))
        await tour.shoot(window, f"story-after-{chapter}")


async def party(tour):
    guest, owner = tour.window(), tour.window()
    guest.navigator.show_join(None)
    page = await screen(guest, JoinPage)
    await eventually(page.advice.isVisible)
    await tour.shoot(guest, "join-empty")
    for window, name in zip((owner, tour.window()), GAMES, strict=False):
        window.navigator.open_table(name, hosted=True)
        await screen(window, LobbyPage)
    service = owner.navigator.session.service
    await tour.shoot(owner, "lobby-hosted")
    seat_people(service.host, LONG_NAMES)
    lobby = seating.open_seat(seating.open_seat(service.host.room.lobby, 4), 5)
    service.host.arrange(
        replace(seating.seat_bot(lobby, 3, "hard"), title="The Wunderlich-Waldmeiers' <i>big</i> night in")
    )
    page.name.setText(LONG_NAMES[4])
    await asyncio.sleep(0.3)
    await tour.shoot(guest, "join")
    await press(guest, tr("Join $table", table=service.host.lobby.title))
    prompter = await eventually(lambda: dialog(guest))
    await tour.shoot(guest, "join-code")
    type_in(prompter.code, service.code)
    await screen(guest, LobbyPage)
    watcher = tour.window()
    watcher.navigator.show_join(None)
    watcher.centralWidget().name.setText(LONG_NAMES[5])
    watcher.centralWidget().address.setText(str(service.addresses[0]))
    watcher.centralWidget().join_address(service.code, watch=True)
    await screen(watcher, LobbyPage)
    guest.navigator.session.client.say("Is there still <b>pizza</b>?")
    owner.navigator.session.client.say("After the first game. Everyone ready?")
    await tour.shoot(guest, "lobby-guest")
    await tour.shoot(owner, "lobby-hosted-full")
    for text, name in ((tr("Table and guests"), "lobby-guests"), (tr("Start the game"), "lobby-open-seats")):
        await press(owner, text)
        await tour.shoot_dialog(owner, name)


async def saves(tour):
    window = tour.window()
    window.navigator.show_saves(None)
    await tour.shoot(window, "continue-empty")
    for name, names, progress in (
        *((name, ("Mia", "Ben"), 2) for name in GAMES),
        *((n, LONG_NAMES, 0.3) for n in GAMES),
    ):
        lobby = replace(seating.new_lobby(GAMES[name], "Game night", 2, SHORT[name]), guests=(Guest(OWNER, "Mia"),))
        with closing(window.env.store.new_host(lobby)) as host:
            seat_people(host, names)
            host.start()
            play_on(host, lambda table, far=progress: table.game.progress(table.state) >= far)
    window.navigator.show_saves(None)
    await tour.shoot(window, "continue")
    window.centralWidget().deal(window.env.store.saves()[1], online=True)
    await tour.shoot_dialog(window, "continue-seats")
    for text, name in ((tr("Show in its folder"), "folder"), (tr("Delete"), "delete")):
        await press(window, tr("More…"))
        await choose_from_popup(window, text)
        await tour.shoot_dialog(window, f"continue-{name}")
    window.navigator.show_home()
    await card_on_home(window, OfferCard)
    await tour.shoot(window, "home-offer")


async def tables(tour):
    for name in GAMES:
        window = tour.window()
        window.env.store.new_host = lambda lobby: Host(GAMES, Room(lobby), entropy=random.Random(1).randbytes)
        window.env.credentials.ticket = lambda *_: Ticket(
            b"", bytes(32)
        )  # with the line above, the same game each time
        window.navigator.open_table(name)
        await screen(window, LobbyPage)
        host = window.navigator.session.service.host
        seat_people(host, LONG_NAMES)
        if tour.short_games:
            host.arrange(seating.choose_game(host.room.lobby, host.game, SHORT[name]))
        host.start()
        await screen(window, GameScreen)
        await tour.shoot(window, f"table-{name}-opening")
        for moment, far in (("middle", 0.3), ("late", 0.65)):
            skip_ahead(host, lambda table, far=far: table.game.progress(table.state) >= far)
            await tour.shoot(window, f"table-{name}-{moment}")
            host.arrange(replace(host.room.lobby, open_hands=True))
        skip_ahead(host)
        await eventually(lambda window=window: button(window, tr("Replay")), seconds=120)
        await tour.shoot(window, f"end-{name}")
        window.centralWidget()._open_chat()
        await tour.shoot_dialog(window, f"end-{name}-chat")
        await press(window, tr("Tables and charts"))
        await tour.shoot(window, f"end-{name}-tables")
        await press(window, tr("Replay"))
        await eventually(lambda window=window: window.findChild(ReplayScreen), seconds=120)
        await tour.shoot(window, f"replay-{name}")


async def learn(tour):
    for name in GAMES:
        window = tour.window()
        window.navigator.open_table(name, guided=True)
        await screen(window, GameScreen)
        await tour.shoot(window, f"learn-{name}")


async def record(tour):
    window = tour.window()
    window.navigator.show_record(None)
    await tour.shoot(window, "record-empty")
    for name in GAMES:
        saved(window.env.store, name, names=LONG_NAMES[:3])
    await window.env.record.catch_up()
    window.navigator.show_record(None)
    page = await screen(window, RecordPage)
    await tour.shoot(window, "record")
    page.findChildren(PersonButton)[1].click()
    await tour.shoot(window, "record-person")
    for text, name in ((tr("Rename"), "rename"), (tr("Merge"), "merge"), (tr("Forget"), "forget")):
        await press(window, text)
        await tour.shoot_dialog(window, f"record-{name}")
    window.navigator.open_table("forest", hosted=True)
    await screen(window, LobbyPage)
    host = window.navigator.session.service.host
    seat_people(host, ("Mia", "Ben", "Oma"))
    host.arrange(seating.open_seat(host.room.lobby, 2))
    await on_a_phone(host, LONG_NAMES[1])
    await tour.shoot(window, "lobby-namesake")


async def company(tour):
    """A game across three machines, whose host leaves."""
    owner, guests = tour.window(), []
    owner.navigator.open_table("forest", hosted=True)
    await screen(owner, LobbyPage)
    service = owner.navigator.session.service
    seat_people(service.host, LONG_NAMES[:4])
    service.arrange(lambda lobby: seating.open_seat(seating.open_seat(lobby, 2), 3))
    for name in LONG_NAMES[2:4]:
        guests.append(tour.window())
        guests[-1].navigator.show_join((str(service.addresses[0]), name, service.code))
        await eventually(lambda: len(service.host.lobby.keepers) == len(guests))
    service.host.start()
    play_on(service.host, lambda table: table.step == 6)
    table = (await screen(owner, GameScreen)).table
    await screen(guests[0], GameScreen)
    table.fold()
    await tour.shoot(owner, "table-chat")
    table.open_menu()
    await tour.shoot(owner, "table-menu")
    table.menu.close()
    for text, name in (
        (tr("Room code and guests"), "people"),
        (tr("Keys"), "keys"),
        (tr("Leave, and let a bot play"), "who-leaves"),
        (tr("Hand the table over"), "hand-over"),
        (tr("Save and go Home"), "leave"),
        (tr("End the game"), "end-the-game"),
    ):
        table.open_menu()
        table.menu.close()
        next(action for action in table.menu.actions() if action.text() == text).trigger()
        await tour.shoot_dialog(owner, f"table-{name}")
    owner.navigator._table.invite_guests()
    await tour.shoot_dialog(owner, "table-is-open")
    table.open_seat(2)
    await tour.shoot(owner, "table-seat")
    TakeSeatDialog(dialog(owner), tr("Who takes this seat?"), Field(tr("Name"), LONG_NAMES[2]), print).open()
    await tour.shoot_dialog(owner, "table-seat-name")
    dialog(owner).reject()
    await owner.leave()
    await eventually(lambda: isinstance(dialog(guests[0]), CarryOnDialog))
    await tour.shoot_dialog(guests[0], "carry-on")
    await tour.shoot(guests[0], "table-without-host")
    await guests[1].leave()
    again = tour.window(guests[1].env)
    await card_on_home(again, WayBackCard)
    await tour.shoot(again, "home-way-back")


PARTS = {
    each.__name__: each
    for each in (home, rulebooks, lobbies, workshop, story, party, saves, record, tables, learn, company)
}
