"""A game being played: saved after every move, shared with other tabs, and answered by the computer."""

from game import Move, PatchworkError
from game.levels import CASUAL_LEVELS
from web.browser import Timer, random_below, today, window
from web.mode import Mode
from web.notices import announce
from web.saves import Save, continues, decode, level_of
from web.table import narration
from web.widgets import button, tool
from web.words import say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game import Event, Game
    from web.app import App
    from web.coach.hints import Advice


def new_id() -> str:
    return "%012x" % random_below(1 << 48)  # noqa: UP031


def stamped(game: "Game") -> Save:
    """The game as a new one of its own."""
    game.tags["Id"], game.tags["Date"] = new_id(), today()
    if level_of(game, 0) or level_of(game, 1):
        game.tags.setdefault("Seed", str(random_below(1 << 30)))
    return Save(game)


class Live(Mode):
    kind = "play"

    def __init__(self, app: "App", save: Save) -> None:
        super().__init__(app, save.game)
        self.save = save
        self.paused = False
        self.advice: Advice | None = None
        self._taking = ""
        self._moved_at = -1e6
        self._timer = Timer()

    def is_mine(self, player: int) -> bool:
        return not level_of(self.game, player) and self.save.seat in (None, player)

    def own_seats(self) -> list[int]:
        return [player for player in range(2) if self.is_mine(player)]

    def seat(self) -> int:
        seats = self.own_seats()
        return seats[0] if len(seats) == 1 else super().seat()

    def may_move(self) -> bool:
        return self.at is None and not self.game.over and self.is_mine(self.position.turn or 0)

    def enter(self) -> None:
        storage = self.app.shelf.storage
        if not self.save.key:
            self.app.shelf.write(self.save)
        storage.set("current", self.save.key)
        storage.set_for_tab("current", self.save.key)
        self.catch_up()
        self.prompt()
        # The worker starts ahead of its first turn, but not while the table is still being painted.
        Timer().start(250, self._warm_up)

    def _warm_up(self) -> None:
        for level in [level_of(self.game, player) for player in range(2)]:
            if level and not self.game.over and self.app.mode is self:
                (self.app.quick if level in CASUAL_LEVELS else self.app.strong).start()

    def leave(self) -> None:
        self._timer.stop()
        self._taking, self.at = "", None
        if self.advice:
            self.app.notices.dismiss("hint")

    def catch_up(self) -> bool:
        """Takes on what another tab has saved of this game, and says whether there was anything."""
        save, shelf = self.save, self.app.shelf
        stored = shelf.raw(save.key)
        if stored is None and save.stored and not shelf.storage.get("current"):
            self.cleared()
        if stored is None or stored == save.stored:
            return False
        try:
            theirs = decode(stored, save.key)
        except PatchworkError:
            # What cannot be read is left as it is, and this game goes on under another key.
            save.key = ""
            self.enter()
            return False
        if theirs.revision <= save.revision and not continues(theirs.game, self.game):
            save.key = ""
            shelf.write(save)
            self.app.notices.tell("tabs", say("storage.forked"), lasting=True)
        moved = theirs.game.record() != self.game.record()
        self.save, self.game = theirs, theirs.game
        if moved:
            self.app.hand.put_back()
            self._changed()
        return moved

    def cleared(self) -> None:
        """The browser's storage was emptied, so this game is written again."""
        self.app.shelf.write(self.save)
        self.app.shelf.storage.set("current", self.save.key)
        self.app.tell_of_storage("storage.cleared")

    def play(self, move: Move) -> None:
        if not self.catch_up():
            self._moved(self.game.play(move))

    def _moved(self, events: "list[Event]") -> None:
        app, game = self.app, self.game
        app.shelf.write(self.save)
        self._moved_at = window.performance.now()
        self.prompt()
        app.show_move(events)
        detail = {"move": str(game.moves[-1]), "number": len(game.moves), "player": events[0].player}
        app.watcher("move", dict(detail, record=game.record()))
        if game.over:
            self.ended()

    def show_again(self, start: int) -> None:
        """Plays the moves from this one on the table, one by one. They are already part of the game."""
        game = self.game

        def step() -> None:
            index = self.shown
            self.at = index + 1 if index + 1 < len(game.moves) else None
            self.app.show_move(game.positions[index].play(game.moves[index])[1])
            if self.at is not None:
                self._timer.start(1300 * self.app.pace(), step)
            elif game.over:
                self.ended()

        if start < len(game.moves):
            self.at = start
            self.app.draw()
            self._timer.start(500 * self.app.pace(), step)
        elif game.over:
            self.ended()

    def ended(self) -> None:
        game = self.game
        self.app.watcher(
            "gameover", {"scores": list(game.position.scores), "winner": game.winner, "record": game.record()}
        )
        self._timer.start(
            1200 * self.app.pace(), lambda: None if self.app.sheet.name else self.app.run("play.ending.show")
        )

    def _changed(self) -> None:
        self.prompt()
        self.app.front = None
        self.app.refresh()
        self.app.watcher("change", {"record": self.game.record()})

    def prompt(self) -> None:
        """Forgets any move no longer wanted, and asks the computer if it is its turn."""
        app, game = self.app, self.game
        self.leave()
        app.quick.cancel()
        app.strong.cancel()
        level = 0 if game.over or self.paused else level_of(game, self.position.turn or 0)
        if level:
            request = {"job": "move", "record": game.record(), "level": level, "seed": game.tags.get("Seed", "0")}
            thinker = app.quick if level in CASUAL_LEVELS else app.strong
            thinker.ask(dict(request, ms=1000 * int(app.settings["seconds"])), self._answered)

    def _answered(self, answer: "dict[str, Any]") -> None:
        """Marks the computer's choice, and plays it once a person has had time to follow the move before."""
        move, game = Move.parse(answer["move"]), self.game
        again = bool(game.moves) and level_of(game, game.positions[-2].turn or 0)
        pause = (1300 if again else 450) * self.app.pace() if self.own_seats() else 1300 * max(0.15, self.app.pace())
        self._taking = move.patch or ""
        self.app.draw()
        self._timer.start(max(0, self._moved_at + pause - window.performance.now()), lambda: self.play(move))

    def _undo_to(self) -> "int | None":
        """The number of moves that an undo leaves: it goes back to this side's last decision."""
        game, floor = self.game, self.save.sent if self.save.seat is not None else 0
        if game.resigned is not None:
            return len(game.moves) if self.save.seat is None else None
        for index in range(len(game.moves) - 1, floor - 1, -1):
            if self.is_mine(game.positions[index].turn or 0) or not self.own_seats():
                return index
        return None

    def undo(self) -> None:
        target = None if self.catch_up() else self._undo_to()
        if target is not None:
            self.game.undo()
            while len(self.game.moves) > target:
                self.game.undo()
            self.paused = not self.own_seats()
            self.mark_assisted()
            self._stepped("undone")

    def redo(self) -> None:
        game = self.game
        if not self.catch_up() and game.undone:
            game.redo()
            while game.undone and self.own_seats() and not self.may_move():
                game.redo()
            self.app.shelf.write(self.save)
            self._stepped("redone")

    def _stepped(self, key: str) -> None:
        self.app.hand.put_back()
        self._changed()
        announce(say(key) + " " + self.status())

    def mark_assisted(self) -> None:
        self.game.tags["Assisted"] = "yes"
        self.app.shelf.write(self.save)

    def resign(self, player: int) -> None:
        if not self.catch_up() and not self.game.over:
            self.game.resign(player)
            self.app.shelf.write(self.save)
            self.app.hand.put_back()
            self.prompt()
            self.app.draw()
            announce(self.status())
            self.ended()

    def go_to(self, at: int) -> None:
        self.app.run("library.replay.look_back", str(at))

    def status(self) -> str:
        game, turn, alone = self.game, self.position.turn or 0, len(self.own_seats()) == 1
        if game.winner is not None:
            won = alone and self.is_mine(game.winner)
            return say("status.you_win") if won else say("status.wins", name=self.name(game.winner))
        if level_of(game, turn):
            return say("status.paused") if self.paused else say("status.thinking", name=self.name(turn))
        if not self.is_mine(turn):
            return say("status.send") if self.unsent() else say("status.waiting", name=self.name(turn))
        return say("status.your_turn") if alone else say("status.turn", name=self.name(turn))

    def unsent(self) -> bool:
        return self.save.seat is not None and (self.save.sent < len(self.game.moves) or not self.game.moves)

    def note(self) -> str:
        if self.lesson():
            return ""
        note = narration.last_move(self) or (f"<p>{text('note.first')}</p>" if self.may_move() else "")
        if self.may_move() and not self.position.owed:
            facts = narration.preview(self.position, Move(None))[0]
            note += f'<div class="if-pass"><span>{text("preview.pass")}</span>{facts}</div>'
        return note

    def lesson(self) -> str:
        return self.advice.words() if self.advice else ""

    def marks(self, player: int) -> str:
        return self.advice.marks(player) if self.advice else ""

    def badge(self, letter: str) -> str:
        return self.advice.badge(letter) if self.advice else ""

    def suggested(self) -> str:
        return self._taking or (self.advice.suggested() if self.advice else "")

    def controls(self) -> str:
        html = tool("undo", "table.actions.undo", "undo", self._undo_to() is not None)
        html += tool("redo", "table.actions.redo", "redo", bool(self.game.undone))
        if self.save.seat is not None and not self.may_move() and (self.unsent() or not self.game.over):
            return html + button(text("link.send"), "library.letters.send", "", "share", "primary wide")
        if self.game.over:
            html += button(text("end.result"), "play.ending.show", "", "score", "primary wide")
            return html + tool("end.review", "coach.review.start", "chart")
        if not self.own_seats():
            label, art = (text("watch.resume"), "next") if self.paused else (text("watch.pause"), "pause")
            return html + button(label, "play.ending.toggle_pause", "", art, "wide")
        hint = tool("hint", "coach.hints.ask", "hint", self.may_move()) if self.save.seat is None else ""
        return html + self.pass_button() + hint
