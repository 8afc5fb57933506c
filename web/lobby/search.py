"""One player's search for an opponent, from the first wish to the one game that it may lead to.

A key confirms with a partner only in answer to that partner's present step, and a search ends with its first game. So
nobody gets two games, whatever is delayed or lost.
"""

from web.lobby.names import name_for
from web.lobby.paces import LIVE
from web.lobby.wish import ACCEPTING, ASKING, CONFIRMED, GONE, WAITING
from web.net.channel import REPLACEABLE
from web.net.post import Post
from web.online.arranged import stranger_ticket
from web.platform.loop import UNCHANGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.lobby.board import WishBoard
    from web.lobby.wish import Wish
    from web.online.arranged import SeatSecret
    from web.online.tickets import Ticket
    from web.platform.loop import Action

_TICK_MS = 1000
_COPIES = 4
"""A pairing takes only three or four events, so each can go to most relays at once."""
_NEWCOMERS_TURN_MS = 2500
"""A newcomer asks first. Those who were waiting hold back for this long, and a random while more."""
_ASKING_MS = 4000
"""In a live search, a question that has no answer by then was to somebody who has left."""
_RECONSIDER_MS = 60_000
"""Over days, a question to somebody who is away gives way to a newer wish, but not more often than this."""
_CONFIRMING_MS = 30_000
_SLOW_FACTOR = 4
"""How much longer a search waits for answers, once one has come too late."""
_LAST_POST_MS = 60_000
"""For how long the last step is still offered to the relays."""


