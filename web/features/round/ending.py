"""The end of a game: both quilts large, their scores counted up step by step, and then the winner."""

from game.rules.position import BONUS_POINTS, EMPTY_PENALTY
from game.rules.quilt import ALL_SQUARES, cells, seven_by_sevens
from web.table import sound
from web.table.drawing import given_squares, placed, sewn_by
from web.table.figures import portrait, speech
from web.ui.html import NOTHING, Html, html, join, trusted, when
from web.ui.shield import EVERYWHERE
from web.ui.widgets import aside, button, icon, paragraph, row
from web.ui.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.app.round import Round

# The count goes in steps: the buttons, a rest, the holes, a rest, and the 7x7.
_BUTTONS_DONE, _HOLES_BEGIN, _HOLES_DONE, _BONUS, _WINNER = 10, 13, 25, 29, 38
_STEP_MS = 110
_CONFETTI = "ABCDEFIKSTacdfgR"


def _share(whole: int, step: int, begins: int, ends: int) -> int:
    """How much of it has been counted by this step."""
    return max(0, min(whole, whole * (step - begins) // (ends - begins)))


class Ending:
    def __init__(self, context: "Context", playing: "Round") -> None:
        self._context, self._playing, self._ui = context, playing, context.ui
        self._step = _WINNER
        self._counted_up = False
        self._timer = context.platform.time.timer()
        self._patches: list[Html] = []

    def show(self, count_up: bool = False) -> None:
        game = self._playing.game
        self._patches = [
            given_squares(game, player) + join([placed(move) for move in sewn_by(game, player, len(game.moves))])
            for player in range(2)
        ]
        self._counted_up = count_up
        self._step = 0 if count_up else _WINNER
        self._ui.dialog.open("result", self._view)
        self._timer.start(4 * _STEP_MS * self._ui.settings.pace, self._advance) if count_up else self._timer.stop()

    def _advance(self) -> None:
        if self._ui.dialog.name != "result":
            return
        self._step += 1
        if self._step == _BONUS and self._playing.position.bonus is not None:
            self._sound("bonus")
        elif self._step >= _WINNER or (self._step > _BONUS and self._playing.position.bonus is None):
            self.skip()
            return
        elif self._step <= _BUTTONS_DONE or (_HOLES_BEGIN < self._step <= _HOLES_DONE and self._step % 3 == 2):
            self._sound("button" if self._step <= _BUTTONS_DONE else "cloth")
        self._timer.start(_STEP_MS * self._ui.settings.pace, self._advance)

    def skip(self) -> None:
        self._timer.stop()
        self._step = _WINNER
        self._ui.announce(f"{self._playing.status()} {self._playing.caption()}")
        self._ui.guard(EVERYWHERE)
        self.cheer()

    def cheer(self) -> None:
        if self._won_here():
            self._sound("win")

    def _sound(self, name: str) -> None:
        sound.play(self._context.platform, self._ui.settings, name)

    def _won_here(self) -> bool:
        return self._playing.game.winner in self._playing.active_play.people

    def _view(self) -> tuple[str, Html]:
        playing, say, counting = self._playing, self._ui.say, self._step < _WINNER
        over_all = button(say("end.skip"), self.skip, "", "skip bare first") if counting else self._confetti()
        # What is not yet told has its room already, so that nothing moves when it appears.
        body = html(
            '<div class="result{}">{}<div class="quilts">{}{}</div><div class="afterword">{}</div>'
            '<div class="ways-on">{}</div></div>',
            *(when(counting, " counting"), over_all, self._side(0), self._side(1), self._afterword(), self._ways_on()),
        )
        return say("end.counting") if counting else playing.status(), body

    def _confetti(self) -> Html:
        scrap = '<svg viewBox="0 0 60 60" data-n="{}"><use href="#small-{}"/></svg>'
        scraps = join([html(scrap, number, letter) for number, letter in enumerate(_CONFETTI)])
        shown = self._counted_up and self._won_here()
        return html('<div class="confetti" aria-hidden="true">{}</div>', scraps if shown else NOTHING)

    def _side(self, player: int) -> Html:
        playing, step = self._playing, self._step
        position, quilt = playing.position, playing.position.players[player].quilt
        holes = cells(ALL_SQUARES ^ quilt) if position.over else []
        marked = holes[: _share(len(holes), step, _HOLES_BEGIN, _HOLES_DONE)]
        crosses = "".join([f"M{20 * x + 6} {20 * y + 6}l8 8m0-8l-8 8" for x, y in marked])
        marks, bonus = trusted(f'<path class="holes" d="{crosses}"/>'), position.bonus == player and step >= _BONUS
        for column, line in cells(seven_by_sevens(quilt))[:1] if bonus else ():
            marks += html('<rect class="seven" x="{}" y="{}" width="140" height="140" rx="2"/>', 20 * column, 20 * line)
        return html(
            '<section class="finish p{}{}"><div class="finished"><svg viewBox="0 0 180 180" aria-hidden="true">{}{}'
            '</svg>{}</div><div class="score"><h3>{}<bdi>{}</bdi></h3>{}</div></section>',
            *(player, when(step >= _WINNER and playing.game.winner == player, " winner"), self._patches[player], marks),
            when(bonus, '<span class="tile" aria-hidden="true">7×7</span>'),
            *(portrait(playing, player), playing.label(player)),
            self._sum(player, len(marked), bonus) if position.over else NOTHING,
        )

    def _sum(self, player: int, holes: int, bonus: bool) -> Html:
        say, step, position = self._ui.say, self._step, self._playing.position
        buttons = _share(position.players[player].buttons, step, 0, _BUTTONS_DONE)
        lines = [
            ("cost", say("end.buttons"), str(buttons), True),
            ("hole", say("end.uncovered", count=holes), signed(-EMPTY_PENALTY * holes), step > _HOLES_BEGIN),
        ]
        if position.bonus == player:
            lines.append(("seven", "7×7", f"+{BONUS_POINTS}", bonus))
        line = "<div{}><dt>{}{}</dt><dd>{}</dd></div>"
        parts = [html(line, when(not told, ' class="untold"'), icon(art), name, n) for art, name, n, told in lines]
        total = signed(buttons - EMPTY_PENALTY * holes + BONUS_POINTS * bonus)
        return html('<dl>{}<div class="total"><dt>{}</dt><dd>{}</dd></div></dl>', join(parts), say("end.total"), total)

    def _afterword(self) -> Html:
        context, playing = self._context, self._playing
        outcome, words = playing.game.outcome, NOTHING
        if not outcome:
            return words
        if outcome.reason != "score":
            about = outcome.winner if outcome.reason == "tie" else outcome.loser
            words += paragraph(playing.say_of(about, "end.why." + outcome.reason))
        for player in range(2):
            if playing.is_you(1 - player):
                words += speech(playing, player, "won" if outcome.winner == player else "lost")
        notes = [plugin.caption(playing) for plugin in context.router.plugins]
        # The result must not wait for the second download, so the rating joins it later.
        if context.platform.release.is_whole():
            notes.append(context.ratings.change_by(self._ui.words, playing.active_play.save.key))
        return words + join([aside(note) for note in notes if note])

    def _ways_on(self) -> Html:
        say, link, save = self._ui.say, self._context.link, self._playing.active_play.save
        again = join([plugin.rematch(self._playing) for plugin in self._context.router.plugins])
        more = button(say("end.review"), link("review"), "chart", "wide")
        if "Daily" in save.game.tags:
            more += button(say("end.share_daily"), link("share_daily"), "share", "wide")
        else:
            more += button(say("menu.share"), link("share"), "share", "wide")
        if not again:
            # By link, the other player does not know the result until it is sent.
            first = button(say("link.send"), link("send_turn"), "share", "primary wide") if save.by_link else NOTHING
            kind = "wide" if first else "primary wide first"
            again = row(first, button(say("end.again"), link("rematch", save, False), "again", kind))
            more += button(say("end.swap"), link("rematch", save, True), "", "wide")
        return again + row(more)
