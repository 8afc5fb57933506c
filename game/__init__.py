"""The rules of Patchwork, a two-player board game designed by Uwe Rosenberg.

The names in ``__all__`` are the public API. Every submodule but ``game.env`` is private.
"""

from game.errors import IllegalMoveError, InvalidMoveError, InvalidSetupError, PatchworkError
from game.game import Game
from game.records.building import RecordError
from game.rules.circle import shuffled_circle
from game.rules.events import Event
from game.rules.move import PASS, Move
from game.rules.outcome import Outcome
from game.rules.patches import PATCHES, Patch
from game.rules.player import Player
from game.rules.position import Position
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
    from game.records.reading import read_games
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

# The page imports this package before its first move, so whatever a first move does not need loads on first use.
_LATE = {
    "match": "game.bots.matches",
    "run_engine": "game.bots.protocol",
    "MatchGame": "game.bots.results",
    "MatchResult": "game.bots.results",
    "Account": "game.coach.summary",
    "JudgedMove": "game.coach.review",
    "Review": "game.coach.review",
    "review": "game.coach.review",
    "Reason": "game.coach.findings",
    "Line": "game.analysis",
    "analyse": "game.analysis",
    "svg": "game.drawing.pictures",
    "Node": "game.variations",
    "Note": "game.notes",
    "TimeControl": "game.rules.clock",
    "Tree": "game.variations",
    "computer_move": "game.computer",
    "read_games": "game.records.reading",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in _LATE:
            raise AttributeError(f"module 'game' has no attribute '{name}'")
        return getattr(__import__(_LATE[name], None, None, [name]), name)

    def __dir__():
        return sorted(set(globals()) | set(__all__))
