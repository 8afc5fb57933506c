"""Hints in two steps, and the overlay of worth and holes."""

from game.coach.findings import NOTABLE
from game.coach.worth import holes
from game.rules.quilt import cells
from web.app.round import RoundPlugin
from web.services.reasons import reason_sentences
from web.table.drawing import placed
from web.table.narration import slot, square_name, with_pictures, without_pictures
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import paragraph
from web.worker.messages import AdviseJob

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Position
    from game.coach.findings import Hint
    from web.app.context import Context
    from web.app.round import Round
    from web.play.engine_pool import QueuedJob
    from web.play.play import Play


class HintPlugin(RoundPlugin):
    """A hint lasts as long as the position that it was given for, and the overlay as long as its game."""

    def __init__(self, context: "Context") -> None:
        self._context = context
        self.overlaid: Play | None = None
        self._asked: tuple[Play, Position] | None = None
        self._queued: QueuedJob | None = None
        self._hint: Hint | None = None
        self._placed = False
        self._holes: tuple[object, Html] = None, NOTHING

    def ask(self) -> None:
        playing = self._helped()
        if not playing or not playing.may_move():
            return
        if not self._asked:
            self._asked = playing.active_play, playing.position
            coach = self._context.plays.engines.for_coach()
            self._queued = coach.ask(AdviseJob(playing.position), self._answered, brief=True)
        elif self._hint and self._hint.move.patch:
            self._show_place(self._hint)

    def restore_overlay(self) -> None:
        playing = self._context.playing
        if playing and "Assisted" in playing.game.tags:
            self.overlaid = playing.active_play

    def toggle_overlay(self) -> None:
        self._context.ui.dialog.close()
        playing, notices = self._helped(), self._context.ui.notices
        if playing and self.overlaid is playing.active_play:
            self.overlaid = None
        elif playing:
            self.overlaid = playing.active_play
            playing.active_play.mark_assisted()
            notices.tell("worth", self._context.say("worth.help"), lasting=True)

    def _helped(self) -> "Round | None":
        """The game on the table, if help is allowed in it. If it is not, this says why."""
        context, playing = self._context, self._context.playing
        if not playing or context.table.screen is not playing or playing.game.over:
            return None
        if not playing.active_play.may_help:
            context.ui.notices.tell(
                "hint", context.say("hint.remote" if playing.active_play.save.remote else "hint.off")
            )
            return None
        return playing

    def expire(self) -> None:
        playing = self._context.playing
        if not (playing and self._context.table.screen is playing and self.shows_worth(playing)):
            self._context.ui.notices.dismiss("worth")
        if (
            self._asked
            and (not playing or playing.game.over or self._asked != (playing.active_play, playing.game.position))
        ) or (self._asked and not self._hint and self._context.table.screen is not playing):
            self._forget()

    def _forget(self) -> None:
        if self._queued:
            self._queued.cancel()
        self._asked = self._queued = self._hint = None
        self._placed = False

    def _answered(self, hint: "Hint") -> None:
        assert self._asked
        play, position = self._asked
        play.mark_assisted()
        # Marking it takes on what another tab has played meanwhile.
        if play.game.position == position:
            self._hint = hint
            self._show_place(hint) if position.owed else self._context.ui.announce(without_pictures(self._choice(hint)))

    def _show_place(self, hint: "Hint") -> None:
        context = self._context
        self._placed, context.table.raised = True, None
        context.table.hand.hold(hint.move)
        squares = ", ".join([square_name(column, row) for column, row in cells(hint.move.squares)])
        context.ui.announce(f"{context.say('hint.squares', squares=squares)} {self._merit(hint)}")
        context.ui.focus("#controls .primary")

    def _merit(self, hint: "Hint") -> str:
        return self._context.say("reason." + hint.reason, count=hint.count)

    def _choice(self, hint: "Hint") -> str:
        """What to do, and what speaks for it. Nothing much speaks for a pass but what is wrong with buying."""
        say, move, rival = self._context.say, hint.move, hint.rival
        words = [say("hint.buy", letter=slot(move.patch)) if move.patch else say("hint.pass"), self._merit(hint)]
        if rival and rival.patch and not move.patch:
            if hint.gap < NOTABLE:
                words.append(say("hint.close", letter=slot(rival.patch)))
            else:
                words.append(say("hint.worse", letter=slot(rival.patch), count=round(hint.gap)))
                words.append(reason_sentences(say, hint.objections[:1]))
        return " ".join(words).strip()

    def _shown(self, playing: "Round") -> "Hint | None":
        return self._hint if playing.at is None else None

    def lesson(self, playing: "Round") -> Html:
        say, table, hint = self._context.say, self._context.table, self._shown(playing)
        held = table.hand.letter
        if not hint:
            return paragraph(say("hint.thinking")) if self._asked and not self._hint else NOTHING
        if held and (held != hint.move.patch or table.sewing_obstacle()):
            return NOTHING
        if held and self._placed:
            words, more = f"{say('hint.place')} {self._merit(hint)}", []
        else:
            words, more = self._choice(hint), [say("hint.more")] if hint.move.patch and not held else []
        return html(
            '<p>{} <span class="quiet">{}</span></p>', with_pictures(self._context.ui.words, words), " ".join(more)
        )

    def suggested(self, playing: "Round") -> str:
        hint = self._shown(playing)
        return (hint.move.patch or ".") if hint else ""

    def shows_worth(self, playing: "Round") -> bool:
        play = playing.active_play
        return self.overlaid is play and not play.game.over and play.is_helped(playing.seat())

    def marks(self, playing: "Round", player: int) -> Html:
        if player != playing.seat():
            return NOTHING
        hint = self._shown(playing)
        place = placed(hint.move, "edge", "better") if hint and self._placed else NOTHING
        return (self._rings(playing.position, player) if self.shows_worth(playing) else NOTHING) + place

    def _rings(self, position: "Position", player: int) -> Html:
        if self._holes[0] != (position, player):
            ring = '<circle class="hole" cx="{}" cy="{}" r="4"/>'
            rings = [html(ring, 20 * column + 10, 20 * row + 10) for column, row in cells(holes(position, player))]
            self._holes = (position, player), join(rings)
        return self._holes[1]

    def place(self, playing: "Round") -> "dict[str, object]":
        return {"overlay": True} if self.overlaid is playing.active_play else {}
