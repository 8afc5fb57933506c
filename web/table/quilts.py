"""The two quilts: their patches, the grid that a screen reader explores, and the patch held over one."""

from game import PATCHES
from game.rules.move import LINES
from game.rules.quilt import STRIDE, cells, seven_by_sevens
from web.table.drawing import given_squares, loose, placed, sewn_by
from web.ui.html import NOTHING, Html, html, join, trusted, when

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.table.screen import Screen
    from web.table.table import Table

_EMPTY, _GIVEN, _PINNED = ".", "x", "?"


class Grid:
    """One quilt's squares, by name."""

    def __init__(self, table: "Table", player: int) -> None:
        self._table, self._player = table, player
        self._rows: dict[int, tuple[object, Html]] = {}
        """Kept until they change: a move touches few of them."""

    def view(self) -> Html:
        screen = self._table.screen
        letters = [[_EMPTY] * 9 for _ in range(9)]
        for x, y in cells(screen.game.positions[0].players[self._player].quilt):
            letters[y][x] = _GIVEN
        for move in sewn_by(screen.game, self._player, screen.shown):
            letter = move.patch or ""
            for x, y in PATCHES[letter].shape(move.orientation).cells:
                letters[move.row + y][move.column + x] = letter
        for move in screen.plan.pins(screen.position, self._player) if screen.plan else ():
            for x, y in cells(move.squares & ~screen.position.players[self._player].quilt):
                letters[y][x] = _PINNED + (move.patch or "")
        return join([self._row(row, letters[row]) for row in range(9)])

    def _row(self, row: int, letters: list[str]) -> Html:
        words, player, cursor = self._table.ui.words, self._player, self._table.cursor
        marked = cursor[1] - 9 * row if cursor and cursor[0] == player and cursor[1] // 9 == row else None
        state = words.lang, letters, marked
        if row not in self._rows or self._rows[row][0] != state:
            names = {_EMPTY: words.say("square.empty"), "h": words.say("square.leather")}
            names[_GIVEN] = words.say("square.given")
            squares = []
            for column, letter in enumerate(letters):
                key = "square.pinned" if letter[0] == _PINNED else "square.patch"
                name = names.get(letter) or words.say(key, letter=letter[-1])
                square = '<div role="gridcell" id="square-{}-{}" aria-label="{}"{}></div>'
                label = f"{LINES[column]} {LINES[row]}: {name}"
                squares.append(html(square, player, 9 * row + column, label, when(column == marked, ' class="cursor"')))
            self._rows[row] = state, html('<div role="row">{}</div>', join(squares))
        return self._rows[row][1]


def sewn(screen: "Screen", player: int) -> Html:
    game, position = screen.game, screen.position
    moves = sewn_by(game, player, screen.shown)
    art = [given_squares(game, player)] + [placed(move) for move in moves]
    if position.bonus == player:
        for column, row in cells(seven_by_sevens(position.players[player].quilt))[:1]:
            art.append(
                html('<rect class="seven" x="{}" y="{}" width="140" height="140" rx="2"/>', 20 * column, 20 * row)
            )
    if screen.shown and moves and moves[-1] is game.moves[screen.shown - 1] and not position.over:
        art.append(placed(moves[-1], "edge", "latest"))
    return html('<svg viewBox="0 0 180 180" aria-hidden="true">{}</svg>', join(art))


def pins(table: "Table", player: int) -> Html:
    """The plan. The patch in the hand has left its pin."""
    plan, position = table.screen.plan, table.screen.position
    held, taken, art = table.hand.letter if player == table.target else "", position.players[player].quilt, []
    for move in plan.pins(position, player) if plan else ():
        if move.patch != held:
            kind = "pin clash" if move.squares & taken else "pin"
            art.append(
                html('<g class="{}" data-pin="{}">{}{}</g>', kind, str(move), placed(move), placed(move, "edge"))
            )
            taken |= move.squares
    return html('<svg viewBox="0 0 180 180" aria-hidden="true">{}</svg>', join(art)) if art else NOTHING


def ghost(table: "Table", player: int, in_flight: bool) -> Html:
    """In flight it has no crosses on the squares that clash: a picture that stays the same need not be painted."""
    hand = table.hand
    if not hand.letter or player != table.target:
        return NOTHING
    clashes = hand.squares & table.quilt
    crosses = [] if in_flight else cells(clashes >> STRIDE * hand.row + hand.column)
    path = "".join([f"M{20 * x + 5} {20 * y + 5}l10 10m0-10l-10 10" for x, y in crosses])
    art = loose(hand.letter, hand.orientation, True, trusted(f'<path class="under" d="{path}"/><path d="{path}"/>'))
    template = '<div id="ghost" class="{}" data-n="{}"><div data-n="{}">{}</div></div>'
    return html(template, "ghost clash" if clashes else "ghost", hand.column, hand.row, art)
