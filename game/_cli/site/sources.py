"""The Python that the browser runs, with what it would only skip taken out. Lines keep their numbers."""

import ast
import io
import json
import tokenize
from pathlib import Path


def _is_idle(node: ast.AST) -> bool:
    """A docstring, a bare annotation, or a block that only the type checker reads."""
    return (
        (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.AnnAssign) and node.value is None)
        or (isinstance(node, ast.If) and isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING")
    )


def stripped(source: str) -> str:
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            lines[token.start[0] - 1] = lines[token.start[0] - 1][: token.start[1]].rstrip()
    for parent in ast.walk(ast.parse(source)):
        body = getattr(parent, "body", None)
        if not isinstance(body, list):
            continue
        for node in filter(_is_idle, body):
            lines[node.lineno - 1 : node.end_lineno] = [""] * (node.end_lineno - node.lineno + 1)
        if body and all(map(_is_idle, body)) and not isinstance(parent, ast.Module):
            lines[body[0].lineno - 1] = " " * body[0].col_offset + "pass"
    return "\n".join(lines)


def bundle(root: Path, patterns: list[str], without: str = "") -> bytes:
    """JSON that maps each matching file's path to its source."""
    paths = sorted({path.relative_to(root).as_posix() for pattern in patterns for path in root.glob(pattern)})
    wanted = [path for path in paths if not (without and path.startswith(without))]
    files = {path: stripped((root / path).read_text(encoding="utf-8")) for path in wanted}
    return json.dumps(files, ensure_ascii=False, separators=(",", ":")).encode()
