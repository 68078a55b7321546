"""A machine's change from guest to host and back, without the sockets."""

from lanternwood.net.client.follower import Follower
from lanternwood.net.host.host import Host
from lanternwood.net.protocol.messages import HandOver
from lanternwood.net.protocol.roster import Epoch
from lanternwood.net.succession.election import Victory
from lanternwood.net.succession.rebuild import Adopt, OpenCopy, rebuild, unusable_copy


def take_over(follower: Follower, certificate: str, victory: Victory, adopt: Adopt) -> Host:
    """From here on this machine follows no earlier host. A `Problem` has changed nothing."""
    host = rebuild(follower.client.games, victory.copy, victory.epoch, certificate, adopt)
    follower.host(host.playing().commitment, host.room.succession.lineage, hosting=True)
    return host


def finish(follower: Follower, host: Host) -> None:
    """A host that was resumed has followed nobody. It too must know the ending, should an earlier host turn up."""
    if host.epoch > Epoch():
        follower.load()
        follower.keep_result(host.epoch)


def handed(offer: HandOver) -> Victory:
    copy = OpenCopy.of(offer.copy, offer.key)
    if copy is None or len(copy.moves) != offer.copy.steps:
        raise unusable_copy()
    return Victory(offer.epoch, copy)


def step_down(follower: Follower, host: Host) -> None:
    """Its save stays as it is. Its guests are not sent away, and so go looking for the successor."""
    follower.client.leave()
    follower.host(host.playing().commitment, host.room.succession.lineage, hosting=False)
    follower.change(roster=host.room.succession.roster)
    host.close()
