"""Measurements of speed and strength. Each is a module to run, such as ``python -m tools.benchmarks.clock``."""
