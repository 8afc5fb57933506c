"""The menu, and the list of keys."""

from web.screens import offline
from web.ui.html import Html, html, join
from web.ui.widgets import aside, button, paragraph, tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.loop import Action
    from web.screens.page import Page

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


class Menu:
    def __init__(self, page: "Page") -> None:
        self._page = page

    def show(self) -> None:
        self._page.ui.dialog.open("menu", self._view)

    def _items(self) -> "list[tuple[str, Action, str]]":
        page, go, screen = self._page, self._page.go, self._page.table.screen
        items: list[tuple[str, Action, str]] = []
        if not page.readonly and not page.platform.host.framed and screen.kind != "home":
            items += [("home", go.home, "home")]
        if not page.readonly:
            items += [("new", go.new_game, "plus"), ("games", go.games, "games")]
        if screen is page.playing or screen.steps:
            items += [("moves", page.view.moves.show, "list"), ("share", go.sharing, "share")]
        if not page.readonly:
            items += [("daily", go.daily, "daily"), ("puzzles", go.puzzles, "puzzle")]
            items += [("analysis", go.board, "analyse"), ("tutorial", go.tutorial, "learn")]
        items += [("rules", go.rules, "rules"), ("keys", go.keys, "keys"), ("settings", go.settings, "settings")]
        if page.playing and screen is page.playing and not screen.game.over:
            items += [("worth", go.worth, "hint")]
            items += [("resign", go.resign, "flag")] if page.playing.play_of.people else []
        return items

    def _view(self) -> tuple[str, Html]:
        page, say = self._page, self._page.say
        buttons = [button(say("menu." + name), action, picture) for name, action, picture in self._items()]
        credit = html('{} <a href="licences.txt" target="_blank">{}</a>', say("credit"), say("menu.licences"))
        return say("menu.title"), tiles(buttons + offline.menu_tiles(page)) + offline.menu_note(page) + aside(credit)

    def show_keys(self) -> None:
        self._page.ui.dialog.open("keys", self._keys_view)

    def _keys_view(self) -> tuple[str, Html]:
        say = self._page.say
        rows = [
            html(
                "<dt>{}</dt><dd>{}</dd>",
                join([html("<kbd>{}</kbd> ", key) for key in keys.split()]),
                say("keys." + name),
            )
            for keys, name in _KEYS
        ]
        return say("menu.keys"), html('<dl class="keys">{}</dl>', join(rows)) + paragraph(say("keys.mouse"))
