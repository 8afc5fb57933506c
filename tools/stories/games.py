"""Plays and reviews the games. A folder can keep them, so that a change to the story needs no new review."""

import json
import random
from pathlib import Path
from typing import NamedTuple

from game import Game, computer_move, shuffled_circle
from game.coach.findings import Finding
from game.coach.judge import finished, judge
from tools.stories.players import PLANTED

_LEVEL_6_MS = 30


class Reviewed(NamedTuple):
    game: Game
    findings: list[Finding]


def play(seed: int, habit: str | None = None) -> Game:
    """Two levels from 2 to 6, at most one apart. With a ``habit``, player ``seed % 2`` has it, and none is level 6."""
    chance, highest = random.Random(seed), 5 if habit else 6
    first = chance.randint(2, highest)
    levels = first, min(highest, max(2, first + chance.randint(-1, 1)))
    game = Game(shuffled_circle(seed), chance.choice((20, 26)))
    while not game.over:
        position, turn = game.position, game.position.turn or 0
        move = computer_move(position, levels[turn], seed, _LEVEL_6_MS)
        game.play(PLANTED[habit](position, move, chance) if habit and turn == seed % 2 else move)
    return game


def reviewed(seed: int, habit: str | None, work: int, folder: Path | None) -> Reviewed | None:
    """None if the player with the habit wins."""
    file = folder / f"{habit or 'plain'}-{seed}-{work}.json" if folder else None
    if file and file.exists():
        record, fields = json.loads(file.read_text())
        return Reviewed(Game.from_record(record), [Finding.from_fields(one) for one in fields])
    game = play(seed, habit)
    if habit and game.winner == seed % 2:
        return None
    findings = [finished(judge(position, move, work=work)) for position, move in zip(game.positions, game.moves)]
    if file:
        file.write_text(json.dumps([game.record(), [found.fields() for found in findings]]))
    return Reviewed(game, findings)
