"""The game in progress, on the table. It shows what its `Play` holds, and owns nothing of the game."""

from game import PASS, PATCHES
from web.play.play import PlayListener
from web.table import narration
from web.table.plan import Plan
from web.table.preview import preview
from web.table.screen import Screen
from web.ui.html import NOTHING, Html, html, join
from web.ui.shield import EVERYWHERE
from web.ui.widgets import button, icon, paragraph, stepper, tool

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

    def shows_worth(self, playing: "Playing") -> bool:
        return False

    def suggested(self, playing: "Playing") -> str:
        return ""

    def status(self, playing: "Playing") -> str:
        """In place of the usual one."""
        return ""

    def caption(self, playing: "Playing") -> str:
        return ""

    def controls(self, playing: "Playing") -> Html:
        """In place of the usual buttons."""
        return NOTHING

    def tools(self, playing: "Playing") -> Html:
        """Beside the usual buttons, while the game goes on."""
        return NOTHING

    def rematch(self, playing: "Playing") -> Html:
        """In place of the usual ways to play again."""
        return NOTHING

    def place(self, playing: "Playing") -> "dict[str, object]":
        return {}


class Playing(Screen, PlayListener):
    kind = "play"
    teaches = False
    plan: Plan

    def __init__(self, page: "Page", play: "Play") -> None:
        super().__init__(page.table, play.game)
        self.play_of, self._page, self._aids = play, page, page.aids
        self.plan = Plan()
        self._timer = page.platform.time.timer()
        listeners = page.plays.listeners
        listeners[:] = [self] + [listener for listener in listeners if not isinstance(listener, Playing)]

    @property
    def game(self) -> "Game":
        return self.play_of.game

    def is_you(self, player: int) -> bool:
        return self.play_of.people == [player]

    def seat(self) -> int:
        people = self.play_of.people
        return people[0] if len(people) == 1 else super().seat()

    def may_move(self) -> bool:
        return self.at is None and self.play_of.may_move

    def may_turn_table(self) -> bool:
        return len(self.play_of.people) == 2 and not self.game.over

    def place(self) -> "dict[str, object]":
        place: dict[str, object] = {"plan": self.plan.text()} if self.plan.shows(self.position) else {}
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
            self.ui.guard(EVERYWHERE)

    def closed(self, play: "Play") -> None:
        """Its game was deleted. A dialog that is open, such as My games, stays so."""
        page = self._page
        if play is self.play_of and page.playing is self and not page.plays.current:
            page.playing = None
            self.table.clear(Screen(self.table, self.game.copy(0)))
            if not self.ui.dialog.name and not self.table.screen.closable:
                page.go.home()

    def status(self) -> str:
        for aid in self._aids:
            if status := aid.status(self):
                return status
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
        pins = self.plan.pins(self.position, self.table.front)
        if pins:
            return note + self._plan_total(pins)
        if self.may_pass():
            facts = preview(self.ui.words, self.position, PASS)[0]
            note += html('<div class="if-pass"><span>{}</span>{}</div>', self.say("preview.pass"), facts)
        return note

    def _plan_total(self, pins: "list[Move]") -> Html:
        patches = [PATCHES[move.patch or ""] for move in pins]
        cost, time, income = [sum(figures) for figures in zip(*[(x.cost, x.time, x.income) for x in patches])]
        return html(
            '<div class="if-pass plan"><span>{}</span><span class="figures" role="img" aria-label="{}">'
            "<b>{}{}</b><b>{}{}</b><b>{}{}</b></span></div>",
            *(self.say("plan.total"), self.say("plan.figures", cost=cost, time=time, income=income)),
            *(icon("cost"), cost, icon("time"), time, icon("income"), income),
        )

    def lesson(self) -> Html:
        return join([aid.lesson(self) for aid in self._aids])

    def marks(self, player: int) -> Html:
        return join([aid.marks(self, player) for aid in self._aids])

    def beside_name(self, player: int) -> Html:
        return join([aid.beside_name(self, player) for aid in self._aids])

    def shows_worth(self) -> bool:
        return any([aid.shows_worth(self) for aid in self._aids])

    def suggested(self) -> str:
        mover = self.play_of.mover
        if mover and mover.intention:
            return mover.intention.patch or ""
        return "".join([aid.suggested(self) for aid in self._aids])

    def _history_controls(self) -> Html:
        play, say = self.play_of, self.say
        undo = stepper(say("undo"), self.undo, "undo", play.may_undo)
        return undo + stepper(say("redo"), self.redo, "redo", play.may_redo)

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
            planned = self.plan.shows(self.position)
            clear = tool(say("plan.clear"), self.table.clear_plan, "unpin") if planned else NOTHING
            rest = self._hint_button() + join([aid.tools(self) for aid in self._aids]) + clear + self.pass_button()
        return self._history_controls() + rest

    def leather_controls(self) -> Html:
        return self._history_controls() + self._hint_button()
