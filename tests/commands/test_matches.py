import json
import math
import os
import random
import shlex
import signal
import socket
import subprocess
import sys

import pytest

from game import PASS, Game, PatchworkError, Position, match
from game.bots import odds
from game.bots.programs import split_command
from tests.support.games import ROOT, patchwork

BOTS = """
import multiprocessing, os, time
os.write(1, b"loading ")
def first(position):
    print("thinking")
    return position.legal_moves()[0]
def native(position):
    os.write(1, b"searching ")
    return position.legal_moves()[0]
def size(text):
    return len(text)
def pooled(position):
    if not position.players[position.turn].time:
        with multiprocessing.Pool(1) as pool:
            pool.map(size, ["a"])
    return position.legal_moves()[0]
def raises(position):
    return 1 / 0
def cheats(position):
    return "hAAA"
def forgets(position):
    position.legal_moves()
def dies(position):
    os._exit(3)
def sleeps(position):
    time.sleep(600)
"""


def played(*words):
    status, out, error = patchwork("match", *words, "--json")
    assert status == 0, error
    return json.loads(out), error


def program(answer):
    """An engine that does this when it is told to go."""
    code = (
        "import socket, subprocess, sys, time\nsay = lambda text: print(text, flush=True)\n"
        f"for line in sys.stdin:\n if 'isready' in line: say('readyok')\n if line[:2] == 'go': {answer}"
    )
    return shlex.join([sys.executable, "-c", code])


def first(position):
    return position.legal_moves()[0]


@pytest.fixture
def bots(tmp_path):
    path = tmp_path / "my bots.py"
    path.write_text(BOTS)
    return path


def test_a_match_plays_each_circle_from_both_sides(tmp_path):
    result, _ = played(5, 1, "--games", 4, "--records", tmp_path, "--jobs", 2)
    games = [Game.from_record(path.read_text()) for path in sorted(tmp_path.iterdir())]
    assert games[0].circle == games[1].circle != games[2].circle
    assert [game.tags["FirstLevel"] for game in games] == ["5", "1", "5", "1"]
    assert (result["wins"], result["forfeits"], result["elo"], result["elo_interval"][1]) == (
        [4, 0],
        [0, 0],
        None,
        None,
    )


def test_a_match_drives_the_reference_opponent():
    reference = shlex.join([sys.executable, str(ROOT / "tests/reference/sparring.py"), "1"])
    result, _ = played(3, reference, "--games", 2, "--leather", 26)
    assert (sum(result["wins"]), result["faults"]) == (2, [])


def test_a_function_plays_the_same_games_however_it_is_given(bots):
    here = match(first, 1, 4, seed=3)
    code = "import game; game.run_engine(lambda position: print('thinking') or position.legal_moves()[0])"
    for entrant in (f"{bots}:first", shlex.join([sys.executable, "-c", code])):
        there, _ = played(entrant, 1, "--games", 4, "--seed", 3, "--jobs", 2)
        assert (there["scores"], there["faults"]) == (here.fields()["scores"], [])
    assert [each.game.tags["First"] for each in here.games] == ["first", "Level 1"] * 2


@pytest.mark.parametrize(
    ("name", "fault", "shown"),
    [
        ("raises", "raised ZeroDivisionError", "return 1 / 0"),
        ("cheats", "illegal move 'hAAA': no leather is owed", ""),
        ("forgets", "illegal move 'None'", ""),
        ("dies", "crashed with exit status 3", ""),
        ("sleeps", "hung", ""),
    ],
)
def test_a_faulty_function_forfeits_with_its_traceback(bots, name, fault, shown):
    timeout = 0.2 if name == "sleeps" else 60
    result, error = played(1, f"{bots}:{name}", "--games", 2, "--ms", 0, "--timeout", timeout, "--jobs", 1)
    assert (result["forfeits"], result["wins"]) == ([0, 2], [0, 0])
    assert all(fault in message for message in result["faults"])
    assert shown in error


