"""Linked devices with no page round them, and relays that hold one text a slot."""

import json
import random
from functools import cache

from game import Game, computer_move
from tests.support.fakes.network import FakeNetwork
from tests.support.fakes.platform import Clock, FakePlatform, LocalStorage
from tests.support.games import CIRCLE, sensible_game
from web.store import collections
from web.store.save import Save
from web.store.store import Store
from web.sync.families import fields_of
from web.sync.syncer import Syncer

MINUTE, DAY = 60_000, 24 * 3_600_000


class World:
    """``gap`` is how long the relays make each event wait, in milliseconds."""

    def __init__(self, seed=0, gap=50):
        self.clock, self.chance, self.gap = Clock(), random.Random(seed), gap
        self.slots, self.mailboxes, self.events = {}, [], []
        self.fetched = 0

    def device(self, name, secret=None):
        device = Device(self, name)
        if secret is not None:
            device.syncer.link(name, secret)
        return device

    def linked(self, *names):
        first = self.device(names[0], "")
        devices = [first] + [self.device(name, first.secret) for name in names[1:]]
        self.wait()
        return devices

    def wait(self, ms=MINUTE):
        self.clock.advance(ms)

    def publish(self, secret, slot, text):
        assert len(text.encode()) <= 30_000
        self.events.append(text)
        self.slots[secret, slot] = text
        for mailbox in self.mailboxes:
            if mailbox.secret == secret:
                mailbox.deliver(slot, text)


_finished = cache(sensible_game)


def _is_piece(slot):
    return slot.partition(".")[2].isdigit()


class FakeMailbox:
    def __init__(self, device, secret):
        self._device, self._platform, self._world, self.secret = device, device.platform, device.world, secret
        self.network, self._listeners, self._posts = device.network, {}, {}
        self._world.mailboxes.append(self)

    @property
    def is_connected(self):
        return self._device.online and not self._platform.closed and self in self._world.mailboxes

    def listen_to_heads(self, hear, given):
        self._listen("heads", lambda slot: not _is_piece(slot), hear, given)

    def listen_to_pieces(self, slots, hear, given):
        self._listen("pieces", lambda slot: slot in slots, hear, given)

    def forget_pieces(self):
        del self._listeners["pieces"]

    def post(self, slot, text, taken):
        self._posts[slot] = text, taken
        self._later(self._flush, self._world.gap)

    def close(self):
        self._world.mailboxes.remove(self)

    def reconnect(self):
        for name in self._listeners:
            self._ask(name)
        self._later(self._flush, self._world.gap)

    def deliver(self, slot, text, only=None):
        for name, (wanted, hear, _) in self._listeners.items():
            if wanted(slot) and only in (None, name) and self.is_connected:
                self._world.fetched += len(text)
                self._later(lambda name=name, hear=hear: name in self._listeners and hear(text))

    def _listen(self, name, wanted, hear, given):
        self._listeners[name] = wanted, hear, given
        self._ask(name)

    def _ask(self, name):
        for (secret, slot), text in self._world.slots.items():
            if secret == self.secret:
                self.deliver(slot, text, name)
        listener = self._listeners[name]
        self._later(lambda: self._listeners.get(name) is listener and listener[2]())

    def _later(self, action, ms=20):
        if self.is_connected:
            self._platform.later(lambda: self.is_connected and action(), ms)

    def _flush(self):
        for slot in list(self._posts):
            text, taken = self._posts.pop(slot)
            self._world.publish(self.secret, slot, text)
            taken()


class Device:
    def __init__(self, world, name, storage=None):
        self.world, self.name, self.storage = world, name, storage or LocalStorage()
        self.online, self.error = True, 0
        self.platform = None
        self.open()

    def open(self):
        """A new visit."""
        self.close()
        seed = self.world.chance.randrange(1 << 40)
        self.platform = FakePlatform(self.world.clock, self.storage, LocalStorage(), "", seed)
        self.platform.time.error, self.platform.release.whole = self.error, True
        self.network, self.store = FakeNetwork(None, self.platform, seed), Store(self.platform)
        self.syncer = Syncer(self.platform, self.store, self.network, lambda secret: FakeMailbox(self, secret))
        self.syncer.start()

    def close(self):
        if self.platform and not self.platform.closed:
            self.platform.closed = True
            self.storage.tabs.remove(self.platform)
            self.world.mailboxes[:] = [one for one in self.world.mailboxes if one._platform is not self.platform]

    def connect(self, online):
        self.online = online
        for mailbox in self.world.mailboxes:
            if mailbox._device is self:
                mailbox.reconnect()

    def hide(self, hidden=True):
        self.platform.device.hidden = hidden
        self.platform.events.fire("visibilitychange")

    @property
    def secret(self):
        return self.syncer.group.secret

    def begin(self, identity):
        save = Save(Game(CIRCLE, tags={"Id": identity}), played=True)
        self.store.games.write(save)
        return save

    def move(self, save, seed=0):
        save.game.play(computer_move(save.game.position, 1, seed))
        return self.store.games.write(save)

    def add_finished(self, count, prefix="game"):
        """Each is a minute newer than the last."""
        for number in range(count):
            save = Save(_finished(number % 3).copy(), played=True)
            save.game.tags["Id"] = f"{prefix}{number}"
            save.updated = self.platform.time.now() - (count - number) * MINUTE
            self.store.games.write(save, False)

    def save_of(self, identity):
        (save,) = [save for save in self.saves() if save.game.tags["Id"] == identity]
        return save

    def saves(self):
        return [self.store.games.open(key) for key in sorted(self.store.games.keys())]

    def identities(self):
        return {self.store.games.summary(key).tag("Id") for key in self.store.games.keys()}  # noqa: SIM118

    def state(self):
        """All that should be the same on every device."""
        games = [text for key, text in self.storage.items.items() if key.startswith("patchwork.game.")]
        entries = {
            name: self.store.collection(one).all() for name, one in collections.DECLARED.items() if not one.local
        }
        return sorted(json.dumps(fields_of(text), sort_keys=True) for text in games), entries
