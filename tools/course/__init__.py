"""Finds the course in strong self-play: its rules of thumb, its exercises and the puzzles."""
