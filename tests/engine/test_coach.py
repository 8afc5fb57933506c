import gc
import json
import random
import re
import sys
from collections import Counter

import pytest

from game import PASS, Game, Move, PatchworkError, Position
from game.coach.findings import NOTABLE, Finding, Option, Reason, is_as_good
from game.coach.judge import FIRST_LOOK, advise, finished, judge, rough_graph
from game.coach.merits import merit
from game.coach.reasons import reasons
from game.coach.review import review
from game.coach.sentences import CLAUSES, sentence
from game.coach.summary import Summary, turning_points
from game.coach.worth import holes, worth
from game.computer.endgame import Solver, spaces_left, whole_points
from game.computer.expert import SOLVABLE_SPACES
from game.rules.quilt import block, square
from tests.support.games import CIRCLE, all_but, position, random_game, sensible_game
from tests.support.interpreters import run, run_shipped
from tests.support.texts import CATALOGUES
from tools.benchmarks.blunders import KINDS, read_cases
from tools.clauses import is_true


def judged(now, move, work=100):
    return finished(judge(now, Move.parse(str(move)) if move else None, work=work))


def line(text):
    return [Move.parse(move) for move in text.split()]


def played_out(now, moves):
    for move in moves:
        now = now.after(move)
    return now


def made_up(choice=0.0, placement=0.0, swing=0.0, move="BAAA", why=(), exact=False):
    options = [Option(Move.parse("CAAA"), 0.0), Option(Move.parse("."), -1.0)]
    played = Option(Move.parse(move), -choice - placement)
    return Finding(options, exact, 0.5, choice, placement, swing, played=played, reasons=list(why))


@pytest.mark.parametrize("seed", range(5))
def test_late_losses_are_exact_and_split_into_choice_and_placement(seed):
    now = next(p for p in sensible_game(seed).positions if spaces_left(p) <= 9)
    solver = Solver(now)
    leads = {move: whole_points(solver.lead(now.after(move), now.turn)) for move in now.legal_moves()}
    for move in list(leads)[::5]:
        found = judged(now, move, 1_000_000)
        same = max(lead for other, lead in leads.items() if other.patch == move.patch)
        assert (found.exact, found.choice, found.placement) == (True, max(leads.values()) - same, same - leads[move])
        assert leads[found.best] == max(leads.values())
        scores = played_out(now, found.played.line).scores
        assert scores[now.turn] - scores[1 - now.turn] == leads[move]


def test_spoiling_the_seven_by_seven_is_a_fault_of_placement_and_is_named():
    quilt = block(7, 7) ^ square(3, 3)
    now = position({"quilt": quilt, "time": 50}, {"quilt": all_but(), "time": 53}, "", owed=True, first_home=1)
    found = judged(now, "hIIA", 10_000)
    assert (str(found.best), found.choice, found.placement) == ("hDDA", 0, 7)
    assert found.reasons == [Reason("seven_missed", 7)]


@pytest.mark.parametrize("game", [random_game(0), sensible_game(0)])
def test_every_move_of_any_game_gets_findings_that_add_up_with_true_reasons(game):
    for now, move in zip(game.positions, game.moves):
        found = judged(now, move)
        options = [option.move for option in found.options]
        assert set(options) <= set(now.legal_moves())
        assert Counter(option.patch for option in options) == Counter({other.patch for other in now.legal_moves()})
        assert (found.best, found.lead) == (options[0], max(option.lead for option in found.options))
        assert min(found.choice, found.placement) >= 0
        assert found.loss == pytest.approx(found.choice + found.placement)
        assert found.loss == 0 or options[0] != move
        assert all(is_true(reason, now, found.options[0].line, found.played.line) for reason in found.reasons)
        points = [reason.points for reason in found.reasons]
        assert points == sorted(points, reverse=True)
        assert sum(points) <= round(found.loss) * (found.loss >= NOTABLE)
        assert Finding.from_fields(json.loads(json.dumps(found.fields()))).fields() == found.fields()
    assert gc.isenabled()


def random_line(now, chance):
    moves = []
    while not now.over:
        legal = now.legal_moves()
        moves.append(legal[-1] if chance.random() < 0.2 else chance.choice(legal[:: chance.choice((1, 40))]))
        now = now.after(moves[-1])
    return moves


def test_any_two_lines_get_only_true_clauses_and_the_check_refuses_them_with_the_lines_swapped():
    chance, kinds, swapped = random.Random(1), Counter(), []
    for game in map(sensible_game, range(8)):
        for now in game.positions[:-1:2]:
            better, worse = random_line(now, chance), random_line(now, chance)
            for reason in reasons(now, better, worse, 20, chance.choice((0, 10))):
                assert is_true(reason, now, better, worse), (reason, now.text())
                kinds[reason.kind] += 1
                swapped.append(is_true(reason, now, worse, better))
    assert len(kinds) >= 13
    assert not any(swapped)


