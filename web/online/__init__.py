"""Online games between two devices, in protocols 1 and 2. docs/reference/online-protocol.md describes them."""
