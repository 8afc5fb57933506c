"""A Python function as a player."""

import importlib.util
import os
import re
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import cast

from game.errors import PatchworkError, plain, quoted
from game.rules.move import Move, as_move
from game.rules.position import Position

Bot = Callable[[Position], Move | str]

_NAME = re.compile(r"(?P<module>[\w.]+|.+\.py):(?P<function>[^\W\d]\w*(?:\.\w+)*)")


class ForfeitError(Exception):
    """The player crashed, hung or broke a rule. The message completes "the player ..."."""


def names_a_function(name: str) -> bool:
    found = _NAME.fullmatch(name)
    return bool(found and (" " not in name or os.path.isfile(found["module"])))


def load(name: str) -> Bot:
    """``module:function``, from the current folder or the path, or ``folder/file.py:function``."""
    found = _NAME.fullmatch(name)
    if not found:
        raise PatchworkError("bad_player", f"'{quoted(name, 200)}' is not of the form module:function")
    source, is_file = found["module"], found["module"].endswith(".py")
    sys.path.insert(0, os.path.dirname(os.path.abspath(source)) if is_file else os.getcwd())
    try:
        function: object = _import_file(source) if is_file else importlib.import_module(source)
    except (Exception, SystemExit) as error:
        missing = isinstance(error, ModuleNotFoundError) and f"{source}.".startswith(f"{error.name}.")
        if not missing and (os.path.isfile(source) or not is_file):
            _show(error)
        raise PatchworkError("bad_player", f"cannot load {plain(source)}: {_summary(error)}") from None
    for attribute in found["function"].split("."):
        function = getattr(function, attribute, None)
    if not callable(function):
        raise PatchworkError("bad_player", f"{plain(source)} has no function {found['function']}")
    return cast(Bot, function)


def _import_file(path: str) -> ModuleType:
    """Under its own name, by which a process pool finds its functions again, unless that name is taken."""
    name = Path(path).stem
    spec = importlib.util.spec_from_file_location("_bot" if name in sys.modules or "." in name else name, path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def ask(bot: Bot, position: Position) -> Move:
    """The bot's move, which is legal. If it raises, its traceback goes to standard error."""
    try:
        answer = bot(position)
    except (Exception, SystemExit) as error:
        _show(error)
        raise ForfeitError(f"raised {_summary(error)}") from None
    return legal(answer, position)


def legal(answer: Move | str, position: Position) -> Move:
    try:
        position.after(answer)
    except PatchworkError as error:
        raise ForfeitError(f"played the illegal move '{quoted(answer)}': {error}") from None
    return as_move(answer)


def _summary(error: BaseException) -> str:
    return f"{type(error).__name__}: {quoted(error, 200)}"


def _show(error: BaseException) -> None:
    """Without our own frame, and in one write, so that two players' tracebacks do not mix."""
    frames = error.__traceback__ and error.__traceback__.tb_next
    sys.stderr.write("".join(traceback.format_exception(type(error), error, frames)))
    sys.stderr.flush()
