"""The referee needs Numba, which only --all installs, so it is imported inside the tests."""

from collections import Counter

import pytest

from game import PASS, Move
from game.computer.endgame import Solver, spaces_left, whole_points
from game.rules.quilt import block, square
from tests.support.games import all_but, position, random_game, sensible_game
from tools.benchmarks.blunders import KINDS, QUARTERS, is_of_kind, quarter_of, read_cases


def test_the_cases_are_legal_of_their_kind_and_spread_over_the_game():
    cases, spread = read_cases(), Counter()
    for case in cases:
        now, move, best = case.game().position, Move.parse(case.move), Move.parse(case.best)
        assert {move, best} <= set(now.legal_moves())
        assert is_of_kind(case.kind, case.loss)
        assert (move == best) == (case.kind == "best")
        assert case.kind in ("good", "best") or (move.patch == best.patch) == (case.kind == "placement")
        spread[case.kind, quarter_of(now)] += 1
    assert {kind: tuple(spread[kind, quarter] for quarter in range(QUARTERS)) for kind in KINDS} == KINDS


@pytest.mark.long
def test_the_referees_play_outs_keep_the_rules_and_find_the_end_of_a_game():
    from tools.referee.playouts import final_leads

    games = [*map(sensible_game, range(30)), *map(random_game, range(10))]
    late = [now for game in games for now in game.positions if spaces_left(now) <= 8]
    right = [final_leads(now, 0, 9, 1).tolist().count(whole_points(Solver(now).lead(now, 0))) > 4 for now in late]
    assert sum(right) >= 0.97 * len(late) > 100

    now = position({"quilt": block(7, 7) ^ square(3, 3), "time": 50}, {"quilt": all_but(), "time": 53}, "", owed=True)
    best = now.after("hDDA").after(".").scores
    assert set(final_leads(now, 1, 5, 1)) == {best[1] - best[0]}

    early = games[0].positions[6]
    assert final_leads(early, 0, 20, 1).tolist() == (-final_leads(early, 1, 20, 1)).tolist()
    assert len(set(final_leads(early, 0, 20, 1))) > 5


@pytest.mark.long
def test_the_referees_deep_search_finds_the_solved_lead_near_the_end():
    from tools.referee.playouts import searched_lead, searched_leads

    late = [now for seed in range(15) for now in sensible_game(seed).positions if spaces_left(now) <= 10]
    right = [abs(searched_lead(now, 1, 40) - whole_points(Solver(now).lead(now, 1))) < 0.5 for now in late]
    assert sum(right) >= 0.95 * len(late) > 50
    for now in sensible_game(1).positions[:-1]:
        moves = searched_leads(now, 3)
        assert set(moves) <= set(now.legal_moves())
        assert {move.patch for move in moves} == {move.patch for move in now.legal_moves()}


@pytest.mark.long
def test_a_loss_is_split_between_the_choice_and_the_place_and_is_measured_apart_from_the_picking():
    from tools.referee.breakdown import split_loss

    loose, tidy, *_ = [move for move in position({"buttons": 9}, {}, "BCD").legal_moves() if move.patch == "B"]
    picked, measured = {loose: 0, tidy: 1, PASS: 2}, {loose: 1, tidy: 4, PASS: 9}
    assert [split_loss(move, picked, measured.get) for move in picked] == [(5, 3), (5, 0), (0, 0)]
    assert split_loss(tidy, picked, {**measured, PASS: 3}.get) == (-1, 0)
