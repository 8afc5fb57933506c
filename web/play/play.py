"""A game in progress. One `Play` owns it, with a seat for each player, and outlives the screen that shows it."""

from game.records.record import SIDES
from web.store.save import COMPUTER, LINK, Save
from web.store.saved_games import SaveOwner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game import Event, Game, Move
    from web.platform.browser import Platform
    from web.play.clock import Clock
    from web.store.saved_games import SavedGames

_BRANCH = "branch"


class Seat:
    """Who makes one player's moves, and what that allows at this screen."""

    here = False
    """A person at this screen moves for it."""
    allows_help = True
    """Whether hints, the engine and branching are fair while the game goes on."""
    keeps_going = False
    """Whether the game stays open while another is on the table."""

    light = False
    """Whether its last move came from the computer's lighter search."""

    def __init__(self, play: "Play", player: int) -> None:
        self.play, self.player = play, player
        self.intention: Move | None = None
        """The move that it is about to make."""

    def status(self) -> str:
        """The key of the text for its turn."""
        return "status.turn"

    def settled(self) -> "int | None":
        """How many moves can no longer be undone, or None if this seat has no objection to any undo."""
        return None

    def allows_moves(self) -> bool:
        """Whether a person at the other seat can move now, when it is their turn."""
        return True

    def allows_running_out(self) -> bool:
        """Whether that person's clock, once it is at zero, may end the game now."""
        return True

    def take_note(self) -> None:
        """Called when the game has changed here, before it is saved."""

    def reread(self) -> None:
        """Called when someone else has written the save."""

    def prompt(self) -> None:
        """Called after every change. Whatever it was about to do is out of date."""

    def close(self) -> None:
        """Called when the game is put away."""


class PlayListener:
    """Hears what happens to the games that are open."""

    def moved(self, play: "Play", events: "list[Event]") -> None:
        """The game's last move has just been made."""

    def changed(self, play: "Play") -> None:
        """Moves were undone, redone or brought from elsewhere."""

    def ended(self, play: "Play") -> None:
        """The game has just ended."""

    def rewritten(self, play: "Play") -> None:
        """Its save was written by someone else, and may have another key."""

    def closed(self, play: "Play") -> None:
        """It was put away, or deleted."""


