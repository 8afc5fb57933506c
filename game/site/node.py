"""The runtimes and tools that come from npm."""

import hashlib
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


def compiled(root: Path, sources: bytes) -> bytes:
    """A bundle as MicroPython's bytecode, which spares the page from compiling it at every start."""
    return _run(root, [_program("node"), str(Path(__file__).with_name("compile.mjs"))], sources)


def minified(root: Path, entry: str, *options: str) -> bytes:
    launcher = root / "node_modules/esbuild/bin/esbuild"
    # npm may have replaced the launcher script with the program itself.
    with launcher.open("rb") as file:
        prefix = [_program("node")] if file.read(2) == b"#!" else []
    return _run(
        root, [*prefix, str(launcher), entry, "--minify", "--legal-comments=none", "--log-level=error", *options]
    )
