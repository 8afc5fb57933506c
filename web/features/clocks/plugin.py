"""The clocks on the plates."""

from web.app.round import RoundPlugin
from web.app.router import Feature
from web.services.time_controls import reading
from web.store.save import COMPUTER
from web.ui.html import NOTHING, Html, do, html, when
from web.ui.widgets import tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.app.round import Round
    from web.play.play import Play

_LOW_MS = 20_000
_WARNING = [(988, 0.0, 0.08), (988, 0.16, 0.08)]


class ClockPlugin(Feature, RoundPlugin):
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._warned: object = None
        self.plugins = (self,)

    def start(self) -> None:
        """The clocks show as soon as this feature exists."""

    def beside_name(self, playing: "Round", player: int) -> Html:
        clock = playing.active_play.clock
        # The computer's time does not run.
        if not clock or playing.active_play.save.seats[player] == COMPUTER:
            return NOTHING
        left, running = clock.left(player), clock.running == player and not clock.paused
        kinds = (
            when(running, " running"),
            when(left < self._low(playing.active_play) and (running or left <= 0), " low"),
        )
        return html('<span class="clock{}{}" role="timer">{}</span>', *kinds, reading(left))

    def status(self, playing: "Round") -> str:
        clock = playing.active_play.clock
        return playing.say("clock.paused") if clock and clock.paused and clock.may_pause else ""

    def tools(self, playing: "Round") -> Html:
        play, clock = playing.active_play, playing.active_play.clock
        if not clock or play.save.remote:
            return NOTHING
        label, picture = ("clock.resume", "play") if clock.paused else ("clock.pause", "pause")
        return tool(playing.say(label), do(play.pause_clock, not clock.paused), picture, clock.may_pause)

    def _low(self, play: "Play") -> int:
        control = play.game.time_control
        return min(_LOW_MS, 1000 * control.seconds // 3) if control else 0

    def before_draw(self) -> None:
        """Warns once a turn, for those who are looking at the quilt and not at the clock."""
        context, play = self._context, self._context.plays.current
        clock = play.clock if play and play.may_move else None
        if play and clock and clock.running is not None and 0 < clock.left(clock.running) < self._low(play):
            turn, self._warned = self._warned, (play, len(play.game.moves))
            if turn != self._warned:
                context.ui.announce(context.say("clock.low", time=reading(clock.left(clock.running))))
                if context.store.settings.sound and context.platform.device.was_touched():
                    context.platform.speaker().play(_WARNING)
