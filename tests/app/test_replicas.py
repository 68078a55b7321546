from datetime import timedelta

import pytest

from lanternwood.app.storage.replicas import DiskReplicas
from lanternwood.core.problems import Problem
from lanternwood.net.client.replica import Replica
from lanternwood.net.protocol.sealing import SEALED_MOVE_BYTES, SealedCopy

MOVE = bytes(range(SEALED_MOVE_BYTES))


@pytest.fixture
def kept(tmp_path):
    replicas = DiskReplicas(tmp_path)
    replicas.keep(b"token", Replica(name="Mia", copy=SealedCopy(b"base", MOVE)))
    return replicas, next(tmp_path.glob("*.replica"))


def test_moves_are_appended_and_one_that_was_cut_off_is_dropped(kept):
    replicas, _ = kept
    replicas.add_move(b"token", MOVE)
    replicas.add_move(b"token", MOVE[:7])
    assert replicas.load(b"token") == Replica(name="Mia", copy=SealedCopy(b"base", 2 * MOVE))
    assert (len(replicas.all()), replicas.all(within=timedelta(days=-1))) == (1, [])


def test_a_deleted_replica_does_not_come_back_with_the_next_move(kept):
    replicas, path = kept
    replicas.delete(b"token")
    with pytest.raises(Problem, match="cannot save its copy"):
        replicas.add_move(b"token", MOVE)
    assert not path.exists()
    assert replicas.load(b"token") is None


@pytest.mark.parametrize("spoil", [lambda data: b"", lambda data: data[:20], lambda data: data.replace(b"Mia", b"Max")])
def test_a_damaged_one_says_so(kept, spoil):
    replicas, path = kept
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(Problem, match="copy of the game is damaged"):
        replicas.load(b"token")
    assert replicas.all() == []
