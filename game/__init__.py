"""The rules of Patchwork, a two-player board game designed by Uwe Rosenberg.

The names in ``__all__`` are the public API. Every submodule but ``game.env`` is private.
"""

from game.compat import MICROPYTHON
from game.errors import IllegalMoveError, InvalidMoveError, InvalidSetupError, PatchworkError, RecordError
from game.game import Game
from game.rules.circle import shuffled_circle
from game.rules.events import Event
from game.rules.move import PASS, Move
from game.rules.outcome import Outcome
from game.rules.patches import PATCHES, Patch
from game.rules.player import Player
from game.rules.position import RENDERERS, Position
from game.rules.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.analysis import Line, analyse
    from game.bots.matches import match
    from game.bots.protocol import run_engine
    from game.bots.results import MatchGame, MatchResult
    from game.coach.findings import Reason
    from game.coach.review import JudgedMove, Review, review
    from game.coach.summary import Account
    from game.computer import computer_move
    from game.drawing.pictures import svg
    from game.notes import Note
    from game.reader import read_games
    from game.rules.clock import TimeControl
    from game.variations import Node, Tree

__all__ = [
    "PASS",
    "PATCHES",
    "Account",
    "Event",
    "Game",
    "IllegalMoveError",
    "InvalidMoveError",
    "InvalidSetupError",
    "JudgedMove",
    "Line",
    "MatchGame",
    "MatchResult",
    "Move",
    "Node",
    "Note",
    "Outcome",
    "Patch",
    "PatchworkError",
    "Player",
    "Position",
    "Reason",
    "RecordError",
    "Review",
    "Setup",
    "TimeControl",
    "Tree",
    "analyse",
    "computer_move",
    "match",
    "read_games",
    "review",
    "run_engine",
    "shuffled_circle",
    "svg",
]


def _drawn(position: "Position | Game", form: str) -> str:
    from game.drawing.pictures import svg, text

    return svg(position) if form == "svg" else text(position)


if not MICROPYTHON:
    RENDERERS.update(text=lambda position: _drawn(position, "text"), svg=lambda position: _drawn(position, "svg"))

if not TYPE_CHECKING:

    def __getattr__(name):
        """The page imports this package before its first move, so whatever can wait loads on first use."""
        if name not in __all__:
            raise AttributeError(f"module 'game' has no attribute '{name}'")
        from game.late_names import load

        return load(name)

    def __dir__():
        return sorted(set(globals()) | set(__all__))
