"""The coach: judging moves, the chance of winning, hints and puzzles."""
