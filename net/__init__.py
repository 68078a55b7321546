"""Hosts, clients and the wire between them: asyncio, no Qt. Internal: see docs/architecture.md."""
