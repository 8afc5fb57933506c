"""What a person is told of in an online game."""

from web.online.history import MOVE, TAKE_BACK
from web.online.messages import AGAIN, ASKED, DECLINED, FORKED, SAID
from web.online.tickets import HOST, SEATS, WATCHER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.online.match import Match


def facts_of(match: "Match", seated: bool, seat_taken: bool) -> "dict[str, int]":
    """Each is a number, and is news when it rises."""
    history, me = match.history, match.ticket.role
    facts = {
        "joined": int(history.guest is not None and me == HOST),
        "forked": max([marks[FORKED] for marks in match.marks]),
        "seat_taken": int(seat_taken),
    }
    if me != WATCHER:
        last = match.log[-1][0] if match.log else ""
        theirs_last = len(match.log) * (history.authors[-1:] == [1 - me] and seated)
        facts["turn"] = theirs_last * (history.turn == me and last == MOVE)
        facts["over"], facts["called_off"] = theirs_last * history.game.over, history.called_off == 1 - me
        facts["took_back"] = theirs_last * (last == TAKE_BACK)
        theirs = match.marks[1 - me]
        facts["asked"] = theirs[ASKED] * match.is_asking(1 - me)
        facts["declined"], facts["again"] = theirs[DECLINED] * (theirs[DECLINED] == len(match.log)), theirs[AGAIN]
    for role in SEATS:
        facts[f"said {role}"] = match.marks[role][SAID]
    return facts
