"""Patches as SVG, 20 units to a square.

The fabrics' sprite holds each as `#patch-X`, as `#small-X` without the stitching, and as `#edge-X` and `#seam-X`.
"""

from game import PATCHES, Game, Move
from game.patches import ORIENTATIONS


def transform(letter: str, orientation: str, column: int = 0, row: int = 0) -> str:
    rows, index = PATCHES[letter].rows, ORIENTATIONS.index(orientation)
    width, height = 20 * len(rows[0]), 20 * len(rows)
    x, y = ((0, 0), (height, 0), (width, height), (0, width))[index % 4]
    mirror = f" matrix(-1 0 0 1 {width} 0)" if index > 3 else ""
    return f"translate({20 * column + x} {20 * row + y}) rotate({index % 4 * 90}){mirror}"


def placed(move: Move, part: str = "patch", kind: str = "") -> str:
    letter = move.patch or ""
    where = transform(letter, move.orientation, move.column, move.row)
    return f'<use href="#{part}-{letter}" transform="{where}"' + (f' class="{kind}"/>' if kind else "/>")


def picture(letter: str, span: int, part: str = "small") -> str:
    """The patch lying on its long side, in a frame ``span`` squares wide and three high, so that sizes compare."""
    rows = PATCHES[letter].rows
    long, short = max(len(rows), len(rows[0])), min(len(rows), len(rows[0]))
    span = max(span, long)
    where = transform(letter, "B" if len(rows) > len(rows[0]) else "A")
    frame = f"{10 * (long - span) - 1} {10 * (short - 3) - 1} {20 * span + 2} 62"
    return (
        f'<svg class="patch" viewBox="{frame}" aria-hidden="true">'
        f'<use href="#{part}-{letter}" transform="{where}"/></svg>'
    )


def loose(letter: str, orientation: str, outlined: bool = False) -> str:
    """The patch in a frame five squares each way, from its top left corner."""
    where = transform(letter, orientation)
    outline = f'<use href="#edge-{letter}" class="rim" transform="{where}"/>' if outlined else ""
    return (
        '<svg viewBox="0 0 100 100" aria-hidden="true">'
        f'<use href="#patch-{letter}" transform="{where}"/>{outline}</svg>'
    )


def sewn_by(game: Game, player: int, count: int) -> list[Move]:
    """The player's patches among the first ``count`` moves."""
    moves, positions = game.moves, game.positions
    return [moves[index] for index in range(count) if moves[index].patch and positions[index].turn == player]


def small_quilt(game: Game, player: int, part: str = "small") -> str:
    patches = "".join([placed(move, part) for move in sewn_by(game, player, len(game.moves))])
    return f'<svg class="swatch p{player}" viewBox="0 0 180 180" aria-hidden="true">{patches}</svg>'
