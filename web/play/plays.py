"""The games that are open in this tab: the one on the table, and any whose seats keep going behind it."""

from game import Game, shuffled_circle
from web.play.play import Play, PlayListener, Seat
from web.play.seats import FriendByLink, Person, Unreached
from web.store.save import COMPUTER, HERE, LINK, ONLINE, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game import Event
    from web.platform.browser import Platform
    from web.play.engine_pool import EnginePool
    from web.store.save import Seats
    from web.store.store import Store


class Plays(PlayListener):
    def __init__(self, platform: "Platform", store: "Store") -> None:
        self._platform, self._store = platform, store
        self.current: Play | None = None
        self.all: list[Play] = []
        self.listeners: list[PlayListener] = []
        self.seats: dict[str, Callable[[Play, int], Seat]] = {
            HERE: Person,
            COMPUTER: self._computer,
            LINK: FriendByLink,
            ONLINE: Unreached,
        }
        """What makes each kind of seat."""
        self.started_engines: EnginePool | None = None
        platform.events.on_window("visibilitychange", self._tick)

    @property
    def engines(self) -> "EnginePool":
        from web.play.engine_pool import EnginePool

        self.started_engines = self.started_engines or EnginePool(self._platform, self._store.settings)
        return self.started_engines

    def random_circle(self) -> str:
        return shuffled_circle(self._platform.device.random_below(1 << 50))

    def begin(self, game: Game, seats: "Seats | None" = None) -> Save:
        """The game as a new one of this player's own."""
        random_below = self._platform.device.random_below
        save = Save(game, seats, True)
        game.tags["Id"], game.tags["Date"] = "%012x" % random_below(1 << 48), self._platform.time.today()  # noqa: UP031
        if COMPUTER in save.seats:
            game.tags.setdefault("Seed", str(random_below(1 << 30)))
        return save

    def open(self, save: Save) -> Play:
        """The game's one owner, which is made if it has none."""
        for play in self.all:
            if play.save is save:
                return play
        play = Play(save, self._store.games, self._platform, self._seat, self)
        self.all.append(play)
        play.start()
        clock = play.clock
        if clock and clock.may_pause and clock.has_run_out:
            # It ran out while the page was closed, and nobody saw it. The turn begins again, paused.
            play.amend(lambda _: clock.set(0, True))
        return play

    def pause_unseen_clock(self) -> None:
        """Two people at one screen cannot see their clocks while something else is on the table."""
        clock = self.current.clock if self.current else None
        if self.current and clock and clock.may_pause and not clock.paused:
            self.current.pause_clock(True)

    def put_on_table(self, save: Save) -> Play:
        old, play = self.current, self.open(save)
        self.current = play
        self._store.make_current(save)
        if old:
            self._put_away(old)
        return play

    def reseat(self, kind: str, make: "Callable[[Play, int], Seat]") -> None:
        """Changes what makes this kind of seat, in the open games too."""
        self.seats[kind] = make
        for play in self.all[:]:
            if kind in play.save.seats:
                play.reseat()
                self._put_away(play)

    def _put_away(self, play: Play) -> None:
        if play is not self.current and not (play.seats[0].keeps_going or play.seats[1].keeps_going):
            play.pause_clock(True)
            play.close()

    def _seat(self, play: Play, player: int) -> Seat:
        return self.seats[play.save.seats[player]](play, player)

    def _tick(self) -> None:
        """A clock must know when the page was hidden, and a hidden page's timers may not have run."""
        for play in self.all[:]:
            if play.clock:
                play.clock.tick()

    def _computer(self, play: Play, player: int) -> Seat:
        from web.play.computer import Computer

        return Computer(play, player, self.engines, self._store.settings, self._platform.time)

    def moved(self, play: Play, events: "list[Event]") -> None:
        for listener in self.listeners:
            listener.moved(play, events)

    def changed(self, play: Play) -> None:
        for listener in self.listeners:
            listener.changed(play)

    def ended(self, play: Play) -> None:
        for listener in self.listeners:
            listener.ended(play)

    def rewritten(self, play: Play) -> None:
        if play is self.current:
            self._store.make_current(play.save)

    def closed(self, play: Play) -> None:
        self.all.remove(play)
        if play is self.current:
            self.current = None
        for listener in self.listeners:
            listener.closed(play)
