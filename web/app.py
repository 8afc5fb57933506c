"""The page's one state, and the one loop: an action changes it, and `draw` shows it."""

import gc
import sys

from game import Game
from web.browser import Timer, attempt, boot, matches, now, random_circle, window
from web.mode import Mode
from web.notices import Notices, announce
from web.settings import PACES, Settings
from web.sheet import Sheet
from web.shelf import Shelf
from web.storage import Storage
from web.table import narration, view
from web.table.hand import Hand
from web.thinker import Thinker
from web.widgets import button
from web.words import say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game import Event


class App:
    def __init__(self, prefix: str, lasting: bool = True) -> None:
        self.notices = Notices()
        self.settings = Settings(Storage("patchwork.", lambda: None))
        self.shelf = Shelf(Storage(prefix, lambda: self.tell_of_storage("storage.refused"), lasting), now)
        self.quick = Thinker(False, self.draw, self.may_download)
        self.strong = Thinker(True, self.draw, self.may_download)
        self.hand = Hand()
        self.mode = Mode(self, Game(random_circle()))
        self.home = self.mode
        """The game to come back to from a replay, a review or a lesson."""
        self.front: int | None = None
        """A quilt brought to the front for a moment, in place of the mode's."""
        self.cursor = 40
        """The square that a screen reader is on."""
        self.readonly = False
        self.watcher: Callable[[str, dict[str, object]], None] = lambda kind, detail: None
        """Hears of moves and changes: the page that embeds this one."""
        self._told = False
        self._front_timer, self._sweeper = Timer(), Timer()
        self.sheet = Sheet(self)

    def run(self, action: str, arg: str = "") -> None:
        """Calls a function by its path under web/. Modules load on first use, which keeps start-up short."""
        if action.startswith(("library.", "coach.")) and not boot.whole:
            self.with_extras(lambda: self.run(action, arg))
            return
        module, _, function = ("web." + action).rpartition(".")
        __import__(module)
        getattr(sys.modules[module], function)(self, arg)

    def with_extras(self, action: "Callable[[], object]") -> None:
        """Does it once web/library and web/coach have arrived, which is just after the start."""
        if boot.whole:
            action()
        else:
            boot.loadExtras().then(lambda _: action(), lambda _: self.notices.tell("download", say("error.download")))

    def draw(self) -> None:
        view.draw(self)
        # MicroPython in the browser grows its heap rather than collect, unless it is asked.
        if not self.hand.letter:
            self._sweeper.start(50, gc.collect)

    def enter(self, mode: Mode) -> None:
        self.mode.leave()
        self.quick.cancel()
        self.strong.cancel()
        self.mode, self.front = mode, None
        if not mode.closable:
            self.home = mode
        self.hand.put_back()
        self.sheet.close()
        mode.enter()
        self.refresh()
        self.sheet.follow_history()

    def go_home(self) -> None:
        if self.mode.closable:
            self.enter(self.home)

    def refresh(self) -> None:
        """Draws a position that has changed. Leather that is owed is put straight into the hand."""
        position = self.mode.position
        if position.owed and self.mode.may_move():
            self.hand.take("h", position.players[self.mode.seat()].quilt)
        elif self.hand.letter not in position.circle:
            self.hand.put_back()
        self.draw()

    def show_move(self, events: "list[Event]") -> None:
        """Draws, speaks and animates the move that led to the position on the table."""
        from web.table import animation, sound

        mode, mover = self.mode, events[0].player
        move = mode.game.moves[mode.shown - 1]
        origin = None if self.hand.letter == move.patch else animation.card_place(move.patch)
        was_in_front = view.front(self) == mover
        if mode.seat() == mover or was_in_front or self.hand.letter == move.patch:
            self.hand.put_back()
        self.front = None
        pace = self.pace()
        if was_in_front and mode.seat() != mover and pace:
            self.front = mover
            self._front_timer.start(900 * pace, self._turn_table)
        self.refresh()
        announce(narration.spoken(mode, move, events))
        sound.play(self.settings, events)
        if pace:
            animation.play(move, events, origin, pace)

    def pace(self) -> float:
        """What to multiply an animation's length by: 0 for none."""
        return 0.0 if matches("(prefers-reduced-motion: reduce)") else PACES[self.settings["speed"]]

    def may_download(self) -> bool:
        return bool(self.settings["engine"] or not attempt(window, "navigator.connection.saveData"))

    def _turn_table(self) -> None:
        self.front = None
        self.draw()

    def tell_of_storage(self, key: str) -> None:
        """Says it once, and offers the record."""
        if not self._told:
            self._told = True
            export = button(text("share.record"), "library.files.export_current")
            self.notices.tell("storage", say(key), export)
