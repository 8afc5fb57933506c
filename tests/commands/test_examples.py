import ast
import json
import re
import shlex
import sys

from game import Game, Position, match
from tests.support.games import ROOT, patchwork


def test_the_small_bot_beats_one_that_takes_the_first_fit():
    result = match(f"{ROOT / 'examples/bot.py'}:choose", lambda position: position.legal_moves()[0], 20)
    assert (result.elo_interval[0] > 0, result.faults) == (True, [])


def test_the_small_bot_speaks_the_protocol(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    result = match(shlex.join([sys.executable, str(ROOT / "examples/bot.py")]), 1, 2)
    assert (sum(result.wins), result.faults) == (2, [])


def test_the_notebook_runs_and_draws(monkeypatch, capsys):
    monkeypatch.chdir(ROOT / "examples")
    names, shown = {}, []
    for cell in json.loads((ROOT / "examples/analysis.ipynb").read_text("utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            *statements, last = ast.parse("".join(cell["source"])).body
            exec(ast.unparse(statements), names)
            shown.append((eval if isinstance(last, ast.Expr) else exec)(ast.unparse(last), names))
    assert [value._repr_svg_()[:4] for value in shown if value] == ["<svg"] * 2
    assert Game.from_record(capsys.readouterr().out).notes[names["worst"].number].variations


def test_the_engine_answers_as_the_protocols_page_shows():
    page = (ROOT / "docs/reference/engine-protocol.md").read_text("utf-8")
    sent, answers = (re.findall(f"^{mark} (.*)", page, re.MULTILINE) for mark in "><")
    assert patchwork("engine", given="\n".join(sent))[1].splitlines() == answers != []


def test_the_record_and_the_position_in_the_reference_are_written_as_we_write_them():
    page = (ROOT / "docs/reference/records.md").read_text("utf-8")
    *record, position = re.findall("^    (.*)", page, re.MULTILINE)
    assert Game.from_record("\n".join(record)).record().split() == " ".join(record).split()
    assert Position.from_text(position).text() == position
