"""The home screen. game/site/cover.py paints the same buttons before Python starts."""

from game import PatchworkError
from web.app.new_game_options import NewGameOptions
from web.features.home import memory
from web.features.home.turn import turn_of, you_in
from web.services.home_guide import DAY_MS, read_guide
from web.table import names
from web.table.screen import Screen
from web.ui.faces import MATCH
from web.ui.html import NOTHING, Html, as_action, html, join
from web.ui.shield import EVERYWHERE
from web.ui.widgets import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.platform.loop import Action
    from web.services.home_guide import HomeGuide
    from web.store.save import Save

    Tile = tuple[str, str, str, Action]  # its name, the key of its words, its icon, and what it does


class HomeScreen(Screen):
    kind = "home"

    def __init__(self, context: "Context") -> None:
        super().__init__(context.table, context.table.screen.game.copy(0))
        self._context = context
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
        if self._context.platform.dom.has("#cover :focus-visible"):
            self.ui.focus("#offer button")

    def follow_early_press(self) -> None:
        pressed = self._context.platform.dom.attribute("#home [aria-busy]", "id")
        for _, tiles in self._groups() if pressed else ():
            for name, _, _, action in tiles:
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

    def _is_first_visit(self) -> bool:
        store = self._context.store
        return not (store.settings.setup or store.mark("current") or store.mark("home"))

    def _play(self) -> None:
        going, options = self._going(), NewGameOptions(self._context)
        if going:
            self._context.open_game(going)
        elif self._is_first_visit():
            from web.features.home import first_visit

            first_visit.ask(self._context)
        elif options.values["level"] == MATCH:
            self._context.go("match_me")
        else:
            options.against_the_computer().begin()

    def _groups(self) -> "list[tuple[str, list[Tile]]]":
        context, going = self._context, self._going()
        lead: list[Tile]
        if going:
            lead = [("play", "home.resume", "play", self._play), ("new", "menu.new", "plus", context.link("new_game"))]
        else:
            options = context.link("new_game", NewGameOptions(context).values["level"])
            lead = [("play", "home.play", "play", self._play), ("new", "home.options", "settings", options)]
        people = self._tiles("people") + (self._tiles("lobby") if context.platform.release.has_lobby() else [])
        corner: list[Tile] = [("menu", "menu.title", "menu", context.link("menu"))]
        return [("lead", lead), ("people", people), ("ways", self._tiles("ways")), ("corner", corner)]

    def _tiles(self, group: str) -> "list[Tile]":
        context = self._context
        routes = [(route.tile, route.name, route.icon) for route in context.router.routes if route.tile]
        return [(name, key, art, context.link(name)) for (at, _, key), name, art in sorted(routes) if at == group]

    def _detail(self, level: str) -> str:
        """Which game the large button opens."""
        going, words = self._going(), self.ui.words
        if not going and self._is_first_visit():
            return self.say("home.play.computer")
        if not going:
            return self.say("home.resume.against", name=self.say(f"opponent.{level}.name"))
        me = you_in(going)
        if going.title or me is None:
            which = names.title_of(words, going)
        elif "Daily" in going.game.tags:
            which = self.say("menu.daily")
        else:
            which = self.say("home.resume.against", name=names.name_of(words, going.game, 1 - me))
        state = turn_of(words, going) if self._context.store.games.is_saved(going) else self.say("storage.unsaved")
        return state + " · " + which

    def _streak(self, guide: "HomeGuide") -> Html:
        now = self._context.platform.time.now()
        days = guide.streak_at(now)
        done = "✓ " if guide.streak_day == now // DAY_MS else ""
        return html(' data-flag="{}"', done + self.say("home.streak", count=days)) if days else NOTHING

    def draw(self) -> None:
        context = self._context
        guide, level = read_guide(context.store), NewGameOptions(context).values["level"]
        detail = html(' <small dir="auto">{}</small>', self._detail(level))
        groups = []
        for kind, tiles in self._groups():
            buttons = [
                html(
                    '<button type="button" id="home-{}" class="button" {}{}>{}<span>{}</span>{}</button>',
                    *(name, as_action(action), self._streak(guide) if name == "daily" else NOTHING),
                    *(icon(picture), self.say(key), detail if name == "play" else NOTHING),
                )
                for name, key, picture, action in tiles
            ]
            groups.append(html('<div id="home-{}">{}</div>', kind, join(buttons)))
        self.ui.show("motto", memory.standing(context, guide, level))
        self.ui.show("best", memory.best_quilt(context, guide))
        self.ui.show("home", memory.other_games(context, guide, self._last) + join(groups))
