"""The levels' ratings, from each one's games against the one below; or with --dial, whether the dial keeps its word."""

from game.levels import NOTCHES, TABLE, dial_rating, nearest_level
from game.rating import gap_for, share_of_wins
from tools.benchmarks.duels import Dial, duel, options

_ANCHOR, _ANCHOR_RATING = 2, 1000
_SETTINGS = (40, 160, 240, 360, 440)


def main() -> None:
    parser = options(__doc__, 600, 700_000)
    parser.add_argument("--dial", action="store_true")
    parser.add_argument("--top", type=int, default=5, help="the last level to measure (5)")
    parser.add_argument("--ms", type=int, default=100, help="level 6's time a move (100)")
    args = parser.parse_args()
    if args.dial:
        print("| Dial | Against level | Predicted | Games | Wins | Mean lead |")
        for setting in _SETTINGS:
            level = nearest_level(setting)
            predicted = share_of_wins(dial_rating(setting) - TABLE[level].rating)
            found = duel([Dial(setting), Dial(NOTCHES * level)], args)
            print(f"| {setting} | {level} | {predicted:.1%} | {found} |", flush=True)
        return
    print("| Level | Games | Wins against the one below | Mean lead |")
    ratings = [0.0]
    for level in range(1, args.top + 1):
        found = duel([Dial(NOTCHES * level, args.ms * (level == 6)), Dial(NOTCHES * (level - 1))], args)
        ratings.append(ratings[-1] + gap_for(found.share))
        print(f"| {level} | {found} |", flush=True)
    print("Ratings from level 0:", *[round(_ANCHOR_RATING + rating - ratings[_ANCHOR]) for rating in ratings])


if __name__ == "__main__":
    main()
