"""Devices with a store and online games but no screens, which share simulated relays and one flow of time."""

import json

from game.rules.clock import TimeControl
from tests.support.simulations import net
from web.net.channel import LEGACY, STORED
from web.online.messages import NO_MARKS, Message, Statement
from web.online.online_games import OnlineGames
from web.online.terms import HOST, WATCHER, Terms
from web.online.tickets import Ticket
from web.play.plays import Plays

DAY_MS = net.DAY_MS


class World(net.World):
    def __init__(self, seed=0, relays=2, protocol=2):
        super().__init__(seed, relays)
        self.protocol = protocol

    def pair(self, clock="", first=HOST, **terms):
        """Ana has invited Bor, who has joined."""
        ana, bor = Device(self), Device(self)
        bor.join(ana.invite("Ana", clock, first, **terms), "Bor")
        self.wait(10)
        return ana, bor


class Device(net.NetDevice):
    def __init__(self, world, beside=None, date_off=0):
        super().__init__(world, beside, date_off)
        self.news = []
        self.plays = Plays(self.platform, self.store)
        self.games = OnlineGames(self.platform, self.store, self.plays, self.pool)
        self.games.tell, self.platform.loop.draw = self._hear, lambda: self.games.follow(True)
        current = self.store.current()
        if current:
            self.plays.put_on_table(current)
        self.run(self.games.switch, True)
        self.run(self.games.expect_challenges, True)

    def _hear(self, session, news):
        self.news.append(news)
        if news == "rematch" and session.on_table:
            self.plays.put_on_table(self.games.latest_round(session.play.save))

    @property
    def play(self):
        return self.plays.current

    @property
    def game(self):
        return self.play.game

    @property
    def session(self):
        return self.games.session_of(self.play)

    def link(self, role=None):
        """Its own, or else an invitation or a watcher's."""
        keys = self.session.room.keys
        ticket = (
            self.session.ticket if role is None else keys.watchers_ticket() if role == WATCHER else keys.invitation()
        )
        return ticket.text()

    def invite(self, name, clock="", first=HOST, **terms):
        control = TimeControl.parse(clock) if clock else None
        begin = self.games.invite if self.world.protocol == 2 or terms else self._invite_in_protocol_1
        self.run(lambda: self.plays.put_on_table(begin(name, control, first, **terms)))
        return self.session.room.keys.invitation().text()

    def _invite_in_protocol_1(self, name, control, first):
        random = self.network.random
        terms = Terms((random(6), name), int(random(6), 16), first, control, "2027-01-15", protocol=1)
        return self.games.enter(Ticket(HOST, random(16), [], terms), {"new": True})

    def join(self, link, name):
        self.run(lambda: self.plays.put_on_table(self.games.join(Ticket.parse(link), name)))
        return self

    def open(self, link):
        """``link`` is a ticket or its text."""
        ticket = Ticket.parse(link if isinstance(link, str) else link.text())
        self.run(lambda: self.plays.put_on_table(self.games.enter(ticket)))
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


def same(*devices):
    return len({device.game.record() for device in devices}) == 1


def publish(device, text, signing=""):
    """Any text, signed and encrypted as this device's seat would."""
    room, network = device.session.room, device.network
    content = network.encrypt(room.channel.key, text)
    kind = LEGACY if room.channel.legacy else STORED
    event = {"kind": kind, "created_at": 1, "tags": room.channel.tags_for(""), "content": content}
    device.world.relays[0].publish(json.loads(network.sign_event(signing or room.keys.signing, json.dumps(event))))
    device.world.wait(1)


def signed(device, role, log, marks=NO_MARKS, signing="", answers=()):
    """A statement for that role, by this device's key or another."""
    room, network = device.session.room, device.network
    statement, signing = Statement(role, log, marks), signing or room.keys.signing
    if room.protocol > 1:
        statement.key, statement.answers = network.public_key(signing), list(answers)
    statement.signature = network.sign(signing, statement.signed_text(room.keys.tag))
    return statement


def claim(device, log, marks=NO_MARKS, used=0):
    """A well signed message that gives this as the log."""
    role = device.session.role
    return Message(
        signed(device, role, log, marks), device.session.match.proofs.get(1 - role), True, False, used
    ).text()
