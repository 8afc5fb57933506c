"""The old name of game.rules.position_text, until its callers have moved."""

from game.rules.position_text import MOST_CHARACTERS as MOST_CHARACTERS
from game.rules.position_text import faults as faults
