"""The tutorial: eight moments of one game, in each of which the player does the thing being taught."""

from game import Game, Move, PatchworkError
from web.table.drawing import placed
from web.table.figures import spool
from web.table.screen import Screen
from web.ui.html import NOTHING, Html, do, html, join, trusted
from web.ui.widgets import button, icon, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app.context import Context

_RECORD = (
    "aDUMEJHPKRegTCLBNSfFZXbGOVYQWdcIA aAGA UACA . EAEA HBFC . RADA eDDC CAHB LFAD . BAAC NAAB . FGBF ZDFE hDDA GDCA"
    " VBAA QFFA hGHA dDAD ABBA . MFIB hBAA PHDC KDAD SECG . bFBC WFHH hDBA DGAB JHBE . . . . hIHA TBGA ."
)
# Each lesson, and how many of the game's moves come before it.
_LESSONS = (
    ("sew", 0),
    ("income", 4),
    ("pass", 10),
    ("twice", 12),
    ("leather", 19),
    ("top", 27),
    ("seven", 30),
    ("score", 41),
)
_NUMBERS = [str(number) for number in range(len(_LESSONS))]
_PAYDAY = trusted('<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><use href="#pay"/></svg>')


def pictured(sentence: str) -> tuple[Html, str]:
    """Gives each ``[name:word]`` the picture that the table shows for it. Also gives the plain words."""
    pieces = sentence.split("[")
    parts, plain = [html("{}", pieces[0])], pieces[0]
    for piece in pieces[1:]:
        term, _, rest = piece.partition("]")
        name, _, word = term.partition(":")
        picture = spool(0) if name == "spool" else _PAYDAY if name == "pay" else icon(name)
        parts.append(html('<b class="term">{}{}</b>{}', picture, word, rest))
        plain += word + rest
    return join(parts), plain


class Lesson(Screen):
    kind = "tutorial"
    closable = True

    def __init__(self, context: "Context", course: Game, number: int) -> None:
        self._topic, self._start = _LESSONS[number]
        super().__init__(context.table, course.copy(self._start))
        self._context, self._course, self._number = context, course, number
        self._wanted = course.moves[self._start]
        self._turned, self._spoken = False, ""

    @property
    def _done(self) -> bool:
        return len(self.game.moves) > self._start and not self.position.owed

    def name(self, player: int) -> str:
        return self.say("name.rival" if player else "name.you")

    def is_you(self, player: int) -> bool:
        return player == 0

    def seat(self) -> int:
        return 0

    def may_move(self) -> bool:
        return not self._done

    def place(self) -> "dict[str, object]":
        moves = " ".join([str(move) for move in self.game.moves[self._start :]])
        return {"screen": "tutorial", "lesson": str(self._number), "moves": moves}

    def enter(self) -> None:
        self._context.store.set_mark("lesson", str(self._number))

    def leave(self) -> None:
        self.ui.notices.dismiss("lesson")

    def _objection(self, move: Move) -> str:
        """The key of the words that refuse the move, or ""."""
        if not self.position.owed and move.patch != self._wanted.patch:
            return "tutorial.not_that"
        if self._topic == "seven" and self.position.after(move).bonus is None:
            return "tutorial.not_there"
        return "tutorial.turn" if self._topic == "sew" and not self._turned else ""

    def play(self, move: Move) -> None:
        objection = self._objection(move)
        if objection:
            self.ui.notices.tell("lesson", self.say(objection))
            return
        self.ui.notices.dismiss("lesson")
        self.table.show_move(self.game.play(move))
        if self._done:
            self.ui.focus("#controls .primary")

    def restore(self, moves: str) -> None:
        """Makes the moves that were made before a reload."""
        self._turned = bool(moves)
        try:
            for move in map(Move.parse, moves.split()):
                if not self._done and not self._objection(move):
                    self.game.play(move)
        except PatchworkError:
            pass

    def follow_hand(self) -> None:
        hand = self.table.hand
        self._turned = self._turned or (hand.letter == self._wanted.patch and hand.orientation != "A")
        words = pictured(self._sentence())[1]
        if words != self._spoken:
            self._spoken = words
            self.ui.announce(words)

    def _sentence(self) -> str:
        position, key = self.position, self._topic
        if self._done:
            me, (score, rival) = position.players[0], position.scores
            before = self.game.positions[self._start].players[0].buttons
            figures = {"before": before, "buttons": me.buttons, "empty": me.empty, "score": score, "rival": rival}
            return self.say(f"tutorial.{key}.done", **figures)
        if key == "sew":
            key = "pick" if self.table.hand.letter != self._wanted.patch else "place" if self._turned else "turn"
        return self.say("tutorial.leather.owed" if position.owed else "tutorial." + key)

    def lesson(self) -> Html:
        return html("<p>{}</p>", pictured(self._sentence())[0])

    def status(self) -> str:
        return self.say("tutorial.title", number=self._number + 1, total=len(_LESSONS))

    def caption(self) -> str:
        return ""

    def suggested(self) -> str:
        return "" if self._done or self.position.owed else self._wanted.patch or "."

    def marks(self, player: int) -> Html:
        shown = self._topic == "seven" and not self._done and player == 0
        return placed(self._wanted, "edge", "better") if shown else NOTHING

    def undo(self) -> None:
        self._open(self._number)

    def _open(self, number: int) -> None:
        self.table.show(Lesson(self._context, self._course, number))

    def _finish(self) -> None:
        context = self._context
        context.store.set_mark("tutorial", "seen")
        context.store.set_mark("lesson", "0")
        context.open_game(context.plays.begin(Game(context.plays.random_circle(), 20, {"SecondLevel": "1"})))

    def controls(self) -> Html:
        say, number = self.say, self._number
        if self._done and number + 1 == len(_LESSONS):
            return button(say("tutorial.play"), self._finish, "next", "primary wide")
        # What ends the lessons stands at the far end from Sew and Next.
        tools = tool(say("tutorial.skip"), self._finish, "close")
        tools += tool(say("replay.back"), do(self._open, number - 1), "back", number > 0)
        if self._done:
            return tools + button(say("tutorial.next"), do(self._open, number + 1), "next", "primary wide")
        return tools + self.pass_button()


def _lesson(context: "Context", number: object) -> Lesson:
    return Lesson(context, Game.from_record(_RECORD), int(str(number)) if number in _NUMBERS else 0)


def start(context: "Context") -> None:
    """At the lesson where the player left off."""
    context.table.show(_lesson(context, context.store.mark("lesson")))


def resume(context: "Context", place: "dict[str, Any]") -> None:
    lesson = _lesson(context, place.get("lesson"))
    lesson.restore(str(place.get("moves", "")))
    context.table.show(lesson)
