"""How much one peer may ask of the others. docs/contributing/protocol.md states the same figures for people."""

NAME_LENGTH = 32
TITLE_LENGTH = 48
CHAT_LENGTH = 300
CHAT_KEPT = 20
EVENTS_KEPT = 50
TURN_SECONDS = 3600

GUEST_MESSAGE_BYTES = 8 * 1024
HOST_MESSAGE_BYTES = 16 * 1024 * 1024
NESTING = 32
BACKLOG_BYTES = 1024 * 1024

MESSAGES_A_SECOND = 30
MESSAGES_AT_ONCE = 120

HANDSHAKES = 64
"""Connections at the table's port that belong to no guest yet."""
GUESTS = 128

KEEPER_ADDRESSES = 4
KEEPER_CONNECTIONS = 24
ELECTION_LEAP = 16
"""By how much the election numbers that a keeper believes can rise with each tick."""
VOTE_BYTES = 4 * 1024 * 1024

NUDGES = (1, 0.1)
"""For each question: how many at once, and how many a second after that."""
POINTINGS = (4, 1.0)
"""The same for each guest."""

HANDSHAKE_SECONDS = 10.0
HEARTBEAT_SECONDS = 0.5
SUSPECT_SECONDS = 1.25
"""After this much silence a guest starts to look for its table, while it still listens on the old link."""
SILENCE_SECONDS = 7.0

WRONG_CODES_FROM_ONE_ADDRESS = (5, 0.2)
"""How many at once, and how many a second after that."""
WRONG_CODES = (30, 1.0)
