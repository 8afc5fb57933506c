"""Firefox and WebKit, each behind the same few calls."""

import os
import shutil
import subprocess
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException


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
