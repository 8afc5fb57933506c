"""Stepping through a game, with its comments and variations."""

from game import Game, PatchworkError
from game.notes import NO_NOTE
from web.app.layers import Layer, StepScreen, leave_readonly, whole_number
from web.features.study.move_chips import SHORT_LINE, chip, strip
from web.features.study.play_on import OpponentForm, play_on
from web.table import narration
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import button, row, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.notes import Line, Note
    from web.app.context import Context
    from web.store.save import Save


class Replay(StepScreen):
    """``free`` is false where nothing may be made of the game: it is in a frame, or a friend still waits for a move."""

    way_back = "replay.return"

    def __init__(self, context: "Context", game: Game, at: int, free: bool, beneath: "Layer | None" = None) -> None:
        super().__init__(context, game, at, beneath)
        self.free = free
        self.saved_as = ""
        """The key of the saved game that it shows, which need not be the one on the table."""
        self.notes: dict[int, Note] = game.notes
        wordy = any([note.comment or note.variations for note in self.notes.values()])
        self.kind = "replay reading" if wordy else "replay"

    def place(self) -> "dict[str, object]":
        return {"screen": "replay", "game": self.game.tags.get("Id", ""), "key": self.saved_as, "at": self.shown}

    def flag(self, index: int) -> str:
        return self.notes.get(index + 1, NO_NOTE).mark

    def status(self) -> str:
        total, winner = len(self.game.moves), self.game.winner
        if self.shown == total and winner is not None:
            return self.say("status.wins", name=self.name(winner))
        return self.say("status.replay", number=self.shown, total=total)

    def note(self) -> Html:
        return narration.last_move(self) + self.remarks() + (self._ways_on() if self.free else NOTHING)

    def remarks(self) -> Html:
        note, say = self.notes.get(self.shown, NO_NOTE), self.say
        words = "\n".join([part for part in (note.intro, note.comment) if part])
        mark = html("<b>{}</b> ", note.mark) if note.mark else NOTHING
        comment = html('<p class="comment" dir="auto">{}{}</p>', mark, words) if words or mark else NOTHING
        start, name = self.game.positions[self.shown - 1], say("line.instead")
        return comment + join(
            [
                strip(self, name, name, start, [move for move, _ in line], do(self._turn_off, line))
                for line in note.variations
            ]
        )

    def _turn_off(self, line: "Line", number: int = 1) -> None:
        self.table.show(Sideline(self, self.shown - 1, line, number, self.say("line.variation")))

    def _ways_on(self) -> Html:
        say, link, game = self.say, self.context.link, self.game
        return row(
            button(say("board.open"), link("analyse", game, self.shown), "", "small"),
            button(say("end.review"), link("review"), "", "small", bool(game.moves)),
            button(say("replay.branch"), self._branch, "", "small", not self.position.over),
        )

    def _branch(self) -> None:
        play_on(self.context, self.game, self.shown)

    def controls(self) -> Html:
        return self.step_buttons(True) + self.leave_button()


class ReadOnlyReplay(Replay):
    """A game that was sent or embedded only to be looked at. Outside a frame it leads on to the rest of the site."""

    closable = False

    def __init__(self, context: "Context", game: Game, at: int) -> None:
        super().__init__(context, game, at, not context.platform.host.framed)

    def _branch(self) -> None:
        OpponentForm(self.context, self).show()

    def _go_home(self) -> None:
        leave_readonly(self.context)
        self.context.go("home")

    def leave_button(self) -> Html:
        return tool(self.say("replay.home"), self._go_home, "home") if self.free else NOTHING


class Sideline(Replay):
    """A line that leaves another screen's game after ``fork`` moves. It opens at its own move with this ``number``."""

    def __init__(self, beneath: Layer, fork: int, line: "Line", number: int, title: str, caption: str = "") -> None:
        game = beneath.game.copy(fork)
        for move, _ in line:
            game.play(move)
        super().__init__(beneath.context, game, fork + number, False, beneath)
        self.kind, self.earliest = "replay sideline reading", fork
        self.notes = {fork + 1 + index: note for index, (_, note) in enumerate(line)}
        self._title, self._caption = title, caption

    def place(self) -> "dict[str, object]":
        return self.place_beneath()

    def note(self) -> Html:
        # A line may run to the end of the game, so the panel holds only the row with the move that is shown.
        game, before = self.game, max(0, self.shown - self.earliest - 1) // SHORT_LINE * SHORT_LINE
        numbers = list(range(self.earliest + 1, len(game.moves) + 1))[before : before + SHORT_LINE]
        chips = [
            chip(
                self,
                game.moves[n - 1],
                game.positions[n - 1].turn or 0,
                do(self.go_to, n),
                self.flag(n - 1),
                n == self.shown,
            )
            for n in numbers
        ]
        line = html('<div class="chips" role="group" aria-label="{}">{}</div>', self._title, join(chips))
        return html('<div class="told">{}</div>{}', super().note(), line)

    def status(self) -> str:
        return self._title

    def caption(self) -> str:
        total = len(self.game.moves) - self.earliest
        where = self.say("status.replay", number=self.shown - self.earliest, total=total)
        return super().caption() or " · ".join([part for part in (where, self._caption) if part])


def show(context: "Context", save: "Save", at: int) -> None:
    play = context.playing.active_play if context.playing else None
    free = play.may_help if play and play.save is save else save.game.over or not save.remote
    # The game may go on meanwhile, or be undone in another tab.
    replay = Replay(context, save.game.copy(), at, free and not context.readonly)
    replay.saved_as = save.key
    context.table.show(replay)


def step_through(context: "Context", game: Game, at: int) -> None:
    context.table.show(ReadOnlyReplay(context, game, at))


def resume(context: "Context", place: "dict[str, Any]") -> None:
    screen, at = context.table.screen, whole_number(place.get("at"))
    save = context.store.games.load(str(place.get("key", "")))
    if save:
        show(context, save, at)
    elif screen.game.tags.get("Id", "") == place.get("game"):
        screen.go_to(at)


def game_of(place: "dict[str, Any]") -> "Game | None":
    try:
        return Game.from_record(place["record"])
    except (KeyError, PatchworkError):
        return None
