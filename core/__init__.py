"""The games themselves: no Qt, sockets, clocks or file writing. The architecture page lists what is public."""
