import base64
import json
import os
import subprocess
import sys

import pytest

from game.site.sources import bundle
from tests.games import ROOT

SCRIPT = ROOT / "tests/engine/conformance.py"


def run(*words):
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    done = subprocess.run(words, capture_output=True, cwd=ROOT, env=environment, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout


def run_shipped(site, tmp_path, interpreter, script):
    """Runs the script on the sources as the build ships them."""
    files = {
        name: source.encode()
        for name, source in json.loads(
            bundle(ROOT, ["web/*.py", "game/*.py", "game/records/*.py", "game/co*/*.py"])
        ).items()
    }
    for path, content in site.items():
        if path.startswith(("assets/extras.", "assets/worker.")) and path.endswith(".json"):
            files |= {name: source.encode() for name, source in json.loads(content).items()}
        elif path.startswith("assets/weights."):
            files["game/computer/weights.bin"] = content
    (tmp_path / "files.json").write_text(
        json.dumps({name: base64.b64encode(data).decode() for name, data in files.items()})
    )
    return run("node", ROOT / "tests/engine/interpret.mjs", interpreter, script, tmp_path / "files.json")


@pytest.mark.parametrize("interpreter", ["micropython", "pyodide"])
def test_the_browsers_interpreters_agree_with_cpython(site, tmp_path, interpreter):
    expected = run(sys.executable, SCRIPT)
    assert expected.count("[True, True, True, True]") == 4
    assert run_shipped(site, tmp_path, interpreter, SCRIPT).splitlines() == expected.splitlines()


def test_micropython_can_compile_every_module_that_it_gets_as_source(site, tmp_path):
    names = json.loads(next(content for path, content in site.items() if path.startswith("assets/extras.")))
    script = tmp_path / "compile.py"
    script.write_text(f"for name in {list(names)}:\n compile(open('/app/' + name).read(), name, 'exec')\n print(name)")
    assert run_shipped(site, tmp_path, "micropython", script).split() == list(names)
