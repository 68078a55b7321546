from dataclasses import replace
from typing import get_args

import pytest
from msgspec.structs import replace as replace_facts

from lanternwood import resources
from lanternwood.core.chance import SeededChance
from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.actions import (
    Attempt,
    Call,
    EndTurn,
    KingdomAction,
    Move,
    Pass,
    PickUp,
    Play,
    Point,
    Spin,
)
from lanternwood.core.kingdom.components import EVIL, Animal, Card, Memory, box
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.previews.card_targets import aims
from lanternwood.core.kingdom.view import Ask, Options, Source
from lanternwood.core.setup import Setup
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.game_ui import GAME_UI
from lanternwood.ui.games.kingdom.rebus import rebus
from lanternwood.ui.games.kingdom.steps import LiftedCard, LiftedTile, Substep
from lanternwood.ui.model.beats import Beat
from lanternwood.ui.model.pointing import way_to
from tests.core.kingdom.tables import (
    CORRIDOR,
    GATE,
    GLADE,
    GREEN_10,
    HILL,
    SQUARE,
    TEMPLE,
    TO_AMBERMOOR,
    WOODS,
    YELLOW_2,
    Table,
    at,
    hand,
    player,
)
from tests.ui.games.diagrams import Drawn
from tests.ui.games.kingdom.models import ask, model_of, some_of_each, staged, tooltips


def prompt_of(table, step=None):
    return GAME_UI.prompt(model_of(table.state), step)


def kinds_of_question(before, events, after):
    return {before.question.ask, *map(type, GAME.legal(before))}


@pytest.fixture(scope="module")
def states():
    chosen = some_of_each(kinds_of_question, 2)
    assert set(chosen) == {*Ask, *get_args(KingdomAction)}
    return [before for steps in chosen.values() for before, _, _ in steps]


def reach(scene, model, step=None, seen=None):
    """Every move on offer, through all steps, checking each prompt on the way."""
    seen = {None} if seen is None else seen
    prompt = ask(scene, model, step)
    names = [choice.name for choice in prompt.choices]
    assert len(set(names)) == len(names)
    assert "$" not in prompt.text + "".join(names)
    assert sum(choice.at is None for choice in prompt.choices) <= 5
    for choice in prompt.choices:
        assert choice.explanation and (choice.icon or choice.at[0] == "field"), choice.name
        if choice.at:
            item = scene.locate(choice.at)
            target = item.mapToScene(item.shape()).boundingRect()
            assert item.isVisible() and scene.area.contains(target)
            assert min(target.width(), target.height()) >= 32
    reached = {(choice.action, *choice.then) for choice in prompt.choices if choice.action}
    for choice in prompt.choices:
        if choice.step not in seen:
            seen.add(choice.step)
            reached |= reach(scene, model, choice.step, seen)
    return reached


def test_every_question_offers_exactly_the_legal_actions_with_all_their_aims(states):
    scene, _ = staged(states[0])
    for state in states:
        model = model_of(state)
        scene.show_beat(Beat(0, model))
        ends = {action: aims(state, action) for action in model.choices if isinstance(action, Play | PickUp)}
        aimed = {(action, *aim.follow_ups) for action, found in ends.items() for aim in found}
        assert reach(scene, model) == aimed | {(action,) for action in model.choices if action not in ends}


def test_a_hint_leads_to_its_target_as_well_as_to_its_card_or_tile(states):
    aimed = 0
    for model in map(model_of, states):
        hint, step, way = GAME.hint(model.view, model.choices), None, None
        while not (way and way.action):
            choices = GAME_UI.prompt(model, step).choices
            way = way_to((hint.action, *hint.then), choices, lambda at, model=model: GAME_UI.prompt(model, at))
            step = way.step
        assert (way.action, way.then) == (hint.action, hint.then)
        aimed += bool(hint.then)
    assert aimed > 3


def test_those_who_wait_are_told_who_decides_and_can_do_nothing(states):
    scene, _ = staged(states[0])
    for state in states:
        model = model_of(state, None)
        scene.show_beat(Beat(0, model))
        assert model.players[model.asked].name in ask(scene, model, None).text
        assert not reach(scene, model)


def test_nothing_final_is_the_default_under_the_curtain_or_while_a_card_could_help(states):
    for model in map(model_of, states):
        harmless = tuple(action for action in model.choices if not isinstance(action, Play))
        covered = GAME_UI.prompt(replace(model, choices=harmless, covered=True))
        assert not any(choice.primary and choice.final for choice in covered.choices)
        for choice in GAME_UI.prompt(model).choices:
            if isinstance(choice.action, Attempt | EndTurn | Pass):
                assert choice.final
            if isinstance(choice.action, Pass):
                assert choice.primary == (harmless == model.choices)


