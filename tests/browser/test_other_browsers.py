"""The main journey in Firefox and WebKit. Playwright cannot drive Debian's builds, so they use their own drivers."""

import time

import pytest

from game import Game
from tests.support.games import CIRCLE
from tests.support.other_browsers import Firefox, WebKit

pytestmark = pytest.mark.long


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_a_whole_game_against_level_4_with_a_reload(kind, server, tmp_path):
    browser = kind(tmp_path)

    def until(condition):
        deadline = time.monotonic() + 120
        while not browser.run("return Boolean(" + condition + ")"):
            assert time.monotonic() < deadline, (condition, browser.run("return document.body.innerText"))
            time.sleep(0.05)

    def click(selector):
        until(f"!document.querySelector('#shield:not([hidden])') && document.querySelector(`{selector}`)")
        browser.find("css selector", selector).click()

    def on_turn():
        until("window.patchwork && !document.getElementById('status').textContent.endsWith('…')")
        return Game.from_record(browser.run("return patchwork.record()"))

    try:
        browser.open(server.url)
        until("window.patchwork && document.querySelector('.display use').getBoundingClientRect().width")
        browser.open(f"{server.url}?circle={CIRCLE}&lang=en")
        until("window.patchwork")
        click('[name="level"][value="4"]')
        click("#sheet .foot .primary")
        while not (game := on_turn()).over:
            patch = game.position.legal_moves()[0].patch
            if patch not in (None, "h"):
                click(f'#offer [data-patch="{patch}"]')
            for action in ("next_fit", "sew") if patch else ("pass_turn",):
                click(f'#controls [data-do="{action}"]')
            assert on_turn().moves[len(game.moves)].patch == patch
            if not game.moves:
                moves = on_turn().moves
                browser.open(server.url + "?lang=en")
                assert on_turn().moves == moves
        until("document.querySelector('dialog[open][data-name=result]')")
    finally:
        browser.close()
