"""An online game as a log that only grows, and the rules for who may add what."""

from game import Game, Move, shuffled_circle
from game.records.record import SIDES
from game.rules.head_start import with_head_start
from web.net.identity import KEY_BYTES, is_hex
from web.online.terms import GUEST, HOST, INVITATION, SECRET_BYTES, circle_seed, commitment_to
from web.online.tickets import Ticket, read_person, write_person
from web.play.clock import FREE_MOVES, TICK_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.online.terms import Person

JOIN, DEAL, MOVE, TAKE_BACK, RESIGN, FLAG, CLAIM, CALL_OFF = "J", "D", "m", "B", "R", "T", "C", "X"
"""An entry's first letter. Between rival entries the later letter stands, so a move beats a take-back or a flag."""
MOST_TAKE_BACKS = 20
_MOST_TIME_DIGITS = 8
_LEATHER = 20
_KEY_END = 2 * KEY_BYTES
_SHARE_END = _KEY_END + 2 * SECRET_BYTES


def join_entry(person: "Person", key: str = "", share: str = "") -> str:
    """Protocol 1 has no key and no share."""
    return JOIN + key + share + write_person(person)


def joined_key(log: list[str]) -> str:
    """In protocol 2, the key of the guest who joins in this log, or ""."""
    return log[0][1 : 1 + _KEY_END] if log and log[0][:1] == JOIN else ""


