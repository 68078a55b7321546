from functools import partial
from itertools import islice
from types import SimpleNamespace

import pytest

from lanternwood.core.games import GAMES
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.beats import Beat
from lanternwood.ui.model.diagram import Display
from lanternwood.ui.model.pointing import way_to
from lanternwood.ui.model.view_model import ViewModel
from lanternwood.ui.phone.messages import Heading
from lanternwood.ui.phone.table_screen import TableScreen
from tests.core.test_conformance import some_setup, steps_of
from tests.ui.games.forest.models import PLAYERS


@pytest.mark.parametrize("seed", [0, 5, 6, 7])
@pytest.mark.parametrize("name", GAMES)
def test_each_press_of_a_hint_is_lit_on_the_page_itself(name, seed):
    game, game_ui, lit = GAMES[name], game_ui_of(name), 0
    for table, _ in islice(steps_of(game, seed), 150):
        if (seat := table.asked) is None:
            break
        view = game.view(table.state, seat)
        hint = game.hint(view, table.choices)
        model = ViewModel(view, PLAYERS[: some_setup(game, seed).seats], seat, seat, tuple(table.choices))
        client = SimpleNamespace(lobby=SimpleNamespace(game=name, places=(), chapter=None))
        prompt_at, way = partial(game_ui.prompt, model), None
        while not (way and way.action):
            prompt = prompt_at(step := way and way.step)
            way = way_to((hint.action, *hint.then), prompt.choices, prompt_at)
            choices = {f"choice {index}": choice for index, choice in enumerate(prompt.choices)}
            screen = TableScreen(client, Beat(0, model), Display(prompt, step, handheld=True), choices).screen(
                Heading(""), way
            )
            shown = [*screen.choices, *(control for group in screen.groups for control in group.controls)]
            assert any(control.hinted and control.id for control in shown), (hint, way)
            lit += 1
    assert lit
