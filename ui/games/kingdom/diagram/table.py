"""The whole table: which parts are drawn, what each says of itself, and what a phone gets in place of the sides."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from lanternwood.core.kingdom.actions import Move
from lanternwood.core.kingdom.components import Card, Memory
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.diagram import arena, piles, tray
from lanternwood.ui.games.kingdom.diagram.hand import hand_sprites
from lanternwood.ui.games.kingdom.diagram.highlights import highlights
from lanternwood.ui.games.kingdom.diagram.map import map_sprites
from lanternwood.ui.games.kingdom.diagram.player_rows import row_sprites
from lanternwood.ui.games.kingdom.feed import feed
from lanternwood.ui.games.kingdom.fields import about_field
from lanternwood.ui.games.kingdom.fight_report import fight_report
from lanternwood.ui.games.kingdom.hand import held_cards, holder
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.games.kingdom.rebus import rebus
from lanternwood.ui.games.kingdom.rows import mine_gauge, player_rows
from lanternwood.ui.games.kingdom.steps import LiftedCard
from lanternwood.ui.model.diagram import Diagram, Display, Exhibit, Sheet
from lanternwood.ui.model.prompts import Anchor, Prompt
from lanternwood.ui.model.translation import labelled, listed, tr

SMALL = 0.8
"""Below this scale, the usual text on cards and in the feed is under 11 points."""
LINES_SPOKEN = 5


def diagram_of(model: KingdomModel, display: Display) -> Diagram:
    view, rows, prompt = model.view, player_rows(model), display.prompt or Prompt("")
    helpers = {choice.at: choice.label for choice in prompt.choices if choice.at and choice.at[0] == "seat"}
    report = None if helpers else fight_report(model)  # their figures can be chosen too
    lifted = display.step.index if isinstance(display.step, LiftedCard) else None
    sprites = [*map_sprites(view, rows), *highlights(view, prompt, display)]
    sprites += arena.arena_sprites(report, handheld=display.handheld)
    explain = partial(_explain, model, prompt)
    field = view.fight.field if view.fight else view.players[view.active].field
    focus = [mark.at for mark in prompt.marks if mark.picture] or [layout.centre(view.board, field)]
    if display.handheld:
        sheets = [*_sheets(model, prompt, lifted)]
        return Diagram(sprites, explain, focus, sheets, arena.close_up(report) if report else None)
    for seat, row in enumerate(rows):
        sprites += row_sprites(seat, len(rows), row, helpers.get(("seat", seat), ""), display.scale, model.big_screen)
    box, size = (layout.TALL_FEED, 24) if model.big_screen else (layout.FEED, 18 if display.scale < SMALL else 14)
    between_turns = names.WIZARD if view.memories_left else names.FLAG
    sprites += [*piles.pile_sprites(model), piles.feed_sprite(feed(model), model.players, between_turns, box, size)]
    if not model.big_screen:
        sprites += hand_sprites(model, lifted, large_print=display.scale < SMALL)
    if prompt.tray:
        sprites += tray.tray_sprites(model, prompt, prompt.tray)
    return Diagram(sprites, explain, focus)


def _sheets(model: KingdomModel, prompt: Prompt, lifted: int | None) -> Iterator[Sheet]:
    gauge, offered = mine_gauge(model), {choice.at for choice in prompt.choices}
    mine = Exhibit(names.MINE, number=str(gauge.left), anchor=("gauge",), lit=bool(gauge.warning))
    tiles = (
        ()
        if model.viewer is None or lifted is not None or model.view.fight
        else model.view.players[model.viewer].memories
    )
    satchel = [Exhibit(names.picture_of(tiles[-1]), number=f"×{len(tiles)}", anchor=("satchel",))] if tiles else []
    yield Sheet("shelf", [*satchel, mine])
    if prompt.tray:
        things = [replace(tray.exhibit(model, anchor), anchor=anchor) for anchor in prompt.tray.things]
        if prompt.tray.things[0][0] != "stock":
            yield Sheet("tray", things, prompt.tray.title)
        elif not any(isinstance(choice.action, Move) for choice in prompt.choices):  # then no card can be played
            yield Sheet(
                "hand", [replace(it, title="", lit=it.anchor not in offered) for it in things], prompt.tray.title
            )
            return
    owner = model.players[holder(model)]
    hand = [
        Exhibit(
            names.picture_of(held.card),
            names.name_of(held.card),
            names.card_text(held.card),
            held.forecast.text if held.forecast else "",
            anchor=("card", index),
            lit=index == lifted,
            rebus=rebus(held.card, owner.colour) if owner.listens else (),
        )
        for index, held in enumerate(held_cards(model))
        if held
    ]
    yield Sheet("hand", hand, tr("Your cards"))


def _explain(model: KingdomModel, prompt: Prompt, anchor: Anchor) -> str:
    view = model.view
    match anchor:
        case "field", field:
            return about_field(view, field, model.players, holder(model))
        case "seat", seat:
            return "\n".join(player_rows(model)[seat].details)
        case "card", index:
            held = held_cards(model)[index]
            return (
                held.in_words() if held else tr("Only $name may see this card.", name=model.players[holder(model)].name)
            )
        case ("arena",) if report := fight_report(model):
            return report.in_words()
        case ("satchel",) if model.viewer is not None:
            tiles = labelled(tr("Your tiles"), listed(map(names.name_of, view.players[model.viewer].memories)))
            return f"{tiles}\n{tr('Spend this turn placing Memory tiles, instead of travelling.')}"
        case ("deck",):
            return tr("The draw pile. Cards left: $count.", count=view.cards_left)
        case ("discards",):
            cards = listed(names.name_of(card) for card in reversed(view.discards))
            return tr("The discard pile: $cards.", cards=cards) if cards else tr("No discards yet.")
        case ("gauge",):
            about = tr(
                "Memory tiles left in the Mine: $count. When they are gone, the game ends.", count=view.memories_left
            )
            return f"{about} {mine_gauge(model).warning}".strip()
        case ("feed",):
            return "\n".join(line.text for line in feed(model)[: -LINES_SPOKEN - 1 : -1])
        case ("tray",) if prompt.tray:  # or the fields beneath would explain themselves through it
            return prompt.tray.title
        case "discard", card:
            return names.about_card(Card(card))
        case "stock", memory:
            return names.about_memory(Memory(memory))
    return ""
