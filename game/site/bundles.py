"""Which modules go into which download. The routes and the imports decide, so a new module needs no entry here.

The first download holds web/main.py, the features of the routes marked "first", and whatever they import. An import
inside a function waits for the second if its line ends in `# second download`, or if it is of the record reader.
"""

import ast
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from game.site.routes import features

TOP, INSIDE, LATE = range(3)
"""Where an import stands: at the top of its module, inside a function, or there and left for the second download."""
_NOT_FOR_A_BROWSER = ("game.cli", "game.site", "game.bots", "game.records.documents")
_READER = ("game.reader", "game.records.finder")
"""For text from outside. A save needs none of it, and neither does a worker."""


def _file_of(root: Path, module: str) -> str | None:
    stem = module.replace(".", "/")
    # Windows and macOS would find game/game.py for the class game.Game.
    names = (f"{stem}.py", f"{stem}/__init__.py") if module.islower() else ()
    return next((name for name in names if (root / name).is_file()), None)


@lru_cache(maxsize=1000)
def _imports(source: bytes) -> list[tuple[str, int]]:
    """Each name that may be a module, and where it is imported."""
    lines = source.splitlines()

    def walk(node: ast.AST, in_function: bool) -> Iterator[tuple[str, int]]:
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            late = package.startswith(_READER) or lines[node.lineno - 1].endswith(b"# second download")
            where = (LATE if late else INSIDE) if in_function else TOP
            yield from ((package + alias.name, where) for alias in node.names)
        elif not (isinstance(node, ast.If) and isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"):
            for child in ast.iter_child_nodes(node):
                yield from walk(child, in_function or isinstance(node, ast.FunctionDef))

    return list(walk(ast.parse(source), False))


def _reached(root: Path, starts: Iterable[str], furthest: int, without: tuple[str, ...] = ()) -> dict[str, str]:
    """Each module's file, after those of the modules that it imports."""
    seen: set[str] = set()
    files: dict[str, str] = {}

    def visit(module: str) -> None:
        if "." in module:
            visit(module.rpartition(".")[0])
        file = None if module in seen or module.startswith(_NOT_FOR_A_BROWSER + without) else _file_of(root, module)
        seen.add(module)
        if file:
            for name, where in _imports((root / file).read_bytes()):
                # The package `game` imports inside a function only for Python programs.
                if where <= (TOP if module == "game" else furthest):
                    visit(name)
            files[module] = file

    for start in starts:
        visit(start)
    return files


def _entries(root: Path, first_download: bool) -> list[str]:
    return ["web.main"] + ["web.features." + feature for feature in features(root, first_download)]


def page(root: Path) -> list[str]:
    return sorted(_reached(root, _entries(root, True), INSIDE).values())


def start_up(root: Path) -> list[str]:
    """The modules that the page imports before it does anything, each after those that it imports."""
    return [module for module in _reached(root, _entries(root, True), TOP) if module != "web.main"]


def extras(root: Path) -> list[str]:
    """The second download, which follows once the page takes input."""
    return sorted(set(_reached(root, _entries(root, False), LATE).values()) - set(page(root)))


def worker(root: Path) -> list[str]:
    return sorted(_reached(root, ["web.worker.jobs"], LATE, _READER).values())


def libraries(root: Path, files: list[str]) -> list[str]:
    """The names that these files import from outside the project."""
    names = {name for file in files for name, _ in _imports((root / file).read_bytes())}
    return sorted(name for name in names if name.partition(".")[0] not in ("game", "web"))
