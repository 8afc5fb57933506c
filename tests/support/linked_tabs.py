"""Linking whole pages on the fake platform."""

import json

from tests.support.fakes.platform import Blob
from tests.support.games import sensible_game
from web.store.save import Save

MINUTE = 60_000


def go(tab, route):
    tab.platform.loop.run(tab.context.go, route)
    return tab.wait()


def devices(tab):
    return go(tab, "devices")


def link_of(tab):
    return devices(tab).press("Link another device").offered_text()


def linked(browser, address=""):
    phone = browser.open(address)
    phone.platform.device.agent = "Mozilla/5.0 (iPhone) Safari/605"
    laptop = browser.another().open(link_of(phone)).press("Link this device").wait(MINUTE)
    return phone, laptop


def backup_of(count):
    save, texts = Save(sensible_game(1), played=True), []
    for number in range(count):
        save.game.tags["Id"], save.updated = str(number), number + 1
        texts.append(save.encode())
    return Blob("backup.json", json.dumps({"version": 2, "games": texts}))
