"""Which channels share a request, and the NIP-01 filters that ask for them."""

from web.net.channel import EPHEMERAL, LEGACY, REPLACEABLE, STORED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.net.channel import Channel
    from web.net.subscription import Subscription

    Filter = dict[str, Any]

_MOST_IN_GROUP = 200
_OPEN_GROUPS = 3
"""Anybody can flood an open channel, so as far as these go, each has a request that can be paused alone."""


def group(subscriptions: "list[Subscription]") -> "dict[str, Filter]":
    """Puts each in a group, and gives each group's filter for what is written from now on. Games' groups sort first."""
    members: dict[str, list[Channel]] = {}
    counts: dict[str, int] = {}
    for subscription in subscriptions:
        channel = subscription.channel
        family = "legacy" if channel.legacy else "open" if channel.authors is None else "closed"
        count = counts.get(family, 0)
        counts[family] = count + 1
        subscription.group = f"{family} {count % _OPEN_GROUPS if family == 'open' else count // _MOST_IN_GROUP}"
        members.setdefault(subscription.group, []).append(channel)
    return {name: _live_filter(channels) for name, channels in members.items()}


def stored_filter(channel: "Channel", tags: list[str], authors: list[str]) -> "Filter":
    """For channels like this one."""
    kinds = [LEGACY] if channel.legacy else [STORED, REPLACEABLE]
    wanted: Filter = {"kinds": kinds, "#" + channel.tag_name: sorted(set(tags))}
    if channel.authors is not None:
        wanted["authors"] = sorted(set(authors))
    return wanted


def _live_filter(channels: "list[Channel]") -> "Filter":
    authors = [author for channel in channels for author in channel.authors or ()]
    wanted = stored_filter(channels[0], [channel.tag for channel in channels], authors)
    if not channels[0].legacy:
        wanted["kinds"].append(EPHEMERAL)
    # Relays disagree about a limit of 0, and `since` would need the devices' dates to agree.
    wanted["limit"] = 1
    return wanted
