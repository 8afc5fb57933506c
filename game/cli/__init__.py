"""The ``patchwork`` command. Each subcommand is a module with ``configure(parser)`` and ``run(args)``."""

import argparse
import importlib
import io
import sys
from typing import NoReturn

from game import PatchworkError
from game.bots.streams import replace_closed_streams, silence_output
from game.errors import printable

_COMMANDS = ("serve", "build", "replay", "perft", "engine", "match", "review")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}\n")


def main(arguments: list[str] | None = None) -> int:
    replace_closed_streams()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    words = sys.argv[1:] if arguments is None else arguments
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["serve", *words]
    parser = _Parser(prog="patchwork", description="The board game Patchwork. With no command, it serves the game.")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name in [words[0]] if words[0] in _COMMANDS else _COMMANDS:
        module = importlib.import_module(f"game.cli.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(words)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        silence_output()
        return 0
    except KeyboardInterrupt:
        return 130
    except PatchworkError as error:
        return _refuse(str(error))
    except OSError as error:
        _flush_or_drop()
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return status


def _flush_or_drop() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        silence_output()


def _refuse(message: str) -> int:
    print(f"patchwork: {printable(message)}", file=sys.stderr)
    return 2
