"""The way to every screen, in any language and from any state, for the checks that each must pass."""

import re

from playwright.sync_api import expect

from tests.support.games import CIRCLE, sensible_game
from tests.support.places import open_in_page, route_at_home
from tests.support.puzzles import PUBLISHED_LINK, first_of, place_of, resumed, run_in_page
from tests.support.texts import CATALOGUES

NAMES = {"First": "Maximiliane Wolkenstein", "SecondLevel": "1"}
TIMED = {"First": NAMES["First"], "Second": "Bo", "Clock": "3600+5"}
UNFOLDED = ".folded:not([hidden])"
SCREENS = {}


def _my_turn(owing):
    game = sensible_game(3, 999, NAMES)
    while game.position.turn != 0 or bool(game.position.owed) != owing or len(game.moves) > 26:
        game.undo()
    return game


MIDDLE, OWING, FINISHED = _my_turn(False), _my_turn(True), sensible_game(1, tags=NAMES)
SHORT = sensible_game(5, 4, NAMES)
SHORT.resign(0)


class Way:
    """Presses as a screen reader does, which no layout and no shield can hinder."""

    def __init__(self, table):
        self.table, self.page = table, table.page

    def load(self, game=MIDDLE):
        """By way of another game, which ends any hint, plan or overlay of this one."""
        self.page.evaluate(
            "async texts => { for (const text of texts) await patchwork.load(text) }", [CIRCLE, game.record()]
        )
        return self.press("close") if self.page.locator("dialog[open]").count() else self

    def named(self, key):
        """The words of that text, up to its first placeholder."""
        words = CATALOGUES[self.page.locator("html").get_attribute("lang")][key]
        return re.compile("^" + re.escape(words.partition("{{")[0]) + ("" if "{{" in words else "$"))

    def press(self, *keys):
        for key in keys:
            scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
            self.click(scope.locator("button:not([aria-disabled], #cover *)").filter(has_text=self.named(key)))
        return self

    def click(self, target):
        (self.page.locator(target) if isinstance(target, str) else target).first.dispatch_event("click")
        return self

    def key(self, key):
        self.page.keyboard.press(key)
        return self

    def menu(self, *keys):
        route = route_at_home(lambda key: key in keys[:1])
        if not route:
            return self.load().press("menu.title", *keys)
        open_in_page(self.load().page, route)
        return self.press(*keys[1:])

    def follow(self, fragment):
        self.page.evaluate("fragment => void (location.hash = fragment)", fragment)
        return self

    def until(self, selector):
        expect(self.page.locator(selector).first).to_be_attached()
        return self


def screen(name, way, shown):
    """``shown`` selects something that only this screen has."""
    SCREENS[name] = lambda table: way(Way(table)).until(shown)


def sheet(name):
    return f'dialog[open][data-name="{name}"]'


def _held(way, place=2):
    return way.load().click(f'#table [data-patch="{MIDDLE.position.circle[place]}"]')


def _planned(way):
    return _held(way, 3).press("plan.pin")


def _analysing(way):
    return way.load().click('#moves [data-arg="9"]').press("board.open")


def _with_lines(way):
    """The board remembers that the computer's lines were switched off."""
    switch = _analysing(way).until(".analysis").page.locator('input[name="lines"]')
    return way if switch.is_checked() else way.click(switch)


def _editing(way, step):
    return _analysing(way).press("board.more", "editor.title").click(f'[name="step"][value="{step}"]')


def _publishing(way):
    return _analysing(way).press("board.more", "publish.title")


def _published(way):
    return _publishing(way).until(".question").click('#controls [data-do="pass_turn"]').press("publish.done")


def _told(way):
    return way.load(SHORT).press("end.review").until(".tally")


def _reviewing(way):
    return _told(way).press("close")


def _new_game(way):
    """The sheet remembers the last kind of opponent."""
    return way.menu("menu.new").click('[name="opponent"][value="computer"]')


def _unsaved(way):
    """The page warns only of the first refusal, so a click ends any earlier one, and what it held back is saved."""
    run_in_page(way.click("body").table, "context.store.refresh()")
    way.load().page.evaluate(
        """async () => {
            const store = Storage.prototype.setItem;
            Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };
            addEventListener("click", () => (Storage.prototype.setItem = store), { once: true, capture: true });
            await patchwork.play(".");
        }"""
    )
    return way


