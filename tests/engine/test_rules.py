import doctest
import json

import pytest

from game import (
    PASS,
    PATCHES,
    Game,
    IllegalMoveError,
    InvalidMoveError,
    InvalidSetupError,
    Move,
    Position,
    shuffled_circle,
)
from game.cli.perft import perft
from game.rules.quilt import ALL_SQUARES, block, square
from tests.support.games import CIRCLE, ROOT, all_but, position, random_game

DATA = ROOT / "tests/reference/data"
OUTSIDE = ROOT.parent / "shared/data/outside-games.json"
needs_outside = pytest.mark.skipif(not OUTSIDE.exists(), reason="../shared/data/outside-games.json is not here")


def kinds(events):
    return [event.kind for event in events]


def test_the_patches_are_those_of_the_reference_table():
    table = {
        p["id"]: (p["cost"], p["time"], p["income"], tuple(p["rows"]))
        for p in json.loads((DATA / "patches.json").read_text())
    }
    assert {x: (p.cost, p.time, p.income, p.rows) for x, p in PATCHES.items() if x != "h"} == table


@pytest.mark.parametrize("case", json.loads((DATA / "perft.json").read_text()))
def test_move_counts_match_an_independent_referee(case):
    moves = case["moves"] if isinstance(case["moves"], str) else " ".join(case["moves"])
    game = Game.from_record(f'[Circle "{case["circle"]}"]\n[Leather "{case["leather"]}"]\n{moves}')
    assert [perft(game.position, depth + 1) for depth in range(len(case["counts"]))] == case["counts"]
    assert len(game.position.legal_moves()) == case["counts"][0]


def outside_record(case):
    return case["circle"] + " " + "".join(case["moves"])


@needs_outside
def test_games_written_by_others_end_with_their_scores():
    cases = json.loads(OUTSIDE.read_text())["valid"]
    assert len(cases) == 14
    for case in cases:
        end = Game.from_record(outside_record(case)).position
        assert (end.over, list(end.scores), end.bonus, end.winner) == (
            True,
            case["scores"],
            case["bonus"],
            case["winner"],
        )


@needs_outside
def test_illegal_games_written_by_others_are_refused_at_the_right_move():
    cases = json.loads(OUTSIDE.read_text())["invalid"]
    assert len(cases) == 14
    for case in cases:
        with pytest.raises(ValueError, match=f"move {case['first_bad_move']} "):
            Game.from_record(outside_record(case))


def test_the_marker_stands_just_after_the_smallest_patch():
    assert Position.start(CIRCLE[10:] + CIRCLE[:10]).circle == CIRCLE


def test_buying_moves_the_marker_past_the_patch():
    assert Position.start(CIRCLE).after("DAAA").circle == CIRCLE[3:] + "BC"


def test_the_last_to_arrive_on_a_space_moves_again():
    assert position({"time": 1}, {"time": 3}).after("DAAA").turn == 0


def test_a_pass_earns_only_for_spaces_really_moved():
    end = position({"time": 50}, {"time": 53}, first_home=1).after(PASS)
    assert (end.players[0].buttons, end.players[0].time, end.over) == (8, 53, True)


def test_one_move_can_earn_income_twice():
    assert position({"time": 4, "income": 2}, {"time": 10}).after(PASS).players[0].buttons == 5 + 7 + 4


def test_income_counts_the_patch_just_bought():
    assert position({"time": 4}, {"time": 4}, "EBC").after("EAAA").players[0].buttons == 5 - 3 + 1


def test_leather_is_sewn_before_anyone_else_moves_even_at_the_end():
    owing = position({"time": 49}, {"time": 49, "quilt": 1}, "LB", leather=(50,)).after("LAAA")
    assert (owing.turn, owing.owed, {move.patch for move in owing.legal_moves()}) == (0, True, {"h"})
    assert owing.after("hIIA").turn == 1


