"""Stepping through a game, and branching from it."""

from game import Game
from web.mode import Mode
from web.play.address import open_game
from web.play.live import Live, stamped
from web.saves import Save
from web.table import narration
from web.widgets import button, tool
from web.words import say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App


class Replay(Mode):
    kind = "replay"
    closable = True
    steps = True

    def __init__(self, app: "App", game: Game, at: int, may_branch: bool = True) -> None:
        super().__init__(app, game)
        self.at = max(0, min(at, len(game.moves)))
        self.may_branch = may_branch

    def seat(self) -> int:
        """The one who has just moved, so that a step shows its patch."""
        return self.game.positions[max(0, self.shown - 1)].turn or 0

    def go_to(self, at: int) -> None:
        at, before = max(0, min(at, len(self.game.moves))), self.shown
        self.at, self.app.front = at, None
        self.app.hand.put_back()
        if at == before + 1:
            self.app.show_move(self.game.positions[before].play(self.game.moves[before])[1])
        else:
            self.app.draw()

    def undo(self) -> None:
        self.go_to(self.shown - 1)

    def redo(self) -> None:
        self.go_to(self.shown + 1)

    def status(self) -> str:
        total, winner = len(self.game.moves), self.game.winner
        if self.shown == total and winner is not None:
            return say("status.wins", name=self.name(winner))
        return say("status.replay", number=self.shown, total=total)

    def note(self) -> str:
        branch = self.may_branch and not self.position.over
        more = button(text("replay.branch"), "library.replay.branch", "", "", "small") if branch else ""
        more += (
            button(text("end.review"), "coach.review.start", "", "", "small")
            if self.may_branch and self.game.over
            else ""
        )
        return narration.last_move(self) + (f'<div class="row">{more}</div>' if more else "")

    def controls(self) -> str:
        at, last = self.shown, len(self.game.moves)
        steps = (("first", 0, at > 0), ("back", at - 1, at > 0), ("next", at + 1, at < last), ("last", last, at < last))
        return (
            "".join([tool("replay." + name, "table.actions.go_to", name, on, to) for name, to, on in steps])
            + self.leave_button()
        )


def up_to(game: Game, count: int) -> Game:
    """A copy of the game's first moves."""
    copy = Game(
        game.circle, game.leather, {name: game.tags[name] for name in game.tags if name not in ("Resigned", "Daily")}
    )
    copy.moves, copy.positions = game.moves[:count], game.positions[: count + 1]
    return copy


def replay(app: "App", save: Save, at: int) -> None:
    """A game by link cannot be branched or reviewed until it ends."""
    app.enter(Replay(app, save.game, at, save.seat is None or save.game.over))


def look_back(app: "App", at: str) -> None:
    if isinstance(app.mode, Live):
        replay(app, app.mode.save, int(at))


def step_through(app: "App", game: Game, at: int) -> None:
    """For a read-only page, where there is no game to go back to."""
    mode = Replay(app, game, at, False)
    mode.closable = False
    app.enter(mode)


def branch(app: "App", at: str) -> None:
    game = up_to(app.mode.game, int(at) if at else app.mode.shown)
    if game.moves:
        game.tags["Assisted"] = "yes"
    open_game(app, stamped(game))
