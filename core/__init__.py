"""The games themselves: no Qt, sockets, clocks or file writing. docs/architecture.md lists what is public."""
