"""Whether what a host has sent could be part of Remember Together."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain

from lanternwood.core.bounds import check_numbers, expect
from lanternwood.core.game import Received
from lanternwood.core.kingdom.components import Box
from lanternwood.core.kingdom.together import rules
from lanternwood.core.kingdom.together.actions import RememberAction
from lanternwood.core.kingdom.together.events import FightBegan, FightEnded, KhaosFlew, Means, Travelled
from lanternwood.core.kingdom.together.previews.roads import roads
from lanternwood.core.kingdom.together.view import DECK, HAND, LAST_HITS, MOST_CHALLENGES, THREADS, Fight, Phase, View

MOST_JEWELS, STRONGEST = 30, 1000


@lru_cache(maxsize=16)
def _bounds(board: Box, seats: int) -> Mapping[str, range]:
    return {
        **dict.fromkeys(("seat", "turn", "mover", "party", "passed", "cards", "restorers", "last_seat"), range(seats)),
        **dict.fromkeys(("start", "place", "places"), range(len(board.cities) + 1)),
        **dict.fromkeys(("city", "shadows", "unvisited"), range(len(board.cities))),
        **dict.fromkeys(("segment", "segments"), range(len(board.spinner))),
        **dict.fromkeys(("target", "khaos"), range(STRONGEST)),
        "jewels": range(MOST_JEWELS + 1),
        "hits": range(LAST_HITS + 1),
        "threads": range(THREADS + 1),
    }


def check(received: Received[View, RememberAction]) -> None:
    view, board, seats = received.view, received.view.board, received.seats
    check_numbers(view, _bounds(board, seats))
    expect(len(view.places) == len(view.hands) == len(view.wins) == seats, "the wrong number of seats")
    expect(len(view.challenges) == len(view.restorers) == len(board.cities), "the wrong number of cities")
    expect(max(map(len, view.challenges)) <= MOST_CHALLENGES and max(map(len, view.hands)) <= HAND, "too many pieces")
    expect({*chain(*view.challenges), *view.trophies} <= {*board.tiles}, "a tile that does not exist")
    expect({*chain(*view.hands)} <= {*DECK}, "a card that does not exist")
    expect(len(view.shadows) == 2 and view.khaos <= view.mine, "a Wizard out of place")
    expect(view.jewels <= view.options.jewels > 0, "more jewels than at the start")
    expect(view.hits <= view.options.hits > 0, "more hits than it takes")
    expect(len(view.options.talents) in (0, seats), "the wrong number of talents")
    expect(view.asked == received.asked, "a view for another question")
    _check_phase(view)
    if choices := received.choices:
        expect([*choices] == [*rules.legal(view)], "choices against the rules")
    for event in received.events:
        check_numbers(event, _bounds(board, seats))
        match event:
            case FightBegan(fight) | FightEnded(fight):
                _check_fight(view, fight)
            case Travelled(_, start, place, Means.ROAD | Means.WILD_ROAD):
                expect(place == start or place in roads(board)[start], "a road that does not exist")
            case KhaosFlew():
                expect(len(event.shadows) == 2, "a Wizard out of place")


def _check_phase(view: View) -> None:
    here = view.places[view.mover]
    expect((view.fight is not None) == (view.phase in (Phase.SPIN, Phase.CARDS, Phase.WHEEL)), "half a fight")
    if view.fight:
        _check_fight(view, view.fight)
    if view.phase is Phase.CITY:
        expect(here != view.mine and (view.challenges[here] or view.can_restore(here)), "nothing to do in the city")


def _check_fight(view: View, fight: Fight) -> None:
    expect(len(fight.segments) <= len(fight.party) == len({*fight.party}) > 0, "a party that cannot be")
    expect((fight.tile is None) == (fight.place == view.mine), "a foe out of place")
    expect(all(seat in view.seats and 0 < points < STRONGEST for seat, points in fight.feats), "an odd talent")
    expect(all(card in DECK for _, card in fight.cards), "a card that does not exist")
