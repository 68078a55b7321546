"""The forest at the real table, played by clicks."""

from PySide6.QtWidgets import QLabel, QWidget

from lanternwood.core.forest.actions import PutBack
from lanternwood.core.forest.board import Treasure
from lanternwood.core.forest.view import Phase
from lanternwood.ui.games.forest.names import treasure_name
from tests.ui.driving import Person, button_called, click, eventually, play_to_the_end, play_until
from tests.ui.games.forest.models import treasures_told


def treasures_on(table):
    """In the scene, or in any label, tooltip or accessible text of the screen."""
    texts = [label.text() for label in table.findChildren(QLabel)]
    for widget in table.findChildren(QWidget):
        texts += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
    words = "\n".join([*texts, table.log.toPlainText()])
    return treasures_told(table.view.stage) | {it for it in Treasure if treasure_name(it) in words}


async def test_f21_a_classic_hot_seat_game_by_clicks_never_tells_more_than_the_wishes(party):
    (screen,) = await party.begin("forest", ["Mia", "Ben"], options={"treasures_to_win": "2"})
    wishes, phases = set(), set()

    def look(table):
        view = table.controller.model.view
        wishes.add(view.wanted)
        phases.add(view.phase)
        assert treasures_on(table) <= wishes

    await play_to_the_end(Person(screen, look=look))
    assert phases >= {Phase.ROLL, Phase.FIRST_LEG, Phase.SECOND_LEG, Phase.LOOK, Phase.GUESS}
    assert "wins!" in screen.table.log.toPlainText()


async def first_look(party):
    (screen,) = await party.begin("forest", ["Mia", "Ben"])
    person, table = Person(screen), screen.table
    await play_until(lambda: table.controller.model.view.phase is Phase.LOOK and person.asked, person)
    return table, table.controller.model.view


async def test_a_look_takes_one_press_to_lift_and_one_to_put_back(party):
    table, public = await first_look(party)
    assert table.bar.sentence.text().startswith("Others, look away")
    assert treasures_on(table) == {public.wanted}
    click(table, button_called(table, "Lift the tree"))
    hidden = table.client.view(public.turn).shown[public.lifted]
    assert hidden != public.wanted
    assert treasures_on(table) == {public.wanted, hidden}
    assert [choice.action for choice in table.bar.buttons] == [PutBack()]
    click(table, button_called(table, "Cover the treasure"))
    await eventually(lambda: table.controller.model.view.lifted is None)
    assert treasures_on(table) == {public.wanted}


async def test_f21_a_reminder_at_a_shared_screen_is_lifted_and_put_back_in_private(party):
    table, public = await first_look(party)
    hidden = table.client.view(public.turn).shown[public.lifted]
    click(table, button_called(table, "Lift the tree"))
    click(table, button_called(table, "Put the tree back"))
    await eventually(lambda: table.controller.model.view.lifted is None)
    party.host.remind()
    await eventually(lambda: table.controller.model.view.phase is Phase.REMINDER)
    assert treasures_on(table) == {public.wanted}
    click(table, button_called(table, "Lift the trees"))
    assert treasures_on(table) == {public.wanted, hidden}
    click(table, button_called(table, "Put the trees back"))
    await eventually(lambda: table.controller.model.view.phase is not Phase.REMINDER)
    assert treasures_on(table) == {public.wanted}
