"""Play over relays: the messages between two devices. docs/online.md gives the protocol."""
