"""The page as a person uses it."""

import re
import shutil
from urllib.parse import quote

from playwright.sync_api import expect

from game import PATCHES, Game, Move, computer_move
from game.drawing.patches import transform
from tests.run import CHROMIUM_NAMES
from tests.support.games import CIRCLE
from tests.support.places import open_in_page, route_at_home
from tests.support.texts import CATALOGUES

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


def chromium_path():
    """None leaves it to Playwright's own copy."""
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def fragment(game):
    return "#record=" + quote(game if isinstance(game, str) else game.record())


class Table:
    def __init__(self, page, frame=None):
        self.page, self.frame = page, frame or page
        self.status = self.frame.locator("#status")
        self.sheet = self.frame.get_by_role("dialog")
        self.notice = self.frame.locator(".notice")

    def ready(self):
        self.frame.locator("#trouble").wait_for(state="detached")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def button(self, name, exact=True):
        scope = self.sheet if self.sheet.count() else self.frame
        return scope.get_by_role("button", name=name, exact=exact).first

    def menu(self, name):
        """An entry of the game's menu, or one of the home screen's places, opened from where the page is."""
        route = route_at_home(lambda key: name in (texts.get(key) for texts in CATALOGUES.values()))
        if route:
            open_in_page(self.frame, route)
        else:
            self.button("Menu").click()
            self.button(name).click()

    def game(self):
        return Game.from_record(self.frame.evaluate("patchwork.record()"))

    def moves(self):
        return " ".join(map(str, self.game().moves))

    def play(self, move):
        self.frame.evaluate("move => patchwork.play(move)", str(move))

    def refusal(self, call):
        return self.frame.evaluate(f"patchwork.{call}.then(() => 'accepted', e => e instanceof Error && e.code)")

    def has_moves(self, count):
        expect(self.frame.locator("#moves li")).to_have_count(count)

    def saved(self):
        return self.frame.evaluate(
            "Object.fromEntries(Object.entries(localStorage).filter(([k]) => k.includes('.game.')))"
        )

    def card(self, letter):
        return self.frame.locator(f'#table [data-patch="{letter}"]')

    def settle(self):
        """Waits as a person would between two taps in one place. Locators do so by themselves."""
        self.frame.locator("#shield").wait_for(state="hidden")

    def middle_of(self, move):
        """Where the middle of the move's patch lies on the screen, and the size of a square."""
        box, shape = self.frame.locator(".quilt.main .grid").bounding_box(), PATCHES[move.patch].shape(move.orientation)
        side = box["width"] / 9
        return box["x"] + side * (move.column + shape.width / 2), box["y"] + side * (move.row + shape.height / 2), side

    def orient(self, move, turn, flip):
        wanted = {
            transform(move.patch, o) for o in "ABCDEFGH" if PATCHES[move.patch].shape(o).orientation == move.orientation
        }
        for step in range(8):
            if self.frame.locator("#ghost use").first.get_attribute("transform") in wanted:
                return
            flip() if step == 3 else turn()
        raise AssertionError(f"{move} cannot be reached by turning and flipping")

    def press(self, action, how="click"):
        getattr(self.frame.locator(f'#controls [data-do="{action}"]'), how)()

    def _shields(self, x, y):
        covers = """([x, y]) => {
            const box = document.getElementById('shield')?.getBoundingClientRect();
            return box && box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
        }"""
        return self.frame.evaluate(covers, [x, y])

    def by_mouse(self, move, drag=False):
        move = Move.parse(str(move))
        if move.patch is None:
            self.press("pass_turn")
            return
        mouse, keys = self.page.mouse, self.page.keyboard
        if move.patch != "h":
            self.card(move.patch).hover()
            mouse.down() if drag else self.card(move.patch).click()
        self.orient(move, lambda: keys.press("r"), lambda: keys.press("f"))
        x, y, _ = self.middle_of(move)
        if self._shields(x, y):
            self.settle()
        mouse.move(x, y, steps=2)
        mouse.up() if drag and move.patch != "h" else mouse.click(x, y)

    def by_touch(self, move):
        if move.patch is None:
            self.press("pass_turn", "tap")
            return
        if move.patch != "h":
            self.card(move.patch).tap()
        self.orient(move, lambda: self.press("turn", "tap"), lambda: self.press("flip", "tap"))
        self.page.touchscreen.tap(*self.middle_of(move)[:2])
        self.press("sew", "tap")

    def play_out(self, make, level=3):
        """Plays the people's moves to the end with ``make``, and checks that each is the move meant."""
        while True:
            expect(self.status).not_to_have_text(re.compile("…$"))
            game = self.game()
            if game.over:
                return game
            move = computer_move(game.position, level)
            make(move)
            assert self.game().moves[len(game.moves) :][:1] == [move]


FRIENDS = f"?opponent=human&circle={CIRCLE}"

COMPUTER = f"?opponent=computer&circle={CIRCLE}"


def inside(page, index=0):
    return Table(page, page.locator("iframe").nth(index).element_handle().content_frame()).ready()
