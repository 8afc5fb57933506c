"""The rules of Patchwork, a two-player board game designed by Uwe Rosenberg.

The names in ``__all__`` are the public API. Every submodule is private.
"""

from game._circle import shuffled_circle
from game._computer import computer_move
from game._errors import IllegalMoveError, InvalidMoveError, InvalidSetupError, PatchworkError
from game._events import Event
from game._game import Game
from game._move import PASS, Move
from game._patches import PATCHES, Patch
from game._player import Player
from game._position import Position
from game._record import RecordError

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
