"""A bot at a table: it drives an ordinary client, and knows only what that client is told."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from typing import Any

from lanternwood.core.bots import make_bot
from lanternwood.core.chance import SeededChance
from lanternwood.core.game import Action, Bot, Event, Seat
from lanternwood.core.problems import Problem
from lanternwood.net.client.client import Client, ViewChange
from lanternwood.net.client.game_state import OpenQuestion
from lanternwood.net.tasks import until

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

    def _hear(self, change: ViewChange) -> None:
        state = self.client.state
        assert state is not None
        if state.commitment != self._commitment:
            self._commitment, self._minds = state.commitment, {}
        for seat in state.seats:
            if seat not in self._minds:
                self._minds[seat] = make_bot(state.game, self._level, seat, self._chance), []
            self._minds[seat][1].extend(told.event for told in change.told if told.only in (None, seat))

    def _note_refusal(self, problem: Problem) -> None:
        self._refused = problem.code not in ("stale", "paused")

    @property
    def question(self) -> OpenQuestion | None:
        """The question that it should answer now, if any."""
        client, question = self.client, self.client.question
        ready = question and question.choices and client.connected and not client.waiting
        return question if ready and client.lobby.paused_by is None else None

    def thought(self, question: OpenQuestion) -> Callable[[], Action]:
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
