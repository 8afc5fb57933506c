"""Standard streams: those that were closed, and one that must carry nothing but the engine protocol."""

import contextlib
import os
import sys
from collections.abc import Iterator
from typing import TextIO


def replace_closed_streams() -> None:
    """Python gives None for one that is closed. It then reads as empty, and swallows what is written."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115


def silence_output() -> None:
    """Once a write has failed, Python's last flush would fail too, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextlib.contextmanager
def private_output() -> Iterator[TextIO]:
    """Gives standard output. Whatever else is written to it meanwhile, by C or a child too, goes to standard error."""
    replace_closed_streams()
    output: TextIO = sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        if not sys.__stderr__ or sys.__stdout__ != output:
            yield output  # Somebody has closed or replaced the streams.
            return
        output.flush()
        private = os.fdopen(os.dup(1), "w", encoding=output.encoding, errors="replace")
        os.dup2(2, 1)
        try:
            yield private
        finally:
            with contextlib.suppress(OSError), private:
                output.flush()
                os.dup2(private.fileno(), 1)
