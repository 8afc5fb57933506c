"""Learns the computer's evaluation by self-play. Run it with ``python -m tools.training``."""

import os

# NumPy reads this when it is first imported. Its matrix routines round differently with each number of threads, so the
# weights would otherwise depend on the number of cores.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
