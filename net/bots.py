"""Bots at a table: each drives an ordinary client, and knows only what that client is told."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from typing import Any

from lanternwood.core.bots import make_bot
from lanternwood.core.chance import SeededChance
from lanternwood.core.game import Action, Bot, Event, Seat
from lanternwood.core.problems import Problem
from lanternwood.net import local
from lanternwood.net.client import Client, News
from lanternwood.net.host import Host
from lanternwood.net.sight import Question
from lanternwood.net.tasks import Tasks, until

TAKE_BACK_PACES = 2.5
"""How much longer a bot waits while another seat could still take its action back."""
RETRY_SECONDS = 1.0


class BotPlayer:
    def __init__(self, client: Client, level: str, seed: bytes | None = None) -> None:
        self.client = client
        self._level = level
        self._chance = SeededChance(seed or secrets.token_bytes(16))
        self._commitment = b""
        self._minds: dict[Seat, tuple[Bot[Any, Any], list[Event]]] = {}
        """Each seat's bot, and what it has yet to hear: it may be thinking on another thread when news comes."""
        self._refused = False
        client.updated.connect(self._hear)
        client.refused.connect(self._note_refusal)

    def _hear(self, news: News) -> None:
        sight = self.client.sight
        assert sight is not None
        if sight.commitment != self._commitment:
            self._commitment, self._minds = sight.commitment, {}
        for seat in sight.seats:
            if seat not in self._minds:
                self._minds[seat] = make_bot(sight.game, self._level, seat, self._chance), []
            self._minds[seat][1].extend(told.event for told in news.told if told.only in (None, seat))

    def _note_refusal(self, problem: Problem) -> None:
        self._refused = problem.code not in ("stale", "paused")

    @property
    def question(self) -> Question | None:
        """The question that it should answer now, if any."""
        client, question = self.client, self.client.question
        ready = question and question.choices and client.connected and not client.waiting
        return question if ready and client.lobby.paused_by is None else None

    def thought(self, question: Question) -> Callable[[], Action]:
        """The work of choosing, which any thread may do."""
        bot, unheard = self._minds[question.seat]
        for event in unheard:
            bot.notice(event)
        unheard.clear()
        return partial(bot.choose, self.client.view(question.seat), question.choices)

    async def play(self, pace: Callable[[], float]) -> None:
        """Answer questions until cancelled, pausing `pace()` seconds before each."""
        client = self.client
        while True:
            await until(lambda: self.question, client.updated, client.changed, client.refused)
            question = self.question
            assert question is not None
            pause = pace() * (1 if question.may_take_back in (None, *self._bot_seats()) else TAKE_BACK_PACES)
            pause, self._refused = max(pause, RETRY_SECONDS if self._refused else 0), False
            action, _ = await asyncio.gather(asyncio.to_thread(self.thought(question)), asyncio.sleep(pause))
            if self.question == question:
                client.act(question.number, action)

    def _bot_seats(self) -> list[Seat]:
        return [*self.client.seats, *(seat for seat, place in enumerate(self.client.lobby.places) if place.bot)]


class HostBots:
    """Keeps one bot playing for each seat of a host's game that has one, stand-ins included."""

    def __init__(self, host: Host, tasks: Tasks, pace: Callable[[], float]) -> None:
        self._host = host
        self._tasks = tasks
        self._pace = pace
        self._playing: dict[tuple[Seat, str], tuple[Client, asyncio.Task[None]]] = {}
        host.changed.connect(self._follow_lobby)
        self._follow_lobby()

    def _follow_lobby(self) -> None:
        host = self._host
        places = host.room.lobby.places if host.match else ()
        wanted = {(seat, place.bot) for seat, place in enumerate(places) if place.bot}
        for gone in self._playing.keys() - wanted:
            client, task = self._playing.pop(gone)
            task.cancel()
            client.leave()
        for seat, level in wanted - self._playing.keys():
            player = BotPlayer(Client(host.games), level)
            local.connect(player.client, partial(host.admit_bot, seat=seat))
            self._playing[seat, level] = player.client, self._tasks.start(player.play(self._pace))