def test_a_function_in_this_process_forfeits_with_its_traceback(capsys):
    result = match(lambda position: {}["key"], 1, 2)
    assert (result.forfeits, result.elo, result.faults[0]) == ([2, 0], None, "game 1, move 1: A raised KeyError: 'key'")
    assert 'lambda position: {}["key"]' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("answer", "fault", "timeout"),
    [
        ("1 / 0", "crashed", 60),
        ("subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)']); sys.exit(3)", "exit status 3", 600),
        ("pass", "hung", 1),
        ("say('bestmove hAAA')", "illegal move", 60),
        ("say('error no')", "answered 'error no'", 60),
    ],
)
def test_a_faulty_engine_forfeits_and_the_match_goes_on(answer, fault, timeout):
    result, error = played(1, program(answer), "--games", 2, "--ms", 0, "--timeout", timeout)
    assert result["forfeits"] == [0, 2]
    assert all(fault in message for message in result["faults"])
    assert ("ZeroDivisionError" in error) == (fault == "crashed")


@pytest.mark.parametrize(
    ("answer", "ms"), [("time.sleep(4)", 60_000), ("[(say('info'), time.sleep(0.05)) for _ in range(80)]", 0)]
)
def test_neither_its_time_to_think_nor_its_talk_counts_as_silence(answer, ms):
    result, _ = played(
        program(answer + "; say('error late')"), 1, "--games", 2, "--jobs", 2, "--ms", ms, "--timeout", 3
    )
    assert [fault.partition(": ")[2] for fault in result["faults"]] == ["A answered 'error late'"] * 2


