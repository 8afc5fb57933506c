"""The Nostr relays that carry online games."""

import re
from collections.abc import Sequence

from game import PatchworkError

DEFAULT_RELAYS = (
    "wss://nos.lol",
    "wss://nostr.data.haus",
    "wss://nostr.mom",
    "wss://nostr.oxtr.dev",
    "wss://relay.nostr.wirednet.jp",
)
"""Two published surveys found that each takes an application's events and serves them back.

The first two are also those of the release with protocol 1, whose games go on through them.
"""
MOST_RELAYS = 12

# A Content-Security-Policy can name no IPv6 address, and would read a space, a comma or a semicolon as its own.
_RELAY = re.compile(r"(wss?://[a-z\d-]+(?:\.[a-z\d-]+)*(?::(\d{1,5}))?)([/?][\w./~%=&?+-]*)?", re.I | re.A)


def origin_of(relay: str) -> str:
    found = _RELAY.fullmatch(relay)
    if not found or not 0 < int(found[2] or 1) < 65536:
        raise PatchworkError("bad_relay", f"{relay[:80]!r} is not a relay's address, such as wss://relay.example.com")
    return found[1].lower()


def chosen_relays(words: Sequence[str] | None) -> tuple[str, ...]:
    """The relays that the ``--relay`` options ask for."""
    if not words:
        return DEFAULT_RELAYS
    if set(words) == {"none"}:
        return ()
    if "none" in words:
        raise PatchworkError("bad_relay", "--relay none leaves online play out, so it goes with no other relay")
    relays = tuple(dict.fromkeys(origin_of(word) + word[len(origin_of(word)) :] for word in words))
    if len(relays) > MOST_RELAYS:
        raise PatchworkError("bad_relay", f"a site takes at most {MOST_RELAYS} relays, not {len(relays)}")
    return relays
