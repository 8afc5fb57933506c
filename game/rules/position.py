"""A moment in a game, and the rules that lead from it to the next."""

from game.compat import Frozen
from game.errors import IllegalMoveError, wrong_argument
from game.rules.circle import OFFER_SIZE, after_buying, from_marker
from game.rules.events import Event
from game.rules.move import PASS, Move
from game.rules.patches import LEATHER, PATCHES
from game.rules.player import Player
from game.rules.quilt import ALL_SQUARES, cells, has_seven_by_seven, places
from game.rules.track import INCOME_SPACES, LAST_SPACE, leather_spaces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

BONUS_POINTS = 7
EMPTY_PENALTY = 2
RENDERERS: "dict[str, Callable[[Any], str]]" = {}
"""What shows a position or a game as ``text`` and as ``svg``. Drawing builds on the rules, so `game` fills this in."""


class Position(Frozen):
    """Everything on the table. It never changes: playing a move gives a new one. Begin with `Position.start`."""

    players: tuple[Player, Player]
    circle: str
    """The patches left, clockwise from the marker."""
    turn: "int | None"
    """The player to move, or None when the game is over."""
    leather: tuple[int, ...]
    """The spaces that still hold leather."""
    owed: bool
    """Whether the player to move must sew leather."""
    bonus: "int | None"
    """Who has the 7x7 bonus."""
    first_home: "int | None"
    """Who reached the last space first, and so wins a tie."""

    def __init__(
        self,
        players: tuple[Player, Player],
        circle: str,
        turn: "int | None" = 0,
        leather: tuple[int, ...] = (),
        owed: bool = False,
        bonus: "int | None" = None,
        first_home: "int | None" = None,
    ) -> None:
        self._fill(
            players=players, circle=circle, turn=turn, leather=leather, owed=owed, bonus=bonus, first_home=first_home
        )

    @staticmethod
    def start(circle: str, leather: int = 20) -> "Position":
        """The position before the first move, for a circle of 33 letters and the leather layout 20 or 26."""
        return Position((Player(), Player()), from_marker(circle), 0, leather_spaces(leather))

    @staticmethod
    def from_text(text: str) -> "Position":
        """Read what `text` writes. Raises `InvalidSetupError`, which names the field, if it contradicts the rules."""
        from game.rules.position_text import check, read_fields

        position = Position(*read_fields(text))
        check(position)
        return position

    def text(self) -> str:
        """The position as one line, as chess has FEN."""
        from game.rules.position_text import write_position

        return write_position(self)

    @property
    def offer(self) -> str:
        """The patches that can be bought next."""
        return self.circle[:OFFER_SIZE]

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def scores(self) -> tuple[int, int]:
        """The final formula, applied now."""
        return self._score(0), self._score(1)

    @property
    def winner(self) -> "int | None":
        if not self.over:
            return None
        first, second = self.scores
        return self.first_home if first == second else int(second > first)

    def legal_moves(self) -> list[Move]:
        """Every move once: each patch on offer in each shape and place, then the pass."""
        if self.turn is None:
            return []
        mover = self.players[self.turn]
        moves = [
            Move(letter, column, row, shape.orientation)
            for letter in self._affordable()
            for shape in PATCHES[letter].shapes
            for column, row in cells(places(mover.quilt, shape))
        ]
        if not self.owed:
            moves.append(PASS)
        return moves

    def after(self, move: "Move | str") -> "Position":
        """The position that a move leads to."""
        return self.play(move)[0]

    def play(self, move: "Move | str") -> "tuple[Position, list[Event]]":
        """The position that a move leads to, and what happened. Raises `IllegalMoveError` if it breaks a rule."""
        if not isinstance(move, Move):
            move = Move.parse(move)
        turn = self._check(move)
        me, rival = self.players[turn], self.players[1 - turn]
        quilt, buttons, income = me.quilt | move.squares, me.buttons, me.income
        circle, bonus, first_home = self.circle, self.bonus, self.first_home
        events = []

        if move.patch is None:
            time = min(rival.time + 1, LAST_SPACE)
        else:
            patch = PATCHES[move.patch]
            time = min(me.time + patch.time, LAST_SPACE)
            if not self.owed:
                buttons -= patch.cost
                income += patch.income
                circle = after_buying(circle, patch.letter)
                events.append(Event("paid", turn, patch.cost))
            events.append(Event("sewed", turn, patch.size))
            if bonus is None and has_seven_by_seven(quilt):
                bonus = turn
                events.append(Event("bonus", turn, BONUS_POINTS))

        if time > me.time:
            events.append(Event("advanced", turn, time - me.time, time))
        if move.patch is None:
            buttons += time - me.time
            events.append(Event("earned", turn, time - me.time))
        for space in INCOME_SPACES:
            if me.time < space <= time:
                buttons += income
                events.append(Event("income", turn, income, space))
        if time == LAST_SPACE and first_home is None:
            first_home = turn

        # Leather lies ahead of both tokens and six spaces apart, so one move never reaches two.
        leather, owed = self.leather, False
        if leather and leather[0] <= time:
            owed = quilt != ALL_SQUARES
            events.append(Event("leather" if owed else "discarded", turn, 0, leather[0]))
            leather = leather[1:]

        me = Player(quilt, buttons, income, time)
        players = (rival, me) if turn else (me, rival)
        following = turn if owed else _next_turn(turn, time, rival.time)
        position = Position(players, circle, following, leather, owed, bonus, first_home)
        winner = position.winner
        if winner is not None:
            events.append(Event("won", winner, position._score(winner) - position._score(1 - winner)))
        return position, events

    def _affordable(self) -> str:
        """The patches that the player to move may sew, if they fit."""
        if self.turn is None:
            return ""
        if self.owed:
            return LEATHER
        buttons = self.players[self.turn].buttons
        return "".join([letter for letter in self.offer if PATCHES[letter].cost <= buttons])

    def _check(self, move: Move) -> int:
        """The player who makes this move, if it is legal."""
        if self.turn is None:
            raise game_is_over()
        letter, mover = move.patch, self.players[self.turn]
        if self.owed and letter != LEATHER:
            raise IllegalMoveError("leather_owed", "the leather just taken must be sewn first")
        if letter is None:
            return self.turn
        if not self.owed:
            self._check_purchase(letter, mover.buttons)
        if not move._on_quilt:
            raise IllegalMoveError("off_quilt", f"patch {letter} would hang off the quilt", letter=letter)
        if move.squares & mover.quilt:
            raise IllegalMoveError("overlap", f"patch {letter} would overlap a patch already sewn", letter=letter)
        return self.turn

    def _check_purchase(self, letter: str, buttons: int) -> None:
        if letter == LEATHER:
            raise IllegalMoveError("no_leather_owed", "no leather is owed")
        if letter not in self.offer:
            offer = " ".join(self.offer)
            message = f"patch {letter} is not on offer" + (f" (the offer is {offer})" if offer else "")
            raise IllegalMoveError("not_on_offer", message, letter=letter, offer=offer)
        cost = PATCHES[letter].cost
        if cost > buttons:
            message = f"patch {letter} is too dear: it costs {cost}, and the player has {buttons}"
            raise IllegalMoveError("too_dear", message, letter=letter, cost=cost, buttons=buttons)

    def _score(self, index: int) -> int:
        player = self.players[index]
        return player.buttons + (BONUS_POINTS if self.bonus == index else 0) - EMPTY_PENALTY * player.empty

    def _key(self) -> object:
        return self.players, self.circle, self.turn, self.leather, self.owed, self.bonus, self.first_home

    def __repr__(self) -> str:
        return f"Position{self._key()!r}"

    def __str__(self) -> str:
        return RENDERERS.get("text", repr)(self)

    def _repr_svg_(self) -> str:
        return RENDERERS["svg"](self)


def check_position(position: Position) -> None:
    if not isinstance(position, Position):
        advice = "a game has its .position, and Position.from_text reads one from text"
        raise wrong_argument("position", "a Position", position, advice)


def game_is_over() -> IllegalMoveError:
    return IllegalMoveError("game_over", "the game is over")


def _next_turn(mover: int, time: int, rival_time: int) -> "int | None":
    if time == rival_time == LAST_SPACE:
        return None
    # On a shared space the mover, who arrived last, is on top.
    return mover if time <= rival_time else 1 - mover
