"""Stand-ins for the signing library and the sockets, on a clock that a test turns."""

import hashlib
import json
import random
from functools import partial

from tests.support.fakes.platform import FakePlatform
from tests.support.fakes.relay import FakeRelay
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
        self.address = seed
        """Relays limit the rate of each address. Give two devices the same to put them in one home."""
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
            return bytes.fromhex(content[8:]).decode() if content[:8] == key[:8] else ""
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
        self.alive, self.filters, self.address = True, {}, network.address
        self._last_due = {"up": 0, "down": 0}
        relay.connections += 1
        self._later("down", self._open)

    def _later(self, way, action):
        """Frames are delayed unevenly, but on one socket they keep their order."""
        clock = self._network.internet.clock
        due = self._last_due[way] = max(self._last_due[way], clock.ms + self._relay.delay())
        clock.after(due - clock.ms, lambda: self.alive and action())

    def _open(self):
        if not (self._relay.up and self._network.plugged):
            self.drop()
            return
        self._relay.sockets.append(self)
        self._network.run(self._tell, "open", "")

    def send(self, text):
        self._later("up", lambda: self._relay.receive(self, json.loads(text)))

    def deliver(self, *frame):
        self.deliver_text(json.dumps(frame))

    def deliver_text(self, text):
        self._later("down", lambda: self._network.run(self._tell, "text", text if len(text) <= self._most else ""))

    def drop(self):
        if self.alive:
            self.end()
            self._network.run(self._tell, "closed", "")

    def close(self):
        """What was sent before is still on its way."""
        self._tell = lambda kind, text: UNCHANGED
        self._later("up", self.end)

    def end(self):
        self.alive = False
        if self in self._relay.sockets:
            self._relay.sockets.remove(self)


class FakeAttention:
    def __init__(self):
        self.title, self.notified, self.allowed = ("", 0), [], True
        self.erases = False

    def may_erase_storage(self):
        return self.erases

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
        self.clock = clock
        self.relays = {f"ws://relay-{number}.invalid": FakeRelay(clock) for number in range(count)}
        self.platform = partial(OnlinePlatform, self)

    def __iter__(self):
        return iter(self.relays.values())
