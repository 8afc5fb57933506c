"""The home screen. game/site/cover.py paints the same buttons before Python starts."""

from game import PatchworkError
from web.app.new_game_options import MATCH, NewGameOptions
from web.features.home.my_turn import MyTurn
from web.store.save import HERE
from web.table import names
from web.table.screen import Screen
from web.ui.html import NOTHING, Html, as_action, html, join
from web.ui.shield import EVERYWHERE
from web.ui.widgets import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.platform.loop import Action
    from web.store.save import Save

    Tile = tuple[str, str, str, Action]  # its name, the key of its words, its icon, and what it does


def _button(name: str, picture: str, action: "Action", words: Html, flag: str = "") -> Html:
    return html(
        '<button type="button" id="home-{}" class="button" {}{}>{}{}</button>',
        *(name, as_action(action), html(' data-flag="{}"', flag) if flag else NOTHING, icon(picture), words),
    )


class HomeScreen(Screen):
    kind = "home"

    def __init__(self, context: "Context") -> None:
        super().__init__(context.table, context.table.screen.game.copy(0))
        self._context = context
        self._my_turn = MyTurn(context)
        self._last: Save | None = None
        self._read_at = -1

    def place(self) -> "dict[str, object]":
        return {"screen": "home"}

    def enter(self) -> None:
        try:
            self._read()
        except PatchworkError as error:
            self._context.show_error(error)
        if self._context.platform.dom.holds_focus():
            self.ui.focus("#home-play")

    def leave(self) -> None:
        if self._context.platform.dom.has("#home :focus-visible"):
            self.ui.focus("#offer button")

    def follow_early_press(self) -> None:
        pressed = self._context.platform.dom.attribute("#home [aria-busy]", "id")
        for name, _, _, action in self._lead() + self._tiles("ways") + self._tiles("rest") if pressed else ():
            if pressed == "home-" + name:
                action()
                self.ui.guard(EVERYWHERE)

    def _read(self) -> None:
        store = self._context.store
        self._read_at, self._last = store.games.changes, None
        self._last = store.current()

    def _going(self) -> "Save | None":
        """The last game, if it is unfinished."""
        if self._read_at != self._context.store.games.changes:
            try:
                self._read()
            except PatchworkError:
                pass
        return self._last if self._last and not self._last.game.over else None

    def _play(self) -> None:
        going, options = self._going(), NewGameOptions(self._context)
        if going:
            self._context.open_game(going)
        elif options.values["level"] == MATCH:
            self._context.go("match_me")
        else:
            options.values["opponent"] = "computer"
            options.begin()

    def _lead(self) -> "list[Tile]":
        if self._going():
            return [
                ("play", "home.resume", "play", self._play),
                ("new", "menu.new", "plus", self._context.link("new_game")),
            ]
        return [
            ("play", "home.play", "play", self._play),
            ("new", "home.options", "settings", self._context.link("new_game")),
        ]

    def _tiles(self, group: str) -> "list[Tile]":
        context = self._context
        routes = [(route.tile, route.name, route.icon) for route in context.router.routes if route.tile]
        return [(name, key, art, context.link(name)) for (at, _, key), name, art in sorted(routes) if at == group]

    def _detail(self) -> str:
        """Which game the large button opens."""
        going = self._going()
        if not going:
            return NewGameOptions(self._context).against_the_computer()
        words, game = self.ui.words, going.game
        if going.title or going.seats.count(HERE) != 1:
            which = names.title_of(words, going)
        elif "Daily" in game.tags:
            which = self.say("menu.daily")
        else:
            which = self.say("home.resume.against", name=names.name_of(words, game, 1 - going.seats.index(HERE)))
        return which + " · " + self.say("games.unfinished", number=len(game.moves) + 1)

    def _is_new(self) -> bool:
        """Whether the lessons are worth pointing out: they are begun, or no game is."""
        mark = self._context.store.mark
        return not mark("tutorial") and bool(mark("lesson") or not self._last)

    def _group(self, kind: str, tiles: "list[Tile]") -> Html:
        buttons = []
        for name, key, picture, action in tiles:
            detail = html('<small dir="auto">{}</small>', self._detail()) if name == "play" else NOTHING
            flag = self.say("home.new_here") if name == "tutorial" and self._is_new() else ""
            buttons.append(_button(name, picture, action, html("<span>{}</span>{}", self.say(key), detail), flag))
        return html('<div id="home-{}">{}</div>', kind, join(buttons))

    def draw(self) -> None:
        self.ui.show("motto", html("{}", self.say("home.motto")))
        groups = (("lead", self._lead()), ("ways", self._tiles("ways")), ("rest", self._tiles("rest")))
        waiting = self._my_turn.view()
        self.ui.show("home", waiting + join([self._group(kind, tiles) for kind, tiles in groups]))
