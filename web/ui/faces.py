"""Faces in fabric: the computer's levels, and anybody else's from a seed.

Their sprite, which tools/art/faces.py draws, arrives once the page takes input. Until then a face is a plain disc of
the same size. A face is `--face` wide, 2.5em unless a style sheet says otherwise, and screen readers pass over it.
"""

from web.ui.html import Html, html

MATCH = "match"
"""The opponent that follows the player's results."""

ANIMALS, FURS, BACKDROPS, TRIMS = 7, 8, 8, 6
"""How many of each part the sprite holds."""

_PORTRAIT = '<svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">{}</svg>'
_PRIME = 1_000_003


def opponent_face(level: "int | str") -> Html:
    """``level`` is 1 to 6, or `MATCH`."""
    return html(_PORTRAIT, html('<use href="#face-{}"/>', level))


def seeded_face(seed: str) -> Html:
    """The same seed, such as a name, gives the same face on every device. It is never one of the computer's."""
    number = 0
    for character in seed:
        number = (number * 257 + ord(character) + 7) * 3 % _PRIME
    parts = []
    for count in (BACKDROPS, ANIMALS, FURS, TRIMS):
        number, part = divmod(number, count)
        parts.append(part)
    template = '<use href="#backdrop-{}"/><use href="#animal-{}" fill="url(#fur-{})"/><use href="#trim-{}"/>'
    return html(_PORTRAIT, html(template, *parts))
