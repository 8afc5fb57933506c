"""A judged move in words, and a reviewed game as an annotated record."""

from game.coach.findings import NOTABLE
from game.notes import MAX_COMMENT
from game.rules.patches import LEATHER
from game.variations import Tree
from web.features.study.move_chips import move_words
from web.services.reasons import reasons_text, spelled_out
from web.table.narration import slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Game, Move
    from game.coach.findings import Finding
    from web.table.screen import Screen

MARKS = {"mistake": "?", "blunder": "??", "": ""}
_AS_GOOD = 1
"""A smaller loss is within the search's error."""
_EXPORTED_LINE = 8


def better(found: "Finding") -> "Move | None":
    return found.best if found.loss >= _AS_GOOD else None


def points_words(screen: "Screen", loss: float, exact: bool = False) -> str:
    return screen.say("story.points.exact" if exact else "story.points", count=max(1, round(loss)))


def loss_words(screen: "Screen", found: "Finding") -> str:
    key = "review.loss." + found.label if found.label else "review.loss"
    return screen.say(key, points=points_words(screen, found.loss, found.exact))


def advice(screen: "Screen", found: "Finding") -> str:
    """With a `slot` for its patch."""
    best = found.best.patch
    kind = "pass" if not best else "place" if found.played and best == found.played.move.patch else "buy"
    return screen.say("review.better." + kind, letter=slot(best or ""))


def words(screen: "Screen", found: "Finding", player: int) -> str:
    """With a `slot` for each patch."""
    assert found.played
    move = found.played.move
    if move.patch and move.patch != LEATHER:
        what = screen.say_of(player, "review.bought", letter=slot(move.patch))
    else:
        what = move_words(screen, move, player)
    if better(found):
        return f"{what} {loss_words(screen, found)} {advice(screen, found)}"
    forced = not move.patch and len(found.options) == 1
    return f"{what} {screen.say('review.forced' if forced else 'review.good')}"


def _why(screen: "Screen", found: "Finding", player: int) -> str:
    """A reason speaks to the mover, so whoever else reads it is told whose side it takes."""
    if not found.reasons:
        return screen.say("why.none") if found.loss >= NOTABLE else ""
    return f"{screen.say('why.side', name=screen.name(player))} {reasons_text(screen.say, found.reasons)}"


def spoken(screen: "Screen", found: "Finding", player: int) -> str:
    return f"{spelled_out(screen.say, words(screen, found, player))} {_why(screen, found, player)}".strip()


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