@pytest.mark.parametrize("card", [Card.SHORT_WAY, Card.PROPHET, Card.MERCHANTS, Card.FOX])
def test_a_card_is_played_only_by_a_button_that_says_what_it_will_do(card):
    table = Table(player(WOODS, 9), hands=[hand(card)], tiles={GATE: GREEN_10, SQUARE: GREEN_10})
    prompt = prompt_of(table)
    while not (plays := [choice for choice in prompt.choices if choice.action == Play(card)]):
        prompt = prompt_of(table, next(choice.step for choice in prompt.choices if choice.reaches(Play(card))))
        assert [choice.step for choice in prompt.choices if choice.name == "Cancel"] == [None]
    assert [(choice.at, choice.final) for choice in plays] == [(None, True)]
    promise = {Card.SHORT_WAY: "Fly to the marked", Card.PROPHET: "Turn up the marked", Card.MERCHANTS: "Pay 5 points"}
    assert prompt.text.startswith(promise.get(card, "Gain 5 points"))


def test_a_card_says_whether_it_wins_and_only_a_winning_one_glows():
    table = Table(player(WOODS), hands=[(Card.SWORD, Card.GENERAL, Card.INVISIBILITY)], tiles={GATE: GREEN_10})
    cards = [choice for choice in prompt_of(table.attempt(YELLOW_2)).choices if isinstance(choice.step, LiftedCard)]
    assert [(choice.explanation.splitlines()[-1], choice.quiet) for choice in cards] == [
        ("Still 5 short", True),
        ("Wins!", False),
        ("Adds nothing", True),
    ]


def test_only_fields_with_a_bonus_are_labelled_while_a_tile_is_lifted():
    table = Table(player(WOODS, memories=(Memory.LAKE,)), placed={at(1, 0): Memory.TOWN, at(2, -1): Memory.TOWN})
    prompt = prompt_of(table, LiftedTile(Memory.LAKE))
    names = {choice.then: choice.name for choice in prompt.choices}
    labels = {mark.at: mark.text for mark in prompt.marks}
    assert names[Point(WOODS),].startswith("7 points") and labels[layout.centre(box(), WOODS)] == "+7"
    assert names[Point(HILL),].startswith("5 points") and layout.centre(box(), HILL) not in labels


def test_a_card_or_a_field_that_cannot_be_chosen_says_why():
    prompt = prompt_of(Table(player(WOODS), hands=[hand(Card.MERCHANTS, Card.FOX)]))
    assert prompt.obstacles["card", 0] == "The Merchants want 5 points."
    assert [choice.at for choice in prompt.choices if isinstance(choice.step, LiftedCard)] == [("card", 1)]
    assert prompt.obstacles["field", at(-4, 0)].startswith("Too far")
    assert ("field", GATE) not in prompt.obstacles


def test_a_fourth_challenge_shows_no_chance_and_says_that_it_cannot_be_attempted():
    def sight(trophies):
        prompt = prompt_of(
            Table(player(WOODS, trophies=(GREEN_10,) * trophies), tiles={GATE: GREEN_10}, face_up={GATE})
        )
        return [mark.text for mark in prompt.marks], next(
            c.explanation for c in prompt.choices if c.action == Move(GATE)
        )

    (chance, about), (none, refusal) = sight(2), sight(3)
    assert chance == ["50%"] and "Win 5 points, or lose 2." in about
    assert none == [] and "You cannot attempt it." in refusal and "Win 5" not in refusal


def test_an_ambush_is_announced_with_its_cause_and_its_stakes_and_spins_by_itself():
    table = Table(player(WOODS, 9), hands=[hand(Card.FOX)], draws=[Card.KHAOS]).do(Play(Card.FOX)).idle_turn()
    prompt = prompt_of(table)
    assert prompt.text == "Khaos ambushes you, Mia! Reach 25, or lose 5 and go to the Camp."
    assert prompt.automatic.action == Spin() and prompt.delay > 0


def test_the_wizard_is_placed_unasked_unless_it_matters_and_then_city_and_victims_are_named():
    bare = Table(player(GLADE), player(HILL)).idle_turn(TO_AMBERMOOR)
    assert bare.asked == (Ask.WIZARD, 0) and prompt_of(bare).automatic and not prompt_of(bare).delay
    prompt = prompt_of(Table(player(GLADE), player(GATE), player(SQUARE)).idle_turn(TO_AMBERMOOR))
    assert prompt.automatic is None
    assert prompt.text == "Mia, Khaos flies to Ambermoor and finds Ben and Ada. Whom does he attack?"
    assert ("pawn", 2) in next(choice for choice in prompt.choices if choice.action == Point(SQUARE)).also_at


def test_useless_cards_never_make_an_answer_automatic():
    assert prompt_of(Table(player(WOODS), tiles={GATE: GREEN_10}).attempt(YELLOW_2)).automatic is None


def test_the_temple_names_the_price_of_this_game():
    table = Table(player(TEMPLE, 4), options=Options(cheap_animals=True)).stay()
    assert "for 3 points" in prompt_of(table).text


def test_the_last_turns_are_announced():
    assert prompt_of(Table(player(WOODS), pile=(Memory.LAKE,) * 9)).text == "Mia, where will you go?"
    table = Table(player(WOODS, 9), hands=[hand(Card.MERCHANTS)], pile=(Memory.LAKE,))
    assert prompt_of(table).text.startswith("An empty Mine ends the game!")
    assert prompt_of(table.do(Play(Card.MERCHANTS))).text.startswith("The last turn!")


