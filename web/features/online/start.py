"""Beginning an online game from the options of the New game sheet, or of `patchwork.invite`."""

import json

from game import PatchworkError
from game.rules.clock import TimeControl
from game.rules.head_start import MOST_BUTTONS
from web.features.online import links
from web.online.terms import GUEST, HINTS, HOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app.context import Context
    from web.online.online_games import OnlineGames
    from web.online.session import Session

_STARTERS = {"me": HOST, "them": GUEST, "random": None}


def read_options(text: str) -> "dict[str, Any]":
    """As `begin` takes them, from the JSON that `patchwork.invite` was given."""
    try:
        given = json.loads(text)
    except (ValueError, RuntimeError):
        given = None
    if not isinstance(given, dict):
        raise PatchworkError("bad_argument", 'invite takes an object, such as {clock: "300+5", first: "me"}')
    name, clock, first = given.get("name"), given.get("clock"), given.get("first")
    head_start, hints = given.get("headStart"), given.get("hints")
    if first not in (None, "me", "them", "random"):
        raise PatchworkError("bad_argument", 'first is "me", "them" or "random"')
    if not (name is None or isinstance(name, str)):
        raise PatchworkError("bad_argument", "name is a string")
    if not (head_start is None or (type(head_start) is int and abs(head_start) <= MOST_BUTTONS)):
        raise PatchworkError("bad_argument", f"headStart is a whole number from -{MOST_BUTTONS} to {MOST_BUTTONS}")
    if not (hints is None or hints in HINTS):
        raise PatchworkError("bad_argument", 'hints is "guest" or "both"')
    clock = "" if clock in (None, "") else str(TimeControl.parse(str(clock)))
    return {"name": name, "clock": clock, "first": first, "head_start": head_start, "hints": hints}


def begin(context: "Context", games: "OnlineGames", options: "dict[str, Any]") -> "Session":
    """Puts a new online game on the table. Any option may be missing. Raises `too_many_games`."""
    name, clock = options.get("name"), options.get("clock")
    save = games.invite(
        games.name if name is None else name,
        TimeControl.parse(clock) if clock else None,
        _STARTERS[options.get("first") or "me"],
        options.get("friend") or "",
        options.get("head_start") or 0,
        options.get("hints") or "",
    )
    links.open_game(context, save)
    session = games.session_of(context.plays.current)
    assert session
    return session
