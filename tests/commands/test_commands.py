import json
import shlex
import sys

import pytest

from game import Game, Move, Position
from game.cli.match import wilson
from tests.games import CIRCLE, ROOT, patchwork, sensible_game


def test_replay_gives_the_position_as_json():
    status, out, _ = patchwork("replay", "-", "--json", given=f"{CIRCLE} BAAA DAAB")
    assert (status, json.loads(out)) == (0, {
        "over": False, "turn": 1, "owed": False, "offer": "EFG", "bonus": None, "winner": None,
        "time": [3, 2], "buttons": [4, 3], "income": [0, 0], "empty": [78, 78], "scores": [-152, -153],
        "reason": None,
        "position": f"1x7/xx7/9/9/9/9/9/9/9:4:0:3 xxx6/9/9/9/9/9/9/9/9:3:0:2 {CIRCLE[3:]}C 1 20,26,32,44,50 - -",
    })  # fmt: skip


def test_replay_draws_both_quilts_and_a_name_cannot_steer_the_terminal():
    out = patchwork("replay", "-", given=f'[Circle "{CIRCLE}"]\n[First "A\x1b[2J"]\nBAAA DAAB')[1]
    assert "A . B . . . . . . .           A D D D . . . . . ." in out
    assert "\x1b" not in out


def test_perft_prints_a_count():
    assert patchwork("perft", "-", 1, given=CIRCLE)[1] == f"{len(Position.start(CIRCLE).legal_moves())}\n"


@pytest.mark.parametrize(
    ("words", "given", "cause"),
    [
        (["replay", "-"], f"{CIRCLE} BAAA gAAA", "move 2"),
        (["replay", "missing.patchwork"], "", "missing.patchwork"),
        (["review", "docs"], "", "docs"),
        (["replay", "-"], b"\xff\x00\xfe", "UTF-8"),
        (["perft", "-", "-1"], CIRCLE, "whole number"),
        (["match", "1", "2", "--games", "3"], "", "even"),
        (["match", "1", "7"], "", "neither a level"),
        (["sew"], "", "invalid choice"),
        (["--port", "99999"], "", "65535"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(words, given, cause):
    status, out, error = patchwork(*words, given=given)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_the_engine_answers_and_carries_on_after_errors():
    script = (
        f"go ms 5\n\nisready\nposition 20 {CIRCLE} BAAA\ngo ms 20\n"
        f"go level 9\nposition 20 {CIRCLE} gAAA\ngo level 1\nquit\nisready\n"
    )
    lines = patchwork("engine", given=script)[1].splitlines()
    assert [line.split()[0] for line in lines if not line.startswith("info")] == [
        "error",
        "readyok",
        "bestmove",
        "error",
        "error",
        "error",
    ]
    info, best = lines[-5].split(), lines[-4].split()[1]
    assert (info[1:8:2], info[8]) == (["depth", "nodes", "lead", "line"], best)
    assert len(Game.from_record(f"{CIRCLE} BAAA {' '.join(info[8:])}").moves) == len(info) - 7


def test_a_match_plays_each_circle_from_both_sides(tmp_path):
    result = json.loads(patchwork("match", 5, 1, "--games", 4, "--json", "--records", tmp_path)[1])
    games = [Game.from_record(path.read_text()) for path in sorted(tmp_path.iterdir())]
    assert games[0].circle == games[1].circle != games[2].circle
    assert [game.tags["FirstLevel"] for game in games] == ["5", "1", "5", "1"]
    assert (result["wins"], result["forfeits"]) == ([4, 0], [0, 0])


def test_a_match_drives_the_reference_opponent():
    reference = shlex.join([sys.executable, str(ROOT / "tests/reference/sparring.py"), "1"])
    result = json.loads(patchwork("match", 3, reference, "--games", 2, "--leather", 26, "--json")[1])
    assert (sum(result["wins"]), result["faults"]) == (2, [])


@pytest.mark.parametrize(
    ("answer", "fault", "timeout"),
    [("exit()", "crashed", 60), ("pass", "hung", 1), ("print('bestmove hAAA', flush=True)", "illegal move", 60)],
)
def test_a_faulty_engine_forfeits_and_the_match_goes_on(answer, fault, timeout):
    code = (
        "import sys\n"
        f"for line in sys.stdin:\n if 'isready' in line: print('readyok', flush=True)\n if line[:2] == 'go': {answer}"
    )
    result = json.loads(
        patchwork("match", 1, shlex.join([sys.executable, "-c", code]), "--games", 2, "--timeout", timeout, "--json")[1]
    )
    assert result["forfeits"] == [0, 2]
    assert all(fault in message for message in result["faults"])


def test_the_interval_is_wilsons():
    assert wilson(50, 100) == [0.4038, 0.5962]


def test_review_judges_every_move():
    game = sensible_game(1)
    moves = json.loads(patchwork("review", "-", "--json", "--ms", 5, given=game.record())[1])["moves"]
    assert [(m["number"], m["player"], m["move"]) for m in moves] == [
        (i + 1, game.positions[i].turn, str(m)) for i, m in enumerate(game.moves)
    ]
    for before, judged in zip(game.positions, moves):
        assert Move.parse(judged["best"]) in before.legal_moves()
        assert min(judged["loss"], judged["choice"], judged["placement"]) >= 0
    assert "The moves that decided it" in patchwork("review", "-", "--ms", 5, given=game.record())[1]
