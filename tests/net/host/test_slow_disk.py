"""A step is written while the loop goes on, and still nobody hears of it before it is on disk."""

import asyncio
import threading

import pytest
from msgspec.structs import replace

from lanternwood.core.problems import Problem
from lanternwood.net.host.admission import admit
from lanternwood.net.host.service import HostService
from tests.net.rig import Rig, link


class SlowDisk:
    def __init__(self, *_):
        self.written, self.full, self.free = [], False, threading.Event()

    def keep_step(self, step, checkpoint):
        assert self.free.wait(60)
        if self.full:
            raise Problem("cannot_save", "The disk is full.")
        self.written.append(step.number)

    def keep_room(self, room):
        self.written.append("room")

    def moves(self):
        return []

    def close(self):
        self.written.append("closed")


@pytest.fixture
def disk():
    return SlowDisk()


@pytest.fixture
async def rig(disk):
    """Its first answer has reached the host, and waits for the disk."""
    rig = Rig(new_save=lambda *_: disk)
    service = HostService(rig.host, lambda: 0)
    rig.guests = rig.begin()
    rig.asked = rig.guests[rig.table.asked]
    rig.play(1)
    yield rig
    disk.free.set()
    await service.close()


async def written(rig, disk):
    disk.free.set()
    while rig.asked.waiting:
        await asyncio.sleep(0.001)
        rig.settle()


def steps_seen(rig):
    rig.settle()
    return [guest.state.step for guest in rig.guests]


async def test_the_table_chats_on_and_hears_of_the_step_only_once_it_is_written(rig, disk):
    rig.guests[0].say("Well?")
    await asyncio.sleep(0.02)
    assert (steps_seen(rig), rig.table.step, rig.guests[1].chat[-1].text) == ([0, 0], 0, "Well?")
    await written(rig, disk)
    assert (steps_seen(rig), disk.written) == ([1, 1], [1])


async def test_a_step_that_cannot_be_written_is_refused_and_can_be_made_again(rig, disk):
    disk.full, told = True, []
    rig.host.save_failed.connect(told.append)
    await written(rig, disk)
    assert (steps_seen(rig), [problem.code for problem in (*told, *rig.asked.refusals)]) == (
        [0, 0],
        ["cannot_save"] * 2,
    )
    disk.full = False
    rig.play(1)
    await written(rig, disk)
    assert steps_seen(rig) == [1, 1]


async def test_an_answer_that_is_sent_twice_meanwhile_is_played_once(rig, disk):
    threading.Timer(0.02, disk.free.set).start()
    rig.asked.up.send(rig.asked.up.sent[-1])
    assert (steps_seen(rig), disk.written, rig.asked.refusals[0].code) == ([1, 1], [1], "stale")


@pytest.mark.parametrize(
    ("change", "then"),
    [
        (lambda host: host.arrange(replace(host.room.lobby, paused_by="Mia")), "room"),
        (lambda host: admit(host, link()[0], "Latecomer"), "room"),
        (lambda host: host.back_to_lobby(), "closed"),
        (lambda host: host.start(), "closed"),
        (lambda host: host.close(), "closed"),
    ],
)
async def test_whatever_else_is_written_comes_after_the_step_and_its_news(rig, disk, change, then):
    heard = []
    rig.asked.updated.connect(lambda _: heard.append(rig.asked.state.step))
    threading.Timer(0.02, disk.free.set).start()
    change(rig.host)
    rig.settle()
    assert (disk.written, heard[0]) == ([1, then], 1)


@pytest.mark.parametrize("full", [False, True])
async def test_a_start_is_saved_while_the_loop_goes_on_and_before_anyone_hears_of_it(disk, full):
    def new_save(room, deal, step, checkpoint):
        disk.keep_step(step, checkpoint)
        return disk

    rig, told, disk.full = Rig(new_save=new_save), [], full
    service, ada = HostService(rig.host, lambda: 0), rig.guest("Ada", "Ben")
    for _ in range(2):  # a double click
        rig.host.start(failed=told.append)
    await asyncio.sleep(0.02)
    rig.settle()
    assert (ada.state, rig.host.lobby.phase) == (None, "lobby")
    asyncio.get_running_loop().run_in_executor(None, disk.free.set)
    service.arrange(lambda lobby: replace(lobby, title="Meanwhile"))
    rig.settle()
    assert (ada.lobby.title, ada.lobby.phase, len(told)) == ("Meanwhile", "lobby" if full else "playing", full)
    assert disk.written == ([] if full else [0, "room"])
    await service.close()
