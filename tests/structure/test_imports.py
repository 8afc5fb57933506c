import ast
import graphlib
import shutil
import subprocess
import sys
from collections import Counter

import grimp
import pytest

from tests.support.games import ROOT

MODULES = [path for package in ("game", "web") for path in (ROOT / package).rglob("*.py")]


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("game", "web", cache_dir=None)
    assert len(graph.modules) == len(MODULES)
    graphlib.TopologicalSorter(
        {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    ).prepare()


def test_nothing_gets_round_the_contracts_by_importing_a_name():
    def names(path):
        return {
            getattr(node, "id", None) or getattr(node, "attr", None) for node in ast.walk(ast.parse(path.read_bytes()))
        }

    dynamic = [path for path in MODULES if names(path) & {"__import__", "import_module"}]
    assert {path.relative_to(ROOT).as_posix() for path in dynamic} == {
        "web/app/router.py",
        "game/cli/__init__.py",  # Only the command that was asked for, which halves each command's start.
        "game/bots/functions.py",  # The user's own bot.
        "game/site/trim.py",  # Pyodide's standard library.
    }


def test_no_folder_has_more_than_25_modules():
    modules = [*MODULES, *ROOT.glob("tests/**/*.py"), *ROOT.glob("tools/**/*.py")]
    assert [folder for folder, count in Counter(path.parent for path in modules).items() if count > 25] == []


@pytest.mark.parametrize(
    ("file", "planted", "contract"),
    [
        ("web/table/hand.py", "import game.cli.build", "python-only"),
        ("web/table/hand.py", "def late():\n    import game.computer.network", "computer"),
        ("web/ui/html.py", "if TYPE_CHECKING:\n    import web.app.context", "page"),
        ("web/features/share/dialog.py", "def late():\n    import web.features.menu.dialog", "features"),
        ("web/stray.py", "", "page"),
        ("game/stray.py", "", "game"),
        ("game/rules/move.py", "def late():\n    import game.records.links", "game"),
    ],
)
def test_a_planted_import_breaks_its_contract(tmp_path, file, planted, contract):
    for path in [*MODULES, ROOT / ".importlinter"]:
        (tmp_path / path.relative_to(ROOT)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, tmp_path / path.relative_to(ROOT))

    def is_kept():
        script = f"from importlinter.cli import lint_imports as lint; exit(lint(limit_to_contracts=('{contract}',)))"
        return subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True).returncode == 0

    assert is_kept()
    with (tmp_path / file).open("a", encoding="utf-8") as source:
        source.write(f"\n{planted}\n")
    assert not is_kept()
