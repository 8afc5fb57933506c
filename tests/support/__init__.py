"""Helpers that tests share: fakes, sample games, and the way to each screen."""
