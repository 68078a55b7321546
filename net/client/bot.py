"""A bot at a table: it drives an ordinary client, and knows only what that client is told."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from lanternwood.core.bots import make_bot
from lanternwood.core.chance import SeededChance
from lanternwood.core.game import Action, Bot, Event, Seat
from lanternwood.core.problems import Problem
from lanternwood.net.client.client import Client, ViewChange
from lanternwood.net.client.game_state import OpenQuestion
from lanternwood.net.computing import compute
from lanternwood.net.tasks import until

TAKE_BACK_PACES = 2.5
"""How much longer a bot waits while another seat could still take its action back."""
RETRY_SECONDS = 1.0


class BotPlayer:
    def __init__(self, client: Client, level: str, seed: bytes | None = None) -> None:
        self.client = client
        self._level = level
        self._seed = seed or secrets.token_bytes(16)
        self._chance = SeededChance(self._seed)
        self._commitment = b""
        self._minds: dict[Seat, tuple[Bot[Any, Any], list[Event]]] = {}
        """Each seat's bot, and what it has yet to hear: it may be thinking when news comes."""
        self._refused = False
        client.updated.connect(self._hear)
        client.refused.connect(self._note_refusal)

    def _hear(self, change: ViewChange) -> None:
        state = self.client.state
        assert state is not None
        if state.commitment != self._commitment:
            if self._commitment:  # a bot that thought in another process used a copy of the chance
                self._chance = SeededChance(self._seed + state.commitment)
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
        """The work of choosing, for a caller without an event loop."""
        work = self._work(question)
        return lambda: work()[1]

    def _work(self, question: OpenQuestion) -> Callable[[], tuple[Bot[Any, Any], Action]]:
        bot, unheard = self._minds[question.seat]
        news, unheard[:] = tuple(unheard), ()
        return partial(_think, bot, news, self.client.view(question.seat), question.choices)

    async def play(self, pace: Callable[[], float]) -> None:
        """Answer questions until cancelled, pausing `pace()` seconds before each."""
        client = self.client
        while True:
            await until(lambda: self.question, client.updated, client.changed, client.refused)
            question = self.question
            assert question is not None
            pause = pace() * (1 if question.may_take_back in (None, *self._bot_seats()) else TAKE_BACK_PACES)
            pause, self._refused = max(pause, RETRY_SECONDS if self._refused else 0), False
            minds, work = self._minds, self._work(question)
            (bot, action), _ = await asyncio.gather(compute(work), asyncio.sleep(pause))
            minds[question.seat] = bot, minds[question.seat][1]
            if self.question == question:
                client.act(question.number, action)

    def _bot_seats(self) -> list[Seat]:
        return [*self.client.seats, *(seat for seat, place in enumerate(self.client.lobby.places) if place.bot)]


def _think(
    bot: Bot[Any, Any], news: Sequence[Event], view: Any, choices: Sequence[Action]
) -> tuple[Bot[Any, Any], Action]:
    for event in news:
        bot.notice(event)
    return bot, bot.choose(view, choices)
