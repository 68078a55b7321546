"""What each seat did for the team."""

from collections.abc import Iterator, Mapping, Sequence

from lanternwood.core.forest.events import Jumped, Walked
from lanternwood.core.forest.together import events
from lanternwood.core.forest.together.view import View
from lanternwood.core.game import Event, Seat
from lanternwood.ui.games.forest.together import names
from lanternwood.ui.model.awards import album_of, share_out
from lanternwood.ui.model.game_ui import Award
from lanternwood.ui.model.translation import tr, trn

KINDS = "courier", "finder", "goblin_catcher", "relay_runner", "explorer", "flier", "wanderer"
COMPANY = "forest/awards/good_company"


def of_game(told: Sequence[Event], view: View) -> Mapping[Seat, Award]:
    deeds = (deed for event in told for deed in _deeds(event))
    return share_out(deeds, KINDS, _in_words, view.seats, COMPANY)


def album() -> Sequence[Award]:
    hows = (
        tr("Bring the most treasures to the key"),
        tr("Find the most treasures"),
        tr("Catch the goblin most often"),
        tr("Run in the most relays"),
        tr("Look under the most trees"),
        tr("Fly most often"),
        tr("Walk the most steps"),
    )
    return album_of(dict(zip(KINDS, hows, strict=True)), _in_words, COMPANY)


def _deeds(event: Event) -> Iterator[tuple[str, Seat]]:
    kinds = {events.Delivered: "courier", events.PickedUp: "finder", events.Caught: "goblin_catcher"}
    match event:
        case events.Delivered(seat) | events.PickedUp(seat) | events.Caught(seat):
            yield kinds[type(event)], seat
        case events.Relayed(giver, seat):
            yield from (("relay_runner", giver), ("relay_runner", seat))
        case events.Lifted(seat, new=True):
            yield "explorer", seat
        case Jumped(seat):
            yield "flier", seat
        case Walked(seat, path):
            yield from (("wanderer", seat) for _ in path[1:])


def _in_words(kind: str, count: int) -> tuple[str, str, str]:
    return {
        "courier": (
            "forest/awards/first_at_key",
            tr("The king's courier"),
            trn("Brought one treasure to the key.", "Brought $count treasures to the key.", count),
        ),
        "finder": (
            "forest/awards/treasure_hunter",
            tr("Treasure hunter"),
            trn("Found a treasure for the king.", "Found $count treasures for the king.", count),
        ),
        "goblin_catcher": (
            names.DIZZY,
            tr("Goblin catcher"),
            trn("Caught the goblin once.", "Caught the goblin $count times.", count),
        ),
        "relay_runner": (names.RELAY, tr("Relay runner"), trn("Ran in one relay.", "Ran in $count relays.", count)),
        "explorer": (
            "forest/awards/explorer",
            tr("Explorer"),
            trn("Was first under one tree.", "Was first under $count trees.", count),
        ),
        "flier": ("forest/awards/magician", tr("High flier"), trn("Flew once.", "Flew $count times.", count)),
        "wanderer": ("forest/awards/wanderer", tr("Wanderer"), trn("Walked one step.", "Walked $count steps.", count)),
    }[kind]
