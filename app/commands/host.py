"""`lanternwood host`: one game, without a window."""

import asyncio
from argparse import Namespace
from contextlib import AsyncExitStack
from functools import partial

from lanternwood.app.commands.board import board_named
from lanternwood.app.commands.common import (
    as_usage,
    list_of,
    lobby_for,
    run_supervised,
    see_guests_off,
    seed_of,
    who_won,
)
from lanternwood.app.commands.waits import CUT_OFF, report_waits
from lanternwood.app.commands.windowless_host import WindowlessHost
from lanternwood.app.lan import real_lan
from lanternwood.app.storage.save_file import SaveFile, check_free
from lanternwood.app.storage.store import DiskStore
from lanternwood.app.terminal import WrongUsage, complain, report
from lanternwood.core.bots import LEVELS
from lanternwood.core.games import GAMES
from lanternwood.core.problems import Problem
from lanternwood.net.host import seating
from lanternwood.net.host.host import Host
from lanternwood.net.host.service import HostService
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.net.protocol.user_text import code_as_password
from lanternwood.net.storage.records import Room
from lanternwood.net.succession.successor_search import find_successor
from lanternwood.net.tasks import Tasks, until
from lanternwood.net.transport.discovery import Lan


def run(args: Namespace) -> None:
    host = _resumed(args) if args.resume else _new(args)
    run_supervised(_serve(host, args), service=True)


def _new(args: Namespace) -> Host:
    if args.game is None or args.seats is None:
        raise WrongUsage("host needs a GAME and --seats, or else --resume FILE.")
    seats = list_of(args.seats, "kind of seat", ("open", *LEVELS))
    lobby = lobby_for(args, "Lanternwood table" if args.name is None else args.name, len(seats))
    game = GAMES[lobby.game]
    with as_usage():
        if args.code is not None:
            code_as_password(args.code)
    lobby = seating.set_turn_timer(lobby, args.timer or 0)
    lobby = seating.set_board(lobby, game, lobby.board or board_named(game, args.board, seed_of(None)))
    for seat, level in enumerate(seats):
        if level != "open":
            lobby = seating.seat_bot(lobby, seat, level)
    if args.save is None:
        return DiskStore(GAMES).new_host(lobby)
    check_free(args.save)
    return Host(GAMES, Room(lobby), partial(SaveFile.create, args.save))


def _resumed(args: Namespace) -> Host:
    if args.option or any(
        given is not None
        for given in (args.game, args.seats, args.name, args.code, args.save, args.board, args.chapter)
    ):
        raise WrongUsage("--resume takes the game, board, seats, options, name and code from the save.")
    if not args.resume.exists():
        text = "There is no file $file. A game is saved from its start, so host a table that had not begun anew."
        raise Problem("no_save", text, file=args.resume)
    host = DiskStore(GAMES).resume(args.resume)
    if args.timer is not None:
        host.arrange(seating.set_turn_timer(host.room.lobby, args.timer))
    return host


async def _serve(host: Host, args: Namespace) -> None:
    service = HostService(host, lambda: args.pace)
    troubles: list[Problem] = []
    host.save_failed.connect(troubles.append)
    lan = real_lan(args.bind, args.port)
    async with AsyncExitStack() as closing:
        closing.push_async_callback(service.close)
        service.go_online(lan, args.code)
        terminal = WindowlessHost(host, args)
        if args.phones or host.room.phones:
            await terminal.open_to_phones(lan, closing)
        if host.lobby.phase == "playing":
            host.arrange(seating.without_guest(host.room.lobby, OWNER))
        address, code = service.addresses[0], service.code
        sentence = f"“{host.lobby.title}” is open at {address}. " + (
            f"Room code: {code}" if code else "It has no code."
        )
        terminal.announce({"event": "listening", "port": address.port, "code": code}, sentence)
        if host.match is None:
            await until(lambda: not host.lobby.open_seats, host.changed)
            host.start()
        await _play(host, lan, troubles, as_json=args.json)
        if result := host.room.succession.result:
            await see_guests_off(host)
            raise result.problem
        match = host.playing()
        outcome, steps = host.game.outcome(match.table.state), match.table.step - match.deal.first_step
        assert outcome is not None
        facts = {"event": "finished", "winners": outcome.winners, "steps": steps}
        report(args.json, facts, who_won(host.lobby, outcome, steps))
        await see_guests_off(host)


async def _play(host: Host, lan: Lan, troubles: list[Problem], *, as_json: bool) -> None:
    """Until the game is over, cannot be saved, or turns out to have another host."""
    tasks = Tasks()
    tasks.start(report_waits(lambda: CUT_OFF if host.cut_off else None, as_json=as_json))
    successor = tasks.start(find_successor(host, lan.discovery))
    end = tasks.start(until(lambda: troubles or host.lobby.phase == "over", host.changed, host.save_failed))
    try:
        await asyncio.wait([successor, end], return_when=asyncio.FIRST_COMPLETED)
        if successor.done():
            text = "The guests have carried this game on at $address. The save here is kept, but is out of date."
            raise Problem("superseded", text, address=successor.result())
    finally:
        await tasks.stop()
    if host.lobby.phase != "over":
        raise troubles[0]
    if troubles:
        complain(troubles[0])
