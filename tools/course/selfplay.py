"""Games of the referee's player against itself, with what it thought of every decision."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game import Game, Move, Position, shuffled_circle
from tools.referee.playouts import searched_leads

DEPTH = 6
_NOISE = 1.0
"""Each decision's lead is raised by up to this many points, so that the games are varied."""


class Turn(NamedTuple):
    """A position of a game, the ``record`` that leads to it, and the searched lead after each decision, best first."""

    seed: int
    record: str
    position: Position
    leads: dict[Move, float]


def decisions(position: Position, depth: int = DEPTH) -> dict[Move, float]:
    """The pass and each patch in its best place, with the mover's searched lead, the best first."""
    best: dict[str | None, tuple[Move, float]] = {}
    for move, lead in sorted(searched_leads(position, depth).items(), key=lambda pair: -pair[1]):
        best.setdefault(move.patch, (move, lead))
    return dict(best.values())


def _play(seed: int) -> str:
    game, chance, weighed = Game(shuffled_circle(seed)), random.Random(seed), []
    while not game.over:
        leads = decisions(game.position)
        weighed.append({str(move): round(lead, 1) for move, lead in leads.items()})
        game.play(max(leads, key=lambda move: leads[move] + _NOISE * chance.random()))
    return json.dumps({"seed": seed, "moves": list(map(str, game.moves)), "leads": weighed})


def games(seeds: range, folder: Path) -> Iterator[list[Turn]]:
    """Each seed's game. It is played once, and then read from the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    for seed in seeds:
        file = folder / f"{seed}.json"
        if not file.exists():
            file.write_text(_play(seed))
        saved, circle = json.loads(file.read_text()), shuffled_circle(seed)
        position, turns = Position.start(circle), []
        for number, (move, leads) in enumerate(zip(saved["moves"], saved["leads"], strict=True)):
            record = " ".join([circle, *saved["moves"][:number]])
            turns.append(Turn(seed, record, position, {Move.parse(text): lead for text, lead in leads.items()}))
            position = position.after(move)
        yield turns
