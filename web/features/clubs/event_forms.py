"""The organiser's forms: a new event, and who plays in the one that is on."""

from game.tournament.pairs import usual_rounds
from game.tournament.tables import FEWEST_PLAYERS, MOST_PLAYERS, ROUND_ROBIN, SWISS
from web.clubs.tournament import suggested_rounds
from web.features.clubs import members
from web.features.clubs.parts import heading, warning
from web.features.clubs.sheets import Sheets
from web.online.terms import NAME_CHARACTERS, clean_name
from web.services.time_controls import ClockChoice
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import aside, button, choices, field, foot, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_EVENING_CLOCK, _MOST_SWISS_ROUNDS = "600+10", 9
_CROWD = 6
"""From so many players at one address, relays that limit its rate make moves wait."""


class _GuestField:
    """For a player with no device, who plays with the real box."""

    def __init__(self, sheets: Sheets, add: "Callable[[str], object]") -> None:
        self._say, self._add, self._name = sheets.say, add, ""

    def view(self, enabled: bool) -> Html:
        box = field(self._say("clubs.guest"), "guest", self._name, self._edit, NAME_CHARACTERS)
        return html(
            '<div class="row club-guest">{}{}</div>', box, button(self._say("clubs.add"), self.add, "", "", enabled)
        )

    def add(self) -> None:
        if clean_name(self._name):
            self._add(clean_name(self._name))
            self._name = ""

    def _edit(self, name: str) -> None:
        self._name = name


def _switch(name: str, key: str, is_on: bool, change: "Callable[[str, bool], object]") -> Html:
    return switch(name, "plays-" + key[:16], is_on, lambda on: change(key, on))


class NewEvent:
    def __init__(self, sheets: Sheets) -> None:
        self._sheets, self._say = sheets, sheets.say
        self._system, self._rounds = SWISS, 0
        self._left_out: set[str] = set()
        self._guests: list[tuple[str, str]] = []
        """A key for the form, and a name."""
        self._guest = _GuestField(sheets, lambda name: self._guests.append((str(len(self._guests)), name)))
        last = sheets.state.tournament
        self._clock = ClockChoice(sheets.context.ui.words, last.clock if last else _EVENING_CLOCK)

    def show(self) -> None:
        self._sheets.open("new", self._view, self._guest.add)

    def _keys(self) -> list[str]:
        return [key for key in sorted(self._sheets.state.members) if key not in self._left_out]

    def _guest_names(self) -> list[str]:
        return [name for key, name in self._guests if key not in self._left_out]

    def _count(self) -> int:
        return len(self._keys()) + len(self._guest_names())

    def _may_start(self) -> bool:
        return FEWEST_PLAYERS <= self._count() <= MOST_PLAYERS and self._clock.tag is not None

    def _most_rounds(self) -> int:
        """More would need a repeat meeting or a second bye."""
        return usual_rounds(ROUND_ROBIN, max(FEWEST_PLAYERS, self._count()))

    def _swiss_rounds(self) -> int:
        return min(self._rounds or suggested_rounds(max(FEWEST_PLAYERS, self._count())), self._most_rounds())

    def _view(self) -> tuple[str, Html]:
        say, count, label = self._say, self._count(), "<b>{}</b> <small>{}</small>"
        systems: list[tuple[str, str | Html]] = [
            (one, html(label, say("clubs.system." + one), say("clubs.about." + one))) for one in (SWISS, ROUND_ROBIN)
        ]
        body = choices(say("clubs.system"), "system", systems, self._system, self._set_system)
        if self._system == SWISS:
            most = min(_MOST_SWISS_ROUNDS, self._most_rounds())
            counts: list[tuple[str, str | Html]] = [(str(one), str(one)) for one in range(1, most + 1)]
            body += choices(say("clubs.rounds"), "rounds", counts, str(self._swiss_rounds()), self._set_rounds)
        else:
            body += aside(say("clubs.rounds.fixed", number=self._most_rounds()))
        body += self._clock.view() + aside(say("clubs.clock.help"))
        body += heading(say("clubs.players.count", number=count)) + self._players() + self._guest.view(True)
        if count >= _CROWD:
            body += aside(say("clubs.crowd"))
        if not FEWEST_PLAYERS <= count <= MOST_PLAYERS:
            body += warning(say("clubs.size", fewest=FEWEST_PLAYERS, limit=MOST_PLAYERS))
        start = button(say("clubs.start"), self._go_on, "play", "primary wide", self._may_start())
        return say("clubs.new_event"), body + foot(start)

    def _players(self) -> Html:
        state, now = self._sheets.state, self._sheets.context.platform.time.now() // 1000
        lines = []
        for member in sorted(state.members.values(), key=lambda one: (one.name, one.key)):
            name = member.name if member.is_here(now) else self._say("clubs.away", name=member.name)
            lines.append(_switch(name, member.key, member.key not in self._left_out, self._set_playing))
        lines += [_switch(name, key, key not in self._left_out, self._set_playing) for key, name in self._guests]
        return html('<div class="club-players">{}</div>', join(lines))

    def _set_system(self, system: str) -> None:
        self._system = system

    def _set_rounds(self, rounds: str) -> None:
        self._rounds = int(rounds)

    def _set_playing(self, key: str, plays: bool) -> None:
        self._left_out.discard(key) if plays else self._left_out.add(key)

    def _go_on(self) -> None:
        self._guest.add()
        if self._may_start() and members.is_only_organiser(self._sheets):
            members.ask_for_stand_in(self._sheets, self._start)
        else:
            self._start()

    def _start(self) -> None:
        organiser = self._sheets.club.organiser
        if not self._may_start():
            self.show()
            return
        self._sheets.close()
        if organiser:
            clock = self._clock.tag or ""
            organiser.start_tournament(self._system, self._swiss_rounds(), clock, self._keys(), self._guest_names())


class Players:
    def __init__(self, sheets: Sheets) -> None:
        self._sheets, self._say = sheets, sheets.say
        self._guest = _GuestField(sheets, self._add_guest)

    def show(self) -> None:
        self._sheets.open("players", self._view, self._guest.add)

    def _view(self) -> tuple[str, Html]:
        say, state, organiser = self._say, self._sheets.state, self._sheets.club.organiser
        tournament, done = state.tournament, foot(button(say("clubs.done"), self._sheets.close, "", "primary wide"))
        if not (organiser and tournament):
            return say("clubs.players"), done
        names = {key: member.name for key, member in state.members.items()}
        names.update({key: one.name for key, one in tournament.players.items() if not state.is_removed(key)})
        playing = tournament.playing
        lines = [
            _switch(name, key, key in playing, self._set_playing)
            for name, key in sorted([(names[key], key) for key in names])
            if organiser.has_room or key in playing
        ]
        body = aside(say("clubs.players.help"))
        body += aside(say("clubs.players.catch_up")) if tournament.system == ROUND_ROBIN else NOTHING
        body += html('<div class="club-players">{}</div>', join(lines)) + self._guest.view(organiser.has_room)
        body += NOTHING if organiser.has_room else warning(say("clubs.size", fewest=FEWEST_PLAYERS, limit=MOST_PLAYERS))
        return say("clubs.players"), body + done

    def _set_playing(self, key: str, plays: bool) -> None:
        if self._sheets.club.organiser:
            self._sheets.club.organiser.set_playing(key, plays)

    def _add_guest(self, name: str) -> None:
        if self._sheets.club.organiser:
            self._sheets.club.organiser.add_guest(name)
