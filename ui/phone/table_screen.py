"""A game in play, as a phone shows it: each choice on the board, on a card, or as a button."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from lanternwood.net.client.client import Client
from lanternwood.ui.games.diagrams import DIAGRAMS
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.diagram import Diagram, Exhibit, Sheet
from lanternwood.ui.model.game_ui import AnyGameUI
from lanternwood.ui.model.prompts import Anchor, Choice, Prompt
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import AnyViewModel
from lanternwood.ui.phone.messages import Control, Group, Heading, PhoneScreen, SeatRow, Terrain

FEED_LINES = 30


def table_screen(
    client: Client, model: AnyViewModel, prompt: Prompt, ids: Sequence[str], hinted: Choice | None
) -> PhoneScreen:
    """`ids` are those of the prompt's choices."""
    game_ui, diagram = game_ui_of(client.lobby.game), DIAGRAMS[client.lobby.game](model, prompt)
    if hinted:  # a choice that has a button may have no place on a phone's board
        hinted = next((each for each in prompt.choices if each.at is None and _deed(each) == _deed(hinted)), hinted)
    controls = {
        choice: _control(choice, id, diagram, lit=choice is hinted)
        for choice, id in zip(prompt.choices, ids, strict=True)
    }
    exhibited = {each.anchor for sheet in diagram.sheets for each in sheet.exhibits if each.anchor}
    on_sheets = {choice.at: control for choice, control in controls.items() if choice.at and choice.at in exhibited}
    buttons = {_deed(choice) for choice in controls if choice.at is None}
    for_later = [
        control
        for choice, control in controls.items()
        if choice.quiet and not (choice.action or control.spots or choice.at in exhibited)
    ]
    loose = [
        control
        for choice, control in controls.items()
        if control not in for_later
        and choice.at not in exhibited
        and (choice.at is None or control.spots or _deed(choice) not in buttons)
    ]
    pictures = [game_ui.seat_picture(player.colour) for player in model.players]
    listens = any(model.players[seat].listens for seat in client.seats)
    who, mine = None if model.asked is None else pictures[model.asked], bool(model.choices)
    return PhoneScreen(
        "table",
        Heading(prompt.text, who, prompt.icon, mine, listens, prompt.delay),
        choices=loose,
        menu=[Group("", for_later, "list")],
        groups=[_group(sheet, on_sheets, prompt.obstacles) for sheet in diagram.sheets],
        players=[*player_rows(game_ui, model)],
        ground=Terrain(diagram.bounds, diagram.ground),
        coloured=diagram.coloured,
        pieces=diagram.pieces,
        marks=() if any(sheet.secret for sheet in diagram.sheets) else prompt.marks,  # they may cheer at it
        focus=diagram.focus,
        contest=diagram.contest,
        feed=[
            Control(text=line.text, picture=None if line.seat is None else pictures[line.seat])
            for line in game_ui.feed(model)[-FEED_LINES:]
        ],
    )


def player_rows(game_ui: AnyGameUI, model: AnyViewModel) -> Iterator[SeatRow]:
    for seat, player in enumerate(model.players):
        standing = game_ui.standing(model.view, seat)
        badges = [
            Control(name=each.name, picture=each.picture, text="" if each.count is None else str(each.count))
            for each in standing.badges
        ]
        if player.bot or player.away:
            mark = ("table/bot", tr("Played by a bot")) if player.bot else ("table/away", tr("Away"))
            badges.append(Control(picture=mark[0], name=mark[1]))
        name = tr("$name (you)", name=player.name) if seat == model.viewer else player.name
        picture = game_ui.seat_picture(player.colour)
        yield SeatRow(name, picture, standing.score, standing.spoken, badges, seat == model.asked)


def _deed(choice: Choice) -> object:
    """The window can offer one deed twice, such as a Roll button and the dice themselves."""
    return choice.action, choice.then, choice.step


def _control(choice: Choice, id: str, diagram: Diagram, *, lit: bool) -> Control:
    spots = [diagram.spots[at] for at in (choice.at, *choice.also_at) if at and at in diagram.spots]
    return Control(
        id,
        choice.name,
        choice.icon,
        explanation=choice.explanation,
        primary=choice.primary,
        lit=lit,
        spots=spots if choice.at in diagram.spots else (),
        preview=choice.preview,
    )


def _group(sheet: Sheet, choices: Mapping[Anchor, Control], obstacles: Mapping[Anchor, str]) -> Group:
    def control(exhibit: Exhibit) -> Control:
        anchor = exhibit.anchor
        chosen = choices.get(anchor) if anchor else None
        base = chosen or Control(explanation=obstacles.get(anchor, "") if anchor else "", lit=exhibit.lit)
        return structs.replace(
            base, picture=exhibit.picture, title=exhibit.title, text=exhibit.text, verdict=exhibit.verdict
        )

    return Group(
        sheet.title, [*map(control, sheet.exhibits)], "secret" if sheet.secret else "small" if sheet.small else "cards"
    )
