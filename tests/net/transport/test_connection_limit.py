from functools import partial

from lanternwood.net.transport.connection_limit import ConnectionLimit


def test_the_busiest_address_loses_its_oldest_connection():
    limit, dropped = ConnectionLimit(4), []
    for name in ("phone 1", "idler 1", "idler 2", "idler 3", "idler 4", "laptop 1", "idler 5"):
        limit.add(name, name.split()[0], partial(dropped.append, name))
    assert dropped == ["idler 1", "idler 2", "idler 3"]