def test_a_patch_put_on_offer_for_the_opponent_is_named():
    now = position({}, {}, "BWYHcNb")
    found = reasons(now, line(". . . . . . . ."), line("BAAA HAAA . . . . . ."), 15)
    assert sentence(found[0]) == "It lets your opponent have patch H for free: about 15 points."


def test_lines_that_differ_in_nothing_get_no_reason():
    assert reasons(position(), line("BAAA . . ."), line("BHHA . . ."), 5) == []


def test_the_page_and_the_commands_give_each_reason_in_the_same_words():
    page = CATALOGUES["en"]
    for kind, clause in CLAUSES.items():
        words = page.get(f"why.{kind}") or page[f"why.{kind}_other"]
        assert words == clause.format(letter="{{letter}}", count="{{count}}", s="s")


def test_only_what_is_true_straight_after_the_move_is_worded_as_a_fact():
    at_once = {"hole", "shuts_out", "leaves", "offers", "offers_free", "dear", "income", "value", "bargain"}
    assert {kind for kind, clause in CLAUSES.items() if not re.search("probably| can then|could", clause)} == at_once


@pytest.mark.parametrize("seed", range(6))
def test_the_lines_from_an_edited_position_are_legal(seed):
    chance = random.Random(seed)
    time = chance.randrange(50)
    sides = [
        {"quilt": chance.getrandbits(90) & chance.getrandbits(90) & all_but(), "buttons": chance.choice((0, 7, 999))}
        | {"income": chance.choice((0, 5, 99)), "time": time + player * chance.randrange(3)}
        for player in range(2)
    ]
    leather = tuple(space for space in (26, 38, 50) if space > time + 2)
    circle = "".join(chance.sample(CIRCLE, chance.choice((0, 2, 33))))
    now = Game.from_position(position(*sides, circle, leather=leather, owed=seed % 2 == 1)).position
    found = judged(now, None, 500)
    assert len(found.options) == len({move.patch for move in now.legal_moves()})
    for option in found.options:
        assert played_out(now, option.line).over or not found.exact


@pytest.mark.parametrize("move", ["BAAA", "CAAA"])
def test_either_of_two_patches_of_one_shape_can_be_judged(move):
    found = judged(position({}, {}, "BCD"), move, 0)
    assert sorted(str(option.move)[0] for option in found.options) == [".", "B", "C", "D"]


@pytest.mark.long
def test_a_sample_of_the_referees_cases_is_judged_rightly():
    flagged = Counter()
    cases = [case for case in read_cases() if spaces_left(case.game().position) > SOLVABLE_SPACES]
    for kind in KINDS:
        for case in [case for case in cases if case.kind == kind][::2][:10]:
            flagged[kind] += bool(judged(case.game().position, case.move, FIRST_LOOK).label)
    assert min(flagged["choice"], flagged["placement"]) >= 6
    assert flagged["good"] + flagged["best"] <= 3


def test_a_verdict_depends_on_work_and_not_on_the_clock(monkeypatch):
    game = sensible_game(2)
    first = judged(game.positions[8], ".", 600).fields()
    ticks = iter(range(0, 1 << 60, 60_000))
    monkeypatch.setattr("time.perf_counter", lambda: next(ticks))
    assert judged(game.positions[8], ".", 600).fields() == first


_JUDGING = """
from game import Game
from game.coach.judge import finished, judge

game = Game.from_record({record!r})
for index in [3, 8, 13, 20, 25, 30, len(game.moves) - 5]:
    now = game.positions[index]
    found = finished(judge(now, now.legal_moves()[-1], work=200))
    print(found.best, round(10 * found.loss), found.exact, found.played.sequel, [why.kind for why in found.reasons])
"""


@pytest.mark.long
@pytest.mark.parametrize("interpreter", ["micropython", "pyodide"])
def test_the_browsers_interpreters_reach_the_same_verdicts(site, tmp_path, interpreter):
    script = tmp_path / "judging.py"
    script.write_text(_JUDGING.format(record=sensible_game(2).record()))
    expected = run(sys.executable, script)
    assert "['" in expected
    assert run_shipped(site, tmp_path, interpreter, script) == expected


def test_only_a_doubtful_move_gets_a_second_look():
    game, seen = sensible_game(2), set()
    for now, move in list(zip(game.positions, game.moves))[:16]:
        first, second = [finished(judge(now, move, 0, more_ms)) for more_ms in (0, 1)]
        seen.add(second.rechecked)
        assert second.rechecked == (3 <= first.loss <= 10)
        assert len(second.options) == len(first.options)
    assert seen == {True, False}


def test_a_rough_graph_covers_the_game_and_ends_on_the_winners_side():
    game = random_game(3)
    rough = finished(rough_graph(game))
    assert len(rough.leads) == len(rough.chances) == len(game.moves)
    assert (rough.leads[-1] < 0, rough.chances[-1] < 0.5) == (game.winner == 1,) * 2


