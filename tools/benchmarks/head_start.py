"""What the first move and a head start are worth, in games between equals."""

from game.levels import NOTCHES
from game.rating import gap_for
from tools.benchmarks.duels import LevelPlayer, duel, options


def main() -> None:
    parser = options(__doc__, 400, 800_000)
    parser.add_argument("--levels", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--buttons", type=int, nargs="*", default=[4, 10])
    args = parser.parse_args()
    print("| Level | Edge | Games | Wins | Mean lead | Rating points, each |")
    for level in args.levels:
        players = [LevelPlayer(NOTCHES * level)] * 2
        found = duel(players, args, swaps=False)
        print(f"| {level} | The first move | {found} | {gap_for(found.share):.0f} |", flush=True)
        for buttons in args.buttons:
            found = duel(players, args, buttons)
            each = gap_for(min(found.share, 0.999)) / buttons
            print(f"| {level} | {buttons} buttons | {found} | {each:.0f} |", flush=True)


if __name__ == "__main__":
    main()
