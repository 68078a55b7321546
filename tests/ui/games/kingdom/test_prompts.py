from typing import get_args

import pytest

from lanternwood.core.kingdom.actions import Call, KingdomAction, Move, PickUp, Play, Point
from lanternwood.core.kingdom.components import Card, Memory
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.view import Ask
from lanternwood.ui.board.scene import STAGE
from lanternwood.ui.games.kingdom.prompts import Substep
from tests.core.kingdom.tables import GATE, GREEN_10, HILL, WOODS, YELLOW_2, Table, at, hand, player
from tests.ui.games.kingdom.models import ask, model_of, some_of_each, staged, tooltips


def kinds_of_question(before, events, after):
    return {before.question.ask, *map(type, GAME.legal(before))}


@pytest.fixture(scope="module")
def states():
    chosen = some_of_each(kinds_of_question, 4)
    assert set(chosen) == {*Ask, *get_args(KingdomAction)}
    return [before for steps in chosen.values() for before, _, _ in steps]


def reach(scene, model, step=None):
    """Every action on offer, through all steps, checking each prompt on the way."""
    prompt = ask(scene, model, step)
    names = [choice.name for choice in prompt.choices]
    assert len(set(names)) == len(names)
    assert "$" not in prompt.text + "".join(names)
    assert sum(choice.at is None for choice in prompt.choices) <= 5
    for choice in prompt.choices:
        if choice.at:
            item = scene.locate(choice.at)
            target = item.mapToScene(item.shape()).boundingRect()
            assert item.isVisible() and STAGE.contains(target)
            assert min(target.width(), target.height()) >= 32
    reached = {choice.action for choice in prompt.choices if choice.action}
    for choice in prompt.choices:
        if choice.step is not None:
            assert reach(scene, model, choice.step) == set(choice.leads_to)
            reached |= set(choice.leads_to)
    return reached


def test_every_question_offers_exactly_the_legal_actions(states):
    scene, _ = staged(states[0])
    for state in states:
        model = model_of(state)
        scene.draw(model)
        assert reach(scene, model) == set(model.choices)


def test_those_who_wait_are_told_who_decides_and_can_do_nothing(states):
    scene, _ = staged(states[0])
    for state in states:
        model = model_of(state, None)
        scene.draw(model)
        assert model.players[model.asked].name in ask(scene, model, None).text
        assert not reach(scene, model)


def test_routine_questions_take_one_press(states):
    scene, _ = staged(states[0])
    for state in states:
        if state.question.ask in (Ask.ARRIVED, Ask.WIZARD, Ask.SPIN, Ask.FIGHT, Ask.SHARE, Ask.LAST_ROUND):
            model = model_of(state)
            scene.draw(model)
            routine = [choice for choice in ask(scene, model, None).choices if choice.primary]
            if state.fight and any(isinstance(action, Play) for action in model.choices):
                assert not routine, "giving up must not be the obvious answer while a card could help"
            else:
                assert [(bool(choice.action), choice.at) for choice in routine] == [(True, None)]


def test_a_field_names_its_points_before_a_tile_is_placed():
    table = Table(player(WOODS, memories=(Memory.LAKE,)), placed={at(1, 0): Memory.TOWN, at(2, -1): Memory.TOWN})
    table.do(PickUp(Memory.LAKE))
    _, prompt = staged(table.state)
    names = {choice.action: choice.name for choice in prompt.choices}
    assert names[Point(WOODS)].startswith("7 points")
    assert names[Point(HILL)].startswith("5 points")


def test_a_card_that_cannot_be_played_says_why():
    scene, prompt = staged(Table(player(WOODS), hands=[hand(Card.MERCHANTS, Card.FOX)]).state)
    merchants, fox, _ = scene.pieces.hand.slots
    assert "The Merchants want 5 points." in merchants.toolTip()
    assert [scene.locate(choice.at) for choice in prompt.choices if isinstance(choice.action, Play)] == [fox]


def test_a_field_that_cannot_be_used_says_why():
    table = Table(player(WOODS, trophies=(GREEN_10,) * 3), tiles={GATE: GREEN_10})
    _, prompt = staged(table.do(Move(GATE)).state)
    assert "Take them to the Mine first." in prompt.text


def test_the_horn_is_aimed_at_a_seat():
    table = Table(player(WOODS), player(HILL), player(HILL), hands=[hand(Card.HORN)], tiles={GATE: GREEN_10})
    _, prompt = staged(table.attempt(YELLOW_2).do(Play(Card.HORN)).state)
    assert [(choice.action, choice.at) for choice in prompt.choices] == [(Call(s), ("seat", s)) for s in (1, 2)]


def test_the_discards_can_be_browsed_while_another_seat_decides():
    state = Table(player(WOODS), discards=(Card.PROPHET, Card.MINERS, Card.MINERS)).state
    scene, prompt = staged(state, 1)
    assert [choice.step for choice in prompt.choices] == [Substep.DISCARDS]
    assert "Turn up any hidden Challenge" not in tooltips(scene)
    ask(scene, model_of(state, 1), Substep.DISCARDS)
    assert scene.pieces.tray.isVisible() and "Turn up any hidden Challenge" in tooltips(scene)
    ask(scene, model_of(state, 1), None)
    assert not scene.pieces.tray.isVisible()


def test_pointing_at_a_challenge_shows_its_modifiers_but_not_its_face():
    table = Table(player(WOODS), tiles={GATE: GREEN_10}, wizard=at(4, 0), placed={at(2, 1): Memory.LAKE})
    scene, prompt = staged(table.state)
    scene.point_at(next(choice for choice in prompt.choices if choice.action == Move(GATE)))
    assert "(Challenge 8–12, Wizard next door +2, Memory tiles next door −1)" in scene.pieces.fight_panel.toolTip()
    assert "Challenge 10" not in tooltips(scene)
