import json
import os
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from game import Game, Move, Position, computer_move
from game.records.links import pack
from tests.support.games import CIRCLE, ROOT, patchwork, sensible_game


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
        (["replay", "a\u202eb"], "", "a?b"),
        (["review", "docs"], "", "docs"),
        (["replay", "-"], b"\xff\x00\xfe", "UTF-8"),
        (["perft", "-", "-1"], CIRCLE, "whole number"),
        (["match", "1", "2", "--games", "3"], "", "even"),
        (["match", "1", "7"], "", "neither a level"),
        (["match", "nowhere:bot", "1"], "", "No module named"),
        (["match", "math:pi", "1"], "", "no function pi"),
        (["match", "1", "2", "--sprt", "5", "0"], "", "the lower first"),
        (["match", "1", "2", "--timeout", "nan"], "", "seconds"),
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


def test_a_file_of_many_games_needs_a_number():
    given = f"{CIRCLE} BAAA\n{CIRCLE} gAAA\n{CIRCLE} BAAA DAAB\n"
    assert json.loads(patchwork("replay", "-", "--game", 3, "--json", given=given)[1])["time"] == [3, 2]
    for words, cause in (([], "3 games; choose"), (["--game", 2], "not on offer"), (["--game", 4], "no game 4")):
        status, _, error = patchwork("perft", "-", 1, *words, given=given)
        assert (status, cause in error) == (2, True)


def test_a_guessed_code_page_is_owned_up_to():
    status, out, error = patchwork("replay", "-", given=f'[Circle "{CIRCLE}"] [First "Zoë"]'.encode("cp1252"))
    assert (status, out.split()[0], "names" in error) == (0, "Zoë", True)


def test_a_link_can_stand_for_a_file_and_the_table_can_be_a_picture():
    out = patchwork("replay", f"https://a.example/#game={pack(sensible_game(1, tags={'First': '李'}))}", "--svg")[1]
    assert "李" in ElementTree.fromstring(out).find("{*}title").text


def test_the_engine_takes_position_text():
    game = sensible_game(1, 10)
    best = computer_move(game.position, 3, 7)
    for where in (game.position.text(), f"{game.positions[9].text()} {game.moves[9]}"):
        assert patchwork("engine", given=f"position {where}\ngo level 3 seed 7\n")[1].endswith(f"bestmove {best}\n")


@pytest.mark.parametrize("space", [" ", "\u3000"])
def test_the_engine_counts_a_line_in_characters_and_never_answers_for_part_of_one(space):
    start = f"position 20 {CIRCLE} BAAA"
    lines = [start + space * (length - len(start) - 4) + "DAAB" for length in (10_000, 10_001, 50_000)]
    out = patchwork("engine", given="".join(f"{line}\r\ngo level 1\n" for line in lines))[1]
    best, *errors = [line for line in out.splitlines() if not line.startswith("info")]
    assert best == f"bestmove {computer_move(Game.from_record(f'{CIRCLE} BAAA DAAB').position, 1)}"
    assert errors == ["error a line can be at most 10000 characters long", "error no position is set"] * 2


@pytest.mark.skipif(os.name != "posix", reason="needs a shell that can close a stream")
@pytest.mark.parametrize("closing", ["<&-", ">&-", "| true", "<&- >&- 2>&-"])
@pytest.mark.parametrize("command", ["engine", "replay -"])
def test_a_closed_stream_gives_no_traceback(command, closing):
    line = f"{shlex.quote(sys.executable)} -m game {command} {closing}"
    done = subprocess.run(line, shell=True, input=f"isready\n{CIRCLE}\n", capture_output=True, text=True, cwd=ROOT)
    empty = command != "engine" and "<&-" in closing
    assert (done.returncode, done.stderr.replace("patchwork: the record is empty\n", "")) == (2 * empty, "")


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
