"""Find the moves that tools.benchmarks.blunders puts to the review. With --check, measure some of them again."""

import argparse
import json
import math
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from game import Move
from tools.benchmarks.blunders import CASES_FILE, KINDS, QUARTERS, Case, quarter_of, read_cases
from tools.referee.cases import mine
from tools.referee.losses import Referee

_DEEPER = (9, 11)


def _second_opinion(case: Case) -> float:
    referee = Referee(case.game().position, 0, _DEEPER)
    return referee.measure(Move.parse(case.best)) - referee.measure(Move.parse(case.move))


def _top_up(seed: int) -> None:
    """Adds the cases that the file lacks. It is written after each, so the work can be stopped and taken up again."""
    cases = read_cases() if CASES_FILE.exists() else []
    for quarter in range(QUARTERS):
        have = Counter(case.kind for case in cases if quarter_of(case.game().position) == quarter)
        used = {case.circle for case in cases}
        for case in mine(seed, quarter, {kind: shares[quarter] - have[kind] for kind, shares in KINDS.items()}, used):
            cases.append(case)
            rows = ",\n".join(json.dumps(one._asdict()) for one in cases)
            CASES_FILE.write_text(f"[\n{rows}\n]\n")
            print(f"{len(cases)} cases", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.referee", description=__doc__)
    parser.add_argument("--seed", type=int, default=950_000)
    parser.add_argument("--check", type=int, metavar="N", help="play N of the cases out again, with a deeper player")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        if args.check:
            played_out = [case for case in read_cases() if not case.exact and case.move != case.best]
            cases = random.Random(args.seed).sample(played_out, min(args.check, len(played_out)))
            gaps = [loss - case.loss for case, loss in zip(cases, pool.map(_second_opinion, cases))]
            spread = math.sqrt(fmean(gap * gap for gap in gaps))
            print(
                f"The deeper player's losses differ by {spread:.1f} points (root mean square), mean {fmean(gaps):+.1f}"
            )
        else:
            _top_up(args.seed)


if __name__ == "__main__":
    main()
