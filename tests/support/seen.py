"""What the table shows, as a person sees it, against the game."""

from game import PATCHES
from game.drawing.patches import sewn_by
from game.rules.quilt import cells
from tests.support.games import ROOT

SEEN = (ROOT / "tests/support/seen.js").read_text("utf-8").partition("\n")[2]


def _squares(game, player):
    squares = ["."] * 81
    for move in sewn_by(game, player):
        for column, row in cells(move.squares):
            squares[9 * row + column] = move.patch
    return "".join(squares)


def to_be_seen(game, coming):
    """What `SEEN` must give for the game's last position, where there is room for that many coming patches."""
    position = game.position
    return {
        "offer": "".join(position.offer),
        "prices": [[PATCHES[letter].cost, PATCHES[letter].time] for letter in position.offer],
        "coming": position.circle[3:][: max(1, coming)],
        "quilts": [_squares(game, player) for player in range(2)],
        "tokens": [player.time for player in position.players],
        "figures": [[player.buttons, player.income] for player in position.players],
    }
