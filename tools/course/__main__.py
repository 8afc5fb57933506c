"""Measure the course's rules of thumb, mine lessons and puzzles from strong self-play, and check their answers."""

import argparse
import random
import sys
import tempfile
from pathlib import Path

from game.course.puzzle import Puzzle
from game.course.themes import THEMES
from tools.course import files
from tools.course.check import fault
from tools.course.measure import match, worth_of
from tools.course.mining import Mine
from tools.course.selfplay import games

# The rules were tuned on seeds from 720,000 to 739,999. Those games and the measuring games have been mined.
_MINING_SEEDS, _MEASURING_SEEDS, _MATCH_SEEDS = 740_000, 760_000, 770_000
_MOST_GAMES = 9_000
_GAMES_FOLDER = Path(tempfile.gettempdir()) / "patchwork-selfplay"
_CASES = {"time": 1500, "packing": 600, "holes": 1500, "denial": 1500, "twice": 1000, "seven": 1200}
"""A rule that gains little each time needs more cases than the usual 300."""


def _rules(args: argparse.Namespace) -> None:
    lessons = files.read_lessons()
    for theme in args.themes or THEMES:
        played = games(range(_MEASURING_SEEDS, _MEASURING_SEEDS + _MOST_GAMES), args.games_folder)
        worth = worth_of(theme, played, _CASES.get(theme, 300))
        gain = f"{worth.points:+.1f} ± {worth.error:.1f} points"
        print(f"{theme:8} {gain}, {worth.times:.1f} times a game ({worth.cases} cases)", flush=True)
        lessons[theme]["points"] = round(worth.points, 1)
    if args.write:
        files.write_lessons(lessons)


def _match(args: argparse.Namespace) -> None:
    wins, lead = match(args.level, range(_MATCH_SEEDS, _MATCH_SEEDS + args.games))
    print(f"The rules of thumb win {wins} of {args.games} games against level {args.level}, by {lead:+.1f} points")


def _mine(args: argparse.Namespace) -> None:
    lessons, puzzles = files.read_lessons(), files.read_puzzles()
    mine = Mine({theme: lesson["steps"] for theme, lesson in lessons.items()}, puzzles)
    known = {row["id"] for row in puzzles + [step for lesson in lessons.values() for step in lesson["steps"]]}
    for turns in games(range(args.seed, args.seed + _MOST_GAMES), args.games_folder):
        if mine.done:
            break
        for row, for_lesson in mine.rows_in(turns):
            if row["id"] in known:
                sys.exit(f"seed {turns[0].seed} has been mined already: give a later --seed")
            (lessons[row["theme"]]["steps"] if for_lesson else puzzles).append(row)
            files.write_lessons(lessons)
            files.write_puzzles(puzzles)
            print(f"seed {turns[0].seed}: {row['theme']}, {len(puzzles)} puzzles", flush=True)


def _check(args: argparse.Namespace) -> None:
    rows = [step for lesson in files.read_lessons().values() for step in lesson["steps"]]
    rows += [] if args.lessons else files.read_puzzles()
    rows = random.Random(args.seed).sample(rows, min(args.sample or len(rows), len(rows)))
    faults = 0
    for row in rows:
        if found := fault(Puzzle(row), args.seed):
            faults += 1
            print(f"{row['id']}: {found}", flush=True)
    print(f"{len(rows) - faults} of {len(rows)} answers hold")
    sys.exit(bool(faults))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.course", description=__doc__)
    parser.add_argument("--games-folder", type=Path, default=_GAMES_FOLDER, help="keeps the self-play between runs")
    commands = parser.add_subparsers(required=True)
    rules = commands.add_parser("rules", help="measure what each rule of thumb gains")
    rules.add_argument("--themes", nargs="+", choices=THEMES)
    rules.add_argument("--write", action="store_true", help="put the figures in the lessons")
    rules.set_defaults(run=_rules)
    versus = commands.add_parser("match", help="play the rules of thumb against a level")
    versus.add_argument("--level", type=int, default=2)
    versus.add_argument("--games", type=int, default=400)
    versus.set_defaults(run=_match)
    mine = commands.add_parser("mine", help="add the exercises and puzzles that are lacking; those there stay")
    mine.add_argument("--seed", type=int, default=_MINING_SEEDS)
    mine.set_defaults(run=_mine)
    check = commands.add_parser("check", help="put every answer to the referee again")
    check.add_argument("--lessons", action="store_true", help="only the lessons' answers")
    check.add_argument("--sample", type=int, metavar="N", help="only so many, drawn at random")
    check.add_argument("--seed", type=int, default=1)
    check.set_defaults(run=_check)
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
