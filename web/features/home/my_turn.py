"""For the home screen: the online games that wait for this player's move."""

from web.store.going import Going
from web.table.names import name_of
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context


class MyTurn:
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._drawn: tuple[object, Html] = None, NOTHING

    def view(self) -> Html:
        context = self._context
        waiting = Going(context.store).my_turn() if context.store.settings.online else []
        state = waiting, context.ui.words.lang, context.store.games.changes if waiting else 0
        if state != self._drawn[0]:
            buttons = join([self._button(game_id) for game_id in waiting])
            template = '<section class="my-turn" aria-label="{}">{}</section>'
            self._drawn = state, html(template, context.say("online.my_turn"), buttons) if buttons else NOTHING
        return self._drawn[1]

    def _button(self, game_id: str) -> Html:
        context = self._context
        save = Going(context.store).saved(game_id)
        turn = save.game.position.turn if save and not save.game.over else None
        if not save or turn is None:
            return NOTHING
        label = context.say("online.my_turn.against", name=name_of(context.ui.words, save.game, 1 - turn))
        return button(label, do(self._open, game_id), "bell", "primary wide")

    def _open(self, game_id: str) -> None:
        save = Going(self._context.store).saved(game_id)
        if save:
            self._context.open_game(save)
