"""`lanternwood join --bot` and `--watch`: a guest without a window."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, nullcontext, suppress
from functools import partial
from itertools import count

from filelock import FileLock, Timeout

from lanternwood.app.commands.common import as_usage, one_of, run_supervised, see_guests_off, who_won
from lanternwood.app.commands.waits import report_waits, why_a_guest_waits
from lanternwood.app.commands.windowless_host import WindowlessHost
from lanternwood.app.lan import real_lan
from lanternwood.app.storage.credentials import DiskCredentials
from lanternwood.app.storage.folders import tickets_folder
from lanternwood.app.storage.private_files import FILE_MODE, create_folder
from lanternwood.app.storage.replicas import DiskReplicas
from lanternwood.app.storage.store import DiskStore
from lanternwood.app.terminal import WrongUsage, complain, report
from lanternwood.core.bots import LEVELS
from lanternwood.core.game import Event, Seat
from lanternwood.core.games import GAMES
from lanternwood.core.problems import Problem
from lanternwood.net.client.bot import BotPlayer
from lanternwood.net.client.client import Client, ViewChange
from lanternwood.net.client.remote import RemoteTable
from lanternwood.net.client.replica import Replica
from lanternwood.net.host.host import Host
from lanternwood.net.host.service import HostService
from lanternwood.net.host.store import SavedGame
from lanternwood.net.protocol.codec import plain
from lanternwood.net.protocol.user_text import code_as_password
from lanternwood.net.succession.node import Facilities, Node
from lanternwood.net.succession.stand_ins import second_votes
from lanternwood.net.tasks import Tasks, until
from lanternwood.net.transport.addresses import Address

DICE = {True: "The dice were fair.", False: "The dice were NOT fair.", None: "The dice could not be checked."}


def run(args: Namespace) -> None:
    if args.bot is not None and args.watch:
        raise WrongUsage("Choose --bot or --watch, not both.")
    if args.watch and args.carry_on is not None:
        raise WrongUsage("--carry-on needs --bot. Whoever only watches has no say, and follows a new host anyway.")
    level = None if args.watch else one_of(args.bot, "bot", LEVELS)
    unnamed = nullcontext("Guest") if args.watch else _spare_name()
    with unnamed if args.name is None else nullcontext(args.name) as name:
        with as_usage():
            address = Address.typed(args.address)
            credentials, replicas, lan = DiskCredentials(), DiskReplicas(), real_lan()
            remote = RemoteTable(GAMES, credentials, lan.discovery, name, watch=args.watch, replicas=replicas)
            if args.code is not None:
                code_as_password(args.code)
        facilities = Facilities(credentials, replicas, DiskStore(GAMES).adopt, lan, lambda: args.pace, attended=False)
        run_supervised(_play(facilities, remote, address, level, args))


@contextmanager
def _spare_name() -> Iterator[str]:
    """Guest, or Guest 2 while another process here goes by Guest: unnamed bots must not take each other's tokens."""
    for number in count(1):
        lock = FileLock(tickets_folder() / f"guest-{number}.lock", mode=FILE_MODE, blocking=False)
        try:
            create_folder(tickets_folder())
            lock.acquire()
        except Timeout:
            continue
        except OSError:  # where nothing can be written, no token is kept either
            pass
        try:
            yield "Guest" if number == 1 else f"Guest {number}"
        finally:
            lock.release()
        return


async def _play(
    facilities: Facilities, remote: RemoteTable, address: Address, level: str | None, args: Namespace
) -> None:
    client, tasks = remote.client, Tasks()
    refusals: list[Problem] = []
    client.refused.connect(lambda problem: None if client.seats else refusals.append(problem))
    node = Node(facilities, client, None, remote)
    node.agree_after = args.carry_on
    node.save_failed.connect(refusals.append)
    _Reporter(node, args)
    phones = AsyncExitStack()

    async def on_hosting(service: HostService) -> None:
        await WindowlessHost(service.host, args).take_over(facilities.lan, phones, service.addresses[0])

    node.on_hosting = on_hosting
    node.moved.connect(lambda: node.remote and tasks.start(phones.aclose()))
    tasks.start(report_waits(partial(why_a_guest_waits, node), as_json=args.json))
    if level:
        client.changed.connect(partial(second_votes, client))
        tasks.start(BotPlayer(client, level).play(lambda: args.pace))
    try:
        await _join(node, remote, address, args)
        news = client.ended, client.dismissed, client.refused, client.changed, node.save_failed
        await until(lambda: client.seats or client.ending or client.dismissal or refusals or _claims(client), *news)
        if _claims(client):
            _give_seat_code(client, args.seat_code)
        await until(lambda: client.ending or client.dismissal or refusals, *news)
        if client.ending is None:
            raise client.dismissal or refusals[0]
        lobby, outcome = client.lobby, client.outcome
        steps = client.state.step - client.ending.deal.first_step if client.state else 0
        verified = (await client.verdict()).verified
        facts = {"event": "finished", "winners": outcome.winners, "steps": steps, "verified": verified}
        report(args.json, facts, f"{who_won(lobby, outcome, steps)} {DICE[verified]}")
        if node.service:
            await see_guests_off(node.service.host)
    finally:
        await tasks.stop()
        await phones.aclose()
        await node.close()


