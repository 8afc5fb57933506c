"""Measures what a move really loses, by exact search or by playing the game out. The review has no part in it."""
