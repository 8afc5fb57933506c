"""The page's table of routes, read without running it."""

import ast
from pathlib import Path
from typing import Any


def routes(root: Path) -> list[dict[str, Any]]:
    """Each row of web/routes.py, as its arguments by name."""
    rows = [node for node in ast.walk(ast.parse((root / "web/routes.py").read_bytes())) if isinstance(node, ast.Call)]
    return [
        dict(zip(("name", "target"), map(ast.literal_eval, row.args)))
        | {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in row.keywords}
        for row in rows
    ]


def features(root: Path, first_download: bool = False) -> list[str]:
    """The folders of web/features that the routes lead to."""
    rows = [row for row in routes(root) if row.get("download") == "first" or not first_download]
    return sorted({row["target"].partition(":")[0] for row in rows})
