"""Runs inside Pyodide at build time: the part of its standard library that gets imported, as bytecode."""

import ast
import contextlib
import importlib.util
import io
import json
import marshal
import sys
import traceback
import zipfile
from types import CodeType

_NO_COLUMNS = 0x80 | 13 << 3
"""An entry of a line table that stays on its line. Its low three bits count instructions, less one."""


class _Unannotated(ast.NodeTransformer):
    """Each annotated function would carry a second function that works its annotations out."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        return super().generic_visit(node)


def _without_lines(code: CodeType) -> CodeType:
    """Line tables are a third of the download. A traceback then gives each function's first line."""
    eights, rest = divmod(len(code.co_code) // 2, 8)
    table = bytes([_NO_COLUMNS | 7, 0] * eights + ([_NO_COLUMNS | rest - 1, 0] if rest else []))
    inner = tuple(_without_lines(value) if isinstance(value, CodeType) else value for value in code.co_consts)
    return code.replace(co_linetable=table, co_consts=inner)


def _compiled(name: str, source: bytes) -> bytes:
    # Pyodide's own modules read their annotations and docstrings.
    own = name.lstrip("_").startswith("pyodide/")
    tree = ast.parse(source) if own else _Unannotated().visit(ast.parse(source))
    code = compile(tree, name, "exec", dont_inherit=True, optimize=0 if own else 2)
    unchecked_hash = b"\1\0\0\0" + bytes(8)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(_without_lines(code))


def trimmed(modules: str) -> bytes:
    for module in json.loads(modules):
        # The worker's code also tries modules that only MicroPython has, and a name may be a function's.
        with contextlib.suppress(ImportError):
            importlib.import_module(module)
    # Reporting an error imports some more.
    try:
        exec("missing")
    except NameError:
        traceback.format_exc()
    archive = next(path for path in sys.path if path.endswith(".zip"))
    origins = {
        getattr(vars(module).get("__spec__"), "origin", None) or ""
        for module in list(sys.modules.values())
        if isinstance(module, type(sys))
    }
    names = sorted(origin.removeprefix(archive + "/") for origin in origins if origin.startswith(archive))
    import gzip  # Only now, or it would ship.

    written = io.BytesIO()
    with zipfile.ZipFile(archive) as whole, zipfile.ZipFile(written, "w") as part:
        for name in names:
            part.writestr(zipfile.ZipInfo(name + "c"), _compiled(name, whole.read(name)))
    # Compressed as a whole, it is 50 KB smaller than file by file.
    return gzip.compress(written.getvalue(), mtime=0)