def _claims(client: Client) -> bool:
    return client.connected and not client.lobby.attended and client.lobby.claim_of(client.guest) is not None


def _give_seat_code(client: Client, code: str | None) -> None:
    if code is None:
        text = "This seat is kept for another device. The host's terminal now shows its code: add --seat-code CODE."
        raise Problem("seat_code_needed", text)
    client.give_seat_code(code)


async def _join(node: Node, remote: RemoteTable, address: Address, args: Namespace) -> None:
    """A guest that was started again can still carry on, or host again, although no host answers."""
    try:
        await remote.join([address], args.code)
    except Problem as problem:
        replica = remote.replica_for([address])
        if replica is None or problem.code not in ("unreachable", "superseded"):
            raise
        if replica.hosting:
            node.host_again(_own_save(replica))
        elif args.carry_on is None:
            raise
        else:
            remote.come_back(replica)


def _own_save(replica: Replica) -> Host:
    """Earlier hosts' saves of the same game may lie beside it."""
    store = DiskStore(GAMES)
    for save in map(store.examine, store.files()):
        if isinstance(save, SavedGame) and save.commitment == replica.game:
            with suppress(Problem):
                host = store.resume(save.path)
                if host.epoch == replica.epoch:
                    return host
                host.close()
    text = (
        "This machine took the game over, but its save is gone, damaged or in use. "
        "If it is elsewhere, go on with: lanternwood host --resume FILE"
    )
    raise Problem("no_save", text)


class _Reporter:
    """Prints `joined` on each arrival or change of seat, and from then on every update."""

    def __init__(self, node: Node, args: Namespace) -> None:
        self._client = client = node.client
        self._json: bool = args.json
        self._awaits_seat = not args.watch
        self._announced: tuple[Seat, ...] | None = None
        client.welcomed.connect(self._arrive)
        client.changed.connect(self._announce)
        client.updated.connect(self._update)
        node.troubled.connect(complain)
        node.follower.taken_back.connect(self._taken_back)

    def _arrive(self) -> None:
        self._announced = None

    def _taken_back(self, steps: int) -> None:
        report(self._json, {"event": "taken_back", "steps": steps}, f"The host's game is {steps} steps back.")

    def _announce(self) -> None:
        client, seats = self._client, self._client.seats
        if not client.connected:
            report(False, {}, None if self._json else "The table is out of reach. Trying again…")
        elif seats != self._announced and (seats or not self._awaits_seat):
            self._announced, self._awaits_seat = seats, False
            role = f"in seat {seats[0]}" if seats else "to watch"
            facts: dict[str, object] = {"event": "joined", "seat": seats[0] if seats else None}
            report(self._json, facts, f"Joined “{client.lobby.title}” {role}.")

    def _update(self, news: ViewChange) -> None:
        self._announce()
        state = self._client.state
        if state is None or self._announced is None:
            return
        events = [_with_names(told.event) for told in news.told]
        view = plain(self._client.view(next(iter(state.seats), None))) if self._json else None
        facts = {"event": "update", "step": state.step, "view": view, "events": events}
        report(self._json, facts, None if self._json or news.whole or not events else _in_short(state.step, events))


def _with_names(event: Event) -> dict[str, object]:
    return dict(zip(("type", *event.__struct_fields__), plain(event), strict=True))


def _in_short(step: int, events: list[dict[str, object]]) -> str:
    lines = (" ".join(f"{v}" if key == "type" else f"{key}={v}" for key, v in event.items()) for event in events)
    return f"{step}: {'; '.join(lines)}"
