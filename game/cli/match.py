"""Play a match on seeded circles, each from both sides."""

import argparse
import json
import math
import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any

from game import Game, PatchworkError, shuffled_circle
from game.chance import Chance
from game.cli.contestants import ForfeitError, command_words, contestant
from game.cli.numbers import MOST_MS, MOST_SEED, whole_number
from game.computer import DEFAULT_MS
from game.errors import quoted
from game.records.record import MAX_NAME, plain


def configure(parser: argparse.ArgumentParser) -> None:
    for name in "ab":
        parser.add_argument(name, metavar=name.upper(), help="a level from 1 to 6, or an engine's command line")
    add = parser.add_argument
    add("--games", type=whole_number(2, 1_000_000), default=20, help="the total, an even number (20)")
    add("--seed", type=whole_number(-MOST_SEED, MOST_SEED), default=0, help="chooses the circles (0)")
    add("--ms", type=whole_number(0, MOST_MS), default=DEFAULT_MS, help="time a move for level 6 and commands (2000)")
    add("--leather", type=int, choices=(20, 26), default=20, help="the leather layout (20)")
    add("--jobs", type=whole_number(1, 1024), default=os.cpu_count() or 1, help="games at once (one for each core)")
    add("--timeout", type=_seconds, default=30.0, help="seconds of silence that count as a hang (30)")
    add("--records", type=Path, metavar="DIR", help="save each game's record in DIR")
    add("--json", action="store_true", help="print the result as JSON")


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) <= 86_400:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"'{quoted(text)}' is not a number of seconds above 0 and up to 86400")


@dataclass
class Outcome:
    """One game. Its pairs, and ``winner``, count A as 0 and B as 1, whoever started."""

    record: str = ""
    winner: int = 0
    forfeit: str = ""
    scores: list[int] = field(default_factory=list)
    empty: list[int] = field(default_factory=list)
    times: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))


def play(args: argparse.Namespace, number: int) -> Outcome:
    seed = Chance(args.seed * 1_000_003 + number // 2).below(1 << 48)
    swap = number % 2
    names = [args.a, args.b]
    game = Game(shuffled_circle(seed), args.leather, {"Seed": str(seed)})
    for seat, tag in enumerate(("First", "Second")):
        name = names[seat ^ swap]
        game.tags |= {tag: name[:MAX_NAME]} if command_words(name) else {tag: f"Level {name}", f"{tag}Level": name}
    players = [contestant(name, args.ms, seed, args.timeout) for name in names]
    outcome, mover = Outcome(), 0
    try:
        for mover in range(2):
            players[mover].start()
        while game.position.turn is not None:
            mover = game.position.turn ^ swap
            started = time.perf_counter()
            move = players[mover].move(game)
            outcome.times[mover].append(1000 * (time.perf_counter() - started))
            try:
                game.play(move)
            except PatchworkError as error:
                raise ForfeitError(f"played the illegal move '{quoted(move)}': {error}") from None
        outcome.scores = [game.position.scores[side ^ swap] for side in range(2)]
        outcome.empty = [game.position.players[side ^ swap].empty for side in range(2)]
    except ForfeitError as error:
        outcome.forfeit = f"game {number + 1}, move {len(game.moves) + 1}: {'AB'[mover]} {error}"
        game.resign(mover ^ swap)
    finally:
        for player in players:
            player.stop()
    outcome.record, outcome.winner = game.record(), (game.winner or 0) ^ swap
    return outcome


def run(args: argparse.Namespace) -> int:
    if args.games % 2:
        raise PatchworkError("odd_games", "--games must be even, because each circle is played from both sides")
    for name in (args.a, args.b):
        command_words(name)
    if args.records:
        args.records.mkdir(parents=True, exist_ok=True)
    outcomes = []
    pool = ProcessPoolExecutor(min(args.jobs, args.games))
    try:
        for outcome in pool.map(play, [args] * args.games, range(args.games)):
            outcomes.append(outcome)
            if args.records:
                _save(args.records, f"game-{len(outcomes):04}", outcome.record)
            _show_progress(outcomes, args.games)
    finally:
        pool.shutdown(cancel_futures=True)
    result = summary([args.a, args.b], outcomes)
    print(json.dumps(result) if args.json else _table(result))
    return 0


def _save(folder: Path, name: str, record: str) -> None:
    path, copy = folder / f"{name}.patchwork", 1
    while path.exists():
        copy += 1
        path = folder / f"{name}-{copy}.patchwork"
    path.write_text(record, encoding="utf-8")


def _show_progress(outcomes: list[Outcome], games: int) -> None:
    if sys.stderr.isatty():
        done, lost = len(outcomes), sum(outcome.winner for outcome in outcomes)
        bar = f"\r[{'#' * (30 * done // games):<30}] {done}/{games}  A {done - lost} - {lost} B"
        print(bar, end="\n" if done == games else "", file=sys.stderr, flush=True)


def wilson(wins: int, games: int) -> list[float]:
    """The 95% interval for a share of wins."""
    if not games:
        return [0.0, 1.0]
    z = 1.96
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    return [round((wins + z * z / 2 + side * spread) / (games + z * z), 4) for side in (-1, 1)]


def summary(names: list[str], outcomes: list[Outcome]) -> dict[str, Any]:
    """Forfeits are counted apart: every other figure is over the games played to the end."""
    whole = [outcome for outcome in outcomes if not outcome.forfeit]

    def mean(values: list[Any]) -> float | None:
        return round(fmean(values), 2) if values else None

    wins = [sum(outcome.winner == side for outcome in whole) for side in range(2)]
    return {
        "players": names,
        "games": len(outcomes),
        "wins": wins,
        "interval": wilson(wins[0], len(whole)),
        "lead": mean([outcome.scores[0] - outcome.scores[1] for outcome in whole]),
        "scores": [mean([outcome.scores[side] for outcome in whole]) for side in range(2)],
        "empty": [mean([outcome.empty[side] for outcome in whole]) for side in range(2)],
        "ms": [mean([ms for outcome in whole for ms in outcome.times[side]]) for side in range(2)],
        "forfeits": [sum(bool(o.forfeit) and o.winner != side for o in outcomes) for side in range(2)],
        "faults": [outcome.forfeit for outcome in outcomes if outcome.forfeit],
    }


def _table(result: dict[str, Any]) -> str:
    lines = [f"{side}: {plain(name)}" for side, name in zip("AB", result["players"], strict=True)]
    lines.append(f"{'':16}{'A':>8}{'B':>8}")
    rows = {"wins": "wins", "scores": "mean score", "empty": "empty squares", "ms": "ms a move", "forfeits": "forfeits"}
    for key, label in rows.items():
        lines.append(f"{label:16}" + "".join(f"{'-' if value is None else value:>8}" for value in result[key]))
    if played := sum(result["wins"]):
        low, high = result["interval"]
        lines.append(
            f"A won {result['wins'][0] / played:.1%} of {played} games played out "
            f"(95% interval {low:.1%} to {high:.1%}), with a mean lead of {result['lead']:+.1f}."
        )
    return "\n".join(lines + [f"Forfeit in {fault}" for fault in result["faults"]])