screen("table", Way.load, '[data-do="pass_turn"]:not([aria-disabled])')
screen("holding", _held, ".facts")
screen("trying", lambda way: _held(way, 3), ".warning")
screen("planning", _planned, ".pin")
screen("leather", lambda way: way.load(OWING), "#ghost")
screen("standing", lambda way: way.load().click(".standing"), sheet("standing"))
screen("circle", lambda way: way.load().press("circle.all"), sheet("circle"))
screen("result", lambda way: way.load(FINISHED).press("end.result"), sheet("result"))
screen("finished", lambda way: way.load(FINISHED).press("end.result", "close"), ".caption:not(:empty)")
screen("menu", Way.menu, sheet("menu"))
screen("keys", lambda way: way.menu("menu.keys"), sheet("keys"))
screen("moves", lambda way: way.menu("menu.moves"), sheet("moves"))
screen("settings", lambda way: way.menu("menu.settings"), sheet("settings"))
screen("resign", lambda way: way.menu("menu.resign"), sheet("resign"))
screen("share", lambda way: way.menu("menu.share"), "dialog[open] .picture")
screen("embed", lambda way: way.menu("menu.share", "share.embed"), "dialog[open] textarea")
screen("games", lambda way: way.menu("menu.games"), ".games .swatches")
screen("import", lambda way: way.menu("menu.games", "import.title"), ".file")
screen("new game", _new_game, ".opponents")
screen("hint", lambda way: way.load().press("hint"), ".suggested")
screen("hinted place", lambda way: way.load().press("hint").until(".suggested").key("h"), ".lesson")
screen("clocks", lambda way: way.load(sensible_game(3, 9, TIMED)), ".clock")
screen("link", lambda way: way.load(sensible_game(3, 9)).press("menu.title", "menu.share", "share.link"), ".qr")
screen("rules", lambda way: way.menu("menu.rules"), sheet("rules"))
screen("rename", lambda way: way.menu("menu.games", "games.rename"), sheet("rename"))
screen("devices", lambda way: way.menu("devices.title"), sheet("devices"))
screen("device link", lambda way: way.load().follow("#device=1" + 64 * "a" + "416e61"), sheet("device-link"))
screen("statistics", lambda way: way.menu("menu.games", "stats.title"), sheet("statistics"))
screen("home", lambda way: way.menu("menu.home"), '[data-view="home"]')
screen("friends", lambda way: way.menu("menu.home").click("#home-friend"), sheet("start"))
screen("home's menu", lambda way: way.menu("menu.home").click("#home-menu"), sheet("menu"))
for fold in ("clock", "head_start", "more"):
    screen(f"new game, {fold}", lambda way, fold=fold: _new_game(way).click("#fold-" + fold), UNFOLDED)
for fold in ("language", "table", "computer"):
    screen(f"settings, {fold}", lambda way, fold=fold: way.menu("menu.settings").click("#fold-" + fold), UNFOLDED)
screen("daily", lambda way: way.menu("menu.daily"), ".caption:not(:empty)")
screen("tutorial", lambda way: resumed(way, "tutorial", {}), ".tutorial")
screen("replay", lambda way: way.load().click('#moves [data-arg="9"]'), ".replay")
screen("puzzle", lambda way: resumed(way, "puzzle", place_of(first_of("choice"))), ".puzzle")
screen("puzzles", lambda way: way.menu("menu.puzzles", "puzzle.themes"), sheet("puzzles"))
screen("practice", lambda way: way.menu("menu.puzzles", "puzzle.themes", "practice.title"), sheet("practice"))
screen("course", lambda way: way.menu("menu.tutorial"), sheet("course"))
screen("strategy", lambda way: way.menu("menu.tutorial", "course.guide"), sheet("strategy"))
screen("lesson's rule", lambda way: way.menu("menu.tutorial", "course.start"), sheet("lesson"))
screen("lesson", lambda way: way.menu("menu.tutorial", "course.start", "lesson.begin"), ".question")
screen("published puzzle", lambda way: resumed(way, "link", {"link": PUBLISHED_LINK}), ".puzzle-line")
screen("puzzle's answer", _publishing, ".question")
screen("publish", _published, sheet("publish"))
screen("puzzle's codes", lambda way: _published(way).press("publish.embed"), "#code-frame")
screen("analysis", _with_lines, '#note [data-do="follow"]')
screen("variations", lambda way: _analysing(way).press("board.tree"), sheet("tree"))
screen("board's menu", lambda way: _analysing(way).press("board.more"), sheet("board"))
for step in range(4):
    screen(f"editor {step}", lambda way, step=step: _editing(way, step), f'[name="step"][value="{step}"]:checked')
screen("review", _reviewing, ".review")
screen("judged move", lambda way: _reviewing(way).click('#moves [data-arg="1"]'), ".review .last")
screen("sideline", lambda way: _reviewing(way).click(".moment").click(".verdict button"), ".sideline")
screen("summary", _told, sheet("summary"))
screen("mistake", lambda way: _told(way).press("mistake.learn"), ".puzzle")
screen("worth", lambda way: way.menu("menu.worth"), ".scrap .worth")
screen("not saved", _unsaved, ".alarm")

SAMPLE = ["table", "holding", "result", "games", "new game", "home", "tutorial", "puzzle", "analysis", "not saved"]
"""For CI. The long tests take them all."""


def screens(table, names, ways=SCREENS):
    """Yields the name of each screen once it is showing."""
    for name in names:
        ways[name](table)
        yield name