class Search:
    def __init__(
        self, board: "WishBoard", seat: "SeatSecret", wish: "Wish", found: "Callable[[Ticket], object]"
    ) -> None:
        self.board, self.seat, self.wish = board, seat, wish
        self.is_over = False
        self.stepped: Action = lambda: None
        """Called when the wish has changed or been renewed."""
        self._found, self._pool, self._pace = found, board.pool, board.pace
        self._post: Post | None = None
        self._stepped_at = self._posted_at = self._pool.time.steady()
        self._is_newcomer, self._is_slow = True, False
        self._hold_back_ms = _NEWCOMERS_TURN_MS * (1 + int(self._pool.network.random(1), 16) / 256)
        self._silent: dict[str, Wish] = {}
        """Wishes whose authors did not answer. They count again once they are written again."""
        self._timer = self._pool.time.timer()
        board.changed, board.is_needed = self._decide, self._is_needed
        self._timer.start(0, self._tick)

    @property
    def is_announced(self) -> bool:
        """Whether a relay has the present wish."""
        return bool(self._post and self._post.sent)

    @property
    def partner(self) -> "Wish | None":
        return self.board.get(self.wish.partner)

    def others(self) -> "list[Wish]":
        """Who is waiting, the latest first."""
        wishes = [wish for wish in self.board.current() if wish.is_open and wish.name != self.wish.name]
        return [wish for wish in wishes if self._silent.get(wish.key) is not wish]

    def ask(self, other: "Wish") -> None:
        if self.wish.is_open and not self.is_over:
            self._step(ASKING, other)

    def stop(self) -> None:
        """Withdraws the wish."""
        if not self.is_over:
            self._step(GONE)
            self._end()

    def leave(self) -> None:
        """Stops without a word, because another tab has taken the search over."""
        self._end()
        self._withdraw()

    def _end(self) -> None:
        self.is_over = True
        self._timer.start(_LAST_POST_MS, self._withdraw)

    def _withdraw(self) -> None:
        if self._post:
            self._pool.withdraw(self._post)

    def _is_needed(self, other: "Wish") -> bool:
        return other.key == self.wish.partner

    def _tick(self) -> "str | None":
        self._timer.start(_TICK_MS, self._tick)
        before = self.wish.serial, len(self.others())
        self._decide()
        is_due = not self._post or self._pool.time.steady() - self._posted_at >= 1000 * self._pace.renewal
        if is_due and not self.is_over and self.board.subscription.caught_up:
            self._publish()
        return UNCHANGED if before == (self.wish.serial, len(self.others())) and not self.is_over else None

    def _decide(self) -> None:
        if self.is_over or not self.board.subscription.caught_up:
            return
        self._is_slow = self._is_slow or any([self._is_late_answer(self.board.get(key)) for key in self._silent])
        if self.wish.step != WAITING:
            self._follow_partner()
        if not self.is_over and (self.wish.step == WAITING or (self.wish.step == ASKING and self._pace is not LIVE)):
            self._choose()
        self._is_newcomer = False

    def _follow_partner(self) -> None:
        mine, theirs = self.wish, self.partner
        is_for_me = bool(theirs and theirs.partner == mine.key)
        if theirs and is_for_me and self._is_settled_by(theirs):
            self._finish(theirs)
        elif (
            theirs and is_for_me and mine.step == ASKING and theirs.step == ACCEPTING and theirs.answers == mine.serial
        ):
            self._step(CONFIRMED, theirs)
            # A live player waits a moment for the other's word too. Over days that would cost a visit.
            if self._pace is not LIVE:
                self._finish(theirs)
        elif theirs and is_for_me and mine.step == theirs.step == ASKING and mine.key < theirs.key:
            self._step(ACCEPTING, theirs)
        elif not theirs or self._has_moved_on(theirs):
            self._step(WAITING)
        elif self._pool.time.steady() - self._stepped_at >= self._patience_ms():
            self._silent = {key: one for key, one in self._silent.items() if self.board.get(key) is one}
            self._silent[theirs.key] = theirs
            self._step(WAITING)

    def _is_late_answer(self, theirs: "Wish | None") -> bool:
        return bool(theirs and theirs.partner == self.wish.key and theirs is not self._silent[theirs.key])

    def _is_settled_by(self, theirs: "Wish") -> bool:
        is_my_turn = self.wish.step in (ACCEPTING, CONFIRMED)
        return is_my_turn and theirs.step == CONFIRMED and theirs.answers == self.wish.serial

    def _has_moved_on(self, theirs: "Wish") -> bool:
        if theirs not in self.board.current():
            return True
        if self.wish.step == ASKING:
            return not theirs.is_open and theirs.partner != self.wish.key
        return theirs.serial != self.wish.answers

    def _patience_ms(self) -> float:
        if self._pace is not LIVE:
            return 1000 * self._pace.reply
        if self.wish.step == CONFIRMED:
            return _CONFIRMING_MS
        usual = _ASKING_MS + self._hold_back_ms / 2 if self.wish.step == ASKING else 1000 * self._pace.reply
        return usual * (_SLOW_FACTOR if self._is_slow else 1)

    def _choose(self) -> None:
        mine, others = self.wish, self.others()
        asking_me = [other for other in others if other.partner == mine.key and other.key != mine.partner]
        if asking_me:
            self._step(ACCEPTING, asking_me[-1])
            return
        asked = {other.partner for other in others}
        free = [other for other in others if other.step == WAITING and other.key not in asked]
        # Over days, those who have asked or been asked may wait long for an answer.
        wanted = free if self._pace is LIVE else free or others
        wanted = [other for other in wanted if self._is_newcomer or self.board.age_ms(other) >= self._hold_back_ms]
        if wanted and (mine.step == WAITING or self._is_worth_changing(wanted[0])):
            self._step(ASKING, wanted[0])

    def _is_worth_changing(self, other: "Wish") -> bool:
        asked = self.partner
        is_newer = asked is not None and self.board.age_ms(other) < self.board.age_ms(asked)
        return is_newer and other.step == WAITING and self._pool.time.steady() - self._stepped_at >= _RECONSIDER_MS

    def _finish(self, theirs: "Wish") -> None:
        host, guest = (self.wish, theirs) if self.wish.key < theirs.key else (theirs, self.wish)
        offers, names, pace = (host.offer, guest.offer), (name_for(host.name), name_for(guest.name)), self._pace
        ticket = stranger_ticket(self._pool.network, self.seat, offers, names, pace.control, patience=pace.patience)
        if self.wish.step != CONFIRMED:
            self._step(CONFIRMED, theirs)
        self._end()
        self._found(ticket)

    def _step(self, step: str, partner: "Wish | None" = None) -> None:
        self.wish.advance(step, partner)
        self._stepped_at = self._pool.time.steady()
        self._publish()

    def _publish(self) -> None:
        time, channel = self._pool.time, self.board.channel
        self._posted_at, text = time.steady(), self.wish.text(time.now() // 1000)
        self.stepped()
        post = Post(channel, self.seat.signing, text, REPLACEABLE, copies=_COPIES, lifetime=channel.max_age)
        self._post = self._pool.post(post)
