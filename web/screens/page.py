"""What every screen is handed: the platform, the store, the open games and the table. It draws the page."""

from game import Game
from web.play.plays import Plays
from web.screens.bar import Bar
from web.screens.playing import Playing
from web.table.table import Table
from web.table.view import View
from web.ui.back import BackButton
from web.ui.html import NOTHING, do
from web.ui.ui import Ui
from web.ui.widgets import button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from game import PatchworkError
    from web.platform.browser import Platform
    from web.platform.loop import Action
    from web.screens.doors import Doors
    from web.screens.playing import Aid
    from web.store.save import Save
    from web.store.store import Store

    Part = TypeVar("Part")

SETUP_OPTIONS = ("opponent", "level", "first", "circle", "leather")


class Page:
    def __init__(self, platform: "Platform", store: "Store", doors: "Callable[[Page], Doors]") -> None:
        self.platform, self.store = platform, store
        self.ui = Ui(platform, store.settings)
        self.say = self.ui.say
        self.plays = Plays(platform, store)
        self.table = Table(self.ui, Game(self.plays.random_circle()))
        self.view = View(self.table)
        self.go = doors(self)
        """The way to every other screen."""
        self.readonly = False
        self.playing: Playing | None = None
        """The screen of the game in progress, whether or not another lies over it."""
        self.aids: list[Aid] = []
        self.before_drawing: list[Action] = [self.table.settle]
        """For state that follows from other state. Each runs after every action."""
        self.tell_host: Callable[[str, dict[str, object]], None] = lambda kind, detail: None
        """Passes an event to the page that embeds this one."""
        self._was_home = False
        """If so, Back from a game leads there, and not out of the site."""
        self._parts: dict[object, Any] = {}
        self._bar, self._back = Bar(self), BackButton(platform, self.go_back)
        platform.loop.draw, platform.loop.unreachable = self.draw, self.tell_unreachable

    def part(self, kind: "Callable[[Page], Part]") -> "Part":
        """The page's one object of this class, which is made when it is first wanted."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        part: Part = self._parts[kind]
        return part

    def existing(self, kind: "Callable[[Page], Part]") -> "Part | None":
        part: Part | None = self._parts.get(kind)
        return part

    def resume(self, save: "Save") -> Playing:
        """Puts a game on the table."""
        play = self.plays.put_on_table(save)
        if not self.playing or self.playing.play_of is not play:
            self.playing = Playing(self, play)
        self.table.show(self.playing)
        return self.playing

    def open_game(self, save: "Save") -> Playing:
        """Puts a game on the table that the address did not choose."""
        if not self.platform.host.framed:
            self.platform.address.forget(SETUP_OPTIONS, True)
        self.ui.notices.dismiss("error")
        playing = self.resume(save)
        self.tell_host("change", {"record": save.game.record()})
        return playing

    def complain(self, error: "PatchworkError") -> None:
        """Says what is wrong. After an illegal move, it offers the game up to there."""
        part = getattr(error, "game", None)
        offer = button(self.say("import.partly"), do(self.go.exactly, part)) if part else NOTHING
        self.ui.notices.tell("error", self.ui.words.explain(error), offer, True)

    def tell_unreachable(self) -> None:
        self.ui.notices.tell("download", self.say("error.download"))

    def go_back(self) -> None:
        if self.ui.dialog.name:
            self.ui.dialog.close()
        elif self.table.screen.closable:
            self.table.screen.back()
        elif self._was_home:
            self.go.home()

    def draw(self) -> None:
        for settle in self.before_drawing:
            settle()
        at_home = self.table.screen.kind == "home"
        self.platform.dom.set_attribute("", "data-view", "home" if at_home else "table")
        if at_home:
            self.table.screen.draw()
        else:
            self._bar.draw()
            self.view.draw()
        self.ui.draw()
        self.view.keep_focus()
        self._was_home = self._was_home or at_home
        self._back.follow(bool(self.ui.dialog.name) or self.table.screen.closable or self._was_home != at_home)
        if not self.table.hand.letter:
            self.platform.sweep_soon()
