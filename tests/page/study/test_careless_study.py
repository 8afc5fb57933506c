"""A careless person wanders through the review, the board and the puzzles. Nothing breaks, and no game changes."""

import random

import pytest

from game import Game
from tests.support.fakes.dom import FakeInput
from tests.support.games import sensible_game
from tests.support.tabs import Browser, fragment

KEYS = ("Escape", "ArrowLeft", "ArrowRight", "Home", "End", "p", "u", "y", "h", "1", "n", "Enter", "s")
ROUTES = ("review", "board", "puzzles")
AWAY = ("Menu", "Rules", "New game")


def act(tab, chance):
    what, screen, loop = chance.random(), tab.context.table.screen, tab.platform.loop
    regions = "#sheet" if tab.dom.dialog_open else "#note", "#sheet" if tab.dom.dialog_open else "#controls"
    buttons = [one for one in tab.dom.find(chance.choice(regions) + " button") if one.name not in AWAY]
    fields = tab.dom.find("#sheet input") + tab.dom.find("#sheet textarea") if tab.dom.dialog_open else []
    if not screen.closable and not tab.dom.dialog_open:
        loop.run(tab.context.go, "board" if screen.kind == "home" else chance.choice(ROUTES))
    elif what < 0.5 and buttons:
        tab._fire("click", FakeInput(chance.choice(buttons)))
    elif what < 0.6 and fields:
        field = chance.choice(fields)
        value = (
            field.attributes["value"] if field.attributes.get("type") == "radio" else chance.choice(("", "7", "}{ č"))
        )
        tab._fire("input", FakeInput(field, value=value))
    elif what < 0.7 and screen.may_move() and not tab.dom.dialog_open:
        legal = screen.position.legal_moves()
        move = chance.choice(legal)
        loop.run(screen.play, move) if move.patch else tab.key("p")
    elif what < 0.85:
        tab.key(chance.choice(KEYS))
    elif what < 0.95:
        for _ in range(chance.choice((1, 30))):
            tab.workers.answer()
    else:
        tab.reload() if what < 0.98 else tab.back()
    tab.wait(chance.choice((0, 1000)))


@pytest.mark.long
@pytest.mark.parametrize("seed", range(6))
def test_careless_study_breaks_nothing_and_leaves_the_game_as_it_was(seed):
    chance, game = random.Random(seed), sensible_game(seed, 22, {"Id": "studied"})
    game.resign(0)
    tab = Browser().open(fragment(game))
    for _ in range(250):
        act(tab, chance)
        record = tab.call("record")
        assert record is None or Game.from_record(record).record() == record
    assert [save.game.moves for save in tab.browser.saves() if save.game.tags["Id"] == "studied"] == [game.moves]
