"""Messages between devices, through Nostr relays. It knows nothing of games.

A feature gets the page's one `RelayPool` from `SharedPool`, describes a `Channel`, and then calls `RelayPool.listen`
and `RelayPool.post`. docs/reference/online-protocol.md says how the relays are used.
"""
