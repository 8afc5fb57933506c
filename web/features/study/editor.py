"""The position editor: each player's side, the patches left, and the rest. It says what does not agree."""

from game import PATCHES, PatchworkError, Position
from game.rules.patches import LETTERS
from game.rules.position_text import MOST_CHARACTERS
from game.rules.quilt import ALL_SQUARES
from web.features.study.position_draft import NUMBERS, PositionDraft
from web.features.study.quilt_painter import QuiltPainter
from web.table.drawing import picture
from web.table.offer import patch_button, patch_label, small_patch
from web.ui.html import NOTHING, Action, Html, do, html, join
from web.ui.widgets import aside, button, choices, field, foot, row, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.app.context import Context

NAME = "editor"
_STEPS = ("first", "second", "patches", "rest")
_LABELS = ("figure.cost", "figure.income", "editor.space")
# By size and then price, which is how a person finds a patch.
_ORDER = [x for _, _, x in sorted([(PATCHES[x].size, PATCHES[x].cost, x) for x in LETTERS])]


class Editor:
    """``done`` gets a sound position, and whether to play on from it."""

    def __init__(
        self, context: "Context", painter: QuiltPainter, position: Position, done: "Callable[[Position, bool], object]"
    ) -> None:
        self._context, self._say, self._done = context, context.say, done
        self.start, self.draft = position, PositionDraft(position)
        self._painter, self.step = painter, 0
        self._pasted, self._refusal = "", ""
        self._has_tapped = False

    def show(self) -> None:
        self._context.ui.dialog.open(NAME, self._view)

    def go_to(self, step: "int | str") -> None:
        self.step = max(0, min(int(step), len(_STEPS) - 1))

    def _view(self) -> tuple[str, Html]:
        say, step = self._say, self.step
        tabs: list[tuple[str, str | Html]] = [(str(at), say("editor.step." + name)) for at, name in enumerate(_STEPS)]
        body = choices(say("editor.steps"), "step", tabs, str(step), self.go_to)
        if step == len(_STEPS) - 1:
            sound = not self.draft.faults()
            going = sound and not self.draft.position().over
            play = button(say("board.play"), do(self._finish, True), "", "wide", going)
            ways = play + button(say("board.open"), do(self._finish, False), "", "primary wide", sound)
            return say("editor.title"), body + self._rest() + foot(ways)
        onward = button(say("replay.next"), do(self.go_to, step + 1), "next", "primary wide")
        if step < 2:
            quilt = self.draft.quilts[step]
            wipe = button(say("editor.bare" if quilt else "editor.fill"), do(self._cover, step, not quilt), "", "wide")
            return say("editor.title"), body + self._side(step) + foot(wipe, onward)
        wipe = button(say("editor.bare"), self._clear_circle, "", "wide", bool(self.draft.circle))
        return say("editor.title"), body + self._patches() + foot(wipe, onward)

    def _cover(self, player: int, covered: bool) -> None:
        self.draft.quilts[player] = ALL_SQUARES if covered else 0

    def _side(self, player: int) -> Html:
        say, draft = self._say, self.draft
        canvas = self._painter.view(draft.quilts, player, say("editor.paint"))
        faults = [fault for fault in draft.faults() if fault.details["field"] == player + 1]
        numbers = join([self._number(player, index) for index in range(len(NUMBERS))])
        words = self._warnings([self._context.ui.words.explain(fault) for fault in faults]) or aside(
            say("editor.paint")
        )
        return html('<div class="side">{}<div><div class="row">{}</div>{}</div></div>', canvas, numbers, words)

    def _number(self, player: int, index: int) -> Html:
        typed = self.draft.typed[player]

        def edit(text: str) -> None:
            typed[index] = text

        # A field with a zero in it would have to be emptied first.
        return html(
            '<label class="field"><span>{}</span><input id="number-{}-{}" name="{}" inputmode="numeric" maxlength="3"'
            ' autocomplete="off" placeholder="0" value="{}" {}></label>',
            *(self._say(_LABELS[index]), player, index, NUMBERS[index], "" if typed[index] == "0" else typed[index]),
            Action(edit),
        )

    def _clear_circle(self) -> None:
        self.draft.circle, self._has_tapped = "", True

    @property
    def _chosen(self) -> str:
        """The patches shown as left. A new game's whole circle is not, so that the first tap begins the list."""
        circle = self.draft.circle
        return "" if len(circle) == len(LETTERS) and circle == self.start.circle and not self._has_tapped else circle

    def _tap(self, letter: str) -> None:
        circle, self._has_tapped = self._chosen, True
        self.draft.circle = circle.replace(letter, "") if letter in circle else circle + letter

    def _patch(self, letter: str) -> Html:
        number = self._chosen.find(letter) + 1
        # Once it is in the circle, its place there matters more than its price.
        face = picture(letter, 4) + html('<b class="order">{}</b>', number) if number else small_patch(letter)
        label = patch_label(self._context.ui.words, letter) + f" ({number})" * (number > 0)
        return html("<li>{}</li>", patch_button(letter, "scrap", label, face, number > 0, do(self._tap, letter)))

    def _patches(self) -> Html:
        scraps = html('<div class="scraps"><ul>{}</ul></div>', join([self._patch(letter) for letter in _ORDER]))
        is_given = self._chosen and not self._has_tapped
        return aside(self._say("editor.patches.given" if is_given else "editor.patches")) + scraps

    def _question(self, name: str) -> Html:
        say, draft = self._say, self.draft
        if len(draft.candidates(name)) < 2:
            return NOTHING
        players: list[tuple[str, str | Html]] = [(str(at), say("name.player", number=at + 1)) for at in range(2)]
        chosen = str(draft.picks[name])
        return choices(
            say("editor." + name), name, players, chosen, lambda value: draft.picks.update({name: int(value)})
        )

    def _warnings(self, sentences: list[str]) -> Html:
        items = [html("<li>{}</li>", sentence) for sentence in sentences]
        return html('<ul class="faults">{}</ul>', join(items)) if items else NOTHING

    def _check(self) -> Html:
        say, draft = self._say, self.draft
        faults = self._warnings([self._context.ui.words.explain(fault) for fault in draft.faults()])
        if faults:
            return faults
        tallies = [say("editor.tally." + name, found=found, wanted=wanted) for name, found, wanted in draft.tallies()]
        turn = draft.answer("turn")
        mover = (
            say("editor.over") if turn is None else say("status.turn", name=say("name.player", number=turn + 1)) + "."
        )
        if tallies:
            return self._warnings(tallies) + aside(f"{say('editor.anyway')} {mover}")
        return html('<p class="result-right">{} {}</p>', say("editor.sound"), mover)

    def _rest(self) -> Html:
        say, draft = self._say, self.draft

        def set_layout(value: str) -> None:
            draft.layout, draft.gone = int(value), []

        def set_owed(owed: bool) -> None:
            draft.owed = owed

        layouts: list[tuple[str, str | Html]] = [(value, say("editor.leather." + value)) for value in ("20", "26")]
        body = html('<div role="status">{}</div>', self._check())
        body += choices(say("editor.leather"), "layout", layouts, str(draft.layout), set_layout)
        body += switch(say("editor.owed"), "owed", draft.owed, set_owed)
        body += join([self._question(name) for name in ("turn", "bonus", "home")])
        text = field(say("editor.text"), "position", self._pasted, self._paste, MOST_CHARACTERS + 1)
        return body + row(text) + self._warnings([self._refusal] if self._refusal else [])

    def _paste(self, text: str) -> None:
        self._pasted, self._refusal = text, ""
        try:
            self.draft = PositionDraft(Position.from_text(text)) if text.strip() else self.draft
        except PatchworkError as error:
            self._refusal = self._context.ui.words.explain(error)

    def _finish(self, play: bool) -> None:
        self._done(self.draft.position(), play)
