"""Holds the page to its two downloads on CPython, where every module is always there."""

import builtins
from contextlib import contextmanager
from functools import cache

from game.site import bundles
from tests.support.games import ROOT

_IMPORT = builtins.__import__


def _modules(files):
    return {file.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for file in files}


@cache
def first():
    return _modules(bundles.page(ROOT))


@cache
def second():
    return _modules(bundles.extras(ROOT))


@contextmanager
def withheld(is_withheld):
    """While ``is_withheld()``, a module of the first download can import none of the second."""

    def checked(name, globals=None, locals=None, fromlist=(), level=0):
        # The router passes no globals.
        importer = globals["__name__"] if globals else "web.app.router"
        late = second().intersection([name, *(f"{name}.{item}" for item in fromlist or ())])
        if late and importer in first() and is_withheld():
            raise ImportError(f"{importer} needs {min(late)} before the second download has arrived")
        return _IMPORT(name, globals, locals, fromlist, level)

    first(), second()
    before, builtins.__import__ = builtins.__import__, checked
    try:
        yield
    finally:
        builtins.__import__ = before
