"""The list of moves."""

from web.table.drawing import picture
from web.ui.html import NOTHING, Html, do, html, join, when
from web.ui.widgets import aside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.table.table import Table


class MoveList:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._items: dict[int, tuple[object, Html]] = {}
        """Kept until they change: a move adds one, and changes one."""

    def show(self) -> None:
        ui = self._table.ui
        ui.dialog.open("moves", lambda: (ui.say("menu.moves"), self.view()))

    def view(self) -> Html:
        screen = self._table.screen
        if not screen.game.moves:
            return aside(screen.say("moves.none"))
        names = screen.name(0), screen.name(1)
        items = join([self._item(index, names) for index in range(len(screen.game.moves))])
        return html('<ol class="move-list" aria-label="{}">{}</ol>', screen.say("menu.moves"), items)

    def _item(self, index: int, names: tuple[str, str]) -> Html:
        screen = self._table.screen
        move, player, number = screen.game.moves[index], screen.game.positions[index].turn or 0, index + 1
        current, in_tab_order, flag = number == screen.listed, number == max(1, screen.listed), screen.flag(index)
        state = screen.ui.words.lang, move, player, current, in_tab_order, flag, names[player]
        if index not in self._items or self._items[index][0] != state:
            written = str(move) if move.patch else screen.say("pass.idle")
            item = html(
                '<li><button type="button" class="p{}" {}{}{} aria-label="{}"><small>{}</small> {}<span>{}</span>'
                "</button></li>",
                player,
                do(self._table.go_to_move, number),
                when(current, ' aria-current="true"'),
                when(not in_tab_order, ' tabindex="-1"'),
                screen.say("moves.item", number=number, name=names[player], move=written) + flag,
                number,
                picture(move.patch, 3) if move.patch else NOTHING,
                written + flag,
            )
            self._items[index] = state, item
        return self._items[index][1]
