"""The End on a phone: the table with every secret shown, the points to count up, the awards and tonight's tally."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from lanternwood.net.client.client import Client
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.beats import Beat
from lanternwood.ui.model.diagram import Display
from lanternwood.ui.model.game_ui import AnyGameUI
from lanternwood.ui.model.geometry import Vector
from lanternwood.ui.model.result import Result, score_parts
from lanternwood.ui.model.tally import NightTally
from lanternwood.ui.model.translation import explain, tr, trn
from lanternwood.ui.model.view_model import AnyViewModel, ViewModel
from lanternwood.ui.model.whereabouts import wishes_for_another_game
from lanternwood.ui.phone.handlers import Handlers
from lanternwood.ui.phone.messages import Control, Finale, Group, Heading, PhoneScreen, Table
from lanternwood.ui.phone.surroundings import Surroundings
from lanternwood.ui.phone.table_screen import TableScreen


def end_screen(client: Client, result: Result, surroundings: Surroundings, handlers: Handlers) -> PhoneScreen:
    game_ui, lobby, winners = game_ui_of(client.lobby.game), client.lobby, result.outcome.winners
    model: AnyViewModel = ViewModel(result.view, result.players, past=tuple(client.recent))
    table = TableScreen(client, Beat(0, model), Display(handheld=True), {})
    listens = any(place.listens for place in lobby.places if place.guest == client.guest)
    heading = Heading(result.headline, table.picture_of(winners[0]) if len(winners) == 1 else None, spoken=listens)
    parts = [(part.title, part.points) for part in score_parts(game_ui.breakdown(result.view))]
    area = game_ui.bounds(client.board)
    screen = table.screen(heading, None)
    screen.table = Table(area, game_ui.stage.background, [Vector(area.left, area.top), Vector(area.right, area.bottom)])
    screen.groups = [*_awards(result, screen), *_tally(surroundings.tally()), *_reveals(game_ui, result)]
    screen.latest, screen.news = _outlook(client), ()
    if client.connected and lobby.attended and any(place.guest == client.guest for place in lobby.places):
        wants = client.guest in lobby.again
        again = handlers.control(
            f"again {wants}", tr("Play again"), "table/again", partial(client.want_again, not wants), wants
        )
        screen.choices = [structs.replace(again, primary=not wants)]
    return structs.replace(
        screen,
        kind="end",
        finale=Finale(parts, winners, game_ui.trophy, result.reason, surroundings.time_scale(), result.tableau),
    )


def _awards(result: Result, screen: PhoneScreen) -> Iterator[Group]:
    own_first = sorted(result.awards.items(), key=lambda each: (not screen.players[each[0]].you, each[0]))
    awards = [
        Control(picture=award.picture, title=award.title, verdict=row.name, text=award.reason, lit=row.you)
        for row, award in ((screen.players[seat], award) for seat, award in own_first)
    ]
    if awards:
        yield Group("cards", awards, tr("Awards"))


def _tally(tally: NightTally | None) -> Iterator[Group]:
    if tally and tally.games:
        rows = [
            Control(
                picture=game_ui_of(row.game).seat_picture(row.colour),
                title=row.name,
                number=str(row.wins),
                explanation=trn("$name has won 1 game.", "$name has won $count games.", row.wins, name=row.name),
            )
            for row in tally.rows
        ]
        yield Group("row", rows, trn("Tonight: 1 game", "Tonight: $count games", tally.games))


def _reveals(game_ui: AnyGameUI, result: Result) -> Iterator[Group]:
    for reveal in game_ui.reveals(result.view, result.players) if result.replay else ():
        things = [
            Control(
                picture=it.picture,
                number=str(it.count or ""),
                explanation=it.name,
                rebus=[it.beneath] if it.beneath else (),
            )
            for it in reveal.things
        ]
        yield Group("row", things, reveal.title)


def _outlook(client: Client) -> str:
    if client.dismissal:
        return explain(client.dismissal)
    if not client.lobby.attended:
        return tr("This table plays just one game. Thank you for playing!")
    if wishes := wishes_for_another_game(client.lobby):
        return f"{wishes} {tr('The host starts it at the computer.')}"
    return tr("Stay here to be in the host's next game.")
