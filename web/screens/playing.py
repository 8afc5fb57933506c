"""The game in progress, on the table. It shows what its `Play` holds, and owns nothing of the game."""

from game import PASS
from web.play.play import Watcher
from web.table import narration
from web.table.screen import Screen
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import button, paragraph, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Event, Game, Move
    from web.play.play import Play
    from web.screens.page import Page

_BEFORE_REPLAY_MS, _REPLAYED_MOVE_MS, _BEFORE_RESULT_MS = 500, 1300, 1200


class Aid:
    """What a feature adds to the game in progress, such as a hint or a clock. Append it to `Page.aids`."""

    def lesson(self, playing: "Playing") -> Html:
        return NOTHING

    def marks(self, playing: "Playing", player: int) -> Html:
        return NOTHING

    def beside_name(self, playing: "Playing", player: int) -> Html:
        return NOTHING

    def badge(self, playing: "Playing", letter: str) -> str:
        return ""

    def suggested(self, playing: "Playing") -> str:
        return ""

    def caption(self, playing: "Playing") -> str:
        return ""

    def controls(self, playing: "Playing") -> Html:
        """In place of the usual buttons."""
        return NOTHING

    def place(self, playing: "Playing") -> "dict[str, object]":
        return {}


class Playing(Screen, Watcher):
    kind = "play"

    def __init__(self, page: "Page", play: "Play") -> None:
        super().__init__(page.table, play.game)
        self.play_of, self._page, self._aids = play, page, page.aids
        self._timer = page.platform.time.timer()
        watchers = page.plays.watchers
        watchers[:] = [self] + [watcher for watcher in watchers if not isinstance(watcher, Playing)]

    @property
    def game(self) -> "Game":
        return self.play_of.game

    def seat(self) -> int:
        people = self.play_of.people
        return people[0] if len(people) == 1 else super().seat()

    def may_move(self) -> bool:
        return self.at is None and self.play_of.may_move

    def may_turn_table(self) -> bool:
        return len(self.play_of.people) == 2 and not self.game.over

    def place(self) -> "dict[str, object]":
        place: dict[str, object] = {}
        for aid in self._aids:
            place.update(aid.place(self))
        return place

    def leave(self) -> None:
        self._timer.stop()
        self.at = None

    def play(self, move: "Move") -> None:
        self.play_of.move(move)

    def undo(self) -> None:
        if self.play_of.undo():
            self.ui.announce(self.say("undone") + " " + self.status())

    def redo(self) -> None:
        if self.play_of.redo():
            self.ui.announce(self.say("redone") + " " + self.status())

    def hint(self) -> None:
        self._page.go.hint()

    def go_to(self, at: int) -> None:
        self._page.go.replay(self.play_of.save, at)

    def show_again(self, start: int) -> None:
        """Plays the moves from this one on the table, one by one. They are already part of the game."""
        if start < len(self.game.moves):
            self.at = start
            self._timer.start(_BEFORE_REPLAY_MS * self.ui.settings.pace, self._show_next)
        elif self.game.over:
            self.ended(self.play_of)

    def _show_next(self) -> None:
        game, index = self.game, self.shown
        self.at = index + 1 if index + 1 < len(game.moves) else None
        self.table.show_move(game.positions[index].play(game.moves[index])[1])
        if self.at is not None:
            self._timer.start(_REPLAYED_MOVE_MS * self.ui.settings.pace, self._show_next)
        elif game.over:
            self.ended(self.play_of)

    def _shows(self, play: "Play") -> bool:
        return play is self.play_of and self.table.screen is self

    def moved(self, play: "Play", events: "list[Event]") -> None:
        if self._shows(play):
            self.leave()
            self.table.show_move(events)

    def changed(self, play: "Play") -> None:
        if self._shows(play):
            self.leave()
            self.table.start_afresh()

    def ended(self, play: "Play") -> None:
        if not self._shows(play):
            return
        self.leave()
        self.table.hand.put_back()
        if not self.game.position.over:
            self.ui.announce(f"{self.status()} {self.caption()}")
        pace = self.ui.settings.pace
        self._timer.start(_BEFORE_RESULT_MS * pace, self._show_result) if pace else self._show_result()

    def _show_result(self) -> None:
        if not self.ui.dialog.name:
            self._page.go.result()

    def closed(self, play: "Play") -> None:
        """Its game was deleted. A dialog that is open, such as My games, stays so."""
        page = self._page
        if play is self.play_of and page.playing is self and not page.plays.current:
            page.playing = None
            self.table.clear(Screen(self.table, self.game.copy(0)))
            if not self.ui.dialog.name and not self.table.screen.closable:
                page.go.home()

    def status(self) -> str:
        play, winner = self.play_of, self.game.winner if self.at is None else None
        if winner is not None:
            return self.say("status.you_win" if play.people == [winner] else "status.wins", name=self.name(winner))
        turn = self.position.turn or 0
        key = "status.your_turn" if play.people == [turn] else play.seats[turn].status()
        return self.say(key, name=self.name(turn))

    def caption(self) -> str:
        return " · ".join(filter(None, [super().caption()] + [aid.caption(self) for aid in self._aids]))

    def note(self) -> Html:
        if self.lesson():
            return NOTHING
        note = narration.last_move(self) or (paragraph(self.say("note.first")) if self.may_move() else NOTHING)
        if self.may_move() and not self.position.owed:
            facts = narration.preview(self.ui.words, self.position, PASS)[0]
            note += html('<div class="if-pass"><span>{}</span>{}</div>', self.say("preview.pass"), facts)
        return note

    def lesson(self) -> Html:
        return join([aid.lesson(self) for aid in self._aids])

    def marks(self, player: int) -> Html:
        return join([aid.marks(self, player) for aid in self._aids])

    def beside_name(self, player: int) -> Html:
        return join([aid.beside_name(self, player) for aid in self._aids])

    def badge(self, letter: str) -> str:
        return "".join([aid.badge(self, letter) for aid in self._aids])

    def suggested(self) -> str:
        mover = self.play_of.mover
        if mover and mover.intention:
            return mover.intention.patch or ""
        return "".join([aid.suggested(self) for aid in self._aids])

    def _history_controls(self) -> Html:
        play, say = self.play_of, self.say
        return tool(say("undo"), self.undo, "undo", play.may_undo) + tool(say("redo"), self.redo, "redo", play.may_redo)

    def _hint_button(self) -> Html:
        return tool(self.say("hint"), self.hint, "hint", self.may_move()) if self.play_of.may_help else NOTHING

    def controls(self) -> Html:
        play, say, go = self.play_of, self.say, self._page.go
        aided = join([aid.controls(self) for aid in self._aids])
        if aided:
            return aided
        if play.has_link_to_send:
            rest = button(say("link.send"), go.send_turn, "share", "primary wide")
        elif self.game.over:
            rest = button(say("end.result"), go.result, "score", "primary wide")
            rest += tool(say("end.review"), go.review, "chart")
        elif not play.people:
            label, picture = (say("watch.resume"), "next") if play.paused else (say("watch.pause"), "pause")
            rest = button(label, play.toggle_pause, picture, "wide")
        else:
            rest = self.pass_button() + self._hint_button()
        return self._history_controls() + rest

    def leather_controls(self) -> Html:
        return self._history_controls() + self._hint_button()
