"""The list of puzzles, by kind and difficulty."""

from game.coach.puzzle import HARDEST, KINDS
from web.screens import mistakes, puzzles
from web.screens.puzzle_book import PuzzleBook
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import aside, button, choices, foot, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.coach.puzzle import Puzzle
    from web.screens.page import Page

_ICONS = {"choice": "cost", "fit": "fit", "seven": "seven", "endgame": "flag"}
_OF_EACH_KIND = 3
"""With no kind chosen, so many of each kind are listed for each difficulty."""


def show(page: "Page") -> None:
    book = page.part(PuzzleBook)
    page.ui.dialog.open("puzzles", lambda: (page.say("menu.puzzles"), _view(page, book)))
    book.fetch(lambda: None)


def _view(page: "Page", book: PuzzleBook) -> Html:
    say = page.say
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
        shelf = [(number, one) for number, one in listed if one.difficulty == level]
        heading, done = say(f"puzzle.level.{level}"), sum([one.id in solved for _, one in shelf])
        items = [
            _item(page, number, one, one.id in solved) for number, one in (shelf if book.kind else _next(shelf, solved))
        ]
        template = '<h3>{} <small>{} / {}</small></h3><div class="numbers">{}</div>'
        body += html(template, heading, done, len(shelf), join(items))
    practise = button(say("practice.title"), do(mistakes.show_kept, page), "", "wide")
    go_on = (
        button(say("puzzle.suitable"), do(puzzles.start, page, following), "", "primary wide first")
        if following
        else NOTHING
    )
    return body + foot(practise, go_on)


def _next(shelf: "list[tuple[int, Puzzle]]", solved: set[str]) -> "list[tuple[int, Puzzle]]":
    waiting = [[pair for pair in shelf if pair[1].kind == kind and pair[1].id not in solved] for kind in KINDS]
    return [pair for pairs in waiting for pair in pairs[:_OF_EACH_KIND]]


def _item(page: "Page", number: int, puzzle: "Puzzle", solved: bool) -> Html:
    name = page.say("puzzle.item." + ("solved" if solved else "open"), number=number)
    label, kind = f"{number}{' ✓' * solved}", "primary" if solved else ""
    return button(label, do(puzzles.start, page, puzzle), _ICONS[puzzle.kind], kind, name=name)
