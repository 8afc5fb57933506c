"""The computer's levels, which records name too."""

LEVELS = (1, 2, 3, 4, 5, 6)
LEVEL_NAMES = tuple([str(level) for level in LEVELS])
CASUAL_LEVELS = (1, 2, 3)
"""These need neither the weights nor a fast interpreter."""
