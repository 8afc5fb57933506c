"""The Python that the browser runs, with what it would only skip taken out."""

import ast
import json
from pathlib import Path

from game.site.folders import files_in


class _Stripper(ast.NodeTransformer):
    """Drops docstrings, annotations and what only the type checker reads."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.body:
            node.body = [ast.Pass()]
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return ast.Assign([node.target], self.visit(node.value), lineno=node.lineno) if node.value else None

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """MicroPython reads only some f-strings, and its bytecode compiler fewer, so all become str.format."""
        values: list[ast.expr] = []
        template = ast.Constant(self._template(node, values))
        return ast.Call(ast.Attribute(template, "format", ast.Load()), values, [])

    def _template(self, node: ast.JoinedStr, values: list[ast.expr]) -> str:
        template = ""
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                values.append(self.visit(part.value))
                conversion = "" if part.conversion < 0 else "!" + chr(part.conversion)
                spec = (
                    ":" + self._template(part.format_spec, values)
                    if isinstance(part.format_spec, ast.JoinedStr)
                    else ""
                )
                template += "{" + conversion + spec + "}"
            else:
                template += ast.literal_eval(part).replace("{", "{{").replace("}", "}}")
        return template


def stripped(source: str) -> str:
    return ast.unparse(_Stripper().visit(ast.parse(source)))


def bundle(root: Path, patterns: list[str]) -> bytes:
    """JSON that maps each matching file's path to its source."""
    paths = sorted({path.relative_to(root).as_posix() for pattern in patterns for path in files_in(root, pattern)})
    files = {path: stripped((root / path).read_text(encoding="utf-8")) for path in paths}
    return json.dumps(files, ensure_ascii=False, separators=(",", ":")).encode()
