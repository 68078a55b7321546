"""Hand-built positions, and whole games, for the kingdom's tests."""

from collections import Counter

from msgspec.structs import replace

from lanternwood.core.bots import make_bot
from lanternwood.core.chance import Chance, SeededChance
from lanternwood.core.kingdom.actions import Attempt, EndTurn, Move, Spin
from lanternwood.core.kingdom.components import DECK, EVIL, HAND, Back, Card, Colour, Memory, Tile, box
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.position.position import Ask, Challenge, Options, Player, Question, Step
from lanternwood.core.kingdom.rules.state import State
from lanternwood.core.setup import Setup, settle


def at(q, r):
    return box().hexes.index((q, r))


MINE = at(0, 0)
TEMPLE, CAMP, CORRIDOR = at(-2, -2), at(-3, 2), at(2, -5)
GATE, SQUARE = at(3, 0), at(4, 0)  # in Ambermoor: its field nearest to the Mine, and its centre
WOODS = at(2, 0)  # next to the gate
GLADE, SHORE, HILL = at(0, 2), at(2, -2), at(-1, -1)

# The spinner's segments, by what the tests want of them.
YELLOW_2 = PURPLE_21 = TO_AMBERMOOR = 0  # green 14
YELLOW_16 = PURPLE_13 = TO_BRIGHTWELL = 1  # green 6
YELLOW_8 = PURPLE_27 = 2  # green 10
YELLOW_12 = PURPLE_17 = TO_MINE = 3  # green 2
PURPLE_23 = 4  # yellow 4, green 16
PURPLE_25 = 7  # yellow 10, green 4

GREEN_10 = Tile(Back.GREEN, 10, Colour.YELLOW)
GREEN_12 = Tile(Back.GREEN, 12, Colour.GREEN)
BLUE_18 = Tile(Back.BLUE, 18, Colour.YELLOW)

CITIES = {field: GREEN_10 for city in box().cities for field in city.fields[2:5]}
LONG = (Memory.LAKE,) * 16
"""Challenges and a Mine for a game that is far from over."""

IDLE = (Card.SHAMAN,) * HAND
"""A hand that does nothing in most positions."""


def player(field, score=0, **facts):
    return Player(field, points=(score, 0, 0, 0, 0, 0), **facts)


def hand(*cards):
    """These cards, filled up with idle ones."""
    return (*cards, *IDLE)[:HAND]


class Spins(Chance):
    """Gives the queued segments, and then sends the Wizard to the Mine. Shuffling keeps the order."""

    def __init__(self):
        self.queue = []

    def below(self, limit):
        return self.queue.pop(0) if self.queue else TO_MINE

    def shuffled(self, things):
        return tuple(things)


class Table:
    """Seat 0 is to begin its turn, on a map that is bare but for the gold tiles and whatever is given here."""

    def __init__(self, *players, hands=(), tiles=(), face_up=(), placed=(), draws=(), pile=None, **facts):
        players = (*players, player(GLADE))[: max(2, len(players))]
        pile = (Memory.LAKE, Memory.TOWN, Memory.FOREST, Memory.MEADOW, Memory.PALACE) if pile is None else pile
        faces = tuple(dict(tiles).get(field) for field in box().fields)
        bare = State(
            options=Options(),
            players=players,
            challenges=tuple(
                tile and Challenge(tile.back, tile if field in face_up else None) for field, tile in enumerate(faces)
            ),
            placed=tuple(dict(placed).get(field) for field in box().fields),
            temple=TEMPLE,
            camp=CAMP,
            corridor=CORRIDOR,
            memories_left=len(pile),
            active=0,
            turns=1,
            question=Question(Ask.TURN, 0),
            steps=(Step.END_TURN,),
            hands=(*hands, *[IDLE] * len(players))[: len(players)],
            draw_pile=(*draws, *[Card.SHAMAN] * 12),
            memory_pile=pile,
            faces=faces,
        )
        self.state = replace(bare, **facts)
        self.chance = Spins()
        self.events = []

    def do(self, *actions, spin=None):
        if spin is not None:
            self.chance.queue.append(spin)
        for action in actions:
            assert action in self.legal, f"{action} at {self.state.question}"
            self.state, told = GAME.play(self.state, action, self.chance)
            self.events += [news.event for news in told]
        return self

    def stay(self):
        return self.do(Move(self.state.players[self.state.active].field))

    def idle_turn(self, spin=None):
        return self.stay().do(EndTurn(), spin=spin)

    def attempt(self, spin):
        """The Challenge at the gate."""
        return self.do(Move(GATE), Attempt(), Spin(), spin=spin)

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def choices(self, kind):
        return [action for action in self.legal if isinstance(action, kind)]

    def fields(self, kind):
        return {action.field for action in self.choices(kind)}

    def view(self, seat):
        return GAME.view(self.state, seat)

    @property
    def legal(self):
        return GAME.legal(self.state)

    @property
    def asked(self):
        return self.state.question.ask, self.state.question.seat

    @property
    def players(self):
        return self.state.players

    @property
    def scores(self):
        return [player.score for player in self.players]

    @property
    def figures(self):
        return [player.field for player in self.players]


