"""The game's menu, the home screen's menu, and the list of keys."""

from web.app.router import Feature
from web.features.menu.offline import OfflineCache
from web.platform.loop import UNCHANGED
from web.store.save import ONLINE
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import aside, button, paragraph, tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.platform.events import Key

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
    """A route's `menu` names the condition under which it is listed. Those of the game never list more than seven."""

    def __init__(self, context: "Context") -> None:
        self._context = context
        self._offline = None if context.platform.host.framed else OfflineCache(context)
        self._has_keyboard = context.platform.device.has_keyboard() or context.platform.dom.has("button:focus-visible")
        context.platform.events.on_key(self._notice_key)

    def _notice_key(self, key: "Key") -> str:
        # A phone's own keyboard sends keys too, but only to a field.
        self._has_keyboard = self._has_keyboard or not key.within("input, textarea")
        return UNCHANGED

    def prepare_offline(self) -> None:
        if self._offline:
            self._offline.store()

    def allow_engine(self) -> None:
        self._context.plays.engines.allow_download()
        if self._offline:
            self._offline.ask()

    def show(self) -> None:
        at_home = self._context.table.screen.kind == "home"
        self._context.ui.dialog.open("menu", self._home_view if at_home else self._game_view)

    def show_more(self) -> None:
        """A frame has no home screen, so this lists what is there."""
        self._context.ui.dialog.open("more", self._home_view)

    def _entries(self, conditions: dict[str, bool]) -> list[Html]:
        context = self._context
        return [
            button(context.say(route.menu[0]), context.link(route.name), route.icon)
            for route in context.router.routes
            if route.menu and conditions.get(route.menu[1])
        ]

    def _game_view(self) -> tuple[str, Html]:
        context, screen, playing = self._context, self._context.table.screen, self._context.playing
        play = playing.active_play if playing and screen is playing else None
        editable, framed = not context.readonly, context.platform.host.framed
        online = bool(play and ONLINE in play.save.seats)
        going = bool(play and not play.game.over)
        conditions = {
            "always": True,
            "editable": editable,
            "away from home": editable and not framed,
            "framed": editable and framed,
            "game shown": bool(play) or screen.steps,
            "game going": going and not online,
            "online game": online,
            "seated": bool(going and play and play.people),
        }
        keys = aside(context.say("menu.keys.hint")) if self._has_keyboard and context.store.settings.keys else NOTHING
        return context.say("menu.title"), tiles(self._entries(conditions)) + keys + self._credit()

    def _home_view(self) -> tuple[str, Html]:
        context, offline, framed = self._context, self._offline, self._context.platform.host.framed
        conditions = {
            "always": not framed,
            "home": True,
            "home online": not framed and bool(context.platform.release.relays()),
            "home keyboard": self._has_keyboard,
        }
        entries = (self._home_tiles() if framed else []) + self._entries(conditions)
        body = tiles(entries + offline.tiles()) + offline.note() if offline else tiles(entries)
        return context.say("menu.more" if framed else "menu.title"), body + self._credit()

    def _home_tiles(self) -> list[Html]:
        context = self._context
        rows = sorted([(route.tile, route.name, route.icon) for route in context.router.routes if route.tile])
        return [button(context.say(key), context.link(name), art) for (at, _, key), name, art in rows if at == "ways"]

    def _credit(self) -> Html:
        say = self._context.say
        return aside(html('{} <a href="licences.txt" target="_blank">{}</a>', say("credit"), say("menu.licences")))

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
