"""Merging two versions of one analysis: every line and every comment of both."""

from game import Game, PatchworkError
from game.variations import Tree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.variations import Node

_LAST_DATE = 1 << 47


def is_sound(fields: object) -> bool:
    """Whether it is a record, the path to the move last edited, and a date."""
    if type(fields) is not list or [type(field) for field in fields] != [str, str, int]:
        return False
    return bool(0 <= fields[2] < _LAST_DATE)


def merge(newer: "Any", older: "Any") -> object:
    """The one that was edited last gives the main line. It stands alone if no record could hold both."""
    if not (is_sound(newer) and is_sound(older)):
        return newer if is_sound(newer) else older
    if older[2] > newer[2]:
        newer, older = older, newer
    record, path, date = newer
    try:
        tree = Tree(Game.from_record(record))
        add_lines(tree, Game.from_record(older[0]))
        return [tree.game().record(), path, date]
    except PatchworkError:
        return newer


def add_lines(tree: Tree, game: Game) -> None:
    """Adds the game's moves, variations and notes to the tree. Raises if they do not fit."""
    waiting = [(tree.root, Tree(game).root)]
    while waiting:
        node, other = waiting.pop()
        _add_note(tree, node, other)
        waiting += [(tree.add(node, child.move), child) for child in other.children if child.move]


def _add_note(tree: Tree, node: "Node", other: "Node") -> None:
    note, theirs = node.note, other.note
    # A comment before a move goes after it when its line becomes the main one, and is the same comment still.
    said = note.intro + "\n" + note.comment
    intro = note.intro if theirs.intro in said else _both(note.intro, theirs.intro)
    comment = note.comment if theirs.comment in said else _both(note.comment, theirs.comment)
    node.note = note.but(comment, note.mark or theirs.mark, intro=intro)


def _both(ours: str, theirs: str) -> str:
    if ours in theirs:
        return theirs
    lines = ours.split("\n")
    return "\n".join(lines + [line for line in theirs.split("\n") if line not in lines])
