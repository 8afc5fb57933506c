"""The old name of game.reader, until its callers have moved."""

from game.reader import MAX_FILE as MAX_FILE
from game.reader import Found as Found
from game.reader import find_games as find_games
