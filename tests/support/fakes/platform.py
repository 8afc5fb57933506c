"""The platform with no browser. Time passes, and news arrives, only when a test waits."""

import heapq
import itertools
import json
import random
from datetime import UTC, datetime
from functools import cache
from urllib.parse import parse_qsl, urlencode

from game.site.texts import catalogues
from tests.support import downloads
from tests.support.fakes.dom import FakeDom, FakeEvents
from tests.support.fakes.offline import FakeOffline
from tests.support.fakes.workers import FakeWorkers
from tests.support.games import ROOT
from web.platform.areas import Area
from web.platform.loop import UNCHANGED, Loop

SITE = "https://quilts.example/"
START = 1_800_000_000_000


@cache
def texts():
    return {lang: json.dumps(catalogue) for lang, catalogue in catalogues(ROOT).items()}


class Clock:
    def __init__(self):
        self.ms, self._due, self._order = 0, [], itertools.count()

    def after(self, ms, task):
        heapq.heappush(self._due, (self.ms + ms, next(self._order), task))

    def advance(self, ms):
        end = self.ms + ms
        while self._due and self._due[0][0] <= end:
            due, _, task = heapq.heappop(self._due)
            self.ms = max(self.ms, due)
            task()
        self.ms = max(self.ms, end)


class FakeTimer:
    def __init__(self, platform):
        self._platform, self._started = platform, None

    def start(self, ms, action):
        started = self._started = object()
        self._platform.later(lambda: action() if self._started is started else UNCHANGED, ms)

    def stop(self):
        self._started = None


class FakeTime:
    def __init__(self, platform):
        self._platform = platform
        self.error = 0
        """How wrong the device's date is."""
        self.tick = 0
        """How long passes between two readings, to make work take time."""

    def now(self):
        return START + self.error + int(self._platform.clock.ms)

    def steady(self):
        self._platform.clock.ms += self.tick
        return float(self._platform.clock.ms)

    def today(self):
        return datetime.fromtimestamp(self.now() / 1000, UTC).date().isoformat()

    today_in_utc = today

    def timer(self):
        return FakeTimer(self._platform)


class LocalStorage:
    """One browser's. ``room`` is in characters."""

    def __init__(self):
        self.items, self.room, self.tabs = {}, 5_000_000, []
        self._used = 0

    def fill(self, leaving=0):
        self.room = self._used + leaving

    def put(self, key, value, by=None):
        old = self.items.get(key)
        change = (0 if value is None else len(key + value)) - (0 if old is None else len(key + old))
        if change > 0 and self._used + change > self.room:
            return False
        self._used += change
        self.items.pop(key, None) if value is None else self.items.update({key: value})
        if value != old:
            self._tell(key, by)
        return True

    def clear(self):
        self.items, self._used = {}, 0
        self._tell("", None)

    def _tell(self, key, by):
        for tab in self.tabs:
            if tab is not by:
                tab.clock.after(0, lambda tab=tab: tab.closed or tab.deaf or tab.events.fire("storage", key))


class FakeArea(Area):
    def __init__(self, storage, platform):
        self._storage, self._platform = storage, platform

    def get(self, key):
        return self._storage.items.get(key)

    def put(self, key, value):
        return self._storage.put(key, value, self._platform)

    def keys(self, prefix):
        return [key for key in self._storage.items if key.startswith(prefix)]


class FakeDevice:
    def __init__(self, seed):
        self.random_below = random.Random(seed).randrange
        self.still, self.frugal, self.hidden = True, False, False
        self.asked_to_persist, self.agent, self.keyboard = 0, "Mozilla/5.0 (X11; Linux x86_64) Chrome/130.0", True

    def reduces_motion(self):
        return self.still

    def saves_data(self):
        return self.frugal

    def is_hidden(self):
        return self.hidden

    def vibrates(self):
        return True

    def was_touched(self):
        return True

    def ask_to_persist(self, answered):
        self.asked_to_persist += 1

    def plural_form(self, lang, count):
        return "one" if count == 1 else "other"

    def number(self, lang, number, options):
        if options.get("style") == "percent":
            return f"{number:.0%}"
        return f"{number:+.1f}" if options.get("signDisplay") == "exceptZero" and number else f"{number:.1f}"

    def date(self, lang, ms):
        return datetime.fromtimestamp(ms / 1000, UTC).date().isoformat()

    def moment(self, lang, ms):
        return datetime.fromtimestamp(ms / 1000, UTC).strftime("%Y-%m-%d %H:%M")

    def user_agent(self):
        return self.agent

    def has_keyboard(self):
        return self.keyboard

    def day(self, lang, iso):
        return iso


class FakeRelease:
    def __init__(self, platform):
        self._platform, self.fabrics, self.reachable = platform, "cottage", True
        self.lobby = True
        self.whole, self.delay_ms = False, 0
        """The second download is withheld until the page asks for it, and then takes this long."""

    def first_texts(self):
        return "en", texts()["en"]

    def languages(self):
        return {lang: json.loads(catalogue)["language"] for lang, catalogue in texts().items()}

    def fabric_sets(self):
        return ["cottage", "indigo"]

    def relays(self):
        return []

    def has_lobby(self):
        return bool(self.relays()) and self.lobby

    def download(self, name, arrived, lost):
        content = texts().get(name.removesuffix(".json")) or (ROOT / "web" / name).read_text("utf-8")
        self._platform.later(lambda: arrived(content) if self.reachable else lost())

    def download_fabrics(self, name, arrived, lost):
        self.download(f"art/fabrics-{name}.svg", arrived, lost)

    def use_fabrics(self, name, sprite):
        self.fabrics = name

    def fabric_definitions(self):
        return "<defs/>"

    def started(self):
        pass

    def is_whole(self):
        return self.whole

    def load_rest(self, arrived, lost):
        def answer():
            self.whole = self.whole or self.reachable
            return arrived() if self.whole else lost()

        self._platform.later(answer, self.delay_ms)

    def fetch_rest(self):
        if not self.whole:
            self.load_rest(lambda: None, lambda: None)


