"""How messages travel: in one process, or over TLS to a table found by mDNS."""
