"""Every text key that the page's code can ask for, read from its source.

A key that is put together from a value becomes a pattern, with * for that value.
"""

import ast
import itertools
import re

from tests.support.games import ROOT

_KEY_ARGUMENT = {"say": 0, "_say": 0, "say_of": 1}


def _assigned(name, scope):
    """The expressions that the function gives to this name, or None if it may be anything."""
    found = []
    for node in ast.walk(scope):
        if isinstance(node, ast.arg) and node.arg == name:
            return None
        if isinstance(node, ast.Assign | ast.AugAssign | ast.For | ast.comprehension | ast.NamedExpr):
            for target in getattr(node, "targets", None) or [node.target]:
                pairs = [(target, getattr(node, "value", None))]
                if isinstance(target, ast.Tuple) and isinstance(pairs[0][1], ast.Tuple):
                    pairs = zip(target.elts, node.value.elts)
                for one, value in pairs:
                    if isinstance(node, ast.Assign) and isinstance(one, ast.Name) and one.id == name:
                        found.append(value)
                    elif any(isinstance(part, ast.Name) and part.id == name for part in ast.walk(one)):
                        return None
    return found or None


def _patterns(node, scope, depth=0):
    def joined(parts):
        return {"".join(way) for way in itertools.product(*(_patterns(part, scope, depth) for part in parts))}

    match node:
        case ast.Constant(value=str(text)):
            return {text}
        case ast.IfExp(body=one, orelse=other):
            return joined([one]) | joined([other])
        case ast.BoolOp(values=values):
            return set().union(*(joined([value]) for value in values))
        case ast.BinOp(op=ast.Add(), left=left, right=right):
            return joined([left, right])
        case ast.BinOp(op=ast.Mult(), left=ast.Constant(value=str(text))):
            return {"", text}
        case ast.JoinedStr(values=values):
            return joined(values)
        case ast.FormattedValue(value=value):
            return joined([value])
        case ast.Name(id=name) if depth < 3 and (values := _assigned(name, scope)):
            return set().union(*(_patterns(value, scope, depth + 1) for value in values))
    return {"*"}


def _looks_like_a_key(text, groups):
    return bool(re.fullmatch(r"[a-z_]+(\.[\w*]+)+", text)) and text.partition(".")[0] in groups


def keys_by_file(groups):
    """For each module, the keys and patterns given to `say`, and any others in it that begin with one of `groups`."""
    found = {}
    for path in sorted(ROOT.glob("web/**/*.py")):
        keys = found[path.relative_to(ROOT).as_posix()] = set()

        def visit(node, scope, keys=keys):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
                if name in ("mark", "set_mark", "attempt"):
                    return  # They take dotted names of other kinds.
                if name in _KEY_ARGUMENT and len(node.args) > _KEY_ARGUMENT[name]:
                    given = _patterns(node.args[_KEY_ARGUMENT[name]], scope) - {"*", "*.you", ""}
                    keys.update(given, [key + ".you" for key in given if name == "say_of"])
            if isinstance(node, ast.Constant | ast.JoinedStr) or (
                isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add)
            ):
                whole = {key for key in _patterns(node, scope) if _looks_like_a_key(key, groups)}
                keys.update(whole)
                if whole:
                    return
            for child in ast.iter_child_nodes(node):
                visit(child, node if isinstance(node, ast.FunctionDef) else scope)

        tree = ast.parse(path.read_bytes())
        visit(tree, ast.Module([], []))
    return found