class FakeAddress:
    site = SITE

    def __init__(self, platform, address):
        self._platform, self.whole = platform, SITE + address.removeprefix(SITE)
        self.on_own_entry = False

    @property
    def fragment(self):
        return "".join(self.whole.partition("#")[1:])

    def options(self):
        return dict(parse_qsl(self.whole.partition("#")[0].partition("?")[2], keep_blank_values=True))

    def forget(self, names, fragment=False):
        query = urlencode({name: value for name, value in self.options().items() if name not in names})
        self.whole = SITE + ("?" + query if query else "") + ("" if fragment else self.fragment)

    def replace(self, address):
        self.whole = address

    def add_own_entry(self):
        self.on_own_entry = True

    def go_back(self):
        self.on_own_entry = False
        self._platform.later(lambda: self._platform.events.fire("popstate"))


class FakeHost:
    sandboxed = False

    def __init__(self, loop, framed):
        self._loop, self.framed, self.told = loop, framed, []

    def publish(self, answer):
        self.call = lambda method, argument=None: json.loads(self._loop.run(answer, method, argument))

    def listen(self, hear):
        self.send = lambda message, origin="https://blog.example": self._loop.run(hear, json.dumps(message), origin)

    def tell(self, message, origin):
        self.told.append(json.loads(message))

    def whereabouts(self):
        return "https://blog.example", "https://blog.example/post 0"


class Blob:
    """A file, and a draft of one. Unreadable if it has no content."""

    def __init__(self, name, content=""):
        self.name, self.content = name, content.encode() if isinstance(content, str) else content

    def write(self, piece):
        self.content += piece.encode()

    def text(self):
        return self.content.decode()


class FakeUpload:
    def __init__(self, content):
        self._content = content
        try:
            found = json.loads(content)
        except (ValueError, RecursionError):
            found = None
        self.fields = found if isinstance(found, dict) else None
        self._games = (self.fields or {}).pop("games", None)
        sound = isinstance(self._games, list) and all(isinstance(game, str) for game in self._games)
        self.game_count = len(self._games) if sound else -1

    def games(self):
        return iter(self._games)

    def content(self, most):
        return self._content[: most + 1]


class FakeFiles:
    def __init__(self, platform):
        self._platform, self.downloaded, self.clipboard, self.shared = platform, [], "", []
        self.in_app = self.refuses_sharing = False

    def from_text(self, text):
        return Blob("", text)

    def name_of(self, blob):
        return blob.name

    def is_longer(self, blob, most):
        return len(blob.content or b"") > most

    def read(self, blob, done, failed):
        self._platform.later(lambda: failed() if blob.content is None else done(FakeUpload(blob.content)))

    def draft(self, name, kind):
        return Blob(name)

    def downloads(self):
        return not self.in_app

    def download(self, draft):
        self.downloaded.append(draft)

    def give_picture(self, svg, size, failed):
        self.download(svg)

    def shares(self):
        return True

    def share_link(self, address, refused):
        refused() if self.refuses_sharing else self.shared.append(address)

    def copy(self, field, text, done):
        self.clipboard = text
        done(True)

    def qr_code(self, address, drawn):
        self._platform.later(lambda: drawn("<svg></svg>"))


class FakeSpeaker:
    def __init__(self):
        self.played = []

    def play(self, notes):
        self.played.append(notes)

    def sound(self, name, delay=0):
        self.played.append(name)

    def buzz(self, pattern):
        pass


class WatchedLoop(Loop):
    """A tab's code runs under its own download: an import of what has not arrived fails, as it does in a browser."""

    def __init__(self, platform):
        super().__init__()
        self._platform = platform

    def run(self, handler, *values):
        with downloads.withheld(lambda: not self._platform.release.is_whole()):
            return super().run(handler, *values)


class FakePlatform:
    def __init__(self, clock, lasting, for_tab, address, seed, framed=False):
        self.clock, self.closed = clock, False
        self.deaf = False
        """Like a frozen tab, it hears of no other tab's writing."""
        self.loop = WatchedLoop(self)
        self.time, self.device, self.release = FakeTime(self), FakeDevice(seed), FakeRelease(self)
        self.dom, self.events = FakeDom(), FakeEvents(self.loop)
        self.address, self.host = FakeAddress(self, address), FakeHost(self.loop, framed)
        self.lasting, self.for_tab = FakeArea(lasting, self), FakeArea(for_tab, self)
        self._files, self._workers, self._speaker = FakeFiles(self), FakeWorkers(self.loop), FakeSpeaker()
        self._offline = FakeOffline(self.loop)
        lasting.tabs.append(self)

    def later(self, action, ms=0):
        """As a task of its own, with a redraw after it."""
        self.clock.after(ms, lambda: self.closed or self.loop.run(action))

    def files(self):
        return self._files

    def workers(self):
        return self._workers

    def offline(self):
        return self._offline

    def speaker(self):
        return self._speaker

    def sweep(self):
        pass

    def sweep_soon(self):
        pass
