"""`lanternwood discover`: the tables on this network."""

import asyncio
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from lanternwood.app.commands.common import run_supervised
from lanternwood.app.lan import real_lan
from lanternwood.app.terminal import report
from lanternwood.net.transport.discovery import Listing

NONE_FOUND = "No table was found. A firewall or a guest Wi-Fi can hide them; joining by address may still work."


def run(args: Namespace) -> None:
    run_supervised(_list(args))


async def _list(args: Namespace) -> None:
    tables: list[Listing] = []

    def found(listings: Sequence[Listing]) -> None:
        tables[:] = (listing for listing in listings if not listing.blocked)

    with suppress(TimeoutError):
        async with asyncio.timeout(args.wait):
            await real_lan(args.bind).discovery.browse(found)
    for table in sorted(tables, key=lambda table: table.title):
        address, free = table.addresses[0], table.free_seats
        facts = {"name": table.title, "game": table.game, "address": address.host, "port": address.port}
        report(args.json, {**facts, "free_seats": free}, f"“{table.title}”: {table.game} at {address}, {free} free")
    if not tables and not args.json:
        report(False, {}, NONE_FOUND)
