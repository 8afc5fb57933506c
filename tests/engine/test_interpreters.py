import json
import sys

import pytest

from game.site.sources import bundle
from tests.support.games import ROOT
from tests.support.interpreters import run, run_shipped

SCRIPT = ROOT / "tests/engine/conformance.py"


@pytest.mark.parametrize("interpreter", ["micropython", "pyodide"])
def test_the_browsers_interpreters_agree_with_cpython(site, tmp_path, interpreter):
    expected = run(sys.executable, SCRIPT)
    assert expected.count("[True, True, True, True]") == 4
    site = site | {"assets/extras.tournament.json": bundle(ROOT, ["game/tournament/*.py"])}
    assert run_shipped(site, tmp_path, interpreter, SCRIPT).splitlines() == expected.splitlines()


def test_micropython_can_compile_every_module_that_it_gets_as_source(site, tmp_path):
    names = json.loads(
        next(content for path, content in site.items() if path.startswith("assets/extras.") and path.endswith(".json"))
    )
    script = tmp_path / "compile.py"
    script.write_text(f"for name in {list(names)}:\n compile(open('/app/' + name).read(), name, 'exec')\n print(name)")
    assert run_shipped(site, tmp_path, "micropython", script).split() == list(names)
