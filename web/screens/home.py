"""The home screen. game/site/cover.py paints the same buttons before Python starts."""

from game import PatchworkError
from web.screens.my_turn import MyTurn
from web.screens.page import SETUP_OPTIONS
from web.screens.recipe import Recipe, quick_game
from web.store.save import HERE
from web.table import names
from web.table.screen import Screen
from web.ui.html import NOTHING, Html, as_action, do, html, join
from web.ui.shield import EVERYWHERE
from web.ui.widgets import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.loop import Action
    from web.screens.page import Page
    from web.store.save import Save

    Door = tuple[str, str, str, Action]  # its name, the key of its words, its icon, and what it does


def show(page: "Page") -> None:
    """A frame, and an address that sets a game up in part, get the form instead."""
    asked = page.platform.address.options()
    half_set_up = page.table.screen.kind == "idle" and any([name in asked for name in SETUP_OPTIONS])
    if page.platform.host.framed or half_set_up:
        page.platform.loop.patiently(page.go.new_game)
    else:
        _enter(page).follow_early_press()


def _enter(page: "Page") -> "Home":
    # While the table is still empty, the address's link or its form may be waiting for the second download.
    if page.table.screen.kind != "idle":
        page.platform.address.forget(SETUP_OPTIONS, True)
    home = Home(page)
    page.table.show(home)
    return home


def fill_an_empty_table(page: "Page") -> None:
    """For after every action: the game was deleted, or the form was closed with none begun."""
    if page.table.screen.kind == "idle" and not (page.ui.dialog.name or page.readonly or page.platform.host.framed):
        _enter(page)


def _button(name: str, picture: str, action: "Action", words: Html, flag: str = "") -> Html:
    return html(
        '<button type="button" id="home-{}" class="button" {}{}>{}{}</button>',
        *(name, as_action(action), html(' data-flag="{}"', flag) if flag else NOTHING, icon(picture), words),
    )


class Home(Screen):
    kind = "home"

    def __init__(self, page: "Page") -> None:
        super().__init__(page.table, page.table.screen.game.copy(0))
        self._page = page
        self._last: Save | None = None
        self._read_at = -1

    def place(self) -> "dict[str, object]":
        return {"screen": "home"}

    def enter(self) -> None:
        try:
            self._read()
        except PatchworkError as error:
            self._page.complain(error)
        if self._page.platform.dom.holds_focus():
            self.ui.focus("#home-play")

    def leave(self) -> None:
        if self._page.platform.dom.has("#home :focus-visible"):
            self.ui.focus("#offer button")

    def follow_early_press(self) -> None:
        pressed = self._page.platform.dom.attribute("#home [aria-busy]", "id")
        for name, _, _, action in self._lead() + self._ways() + self._rest() if pressed else ():
            if pressed == "home-" + name:
                self._page.platform.loop.patiently(do(self._follow, action))

    def _follow(self, action: "Action") -> None:
        """It may have had to wait for a download. Whoever waits taps again, and that must not land on what opens."""
        if self.table.screen is self and not self.ui.dialog.name:
            action()
            self.ui.guard(EVERYWHERE)

    def _read(self) -> None:
        store = self._page.store
        self._read_at, self._last = store.games.changes, None
        self._last = store.current()

    def _going(self) -> "Save | None":
        """The last game, if it is unfinished."""
        if self._read_at != self._page.store.games.changes:
            try:
                self._read()
            except PatchworkError:
                pass
        return self._last if self._last and not self._last.game.over else None

    def _play(self) -> None:
        going = self._going()
        if going:
            self._page.open_game(going)
        else:
            quick_game(self._page)

    def _friend(self) -> None:
        from web.screens.start import Start

        self._page.part(Start).show_friends()

    def _lead(self) -> "list[Door]":
        if self._going():
            return [("play", "home.resume", "play", self._play), ("new", "menu.new", "plus", self._page.go.new_game)]
        return [("play", "home.play", "play", self._play), ("new", "home.options", "settings", self._page.go.new_game)]

    def _ways(self) -> "list[Door]":
        go = self._page.go
        return [
            ("friend", "home.friend", "friend", self._friend),
            ("learn", "menu.tutorial", "learn", go.tutorial),
            ("daily", "home.daily", "daily", go.daily),
            ("puzzles", "menu.puzzles", "puzzle", go.puzzles),
            ("board", "home.analysis", "analyse", go.board),
            ("games", "menu.games", "games", go.games),
        ]

    def _rest(self) -> "list[Door]":
        go = self._page.go
        return [
            ("restore", "home.restore", "restore", go.importing),
            ("rules", "menu.rules", "rules", go.rules),
            ("menu", "menu.title", "menu", go.menu),
        ]

    def _detail(self) -> str:
        """Which game the large button opens."""
        going = self._going()
        if not going:
            return Recipe(self._page).against_the_computer()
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
        mark = self._page.store.mark
        return not mark("tutorial") and bool(mark("lesson") or not self._last)

    def _group(self, kind: str, doors: "list[Door]") -> Html:
        buttons = []
        for name, key, picture, action in doors:
            detail = html('<small dir="auto">{}</small>', self._detail()) if name == "play" else NOTHING
            flag = self.say("home.new_here") if name == "learn" and self._is_new() else ""
            buttons.append(_button(name, picture, action, html("<span>{}</span>{}", self.say(key), detail), flag))
        return html('<div id="home-{}">{}</div>', kind, join(buttons))

    def draw(self) -> None:
        self.ui.show("motto", html("{}", self.say("home.motto")))
        groups = (("lead", self._lead()), ("ways", self._ways()), ("rest", self._rest()))
        waiting = self._page.part(MyTurn).view()
        self.ui.show("home", waiting + join([self._group(kind, doors) for kind, doors in groups]))
