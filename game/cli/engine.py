"""Speak the engine protocol on standard input and output."""

import argparse
import gc

from game.bots.functions import load
from game.bots.protocol import CommandHandler, answer_commands
from game.bots.streams import private_output
from game.computer import warm_up
from game.errors import PatchworkError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bot", nargs="?", metavar="MODULE:FUNCTION", help="plays in the computer's place")


def run(args: argparse.Namespace) -> int:
    with private_output() as output:
        try:
            bot = load(args.bot) if args.bot else None
        except PatchworkError as error:
            print(f"error the player is missing: {error}", file=output)
            return 2
        if bot is None:
            warm_up()
            gc.disable()  # The search makes no cycles, and a full collection of its tree would overrun the clock.
        answer_commands(CommandHandler(bot), output)
    return 0
