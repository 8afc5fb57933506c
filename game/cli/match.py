"""Play a match on seeded circles, each from both sides."""

import argparse
import json
import os
import signal
import sys
from pathlib import Path

from game.bots.matches import DEFAULT_TIMEOUT, MOST_JOBS, count_games, match
from game.bots.results import MatchGame
from game.cli.numbers import MOST_MS, MOST_SEED, whole_number
from game.computer import DEFAULT_MS

_INTERRUPTED = 130


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    for name in "ab":
        add(name, metavar=name.upper(), help="a level from 1 to 6, module:function, or an engine's command line")
    add("--games", type=whole_number(2, 1_000_000), help="the total, an even number (20, or 20000 with --sprt)")
    add("--seed", type=whole_number(-MOST_SEED, MOST_SEED), default=0, help="chooses the circles (0)")
    add("--ms", type=whole_number(0, MOST_MS), default=DEFAULT_MS, help="time a move for level 6 and engines (2000)")
    add("--leather", type=int, choices=(20, 26), default=20, help="the leather layout (20)")
    add("--jobs", type=whole_number(1, MOST_JOBS), default=os.cpu_count() or 1, help="games at once (one a core)")
    add("--timeout", type=float, default=DEFAULT_TIMEOUT, help="seconds of silence, after --ms, that are a hang (30)")
    add("--sprt", type=float, nargs=2, metavar=("ELO0", "ELO1"), help="stop once A's lead is known to be one of these")
    add("--records", type=Path, metavar="DIR", help="save each game's record in DIR")
    add("--positions", type=Path, metavar="FILE", help="add each position, its value and its result as JSON Lines")
    add("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    games, wins = count_games(args.games, args.sprt), [0, 0]
    if args.records:
        args.records.mkdir(parents=True, exist_ok=True)
    if args.positions:
        args.positions.open("a").close()
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)

    def keep(played: MatchGame) -> None:
        if args.records:
            _save(args.records, f"game-{played.number:04}", played.game.record())
        if args.positions:
            rows = "".join(json.dumps(row) + "\n" for row in played.positions())
            with args.positions.open("a", encoding="utf-8") as file:
                file.write(rows)
        wins[played.winner] += 1
        _show(f"[{'#' * (30 * sum(wins) // games):<30}] {sum(wins)}/{games}  A {wins[0]} - {wins[1]} B")

    options = {name: getattr(args, name) for name in ("seed", "ms", "leather", "jobs", "timeout", "sprt")}
    result = match(args.a, args.b, games, on_game=keep, **options)
    _show("")
    print(json.dumps(result.fields()) if args.json else result)
    return _INTERRUPTED if result.interrupted else 0


def _save(folder: Path, name: str, record: str) -> None:
    path, copy = folder / f"{name}.patchwork", 1
    while path.exists():
        copy += 1
        path = folder / f"{name}-{copy}.patchwork"
    path.write_text(record, encoding="utf-8")


def _show(progress: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{progress:<72}\r", end="", file=sys.stderr, flush=True)
