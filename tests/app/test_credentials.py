import os
import time

from lanternwood.app.storage import credentials as module
from lanternwood.app.storage.credentials import DiskCredentials
from lanternwood.net.client.credentials import Ticket
from lanternwood.net.host.service import OWN_TABLES
from lanternwood.net.protocol.fairness import Arrival, ViewDigest
from tests.net.rig import Rig

VIEW = ViewDigest(1, None, "a" * 32)


def test_a_line_that_was_cut_off_spoils_no_other(tmp_path):
    credentials, later = DiskCredentials(tmp_path), [Arrival(), ViewDigest(3, 0, "b" * 32)]
    credentials.keep_seen(b"share", [Arrival("rules"), VIEW, ViewDigest(2, 0, "c" * 9), Arrival("rules")])
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:-3])
    credentials.keep_seen(b"share", later)
    assert DiskCredentials(tmp_path).seen(b"share") == [Arrival("rules"), VIEW, *later]


def test_forgetting_a_game_deletes_what_was_seen_of_it_and_of_no_other(tmp_path):
    rig, credentials = Rig(), DiskCredentials(tmp_path)
    rig.connect(rig.client(credentials))
    rig.begin()
    late_owner = rig.connect(rig.client(credentials))
    credentials.keep_ticket(OWN_TABLES, "", Ticket(b"", late_owner.seed))
    rig.settle()
    credentials.keep_seen(b"another game", [VIEW])
    assert len(list(tmp_path.glob("*.seen"))) == 3
    credentials.forget(rig.host.match.deal)
    assert (len(list(tmp_path.glob("*.seen"))), credentials.seen(b"another game")) == (1, [VIEW])


def test_a_new_game_drops_the_files_of_other_versions_and_of_games_long_past(tmp_path, monkeypatch):
    credentials, files = DiskCredentials(tmp_path), {}
    credentials.keep_ticket("table", "Ada", Ticket(b"token", b"seed"))
    for version, days in [("0.9", 1), ("0.9", 30), (module.VERSION, 300), (module.VERSION, 400)]:
        monkeypatch.setattr(module, "VERSION", version)
        credentials.keep_seen(days.to_bytes(2), [VIEW])
        (files[days],) = set(tmp_path.glob("*.seen")) - set(files.values())
    files[500] = next(tmp_path.glob("*.ticket"))
    for days, file in files.items():
        os.utime(file, (time.time() - days * 86400,) * 2)
    credentials.keep_seen(b"new", [VIEW])
    assert [days for days, file in files.items() if file.exists()] == [1, 300, 500]
