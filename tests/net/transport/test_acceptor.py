import asyncio
import socket

from lanternwood.net.transport.acceptor import Acceptor
from lanternwood.net.transport.tls import host_context, new_identity


async def test_a_connection_that_arrives_just_as_it_closes_raises_no_error():
    errors = []
    asyncio.get_running_loop().set_exception_handler(lambda _, context: errors.append(context))
    listening = socket.create_server(("127.0.0.1", 0))
    listening.setblocking(False)
    acceptor = Acceptor(listening, host_context(new_identity()), None, 1)
    acceptor.open()
    await asyncio.sleep(0)
    with socket.create_connection(("127.0.0.1", acceptor.port)):
        await asyncio.sleep(0)  # the loop has now noticed the connection, but not yet accepted it
        await acceptor.close()
        await acceptor.close()
    assert errors == []
