"""The table shows the position, whatever led to it. These tests look at the screen, and not at the markup."""

import itertools
import json
import random

import pytest

from game import Game, shuffled_circle
from tests.support.games import CIRCLE, random_game
from tests.support.other_browsers import Firefox, WebKit
from tests.support.seen import SEEN, to_be_seen
from tests.support.table import fragment

SIZES = {"phone": (390, 664), "on its side": (664, 340), "desktop": (1366, 768)}
SWIPE = """() => {
    for (let outer = document.querySelector('#circle li'); outer?.closest('#table'); outer = outer.parentElement) {
        outer.scrollBy(170, 170);
    }
}"""
AT_REST = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    do await frame().then(frame); while (document.getAnimations().some(one => one.playState == "running"));
}"""
UNTIL = """source => new Promise((done, fail) => {
    const deadline = performance.now() + 25_000;
    const look = () => document.querySelector(source) ? done() :
        performance.now() > deadline ? fail(Error(`no ${source}`)) : setTimeout(look, 30);
    look();
})"""


class Walk:
    """Each step changes the position on the table, and gives the game up to there.

    ``evaluate`` calls a JavaScript function in the page, with at most one argument.
    """

    def __init__(self, evaluate, seed, keyboard=None):
        self.evaluate, self.chance, self.keyboard = evaluate, random.Random(seed), keyboard

    def game(self):
        return Game.from_record(self.evaluate("() => patchwork.record()"))

    def click(self, selector):
        self.evaluate(UNTIL, selector)
        self.evaluate("selector => document.querySelector(selector).click()", selector)

    def load(self, game):
        self.evaluate("record => patchwork.load(record)", game.record())
        return game

    def new_game(self):
        return self.load(Game(shuffled_circle(self.chance.randrange(10**6))))

    def saved_game(self):
        return self.load(random_game(self.chance.randrange(10**6), self.chance.randint(2, 24)))

    def move(self):
        self.evaluate("move => patchwork.play(move)", str(self.chance.choice(self.game().position.legal_moves())))
        return self.game()

    def undo(self):
        played = self.move()
        self.click('#controls [data-do="undo"]')
        assert len(self.game().moves) < len(played.moves)
        return self.game()

    def move_after_a_swipe(self):
        self.evaluate(SWIPE)
        return self.move()

    def rematch(self):
        game = random_game(self.chance.randrange(10**6), 8)
        game.resign(0)
        self.load(game)
        self.evaluate(SWIPE)
        self.click('#controls [data-do="result"]')
        self.click(".ways-on .primary")
        self.evaluate(UNTIL, "#sheet:not([open])")
        assert self.game().moves == []
        return self.game()

    def tab_through(self):
        self.evaluate("() => document.querySelector('#offer button').focus()")
        for _ in range(9):
            self.keyboard.press("Tab")
        return self.move()

    def jump(self):
        game = self.saved_game()
        number = self.chance.randint(1, len(game.moves))
        self.evaluate(UNTIL, f"#moves li:nth-child({len(game.moves)}):last-child")
        self.click(f'#moves [data-arg="{number}"]')
        self.evaluate(UNTIL, ".replay")
        return game.copy(number)

    def check(self, rounds):
        kinds = [self.new_game, self.saved_game, self.move, self.undo, self.move_after_a_swipe, self.rematch, self.jump]
        kinds += [self.tab_through] if self.keyboard else []
        for _ in range(rounds):
            for step in self.chance.sample(kinds, len(kinds)):
                assert_shows(self.evaluate, step(), step.__name__)


def assert_shows(evaluate, game, step):
    evaluate(UNTIL, f"#circle li:nth-child({len(game.position.circle) - 3}):last-child")
    evaluate(AT_REST)
    seen = evaluate(SEEN)
    assert seen == to_be_seen(game, len(seen["coming"])), step


@pytest.mark.parametrize(
    ("size", "rounds"), [("phone", 2), *[pytest.param(size, 4, marks=pytest.mark.long) for size in SIZES]]
)
def test_what_is_seen_is_the_position_after_every_step_of_a_random_walk(visit, size, rounds):
    width, height = SIZES[size]
    page = visit(fragment(Game(CIRCLE)), viewport={"width": width, "height": height}).page
    Walk(page.evaluate, f"{size} {rounds}", page.keyboard).check(rounds)


@pytest.mark.long
@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_so_it_is_in_other_browsers_with_animations_running(kind, server, tmp_path):
    browser, calls = kind(tmp_path), itertools.count()

    def evaluate(function, argument=None):
        """WebKit's driver may send a script twice, and a move must be made once."""
        return browser.run(f"return window.call{next(calls)} ??= Promise.resolve(({function})({json.dumps(argument)}))")

    try:
        browser.open(server.url + "?lang=en" + fragment(Game(CIRCLE)))
        evaluate(UNTIL, "#circle li")
        # Their windows cannot be as small as a phone, but the table fits itself to its room.
        evaluate("style => { room.style.cssText = style }", "flex: none; width: 390px; height: 664px")
        Walk(evaluate, kind.__name__).check(3)
    finally:
        browser.close()


def test_the_check_sees_what_the_markup_does_not_tell(visit):
    game = random_game(1, 8)
    table = visit(fragment(game), viewport={"width": 390, "height": 664})
    assert_shows(table.page.evaluate, game, "at first")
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
