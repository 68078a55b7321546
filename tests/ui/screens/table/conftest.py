import functools

import pytest

from lanternwood.core.games import GAMES
from tests.ui.screens.table.party import Party


@pytest.fixture
def party(request):
    """Closed as the test's last step: after it, pytest-qt lets Qt run the network's tasks with no loop running."""
    party, test = Party(), request.node.obj

    @functools.wraps(test)
    async def then_close(**fixtures):
        try:
            await test(**fixtures)
        finally:
            await party.close()

    request.node.obj = then_close
    return party


@pytest.fixture(params=GAMES)
def game(request):
    return request.param
