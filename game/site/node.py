"""The runtimes and tools that come from npm."""

import contextlib
import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from game import PatchworkError


def _program(name: str) -> str:
    found = shutil.which(name)
    if not found:
        raise PatchworkError("no_node", f"building the site needs Node 20 or later with npm, and {name} was not found")
    return found


def _run(root: Path, words: list[str], given: bytes = b"") -> bytes:
    done = subprocess.run(words, cwd=root, input=given, capture_output=True, check=False)
    if done.returncode:
        said = " ".join(done.stderr.decode(errors="replace").split())[:400]
        raise PatchworkError("build_failed", f"{Path(words[0]).name} failed: {said}")
    return done.stdout


def install(root: Path) -> Path:
    """The node_modules folder, as the lock file has it."""
    modules = root / "node_modules"
    stamp, wanted = modules / ".patchwork-lock", hashlib.sha256((root / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        _program("node")
        npm = _program("npm")
        print("Fetching the browser runtimes with npm, once...", file=sys.stderr, flush=True)
        _run(root, [npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"])
        stamp.write_text(wanted)
    return modules


def _script(root: Path, name: str, given: bytes) -> bytes:
    return _run(root, [_program("node"), str(Path(__file__).with_name(name))], given)


def compiled(root: Path, sources: bytes) -> bytes:
    """A bundle as MicroPython's bytecode, which spares the page from compiling it at every start."""
    return _script(root, "compile.mjs", sources)


def standard_library(root: Path, modules: list[str]) -> bytes:
    """Pyodide's archive, with only what it imports to start and for these modules, compiled.

    That takes seconds, so it is kept in a folder that npm empties whenever Pyodide may have changed.
    """
    given = json.dumps(modules).encode()
    makings = b"".join(Path(__file__).with_name(name).read_bytes() for name in ("trim.mjs", "trim.py"))
    kept = root / "node_modules/.cache/patchwork" / hashlib.sha256(makings + given).hexdigest()
    with contextlib.suppress(OSError):
        return kept.read_bytes()
    made = _script(root, "trim.mjs", given)
    with contextlib.suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        # Another build may be reading, so the file appears whole or not at all.
        draft = kept.with_suffix(f".{os.getpid()}")
        draft.write_bytes(made)
        draft.replace(kept)
    return made


def bundled(root: Path, jobs: dict[str, dict[str, object]]) -> tuple[dict[str, bytes], set[str]]:
    """What esbuild makes with each job's options, and the paths of all the files that went in."""
    results = json.loads(_script(root, "scripts.mjs", json.dumps(jobs).encode()))
    sources = {source for result in results.values() for source in result["inputs"]}
    return {name: result["text"].encode() for name, result in results.items()}, sources
