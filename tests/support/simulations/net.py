"""Devices with a store and a relay pool and nothing more, which share simulated relays and one flow of time."""

import random

from tests.support.fakes.network import Internet
from tests.support.fakes.platform import Clock, LocalStorage
from web.net.shared_pool import SharedPool
from web.store.store import Store

DAY_MS = 86_400_000


class World:
    def __init__(self, seed=0, relays=2):
        self.clock, self.random = Clock(), random.Random(seed)
        self.internet = Internet(self.clock, relays)
        self.relays = list(self.internet)

    def wait(self, seconds):
        self.clock.advance(1000 * seconds)


class NetDevice:
    """One tab. With ``beside``, it has that one's storage, date and address, as after a reload."""

    def __init__(self, world, beside=None, date_off=0):
        self.world = world
        self.storage = beside.storage if beside else LocalStorage()
        seed = world.random.random()
        self.platform = platform = world.internet.platform(world.clock, self.storage, LocalStorage(), "", seed)
        platform.time.error = beside.platform.time.error if beside else date_off
        self.network, self.run = platform.fake_network, platform.loop.run
        self.network.address = beside.network.address if beside else seed
        self.store = Store(platform)
        platform.network = lambda arrived, lost: arrived(self.network)
        self.shared = SharedPool(platform, self.store)
        self.shared.load(lambda pool: None)
        self.pool = self.shared.pool

    def hide(self, hidden):
        self.platform.device.hidden = hidden
        self.platform.events.fire("visibilitychange")

    def kill(self):
        self.platform.closed = True
        self.storage.tabs.remove(self.platform)

    def reload(self):
        self.kill()
        return type(self)(self.world, self)
