"""Every text key that the page's code can ask for, read from its source.

A key that is put together is followed through assignments, loops over constants and the calls within its module.
What cannot be followed becomes a pattern, with * for the unknown part.
"""

import ast
import importlib
import itertools
import re

from tests.support.games import ROOT

_KEY_ARGUMENT = {"say": 0, "_say": 0, "say_of": 1}
_TAKE_OTHER_DOTTED_NAMES = ("mark", "set_mark", "attempt")
_ANYTHING = {"*"}
_DEEPEST = 5


def _called(call):
    return getattr(call.func, "attr", None) or getattr(call.func, "id", None)


def _path_to(name, target):
    """The indices that lead to the name in a target such as `a, (b, c)`, or None."""
    if isinstance(target, ast.Name):
        return () if target.id == name else None
    for index, part in enumerate(getattr(target, "elts", [])):
        if (rest := _path_to(name, part)) is not None:
            return index, *rest
    return None


class Module:
    def __init__(self, path):
        self.tree = ast.parse((ROOT / path).read_bytes())
        self._name = path.removesuffix(".py").replace("/", ".")
        self._scopes = {}
        for function in [self.tree, *(node for node in ast.walk(self.tree) if isinstance(node, ast.FunctionDef))]:
            self._scopes.update(dict.fromkeys(ast.walk(function), function))

    def keys(self, groups):
        """Those given to `say`, and any other text in the module that looks like a key of one of `groups`."""
        found, waiting = set(), [self.tree]
        while waiting:
            node = waiting.pop()
            if isinstance(node, ast.Call):
                if _called(node) in _TAKE_OTHER_DOTTED_NAMES:
                    continue
                if len(node.args) > _KEY_ARGUMENT.get(_called(node), len(node.args)):
                    given = self._texts(node.args[_KEY_ARGUMENT[_called(node)]]) - {"*", "*.you", ""}
                    given = {re.sub(r"\*.*\*", "*", key) for key in given if not key.endswith(".")}
                    found.update(given, [key + ".you" for key in given if _called(node) == "say_of"])
            is_text = isinstance(node, ast.Constant | ast.JoinedStr) or isinstance(getattr(node, "op", None), ast.Add)
            whole = {key for key in self._texts(node) if _looks_like_a_key(key, groups)} if is_text else set()
            found |= {re.sub(r"\*.*\*", "*", key) for key in whole}
            waiting += [] if whole else ast.iter_child_nodes(node)
        return found

    def returned(self, function=None, *path):
        """The texts that a function returns (None for any function), or that stand at `path` in its tuples."""
        returns = [node for node in ast.walk(self.tree) if isinstance(node, ast.Return)]
        return self._known(_part(node.value, path) for node in returns if function in (None, self._scopes[node].name))

    def passed(self, function, place=0):
        """The texts that the module passes to a function."""
        calls = [node for node in ast.walk(self.tree) if isinstance(node, ast.Call) and _called(node) == function]
        return self._known(call.args[place] for call in calls if call.args[place:])

    def assigned(self, attribute):
        assignments = [node for node in ast.walk(self.tree) if isinstance(node, ast.Assign)]
        return self._known(one.value for one in assignments if getattr(one.targets[0], "attr", "") == attribute)

    def _known(self, nodes):
        found = set().union(*map(self._texts, nodes)) - _ANYTHING - {""}
        assert found, f"{self._name} no longer has the texts that a test looks for"
        return found

    def _texts(self, node, depth=0):
        def either(nodes):
            return set().union(*(self._texts(one, depth) for one in nodes))

        def joined(nodes):
            return {"".join(way) for way in itertools.product(*(self._texts(one, depth) for one in nodes))}

        match node:
            case str() | int():
                return {str(node)}
            case ast.Constant(value=value) | ast.FormattedValue(value=value):
                return self._texts(value, depth)
            case ast.IfExp(body=one, orelse=other):
                return either([one, other])
            case ast.BoolOp(values=values):
                return either(values)
            case ast.BinOp(op=ast.Add(), left=left, right=right):
                return joined([left, right])
            case ast.BinOp(op=ast.Mult(), left=ast.Constant(value=str(text))):
                return {"", text}
            case ast.JoinedStr(values=values):
                return joined(values)
            case ast.Subscript(value=table) if items := self._items(table, values=True):
                return either(items)
            case ast.Name(id=name) if depth < _DEEPEST:
                depth += 1
                return either(self._sources(name, self._scopes[node]))
        return _ANYTHING

    def _sources(self, name, scope):
        """Each value or expression that the name may stand for. None stands for one that is unknown."""
        found = []
        for node in ast.walk(scope):
            if isinstance(node, ast.arg) and node.arg == name:
                found += self._arguments(name, scope)
            elif isinstance(node, ast.Assign | ast.AugAssign | ast.For | ast.comprehension | ast.NamedExpr):
                for target in getattr(node, "targets", None) or [node.target]:
                    if (path := _path_to(name, target)) is not None:
                        wholes = (
                            self._given(node) if isinstance(node, ast.Assign) else self._items(getattr(node, "iter", 0))
                        )
                        found += [_part(whole, path) for whole in wholes or [None]]
        return found or [self._constant(ast.Name(name, ast.Load()))]

    def _given(self, assignment):
        value = assignment.value
        return self._items(value.value, values=True) if isinstance(value, ast.Subscript) else [value]

    def _arguments(self, name, function):
        """What the module passes for this parameter, if nobody else can call the function."""
        names = [one.arg for one in function.args.args if one.arg != "self"]
        uses = [n for n in ast.walk(self.tree) if function.name in (getattr(n, "attr", 0), getattr(n, "id", 0))]
        calls = [node for node in ast.walk(self.tree) if isinstance(node, ast.Call) and node.func in uses]
        is_own = function.name.startswith("_") or self._scopes_nest(function)
        if not (is_own and name in names and calls and len(calls) == len(uses)):
            return [None]
        defaults = dict(zip(reversed(names), reversed(function.args.defaults)))
        given = [defaults | dict(zip(names, call.args)) | {k.arg: k.value for k in call.keywords} for call in calls]
        return [arguments.get(name) for arguments in given]

    def _scopes_nest(self, function):
        outer = [node for node in ast.walk(self.tree) if isinstance(node, ast.FunctionDef) and node is not function]
        return any(function in ast.walk(node) for node in outer)

    def _items(self, node, values=False):
        """What a loop over the expression gives, or with `values` what indexing it gives."""
        if isinstance(node, ast.Tuple | ast.List):
            return node.elts
        if isinstance(node, ast.Name):
            written = self._sources(node.id, self._scopes[node])
            if all(isinstance(one, ast.Tuple | ast.List) for one in written):
                calls = [call for call in ast.walk(self._scopes[node]) if isinstance(call, ast.Call)]
                added = [call.args[0] for call in calls if ast.unparse(call.func) == node.id + ".append"]
                return [item for one in written for item in one.elts] + added
        constant = self._constant(node) if isinstance(node, ast.expr) else None
        if isinstance(constant, dict) and values:
            return list(constant.values())
        return list(constant) if hasattr(constant, "__iter__") and not isinstance(constant, str) else []

    def _constant(self, node):
        """The value of an expression that needs only the module's own names."""
        if self._name.startswith("web.platform") or self._name == "web.main":
            return None
        try:
            return eval(ast.unparse(node), dict(vars(importlib.import_module(self._name))))
        except NameError:
            return None


def _part(whole, path):
    if isinstance(whole, ast.IfExp):
        return ast.IfExp(whole.test, _part(whole.body, path), _part(whole.orelse, path))
    for index in path:
        parts = getattr(whole, "elts", whole)
        whole = parts[index] if isinstance(parts, tuple | list) and index < len(parts) else None
    return whole


def _looks_like_a_key(text, groups):
    return bool(re.fullmatch(r"[a-z_]+(\.[\w*]+)+", text)) and text.partition(".")[0] in groups


def keys_by_file(groups):
    paths = [path.relative_to(ROOT).as_posix() for path in sorted(ROOT.glob("web/**/*.py"))]
    return {path: Module(path).keys(groups) for path in paths}
