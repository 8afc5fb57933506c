"""A store with no page round it."""

from tests.support.fakes.platform import Clock, FakePlatform, FakeUpload, LocalStorage
from web.store import backup
from web.store.importer import KNOWN, NEW, REFUSED
from web.store.store import Store


def store_on(storage, seed=0, clock=None):
    platform = FakePlatform(clock or Clock(), storage, LocalStorage(), "", seed)
    platform.release.whole = True
    return Store(platform)


def new_store(**stored):
    """The store, and the browser's storage beneath it."""
    storage = LocalStorage()
    for name, value in stored.items():
        storage.put("patchwork." + name, value)
    return store_on(storage), storage.items


def back_up(store):
    return "".join(backup.pieces(store, store.games.keys()))


def restore_all(store, text):
    return list(backup.restore(store, FakeUpload(text.encode(errors="replace"))))


def restore(store, text):
    """What came of each game."""
    return [outcome for outcome in restore_all(store, text) if outcome in (NEW, KNOWN, REFUSED)]
