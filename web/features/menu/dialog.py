"""The menu, and the list of keys."""

from web.app.router import Feature
from web.features.menu.offline import OfflineCache
from web.ui.html import Html, html, join
from web.ui.widgets import aside, button, paragraph, tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context

_KEYS = (
    ("1 2 3", "pick"),
    ("← ↑ → ↓", "move"),
    ("R", "turn"),
    ("F", "flip"),
    ("N", "fit"),
    ("↵", "sew"),
    ("K", "pin"),
    ("O", "other"),
    ("C", "clear"),
    ("Esc", "back"),
    ("P", "pass"),
    ("U Y", "undo"),
    ("H", "hint"),
    ("S", "status"),
    ("← →", "step"),
    ("?", "list"),
)


class Menu(Feature):
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._offline = None if context.platform.host.framed else OfflineCache(context)

    def prepare_offline(self) -> None:
        if self._offline:
            self._offline.store()

    def allow_engine(self) -> None:
        self._context.plays.engines.allow_download()
        if self._offline:
            self._offline.ask()

    def show(self) -> None:
        self._context.ui.dialog.open("menu", self._view)

    def _conditions(self) -> dict[str, bool]:
        """What a route's entry may be listed under."""
        context, screen, playing = self._context, self._context.table.screen, self._context.playing
        going = screen is playing and not screen.game.over
        return {
            "always": True,
            "editable": not context.readonly,
            "away from home": not (context.readonly or context.platform.host.framed or screen.kind == "home"),
            "game shown": screen is playing or screen.steps,
            "game going": going,
            "seated": bool(going and playing and playing.active_play.people),
        }

    def _view(self) -> tuple[str, Html]:
        context, say = self._context, self._context.say
        holds, offline = self._conditions(), self._offline
        buttons = [
            button(say(route.menu[0]), context.link(route.name), route.icon)
            for route in context.router.routes
            if route.menu and holds[route.menu[1]]
        ]
        body = tiles(buttons + offline.tiles()) + offline.note() if offline else tiles(buttons)
        credit = html('{} <a href="licences.txt" target="_blank">{}</a>', say("credit"), say("menu.licences"))
        return say("menu.title"), body + aside(credit)

    def show_keys(self) -> None:
        self._context.ui.dialog.open("keys", self._keys_view)

    def _keys_view(self) -> tuple[str, Html]:
        say = self._context.say
        rows = [
            html(
                "<dt>{}</dt><dd>{}</dd>",
                join([html("<kbd>{}</kbd> ", key) for key in keys.split()]),
                say("keys." + name),
            )
            for keys, name in _KEYS
        ]
        return say("menu.keys"), html('<dl class="keys">{}</dl>', join(rows)) + paragraph(say("keys.mouse"))
