"""What the host does for a phone, without Qt. The page itself is in resources/phone. Begin with `server`."""
