"""Hosts, clients and the wire between them: asyncio, no Qt."""
