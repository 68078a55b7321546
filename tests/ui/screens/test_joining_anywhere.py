"""Joining from a Mac, and with a keyboard that has other digits."""

import errno
from contextlib import contextmanager

import pytest

from lanternwood.net.client import remote
from lanternwood.ui.screens.join import JoinPage
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.navigation import Navigator
from lanternwood.ui.window import Window
from tests.ui.driving import eventually
from tests.ui.screens.lan import hosted, sees
from tests.ui.screens.windows import dialog, press, screen, type_in


@pytest.fixture
def mac(monkeypatch):
    """Every call fails with the errors in this list, until it is empty."""
    errors, dial = [], remote.dial

    async def refusing(*arguments):
        if errors:
            raise OSError(errors.pop(), "refused")
        return await dial(*arguments)

    monkeypatch.setattr(remote, "dial", refusing)
    monkeypatch.setattr(remote, "PERMISSION_SECONDS", 20)
    monkeypatch.setattr(remote, "REDIAL_SECONDS", 0.01)
    return errors


async def knock(machine):
    service, guest = (await hosted(machine)).navigator.session.service, machine("guest")
    guest.navigator.show_join((str(service.addresses[0]), "Mia", service.code))
    return guest


async def test_a_guest_gets_in_once_the_local_network_is_allowed(machine, mac):
    mac += [errno.EHOSTUNREACH] * 5
    await screen(await knock(machine), LobbyPage)
    assert mac == []


async def test_it_gives_up_if_the_local_network_stays_forbidden(machine, mac, monkeypatch):
    monkeypatch.setattr(remote, "PERMISSION_SECONDS", 0.2)
    mac += [errno.EHOSTUNREACH] * 1000
    await sees(await knock(machine), "let nobody in")
    assert mac


async def test_a_closed_port_is_tried_only_once(machine, mac):
    mac += [errno.ECONNREFUSED] * 2
    await sees(await knock(machine), "let nobody in")
    assert len(mac) == 1


async def test_a_corrected_address_need_not_wait_for_the_wrong_one(machine, mac):
    service, guest = (await hosted(machine)).navigator.session.service, machine("guest")
    mac += [errno.EHOSTUNREACH] * 1000
    guest.navigator.show_join(("127.0.0.1:1", "Mia", None))
    await eventually(lambda: len(mac) < 1000)
    mac.clear()
    guest.centralWidget().address.setText(str(service.addresses[0]))
    guest.centralWidget().join_address(service.code)
    await screen(guest, LobbyPage)


@pytest.mark.parametrize("digits", ["٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹"], ids=["Arabic", "Persian"])
async def test_the_address_and_the_code_can_be_typed_in_other_digits(machine, digits):
    service, guest = (await hosted(machine)).navigator.session.service, machine("guest")
    respelt = str.maketrans("0123456789", digits)
    await press(guest, "Join a table")
    type_in((await screen(guest, JoinPage)).address, str(service.addresses[0]).translate(respelt))
    type_in((await eventually(lambda: dialog(guest), 20)).code, service.code.translate(respelt))
    await screen(guest, LobbyPage)


async def test_the_app_stays_alert_for_as_long_as_it_is_at_a_table(machine):
    alert = []

    @contextmanager
    def stay_alert():
        alert.append(True)
        yield
        alert.pop()

    navigator = Navigator(window := Window(), machine().env, stay_alert)
    assert alert == []
    navigator.open_table("forest")
    await screen(window, LobbyPage)
    assert alert == [True]
    navigator.go_home()
    assert alert == []
    await navigator.close()
