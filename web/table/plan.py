"""Patches pinned on the quilts as ghosts, to plan ahead. They are no part of the game."""

from game import PATCHES, Move, PatchworkError, Position
from game.rules.quilt import SIDE, square


class Plan:
    def __init__(self) -> None:
        self._pins: tuple[dict[str, Move], dict[str, Move]] = {}, {}

    def pins(self, position: Position, player: int) -> list[Move]:
        """In the circle's order. A pin whose patch was bought is kept out of sight, so that an undo brings it back."""
        pins = self._pins[player]
        return [pins[letter] for letter in position.circle if letter in pins] if pins else []

    def shows(self, position: Position) -> bool:
        return bool(self.pins(position, 0) or self.pins(position, 1))

    def place_of(self, player: int, letter: str) -> "Move | None":
        return self._pins[player].get(letter)

    def at(self, position: Position, player: int, column: int, row: int) -> "Move | None":
        """The pin that is uppermost on that square."""
        found = [move for move in self.pins(position, player) if move.squares & square(column, row)]
        return found[-1] if found else None

    def pin(self, player: int, move: Move) -> None:
        self._pins[player][move.patch or ""] = move

    def unpin(self, player: int, letter: str) -> None:
        self._pins[player].pop(letter, None)

    def clear(self) -> None:
        self._pins = {}, {}

    def text(self) -> str:
        """Each quilt's pins in the record's notation, with a slash between the two. Empty if there are none."""
        return "/".join([" ".join([str(move) for move in pins.values()]) for pins in self._pins]).rstrip("/")

    def read(self, text: str) -> None:
        """Takes what `text` gave. Anything else in it is left out."""
        for player, words in enumerate(text.split("/")[:2]):
            for word in words.split():
                try:
                    move = Move.parse(word)
                except PatchworkError:
                    continue
                shape = PATCHES[move.patch].shape(move.orientation) if move.patch else None
                if shape and move.patch != "h" and max(move.column + shape.width, move.row + shape.height) <= SIDE:
                    self.pin(player, move)
