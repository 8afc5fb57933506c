"""What each rule of thumb is worth, and how strong a player they make together."""

import math
import random
from collections.abc import Iterable
from statistics import fmean, stdev
from typing import NamedTuple

from game import Move, Position, computer_move, shuffled_circle
from tools.course.bot import RuleBot
from tools.course.selfplay import Turn
from tools.referee.playouts import final_leads

_PLACE_RULES = ("packing", "holes", "seven")
_DEPTHS = (2, 4)
_PLAY_OUTS = 4


class Worth(NamedTuple):
    """The rule changes a player's move so many ``times`` a game, and then gains ``points``, give or take ``error``."""

    times: float
    points: float
    error: float
    cases: int


def _with_and_without(theme: str, turn: Turn) -> tuple[Move | None, Move | None]:
    """A rule of choice picks among the strong player's places. A rule of placing sews the strong player's patch."""
    position, moves = turn.position, list(turn.leads)
    if theme in _PLACE_RULES:
        letter = moves[0].patch
        return (RuleBot().place(position, letter), RuleBot(theme).place(position, letter)) if letter else (None, None)
    return RuleBot().choose(position, moves), RuleBot(theme).choose(position, moves)


def worth_of(theme: str, games: Iterable[list[Turn]], cases: int) -> Worth:
    """Plays the game out after both moves, wherever the rule changes the move, until there are so many cases."""
    gains: list[float] = []
    played = 0
    for turns in games:
        played += 1
        chance = random.Random(turns[0].seed)
        for turn in turns:
            wise, naive = _with_and_without(theme, turn)
            if wise and naive and wise != naive:
                wise_lead, naive_lead = (_played_out(turn.position, move, chance) for move in (wise, naive))
                gains.append(wise_lead - naive_lead)
        if len(gains) >= cases:
            break
    return Worth(len(gains) / played / 2, fmean(gains), stdev(gains) / math.sqrt(len(gains)), len(gains))


def _played_out(position: Position, move: Move, chance: random.Random) -> float:
    leads = final_leads(position.after(move), position.turn or 0, _PLAY_OUTS, chance.getrandbits(32), _DEPTHS)
    return float(leads.mean())


def match(level: int, seeds: range) -> tuple[int, float]:
    """The bot's wins against the level, and its mean lead. It starts every other game."""
    bot, wins, leads = RuleBot(), 0, []
    for seed in seeds:
        position, seat = Position.start(shuffled_circle(seed)), seed % 2
        while not position.over:
            position = position.after(bot(position) if position.turn == seat else computer_move(position, level, seed))
        wins += position.winner == seat
        leads.append(position.scores[seat] - position.scores[1 - seat])
    return wins, fmean(leads)