class Play(SaveOwner):
    """Every change first takes on what other tabs have saved, and is dropped if it was meant for the game before."""

    def __init__(
        self,
        save: "Save",
        games: "SavedGames",
        platform: "Platform",
        seat_for: "Callable[[Play, int], Seat]",
        listener: PlayListener,
    ) -> None:
        self.save = save
        self.paused = False
        self.open = True
        self._games, self._seat_for, self._listener = games, seat_for, listener
        self._kinds, self._state = save.seats, self._now()
        self._replacements, self._key = 0, save.key
        self._platform = platform
        self.clock: Clock | None = None
        self.seats: list[Seat] = []
        self._take_seats()

    def start(self) -> None:
        self._games.hold(self.save, self)
        self._key = self.save.key
        self._prompt()

    def close(self) -> None:
        if self.open:
            self.open = False
            self._games.release(self.save)
            self._leave_seats()
            self._listener.closed(self)

    @property
    def game(self) -> "Game":
        return self.save.game

    @property
    def mover(self) -> "Seat | None":
        return None if self.game.over else self.seats[self.game.position.turn or 0]

    @property
    def people(self) -> list[int]:
        """The players who are at this screen."""
        return [seat.player for seat in self.seats if seat.here]

    @property
    def may_move(self) -> bool:
        mover = self.mover
        return bool(mover and mover.here and self.seats[1 - mover.player].allows_moves())

    @property
    def may_help(self) -> bool:
        fair = self.seats[0].allows_help and self.seats[1].allows_help
        return self.game.over or (fair and self.is_helped(self.game.position.turn or 0))

    def is_helped(self, player: int) -> bool:
        """Whether the game was set up to give this player hints and undo."""
        return self.game.tags.get(SIDES[player] + "Help") != "no"

    @property
    def may_undo(self) -> bool:
        return self._undo_to() is not None

    @property
    def may_redo(self) -> bool:
        return bool(self.game.undone) and not self.game.over

    @property
    def has_link_to_send(self) -> bool:
        save, game = self.save, self.game
        return save.by_link and not self.may_move and (not game.over or save.sent < len(game.moves))

    def catch_up(self) -> bool:
        """Says whether the game turned out to be other than it was shown."""
        before = self._replacements
        self._games.catch_up(self.save)
        return self._replacements != before or not self.open

    def move(self, move: "Move") -> None:
        """Raises if it is illegal."""
        if self.catch_up():
            return
        if self.clock and self.clock.has_run_out:
            self.run_out_of_time()
            return
        left = self.clock.left_after_move() if self.clock else None
        events = self.game.play(move)
        if left is not None:
            self.game.annotate(len(self.game.moves), time_left=left)
        self._keep()
        self._listener.moved(self, events)
        if self.game.over:
            self._listener.ended(self)

    def take(self, game: "Game") -> None:
        """Puts a seat's own account of the game in its place. The caller has caught up."""
        old, self.save.game = self.game, game
        if self._now() == self._state:
            for seat in self.seats:
                seat.take_note()
            self._games.write(self.save)
            return
        self._keep()
        if game.moves and game.moves[:-1] == old.moves:
            self._listener.moved(self, old.position.play(game.moves[-1])[1])
        elif game.moves != old.moves or not game.over:
            self._listener.changed(self)
        if game.over:
            self._listener.ended(self)

    def undo(self) -> bool:
        """Goes back to the last decision of somebody here. Says whether it did."""
        target = None if self.catch_up() else self._undo_to()
        if target is not None:
            if self.game.over:
                self._branch()
            self.game.undo()
            while len(self.game.moves) > target:
                self.game.undo()
            self.paused = not self.people
            self.game.tags["Assisted"] = "yes"
            self._keep()
            self._listener.changed(self)
        return target is not None

    def redo(self) -> bool:
        if self.catch_up() or not self.may_redo:
            return False
        self.game.redo()
        while self.game.undone and self.people and not self.may_move:
            self.game.redo()
        self._keep()
        self._listener.changed(self)
        return True

    def resign(self, player: int) -> None:
        if not self.catch_up() and not self.game.over:
            self.game.resign(player)
            self._keep()
            # A seat may have made something else of it, such as calling off a game that nobody joined.
            if self.game.over:
                self._listener.ended(self)

    def run_out_of_time(self) -> None:
        """The player to move loses."""
        if not self.catch_up() and self.clock and self.clock.has_run_out:
            self.game.run_out_of_time(self.game.position.turn or 0)
            self._keep()
            self._listener.ended(self)

    def pause_clock(self, paused: bool) -> None:
        clock = self.clock
        if not self.catch_up() and clock and clock.may_pause and clock.paused != paused:
            self.amend(lambda save: clock.set(clock.used, paused))

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        self._prompt()

    def amend(self, change: "Callable[[Save], object]") -> None:
        """Changes and saves something other than the moves, such as a tag or a part."""
        self.catch_up()
        if self.open:
            change(self.save)
            self._games.write(self.save, False)

    def mark_assisted(self) -> None:
        """Whether a game was assisted is settled when it ends."""
        self.amend(lambda save: save.game.over or save.game.tags.update({"Assisted": "yes"}))

    def reseat(self) -> None:
        """Makes its seats anew."""
        self._leave_seats()
        self._take_seats()
        self._prompt()

    def replaced(self) -> None:
        self._listener.rewritten(self)
        if self.save.seats != self._kinds:
            self._leave_seats()
            self._take_seats()
        else:
            for seat in self.seats:
                seat.reread()
            if self.clock:
                self.clock.follow()
            if self._now() == self._state:
                return
        self._replacements += 1
        self._state = self._now()
        self._prompt()
        self._listener.changed(self)

    def deleted(self) -> None:
        self.close()

    def _take_seats(self) -> None:
        self._kinds, self.clock = self.save.seats, None
        if self.game.time_control and LINK not in self._kinds and self._kinds != (COMPUTER, COMPUTER):
            from web.play.clock import Clock

            self.clock = Clock(self.save, self._platform, self._clock_at_zero)
            self.clock.follow()
        self.seats = [self._seat_for(self, player) for player in range(2)]

    def _clock_at_zero(self) -> bool:
        mover = self.mover
        ends = bool(mover and self.may_move and self.seats[1 - mover.player].allows_running_out())
        if ends:
            self.run_out_of_time()
        return ends

    def _leave_seats(self) -> None:
        for seat in self.seats:
            seat.close()
        if self.clock:
            self.clock.close()

    def _now(self) -> object:
        outcome = self.game.outcome
        return self.game.positions[0], list(self.game.moves), outcome and (outcome.winner, outcome.reason)

    def _branch(self) -> None:
        """A finished game stays as it ended. Going back from there goes on in a copy."""
        branch = Save(self.game.copy(), self.save.seats, self.save.played)
        branch.game.tags.pop("Daily", None)
        branch.game.tags["Id"] = "%012x" % self._platform.device.random_below(1 << 48)  # noqa: UP031
        branch.parts[_BRANCH] = {"of": self.save.key}
        self._games.swap(self.save, branch)
        self._games.tell("branched")

    def _rejoin(self) -> bool:
        """A branch that ends just as its game did is that game again, and is not counted twice."""
        origin = str(self.save.parts.get(_BRANCH, {}).get("of", "")) if self.game.over else ""
        original = self._games.load(origin)
        if not original or (original.game.moves, original.game.outcome) != (self.game.moves, self.game.outcome):
            return False
        branch = self.save.key
        self._games.swap(self.save, original)
        self._games.remove(branch)
        return True

    def _keep(self) -> None:
        if self.clock:
            self.clock.set()
        for seat in self.seats:
            seat.take_note()
        self._state = self._now()
        if not self._rejoin():
            self._games.write(self.save)
        if self.save.key != self._key:
            self._key = self.save.key
            self._listener.rewritten(self)
        self._prompt()

    def _prompt(self) -> None:
        for seat in self.seats:
            seat.prompt()

    def _undo_to(self) -> "int | None":
        """The number of moves that an undo leaves."""
        game = self.game
        floors = [floor for floor in [seat.settled() for seat in self.seats] if floor is not None]
        if game.over and floors:
            return None
        if game.over and not game.position.over:
            return len(game.moves)
        for index in range(len(game.moves) - 1, max(floors + [0]) - 1, -1):
            turn = game.positions[index].turn or 0
            if (self.seats[turn].here and self.is_helped(turn)) or not self.people:
                return index
        return None
