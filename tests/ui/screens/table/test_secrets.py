"""At a shared screen, nothing secret is there to be seen or heard until its owner asks for it."""

import dataclasses
from importlib import import_module

import pytest
from PySide6.QtCore import Qt

from lanternwood.core.chance import SeededChance
from lanternwood.net.storage.records import every_view
from lanternwood.ui.model.game_ui import Guard
from lanternwood.ui.model.settings import settings
from tests.games import RACES
from tests.ui.driving import Person, answer, click, eventually, key, play_until, words_on


@pytest.fixture(params=RACES)
def game(request):
    return request.param


def lift(table):
    click(table, table.controller.prompter.buttons[table.controller.prompter.lift])
    table.controller.playback.finish()


async def at_a_curtain(party, game):
    (screen,) = await party.begin(game, ["Mia", "Ben"])
    person = Person(screen)
    await play_until(lambda: person.answers > 3 and person.asked and screen.table.controller.model.covered, person)
    return person, screen.table


async def test_the_scene_is_told_only_what_is_public_until_a_curtain_is_lifted(party, game):
    (screen,) = await party.begin(game, ["Mia", "Ben"], seed=3)
    table, rules = screen.table, party.host.game
    asked_for, private_sights = set(), []
    table.controller.prompter.lift_pressed.disconnect()
    table.controller.prompter.lift_pressed.connect(
        lambda: (asked_for.add(party.client.question.seat), table.controller._lift())
    )

    def check(transition):
        model, now = transition.after, party.host.match.table
        if model.viewer is not None:
            assert asked_for == {model.viewer} == {now.asked}
            private_sights.append(model)
            return
        asked_for.clear()
        assert not transition.private
        public_views.append(rules.view(now.state, None))
        assert model.view in public_views
        assert not (model.covered and any(map(table.game_ui.betrays, model.choices)))

    public_views = [rules.view(party.host.match.table.state, None)]
    party.client.updated.connect(lambda _: public_views.append(party.client.view()))
    table.controller.playback.drawn.connect(check)
    person = Person(screen)
    await play_until(lambda: person.answers == 60 or screen.complete, person)
    assert {model.viewer for model in private_sights} == {0, 1}


async def test_a_covered_frame_is_the_same_whatever_the_secret_even_after_it_was_seen(party, game):
    party.painting = True
    _, table = await at_a_curtain(party, game)
    table.fold()
    host, real = party.host, party.host.match
    scramble, seat = import_module(f"tests.core.{game}.secrets").twin, real.table.asked
    twins = (scramble(real.table.state, None, SeededChance(seed)) for seed in range(20))
    twin = next(each for each in twins if host.game.view(each, seat) != party.client.view(seat))
    covered, lifted = [], []
    for state in (real.table.state, twin):
        changed = dataclasses.replace(real.table, state=state)
        host.match = dataclasses.replace(real, table=changed, views=every_view(changed, 2))
        host.sync(host.connections[0])
        await party.settle()
        await eventually(lambda: party.client.view(changed.asked) == host.game.view(state, changed.asked))  # noqa: B023
        first = words_on(table)
        lift(table)
        lifted.append((table.grab().toImage(), words_on(table)))
        for paused in (True, False):
            party.client.pause(paused)
            await eventually(lambda: table.controller.open != paused)  # noqa: B023
        covered.append((table.grab().toImage(), first, words_on(table)))
    assert covered[0] == covered[1]
    assert lifted[0][0] != lifted[1][0]
    assert lifted[0][1] != lifted[1][1]


async def test_the_curtain_falls_before_anything_moves_in_a_hand_over(party, game):
    person, table = await at_a_curtain(party, game)
    settings.animation = "slow"
    owner, shown = party.client.question.seat, []
    party.client.updated.connect(lambda news: shown.append((news, table.controller.model.viewer)))
    while party.client.question.seat == owner:
        table.controller.playback.finish()
        if not person.asked:  # the client has answered by itself
            await party.settle()
            continue
        if table.controller.prompter.lift:
            lift(table)
            assert table.controller.model.viewer == owner
        answer(table, person.choose())
        await party.settle()
    assert shown[-1][1] is None


async def test_moving_needs_no_lifting_and_a_hint_shows_nothing_under_the_curtain(party):
    (screen,) = await party.begin("kingdom", ["Mia", "Ben"])
    table = screen.table
    assert table.game_ui.curtain(table.controller.model).guard is Guard.HAND
    key(table, Qt.Key.Key_H)
    assert "private look" in table.note.label.text()
    click(table, table.view.targets[0])
    await party.settle()
    assert party.host.match.table.step == 1
    assert table.controller.model.viewer is None


async def test_a_table_with_open_hands_has_no_curtain(party):
    (screen,) = await party.begin("kingdom", ["Mia", "Ben"], open_hands=True)
    assert screen.table.controller.model.viewer == 0
    assert screen.table.controller.prompter.cloth.isHidden()


async def test_a_private_event_never_reaches_the_log(party):
    (screen,) = await party.begin("forest", ["Mia"], bots=1)
    table, private = screen.table, []
    party.client.updated.connect(lambda news: private.extend(t.event for t in news.told if t.only is not None))
    await play_until(lambda: private, Person(screen))
    sentence = table.game_ui.sentence(table.client.board, private[0], table.controller.model.players)
    assert "Mia" in table.log.toPlainText()
    assert sentence not in table.log.toPlainText()


async def test_a_hint_asked_for_under_the_curtain_leads_to_it_and_comes_once_it_is_lifted(party):
    (screen,) = await party.begin("kingdom", ["Mia", "Ben"])
    table, asked = screen.table, party.host.match.table
    key(table, Qt.Key.Key_H)
    assert table.focusWidget() is table.controller.prompter.cloth
    assert table.controller.model.covered
    key(table, Qt.Key.Key_Return)
    hint = party.host.game.hint(party.client.view(0), asked.choices)
    await eventually(lambda: table.note.label.text() == hint.reason)
