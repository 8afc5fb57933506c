"""Runs a script on MicroPython or Pyodide, under Node, with the files that the site ships."""

import base64
import json
import os
import subprocess

from game.site.sources import bundle
from tests.support.games import ROOT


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
    return run("node", ROOT / "tests/support/interpret.mjs", interpreter, script, tmp_path / "files.json")
