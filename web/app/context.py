"""What every feature is handed: the platform, the store, the open games, the table, and the way to other features."""

from game import Game
from web.app.router import Router
from web.play.plays import Plays
from web.table.table import Table
from web.table.view import View
from web.ui.html import NOTHING
from web.ui.ui import Ui
from web.ui.widgets import button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from game import PatchworkError
    from web.app.round import Round
    from web.app.router import Route
    from web.net.shared_pool import SharedPool
    from web.platform.browser import Platform
    from web.services.findings import FindingCache
    from web.services.ratings import Ratings
    from web.store.save import Save
    from web.store.store import Store

SETUP_OPTIONS = ("opponent", "level", "first", "circle", "leather")


class Context:
    def __init__(self, platform: "Platform", store: "Store", routes: "Iterable[Route]") -> None:
        self.platform, self.store = platform, store
        self.ui = Ui(platform, store.settings)
        self.say = self.ui.say
        self.plays = Plays(platform, store)
        self.table = Table(self.ui, Game(self.plays.random_circle()))
        self.view = View(self.table)
        self.router = Router(routes, self.ui, self)
        self.go, self.link = self.router.go, self.router.link
        self.readonly = False
        self.playing: Round | None = None
        """The screen of the game in progress, whether or not another lies over it."""
        self.tell_host: Callable[[str, dict[str, object]], None] = lambda kind, detail: None
        """Passes an event to the page that embeds this one."""
        self._ratings: Ratings | None = None
        self._findings: FindingCache | None = None
        self._relays: SharedPool | None = None

    @property
    def is_restricted(self) -> bool:
        """In a frame, or read-only, the page joins no clubs or devices and starts nothing unasked."""
        return self.readonly or self.platform.host.framed

    @property
    def ratings(self) -> "Ratings":
        from web.services.ratings import Ratings  # second download

        self._ratings = self._ratings or Ratings(self.platform, self.store)
        return self._ratings

    @property
    def findings(self) -> "FindingCache":
        from web.services.findings import FindingCache  # second download

        self._findings = self._findings or FindingCache(self.store)
        return self._findings

    @property
    def relays(self) -> "SharedPool":
        from web.net.shared_pool import SharedPool  # second download

        if not self._relays:
            self._relays = SharedPool(self.platform, self.store)
            self.router.hooks.append(self._relays.follow_settings)
        return self._relays

    def resume(self, save: "Save") -> "Round":
        """Puts a game on the table."""
        playing: Round = self.router.call("round", save)
        return playing

    def open_game(self, save: "Save") -> "Round":
        """Puts a game on the table that the address did not choose."""
        if not self.platform.host.framed:
            self.platform.address.forget(SETUP_OPTIONS, True)
        self.ui.notices.dismiss("error")
        playing = self.resume(save)
        self.tell_host("change", {"record": save.game.record()})
        return playing

    def show_error(self, error: "PatchworkError") -> None:
        """After an illegal move, it offers the game up to there."""
        part = getattr(error, "game", None)
        offer = button(self.say("import.partly"), self.link("exact_game", part)) if part else NOTHING
        self.ui.notices.tell("error", self.ui.words.explain(error), offer, True)
