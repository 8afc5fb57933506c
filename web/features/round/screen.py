"""The game in progress, on the table. It shows what its `Play` holds, and owns nothing of the game."""

from game import PATCHES
from web.app.round import Round
from web.features.round.ending import Ending
from web.play.play import PlayListener
from web.table import narration
from web.table.figures import speech
from web.table.names import you_in
from web.table.plan import Plan
from web.table.screen import Screen
from web.ui.html import NOTHING, Html, html, join
from web.ui.shield import EVERYWHERE
from web.ui.widgets import button, icon, paragraph, stepper, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Event, Game, Move
    from web.app.context import Context
    from web.play.play import Play

_BEFORE_REPLAY_MS, _REPLAYED_MOVE_MS, _BEFORE_RESULT_MS = 500, 1300, 1200


class RoundScreen(Round, PlayListener):
    kind = "play"
    teaches = False

    def __init__(self, context: "Context", play: "Play") -> None:
        super().__init__(context.table, play.game)
        self.active_play, self._context, self._plugins = play, context, context.router.plugins
        self.plans = Plan(), Plan()
        """Two people at one screen each have their own."""
        self.take_plan()
        self.ending = Ending(context, self)
        self._untold = False
        """Whether the last move is made, and the ending has yet to count the scores."""
        self._timer = context.platform.time.timer()
        listeners = context.plays.listeners
        listeners[:] = [self] + [listener for listener in listeners if not isinstance(listener, RoundScreen)]

    @property
    def game(self) -> "Game":
        return self.active_play.game

    def is_you(self, player: int) -> bool:
        return you_in(self.active_play.save) == player

    def seat(self) -> int:
        people = self.active_play.people
        return people[0] if len(people) == 1 else super().seat()

    def take_plan(self) -> None:
        self.plan = self.plans[self.seat()]

    def may_move(self) -> bool:
        return self.at is None and self.active_play.may_move

    def may_turn_table(self) -> bool:
        return len(self.active_play.people) == 2 and not self.game.over

    def place(self) -> "dict[str, object]":
        planned = any([plan.shows(self.position) for plan in self.plans])
        place: dict[str, object] = {"plans": [plan.text() for plan in self.plans]} if planned else {}
        for plugin in self._plugins:
            place.update(plugin.place(self))
        return place

    def leave(self) -> None:
        self._timer.stop()
        self.at, self._untold = None, False

    def play(self, move: "Move") -> None:
        self.active_play.move(move)

    def undo(self) -> None:
        if self.active_play.undo():
            self.ui.announce(self.say("undone") + " " + self.status())

    def redo(self) -> None:
        if self.active_play.redo():
            self.ui.announce(self.say("redone") + " " + self.status())

    def hint(self) -> None:
        self._context.go("hint")

    def go_to(self, at: int) -> None:
        self._context.go("replay", self.active_play.save, at)

    def show_again(self, start: int) -> None:
        if start < len(self.game.moves):
            self.at = start
            self._timer.start(_BEFORE_REPLAY_MS * self.ui.settings.pace, self._show_next)
        elif self.game.over:
            self.ended(self.active_play)

    def _show_next(self) -> None:
        game, index = self.game, self.shown
        self.at = index + 1 if index + 1 < len(game.moves) else None
        self.table.show_move(game.positions[index].play(game.moves[index])[1])
        if self.at is not None:
            self._timer.start(_REPLAYED_MOVE_MS * self.ui.settings.pace, self._show_next)
        elif game.over:
            self.ended(self.active_play)

    def _counts_up(self) -> bool:
        return self.game.position.over and bool(self.ui.settings.pace)

    def _shows(self, play: "Play") -> bool:
        return play is self.active_play and self.table.screen is self

    def moved(self, play: "Play", events: "list[Event]") -> None:
        if self._shows(play):
            self.leave()
            self._untold = self._counts_up()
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
        pace, self._untold = self.ui.settings.pace, self._counts_up()
        self._timer.start(_BEFORE_RESULT_MS * pace, self._show_result) if pace else self._show_result()

    def _show_result(self) -> None:
        count_up, self._untold = self._untold, False
        if not self.ui.dialog.name:
            self.ending.show(count_up)
            if not count_up:
                self.ending.cheer()
            self.ui.guard(EVERYWHERE)

    def closed(self, play: "Play") -> None:
        """Its game was deleted. A dialog that is open, such as My games, stays so."""
        context = self._context
        if play is self.active_play and context.playing is self and not context.plays.current:
            context.playing = None
            self.table.clear(Screen(self.table, self.game.copy(0)))
            if not self.ui.dialog.name and not self.table.screen.closable:
                context.go("home")

    def status(self) -> str:
        for plugin in self._plugins:
            if status := plugin.status(self):
                return status
        if self._untold:
            return self.say("end.counting")
        play, winner = self.active_play, self.game.winner if self.at is None else None
        if winner is not None:
            return self.say("status.you_win" if self.is_you(winner) else "status.wins", name=self.name(winner))
        turn = self.position.turn or 0
        key = "status.your_turn" if self.is_you(turn) else play.seats[turn].status()
        return self.say(key, name=self.name(turn))

    def caption(self) -> str:
        if self._untold:
            return ""
        return " · ".join(filter(None, [super().caption()] + [plugin.caption(self) for plugin in self._plugins]))

    def note(self) -> Html:
        if self.lesson():
            return NOTHING
        pins, seat = self.plan.pins(self.position, self.table.front), self.seat()
        if pins:
            return narration.last_move(self) + self._plan_total(pins)
        if self.game.over or any([position.turn == seat for position in self.game.positions[: self.shown]]):
            return narration.last_move(self)
        # Until the player's first move.
        hello = speech(self, 1 - seat, "hello") if self.is_you(seat) else NOTHING
        return hello + (paragraph(self.say("note.first")) if self.may_move() else narration.last_move(self))

    def _plan_total(self, pins: "list[Move]") -> Html:
        patches = [PATCHES[move.patch or ""] for move in pins]
        cost, time, income = [sum(figures) for figures in zip(*[(x.cost, x.time, x.income) for x in patches])]
        return html(
            '<div class="plan"><span>{}</span><span class="figures" role="img" aria-label="{}">'
            "<b>{}{}</b><b>{}{}</b><b>{}{}</b></span></div>",
            *(self.say("plan.total"), self.say("plan.figures", cost=cost, time=time, income=income)),
            *(icon("cost"), cost, icon("time"), time, icon("income"), income),
        )

    def lesson(self) -> Html:
        return join([plugin.lesson(self) for plugin in self._plugins])

    def marks(self, player: int) -> Html:
        return join([plugin.marks(self, player) for plugin in self._plugins])

    def beside_name(self, player: int) -> Html:
        return join([plugin.beside_name(self, player) for plugin in self._plugins])

    def shows_worth(self) -> bool:
        return any([plugin.shows_worth(self) for plugin in self._plugins])

    def suggested(self) -> str:
        mover = self.active_play.mover
        if mover and mover.intention:
            return mover.intention.patch or ""
        return "".join([plugin.suggested(self) for plugin in self._plugins])

    def _history_controls(self) -> Html:
        play, say = self.active_play, self.say
        undo = stepper(say("undo"), self.undo, "undo", play.may_undo)
        return undo + stepper(say("redo"), self.redo, "redo") if play.may_redo else undo

    def _hint_button(self) -> Html:
        return tool(self.say("hint"), self.hint, "hint", self.may_move()) if self.active_play.may_help else NOTHING

    def controls(self) -> Html:
        play, say, link = self.active_play, self.say, self._context.link
        replaced = join([plugin.controls(self) for plugin in self._plugins])
        if replaced:
            return replaced
        if play.has_link_to_send:
            rest = button(say("link.send"), link("send_turn"), "share", "primary wide")
        elif self.game.over:
            rest = button(say("end.result"), link("result"), "score", "primary wide")
            rest += tool(say("end.review"), link("review"), "chart")
        elif not play.people:
            label, picture = (say("watch.resume"), "next") if play.paused else (say("watch.pause"), "pause")
            rest = button(label, play.toggle_pause, picture, "wide")
        else:
            planned = self.plan.shows(self.position)
            clear = tool(say("plan.clear"), self.table.clear_plan, "unpin") if planned else NOTHING
            rest = (
                self._hint_button()
                + join([plugin.tools(self) for plugin in self._plugins])
                + clear
                + self.pass_button()
            )
        return self._history_controls() + rest

    def leather_controls(self) -> Html:
        return self._history_controls() + self._hint_button()
