"""A fight for the arena: each friend's spin is a part of the bar."""

from lanternwood.core.kingdom.components import POWER
from lanternwood.core.kingdom.together.previews.odds import chance_to_spin
from lanternwood.core.kingdom.together.view import Fight, Phase, View
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.box import STORM
from lanternwood.ui.games.kingdom.fight_report import Addend, FightReport
from lanternwood.ui.games.kingdom.together.names import Model, foe_of
from lanternwood.ui.model.palette import SEAT_COLOURS
from lanternwood.ui.model.prompts import Tone
from lanternwood.ui.model.translation import listed, tr


def report_of(model: Model, fight: Fight, *, over: bool = False) -> FightReport:
    view, board, players = model.view, model.view.board, model.players
    short, numbers = fight.short_on(board), fight.numbers_on(board)
    spinning = view.phase is Phase.SPIN and len(numbers) < len(fight.party)
    in_front = len(numbers) if spinning else max(len(numbers) - 1, 0)
    heroes = [names.character(players[seat].colour) for seat in fight.party]
    ours = [
        Addend(names.character(players[seat].colour), points, names.signed(points), tr("Talent"))
        for seat, points in fight.feats
    ]
    ours += [
        Addend(hero, number, str(number or "?"), players[seat].name, SEAT_COLOURS[players[seat].colour])
        for seat, hero, number in zip(fight.party, heroes, [*numbers, *[0] * len(heroes)], strict=False)
        if number or short > 0
    ]
    ours += (
        Addend(names.picture_of(it), POWER[it], names.signed(POWER[it]), names.name_of(it))
        for _, it in fight.cards
        if it in POWER
    )
    wedges = tuple(segment.numbers[fight.colour] for segment in board.spinner)
    who = listed(players[seat].name for seat in fight.party)
    foe = (names.tile_picture(fight.tile.back), tr("Challenge")) if fight.tile else (names.WIZARD, tr("Wizard Khaos"))
    strength = fight.tile.strength if fight.tile else fight.target
    storm = [Addend(STORM, more, names.signed(more), tr("Khaos's storm"))] if (more := fight.target - strength) else []
    forecast, tone = _verdict(view, fight, over)
    return FightReport(
        title=tr("A Challenge for $names", names=who) if fight.tile else tr("$names against Wizard Khaos", names=who),
        heroes=(*heroes[in_front:], *heroes[:in_front]),
        foe=foe_of(fight),
        colour=fight.colour,
        wedges=wedges,
        winning=tuple(index for index, number in enumerate(wedges) if spinning and number >= short),
        spun=None if spinning or not numbers else fight.segments[-1],
        ours=tuple(ours),
        total=fight.target - short,
        theirs=(Addend(foe[0], strength, str(strength), foe[1]), *storm),
        target=fight.target,
        forecast=forecast,
        tone=tone,
        if_won=_prize(view, fight),
        if_lost=tr("Lose: you draw a card") if view.forgotten else tr("Lose: he steals a jewel"),
    )


def _verdict(view: View, fight: Fight, over: bool) -> tuple[str, Tone]:
    short, spins = fight.short_on(view.board), len(fight.party) - len(fight.segments)
    if short <= 0:
        return tr("Won together!") if len(fight.segments) > 1 or any(
            seat != view.turn for seat, _ in fight.cards
        ) else tr("Won!"), "good"
    if over:
        return tr("Lost by $amount", amount=short), "bad"
    if not fight.segments:
        chance = names.percent(chance_to_spin(view.board, fight.colour, spins, short))
        return tr("Reach $amount. Your chance without a card: $chance", amount=short, chance=chance), "plain"
    return tr("Still $amount short", amount=short), "plain" if spins else "fair"


def _prize(view: View, fight: Fight) -> str:
    if fight.tile is None:
        return tr("Win: a hit on Khaos")
    scares = view.forgotten and fight.place == view.shadows[0]
    return tr("Win: the tile, and Khaos is scared off") if scares else tr("Win: the tile is yours")
