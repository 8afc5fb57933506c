"""The lessons that teach the rules: moments of one game, in each of which the player does the thing being taught."""

from game.course.puzzle import Puzzle

_RECORD = (
    "aDUMEJHPKRegTCLBNSfFZXbGOVYQWdcIA aAGA UACA . EAEA HBFC . RADA eDDC CAHB LFAD . BAAC NAAB . FGBF ZDFE hDDA GDCA"
    " VBAA QFFA hGHA dDAD ABBA . MFIB hBAA PHDC KDAD SECG . bFBC WFHH hDBA DGAB JHBE . . . . hIHA TBGA ."
)
# Each step's topic, its kind of question, and how many of the game's moves come before it.
_STEPS = (
    ("goal", "read", 42),
    ("sew", "choice", 0),
    ("income", "choice", 4),
    ("pass", "choice", 10),
    ("twice", "choice", 12),
    ("leather", "choice", 19),
    ("top", "choice", 27),
    ("seven", "seven", 30),
    ("score", "choice", 41),
)
ALL_STEPS = len(_STEPS)
FIRST_STEPS = 4
"""These teach the goal and a turn, which is enough to begin a game."""


def basic_step(number: int) -> Puzzle:
    """Its ``id`` is its topic."""
    topic, kind, start = _STEPS[number]
    words = _RECORD.split()
    record, solution = words[: start + 1], words[start + 1 : start + 2]
    return Puzzle({"id": topic, "kind": kind, "record": " ".join(record), "solution": " ".join(solution)})
