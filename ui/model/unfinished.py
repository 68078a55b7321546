"""Which saves are worth going on with, and the one that Home offers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice

from lanternwood.net.client.replica import Replica, Replicas
from lanternwood.net.host.store import SavedGame, Store, UnreadableSave
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.net.storage.records import Identity
from lanternwood.net.transport.tls import own_id
from lanternwood.ui.model.settings import settings

GUESTS_WAIT = timedelta(hours=12)
LATEST = 20
"""How many saves Home looks at."""


@dataclass(frozen=True)
class Offer:
    save: SavedGame
    guests: tuple[str, ...]
    """Those who are probably still waiting at their own screens."""
    elsewhere: bool


def guests_of(save: SavedGame) -> tuple[str, ...]:
    return tuple(place.name for place in save.lobby.places if place.guest not in (None, OWNER))


def worth_listing(saves: Iterable[SavedGame | UnreadableSave]) -> Iterator[SavedGame | UnreadableSave]:
    """A game without a move matters only while its guests wait."""
    for save in saves:
        if isinstance(save, UnreadableSave) or save.steps or _left_guests_behind(save):
            yield save


def find_offer(store: Store) -> Offer | None:
    """A game whose guests are waiting, or else the last one played that is unfinished and no lesson."""
    tables: set[bytes | None] = set()
    latest = None
    for file in islice(store.files(settings.opened_files), LATEST):
        save = store.examine(file)
        if isinstance(save, UnreadableSave) or save.lobby.phase == "over":  # it has ended at another host
            continue
        moved_on = save.hosted and save.certificate in tables  # its guests went on to a later game
        tables.add(save.certificate)
        if save.winners is None and _left_guests_behind(save) and not moved_on:
            return Offer(save, guests_of(save), file.elsewhere)
        if save.winners is None and save.steps and not save.setup.guided:
            latest = latest or Offer(save, (), file.elsewhere)
    return latest


def find_replica(replicas: Replicas | None, offer: Offer | None) -> Replica | None:
    """A game in which the other guests may be waiting for this computer, to play on or to carry on."""
    recent = replicas.all(within=GUESTS_WAIT) if replicas else ()
    replica = next((replica for replica in recent if not replica.hosting), None)
    if replica and offer and offer.guests and offer.save.certificate:  # this computer's own guests come first
        return replica if own_id(Identity(offer.save.certificate, b"")) == replica.table else None
    return replica


def _left_guests_behind(save: SavedGame) -> bool:
    return bool(guests_of(save)) and datetime.now() - save.played < GUESTS_WAIT
