"""The main journey in Firefox and WebKit. Playwright cannot drive Debian's builds, so they use their own drivers."""

import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException

from game import Game
from tests.games import CIRCLE

pytestmark = pytest.mark.long


class Firefox:
    def __init__(self, folder):
        from marionette_driver.marionette import Marionette  # It warns when imported, and only --all needs it.

        self._driver = Marionette(bin=shutil.which("firefox-esr"), headless=True, gecko_log=str(folder / "log"), port=0)
        self._driver.start_session()
        self._driver.set_window_rect(width=1366, height=860)
        self.open, self.find = self._driver.navigate, self._driver.find_element

    def run(self, script):
        return self._driver.execute_script(script, sandbox=None)

    def close(self):
        self._driver.quit(in_app=False)
        self._driver.cleanup()


class WebKit:
    def __init__(self, folder):
        self._screen = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24"], stdout=subprocess.PIPE, text=True
        )
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        environment = os.environ | {"DISPLAY": ":" + self._screen.stdout.readline().strip()}
        self._driver = webdriver.WebKitGTK(
            options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        )
        self._driver.set_window_size(1366, 860)
        self.open, self.find = self._driver.get, self._driver.find_element

    def run(self, script):
        """The driver can lose a script's result. Ours only read, so they are asked once more."""
        try:
            return self._driver.execute_script(script)
        except WebDriverException as error:
            if "Could not parse script result" not in str(error):
                raise
            return self._driver.execute_script(script)

    def close(self):
        self._driver.quit()
        self._screen.terminate()
        self._screen.communicate()


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_a_whole_game_against_level_4_with_a_reload(kind, server, tmp_path):
    browser = kind(tmp_path)

    def until(condition):
        deadline = time.monotonic() + 120
        while not browser.run("return Boolean(" + condition + ")"):
            assert time.monotonic() < deadline, (condition, browser.run("return document.body.innerText"))
            time.sleep(0.05)

    def click(selector):
        until(f"document.getElementById('shield').hidden && document.querySelector(`{selector}`)")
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
        click('[data-do="begin"]')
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
        until("document.querySelector('dialog[open] .result')")
    finally:
        browser.close()
