"""The tutorial, hints, review, puzzles and the daily circle."""
