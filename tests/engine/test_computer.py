import functools
import hashlib
import itertools
import sys
from collections import Counter

import pytest

from game import PASS, Game, PatchworkError, Position, computer_move, shuffled_circle
from game.computer import SearchCache, expert, think
from game.computer import features as f
from game.computer.endgame import QUARTERS, Solver, spaces_left
from game.computer.planner import plan_places
from game.computer.search import LEVEL_5, LEVEL_6_EARLY, LEVEL_6_LATE, Search, SearchParams
from game.computer.tree import INFINITY, TIE_BREAK, Tree, move_of, static_value_of, value_of
from game.rules.quilt import ALL_SQUARES
from tests.support.games import position, random_game, sensible_game
from tests.support.interpreters import run, run_shipped


@pytest.mark.parametrize("leather", [20, 26])
@pytest.mark.parametrize("level", range(1, 7))
def test_every_level_plays_a_legal_game_to_the_end(level, leather):
    now = Position.start(shuffled_circle(level), leather)
    while not now.over:
        move = computer_move(now, level, ms=3)
        assert move in now.legal_moves()
        now = now.after(move)


@pytest.mark.parametrize("level", range(1, 7))
@pytest.mark.parametrize("me", [{"quilt": ALL_SQUARES, "buttons": 50}, {"buttons": 0}])
def test_it_passes_when_it_can_buy_nothing(level, me):
    assert computer_move(position(me, bonus=0), level, ms=3) == PASS


@pytest.mark.parametrize("level", range(1, 6))
def test_levels_set_by_work_do_not_depend_on_what_was_searched_before(level):
    positions = sensible_game(4).positions[:-1:4]
    first = [computer_move(now, level, 9) for now in positions]
    computer_move(positions[1], ms=20)
    assert [computer_move(now, level, 9) for now in reversed(positions)] == first[::-1]


@pytest.mark.parametrize(
    ("level", "digest"), [(1, "dbf8ee3d4c32bc49"), (2, "dc1235d552b2d3b5"), (3, "44f5f2e558bd5e31")]
)
def test_levels_1_to_3_play_the_moves_that_they_were_released_with(level, digest):
    moves = []
    for seed in range(6):
        game = Game(shuffled_circle(seed), (20, 26)[seed % 2])
        while not game.over:
            game.play(computer_move(game.position, level, seed))
        moves += map(str, game.moves)
    assert hashlib.sha256(" ".join(moves).encode()).hexdigest()[:16] == digest


def test_an_unknown_level_is_refused():
    with pytest.raises(PatchworkError, match="1 to 6"):
        computer_move(position(), 7)


def test_the_tree_kept_between_moves_stays_bounded(monkeypatch):
    monkeypatch.setattr(expert, "_KEPT_NODES", 500)
    monkeypatch.setattr(expert, "MAX_NODES", 1500)
    cache = SearchCache()
    for now in sensible_game(1).positions[:12]:
        list(think(now, ms=10**7, memory=cache))
        assert 0 < len(cache.tree) < 3000


@pytest.mark.parametrize("game", [random_game(5), sensible_game(6), sensible_game(7)])
def test_level_6_expects_legal_lines_and_forgets_no_decision_in_a_tree_that_it_keeps(game):
    tree = Tree(game.positions[0], corrected=True)
    for now in game.positions[:-1] + game.positions[:-1:7]:
        *_, last = itertools.islice(expert.deepen(now, Search(tree, LEVEL_6_EARLY), plans=True), 12)
        functools.reduce(Position.after, last.line, now)
        decisions = {letter for *_, letter, _ in tree.node_at(now).children}
        assert decisions == {move.patch or "." for move in now.legal_moves()}


