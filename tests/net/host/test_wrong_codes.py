from contextlib import AsyncExitStack

from lanternwood.net.protocol import limits
from tests.net.test_lan import CODE, LanParty, refused


async def test_a_table_counts_wrong_codes_even_while_no_address_has_used_up_its_own(monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES_FROM_ONE_ADDRESS", (100, 1.0))
    monkeypatch.setattr(limits, "WRONG_CODES", (2, 0.0001))
    async with AsyncExitStack() as stack:
        party = LanParty(stack)
        party.host()
        for _ in range(2):
            with refused("wrong_code"):
                await party.join("Eve", "000-000")
        with refused("slow_down"):
            await party.join("Eve", CODE)
