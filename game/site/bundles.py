"""Which modules go into which download. The imports decide, so a new module needs no entry here."""

import ast
from collections.abc import Callable, Iterator
from pathlib import Path

_NEVER = ("game.cli", "game.site", "game.records.documents")
_READER = ("game.records.reading", "game.records.finding", "game.records.links", "game.records.finder", "game.reader")
"""For text from outside. A save needs none of it, and neither does a worker."""
_LATE = (
    *("game.coach", "game.computer", "game.drawing", *_READER),
    *("web.online", "web.screens", "web.platform.files", "web.platform.offline", "web.platform.sockets"),
    *("web.store.arrivals", "web.store.bin"),
)
"""Imported inside a function, these wait for the second download."""
_EARLY = (
    "web.main",
    "web.screens.home",
    "web.screens.engine",
    "web.screens.embedded",
    "web.screens.result",
)
"""What a first game needs, and so must not wait."""


def _file_of(root: Path, module: str) -> str | None:
    stem = module.replace(".", "/")
    # Windows and macOS would find game/rules/move.py for the class game.Move.
    names = (f"{stem}.py", f"{stem}/__init__.py") if module.islower() else ()
    return next((name for name in names if (root / name).is_file()), None)


def _imports(node: ast.AST, in_function: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module, and whether a function imports it."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, in_function) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from ((f"{node.module}.{alias.name}", in_function) for alias in node.names)
    elif not (isinstance(node, ast.If) and isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from _imports(child, in_function or isinstance(node, ast.FunctionDef))


def _reached(root: Path, starts: tuple[str, ...], follows: Callable[[str], bool]) -> set[str]:
    files: set[str] = set()
    waiting = list(starts)
    while waiting:
        module = waiting.pop()
        if "." in module:
            waiting.append(module.rpartition(".")[0])
        file = None if module.startswith(_NEVER) else _file_of(root, module)
        if file and file not in files:
            files.add(file)
            found = _imports(ast.parse((root / file).read_bytes()))
            waiting += [name for name, in_function in found if not in_function or (module != "game" and follows(name))]
    return files


def page(root: Path) -> list[str]:
    return sorted(_reached(root, _EARLY, lambda module: not module.startswith(_LATE)))


def start_up(root: Path) -> list[str]:
    """The modules that the home screen needs before it does anything, each after those that it imports."""
    seen: set[str] = set()

    def visit(module: str) -> Iterator[str]:
        if "." in module:
            yield from visit(module.rpartition(".")[0])
        file = None if module in seen else _file_of(root, module)
        seen.add(module)
        if file:
            for name, in_function in _imports(ast.parse((root / file).read_bytes())):
                yield from () if in_function else visit(name)
            yield module

    return [module for start in ("web.main", "web.screens.home") for module in visit(start) if module != "web.main"]


def extras(root: Path) -> list[str]:
    """The rest of the page, which follows once it takes input."""
    return sorted(_reached(root, _EARLY, lambda module: True) - set(page(root)))


def worker(root: Path) -> list[str]:
    return sorted(_reached(root, ("web.worker.jobs",), lambda module: not module.startswith(_READER)))


def libraries(root: Path, files: list[str]) -> list[str]:
    """The names that these files import from outside the project."""
    names = {name for file in files for name, _ in _imports(ast.parse((root / file).read_bytes()))}
    return sorted(name for name in names if name.partition(".")[0] not in ("game", "web"))
