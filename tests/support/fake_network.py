"""Stand-ins for the signing library, the sockets and the relays, on a clock that a test turns."""

import hashlib
import json
import random
from functools import partial

from tests.support.fake_platform import FakePlatform
from web.platform.loop import UNCHANGED


def _digest(*parts):
    return hashlib.sha256("|".join(parts).encode()).hexdigest()


def _event_id(event):
    return _digest(json.dumps([event.get(name) for name in ("pubkey", "created_at", "kind", "tags", "content")]))


class FakeNetwork:
    """Its signatures prove nothing to a forger, but like real ones they fit one key and one text."""

    def __init__(self, internet, platform, seed):
        self.internet, self._platform = internet, platform
        self.sockets, self.events = [], {}
        self.plugged = True
        self._random = random.Random(seed)

    def connect(self, url, most, tell):
        self.sockets = [socket for socket in self.sockets if socket.alive]
        self.sockets.append(FakeSocket(self, self.internet.relays[url], most, tell))
        return self.sockets[-1]

    def run(self, action, *values):
        if self._platform.closed:
            self.plugged = False
            for socket in self.sockets:
                socket.end()
        else:
            self._platform.loop.run(action, *values)

    def unplug(self):
        self.plugged = False
        for socket in self.sockets:
            socket.drop()

    def random(self, size):
        return self._random.randbytes(size).hex()

    def derive(self, secret, label):
        return _digest(secret, label)

    def public_key(self, secret):
        return _digest("public", secret)

    def shared_key(self, secret, other):
        return _digest(*sorted([self.public_key(secret), other]))

    def encrypt(self, key, text):
        return key[:8] + text.encode().hex()

    def decrypt(self, key, content):
        try:
            return bytes.fromhex(content[8:]).decode("ascii") if content[:8] == key[:8] else ""
        except ValueError:
            return ""

    def sign(self, secret, text):
        return 2 * _digest(self.public_key(secret), text)

    def is_signed(self, public, text, signature):
        return signature == 2 * _digest(public, text)

    def sign_event(self, secret, event):
        fields = json.loads(event) | {"pubkey": self.public_key(secret)}
        fields["id"] = _event_id(fields)
        self.events[fields["id"]] = fields
        return json.dumps(fields | {"sig": self.sign(secret, fields["id"])})

    def is_signed_event(self, event):
        fields = json.loads(event)
        return fields["id"] == _event_id(fields) and self.is_signed(fields["pubkey"], fields["id"], fields.get("sig"))


class FakeSocket:
    def __init__(self, network, relay, most, tell):
        self._network, self._relay, self._most, self._tell = network, relay, most, tell
        self.alive, self.filters = True, {}
        relay.connections += 1
        self._later(self._open)

    def _later(self, action):
        self._network.internet.later(self._relay.delay(), lambda: self.alive and action())

    def _open(self):
        if not (self._relay.up and self._network.plugged):
            self.drop()
            return
        self._relay.sockets.append(self)
        self._network.run(self._tell, "open", "")

    def send(self, text):
        self._later(lambda: self._relay.receive(self, json.loads(text)))

    def deliver(self, *frame):
        self.deliver_text(json.dumps(frame))

    def deliver_text(self, text):
        self._later(lambda: self._network.run(self._tell, "text", text if len(text) <= self._most else ""))

    def drop(self):
        if self.alive:
            self.end()
            self._network.run(self._tell, "closed", "")

    def close(self):
        """What was sent before is still on its way."""
        self._tell = lambda kind, text: UNCHANGED
        self._network.internet.later(self._relay.delay(), self.end)

    def end(self):
        self.alive = False
        if self in self._relay.sockets:
            self._relay.sockets.remove(self)


class FakeRelay:
    def __init__(self):
        self.up, self.silent = True, False
        self.vague = False
        """Whether it leaves out the id of an event that it refuses."""
        self.stored, self.sockets, self.connections = [], [], 0
        self.delay = lambda: 20
        self.copies = lambda: 1
        """How many times it passes an event on."""
        self.keeps = lambda: True
        self.objection = lambda event: ""

    def stop(self, forget=False):
        self.up = False
        for socket in self.sockets[:]:
            socket.drop()
        if forget:
            self.stored = []

    def receive(self, socket, frame):
        if self.silent or not self.up:
            return
        if frame[0] == "EVENT":
            objection = self.objection(frame[1])
            socket.deliver("OK", "" if objection and self.vague else frame[1]["id"], not objection, objection)
            if not objection:
                self.publish(frame[1])
        elif frame[0] == "CLOSE":
            socket.filters.pop(frame[1], None)
        else:
            socket.filters[frame[1]] = frame[2]
            newest = sorted(self.stored, key=lambda event: (-event["created_at"], event["id"]))
            for event in [event for event in newest if _matches(frame[2], event)][: frame[2]["limit"]]:
                socket.deliver("EVENT", frame[1], event)
            socket.deliver("EOSE", frame[1])

    def publish(self, event):
        if self.keeps():
            self.stored.append(event)
        for socket in self.sockets:
            for name, wanted in socket.filters.items():
                if _matches(wanted, event):
                    for _ in range(self.copies()):
                        socket.deliver("EVENT", name, event)


def _matches(wanted, event):
    return event["pubkey"] in wanted["authors"] and event["tags"][0][1] in wanted["#d"]


class FakeAttention:
    def __init__(self):
        self.title, self.notified, self.allowed = ("", 0), [], True

    def show(self, words, count):
        self.title = words, count

    def ask(self, answered):
        answered(self.allowed)

    def notify(self, words, tag):
        self.notified.append(words)


class OnlinePlatform(FakePlatform):
    def __init__(self, internet, clock, lasting, for_tab, address, seed, framed=False):
        super().__init__(clock, lasting, for_tab, address, seed, framed)
        self.release.relays = lambda: list(internet.relays)
        self.fake_network, self._attention = FakeNetwork(internet, self, seed), FakeAttention()

    def network(self, arrived, lost):
        self.later(lambda: arrived(self.fake_network) if self.release.reachable else lost())

    def attention(self):
        return self._attention


class Internet:
    def __init__(self, clock, count=2):
        self.later = clock.after
        self.relays = {f"ws://relay-{number}.invalid": FakeRelay() for number in range(count)}
        self.platform = partial(OnlinePlatform, self)

    def __iter__(self):
        return iter(self.relays.values())
