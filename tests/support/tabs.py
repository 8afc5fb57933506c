"""The whole page on the fake platform, as a person uses it: by the names of its controls."""

import itertools
from urllib.parse import quote

from game import Game
from tests.support.fakes.dom import FakeInput
from tests.support.fakes.platform import Blob, Clock, FakePlatform, LocalStorage
from tests.support.games import CIRCLE
from tests.support.places import route_at_home
from web import boot
from web.features.embed.frame import Frame
from web.store.save import decode
from web.store.store import Store

FRIENDS = f"?opponent=human&circle={CIRCLE}"
COMPUTER = f"?opponent=computer&circle={CIRCLE}"


def fragment(game):
    return "#record=" + quote(game if isinstance(game, str) else game.record())


class Browser:
    """One profile, with its localStorage. Give two the same clock to have them live at the same time."""

    def __init__(self, clock=None, seed=0, platform=FakePlatform):
        self.clock, self.storage, self.platform = clock or Clock(), LocalStorage(), platform
        self.seeds = itertools.count(1000 * seed)

    def another(self):
        return Browser(self.clock, next(self.seeds) + 1, self.platform)

    def open(self, address="", embed=None):
        """``embed`` is the start message of embed.js, such as ``{"save": "/post#0"}``."""
        return Tab(self, address, embed)

    def saves(self):
        """What is really stored."""
        return [decode(text, key.partition("game.")[2]) for key, text in self.storage.items.items() if ".game." in key]


class Tab:
    def __init__(self, browser, address, embed):
        self.browser, self._embed, self._session = browser, embed, LocalStorage()
        self._load(address)

    def _load(self, address):
        browser, framed = self.browser, self._embed is not None
        platform = browser.platform(browser.clock, browser.storage, self._session, address, next(browser.seeds), framed)
        self.platform, self.dom, self.files, self.workers = platform, platform.dom, platform.files(), platform.workers()

        # boot.js and runtime.js fetch the second download first for a link, a record, or a screen to resume.
        place = self._session.items.get("patchwork.place", "").replace('"screen": "home"', "")
        brought = "=" in platform.address.fragment or "readonly" in address or (self._embed or {}).get("game")
        platform.release.whole = bool(brought or '"screen"' in place)

        def start(*given):
            self.context = boot.start(*given)
            return self.context

        if framed:
            Frame(platform, start).greet()
            if "embed" in platform.address.options():
                platform.host.send({"patchwork": "start"} | self._embed)
        else:
            start(platform, Store(platform))
        self.wait()

    def close(self):
        self.platform.closed = True
        self.browser.storage.tabs.remove(self.platform)

    def reload(self):
        self.close()
        self._load(self.platform.address.whole)
        return self

    def go(self, link):
        """Follows a link that differs only in its fragment."""
        self.platform.address.replace(link)
        self.platform.address.on_own_entry = False
        self.platform.events.fire("popstate")
        return self._fire("hashchange")

    def back(self):
        self.platform.address.go_back()
        return self.wait()

    def wait(self, ms=0):
        self.browser.clock.advance(ms)
        return self

    def _fire(self, kind, *values):
        self.platform.events.fire(kind, *values)
        return self.wait()

    def controls(self, name, selector="button"):
        """Those with this name, or else those whose names start so."""
        found = self.dom.find(selector)
        return [c for c in found if c.name == name] or [c for c in found if c.name.startswith(name)]

    def _control(self, name, selector, index=0):
        found = self.controls(name, selector)
        assert len(found) > index, f"no “{name}” among {[c.name[:20] for c in self.dom.find(selector)]}"
        return found[index]

    def offers(self, name):
        return any("aria-disabled" not in control.attributes for control in self.controls(name))

    def press(self, *names, index=0):
        for name in names:
            self._fire("click", FakeInput(self._control(name, "button", index)))
        return self

    def menu(self, name):
        """An entry of the menu, or else one of the home screen's places, opened from where the tab is."""
        if self.dom.dialog_open:
            self.press("Close")
        self.press("Menu")
        route = route_at_home(lambda key: self.context.say(key) == name)
        if self.controls(name) or not route:
            return self.press(name)
        self.platform.loop.run(lambda: (self.context.ui.dialog.close(), self.context.go(route)))
        return self.wait()

    def choose(self, name):
        """A radio button, or a switch, which it flips."""
        box = self._control(name, "input")
        flipped = "" if "checked" in box.attributes else "on"
        return self._fire("input", FakeInput(box, value=box.attributes.get("value", flipped)))

    def fill(self, name, text):
        return self._fire("input", FakeInput(self._control(name, "input, textarea"), value=text))

    def key(self, key, **more):
        return self._fire("keydown", FakeInput(key=key, **more))

    def bring(self, *files):
        """Drops files on the page. Each is a `Blob`, or a content."""
        return self._fire("brought", [file if isinstance(file, Blob) else Blob("game.txt", file) for file in files])

    def call(self, method, argument=None):
        """As `window.patchwork`. Gives the error's code, or else the value of `record` or `invite`."""
        was_whole = self.platform.release.whole
        answer = self.platform.host.call(method, argument)
        self.wait()
        if answer.get("wait") and not was_whole:
            answer = self.platform.host.call(method, argument)
            self.wait()
        self.answer = answer.get("value")
        return answer.get("code") or (None if method in ("load", "play") else self.answer)

    def play(self, *moves):
        for move in moves:
            assert self.call("play", str(move)) is None
        return self

    def think(self):
        """Lets the computer and the coach finish."""
        while self.workers.answer():
            self.wait(2000)
        return self

    def text(self, region):
        return self.dom.region(region).text

    @property
    def status(self):
        return self.text("status")

    @property
    def sheet(self):
        return self.text("sheet") if self.dom.dialog_open else ""

    @property
    def notice(self):
        regions = ("sheet", "notices", "aside")
        return " ".join(e.text for name in regions for e in self.dom.region(name).descendants() if e.matches(".notice"))

    @property
    def game(self):
        return Game.from_record(self.call("record"))

    @property
    def moves(self):
        return " ".join(map(str, self.game.moves))

    def offered_text(self):
        """The link or text that the dialog offers to copy."""
        return self.press("Copy").files.clipboard

    def rename(self, title, index=0):
        return self.menu("My games").press("Rename", index=index).fill("The game's name", title).press("Save", "Close")

    def back_up(self):
        self.menu("My games").press("Back up all").press("Close")
        return self.files.downloaded[-1]