def move_entry(move: Move, ms_left: "int | None") -> str:
    return MOVE + str(move) + ("" if ms_left is None else str(ms_left // TICK_MS))


def shared_length(one: list[str], other: list[str]) -> int:
    """How many entries two logs have in common before they part."""
    length = min(len(one), len(other))
    if one[:length] == other[:length]:
        return length
    return min([at for at in range(length) if one[at] != other[at]])


class History:
    """It never changes: `after` gives a new one."""

    def __init__(self, ticket: Ticket, game: "Game | None" = None) -> None:
        self.ticket = ticket
        self.log: list[str] = []
        self.authors: list[int] = []
        """The role that made each entry."""
        self.guest = ticket.guest if ticket.is_settled else None
        self.circle = ticket.terms.circle
        """The first circle's seed. Until it is drawn, the game stands on a circle that will not be played."""
        self.called_off: int | None = None
        self.game = game or self._new_game()

    def _new_game(self) -> Game:
        ticket, terms = self.ticket, self.ticket.terms
        circle = shuffled_circle((self.circle or 0) + ticket.round // 2)
        buttons = terms.head_start if ticket.starter == GUEST else -terms.head_start
        game = Game(with_head_start(circle, _LEATHER, buttons), tags={"Id": ticket.game_id})
        # Both records must be the same, and the devices agree on no date but the one in the link.
        if terms.date and not ticket.round:
            game.tags["Date"] = terms.date
        if ticket.round and terms.protocol > 1:
            game.tags["Round"] = str(ticket.round + 1)
        if terms.control:
            game.tags["Clock"] = str(terms.control)
        if terms.hints:
            game.tags["Assisted"] = "yes"
        guest = self.guest or (ticket.guest if terms.origin != INVITATION else None)
        for role, person in ((HOST, terms.host), (GUEST, guest)):
            side = SIDES[ticket.player_of(role)]
            if person and person[1]:
                game.tags[side] = person[1]
            if terms.hints and not terms.allows_hints(role):
                game.tags[side + "Help"] = "no"
        return game

    @property
    def is_dealt(self) -> bool:
        return self.circle is not None

    @property
    def has_begun(self) -> bool:
        return self.guest is not None and self.is_dealt

    @property
    def guest_key(self) -> str:
        """In protocol 2, once it is known."""
        return self.ticket.guest_key or (joined_key(self.log) if self.ticket.terms.protocol > 1 else "")

    @property
    def over(self) -> bool:
        return self.game.over or self.called_off is not None

    @property
    def turn(self) -> "int | None":
        """The role that is to move."""
        turn = self.game.position.turn
        return None if turn is None or self.over else self.ticket.player_of(turn)

    @property
    def clocks_run(self) -> bool:
        return self.ticket.terms.control is not None and len(self.game.moves) >= FREE_MOVES and not self.over

    @property
    def may_call_off(self) -> bool:
        return len(self.game.moves) < FREE_MOVES and not self.over

    def person(self, role: int) -> "Person | None":
        return self.ticket.terms.host if role == HOST else self.guest

    def time_left(self, role: int) -> "int | None":
        """At the start of this turn."""
        return self.game.time_left(self.ticket.player_of(role))

    def moves_after_take_back(self, asker: int) -> "int | None":
        """How many moves stay if this role's last one is taken back, or None if it cannot be."""
        player, game = self.ticket.player_of(asker), self.game
        made = [number for number in range(len(game.moves)) if game.positions[number].turn == player]
        spent = len([entry for entry in self.log if entry[0] == TAKE_BACK]) >= MOST_TAKE_BACKS
        return made[-1] if made and not (spent or self.over or self.guest is None) else None

    def after(self, entries: list[str]) -> "History":
        """Raises ValueError if one of them is misspelled or breaks a rule."""
        longer = History(self.ticket, self.game.copy())
        longer.log, longer.authors = self.log[:], self.authors[:]
        longer.guest, longer.circle, longer.called_off = self.guest, self.circle, self.called_off
        for entry in entries:
            longer.authors.append(longer._enter(entry[:1], entry[1:]))
            longer.log.append(entry)
        return longer

    def _enter(self, kind: str, rest: str) -> int:
        """Applies an entry, and gives the role that alone may have made it."""
        turn, player_of = self.turn, self.ticket.player_of
        if turn is None:
            raise ValueError("the game is over")
        if kind == JOIN and self.guest is None:
            self._join(rest)
            return GUEST
        if kind == DEAL and self.guest and not self.is_dealt:
            self._deal(rest)
            return HOST
        if kind == MOVE and self.person(turn) and self.is_dealt:
            self._move(turn, rest)
            return turn
        if kind in (FLAG, CLAIM) and self.clocks_run and not rest:
            self.game.run_out_of_time(player_of(turn))
            return turn if kind == FLAG else 1 - turn
        role = ["0", "1"].index(rest)
        if kind == CALL_OFF and self.may_call_off:
            self.called_off = role
            return role
        if kind == RESIGN and self.has_begun:
            self.game.resign(player_of(role))
            return role
        kept = self.moves_after_take_back(role) if kind == TAKE_BACK else None
        if kept is None:
            raise ValueError("not an entry that can stand here")
        self.game = self.game.copy(kept)
        return 1 - role

    def _join(self, text: str) -> None:
        ticket = self.ticket
        if ticket.terms.protocol > 1:
            key, share, text = text[:_KEY_END], text[_KEY_END:_SHARE_END], text[_SHARE_END:]
            if not (is_hex(key, KEY_BYTES) and is_hex(share, SECRET_BYTES)) or ticket.guest_key not in ("", key):
                raise ValueError("not the guest's key")
        self.guest = read_person(text)
        if ticket.terms.origin != INVITATION and self.guest != ticket.guest:
            raise ValueError("not the guest that was arranged")
        if self.guest[1]:
            self.game.tags[SIDES[ticket.player_of(GUEST)]] = self.guest[1]

    def _deal(self, share: str) -> None:
        if not is_hex(share, SECRET_BYTES) or commitment_to(share) != self.ticket.terms.commitment:
            raise ValueError("not the share that the host was bound to")
        self.circle = circle_seed(share, self.log[0][1 + _KEY_END : 1 + _SHARE_END])
        self.game = self._new_game()

    def _move(self, turn: int, text: str) -> None:
        length = 1 if text[:1] == "." else 4
        move, ticks = Move.parse(text[:length]), text[length:]
        had, control = self.time_left(turn), self.ticket.terms.control
        left = None if had is None or len(ticks) > _MOST_TIME_DIGITS else int(ticks) * TICK_MS
        # One spelling for each move, so that equal games have equal logs.
        if move_entry(move, left) != MOVE + text:
            raise ValueError("misspelled")
        if control and not (had is not None and left is not None and 0 <= left <= had + 1000 * control.increment):
            raise ValueError("more time than the player had")
        self.game.play(move)
        if control:
            self.game.annotate(len(self.game.moves), time_left=left)
