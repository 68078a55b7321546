"""Making one TLS connection."""

import asyncio

from lanternwood.net.transport.addresses import Address
from lanternwood.net.transport.channel import FLUSH_SECONDS, Channel
from lanternwood.net.transport.tls import guest_context, table_id


async def dial(address: Address, certificate: str | None, most_bytes: int) -> Channel:
    """Raises an `OSError` unless the holder of the certificate with this id answers. None accepts any."""
    channel = Channel(most_bytes)
    await asyncio.get_running_loop().create_connection(
        lambda: channel,
        *address,
        ssl=guest_context(),
        server_hostname="",
        ssl_shutdown_timeout=FLUSH_SECONDS,
        happy_eyeballs_delay=0.25,
    )
    if channel.gone.is_set() or certificate not in (None, table_id(channel.certificate)):
        channel.abort()
        raise ConnectionRefusedError
    return channel
