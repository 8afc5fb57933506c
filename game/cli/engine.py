"""Speak the engine protocol on standard input and output."""

import argparse
import gc

from game.bots.functions import load
from game.bots.protocol import Engine, run_engine, speak
from game.computer import warm_up
from game.errors import PatchworkError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bot", nargs="?", metavar="MODULE:FUNCTION", help="plays in the computer's place")


def run(args: argparse.Namespace) -> int:
    if args.bot:
        try:
            bot = load(args.bot)
        except PatchworkError as error:
            print(f"error the player is missing: {error}")
            return 2
        run_engine(bot)
    else:
        warm_up()
        gc.disable()  # The search makes no cycles, and a full collection of its tree would overrun the clock.
        speak(Engine())
    return 0
