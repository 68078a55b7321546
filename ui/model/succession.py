"""What people are told about a game outliving its host."""

from lanternwood.net.protocol.lobby import Lobby
from lanternwood.net.succession.election import Election
from lanternwood.net.succession.node import Node
from lanternwood.ui.model.translation import explain, listed, tr, trn


def outlook(lobby: Lobby) -> str:
    """For the lobby: whether the game will survive the host's computer."""
    if len(lobby.keepers) >= 2:
        return tr("If the host's computer fails, the guests can carry the game on.")
    return tr("With two guests on laptops, the game goes on even if the host's computer fails.")


def why_not(node: Node) -> str:
    """Why this computer is not asked to carry on."""
    keepers = node.follower.replica.roster.keepers
    if node.follower.damage:
        return explain(node.follower.damage)
    if len(keepers) < 2:
        return tr("Carrying on without it would take two guests' computers with seats.")
    if node.election and node.follower.replica.roster.keeper(node.election.certificate):
        return tr("The host could not give out a copy of this game, so it cannot go on elsewhere.")
    return tr("If $names carry on without it, this computer will follow.", names=listed(k.name for k in keepers))


def question(election: Election) -> str:
    return tr(
        "You can wait for it, or carry the game on here without it. That takes $needed of these computers: $names. "
        "One of them becomes the new host, and the game goes on where it stopped.",
        needed=election.needed,
        names=listed(keeper.name for keeper in election.keepers),
    )


def tally(election: Election) -> str:
    """Who has agreed, and who is still needed. Empty while nobody has."""
    willing = election.willing
    if not election.agreed:
        names = listed(keeper.name for keeper in willing)
        return names and trn("$names wants to carry on.", "$names want to carry on.", len(willing), names=names)
    missing = election.needed - len(willing)
    if missing <= 0:
        return " ".join(map(explain, election.troubles)) or tr("Carrying on…")
    waiting = election.waiting
    silent = [keeper.name for keeper in election.keepers if keeper not in (*willing, *waiting)]
    said = [trn("One more computer has to agree.", "$count more computers have to agree.", missing)]
    if waiting:
        names = listed(keeper.name for keeper in waiting)
        said.append(
            trn("$names is waiting for the host.", "$names are waiting for the host.", len(waiting), names=names)
        )
    return " ".join([*said, tr("Not heard from yet: $names.", names=listed(silent))] if silent else said)


def heirs(lobby: Lobby) -> dict[int, str]:
    """The guests to whom the table can be handed now, by number."""
    if lobby.phase != "playing" or lobby.cut_off:
        return {}
    here = (guest for guest in lobby.guests if guest.number in lobby.keepers and not guest.away)
    return {guest.number: lobby.name_of(guest.number) for guest in here}


def welcome_as_host(lobby: Lobby) -> str:
    lines = [tr("The game now lives on this computer, and is saved here. Keep it open while the others play.")]
    if any(guest.phone for guest in lobby.guests):
        lines.append(tr("Phones need a new code. Press the phone button at the top to show it."))
    return "\n\n".join(lines)


def taken_back(steps: int) -> str:
    return trn(
        "The host's game goes on from one step earlier than this computer had seen. "
        "You may not be able to check the dice at the end.",
        "The host's game goes on from $count steps earlier than this computer had seen. "
        "You may not be able to check the dice at the end.",
        steps,
    )
