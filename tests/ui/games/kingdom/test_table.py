"""The kingdom in the real Table screen, behind a real host, answered by clicks."""

from dataclasses import replace

import pytest

from lanternwood.core.games import GAMES
from lanternwood.core.kingdom.actions import Attempt, Move, Pass, Play, Spin
from lanternwood.core.kingdom.components import Card
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.view import Ask
from lanternwood.ui.games.kingdom.names import card_text
from tests.core.kingdom.tables import BLUE_18, GATE, HILL, WOODS, Table, hand, player
from tests.ui.driving import Person, answer, click, eventually, play_to_the_end, words_on
from tests.ui.games.kingdom.models import NAMES, some_of_each, tooltips


@pytest.fixture
def rigged(monkeypatch):
    """Changes parts of the game that the party plays."""
    return lambda **parts: monkeypatch.setitem(GAMES, "kingdom", replace(GAME, **parts))


async def do(table, action):
    step = table.client.state.step
    answer(table, action)
    await eventually(lambda: table.client.state.step > step and table.controller.prompter.buttons)


def lift(table):
    click(table, table.controller.prompter.cloth)


def cards_in_sight(screen):
    """Those whose text is anywhere: on the stage, in a tooltip, in the log or in an accessible name."""
    scene = screen.table.view.stage
    words = tooltips(scene) + "".join(words_on(screen))
    return {card for card in Card if card_text(card) in words} | set(filter(None, scene.pieces.hand.cards))


async def test_a_hot_seat_game_is_played_by_clicks_with_no_hand_shown_unasked(party):
    (screen,) = await party.begin("kingdom", ["Mia", "Ben", "Ada"], options={"length": "short", "satchel": "on"})
    covered = []

    def look(table):
        if table.controller.prompter.lift:
            covered.append(table.view.stage.pieces.hand.cards)

    person = Person(screen, look=look)
    await play_to_the_end(person)
    assert person.answers == party.host.match.table.step
    assert len(covered) > person.answers / 2
    assert not any(card for cards in covered for card in cards)


async def test_every_kind_of_question_and_of_action_can_be_answered_by_clicks(party, rigged):
    def kinds(before, events, after):
        return {(before.question.ask, type(action)) for action in GAME.legal(before)}

    cases = [(steps[0][0], kind) for (_, kind), steps in some_of_each(kinds, 1).items()]
    assert {state.question.ask for state, _ in cases} == set(Ask)
    states, heard = iter([*(state for state, _ in cases), cases[0][0]]), []

    def jump_to_the_next_case(state, action, chance):
        heard.append(action)
        return next(states), []

    rigged(start=lambda setup, chance: (next(states), []), play=jump_to_the_next_case)
    (screen,) = await party.begin("kingdom", NAMES[:4])
    for state, kind in cases:
        action = [action for action in GAME.legal(state) if isinstance(action, kind)][-1]
        await do(screen.table, action)
        assert heard[-1] == action


async def test_hands_stay_private_when_a_horn_pulls_another_person_in(party, rigged):
    hands = [hand(Card.HORN, Card.FOX, Card.PROPHET), hand(Card.GOAT, Card.MAGICIAN, Card.BOW)]
    state = Table(player(WOODS), player(HILL), hands=hands, tiles={GATE: BLUE_18}).state
    rigged(start=lambda setup, chance: (state, []))
    (screen,) = await party.begin("kingdom", ["Mia", "Ben"])
    table = screen.table
    assert cards_in_sight(screen) == set()

    await do(table, Move(GATE))
    await do(table, Attempt())
    lift(table)
    assert cards_in_sight(screen) == set(hands[0])
    await do(table, Spin())  # no number reaches 18
    assert cards_in_sight(screen) == set(hands[0]), "the hand stays up through its owner's fight"

    await do(table, Play(Card.HORN))
    assert cards_in_sight(screen) == {Card.FOX, Card.PROPHET}
    await do(table, Pass())
    assert table.controller.model.asked == 1
    assert cards_in_sight(screen) == set()
    assert "Pass to Ben" in table.controller.prompter.cloth.accessibleName()
    lift(table)
    assert cards_in_sight(screen) == set(hands[1])
