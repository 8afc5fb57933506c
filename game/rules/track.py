"""The time track."""

from game.errors import InvalidSetupError, quoted

LAST_SPACE = 53
INCOME_SPACES = (5, 11, 17, 23, 29, 35, 41, 47, 53)
LEATHER_LAYOUTS = {20: (20, 26, 32, 44, 50), 26: (26, 32, 38, 44, 50)}


def leather_spaces(layout: int) -> tuple[int, ...]:
    if layout not in (20, 26):
        shown = quoted(layout)
        raise InvalidSetupError("bad_leather", f"the leather layout is 20 or 26, not '{shown}'", value=shown)
    return LEATHER_LAYOUTS[layout]


def incomes_left(time: int) -> int:
    """How many income spaces lie ahead of a token on this space."""
    return (LAST_SPACE + 5 - time) // 6
