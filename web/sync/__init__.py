"""Keeping one person's devices the same, through the relays. See docs/reference/sync.md."""
