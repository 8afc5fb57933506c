"""The table shows the position, whatever led to it. These tests look at the screen, and not at the markup."""

import random

import pytest

from game import Game, shuffled_circle
from tests.support.games import CIRCLE, random_game
from tests.support.seen import SEEN, to_be_seen
from tests.support.table import fragment

SIZES = {"phone": (390, 664), "on its side": (664, 340), "desktop": (1366, 768)}
SWIPE = """() => {
    for (let outer = document.querySelector('#circle li'); outer?.closest('#table'); outer = outer.parentElement) {
        outer.scrollBy(170, 170);
    }
}"""
TWO_FRAMES = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Walk:
    """Each step changes the position on the table, and gives the game up to there."""

    def __init__(self, table, seed):
        self.table, self.page, self.chance = table, table.page, random.Random(seed)

    def load(self, game):
        self.page.evaluate("record => patchwork.load(record)", game.record())
        return game

    def new_game(self):
        return self.load(Game(shuffled_circle(self.chance.randrange(10**6))))

    def saved_game(self):
        return self.load(random_game(self.chance.randrange(10**6), self.chance.randint(2, 24)))

    def move(self):
        game = self.table.game()
        self.table.play(self.chance.choice(game.position.legal_moves()))
        return self.table.game()

    def undo(self):
        self.move()
        self.page.keyboard.press("u")
        return self.table.game()

    def move_after_a_swipe(self):
        self.page.evaluate(SWIPE)
        return self.move()

    def tab_through(self):
        self.page.locator("#offer button").first.focus()
        for _ in range(9):
            self.page.keyboard.press("Tab")
        return self.move()

    def jump(self):
        game = self.saved_game()
        number = self.chance.randint(1, len(game.moves))
        self.table.has_moves(len(game.moves))
        self.page.locator(f'#moves [data-arg="{number}"]').dispatch_event("click")
        self.page.locator(".replay").wait_for()
        return game.copy(number)

    def steps(self, rounds):
        kinds = [self.new_game, self.saved_game, self.move, self.undo, self.move_after_a_swipe, self.tab_through]
        for _ in range(rounds):
            for step in self.chance.sample([*kinds, self.jump], len(kinds) + 1):
                yield step.__name__, step()


def assert_shows(table, game, step):
    table.page.wait_for_function(
        "left => document.querySelectorAll('#table [data-patch]').length == left", arg=len(game.position.circle)
    )
    table.page.evaluate(TWO_FRAMES)
    seen = table.page.evaluate(SEEN)
    assert seen == to_be_seen(game, len(seen["coming"])), step


@pytest.mark.parametrize(
    ("size", "rounds"), [("phone", 2), *[pytest.param(size, 4, marks=pytest.mark.long) for size in SIZES]]
)
def test_what_is_seen_is_the_position_after_every_step_of_a_random_walk(visit, size, rounds):
    width, height = SIZES[size]
    table = visit(fragment(Game(CIRCLE)), viewport={"width": width, "height": height})
    for step, game in Walk(table, f"{size} {rounds}").steps(rounds):
        assert_shows(table, game, step)


def test_the_check_sees_what_the_markup_does_not_tell(visit):
    game = random_game(1, 8)
    table = visit(fragment(game), viewport={"width": 390, "height": 664})
    assert_shows(table, game, "at first")
    for selector, style, part in (
        ("#circle li", "visibility: hidden", "coming"),
        ("#offer button", "order: 9", "offer"),
        ("#sewn-0 use", "display: none", "quilts"),
        ("#token-0", "translate: 100% 0", "tokens"),
        ("#plate-1 .stock b", "display: none", "figures"),
    ):
        restyle = table.page.locator(selector).first.evaluate
        restyle("(element, style) => { element.style.cssText = style }", style)
        seen = table.page.evaluate(SEEN)
        assert seen[part] != to_be_seen(game, len(seen["coming"]))[part], part
        restyle("element => { element.style.cssText = '' }")