@pytest.mark.long
def test_an_engine_that_talks_for_ever_still_forfeits():
    result, _ = played(program("[say('info') for _ in iter(int, 1)]"), 1, "--games", 2, "--ms", 0, "--timeout", 2)
    assert all("kept talking" in fault for fault in result["faults"])
    assert result["forfeits"] == [2, 0]


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
@pytest.mark.parametrize(("jobs", "sent"), [(1, signal.SIGINT), (2, signal.SIGINT), (2, signal.SIGTERM)])
def test_an_interrupt_ends_the_match_and_its_engines_and_reports_the_games_so_far(jobs, sent, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        # It passes through its first game, and then hangs, holding a connection that shows that it lives.
        done = f"len(__import__('os').listdir({str(tmp_path)!r}))"
        hang = f"(socket.create_connection({server.getsockname()}), time.sleep(600))"
        engine = program(f"{hang} if {done} else say('bestmove .')")
        words = [sys.executable, "-m", "game", "match", "1", engine, "--games", "9000", "--json", "--timeout", "600"]
        with subprocess.Popen(
            [*words, "--jobs", str(jobs), "--records", tmp_path],
            stdout=subprocess.PIPE,
            cwd=ROOT,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            engines = [server.accept()[0] for _ in range(jobs)]
            process.send_signal(sent)
            result = json.loads(process.communicate(timeout=60)[0])
    assert (process.returncode, result["interrupted"]) == (130, True)
    assert result["games"] == len(list(tmp_path.iterdir())) > 0
    for connection in engines:
        with connection:
            connection.settimeout(60)
            assert connection.recv(1) == b""


def test_more_jobs_than_windows_can_wait_for_are_taken():
    assert len(match(first, lambda position: PASS if not position.owed else first(position), 64, jobs=64).games) == 64


def test_a_command_line_on_windows_keeps_its_backslashes_and_loses_its_quotes():
    line = r'"C:\Program Files\My Bot\bot.exe" --book="D:\a b\it' + "'" + r's.bin" #1'
    assert split_command(line, windows=True) == [r"C:\Program Files\My Bot\bot.exe", r"--book=D:\a b\it's.bin", "#1"]


def test_positions_are_written_with_their_values_and_results(bots, tmp_path):
    path = tmp_path / "rows.jsonl"
    played(f"{bots}:first", 4, "--games", 2, "--positions", path, "--records", tmp_path)
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    games = [Game.from_record(each.read_text()) for each in sorted(tmp_path.glob("*.patchwork"))]
    assert len(rows) == sum(len(game.moves) for game in games)
    for row in rows:
        game, mover = games[row["game"] - 1], row["player"]
        assert Position.from_text(row["position"]).after(row["move"]) == game.positions[row["number"]]
        assert row["lead"] == game.position.scores[mover] - game.position.scores[1 - mover]
        assert row["result"] == (game.winner == mover)
        assert row["valued_by"] == ("network" if mover == row["game"] - 1 else "player")
    late = [row for row in rows if row["number"] > len(games[row["game"] - 1].moves) - 4]
    assert all((row["value"] > 0) == row["result"] for row in late)


def test_the_intervals_are_wilsons_and_elo_is_the_logistic_one():
    assert (odds.wilson(50, 100), odds.wilson(0, 7)[0], odds.wilson(7, 7)[1]) == ((0.4038, 0.5962), 0, 1)
    assert [odds.elo(share) for share in (0, 0.5, 0.75, 1)] == [-math.inf, 0, 190.8, math.inf]


def test_a_sequential_test_stops_at_the_same_game_however_many_are_played_at_once():
    alone, together = (match(3, 1, sprt=(0, 100), jobs=jobs) for jobs in (1, 2))
    assert (alone.verdict, match(1, 3, sprt=(0, 100)).verdict, match(3, 1, 2, sprt=(0, 100)).verdict) == (
        "H1",
        "H0",
        None,
    )
    assert (alone.wins, alone.llr) == (together.wins, together.llr)
    assert len(alone.games) < 60
    assert "H1 accepted" in str(alone)


@pytest.mark.parametrize("truth", [0, 100])
def test_a_sequential_test_is_wrong_about_once_in_twenty(truth):
    """The first player has an edge, so that a circle's two games are not alike."""
    chance, wrong, mean = random.Random(truth), 0, odds.share(truth)
    for _ in range(200):
        pairs, ratio = [0, 0, 0], 0
        while abs(ratio) < odds.BOUND:
            pairs[(chance.random() < mean + 0.15) + (chance.random() < mean - 0.15)] += 1
            ratio = odds.log_likelihood_ratio(pairs, 0, 100)
        wrong += (ratio > 0) != bool(truth)
    assert 2 <= wrong <= 18


@pytest.mark.parametrize(
    "options", [{"games": 3}, {"games": "4"}, {"jobs": 0}, {"seed": "x"}, {"leather": 21}, {"sprt": 5}, {"b": None}]
)
def test_a_wrong_argument_gets_our_own_error(options):
    with pytest.raises(PatchworkError):
        match(**{"a": 1, "b": 1} | options)


@pytest.mark.parametrize("name", ["native", "pooled"])
def test_a_function_may_write_to_descriptor_1_and_use_a_process_pool(bots, name):
    result, error = played(f"{bots}:{name}", 1, "--games", 2, "--jobs", 1)
    assert (result["faults"], result["scores"]) == ([], match(first, 1, 2).fields()["scores"])
    assert ("loading" in error, "searching" in error) == (True, name == "native")


def test_a_spare_bestmove_is_never_taken_for_the_next_answer():
    code = (
        "import game, sys, time\nfor line in sys.stdin:\n word, *rest = line.split()\n"
        " if word == 'isready': print('readyok', flush=True)\n"
        " if word == 'position': move = game.Game.from_record(' '.join(rest[1:])).position.legal_moves()[0]\n"
        " if word == 'go': [(print('bestmove', move, flush=True), time.sleep(0.005)) for _ in range(2)]"
    )
    result, _ = played(shlex.join([sys.executable, "-c", code]), 1, "--games", 2, "--jobs", 1)
    assert (result["faults"], result["scores"]) == ([], match(first, 1, 2).fields()["scores"])


def test_an_engine_that_cannot_start_stops_the_match_at_once():
    status, out, error = patchwork("match", 1, shlex.join([sys.executable, "misspelled.py"]), "--sprt", 0, 20)
    assert (status, out) == (2, "")
    assert "misspelled.py" in error
    assert error.splitlines()[-1] == "patchwork: player B crashed with exit status 2 before its readyok"


def test_a_sequential_test_of_nothing_but_forfeits_stops():
    with pytest.raises(PatchworkError, match="first 20 games were all forfeited"):
        match(lambda position: "hAAA", 1, sprt=(0, 20))


def test_a_players_name_cannot_reverse_the_report():
    def bot(position):
        return first(position)

    bot.__name__ = "a\u202eb"
    assert str(match(bot, 1, 2)).startswith("A: a?b\n")
