"""A host without a window and a guest that has lost its ticket, as real processes in network namespaces."""

from tests.app.commands import little_lan
from tests.app.test_carry_on import lose, seat_guests


def test_the_code_in_the_hosts_terminal_gives_a_lost_seat_back(tmp_path):
    with little_lan(tmp_path) as lan:
        machines, words = seat_guests(lan, "open,normal", 1)
        host, guest = machines
        guest.wait_for("update", lambda line: line["step"] > 4)
        lose(machines[guest], guest)
        again = (*words, "--name", "guest 0", "--pace", 0)
        status, complaint = machines[guest].start(*again).finish()
        assert (status, "--seat-code" in complaint) == (1, True)
        shown = host.wait_for("seat_code")
        assert (shown["seat"], shown["name"]) == (0, "Guest 0")
        assert machines[guest].start(*again, "--seat-code", "1").finish()[1].endswith("code for this seat.\n")
        back = machines[guest].start(*again, "--seat-code", shown["code"])
        assert back.wait_for("joined")["seat"] == 0
        assert back.wait_for("update")["step"] > 4


def test_a_host_that_is_stopped_in_its_waiting_room_tells_its_guests_and_says_why_it_cannot_be_resumed(tmp_path):
    with little_lan(tmp_path) as lan:
        machines, _ = seat_guests(lan, "open,open", 1)
        host, guest = machines
        host.process.terminate()
        assert guest.finish(20) == (1, "lanternwood: The host has closed the table.\n")
        assert "had not begun" in machines[host].start("host", "--resume", tmp_path / "none").finish()[1]
