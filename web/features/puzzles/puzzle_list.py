"""The list of puzzles, by kind and difficulty."""

from game.coach.puzzle import HARDEST, KINDS
from web.features.puzzles.puzzle_book import PuzzleBook
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import aside, button, choices, foot, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.coach.puzzle import Puzzle
    from web.app.context import Context

_ICONS = {"choice": "cost", "fit": "fit", "seven": "seven", "endgame": "flag"}
_OF_EACH_KIND = 3
"""With no kind chosen, so many of each kind are listed for each difficulty."""


def show(context: "Context", book: PuzzleBook) -> None:
    context.ui.dialog.open("puzzles", lambda: (context.say("menu.puzzles"), _view(context, book)))
    book.fetch(lambda: None)


def _view(context: "Context", book: PuzzleBook) -> Html:
    say = context.say
    if not book.puzzles:
        return paragraph(say("loading"))

    def choose(kind: str) -> None:
        book.kind = kind

    solved, following = book.solved(), book.suitable()
    listed = [(number + 1, one) for number, one in enumerate(book.puzzles) if book.kind in ("", one.kind)]
    kinds: list[tuple[str, str | Html]] = [(kind, say("puzzle.kind." + (kind or "all"))) for kind in ("",) + KINDS]
    body = paragraph(say("puzzle.progress", number=sum([one.id in solved for _, one in listed]), total=len(listed)))
    body += choices(say("puzzle.kinds"), "kind", kinds, book.kind, choose)
    body += aside(say("puzzle." + (book.kind or "some")))
    for level in range(1, HARDEST + 1):
        group = [(number, one) for number, one in listed if one.difficulty == level]
        heading, done = say(f"puzzle.level.{level}"), sum([one.id in solved for _, one in group])
        items = [
            _item(context, number, one, one.id in solved)
            for number, one in (group if book.kind else _next(group, solved))
        ]
        template = '<h3>{} <small>{} / {}</small></h3><div class="numbers">{}</div>'
        body += html(template, heading, done, len(group), join(items))
    practise = button(say("practice.title"), context.link("mistake"), "", "wide")
    go_on = (
        button(say("puzzle.suitable"), context.link("puzzle", following), "", "primary wide first")
        if following
        else NOTHING
    )
    return body + foot(practise, go_on)


def _next(group: "list[tuple[int, Puzzle]]", solved: set[str]) -> "list[tuple[int, Puzzle]]":
    waiting = [[pair for pair in group if pair[1].kind == kind and pair[1].id not in solved] for kind in KINDS]
    return [pair for pairs in waiting for pair in pairs[:_OF_EACH_KIND]]


def _item(context: "Context", number: int, puzzle: "Puzzle", solved: bool) -> Html:
    name = context.say("puzzle.item." + ("solved" if solved else "open"), number=number)
    label, kind = f"{number}{' ✓' * solved}", "primary" if solved else ""
    return button(label, context.link("puzzle", puzzle), _ICONS[puzzle.kind], kind, name=name)
