"""A simulated Nostr relay. It starts well behaved, and each habit of the public ones is an attribute to set."""

import json

from tests.support.fakes.platform import START

MOST_EVENT = 65_536
FINAL_REFUSALS = ("blocked: banned", "restricted: members only", "pow: 28 bits needed", "auth-required: log in")


def matches(wanted, event):
    for name, value in wanted.items():
        if name[0] == "#" and not any(tag[0] == name[1:] and tag[1] in value for tag in event["tags"]):
            return False
    fields = {"ids": "id", "kinds": "kind", "authors": "pubkey"}
    is_listed = all(event[field] in wanted[name] for name, field in fields.items() if name in wanted)
    return is_listed and wanted.get("since", 0) <= event["created_at"] <= wanted.get("until", 2**62)


def tag_of(event, name):
    return next((tag[1] for tag in event["tags"] if tag[0] == name), None)


class FakeRelay:
    def __init__(self, clock):
        self._clock, self._buckets = clock, {}
        self.stored, self.sockets = [], []
        self.connections = self.writes = self.refused = self.requests = 0
        self.behave()

    def behave(self):
        """Drops every fault and habit."""
        self.up, self.silent = True, False
        self.delay = lambda: 20
        self.copies = lambda: 1
        """How many times it passes an event on."""
        self.keeps = lambda: True
        self.objection = lambda event: ""
        self.vague = False
        """It leaves out the id of an event that it refuses."""
        self.shadows = False
        """It says OK, and drops the event."""
        self.private_kinds = ()
        self.rate = None
        """For each address: how many events at once, and how many a minute."""
        self.ignores_repeats = False
        """A request with the same filter as one that is open gets no answer."""
        self.closes_lookups = False
        """It ends a request for ids once it has answered."""
        self.most_subscriptions = None
        self.refuses_by_notice = False
        self.refuses_request = lambda wanted: ""
        self.most_page = 500
        self.date_window = None
        """By how many seconds an event's date may be wrong."""
        self.honours_expiration = True

    def be_strict(self, rate=(6, 6)):
        """All the habits with which it still carries a game."""
        self.private_kinds, self.rate, self.ignores_repeats = (78, 30078), rate, True
        self.most_subscriptions, self.refuses_by_notice, self.most_page = 10, True, 100
        self.closes_lookups = True

    def draw_habits(self, random, may_be_useless=True):
        """A useless relay bans everybody, or drops what it accepts."""
        self.private_kinds = random.choice([(), (78, 30078)])
        self.rate = random.choice([None, None, (6, 6), (10, 2 / 3)])
        self.ignores_repeats, self.refuses_by_notice = random.random() < 0.5, random.random() < 0.5
        self.vague, self.honours_expiration = random.random() < 0.2, random.random() < 0.5
        self.most_subscriptions, self.most_page = random.choice([None, 10, 4]), random.choice([500, 25])
        self.date_window = random.choice([None, None, None, 900])
        uselessness = random.choice(["", "", "shadows", "bans"]) if may_be_useless else ""
        self.shadows = uselessness == "shadows"
        if uselessness == "bans":
            self.ban(random.choice(FINAL_REFUSALS))

    def ban(self, reason=FINAL_REFUSALS[0]):
        self.objection = lambda event: reason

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
            self._take(socket, frame[1])
        elif frame[0] == "CLOSE":
            socket.filters.pop(frame[1], None)
        else:
            self._answer(socket, frame[1], frame[2])

    def publish(self, event):
        if not 20_000 <= event["kind"] < 30_000 and self.keeps():
            self._store(event)
        for socket in self.sockets:
            for name, wanted in socket.filters.items():
                if matches(wanted, event):
                    for _ in range(self.copies()):
                        socket.deliver("EVENT", name, event)

    def _now(self):
        return (START + self._clock.ms) / 1000

    def _store(self, event):
        if 30_000 <= event["kind"] < 40_000:
            place = event["kind"], event["pubkey"], tag_of(event, "d")
            rivals = [one for one in self.stored if (one["kind"], one["pubkey"], tag_of(one, "d")) == place]
            if any((-one["created_at"], one["id"]) < (-event["created_at"], event["id"]) for one in rivals):
                return
            self.stored = [one for one in self.stored if one not in rivals]
        if all(one["id"] != event["id"] for one in self.stored):
            self.stored.append(event)

    def _take(self, socket, event):
        self.writes += 1
        refusal = self.objection(event) or self._refusal(socket, event)
        self.refused += bool(refusal)
        socket.deliver("OK", "" if refusal and self.vague else event["id"], not refusal, refusal)
        if not (refusal or self.shadows):
            self.publish(event)

    def _refusal(self, socket, event):
        if event["kind"] in self.private_kinds:
            return "auth-required: a private kind"
        if len(event["content"]) > MOST_EVENT / 2 and len(json.dumps(event)) > MOST_EVENT:
            return "invalid: event too large"
        if self.date_window and abs(event["created_at"] - self._now()) > self.date_window:
            return "invalid: created_at is too far from now"
        if self.rate:
            burst, per_minute = self.rate
            left, at = self._buckets.get(socket.address, (burst, 0))
            left = min(burst, left + (self._clock.ms - at) * per_minute / 60_000)
            self._buckets[socket.address] = left - (left >= 1), self._clock.ms
            return "" if left >= 1 else "rate-limited: slow down"
        return ""

    def _answer(self, socket, name, wanted):
        self.requests += 1
        if self.ignores_repeats and wanted in socket.filters.values():
            return
        is_full = self.most_subscriptions and len(socket.filters) >= self.most_subscriptions
        refusal = "error: too many subscriptions" if is_full else self.refuses_request(wanted)
        if is_full and self.refuses_by_notice:
            socket.deliver("NOTICE", "Subscription rejected: Too many subscriptions")
        elif refusal:
            socket.deliver("CLOSED", name, refusal)
        else:
            socket.filters[name] = wanted
            for event in self._found(wanted)[: min(self.most_page, wanted.get("limit", self.most_page))]:
                socket.deliver("EVENT", name, event)
            socket.deliver("EOSE", name)
            if self.closes_lookups and "ids" in wanted:
                del socket.filters[name]
                socket.deliver("CLOSED", name, "")

    def _found(self, wanted):
        candidates = [one for one in self.stored if one["id"] in wanted["ids"]] if "ids" in wanted else self.stored
        found = [event for event in candidates if matches(wanted, event)]
        if self.honours_expiration:
            found = [event for event in found if int(tag_of(event, "expiration") or 2**62) > self._now()]
        return sorted(found, key=lambda event: (-event["created_at"], event["id"]))
