"""The course's themes. Each has a rule of thumb, a lesson and puzzles."""

THEMES = (
    "worth",
    "income",
    "time",
    "passing",
    "packing",
    "holes",
    "leather",
    "ahead",
    "denial",
    "twice",
    "seven",
    "ending",
)
"""In the order of the lessons."""

STEPS = 6
"""In a lesson: the worked example, and five exercises."""
PART_SIZE = 100
"""How many puzzles one file holds."""
