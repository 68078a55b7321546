"""What hosts and clients say to each other, and how it is encoded and checked. No I/O."""
