"""The two quilts: their patches, the grid that a screen reader explores, and the patch held over one."""

from game import PATCHES
from game.move import LINES
from game.quilt import cells, seven_by_sevens
from web.table.drawing import loose, placed, sewn_by
from web.words import language, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App
    from web.mode import Mode

_COORDINATES = "".join(
    [
        f'<text x="{20 * n + 10}" y="-1.6">{line}</text><text x="-4" y="{20 * n + 12}">{line}</text>'
        for n, line in enumerate(LINES)
    ]
)
_rows: dict[tuple[int, int], tuple[str, str]] = {}


def _grid_row(player: int, row: int, letters: list[str]) -> str:
    """Kept until it changes: a move touches few of the eighteen rows."""
    key = language() + "".join(letters)
    if _rows.get((player, row), ("", ""))[0] != key:
        names = {".": text("square.empty"), "h": text("square.leather")}
        html = ""
        for column, letter in enumerate(letters):
            if letter not in names:
                names[letter] = text("square.patch", letter=letter)
            label = f"{LINES[column]} {LINES[row]}: {names[letter]}"
            html += f'<div role="gridcell" id="square-{player}-{9 * row + column}" aria-label="{label}"></div>'
        _rows[player, row] = key, f'<div role="row">{html}</div>'
    return _rows[player, row][1]


def squares(mode: "Mode", player: int) -> str:
    letters = [["."] * 9 for _ in range(9)]
    for move in sewn_by(mode.game, player, mode.shown):
        if move.patch:
            for x, y in PATCHES[move.patch].shape(move.orientation).cells:
                letters[move.row + y][move.column + x] = move.patch
    return "".join([_grid_row(player, row, letters[row]) for row in range(9)])


def sewn(mode: "Mode", player: int) -> str:
    moves, position = sewn_by(mode.game, player, mode.shown), mode.position
    art = "".join([placed(move) for move in moves])
    if position.bonus == player:
        column, row = cells(seven_by_sevens(position.players[player].quilt))[0]
        art += f'<rect class="seven" x="{20 * column}" y="{20 * row}" width="140" height="140" rx="2"/>'
    if mode.shown and moves and moves[-1] is mode.game.moves[mode.shown - 1] and not position.over:
        art += placed(moves[-1], "edge", "latest")
    return f'<svg viewBox="0 0 180 180" aria-hidden="true">{art}<g class="coordinates">{_COORDINATES}</g></svg>'


def marks(app: "App", player: int) -> str:
    hand, html = app.hand, f'<svg viewBox="0 0 180 180" aria-hidden="true">{app.mode.marks(player)}</svg>'
    if hand.letter and player == app.mode.seat():
        clashes = cells(hand.squares & app.mode.position.players[player].quilt)
        crosses = "".join(
            [f"M{20 * (x - hand.column) + 5} {20 * (y - hand.row) + 5}l10 10m0-10l-10 10" for x, y in clashes]
        )
        art = (
            loose(hand.letter, hand.orientation, True)[:-6]
            + f'<path class="under" d="{crosses}"/><path d="{crosses}"/></svg>'
        )
        kind = "ghost clash" if clashes else "ghost"
        html += f'<div id="ghost" class="{kind}" data-n="{hand.column}"><div data-n="{hand.row}">{art}</div></div>'
    return html
