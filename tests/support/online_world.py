"""Devices with a store, open games and a lobby but no screens, which share fake relays and one flow of time."""

import json
import random

from game.rules.clock import TimeControl
from tests.support.fake_network import Internet
from tests.support.fake_platform import Clock, LocalStorage
from web.online.lobby import Lobby
from web.online.messages import NO_MARKS, Message, Statement
from web.online.tickets import GUEST, HOST, Ticket
from web.play.plays import Plays
from web.store.store import Store

DAY_MS = 86_400_000


class World:
    def __init__(self, seed=0, relays=2):
        self.clock, self.random = Clock(), random.Random(seed)
        self.internet = Internet(self.clock, relays)

    def wait(self, seconds):
        self.clock.advance(1000 * seconds)

    def pair(self, clock="", first=HOST):
        """Ana has invited Bor, who has joined."""
        ana, bor = Device(self), Device(self)
        bor.join(ana.invite("Ana", clock, first), "Bor")
        self.wait(10)
        return ana, bor


class Device:
    """One tab. `reload` and ``beside`` give another with the same storage."""

    def __init__(self, world, beside=None, date_off=0):
        self.world, self.news = world, []
        self.storage = beside.storage if beside else LocalStorage()
        seed = world.random.random()
        self.platform = platform = world.internet.platform(world.clock, self.storage, LocalStorage(), "", seed)
        platform.time.error = beside.platform.time.error if beside else date_off
        self.network, self.run = platform.fake_network, platform.loop.run
        self.store = Store(platform)
        self.plays = Plays(platform, self.store)
        self.lobby = Lobby(platform, self.store, self.plays, self.network)
        self.lobby.tell, platform.loop.draw = self._hear, lambda: self.lobby.follow(True)
        current = self.store.current()
        if current:
            self.plays.put_on_table(current)
        self.run(self.lobby.switch, True)

    def _hear(self, session, news):
        self.news.append(news)
        if news == "rematch" and session.on_table:
            self.plays.put_on_table(self.lobby.latest_round(session.play.save))

    def hide(self, hidden):
        self.platform.device.hidden = hidden
        self.platform.events.fire("visibilitychange")

    def kill(self):
        self.platform.closed = True
        self.storage.tabs.remove(self.platform)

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


def publish(device, text):
    """Any text, signed and encrypted as this device's seat would."""
    keys, network = device.session.room.keys, device.network
    content = network.encrypt(keys.channel.key, text)
    event = {"kind": 78, "created_at": 1, "tags": [["d", keys.channel.tag]], "content": content}
    next(iter(device.world.internet)).publish(json.loads(network.sign_event(keys.signing, json.dumps(event))))
    device.world.wait(1)


def claim(device, log, marks=NO_MARKS, used=0):
    """A well signed message that gives this as the log."""
    keys, role = device.session.room.keys, device.session.role
    own = Statement(role, log, marks)
    own.signature = keys.sign(own.signed_text(keys.channel.tag))
    return Message(own, device.session.match.proofs.get(1 - role), True, False, used).text()
