"""licences.txt: every package that went into a script, and every library that is found inside an interpreter."""

import json
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

from game import PatchworkError
from game.site.folders import files_in


def _terms(root: Path, name: str, owner: str) -> str:
    path = root / "web/licences" / f"{name}.txt"
    if not path.is_file():
        raise PatchworkError("build_failed", f"{owner} is under {name}, whose text web/licences lacks")
    return path.read_text(encoding="utf-8")


def _package_of(source: str) -> str:
    before, modules, inside = source.rpartition("node_modules/")
    return before + modules + "/".join(inside.split("/")[: 2 if inside.startswith("@") else 1])


def _packages(root: Path, sources: Iterable[str]) -> Iterator[tuple[str, str]]:
    for folder in sorted({_package_of(source) for source in sources if "node_modules/" in source}):
        about = json.loads((root / folder / "package.json").read_bytes())
        name = f"{about['name']} {about['version']}"
        files = files_in(root / folder, "LICEN[CS]E*") + files_in(root / folder, "NOTICE*")
        if files:
            yield name, "\n".join(path.read_text(encoding="utf-8") for path in files)
        else:
            yield name, f"Copyright (c) {about['author']}\n\n{_terms(root, about['license'], name)}"


def _libraries(root: Path, interpreters: bytes) -> Iterator[tuple[str, str]]:
    for name, entry in tomllib.loads((root / "web/licences/interpreters.toml").read_text(encoding="utf-8")).items():
        if entry["mark"].encode() in interpreters:
            yield name, entry["notice"] + ("\n\n" + _terms(root, entry["terms"], name) if "terms" in entry else "")


def licences(root: Path, sources: Iterable[str], interpreters: bytes) -> bytes:
    """``sources`` are the paths of the files that went into the scripts."""
    own = [("Patchwork", path.read_text(encoding="utf-8")) for path in files_in(root, "LICENSE")]
    fonts = [
        ("The typefaces", path.read_text(encoding="utf-8")) for path in files_in(root / "web/licences", "fonts.txt")
    ]
    parts = dict([*own, *fonts, *_libraries(root, interpreters), *_packages(root, sources)])
    return "\n\n".join(f"===== {name} =====\n\n{text.strip()}\n" for name, text in parts.items()).encode()
