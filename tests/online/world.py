"""Devices with a store, open games and a lobby but no screens, which share fake relays and one flow of time."""

import heapq
import itertools
import random
from types import SimpleNamespace

from game.clock import TimeControl
from tests.online.fakes import FakeNetwork, Internet
from web.online.lobby import Lobby
from web.online.tickets import GUEST, HOST, Ticket
from web.platform.areas import Area
from web.play.plays import Plays
from web.store.store import Store

NOON = 1_800_000_000_000


class World:
    def __init__(self, seed=0, relays=2):
        self.ms, self.random = 0, random.Random(seed)
        self._due, self._order = [], itertools.count()
        self.internet = Internet(self.later, relays)

    def later(self, ms, action):
        heapq.heappush(self._due, (self.ms + ms, next(self._order), action))

    def wait(self, seconds):
        end = self.ms + 1000 * seconds
        while self._due and self._due[0][0] <= end:
            self.ms, _, action = heapq.heappop(self._due)
            action()
        self.ms = end

    def pair(self, clock="", first=HOST):
        """Ana has invited Bor, who has joined."""
        ana, bor = Device(self), Device(self)
        bor.join(ana.invite("Ana", clock, first), "Bor")
        self.wait(10)
        return ana, bor


class _Timer:
    def __init__(self, tab):
        self._tab, self._turn = tab, 0

    def start(self, ms, action):
        self.stop()
        turn = self._turn
        self._tab.world.later(ms, lambda: turn == self._turn and self._tab.run(action))

    def stop(self):
        self._turn += 1


class _SharedArea(Area):
    """localStorage: a write is announced to the device's other tabs."""

    def __init__(self, tab):
        self._tab, self._items = tab, tab.items

    def put(self, key, value):
        for other in self._tab.tabs:
            if other is not self._tab:
                self._tab.world.later(1, lambda other=other: other.fire("storage", key))
        return super().put(key, value)


class Device:
    """One tab. `reload` and ``beside`` give another with the same storage."""

    def __init__(self, world, beside=None, date_off=0):
        self.world, self.alive, self.hidden = world, True, False
        self.items, self.tabs = (beside.items, beside.tabs) if beside else ({}, [])
        self.date_off = beside.date_off if beside else date_off
        self.tabs.append(self)
        self.news, self._handlers = [], []
        self.network = FakeNetwork(world.internet, self.run, world.random.random())
        self.platform = platform = self._platform()
        self.store = Store(platform)
        self.plays = Plays(platform, self.store)
        self.lobby = Lobby(platform, self.store, self.plays, self.network)
        self.lobby.tell = self._hear
        current = self.store.current()
        if current:
            self.plays.put_on_table(current)
        self.run(self.lobby.switch, True)

    def _platform(self):
        world = self.world
        return SimpleNamespace(
            time=SimpleNamespace(
                now=lambda: int(NOON + world.ms + self.date_off),
                steady=lambda: world.ms + 1.0,
                today=lambda: "2027-01-15",
                timer=lambda: _Timer(self),
            ),
            device=SimpleNamespace(
                is_hidden=lambda: self.hidden, reduces_motion=lambda: True, random_below=world.random.randrange
            ),
            events=SimpleNamespace(
                on_window=lambda kind, handler: self._handlers.append((kind, handler)),
                on_storage=lambda handler: self._handlers.append(("storage", handler)),
            ),
            release=SimpleNamespace(relays=lambda: list(world.internet.relays)),
            host=SimpleNamespace(framed=False),
            lasting=_SharedArea(self),
            for_tab=Area(),
        )

    def _hear(self, session, news):
        self.news.append(news)
        if news == "rematch" and session.on_table:
            self.plays.put_on_table(self.lobby.saved(session.ticket.id_of_round(session.ticket.round + 1)))

    def run(self, action, *values):
        if not self.alive:
            return None
        result = action(*values)
        self.lobby.follow(True)
        return result

    def fire(self, kind, *values):
        for handler in [handler for name, handler in self._handlers if name == kind]:
            self.run(handler, *values)

    def hide(self, hidden):
        self.hidden = hidden
        self.fire("visibilitychange")

    def kill(self):
        self.alive = False
        self.tabs.remove(self)
        self.network.unplug()

    def reload(self):
        self.kill()
        return Device(self.world, self)

    @property
    def play(self):
        return self.plays.current

    @property
    def game(self):
        return self.play.game

    @property
    def session(self):
        return self.lobby.session_of(self.play)

    def link(self, role=None):
        """Its own, or else an invitation or a watcher's."""
        return (self.session.ticket if role is None else self.session.room.keys.ticket_for(role)).text()

    def invite(self, name, clock="", first=HOST, friend=""):
        control = TimeControl.parse(clock) if clock else None
        self.run(lambda: self.plays.put_on_table(self.lobby.invite(name, control, first, friend)))
        return self.link(GUEST)

    def join(self, link, name):
        self.run(lambda: self.plays.put_on_table(self.lobby.join(Ticket.parse(link), name)))
        return self

    def open(self, link):
        self.run(lambda: self.plays.put_on_table(self.lobby.enter(Ticket.parse(link))))
        return self

    def move(self, index=None):
        """Any legal move, or the one at this place in the list."""
        assert self.play.may_move
        moves = self.game.position.legal_moves()
        self.run(self.play.move, self.world.random.choice(moves) if index is None else moves[index])

    def resign(self):
        self.run(self.play.resign, self.play.people[0])


def play_moves(devices, count, pause=1):
    """Whoever is to move does, until that many are made or the game is over."""
    for _ in range(count):
        if devices[0].game.over:
            return
        next(device for device in devices if device.play.may_move).move()
        devices[0].world.wait(pause)


def until_turn_of(device, other):
    while not device.play.may_move:
        play_moves([other], 1)
