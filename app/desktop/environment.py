"""This computer's disk and network, as the window's screens get them."""

from lanternwood.app.lan import real_lan
from lanternwood.app.storage.credentials import DiskCredentials
from lanternwood.app.storage.folders import record_folder
from lanternwood.app.storage.record_file import open_record
from lanternwood.app.storage.replicas import DiskReplicas
from lanternwood.app.storage.shelf import DiskShelf
from lanternwood.app.storage.store import DiskStore
from lanternwood.core.games import GAMES
from lanternwood.ui.model.session import Environment


def real_environment() -> Environment:
    store = DiskStore(GAMES)
    record = open_record(record_folder(), store)
    return Environment(GAMES, store, DiskCredentials(), real_lan(), record, DiskShelf(GAMES), DiskReplicas())