def setup(seats, first=None, **options):
    return Setup(seats, settle(GAME.options, options, seats), first)


def varied_setup(number):
    """Every 40 numbers go through all seat counts with all released options, and every 320 with all options."""
    return setup(
        2 + number % 5,
        length=("full", "short")[number % 2],
        landscapes=("off", "on")[number // 2 % 2],
        satchel=("off", "on")[number // 4 % 2],
        danger=("steady", "rising")[number // 8 % 2],
        head_start=("off", "on")[number // 16 % 2],
        animals=("dear", "cheap")[number // 32 % 2],
    )


class Learner:
    """Follows every hint."""

    def notice(self, event):
        pass

    def choose(self, view, choices):
        return GAME.hint(view, choices).action


def playthrough(setup, levels, seed):
    """Yields each action with the state and the events that it led to, beginning with None for the start."""
    chance = SeededChance(seed)
    bots = [
        Learner() if level == "hints" else make_bot(GAME, level, seat, SeededChance(f"{seed}/{seat}"))
        for seat, level in enumerate(levels)
    ]
    action, (state, told) = None, GAME.start(setup, chance)
    while True:
        yield action, state, [news.event for news in told]
        if (seat := GAME.asked(state)) is None:
            return
        for bot in bots:
            for news in told:
                bot.notice(news.event)
        view = None if levels[seat] == "random" else GAME.view(state, seat)
        action = bots[seat].choose(view, GAME.legal(state))
        state, told = GAME.play(state, action, chance)


def assert_nothing_is_lost(state, before=None):
    """`before` is a state that has passed already: tiles that lie just as they did there need no new count."""
    in_fight = [played.card for played in state.fight.cards] if state.fight else []
    in_hands = [card for hand in state.hands for card in hand]
    assert tuple(sorted([*in_hands, *in_fight, *state.draw_pile, *state.discards, *state.evil])) == DECK
    assert EVIL.isdisjoint(in_hands) and max(map(len, state.hands)) <= HAND

    if before is None or _tiles(state) != _tiles(before):
        _assert_every_tile_is_there(state)
    for player in state.players:
        assert player.score >= 0
        assert not player.snowbound or player.field == state.storm
    if state.wizard is not None:
        assert state.wizard != state.storm and not state.placed[state.wizard] and state.memories_left


def _tiles(state):
    held = [(player.trophies, player.face_down, player.memories) for player in state.players]
    return held, state.faces, state.challenges, state.placed, state.memory_pile, state.memories_left


def _assert_every_tile_is_there(state):
    won = [tile for player in state.players for tile in player.trophies + player.face_down]
    assert Counter([*won, *filter(None, state.faces)]) == Counter(box().tiles)
    assert [bool(face) for face in state.faces] == [bool(challenge) for challenge in state.challenges]

    stock = [memory for player in state.players for memory in player.memories]
    assert sorted([*stock, *filter(None, state.placed), *state.memory_pile]) == box().memory_tiles(state.options.short)
    assert state.memories_left == len(state.memory_pile)
    assert {state.placed[field] for field, face in enumerate(state.faces) if face} <= {None, Memory.PALACE}
    for player in state.players:
        assert len(player.trophies) <= 3
        assert len(player.memories) <= 3 or not state.options.satchel
