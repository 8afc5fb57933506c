"""The rules of Patchwork, a two-player board game designed by Uwe Rosenberg.

The names in ``__all__`` are the public API. Every submodule is private.
"""

from game.circle import shuffled_circle
from game.computer import computer_move
from game.errors import IllegalMoveError, InvalidMoveError, InvalidSetupError, PatchworkError
from game.events import Event
from game.game import Game
from game.move import PASS, Move
from game.patches import PATCHES, Patch
from game.player import Player
from game.position import Position
from game.records.record import RecordError

__all__ = [
    "PASS",
    "PATCHES",
    "Event",
    "Game",
    "IllegalMoveError",
    "InvalidMoveError",
    "InvalidSetupError",
    "Move",
    "Patch",
    "PatchworkError",
    "Player",
    "Position",
    "RecordError",
    "computer_move",
    "shuffled_circle",
]
