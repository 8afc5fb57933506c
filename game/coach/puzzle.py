"""A puzzle: where it starts, and when it is solved or lost. The page needs no search for these."""

import json

from game.coach.setups import outcome
from game.game import Game
from game.move import Move
from game.player import Player
from game.position import Position
from game.track import LAST_SPACE

_ENOUGH_BUTTONS = 99


class Puzzle:
    """It starts where ``record`` ends. A ``fit`` takes only the quilt from there, and has ``patches`` to sew on it."""

    def __init__(self, id: str, kind: str, record: str, solution: list[Move], patches: str = "") -> None:
        self.id = id
        self.kind = kind
        self.record = record
        self.solution = solution
        self.patches = patches

    def game(self) -> Game:
        """A fresh game at the puzzle's start."""
        game = Game.from_record(self.record)
        if self.kind != "fit":
            return game
        position = game.position
        turn = position.turn or 0
        # The rival is home, so the solver moves every time, and can pay for everything.
        me = Player(position.players[turn].quilt, _ENOUGH_BUTTONS, 0, 0)
        rival = Player(position.players[1 - turn].quilt, 0, 0, LAST_SPACE)
        players = (rival, me) if turn else (me, rival)
        return Game.from_position(Position(players, self.patches, turn, bonus=position.bonus, first_home=1 - turn))

    def sewn(self, player: int) -> list[Move]:
        """The patches that lie on the player's quilt before the first move of `game`."""
        if self.kind != "fit":
            return []
        game = Game.from_record(self.record)
        return [move for position, move in zip(game.positions, game.moves) if move.patch and position.turn == player]

    def verdict(self, position: Position, player: int) -> "bool | None":
        """True if solved, False if it no longer can be, and None while it goes on."""
        return outcome(self.kind, position, player)


def read_puzzles(text: str) -> list[Puzzle]:
    return [
        Puzzle(
            row["id"],
            row["kind"],
            row["record"],
            list(map(Move.parse, row["solution"].split())),
            row.get("patches", ""),
        )
        for row in json.loads(text)
    ]
