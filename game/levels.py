"""The computer's levels. Records name them too, and the page reads this table without loading the computer."""

RULES, STATIC, SEARCH, CLOCK = "rules", "static", "search", "clock"
"""The ways of thinking: rules of thumb, the network with no search, a search of fixed size, and a timed one."""


class Level:
    """How one level thinks, and its ``rating``, which tools/benchmarks/ladder.py measures."""

    def __init__(
        self,
        rating: int,
        way: str,
        depth: int = 1,
        noise: int = 0,
        shallow_share: int = 0,
        carelessness: int = 0,
        foresight: int = 0,
    ) -> None:
        self.rating = rating
        self.way = way
        self.depth = depth
        """How many decisions it looks ahead."""
        self.noise = noise
        """How far it may misjudge a decision either way, in tenths of a point."""
        self.shallow_share = shallow_share
        """In a search, how many decisions in a hundred get one less of depth."""
        self.carelessness = carelessness
        """Under rules of thumb, how far it may misjudge a place."""
        self.foresight = foresight
        """Under rules of thumb, how many tenths of the income still to come it counts."""


TABLE = (
    # Level 0 is only the low end of the dial.
    Level(670, RULES, noise=60, carelessness=16, foresight=0),
    Level(790, RULES, noise=60, carelessness=8, foresight=3),
    Level(1000, RULES, noise=26, carelessness=3, foresight=8),
    Level(1270, RULES, depth=3, noise=10, carelessness=1, foresight=10),
    Level(1620, STATIC, noise=29),
    Level(1950, SEARCH, depth=2, shallow_share=30),
    Level(2350, CLOCK),
)
LEVELS = tuple(range(1, len(TABLE)))
LEVEL_NAMES = tuple([str(level) for level in LEVELS])
CASUAL_LEVELS = tuple([level for level in LEVELS if TABLE[level].way == RULES])
"""These need no weights."""

NOTCHES = 100
MOST_DIAL = 5 * NOTCHES
"""The dial sets a strength in hundredths of a level, from 0 to level 5."""


def nearest_level(dial: int) -> int:
    return max(1, (dial + NOTCHES // 2) // NOTCHES)


def dial_rating(dial: int) -> int:
    level, part = divmod(dial, NOTCHES)
    return TABLE[level].rating + (TABLE[level + 1].rating - TABLE[level].rating) * part // NOTCHES


def dial_for(rating: float) -> int:
    """The setting that is nearest to this rating."""
    for level in range(MOST_DIAL // NOTCHES):
        low, high = TABLE[level].rating, TABLE[level + 1].rating
        if rating < high:
            return max(0, NOTCHES * level + round(NOTCHES * (rating - low) / (high - low)))
    return MOST_DIAL


def dial_of(tag: str) -> "int | None":
    """What a ``FirstDial`` or ``SecondDial`` tag says, if it is a setting."""
    return int(tag) if 0 < len(tag) <= 3 and all([c in "0123456789" for c in tag]) and int(tag) <= MOST_DIAL else None
