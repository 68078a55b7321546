"""The real command in real processes, on a little LAN of network namespaces."""

import json
import os
import queue
import secrets
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

LANTERNWOOD = [sys.executable, "-m", "lanternwood.app"]


class Running:
    """A command with --json, whose lines are gathered as they come, each with its time under "at"."""

    def __init__(self, command, env):
        self.process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.lines = []
        self._unread = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for text in self.process.stdout:
            if text.endswith(b"\n"):
                self.lines.append(line := {**json.loads(text), "at": time.monotonic()})
                self._unread.put(line)
        self._unread.put(None)

    def wait_for(self, event=None, holds=lambda line: True, patience=120):
        while line := self._unread.get(timeout=patience):
            if event in (None, line.get("event")) and holds(line):
                return line
        raise AssertionError(f"it ended without {event}: {self.process.stderr.read().decode()}")

    def finish(self, patience=120):
        """Its exit status, and what it wrote to stderr."""
        status = self.process.wait(patience)
        self._reader.join()
        return status, self.process.stderr.read().decode()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()


class Machine:
    def __init__(self, lan, number):
        self.lan, self.name = lan, f"{lan.name}-{number}"
        self.address = f"10.77.0.{number}"
        self.home = lan.folder / f"machine-{number}"

    def inside(self, *command):
        return ["ip", "netns", "exec", self.name, *map(str, command)]

    def run(self, *command, **how):
        return subprocess.run(self.inside(*command), check=True, capture_output=True, text=True, **how).stdout

    def start(self, *words, under=(), program=LANTERNWOOD):
        env = {**os.environ, "LANTERNWOOD_HOME": str(self.home)}
        running = Running(self.inside(*under, *program, *words, "--json"), env)
        self.lan.running.append(running)
        return running

    def move_to(self, address):
        self.run("ip", "addr", "flush", "dev", "eth0")
        self.run("ip", "addr", "add", f"{address}/24", "dev", "eth0")
        self.address = address

    def allow_multicast(self, allowed):
        rule = "" if allowed else "meta pkttype { multicast, broadcast } drop;"
        rules = f"table inet m {{ chain in {{ type filter hook input priority 0; {rule} }}; }}"
        self.run("nft", "-f", "-", input=rules)

    def lose(self, percent):
        """Drop this share of the packets that come in."""
        self.run("nft", "flush", "ruleset")
        if percent:
            odds = f"numgen random mod 100 < {percent}" if percent < 100 else ""
            rules = f"table inet t {{ chain in {{ type filter hook input priority 0; iifname eth0 {odds} drop; }}; }}"
            self.run("nft", "-f", "-", input=rules)


class LittleLan:
    """Namespaces on one bridge, which has a namespace of its own. Nothing leads out of it."""

    def __init__(self, folder):
        self.name, self.folder = f"lw{secrets.token_hex(3)}", folder
        self.machines, self.running = [], []

    def machine(self):
        machine = Machine(self, len(self.machines) + 1)
        self.machines.append(machine)
        port = f"port{len(self.machines)}"
        ip(f"netns add {machine.name}")
        ip(f"-n {self.name} link add {port} type veth peer name eth0 netns {machine.name}")
        ip(f"-n {self.name} link set {port} master bridge0 up")
        ip(f"-n {machine.name} addr add {machine.address}/24 dev eth0")
        if Path("/proc/net/if_inet6").exists():  # an IPv6 address comes seconds late, and Chromium drops its requests
            ip(f"-n {machine.name} link set eth0 addrgenmode none")
        ip(f"-n {machine.name} link set eth0 up")
        ip(f"-n {machine.name} link set lo up")
        return machine


def ip(words):
    subprocess.run(["ip", *words.split()], check=True, capture_output=True)


def need(what, present):
    """CI has everything, so nothing may skip there."""
    if not present:
        (pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip)(f"needs {what}")


@contextmanager
def little_lan(folder):
    lan = LittleLan(folder)
    made = (
        shutil.which("ip")
        and not subprocess.run(["ip", "netns", "add", lan.name], capture_output=True, check=False).returncode
    )
    need("a network namespace for zeroconf: Linux, iproute2 and root", made)
    try:
        ip(f"-n {lan.name} link add bridge0 type bridge mcast_snooping 0")
        ip(f"-n {lan.name} link set bridge0 up")
        yield lan
    finally:
        for running in lan.running:
            running.kill()
        for name in [lan.name, *(machine.name for machine in lan.machines)]:
            subprocess.run(["ip", "netns", "del", name], check=False)
