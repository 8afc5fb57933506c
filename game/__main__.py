"""``python -m game`` is the ``patchwork`` command."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("patchwork: Python 3.11 or later is needed")

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
