"""Guests keep digests of the views that they saw, so a stored game verifies only while these stay as they are.

The test plays recorded choices, so a change to a bot leaves it alone. Whoever changes a rule on purpose raises that
game's `REVISION`, and records the games anew: `python -m tests.core.test_recorded_games`.
"""

import hashlib
import json
from pathlib import Path

import msgspec
import pytest

from lanternwood.core.bots import make_bot
from lanternwood.core.chance import SeededChance
from lanternwood.core.games import GAMES
from lanternwood.core.setup import Setup
from lanternwood.core.table import Table
from lanternwood.net.protocol.codec import pack, unpack
from lanternwood.net.protocol.fairness import digest_of
from tests.core.test_conformance import some_setup

FILE = Path(__file__).with_name("recorded_games.jsonl")
RECORDED = [json.loads(line) for line in FILE.read_text(encoding="utf-8").splitlines()]
SEEDS = 6


def played(game, setup, choose):
    """The number of each choice, and a digest of all that the first seat and the room were shown."""
    (table, told), chosen, shown = Table.start(game, setup, bytes(32)), [], hashlib.sha256()
    while True:
        views = [game.view(table.state, viewer) for viewer in (0, None)]
        shown.update(digest_of([views, [news.event for news in told], table.choices]).encode())
        if table.asked is None:
            return " ".join(chosen), shown.hexdigest()[:16]
        chosen.append(str(number := choose(table, told)))
        table, told = table.after(table.choices[number])


@pytest.mark.parametrize("recorded", RECORDED, ids=lambda each: each["game"])
def test_a_recorded_game_shows_what_it_did(recorded):
    game, numbers = GAMES[recorded["game"]], map(int, recorded["choices"].split())
    setup = unpack(pack(recorded["setup"]), Setup) if recorded["setup"] else game.guided
    assert played(game, setup, lambda *_: next(numbers)) == (recorded["choices"], recorded["shown"])


def record(game, setup):
    bots = [make_bot(game, "normal", seat, SeededChance(seat)) for seat in range(setup.seats)]

    def choose(table, told):
        for seat, bot in enumerate(bots):
            for news in told:
                if news.only in (None, seat):
                    bot.notice(news.event)
        return table.choices.index(bots[table.asked].choose(game.view(table.state, table.asked), table.choices))

    choices, shown = played(game, setup, choose)
    plain = None if setup.guided else msgspec.to_builtins(setup)
    return json.dumps({"game": game.name, "shown": shown, "setup": plain, "choices": choices}) + "\n"


if __name__ == "__main__":
    with FILE.open("w", encoding="utf-8", newline="\n") as file:
        for each in GAMES.values():
            file.writelines(record(each, it) for it in (each.guided, *(some_setup(each, n) for n in range(SEEDS))))