def test_a_field_that_cannot_be_used_says_why():
    table = Table(player(WOODS, trophies=(GREEN_10,) * 3), tiles={GATE: GREEN_10})
    _, prompt = staged(table.do(Move(GATE)).state)
    assert "Take them to the Mine first." in prompt.text


def test_a_helper_is_chosen_by_row_or_pawn_and_the_best_comes_first():
    seats = player(WOODS), player(HILL), player(HILL, animal=Animal.BEAR, face_down=(GREEN_10,) * 2)
    table = Table(*seats, hands=[hand(Card.HORN)], tiles={GATE: GREEN_10}).attempt(YELLOW_2)
    helpers = [choice for choice in prompt_of(table, LiftedCard(0)).choices if choice.at]
    assert [(choice.at, choice.also_at, choice.label) for choice in helpers] == [
        (("seat", 2), [("pawn", 2)], "Wins!"),
        (("seat", 1), [("pawn", 1)], "Adds nothing"),
    ]
    assert prompt_of(table, helpers[0].step).choices[0].then == (Call(2),)


def test_the_discards_can_be_browsed_while_another_seat_decides():
    state = Table(player(WOODS), discards=(Card.PROPHET, Card.MINERS, Card.MINERS)).state
    scene, prompt = staged(state, 1)
    assert [choice.step for choice in prompt.choices] == [Substep.DISCARDS]
    assert "Turn up any hidden Challenge" not in tooltips(scene)
    ask(scene, model_of(state, 1), Substep.DISCARDS)
    assert scene.locate(("tray",)).isVisible() and "Turn up any hidden Challenge" in tooltips(scene)
    ask(scene, model_of(state, 1), None)
    assert not scene.locate(("tray",)).isVisible()


def test_pointing_at_a_challenge_shows_its_modifiers_but_not_its_face():
    table = Table(player(WOODS), tiles={GATE: GREEN_10}, wizard=at(4, 0), placed={at(2, 1): Memory.LAKE})
    scene, prompt = staged(table.state)
    about = next(choice for choice in prompt.choices if choice.action == Move(GATE)).explanation
    assert "(8–12)" in about and "2 harder" in about and "1 easier" in about
    assert "Challenge 10" not in tooltips(scene) + about


def first_turn_by_the_corridor():
    states = (GAME.start(Setup(2, {}, 0), SeededChance(seed))[0] for seed in range(99))
    return model_of(next(state for state in states if len(GAME.legal(state)) > 90))


def test_each_chance_is_written_once_and_any_fight_shows_its_own_when_pointed_at():
    prompt = GAME_UI.prompt(first_turn_by_the_corridor())
    assert sorted(mark.text for mark in prompt.marks) == ["4%", "49%"]
    fights = [each for each in prompt.choices if "chance" in each.name]
    assert len(fights) > 20 and all(each.name.endswith(each.preview.marks[-1].text) for each in fights)


def test_a_non_reader_gets_faces_for_chances_and_pictures_for_what_cards_do():
    model = first_turn_by_the_corridor()
    model = replace(model, players=(replace(model.players[0], listens=True), *model.players[1:]))
    drawn = Drawn(GAME_UI, model, prompt=GAME_UI.prompt(model))
    assert {"kingdom/signs/fair", "kingdom/signs/bad"} <= set(drawn.pictures())
    assert not any("%" in word or word in map(names.card_text, Card) for word in drawn.words())
    parts = [rebus(card, 0) for card in Card if card not in EVIL]
    assert all(parts) and len(set(parts)) == len(parts)
    assert all((resources.FOLDER / f"art/{part}.svg").exists() for each in parts for part in each if "/" in part)


def test_the_feed_names_the_temple_and_a_seats_own_turn_is_no_news_afterwards():
    model = first_turn_by_the_corridor()
    past = (events.TurnBegan(0), events.Leapt(0, model.view.temple), events.Scored(0, 5, Source.CHALLENGES))
    assert GAME_UI.feed(replace(model, past=past[:2]))[-1].text == "Mia goes to the Temple."
    later = (*past, events.TurnBegan(1), events.SentToCamp(0), events.TurnBegan(2))
    assert GAME_UI.news_for(replace(model, past=later), [0]) == ["Earlier: Mia is sent to the Camp."]


def test_a_traveller_is_told_why_no_challenge_has_a_label_and_why_far_fields_can_be_chosen():
    pile = (Memory.LAKE,) * 9
    assert "Trade them at the Mine" in prompt_of(Table(player(WOODS, trophies=(GREEN_10,) * 3), pile=pile)).text
    assert "leads anywhere" in prompt_of(Table(player(CORRIDOR), pile=pile)).text


def test_a_turn_begins_with_what_the_last_player_did_and_not_with_the_wizards_flight():
    model = model_of(replace_facts(Table(player(WOODS), player(HILL)).state, turns=9), 0)
    past = events.TurnBegan(1), events.MemoryDrawn(1, Memory.LAKE), events.WizardMoved(GATE), events.TurnBegan(0)
    assert GAME_UI.news_for(replace(model, past=past), [0]) == ["Ben gets a Memory tile."]
