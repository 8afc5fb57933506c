"""Is every sentence of a story true, and does its advice name a habit that was planted?"""

import argparse
import itertools
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from game import Game, JudgedMove, Review
from game.coach.judge import FIRST_LOOK
from game.coach.sentences import in_english
from tools.stories.checker import Checker
from tools.stories.games import reviewed
from tools.stories.players import PLANTED


class Told(NamedTuple):
    game: Game
    review: Review

    def sentences(self, player: int) -> list[str]:
        account = self.review.players[player]
        return account.story + [in_english(sentence) for sentence in account.praise]

    def false_sentences(self) -> list[str]:
        checkers = [Checker(self.game, player, self.review.moves) for player in range(2)]
        return [words for side in range(2) for words in self.sentences(side) if not checkers[side].is_true(words)]

    def habit(self, of_winner: bool = False) -> str | None:
        return self.review.players[(self.game.winner == 0) ^ of_winner].habit


def _told(args: argparse.Namespace, habit: str | None, count: int) -> list[Told]:
    games = filter(None, (reviewed(seed, habit, args.work, args.keep) for seed in itertools.count(args.seed)))
    told = []
    for game, findings in itertools.islice(games, count):
        turns = enumerate(zip(game.positions, game.moves, findings), 1)
        told.append(Told(game, Review(game, [JudgedMove(n, p.turn or 0, m, found) for n, (p, m, found) in turns])))
    return told


def _share(habits: list[str | None], habit: str) -> str:
    return f"{habits.count(habit)} of {len(habits)} ({habits.count(habit) / max(1, len(habits)):.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.stories", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="games between levels 2 to 6")
    parser.add_argument("--planted", type=int, default=30, help="lost games for each planted habit")
    parser.add_argument("--seed", type=int, default=20_000, help="the first; the coach was tuned on lower ones")
    parser.add_argument("--work", type=int, default=FIRST_LOOK, help="positions searched for each move")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the reviewed games here for the next run")
    parser.add_argument("--read", type=int, default=0, metavar="N", help="print the loser's story of N games")
    args = parser.parse_args()
    plain = _told(args, None, args.games)
    planted = {habit: _told(args, habit, args.planted) for habit in PLANTED}
    every = plain + [one for games in planted.values() for one in games]
    false = [words for one in every for words in one.false_sentences()]
    total = sum(len(one.sentences(player)) for one in every for player in range(2))
    print(f"False sentences: {len(false)} of {total}, in {len(every)} games", *false, sep="\n")
    print("| Habit | Planted | Losers without it | Of those, in plain games | Winners of plain games |")
    print("| --- " * 5 + "|")
    for habit, games in planted.items():
        others = plain + [one for other in planted if other != habit for one in planted[other]]
        groups = [[one.habit() for one in group] for group in (games, others, plain)]
        groups.append([one.habit(of_winner=True) for one in plain])
        print("| " + " | ".join([habit, *[_share(group, habit) for group in groups]]) + " |")
    print("The losers of plain games were told:", dict(Counter(one.habit() for one in plain).most_common()))
    for one in plain[: args.read]:
        print("", *one.sentences(one.game.winner == 0), sep="\n")


if __name__ == "__main__":
    main()
