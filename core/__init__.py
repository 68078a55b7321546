"""The games themselves: no Qt, sockets, clocks or file writing. Internal: see docs/architecture.md."""
