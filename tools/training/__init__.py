"""Learns the computer's evaluation by self-play. Run it with ``python -m tools.training``."""