def test_a_mistake_is_a_large_loss_by_choice_and_placement_together():
    parts = [(1.0, 2.4), (1.5, 2.0), (9.2, 0.0), (0.0, 3.5)]
    assert [made_up(*pair).label for pair in parts] == ["", "mistake", "blunder", "mistake"]


def test_only_a_mistake_that_gave_away_much_of_the_chance_is_a_turning_point():
    pairs = [(0.7, 0.2), (1.1, 0.3), (6.0, 0.25), (12.0, 0.01), (4.5, 0.16)]
    findings = [made_up(loss, swing=swing) for loss, swing in pairs] + [made_up(1, swing=1, exact=True)]
    assert turning_points(findings) == [2, 4, 5]


def test_the_summary_accounts_for_a_lopsided_result():
    game, chance = Game(CIRCLE), random.Random(4)
    while not game.over:
        now = game.position
        game.play(judged(now, None, 0).best if now.turn else chance.choice(now.legal_moves()))
    findings = [judged(now, move) for now, move in zip(game.positions, game.moves)]
    summary = Summary(game, findings)
    weak, strong = summary.accounts
    assert summary.end == game.position.scores[0] - game.position.scores[1] < -40
    assert abs(summary.unforeseen) < -summary.end / 3
    assert weak.lost["packing"] > 10
    assert weak.accuracy < strong.accuracy - 15
    assert weak.total + strong.total == pytest.approx(sum(found.loss for found in findings), abs=4)


def test_a_second_try_must_be_about_as_good_as_the_best_and_clearly_better_than_the_first():
    assert [is_as_good(made_up(loss), made_up(9)) for loss in (0, 1.5, 1.6, 9, 12)] == [True, True, False, False, False]
    assert not is_as_good(made_up(1.2), made_up(1.1))


def test_review_gives_typed_values_and_refuses_wrong_arguments():
    game = sensible_game(1, 4)
    whole = review(game, ms=1)
    assert [(one.number, one.move, one.line[0]) for one in whole.moves] == [
        (n + 1, m, m) for n, m in enumerate(game.moves)
    ]
    assert whole.start - whole.players[0].total + whole.players[1].total + whole.unforeseen == whole.end
    assert review(Game(CIRCLE)).fields()["moves"] == []
    for arguments in ((game.position,), (game, -1), (game, "5")):
        with pytest.raises(PatchworkError):
            review(*arguments)


def test_a_hint_weighs_its_move_against_the_most_tempting_other():
    now = position({}, {}, "BHWYcNb")
    hint = finished(advise(now, 0))
    assert hint.rival.patch != hint.move.patch
    assert hint.gap >= 0
    assert hint.move.patch == "H" or hint.rival.patch == "H"


def test_worth_and_holes():
    assert [worth(position({"time": time}, {"time": time}), 0, "H") for time in (0, 52)] == [18, 12]
    assert holes(position({"quilt": all_but((0, 0), (4, 4), (4, 5))}, {}, "AB"), 0) == square(0, 0)


@pytest.mark.parametrize(
    ("now", "move", "expected"),
    [
        (position({"buttons": 0}), ".", ("nothing", 0)),
        (position({}, {"time": 3}), ".", ("pass", 4)),
        (position({}, {"time": 3}), "CAAA", ("again", 0)),
        (position({"buttons": 9}, {}, "fBC"), "fAAA", ("payback", 27)),
        (position({"time": 18}, {"time": 18}, leather=(20,)), "DAAA", ("leather", 0)),
        (position({}, {"buttons": 0}), "DAAA", ("denies", 0)),
        (position(), "DAAA", ("covers", 3)),
        (position({"quilt": block(3, 3) ^ square(1, 1)}, owed=True), "hBBA", ("hole", 0)),
    ],
)
def test_a_hint_gives_a_true_reason(now, move, expected):
    assert merit(now, Move.parse(move)) == expected


def test_a_move_is_not_said_to_leave_no_room_for_the_patch_that_it_sews():
    now = Position.from_text(
        "7x1/4xxxx1/3xxxxxx/2xx1x2x/xxx1xxx1x/x2x1x1xx/1xxxxx1xx/2x3xxx/4xx3:10:6:30 "
        "1x3xxx1/1x3xx2/xxx2xxx1/1x1x2xx1/1xxxx2x1/x3xxxx1/xxxxxxxx1/2xxxx1x1/4xx1x1:3:4:33 "
        "IbPTVJeLXfBgYcaQ 0 38,44,50 - -"
    )
    later, at_once = [PASS, PASS, Move.parse("PBAB")], [Move.parse("PAAC")]
    assert "shuts_out" not in [reason.kind for reason in reasons(now, later, at_once, 6, misplaced=6)]