def test_leather_is_discarded_when_the_quilt_is_full():
    after, events = position(
        {"time": 19, "quilt": all_but((0, 0), (0, 1))}, {"time": 19}, "A", leather=(20,), bonus=0
    ).play("AAAA")
    assert (after.players[0].quilt, after.owed, after.leather, after.turn) == (ALL_SQUARES, False, (), 1)
    assert "discarded" in kinds(events)


def test_leather_can_complete_the_seven_by_seven():
    after, events = position({"quilt": block(7, 7) ^ square(3, 3)}, owed=True).play("hDDA")
    assert (after.bonus, kinds(events)) == (0, ["sewed", "bonus"])


def test_there_is_only_one_bonus():
    assert position({"quilt": block(7, 7) ^ 1}, owed=True, bonus=1).after("hAAA").bonus == 1


@pytest.mark.parametrize("first", [0, 1])
def test_a_tie_goes_to_whoever_finished_first(first):
    assert position({"time": 53}, {"time": 53}, turn=None, first_home=first).winner == first


@pytest.mark.parametrize(("layout", "spaces"), [(20, (20, 26, 32, 44, 50)), (26, (26, 32, 38, 44, 50))])
def test_both_leather_layouts(layout, spaces):
    assert Position.start(CIRCLE, layout).leather == spaces


@pytest.mark.parametrize(
    ("start", "move", "code"),
    [
        (position(), "EAAA", "not_on_offer"),
        (position({"buttons": 2}), "CAAA", "too_dear"),
        (position({"quilt": 1}), "DAAA", "overlap"),
        (position(), "DAHA", "off_quilt"),
        (position(), "DHAB", "off_quilt"),
        (position(), "hAAA", "no_leather_owed"),
        (position(owed=True), ".", "leather_owed"),
        (position(turn=None), ".", "game_over"),
    ],
)
def test_an_illegal_move_names_the_rule_that_it_breaks(start, move, code):
    with pytest.raises(IllegalMoveError) as caught:
        start.play(move)
    assert caught.value.code == code


@pytest.mark.parametrize("text", ["", "B", "BAA", "BAAAA", "iAAA", "BJAA", "BAJA", "BAAI", ".."])
def test_a_misspelled_move_is_invalid(text):
    with pytest.raises(InvalidMoveError):
        Move.parse(text)


@pytest.mark.parametrize("circle", ["", CIRCLE[1:], CIRCLE + "B", "h" + CIRCLE[1:], CIRCLE + CIRCLE])
def test_a_circle_holds_each_patch_once(circle):
    with pytest.raises(InvalidSetupError):
        Game(circle)


def test_spellings_that_cover_the_same_squares_are_one_move():
    assert {str(Move.parse("ICD" + orientation)) for orientation in "ABCDEFGH"} == {"ICDA"}


def test_a_seed_always_gives_the_same_circle():
    assert shuffled_circle(1) == "aODNZgVWKPcXdHMETUbFRILeJSfGQBYCA"


def test_a_position_cannot_be_changed():
    with pytest.raises(AttributeError):
        Position.start(CIRCLE).turn = 1


@pytest.mark.parametrize("seed", range(25))
def test_random_games_keep_the_invariants(seed):
    game = random_game(seed)
    assert game.over
    for before, move, after in zip(game.positions, game.moves, game.positions[1:]):
        me = before.players[before.turn]
        assert not me.quilt & move.squares
        assert after.players[before.turn].quilt == me.quilt | move.squares <= ALL_SQUARES
        assert min(player.buttons for player in after.players) >= 0
    assert Game.from_record(game.record()).positions == game.positions
    positions = list(game.positions)
    for expected in positions[-2::-1]:
        game.undo()
        assert game.position == expected
    while game.undone:
        game.redo()
    assert game.positions == positions


@pytest.mark.parametrize("name", ["README.md", "docs/python/library.md", "docs/python/bots.md"])
def test_the_examples_in_the_docs_run(name):
    failed, tried = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert (failed, tried > 2) == (0, True)
