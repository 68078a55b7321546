"""Something true and kind to say of each seat's game."""

from collections.abc import Iterator, Mapping, Sequence

from lanternwood.core.game import Event, Seat
from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.components import Back, Box, Card, Memory
from lanternwood.core.kingdom.view import View
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.model.awards import album_of, share_out
from lanternwood.ui.model.game_ui import Award
from lanternwood.ui.model.translation import tr, trn

KINDS = (
    "wizard_bane",
    "dragon_tamer",
    "true_friend",
    "restorer",
    "challenger",
    "undaunted",
    "card_player",
    "traveller",
)
"""The rarer deeds first."""


def of_game(told: Sequence[Event], view: View) -> Mapping[Seat, Award]:
    deeds = (deed for event in told for deed in _deeds(view.board, event))
    return share_out(deeds, KINDS, in_words, range(len(view.players)), names.CAMP)


def hows() -> dict[str, str]:
    return {
        "wizard_bane": tr("Beat Khaos most often"),
        "dragon_tamer": tr("Win the most blue Challenges"),
        "true_friend": tr("Come to help most often"),
        "restorer": tr("Place the most Memory tiles"),
        "challenger": tr("Win the most Challenges"),
        "undaunted": tr("Get up after the most defeats"),
        "card_player": tr("Play the most cards"),
        "traveller": tr("Walk the most steps"),
    }


def album() -> Sequence[Award]:
    return album_of(hows(), in_words, names.CAMP)


def _deeds(board: Box, event: Event) -> Iterator[tuple[str, Seat]]:
    match event:
        case events.FightEnded(fight) if not fight.won_on(board):
            yield from (("undaunted", seat) for seat in fight.seats)
        case events.FightEnded(fight) if fight.tile:
            yield "challenger", fight.lead
            if fight.tile.back == Back.BLUE:
                yield "dragon_tamer", fight.lead
        case events.FightEnded(fight):
            yield from (("wizard_bane", seat) for seat in fight.seats)
        case events.Joined(seat):
            yield "true_friend", seat
        case events.MemoryPlaced(seat):
            yield "restorer", seat
        case events.CardPlayed(seat):
            yield "card_player", seat
        case events.Walked(seat, path):
            yield from (("traveller", seat) for _ in path[1:])


def in_words(kind: str, count: int) -> tuple[str, str, str]:
    """Picture, title and reason."""
    return {
        "wizard_bane": (
            names.WIZARD,
            tr("Bane of Khaos"),
            trn("Beat the Wizard once.", "Beat the Wizard $count times.", count),
        ),
        "dragon_tamer": (
            names.guardian(Back.BLUE),
            tr("Dragon tamer"),
            trn("Won a blue Challenge.", "Won $count blue Challenges.", count),
        ),
        "true_friend": (
            names.picture_of(Card.TEAM_UP),
            tr("True friend"),
            trn("Came to help once.", "Came to help $count times.", count),
        ),
        "restorer": (
            names.picture_of(Memory.MEADOW),
            tr("Bringer of colour"),
            trn("Placed a Memory tile.", "Placed $count Memory tiles.", count),
        ),
        "challenger": (names.WON, tr("Hero of the cities"), trn("Won a Challenge.", "Won $count Challenges.", count)),
        "undaunted": (
            names.STRENGTH,
            tr("Undaunted"),
            trn("Got up again after a defeat.", "Got up again after $count defeats.", count),
        ),
        "card_player": (names.CARD_BACK, tr("Full of tricks"), trn("Played a card.", "Played $count cards.", count)),
        "traveller": (names.HEAD_START, tr("Wanderer"), trn("Walked one step.", "Walked $count steps.", count)),
    }[kind]
