"""Making a puzzle of a position: its author plays the answer, words the question, and gets a link or an embed."""

from game.course.published import MOST_EXPLANATION, MOST_MOVES, MOST_QUESTION, Published
from web.app.layers import Task, layer_on_table
from web.features.course.published import PublishedScreen
from web.ui.html import Html, join
from web.ui.share_dialogs import copy_button, offer_link
from web.ui.widgets import aside, button, copyable, field, foot, paragraph, row, stepper, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Game, Move
    from web.app.context import Context


class AnswerScreen(Task):
    kind = "puzzle question"
    way_back = "publish.return"

    def __init__(self, context: "Context", game: "Game") -> None:
        super().__init__(context, game, layer_on_table(context))
        self._start = len(game.moves)
        self._texts = {"question": "", "explanation": ""}
        self._any_place = True
        self._previewing = False

    def place(self) -> "dict[str, object]":
        return self.place_beneath()

    def enter(self) -> None:
        if self._previewing:
            self._previewing = False
            self._show_form()

    def seat(self) -> int:
        return self._player if self.position.turn is None else self.position.turn

    def may_move(self) -> bool:
        return not self.position.over and len(self.game.moves) - self._start < MOST_MOVES

    def play(self, move: "Move") -> None:
        self.table.show_move(self.game.play(move))

    def undo(self) -> None:
        if len(self.game.moves) > self._start:
            self.game.undo()
            self.table.start_afresh()

    def _answer(self) -> "list[Move]":
        """It ends with the solver's last decision: the opponent's moves and leather after that ask nothing."""
        game, end = self.game, len(self.game.moves)
        while end > self._start + 1 and (game.positions[end - 1].turn != self._player or game.positions[end - 1].owed):
            end -= 1
        return game.moves[self._start : end]

    def status(self) -> str:
        return self.say("publish.title")

    def caption(self) -> str:
        return ""

    def lesson(self) -> Html:
        made = len(self.game.moves) - self._start
        key = "publish.full" if made == MOST_MOVES else "publish.go_on" if made else "publish.play"
        return paragraph(self.say(key, moves=MOST_MOVES))

    def _done_button(self) -> Html:
        return button(self.say("publish.done"), self._show_form, "", "primary wide", bool(self._answer()))

    def leather_controls(self) -> Html:
        return self.leave_button() + stepper(self.say("undo"), self.undo, "undo", bool(self._answer()))

    def controls(self) -> Html:
        return self.leather_controls() + self.pass_button() + self._done_button()

    def _may_go_anywhere(self) -> bool:
        answer = self._answer()
        return len(answer) == 1 and answer[0].patch not in (None, "h")

    def _published(self) -> Published:
        question, explanation = self._texts["question"].strip(), self._texts["explanation"].strip()
        anywhere = self._any_place and self._may_go_anywhere()
        return Published(self.game.copy(self._start), self._answer(), question, explanation, anywhere)

    def _show_form(self) -> None:
        self.ui.dialog.open("publish", self._form)

    def _field(self, name: str, most: int, hint: str) -> Html:
        def write(text: str) -> None:
            self._texts[name] = text[:most]

        return field(self.say("publish." + name, most=most), name, self._texts[name], write, most, hint)

    def _set_any_place(self, chosen: bool) -> None:
        self._any_place = chosen

    def _form(self) -> tuple[str, Html]:
        say = self.say
        body = self._field("question", MOST_QUESTION, say("publish.question.usual"))
        body += self._field("explanation", MOST_EXPLANATION, "")
        if self._may_go_anywhere():
            body += switch(say("publish.any_place"), "any-place", self._any_place, self._set_any_place)
        body += row(button(say("publish.preview"), self._preview, "eye", "wide"))
        buttons = [
            button(say("publish.embed"), self._show_codes, "games", "wide"),
            button(say("publish.link"), self._show_link, "link", "primary wide"),
        ]
        return say("publish.title"), body + aside(say("publish.help")) + foot(*buttons)

    def _preview(self) -> None:
        self._previewing = True
        self.table.show(PublishedScreen(self.context, self._published(), self))

    def _show_link(self) -> None:
        address = f"{self.context.platform.address.site}#puzzle={self._published().link()}"
        offer_link(self.ui, self.say("publish.link"), self.say("publish.link.help"), address)

    def _show_codes(self) -> None:
        folder, link = self.context.platform.address.site.rpartition("/")[0], self._published().link()
        frame = f'src="{folder}/#puzzle={link}" title="Patchwork" width="100%" height="640" style="border: 0"'
        codes = (
            (
                "element",
                f'<script async src="{folder}/embed.js"></script>\n<patchwork-game puzzle="{link}"></patchwork-game>',
            ),
            ("frame", f"<iframe {frame}></iframe>"),
        )
        parts = [
            copyable(self.say("publish.code." + name), "code-" + name, code)
            + row(copy_button(self.ui, "code-" + name, code, "wide"))
            for name, code in codes
        ]
        self.ui.dialog.open("embed", lambda: (self.say("publish.embed"), join(parts)))


def start(context: "Context", game: "Game") -> None:
    """It takes the game for its own."""
    if game.position.over:
        context.ui.dialog.close()
        context.ui.notices.tell("error", context.say("publish.over"))
    else:
        game.tags.clear()  # Its author sees it as the solver will, without the players' faces or clocks.
        context.table.show(AnswerScreen(context, game))
