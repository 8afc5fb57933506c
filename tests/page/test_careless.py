"""Somebody presses anything at all, on every screen, in two tabs. The page must neither raise nor get stuck."""

import random

import pytest

from game import computer_move
from tests.support.fakes.dom import FakeInput
from tests.support.games import sensible_game
from tests.support.tabs import COMPUTER, FRIENDS, Browser, fragment

KEYS = ["1", "2", "r", "n", "p", "u", "y", "h", "k", "o", "c", "?", "Enter", "Escape", "ArrowLeft", "ArrowRight", "End"]
TEXTS = ["", "<b>{{name}}</b>", "7", "Ž🧵" * 90, '"]\n[Resigned "0', "} (", sensible_game(1, 9).record()]
ADDRESSES = ["", FRIENDS, COMPUTER, fragment(sensible_game(2, 36)), "?readonly" + fragment(sensible_game(3))]


def press(tab, chance):
    """Each kind of control is as likely as any other, however many there are of it."""
    controls = [control for control in tab.dom.find("[data-do]") if "aria-disabled" not in control.attributes]
    at_home = tab.dom.attributes["", "data-view"] == "home"
    controls = [control for control in controls if tab.dom.dialog_open or at_home == bool(control.closest("#home"))]
    assert controls
    kind = chance.choice(sorted({control.attributes["data-do"] for control in controls}))
    control = chance.choice([control for control in controls if control.attributes["data-do"] == kind])
    print(" ", kind, control.name[:40])
    if control.tag not in ("input", "textarea"):
        return tab.platform.events.fire("click", FakeInput(control))
    attributes = control.attributes
    values = {"radio": [attributes.get("value")], "checkbox": ["", "on"], "range": [attributes.get("min", "0")]}
    value = chance.choice(values.get(attributes.get("type"), TEXTS))
    return tab.platform.events.fire("input", FakeInput(control, value=value))


def move(tab, chance):
    screen = tab.context.table.screen
    if screen.may_move() and not tab.dom.dialog_open:
        chosen = computer_move(screen.position, 1, chance.randrange(9))
        if chosen.patch:
            tab.context.table.hand.hold(chosen)
        tab.key("Enter" if chosen.patch else "p")


def key(tab, chance):
    tab.key(chance.choice(KEYS))


def think(tab, chance):
    for _ in range(chance.choice((1, 1, 60))):
        tab.workers.answer()


def menu(tab, chance):
    if not tab.dom.dialog_open:
        tab.press(tab.context.say("menu.title"))


def back(tab, chance):
    if tab.platform.address.on_own_entry:
        tab.back()


def reload(tab, chance):
    tab.reload()


@pytest.mark.parametrize("seed", [*range(2), *[pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 15)]])
def test_nothing_that_can_be_pressed_breaks_the_page(seed):
    chance, browser = random.Random(seed), Browser(seed=seed)
    tabs = [browser.open(ADDRESSES[seed % len(ADDRESSES)]), browser.open()]
    for tab in tabs:
        tab.platform.device.still = seed % 2
    for _ in range(200):
        tab = tabs[chance.random() < 0.15]
        act = chance.choice([press] * 20 + [move] * 5 + [key] * 3 + [think] * 3 + [menu, menu, back, reload])
        print(tabs.index(tab), act.__name__, tab.context.table.screen.kind, tab.context.ui.dialog.name)
        act(tab, chance)
        tab.wait(chance.choice((0, 400, 400, 3000)))
        assert not any("<b>{{name}}" in markup for markup in tab.dom.markup.values())
    assert all(save.game.record() for save in browser.saves())
