"""A listener on the test's own little LAN. It records every packet, and unmasks and inflates what it can."""

import socket
import struct
import threading
import zlib
from collections import defaultdict
from contextlib import suppress

from websockets.frames import DATA_OPCODES
from websockets.utils import apply_mask

EVERY_PROTOCOL = 3
SO_RCVBUFFORCE = 33


class Capture:
    def __enter__(self):
        self._socket = socket.socket(socket.AF_PACKET, socket.SOCK_DGRAM, socket.htons(EVERY_PROTOCOL))
        self._socket.setsockopt(socket.SOL_SOCKET, SO_RCVBUFFORCE, 1 << 26)
        self._socket.bind(("eth0", EVERY_PROTOCOL))
        self._socket.settimeout(0.3)
        self._segments, self._running = defaultdict(dict), True
        self._thread = threading.Thread(target=self._record, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._running = False
        self._thread.join()
        self._socket.close()

    def _record(self):
        while True:
            try:
                packet = self._socket.recv(1 << 17)
            except TimeoutError:
                if self._running:
                    continue
                return
            if packet[0] == 0x45 and packet[9] == socket.IPPROTO_TCP and (data := packet[20 + (packet[32] >> 4) * 4 :]):
                self._segments[packet[12:24]][int.from_bytes(packet[24:28])] = data

    def read(self):
        """All that can be read but the public files themselves, and the lengths of the WebSockets' messages."""
        readable, lengths = [], set()
        for segments in self._segments.values():
            stream, first = bytearray(), next(iter(segments))
            for offset, data in sorted(((number - first) % 2**32, data) for number, data in segments.items()):
                stream[offset : offset + len(data)] = data
            head, _, body = bytes(stream).partition(b"\r\n\r\n")
            readable.append(head)
            for message in messages_in(body) if b"upgrade: websocket" in head.lower() else ():
                lengths.add(len(message))
                readable += [message.strip(b"\0 "), *inflated(message)]
        return b"\n".join(each for each in readable if is_text(each)), sorted(lengths)


def messages_in(stream):
    at = 0
    while at + 2 <= len(stream):
        opcode, masked, length = stream[at] & 15, stream[at + 1] >> 7, stream[at + 1] & 127
        at += 2
        if wide := {126: "!H", 127: "!Q"}.get(length):
            (length,), at = struct.unpack_from(wide, stream, at), at + struct.calcsize(wide)
        mask, at = stream[at : at + 4] if masked else bytes(4), at + 4 * masked
        if opcode in DATA_OPCODES:
            yield apply_mask(stream[at : at + length], mask)
        at += length


def inflated(message):
    for start in (0, 1):
        with suppress(zlib.error):
            yield zlib.decompressobj(-15).decompress(message[start:])


def is_text(data):
    """Megabytes of ciphertext would spell a short word by chance."""
    return sum(byte < 128 for byte in data[:200]) > 0.8 * len(data[:200])
