"""The list of moves."""

from web.table.drawing import picture
from web.table.narration import happened, total, without_pictures
from web.ui.html import NOTHING, Html, do, html, join, when
from web.ui.widgets import aside, icon
from web.ui.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Event
    from web.table.table import Table


def _effects(events: "list[Event]") -> Html:
    """What the move did to the purse and the token, and any leather or 7x7, each by its icon."""
    kinds, spaces = [event.kind for event in events], total(events, "advanced")
    buttons = total(events, "earned") + total(events, "income") - total(events, "paid")
    effects = [("cost", "+" * (buttons > 0) + signed(buttons)), ("time", str(spaces))] if spaces else []
    effects += [(art, "") for kind, art in (("leather", "leather"), ("bonus", "seven")) if kind in kinds]
    return join([html("<b>{}{}</b>", icon(art), figure) for art, figure in effects])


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
        names = screen.label(0), screen.label(1)
        items = join([self._item(index, names) for index in range(len(screen.game.moves))])
        return html('<ol class="move-list" aria-label="{}">{}</ol>', screen.say("menu.moves"), items)

    def _item(self, index: int, names: tuple[str, str]) -> Html:
        screen = self._table.screen
        move, player, number = screen.game.moves[index], screen.game.positions[index].turn or 0, index + 1
        current, in_tab_order, flag = number == screen.listed, number == max(1, screen.listed), screen.flag(index)
        before, notation = screen.game.positions[index], screen.ui.settings.notation
        state = screen.ui.words.lang, notation, id(before), move, current, in_tab_order, flag, names[player], before
        if index not in self._items or self._items[index][0] != state:
            after, events = before.play(move)
            written = str(move) if move.patch else screen.say("pass.idle")
            heard = [str(number)] + [written] * notation + happened(screen, move, events, after) + [flag] * bool(flag)
            item = html(
                '<li><button type="button" class="p{}" {}{}{}><span class="unseen">{}</span>'
                '<span class="face" aria-hidden="true"><small>{}</small> {}<bdi>{}</bdi>{}'
                '<span class="figures">{}</span></span></button></li>',
                player,
                do(self._table.go_to_move, number),
                when(current, ' aria-current="true"'),
                when(not in_tab_order, ' tabindex="-1"'),
                without_pictures(" ".join(heard)),
                number,
                picture(move.patch, 3) if move.patch else icon("pass"),
                written if notation else names[player],
                html("<em>{}</em>", flag) if flag else NOTHING,
                _effects(events),
            )
            self._items[index] = state, item
        return self._items[index][1]
