"""Standard streams that were closed before we started, or under us."""

import os
import sys


def mend_closed_streams() -> None:
    """Python gives None for one that is closed. It then reads as empty, and swallows what is written."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115


def silence_output() -> None:
    """Once a write has failed, Python's last flush would fail too, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
