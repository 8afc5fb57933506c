"""A judged move in words, and a reviewed game as an annotated record."""

from game.coach.findings import NOTABLE
from game.notes import MAX_COMMENT
from game.variations import Tree
from web.features.study.move_chips import move_words
from web.services.reasons import reasons_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Game, Move
    from game.coach.findings import Finding
    from web.table.screen import Screen

MARKS = {"mistake": "?", "blunder": "??", "": ""}
_AS_GOOD = 0.5
_EXPORTED_LINE = 8


def better(found: "Finding") -> "Move | None":
    return found.best if found.loss >= _AS_GOOD else None


def loss_words(screen: "Screen", found: "Finding") -> str:
    """How much was lost, split only where both the choice and the place lost some."""
    show = (lambda points: str(round(points))) if found.exact else screen.ui.words.decimal
    words = screen.say("review.loss.exact" if found.exact else "review.loss", loss=show(found.loss))
    if min(found.choice, found.placement) >= _AS_GOOD:
        words += " " + screen.say("review.loss.parts", choice=show(found.choice), placement=show(found.placement))
    return (screen.say("review." + found.label) + " " if found.label else "") + words


def advice(screen: "Screen", found: "Finding") -> str:
    best = found.best.patch
    kind = "pass" if not best else "place" if found.played and best == found.played.move.patch else "buy"
    return screen.say("review.better." + kind, letter=best)


def words(screen: "Screen", found: "Finding", player: int) -> str:
    assert found.played
    what = move_words(screen, found.played.move, player)
    if not better(found):
        return f"{what} {screen.say('review.good')}"
    return f"{what} {loss_words(screen, found)} {advice(screen, found)}"


def _why(screen: "Screen", found: "Finding", player: int) -> str:
    """A reason speaks to the mover, so whoever else reads it is told whose side it takes."""
    if not found.reasons:
        return screen.say("why.none") if found.loss >= NOTABLE else ""
    return f"{screen.say('why.side', name=screen.name(player))} {reasons_text(screen.say, found.reasons)}"


def spoken(screen: "Screen", found: "Finding", player: int) -> str:
    return f"{words(screen, found, player)} {_why(screen, found, player)}".strip()


def annotated(screen: "Screen", findings: "list[Finding]") -> "Game":
    """Each mistake gets its mark, its reasons after any comment that it had, and the better line as a variation."""
    tree = Tree(screen.game)
    main = [tree.root] + tree.root.end().line()
    for before, node, found in zip(main, main[1:], findings):
        if found.label:
            remark = f"{loss_words(screen, found)} {_why(screen, found, before.position.turn or 0)}"
            comment = node.note.comment
            comment = comment if remark in comment else f"{comment} {remark}"[:MAX_COMMENT]
            tree.annotate(node, comment, node.note.mark or MARKS[found.label])
            for move in found.options[0].line[:_EXPORTED_LINE]:
                before = tree.add(before, move)
    return tree.game()
