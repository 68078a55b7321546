"""How each player stands and how near the end is, as plain data."""

from dataclasses import dataclass

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import BONUS_POINTS, MOST_TROPHIES, Tile
from lanternwood.core.kingdom.previews.standings import Stage, leaders, stage
from lanternwood.core.kingdom.view import View
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.model.game_ui import Badge
from lanternwood.ui.model.translation import labelled, listed, tr, trn

HEAD_START_ROUNDS = 2
"""For how long a row says where its first points came from."""


@dataclass(frozen=True)
class PlayerRow:
    name: str
    colour: int
    picture: str
    score: int
    leads: bool
    """With the tiles in stock counted. Nobody does while most are level."""
    active: bool
    you: bool
    """It is played at this screen, and others are not."""
    strength: int
    animal: str | None
    """Its picture."""
    danger: int
    trophies: tuple[Tile, ...]
    note: Badge | None
    """Such as “6 tiles, worth 30 or more”."""
    short_note: str
    """Such as “×6  +30”, for where the words would be too small to read."""
    helps: tuple[str, ...]
    """The pictures of its extra help."""
    status: str | None
    """The picture for being snowed in, away or a bot."""
    details: tuple[str, ...]
    """All of it in words."""


@dataclass(frozen=True)
class MineGauge:
    left: int
    full: int
    title: str
    warning: str
    """Empty until the end is near."""


def player_rows(model: KingdomModel) -> list[PlayerRow]:
    view, ahead, rows = model.view, leaders(model.view), []
    for seat, (player, avatar) in enumerate(zip(view.players, model.players, strict=True)):
        states = {names.STORM: player.snowbound, "table/bot": avatar.bot, "table/away": avatar.away}
        rows.append(
            PlayerRow(
                name=avatar.name,
                colour=avatar.colour,
                picture=names.character(avatar.colour),
                score=player.score,
                leads=seat in ahead and (2 * len(ahead) <= len(view.players) or not view.question),
                active=seat == view.active if view.question else seat in view.winners,
                you=avatar.yours or (seat == model.viewer and sum(not each.bot for each in model.players) == 1),
                strength=player.bonus_on(view.board),
                animal=names.picture_of(player.animal) if player.animal else None,
                danger=view.danger_for(seat).total if view.question else 0,
                trophies=player.trophies,
                note=_note(view, seat),
                short_note=_short_note(view, seat),
                helps=tuple(badge.picture for badge in _help(view, seat)),
                status=next((picture for picture, holds in states.items() if holds), None),
                details=(avatar.name, names.points(player.score), *(badge.name for badge in badges(view, seat))),
            )
        )
    return rows


def badges(view: View, seat: Seat) -> list[Badge]:
    """All that anyone can know of a seat, besides its score."""
    player, danger, found = view.players[seat], view.danger_for(seat), []
    if view.question and seat in leaders(view):
        found.append(Badge(names.CROWN, tr("Ahead, counting the Memory tiles still to be placed")))
    if player.snowbound:
        found.append(Badge(names.STORM, tr("Snowed in")))
    found.append(
        Badge(
            names.STRENGTH,
            tr("Strength: adds $amount to every spin", amount=player.bonus_on(view.board)),
            player.bonus_on(view.board),
        )
    )
    if player.animal:
        found.append(Badge(names.picture_of(player.animal), names.about_animal(view.board, player.animal)))
    if player.trophies:
        won = tr("Won Challenges: $count of $most", count=len(player.trophies), most=MOST_TROPHIES)
        found.append(Badge(names.tile_picture(player.trophies[0].back), won, len(player.trophies)))
    if player.memories:
        kinds = listed(names.name_of(memory) for memory in dict.fromkeys(player.memories))
        found.append(Badge(names.MEMORY_BACK, labelled(_stock(view, seat), kinds), len(player.memories)))
    if danger.total and view.question:
        why = tr(
            "Rising danger: foes are $total stronger ($score for the score, $ahead for being ahead)",
            total=danger.total,
            score=danger.for_score,
            ahead=danger.for_being_ahead,
        )
        found.append(Badge(names.DANGER, why, danger.total))
    if player.head_start:
        found.append(_head_start(player.head_start))
    held = len(view.hands[seat])
    return [*found, *_help(view, seat), Badge(names.CARD_BACK, trn("1 card", "$count cards", held), held)]


def _help(view: View, seat: Seat) -> list[Badge]:
    given = (
        (view.options.shielded, names.NO_LOSSES, tr("Loses no points in a fight")),
        (view.options.rewarded, names.BONUS, tr("Gets $count more points for each fight won", count=BONUS_POINTS)),
    )
    return [Badge(picture, name) for seats, picture, name in given if seat in (seats or ())]


def mine_gauge(model: KingdomModel) -> MineGauge:
    view = model.view
    warnings = {
        Stage.CLOSING: tr("The end is near!"),
        Stage.LAST_TURN: tr("The last turn!"),
        Stage.LAST_ROUND: tr("Place your last tiles!"),
        Stage.OVER: tr("The game is over"),
    }
    title = trn("1 tile in the Mine", "$count tiles in the Mine", view.memories_left)
    return MineGauge(
        view.memories_left,
        len(view.board.memory_tiles(view.options.short)),
        title if view.memories_left else tr("The Mine is closed") if view.cut_short else tr("The Mine is empty"),
        warnings.get(stage(view), ""),
    )


def _note(view: View, seat: Seat) -> Badge | None:
    player = view.players[seat]
    if player.memories:
        return Badge(names.picture_of(player.memories[-1]), _stock(view, seat))
    if player.snowbound:
        return Badge(names.STORM, tr("Snowed in"))
    if player.head_start and view.turns <= HEAD_START_ROUNDS * len(view.players):
        return _head_start(player.head_start)
    return None


def _short_note(view: View, seat: Seat) -> str:
    player = view.players[seat]
    if player.memories:
        return f"×{len(player.memories)}  {names.signed(player.stock_worth)}"
    return names.signed(player.head_start) if _note(view, seat) and not player.snowbound else ""


def _stock(view: View, seat: Seat) -> str:
    player = view.players[seat]
    return trn(
        "1 tile, worth $worth or more",
        "$count tiles, worth $worth or more",
        len(player.memories),
        worth=player.stock_worth,
    )


def _head_start(points: int) -> Badge:
    return Badge(names.HEAD_START, tr("Head start: $points", points=names.points(points)))
