"""What keepers hold tells them nothing until a majority comes together."""

from itertools import combinations

import pytest

from lanternwood.net.host.replicator import key_of_copy
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import pack, unpack
from lanternwood.net.protocol.key_shares import _xor, keys_from, split_key
from lanternwood.net.protocol.roster import Keeper, Roster, quorum
from lanternwood.net.protocol.sealing import SEALED_MOVE_BYTES, Seal
from lanternwood.net.succession.rebuild import OpenCopy
from tests.net.laptops import Circle

NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"]


def in_span(key, pieces):
    """Whether any XOR of these pieces is the key."""
    basis = []
    for vector in map(int.from_bytes, [*pieces, key]):
        rest = vector
        for known in basis:
            rest = min(rest, rest ^ known)
        basis += [rest] * bool(rest)
    return rest == 0


def pieces_of(*laptops):
    return [piece for each in laptops for share in each.follower.replica.shares for piece in share.pieces]


@pytest.mark.parametrize("keepers", range(2, 7))
def test_every_majority_and_no_minority_makes_the_key(keepers):
    key, roster = bytes(range(32)), Roster(keepers=tuple(Keeper(n, "", str(n), (), 1) for n in range(keepers)))
    shares = split_key(key, roster, b"seed")
    for size in range(1, keepers + 1):
        for group in combinations(shares, size):
            enough = size >= quorum(keepers)
            assert set(keys_from(group)) == ({key} if enough else set())
            assert in_span(key, [piece for share in group for piece in share.pieces]) == enough


@pytest.mark.parametrize("game", ["forest", "kingdom"])
def test_a_minoritys_files_and_traffic_do_not_open_the_copy(game):
    circle = Circle(game, NAMES)
    circle.play(40)
    host, minority = circle.laptops[0].host, circle.laptops[1:3]
    room, key = host.room, key_of_copy(host.room)
    known = b"".join(data for each in minority for data in (*each.down.sent, pack(each.replicas.all())))
    own = {each.token for each in minority}
    for secret in (key, room.succession.secret, host.match.deal.secret, *set(room.tokens.values()) - own):
        assert secret not in known
    assert not in_span(key, pieces_of(*minority))
    copy = minority[0].follower.replica.copy
    for guess in (*pieces_of(*minority), _xor(pieces_of(*minority)), minority[0].follower.replica.password):
        assert OpenCopy.of(copy, guess) is None
    assert len(OpenCopy.of(copy, key).moves) == 40


@pytest.mark.parametrize("game", ["forest", "kingdom"])
def test_the_sizes_are_equal_for_twin_states(game):
    """Other secrets and other moves, at tables that look alike."""
    sizes, copies = set(), set()
    for seed in range(3):
        circle = Circle(game, NAMES[:4], seed=seed)
        circle.play(60)
        ben = circle.named("Ben")
        messages = [unpack(data, m.HostMessage) for data in ben.down.sent]
        assert {len(each.sealed) for each in messages if isinstance(each, m.Update)} == {SEALED_MOVE_BYTES}
        sizes.add((len(pack(ben.replicas.all())), *(len(pack(x)) for x in messages if isinstance(x, m.Replicate))))
        copies.add(ben.follower.replica.copy)
    assert (len(sizes), len(copies)) == (1, 3)


def test_a_removed_guests_share_opens_nothing_together_with_the_new_shares():
    circle = Circle("forest", NAMES[:4])
    host, (ben, cy, di) = circle.laptops[0].host, circle.laptops[1:]
    key, old = key_of_copy(host.room), pieces_of(di)
    assert in_span(key, old + pieces_of(ben))
    host.remove(di.client.guest)
    circle.settle()
    assert not di.replicas.kept
    for stayed in (ben, cy):
        assert len(stayed.replicas.all()[0].shares) == 1
        assert not in_span(key, old + pieces_of(stayed))
    assert in_span(key, pieces_of(ben, cy))


def test_old_shares_stay_until_every_keeper_has_the_new_one():
    circle = Circle("forest", NAMES[:5])
    ada, ben, _, di, eve = circle.laptops
    di.stop()
    ada.host.remove(eve.client.guest)
    circle.settle()
    assert len(ben.follower.replica.shares) == 2
    di.start()
    di.call(ada)
    circle.settle()
    assert [len(each.follower.replica.shares) for each in (ben, di)] == [1, 1]


def test_a_spectator_holds_no_share_and_does_not_count():
    circle = Circle("forest", [*NAMES[:3], "Watcher"])
    circle.play(10)
    watcher = circle.named("Watcher")
    assert circle.named("Ada").host.lobby.keepers == (1, 2)
    assert (watcher.follower.replica.shares, watcher.follower.replica.copy) == ((), None)
    assert watcher.follower.replica.roster.certificates == ("Ben", "Cy")


def test_each_game_has_its_own_key_and_its_copy_goes_at_the_end():
    circle = Circle("acorns", NAMES[:3])
    host, ben = circle.laptops[0].host, circle.named("Ben")
    key = key_of_copy(host.room)
    assert ben.replicas.kept
    circle.play()
    assert ben.client.ending
    assert not ben.replicas.kept
    host.start()
    circle.settle()
    assert OpenCopy.of(ben.replicas.all()[0].copy, key) is None


def test_moves_cannot_be_reordered_or_spliced():
    seal = Seal(bytes(32))
    first = seal.move("a", b"")
    second, other = seal.move("b", first), seal.move("b", seal.move("c", b""))
    assert [len(list(seal.open_moves(moves))) for moves in (first + second, second + first, first + other)] == [2, 0, 1]
