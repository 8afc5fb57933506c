"""The tutorial: seven moments of one game, in each of which the player does the thing being taught."""

from game import Game, Move
from web.browser import random_circle
from web.library.replay import up_to
from web.mode import Mode
from web.notices import announce
from web.play.address import open_game
from web.play.live import stamped
from web.table import view
from web.table.drawing import placed
from web.widgets import button, tool
from web.words import escape, say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App

_GAME = Game.from_record(
    "aDUMEJHPKRegTCLBNSfFZXbGOVYQWdcIA aAGA UACA . EAEA HBFC . RADA eDDC CAHB LFAD . BAAC NAAB . FGBF ZDFE hDDA GDCA"
    " VBAA QFFA hGHA dDAD ABBA . MFIB hBAA PHDC KDAD SECG . bFBC WFHH hDBA DGAB JHBE . . . . hIHA TBGA ."
)
# Each lesson, and how many of the game's moves come before it.
_LESSONS = (("sew", 0), ("twice", 6), ("pass", 10), ("income", 18), ("leather", 19), ("seven", 30), ("score", 41))


class Tutorial(Mode):
    kind = "tutorial"
    closable = True

    def __init__(self, app: "App", number: int) -> None:
        self.number = number
        self.topic, start = _LESSONS[number]
        super().__init__(app, up_to(_GAME, start))
        self.wanted = _GAME.moves[start]
        self.done = self._turned = False
        self._spoken = ""

    def name(self, player: int) -> str:
        return say("name.rival" if player else "name.alone")

    def seat(self) -> int:
        return 0

    def may_move(self) -> bool:
        return not self.done

    def play(self, move: Move) -> None:
        after = self.position.after(move)
        right = self.position.owed or move.patch == self.wanted.patch
        if not right or (self.topic == "seven" and after.bonus is None):
            self.app.notices.tell("lesson", say("tutorial.not_that"))
        elif self.topic == "sew" and not self._turned:
            self.app.notices.tell("lesson", say("tutorial.turn"))
        else:
            self.done = not after.owed
            self.app.show_move(self.game.play(move))
            if self.done:
                view.focus("#controls .primary")

    def _sentence(self) -> str:
        hand, position, key = self.app.hand, self.position, self.topic
        if self.done:
            me, scores = position.players[0], position.scores
            return say(f"tutorial.{key}.done", buttons=me.buttons, empty=me.empty, score=scores[0], rival=scores[1])
        if key == "sew":
            holding = hand.letter == self.wanted.patch
            self._turned = self._turned or (holding and hand.orientation != "A")
            key = "pick" if not holding else "place" if self._turned else "turn"
        return say("tutorial.leather.owed" if position.owed else "tutorial." + key)

    def lesson(self) -> str:
        sentence = self._sentence()
        if sentence != self._spoken:
            self._spoken = sentence
            announce(sentence)
        return f"<p>{escape(sentence)}</p>"

    def status(self) -> str:
        return say("tutorial.title", number=self.number + 1, total=len(_LESSONS))

    def suggested(self) -> str:
        return "" if self.done or self.position.owed else self.wanted.patch or "."

    def marks(self, player: int) -> str:
        return placed(self.wanted, "edge", "better") if self.topic == "seven" and not self.done and player == 0 else ""

    def undo(self) -> None:
        start(self.app, str(self.number))

    def controls(self) -> str:
        skip = tool("tutorial.skip", "coach.tutorial.finish", "last")
        if not self.done:
            return self.pass_button() + skip
        if self.number + 1 == len(_LESSONS):
            return button(text("tutorial.play"), "coach.tutorial.finish", "", "next", "primary wide")
        return button(text("tutorial.next"), "coach.tutorial.start", self.number + 1, "next", "primary wide") + skip


def start(app: "App", number: str) -> None:
    app.shelf.storage.set("tutorial", "seen")
    app.enter(Tutorial(app, int(number or "0")))


def finish(app: "App", _: str) -> None:
    open_game(app, stamped(Game(random_circle(), 20, {"SecondLevel": "1"})))
