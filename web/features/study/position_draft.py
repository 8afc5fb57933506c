"""A position being copied from a real table. Whatever follows from the rest is worked out, and not asked for."""

from game import PATCHES, InvalidSetupError, Player, Position
from game.compat import bit_count
from game.rules.patches import LETTERS
from game.rules.position_text import faults
from game.rules.quilt import ALL_SQUARES, has_seven_by_seven
from game.rules.track import LAST_SPACE, LEATHER_LAYOUTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NUMBERS = ("buttons", "income", "time")
_MOST_DIGITS = 4


class PositionDraft:
    def __init__(self, position: Position) -> None:
        self.quilts = [player.quilt for player in position.players]
        self.typed = [[str(player.buttons), str(player.income), str(player.time)] for player in position.players]
        """Each player's `NUMBERS`, as they stand in their fields."""
        self.circle = position.circle
        self.owed = position.owed
        self.picks = {"turn": position.turn or 0, "bonus": position.bonus or 0, "home": position.first_home or 0}
        """Who it is, where the rest leaves that open."""
        self.layout = 26 if 38 in position.leather else 20
        usual = LEATHER_LAYOUTS[self.layout]
        self.gone = [space for space in usual if space > self._front() and space not in position.leather]
        """Leather that a given position lacks, though no token has reached it."""

    def _player(self, index: int) -> Player:
        """What is no number counts as one out of range, so that the fault names its field."""
        texts = [text.strip() or "0" for text in self.typed[index]]
        numbers = [int(text) if len(text) <= _MOST_DIGITS and not text.strip("0123456789") else -1 for text in texts]
        return Player(self.quilts[index], *numbers)

    def _front(self) -> int:
        return max(self._player(0).time, self._player(1).time)

    def candidates(self, question: str) -> list[int]:
        """The players who could be the answer to one of the ``picks``."""
        times = [self._player(index).time for index in range(2)]
        if question == "bonus":
            return [index for index in range(2) if has_seven_by_seven(self.quilts[index])]
        if question == "home":
            return [index for index in range(2) if times[index] == LAST_SPACE]
        return [index for index in range(2) if self.owed or LAST_SPACE > times[index] <= times[1 - index]]

    def answer(self, question: str) -> "int | None":
        players = self.candidates(question)
        return self.picks[question] if len(players) == 2 else players[0] if players else None

    def position(self) -> Position:
        front = self._front()
        leather = tuple([space for space in LEATHER_LAYOUTS[self.layout] if space > front and space not in self.gone])
        players, turn = (self._player(0), self._player(1)), self.answer("turn")
        return Position(players, self.circle, turn, leather, self.owed, self.answer("bonus"), self.answer("home"))

    def faults(self) -> list[InvalidSetupError]:
        return faults(self.position())

    def tallies(self) -> list[tuple[str, int, int]]:
        """Where what is on the quilts differs from what has left the table: its name, and the two amounts.

        The rules can go on from there, but on a real table it means a slip in the copying.
        """
        position, bought = self.position(), [PATCHES[letter] for letter in LETTERS if letter not in self.circle]
        leather = len(LEATHER_LAYOUTS[self.layout]) - len(position.leather) - self.owed
        pairs = (
            (
                "squares",
                sum([bit_count(quilt) for quilt in self.quilts]),
                sum([patch.size for patch in bought]) + leather,
            ),
            ("income", sum([player.income for player in position.players]), sum([patch.income for patch in bought])),
        )
        return [pair for pair in pairs if pair[1] != pair[2]]

    def fields(self) -> "list[object]":
        """As JSON. A quilt is too large a number for JavaScript."""
        quilts, picks = [str(quilt) for quilt in self.quilts], [self.picks[name] for name in sorted(self.picks)]
        return [
            quilts,
            [list(typed) for typed in self.typed],
            self.circle,
            self.owed,
            picks,
            self.layout,
            list(self.gone),
        ]

    def restore(self, fields: "Any") -> None:
        """Takes what `fields` gave. Anything else changes nothing."""
        try:
            quilts, typed, circle, owed, picks, layout, gone = fields
            restored = (
                [int(quilts[index]) & ALL_SQUARES for index in range(2)],
                [[str(typed[index][at]) for at in range(len(NUMBERS))] for index in range(2)],
                {name: int(picks[at] == 1) for at, name in enumerate(sorted(self.picks))},
                [int(space) for space in gone],
            )
        except (TypeError, ValueError, IndexError, KeyError):
            return
        self.quilts, self.typed, self.picks, self.gone = restored
        self.circle = "".join([letter for letter in str(circle) if letter in LETTERS])
        self.owed, self.layout = owed is True, 26 if layout == 26 else 20
