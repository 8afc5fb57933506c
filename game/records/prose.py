"""Tells people's words from mistyped moves. When in doubt it says moves, so that a record is refused, not cut short."""

from game.records.characters import has_letters, strip
from game.rules.patches import LEATHER, LETTERS

PATCHES = LETTERS + LEATHER
_PLACES = "ABCDEFGHI"
_PUNCTUATION = ".,;:!?()[]\"'*_`\u2026\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb"


def bare(word: str) -> str:
    return strip(word, _PUNCTUATION)


def is_written_move(word: str) -> bool:
    """Spelled as we spell it, and so as no ordinary word is."""
    return word == "." or (len(word) == 4 and word[0] in PATCHES and not word[1:].strip(_PLACES))


def are_moves(words: "list[str]") -> bool:
    """With a patch among them, and perhaps their numbers."""
    moves = [bare(word) for word in words if bare(word).strip("0123456789") and word.lower() != "pass"]
    return bool(moves) and all([is_written_move(move) for move in moves])


def is_circle(word: str) -> bool:
    """Or so nearly one that it must have been meant as one."""
    return 28 <= len(word) <= 40 and len({letter for letter in word if letter in LETTERS}) >= 28


def is_player_field(word: str) -> bool:
    """The first field of a position's text, or nearly."""
    return word.count("/") >= 6 and word.count(":") >= 2 and len(word.strip("0123456789x/:")) < 3


def resembles_a_move(word: str) -> bool:
    """At most one slip away from a move in capitals, or several run together."""
    word = bare(word)
    right = len([letter for letter in word[1:] if letter in _PLACES])
    return right >= 2 and (len(word) - right <= 2 or 2 * right > len(word) > 7)


def is_prose(words: "list[str]", own_line: bool) -> bool:
    """Whether words that cannot be read as moves were never meant as moves."""
    first = words[0]
    if "." in words or first[0] == "." or bare(first).lower() == "pass" or resembles_a_move(first):
        return False
    if not "".join(words).strip("0123456789.),;"):
        return first == ";)" or (own_line and len("".join(words)) > 6 and "." not in "".join(words))  # A telephone.
    if len(words) == 1 and _is_a_scrap(first):
        return False
    if len([word for word in words if is_written_move(word[:1] + word[1:].upper())]) * 2 > max(len(words), 2):
        return False
    moves = len([word for word in words if resembles_a_move(word)])
    if own_line:
        return len(words) > 3 * moves
    return not moves and (len(words) > 1 or not has_letters(first))


def _is_a_scrap(word: str) -> bool:
    """What a slip may leave of a move or a pass."""
    letters = "".join([each for each in word if has_letters(each)])
    if not letters:
        return word == "-" or word.endswith(".")
    cut = len(letters) == 2 and letters[1] in _PLACES and letters != "GG"
    return cut or len(letters) == 1 or (len(letters) == 4 and letters.isupper())


def meant_as(words: "list[str]") -> str:
    """What the position must rule out before these words count as prose: a move, a patch's letter, or nothing."""
    while len(words) > 1 and not words[0].strip("0123456789.)"):
        words = words[1:]
    spelled = bare(words[0])[:1] + bare(words[0])[1:].upper()
    if is_written_move(spelled):
        return spelled
    return spelled[0] if len(words) == 1 and resembles_a_move(spelled) else ""
