"""The gaps between the levels' ratings, or with --dial, whether the dial plays at the rating that it claims."""

from game.levels import NOTCHES, TABLE, dial_rating, nearest_level
from game.rating import gap_for, share_of_wins
from tools.benchmarks.duels import LevelPlayer, duel, options

_SETTINGS = (40, 160, 240, 360, 440)


def main() -> None:
    parser = options(__doc__, 400, 700_000)
    parser.add_argument("--dial", action="store_true")
    parser.add_argument("--levels", type=int, nargs="+", default=range(1, 6), help="those to measure (1 to 5)")
    parser.add_argument("--ms", type=int, default=100, help="level 6's time a move (100)")
    args = parser.parse_args()
    if args.dial:
        print("| Dial | Against level | Predicted | Games | Wins | Mean lead |")
        for setting in _SETTINGS:
            level = nearest_level(setting)
            predicted = share_of_wins(dial_rating(setting) - TABLE[level].rating)
            found = duel([LevelPlayer(setting), LevelPlayer(NOTCHES * level)], args)
            print(f"| {setting} | {level} | {predicted:.1%} | {found} |", flush=True)
        return
    print("| Level | Games | Wins against the one below | Mean lead | Rating points above it |")
    for level in args.levels:
        found = duel([LevelPlayer(NOTCHES * level, args.ms * (level == 6)), LevelPlayer(NOTCHES * (level - 1))], args)
        print(f"| {level} | {found} | {gap_for(min(found.share, 0.999)):.0f} |", flush=True)


if __name__ == "__main__":
    main()
