"""What a person is told of in an online game."""

from web.online.history import MOVE, TAKE_BACK
from web.online.messages import AGAIN, ASKED, DECLINED, FORKED, SAID
from web.online.terms import GUEST, HOST, SEATS, WATCHER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.online.room import Room


def news_counts(room: "Room", seated: bool) -> "dict[str, int]":
    """Each is a number, and is news when it rises."""
    match = room.match
    history, me = match.history, room.role
    counts = {
        "joined": int(history.guest is not None and me == HOST),
        "forked": max([marks[FORKED] for marks in match.marks]),
    }
    if me != WATCHER:
        last = match.log[-1][0] if match.log else ""
        theirs_last = len(match.log) * (history.authors[-1:] == [1 - me] and seated)
        counts["dealt"] = int(me == GUEST and seated and history.is_dealt and match.ticket.terms.circle is None)
        counts["turn"] = theirs_last * (history.turn == me and last == MOVE)
        counts["over"], counts["called_off"] = theirs_last * history.game.over, history.called_off == 1 - me
        counts["took_back"] = theirs_last * (last == TAKE_BACK)
        theirs = match.marks[1 - me]
        counts["asked"] = theirs[ASKED] * match.is_asking(1 - me)
        counts["declined"], counts["again"] = theirs[DECLINED] * (theirs[DECLINED] == len(match.log)), theirs[AGAIN]
        counts["knock"] = (me == HOST) * len([key for key, _ in room.knocks if not room.seat_keys.is_answered(key)])
        counts["let_in"] = int(room.keys.public in room.seat_keys.admitted)
    for role in SEATS:
        counts[f"said {role}"] = match.marks[role][SAID]
    return counts
