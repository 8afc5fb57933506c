"""Patches as SVG, 20 units to a square.

The fabrics' sprite holds each as `#patch-X`, as `#small-X` without the stitching, and as `#edge-X` and `#seam-X`.
"""

from game import PATCHES, Game, Move
from game.drawing.patches import transform
from game.rules.quilt import cells
from web.ui.html import NOTHING, Html, html, join, trusted


def placed(move: Move, part: str = "patch", kind: str = "") -> Html:
    letter = move.patch or ""
    where = transform(letter, move.orientation, move.column, move.row)
    return trusted(f'<use href="#{part}-{letter}" transform="{where}"' + (f' class="{kind}"/>' if kind else "/>"))


def picture(letter: str, span: int, part: str = "small") -> Html:
    """The patch lying on its long side, in a frame ``span`` squares wide and three high, so that sizes compare.

    With a ``span`` of 0 the frame is just the patch's size.
    """
    rows = PATCHES[letter].rows
    long, short = max(len(rows), len(rows[0])), min(len(rows), len(rows[0]))
    wide, high = max(span, long), 3 if span else short
    where = transform(letter, "B" if len(rows) > len(rows[0]) else "A")
    frame = f"{10 * (long - wide) - 1} {10 * (short - high) - 1} {20 * wide + 2} {20 * high + 2}"
    use = f'<use href="#{part}-{letter}" transform="{where}"/>'
    return trusted(f'<svg class="patch" viewBox="{frame}" data-n="{high}" aria-hidden="true">{use}</svg>')


def loose(letter: str, orientation: str, outlined: bool = False, over: Html = NOTHING) -> Html:
    """The patch in a frame five squares each way, from its top left corner."""
    where = transform(letter, orientation)
    outline = f'<use href="#edge-{letter}" class="rim" transform="{where}"/>' if outlined else ""
    patch = trusted(f'<use href="#patch-{letter}" transform="{where}"/>{outline}')
    return html('<svg viewBox="0 0 100 100" aria-hidden="true">{}{}</svg>', patch, over)


def sewn_by(game: Game, player: int, count: int) -> list[Move]:
    """The player's patches among the first ``count`` moves."""
    moves, positions = game.moves, game.positions
    return [moves[index] for index in range(count) if moves[index].patch and positions[index].turn == player]


def given_squares(game: Game, player: int) -> Html:
    """What was covered before the first move, in a game that begins from a position."""
    quilt = game.positions[0].players[player].quilt
    squares = [f"M{20 * x} {20 * y}h20v20h-20z" for x, y in cells(quilt)]
    return trusted(f'<path class="given" d="{"".join(squares)}"/>') if squares else NOTHING


def small_quilt(game: Game, player: int, part: str = "small") -> Html:
    patches = join([placed(move, part) for move in sewn_by(game, player, len(game.moves))])
    template = '<svg class="swatch p{}" viewBox="0 0 180 180" aria-hidden="true">{}{}</svg>'
    return html(template, player, given_squares(game, player), patches)
