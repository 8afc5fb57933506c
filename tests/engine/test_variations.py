import random

import pytest

from game import Game, IllegalMoveError, PatchworkError, Tree
from game.notes import MAX_DEPTH
from tests.support.games import CIRCLE, annotated_game


def tree_of(moves, tags=""):
    return Tree(Game.from_record(f'[Circle "{CIRCLE}"]{tags}\n{moves}'))


def written(tree):
    return " ".join(tree.game().record().partition("\n\n")[2].split())


def test_a_move_extends_a_line_or_starts_a_variation_or_is_found_again():
    tree = tree_of("BAAA")
    first = tree.find(["BAAA"])
    tree.add(first, "DAAB")
    other = tree.add(tree.add(tree.root, "CAAA"), ".")
    tree.annotate(other, "Slow.", "?!")
    assert tree.add(tree.root, "BAAA") is first
    assert (written(tree), tree.size, other.depth, other.number) == ("BAAA (CAAA .?! {Slow.}) DAAB", 4, 1, 2)
    with pytest.raises(IllegalMoveError):
        tree.add(first, "gAAA")


def test_promoting_goes_up_one_line_or_all_the_way():
    for to_main, expected in ((False, "BAAA (CAAA DAAA (.)) ."), (True, "CAAA (BAAA .) DAAA (.)")):
        tree = tree_of("BAAA (CAAA . (DAAA)) .")
        tree.promote(tree.find(["CAAA", "DAAA"]), to_main)
        assert written(tree) == expected


def test_deleting_the_main_move_lets_its_variation_take_over_with_its_comments():
    tree = tree_of("BAAA ({Or} CAAA {this} .) .")
    assert tree.delete(tree.find(["BAAA"])) is tree.root
    assert (written(tree), tree.size) == ("CAAA {Or this} .", 2)


def test_lines_that_start_alike_become_one():
    assert written(tree_of("BAAA {a} (BAAA! {b} DAAB) (CAAA (DAAA)) .")) == "BAAA! {a b} (CAAA) (DAAA) . (DAAB)"


def test_a_resignation_belongs_to_the_line_that_was_played():
    tree = tree_of("BAAA", '[Resigned "1"]')
    other = tree.add(tree.root, "CAAA")
    assert (tree.game().resigned, tree.game_to(other).resigned) == (1, None)
    tree.promote(other)
    assert tree.game().resigned is None


def test_no_edit_makes_a_tree_too_deep_to_be_read_again():
    tree = Tree(Game(CIRCLE))
    node = tree.root
    for _ in range(MAX_DEPTH + 1):
        tree.add(node, node.position.legal_moves()[0])
        if node.depth < MAX_DEPTH:
            node = tree.add(node, ".")
    with pytest.raises(PatchworkError, match="deep"):
        tree.add(node, ".")
    tree.promote(tree.find(["."]))
    other = tree.add(tree.root, "CAAA")
    tree.add(node, ".")
    before = written(tree)
    with pytest.raises(PatchworkError, match="deep"):
        tree.promote(other)
    assert written(tree) == before
    assert Game.from_record(tree.game().record()).notes == tree.game().notes


@pytest.mark.parametrize("seed", range(15))
def test_after_any_edits_a_tree_reads_back_from_its_record(seed):
    chance, tree = random.Random(seed), Tree(annotated_game(seed))
    for _ in range(40):
        node = tree.root
        while node.children and chance.random() < 0.8:
            node = chance.choice(node.children)
        edit = chance.randrange(6)
        if edit == 0 and node.parent:
            tree.delete(node)
        elif edit == 1:
            tree.promote(node, chance.random() < 0.5)
        elif not node.position.over:
            tree.annotate(tree.add(node, chance.choice(node.position.legal_moves())), chance.choice(["", "x}"]))
    record = tree.game().record()
    copy = Tree(Game.from_record(record))
    assert (copy.game().record(), copy.size) == (record, tree.size)


@pytest.mark.parametrize("tag", ['[Resigned "0"]', '[OutOfTime "0"]', ""])
def test_a_variation_that_goes_on_from_the_last_move_is_no_part_of_the_game(tag):
    moves = "BAAA DAAB (DAAB . {what would have followed} .) (CAAA)"
    tree = tree_of(moves, tag)
    assert (written(tree), len(tree.game().moves), tree.game().winner) == (moves, 2, 1 if tag else None)


def test_moves_added_after_a_resignation_are_a_variation_until_they_are_promoted():
    tree = tree_of("BAAA DAAB", '[Resigned "0"]')
    later = tree.add(tree.root.end(), ".")
    assert (written(tree), tree.game().resigned) == ("BAAA DAAB (DAAB .)", 0)
    tree.promote(later)
    assert (written(tree), tree.game().resigned) == ("BAAA DAAB .", None)


def test_the_comment_before_a_variation_can_be_edited_and_removed():
    tree = tree_of("BAAA ({Rather than that,} CAAA {is quick} .) DAAB")
    node = tree.find(["CAAA"])
    tree.annotate(node, intro="Or")
    assert written(tree) == "BAAA ({Or} CAAA {is quick} .) DAAB"
    tree.annotate(node, "", intro="")
    assert written(tree) == "BAAA (CAAA .) DAAB"
