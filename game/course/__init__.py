"""The course and the puzzles, apart from any screen. Nothing here is public."""
