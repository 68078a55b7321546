"""What each move is worth to the team, by rules of thumb."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from lanternwood.core.kingdom.actions import Pass, Play
from lanternwood.core.kingdom.components import POWER, Back, Card
from lanternwood.core.kingdom.together.actions import Face, Leap, RememberAction, Restore, SpinAgain, Travel
from lanternwood.core.kingdom.together.previews.odds import chance_to_spin
from lanternwood.core.kingdom.together.previews.roads import Place, middles, roads
from lanternwood.core.kingdom.together.view import HAND, PRICE, Fight, View

TROPHY, CITY, HIT, CARD, PAVING = 1.3, 0.8, 4.0, 0.25, 0.2
NEXT, AFTER_NEXT, SOON, SOMETIME = 2.0, 1.8, 0.9, 0.2
"""What it is worth to make room in a full city, by when Khaos comes there."""
HALF_FULL = 0.2
"""The same in a city that is not full, as a share."""
SCARE, JEWEL = 0.8, 1.5
WITH_CARDS = 0.9
"""How much of what cards add to a chance is counted, since they are then spent."""
WORTH_A_RUSH = 0.5
"""The least chance for which Team up is played."""
WORTH_A_THREAD = 0.25
"""The same for the spinning wheel."""
PULL, LAST_PULL = 0.03, 0.5
"""For each field between a figure and the nearest forgotten city or Khaos; and once no more trophies are needed."""
SHUNNED = -100


class Aim(Enum):
    DEFEND = auto()
    TOGETHER = auto()
    FIGHT = auto()
    RESTORE = auto()
    KHAOS = auto()
    PREPARE = auto()
    CARD = auto()
    KEEP = auto()
    SPIN_AGAIN = auto()
    SAVE_THE_THREAD = auto()


@dataclass(frozen=True)
class Habits:
    joins_friends: bool = True
    minds_khaos: bool = True


class Option(NamedTuple):
    worth: float
    aim: Aim
    action: RememberAction


class Plan:
    """For the asked seat."""

    def __init__(self, view: View, habits: Habits) -> None:
        self._view, self._habits, self._board = view, habits, view.board
        self._lacking = PRICE * len(view.forgotten) - len(view.trophies)
        self._power = sum(POWER.get(card, 0) for hand in view.hands for card in hand) if habits.joins_friends else 0

    def ranked(self, choices: Sequence[RememberAction]) -> list[Option]:
        """The best first."""
        view = self._view
        if (fight := view.fight) and SpinAgain() in choices:
            likely = fight.chance_on(self._board) >= WORTH_A_THREAD
            return [Option(1, Aim.SPIN_AGAIN, SpinAgain()) if likely else Option(0, Aim.SAVE_THE_THREAD, Pass())]
        if Pass() in choices:
            return [self._card()]
        if isinstance(choices[0], Travel):
            options = [self._journey(choice) for choice in choices if isinstance(choice, Travel | Leap)]
        else:
            here = view.places[view.mover]
            deeds = self._deeds(here, len(view.party_at(here, view.mover)))
            options = [deed for deed in deeds if deed.action in choices]  # of two equal Challenges, only the first
        return sorted(options, key=lambda option: -option.worth)

    def _journey(self, journey: Travel | Leap) -> Option:
        view, place = self._view, journey.place
        party, wild = len(view.party_at(place, view.mover)), isinstance(journey, Travel) and view.takes_the_turn(place)
        idle = Option(CARD * (len(view.hands[view.mover]) < HAND), Aim.PREPARE, journey)
        deed = max(() if wild else self._deeds(place, party), key=lambda option: option.worth, default=idle)
        worth = deed.worth - CARD * isinstance(journey, Leap)
        if party > 1 and not self._habits.joins_friends and deed.aim not in (Aim.PREPARE, Aim.RESTORE, Aim.KHAOS):
            worth += SHUNNED
        goals = view.forgotten or [view.mine]
        steps = self._board.distances[middles(self._board)[place]]
        pull = PULL if view.forgotten and self._lacking > 0 else LAST_PULL
        worth -= pull * min(steps[middles(self._board)[goal]] for goal in goals)
        return Option(worth, deed.aim, journey)

    def _deeds(self, place: Place, party: int) -> Iterator[Option]:
        view = self._view
        if place != view.mine:
            room = self._room(place)
            aim = Aim.DEFEND if place == view.shadows[0] else Aim.TOGETHER if party > 1 else Aim.FIGHT
            for index, tile in enumerate(view.challenges[place]):
                chance = self._chance(view.fight_at(place, tile, view.mover))
                prize = room + TROPHY * (self._lacking > 0) + CARD * (tile.back == Back.BLUE)
                yield Option(chance * prize + (1 - chance) * CARD, aim, Face(index))
        elif not view.forgotten:
            yield Option(HIT * self._chance(view.fight_at(place, None, view.mover)), Aim.KHAOS, Face(0))
        if view.can_restore(place):
            paved = sum(view.is_wild(place, other) for other in roads(self._board)[place])
            room = self._room(place) + SOMETIME * view.threatens_a_jewel(place) * self._habits.minds_khaos
            yield Option(CITY * (1 + (self._lacking <= 0)) + room + PAVING * paved, Aim.RESTORE, Restore())

    def _room(self, city: int) -> float:
        view = self._view
        if not self._habits.minds_khaos:
            return 0
        when = SOON if city in view.unvisited else SOMETIME
        when = NEXT if city == view.shadows[0] else AFTER_NEXT if city == view.shadows[1] else when
        scare = SCARE + JEWEL * (view.jewels < view.options.jewels) if city == view.shadows[0] else 0
        return when * (1 if view.threatens_a_jewel(city) else HALF_FULL) + scare

    def _chance(self, fight: Fight) -> float:
        bare, helped = (fight.chance_on(self._board, power) for power in (0, self._power))
        return bare + WITH_CARDS * (helped - bare)

    def _card(self) -> Option:
        view, fight = self._view, self._view.fight
        assert fight is not None
        own, short = view.helpful_cards(view.mover), fight.short_on(self._board)
        keep = Option(0, Aim.KEEP, Pass())
        if view.mover != view.turn and not self._habits.joins_friends:
            return keep
        helpers = [
            seat
            for seat in view.seats
            if seat not in fight.passed and (self._habits.joins_friends or seat == view.mover)
        ]
        power = sum(POWER.get(card, 0) for seat in helpers for card in view.hands[seat])
        adding = sorted((card for card in own if card in POWER), key=POWER.__getitem__)
        if adding and power >= short:
            card = next((card for card in adding if POWER[card] >= short), adding[-1])
            needed = POWER[card] >= short or not any(
                POWER.get(it, 0) >= short for seat in helpers for it in view.hands[seat]
            )
            return Option(1, Aim.CARD, Play(card)) if needed else keep
        if Card.TEAM_UP in own and chance_to_spin(self._board, fight.colour, 1, short - power) >= WORTH_A_RUSH:
            return Option(1, Aim.CARD, Play(Card.TEAM_UP))
        return keep
