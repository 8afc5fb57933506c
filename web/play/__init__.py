"""A game in progress, and its seats."""
