"""Sentences with pictures in them, and the words for a puzzle's question and answers."""

from game import PATCHES
from web.table.drawing import picture
from web.table.figures import spool
from web.ui.html import Html, html, join, trusted
from web.ui.widgets import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game import Move
    from game.course.puzzle import Puzzle

    Say = Callable[..., str]

_PAYDAY = trusted('<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><use href="#pay"/></svg>')


def pictured(sentence: str) -> tuple[Html, str]:
    """Gives each ``[name:word]`` the picture that the table shows for it. Also gives the plain words.

    A name of one letter is a patch, whose picture takes the place of its words. Only our own texts may come here.
    """
    pieces = sentence.split("[")
    parts, plain = [html("{}", pieces[0])], pieces[0]
    for piece in pieces[1:]:
        term, _, rest = piece.partition("]")
        name, _, word = term.partition(":")
        if name in PATCHES:
            parts.append(html('<span class="term-patch" role="img" aria-label="{}">{}</span>', word, picture(name, 0)))
        else:
            art = spool(0) if name == "spool" else _PAYDAY if name == "pay" else icon(name)
            parts.append(html('<b class="term">{}{}</b>', art, word))
        parts.append(html("{}", rest))
        plain += word + rest
    return join(parts), plain


def patch_term(say: "Say", letter: "str | None") -> str:
    """A patch, for a sentence that will be `pictured`."""
    if not letter:
        return ""
    patch = PATCHES[letter]
    return f"[{letter}:{say('course.patch', size=patch.size, cost=patch.cost, time=patch.time)}]"


def points(say: "Say", loss: float) -> str:
    return say("course.points", count=int(loss + 0.5))


def instruction(say: "Say", move: "Move") -> str:
    return say("lesson.buy", best=patch_term(say, move.patch)) if move.patch else say("lesson.pass")


def why_chosen(say: "Say", puzzle: "Puzzle") -> str:
    """What makes a choice's solution the best."""
    why = puzzle.why
    if not why:
        return say("answer.others", points=points(say, min([wrong.loss for wrong in puzzle.wrong])))
    more, less = why.get("more", 0), why.get("less", 0)
    return say(
        "answer." + why["key"],
        best=patch_term(say, puzzle.solution[0].patch),
        other=patch_term(say, puzzle.wrong[0].move.patch),
        next=patch_term(say, why.get("next")),
        more=more,
        less=less,
        more_buttons=say("course.buttons", count=more),
        more_spaces=say("course.spaces", count=more),
        less_spaces=say("course.spaces", count=less),
    )