def test_for_the_same_work_level_6_finds_the_same_on_micropython(site, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(f"""
from game import Position
from game.computer import expert, search, tree
now = Position.from_text({sensible_game(2).positions[20].text()!r})
for result in expert.deepen(now, search.Search(tree.Tree(now, corrected=True), search.LEVEL_6_LATE), plans=True):
    print(result.depth, result.nodes, int(128 * result.lead), *result.line)
    if result.depth > 9:
        break
""")
    assert run_shipped(site, tmp_path, "micropython", script) == run(sys.executable, script)


def searched(now, depth, tree):
    """The search, the root, and its children with the best first."""
    search, root = Search(tree, LEVEL_6_LATE), tree.node_at(now)
    search.pause_at = 10**9
    children = search.open_root(root)
    for each in range(1, depth + 1):
        children.sort(key=lambda child: -search.child_value(child, each, -INFINITY, INFINITY))
        del children[3:]
    return search, root, children


def test_a_plan_is_the_expected_line_in_better_places():
    plans = 0
    for now in sensible_game(2).positions[6:34:2]:
        search, root, children = searched(now, 6, Tree(now, corrected=True))
        del children[1:]
        list(plan_places(search, root, children, 8))
        if len(children) > 1:
            plans += 1
            after, node, side, gains = now, root, 1, []
            expected, planned = children
            while True:
                assert planned[3] == expected[3]
                after = after.after(move_of(node, planned))
                gains.append(side * (static_value_of(planned) - static_value_of(expected)))
                node, side = planned[0], side * planned[1]
                assert {node.me[0].squares, node.rival[0].squares} == {player.quilt for player in after.players}
                if gains[1:] and gains[-1] >= f.POINT // 4:
                    break
                expected, planned = expected[0].children[0], node.children[0]
    assert plans


@pytest.mark.parametrize("corrected", [False, True])
def test_at_level_6_alone_what_a_search_finds_holds_for_the_same_patch_in_another_place(corrected):
    now = position({"buttons": 9}, {}, "BCDEFGHIJKLM")
    tree = Tree(now, corrected=corrected)
    first, *_, last = [now.after(move) for move in now.legal_moves() if move.patch == "B"]
    search, node = Search(tree, LEVEL_6_LATE), tree.node_at(first)
    search.pause_at = 10**9
    found = search.child_value((node, 1, 0, "", None), 4, -INFINITY, INFINITY) - node.static_value
    other = tree.node_at(last)
    assert found
    assert other.value - other.static_value == (found if corrected else 0)


def blended(node, depth):
    """What level 6's search is to find in a tree that is whole, with no window."""
    if not depth or node.depth == INFINITY:
        return node.static_value
    best = max(sign * blended(child, depth - 1) for child, sign, *_ in node.children)
    return best + 2 * (node.static_value - best) / (5 * depth - 2)


@pytest.mark.parametrize("seed", range(6))
def test_windows_and_optimistic_bounds_lose_nothing_of_level_6s_search_but_what_its_margin_allows(seed):
    def grow(node, depth):
        tree.widen(node, 1)
        for child in node.children if depth > 1 else ():
            grow(child[0], depth - 1)

    now = sensible_game(seed).positions[seed % 3]
    params = SearchParams(100 * f.POINT, 99, root_width=8, reduction=2, lazy_places=True, blend_static=True)
    tree, search = Tree(now), Search(Tree(now), params)
    search.pause_at = 10**9
    found = search.child_value((search.tree.node_at(now), 1, 0, "", None), 3, -INFINITY, INFINITY)
    tree._quilts = search.tree._quilts  # The same order of places, which hangs on where a quilt was first met.
    grow(tree.node_at(now), 3)
    assert found == pytest.approx(blended(tree.node_at(now), 3), abs=f.POINT / 16)


@pytest.mark.parametrize("game", [random_game(5), sensible_game(6), sensible_game(7), sensible_game(8)])
def test_the_search_tree_follows_the_rules(game):
    def facts(node):
        return [(side[0].squares, *side[1:]) for side in (node.me, node.rival)], node.circle, node.owed

    for now in game.positions[:-1]:
        tree = Tree(now)
        node = tree.node_at(now)
        tree.widen(node, 3)
        assert {letter for *_, letter, _ in node.children} == {move.patch or "." for move in now.legal_moves()}
        for child in node.children:
            after = now.after(move_of(node, child))
            if after.over:
                lead = after.scores[now.turn] - after.scores[1 - now.turn]
                assert value_of(child) == lead * f.POINT + TIE_BREAK * (1 if after.first_home == now.turn else -1)
            else:
                assert (facts(child[0]), child[1] > 0) == (facts(tree.node_at(after)), after.turn == now.turn)


@pytest.mark.parametrize("offer", ["BCD", "CBD", "SaK"])
def test_the_search_weighs_each_of_two_patches_of_one_shape(offer):
    now = position({"buttons": 9}, {}, offer)
    tree = Tree(now)
    children = Search(tree).open_root(tree.node_at(now))
    assert Counter(letter for *_, letter, _ in children) == {**dict.fromkeys(offer, LEVEL_5.root_width), ".": 1}


@functools.cache
def brute_force(now):
    """Player 0's final lead, in quarters, with one more for finishing first."""
    if now.over:
        return QUARTERS * (now.scores[0] - now.scores[1]) + (1 if now.first_home == 0 else -1)
    return (min if now.turn else max)(brute_force(now.after(move)) for move in now.legal_moves())


@pytest.mark.parametrize("seed", [*range(10), *[pytest.param(seed, marks=pytest.mark.long) for seed in range(10, 20)]])
def test_the_endgame_agrees_with_brute_force(seed):
    late = [now for now in sensible_game(100 + seed).positions[:-1] if spaces_left(now) <= 9]
    assert late
    for now in late:
        move, lead = Solver(now).solve(now)
        assert brute_force(now) == brute_force(now.after(move)) == (-lead if now.turn else lead)
    *_, last = think(late[0], ms=60_000)
    assert last.exact
    assert brute_force(late[0].after(last.move)) == brute_force(late[0])
    brute_force.cache_clear()


@pytest.mark.parametrize("level", range(1, 7))
def test_every_level_plays_on_from_the_richest_position_that_can_be_written(level):
    now = Position.from_text("9/9/9/9/9/9/9/9/9:999:99:0 9/9/9/9/9/9/9/9/9:0:0:0 BCDEFG 0 50 - -")
    while not now.over:
        now = now.after(computer_move(now, level, ms=2))
    assert now.scores[0] - now.scores[1] > 1500
