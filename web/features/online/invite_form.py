"""Inviting somebody by a link, or challenging a friend without one."""

import json

from game import PatchworkError
from game.rules.clock import TimeControl
from web.features.online import links
from web.online.tickets import GUEST, HOST, NAME_CHARACTERS
from web.services.time_controls import ClockChoice
from web.ui.html import NOTHING, Html
from web.ui.widgets import aside, button, choices, field, foot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.online.friends import Friend
    from web.online.lobby import Lobby
    from web.online.session import Session

_STARTERS = {"me": HOST, "them": GUEST, "random": None}


def read_options(text: str) -> "tuple[str | None, str, str]":
    """The name, the clock and who starts, from the JSON that `patchwork.invite` was given."""
    try:
        options = json.loads(text)
    except (ValueError, RuntimeError):
        options = None
    if not isinstance(options, dict):
        raise PatchworkError("bad_argument", 'invite takes an object, such as {clock: "300+5", first: "me"}')
    name, clock, first = options.get("name"), options.get("clock"), options.get("first")
    if first not in (None, "me", "them", "random"):
        raise PatchworkError("bad_argument", 'first is "me", "them" or "random"')
    if not (name is None or isinstance(name, str)):
        raise PatchworkError("bad_argument", "name is a string")
    return name, "" if clock in (None, "") else str(TimeControl.parse(str(clock))), first or "me"


def begin(context: "Context", lobby: "Lobby", name: str, clock: str, first: str, friend: str = "") -> "Session":
    """Puts a new online game on the table."""
    links.open_game(context, lobby.invite(name, TimeControl.parse(clock) if clock else None, _STARTERS[first], friend))
    session = lobby.session_of(context.plays.current)
    assert session
    return session


class InviteForm:
    def __init__(self, context: "Context", lobby: "Lobby", friend: "Friend | None" = None) -> None:
        self._context, self._lobby, self._friend = context, lobby, friend
        self._name, self._first = lobby.name, "random"
        self._clock = ClockChoice(context.ui.words, context.store.mark("online.clock"))

    def show(self) -> None:
        self._context.ui.dialog.open("invite", self._view, self._begin)

    def _view(self) -> tuple[str, Html]:
        say, friend = self._context.say, self._friend
        starters: list[tuple[str, str | Html]] = [(one, say("start.first." + one)) for one in ("me", "them", "random")]
        body = field(say("start.me"), "name", self._name, self._set_name, NAME_CHARACTERS) + self._clock.view()
        body += choices(say("start.first"), "first", starters, self._first, self._set_first)
        body += aside(say("online.privacy"))
        friends = (
            button(say("friends.title"), self._context.link("friends"), "friend")
            if self._lobby.friends.all()
            else NOTHING
        )
        label = say("friends.challenge" if friend else "online.create")
        body += foot(friends, button(label, self._begin, "", "primary wide first", self._clock.tag is not None))
        if friend:
            return say("friends.challenge_name", name=friend.name or say("name.rival")), body
        return say("online.invite"), body

    def _set_name(self, name: str) -> None:
        self._name = name

    def _set_first(self, first: str) -> None:
        self._first = first

    def _begin(self) -> None:
        context, clock, friend = self._context, self._clock.tag, self._friend
        if clock is not None:
            context.store.set_mark("online.clock", clock)
            session = begin(context, self._lobby, self._name, clock, self._first, friend.mark if friend else "")
            if not friend:
                links.offer_invitation(context, session)
