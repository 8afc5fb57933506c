"""The circle of patches round the table."""

from game.chance import SeededRandom
from game.errors import InvalidSetupError, quoted, whole, wrong_argument
from game.rules.patches import LETTERS

OFFER_SIZE = 3


def shuffled_circle(seed: int) -> str:
    """A random circle, written from the marker. A seed gives the same one on every interpreter, in every release."""
    letters = list(LETTERS[1:])
    SeededRandom(whole("seed", seed)).shuffle(letters)
    return "".join(letters) + "A"


def from_marker(circle: str) -> str:
    """A whole circle, checked and rewritten to start at the marker, which stands just after ``A``."""
    if not isinstance(circle, str):
        raise wrong_argument("circle", "a string of 33 letters", circle, "Game.from_position begins from a position")
    if sorted(circle[: len(LETTERS) + 1]) != list(LETTERS):
        raise _fault(circle)
    return after_buying(circle, "A") + "A"


def after_buying(circle: str, letter: str) -> str:
    """What is left once the marker has taken this patch's place."""
    place = circle.index(letter)
    return circle[place + 1 :] + circle[:place]


def _fault(circle: str) -> InvalidSetupError:
    seen = ""
    for letter in circle:
        if letter not in LETTERS:
            message = f"the circle holds '{quoted(letter)}', which is none of the patches A-Z and a-g"
            return InvalidSetupError("circle_letter", message, letter=quoted(letter))
        if letter in seen:
            return InvalidSetupError("circle_repeat", f"the circle holds patch {letter} twice", letter=letter)
        seen += letter
    missing = " ".join([letter for letter in LETTERS if letter not in seen])
    return InvalidSetupError("circle_missing", f"the circle lacks these patches: {missing}", letters=missing)
