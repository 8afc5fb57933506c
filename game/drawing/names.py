"""The players, and how the game stands, in English that is safe to print."""

import unicodedata

from game.game import Game


def player_name(game: Game, player: int) -> str:
    """No character in it can steer a terminal or break the line."""
    name = str(game.tags.get(("First", "Second")[player]) or f"Player {player + 1}")
    return "".join("?" if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or _reorders(c) else c for c in name)


def _reorders(character: str) -> bool:
    return "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"


def standing(game: Game) -> str:
    position, outcome = game.position, game.outcome
    if outcome is None:
        return player_name(game, position.turn or 0) + (" must sew leather." if position.owed else " to move.")
    winner = player_name(game, outcome.winner)
    if not outcome.played_out:
        how = "resigned" if outcome.reason == "resignation" else "ran out of time"
        return f"{player_name(game, outcome.loser)} {how}. {winner} wins."
    low, high = sorted(position.scores)
    return f"{winner} wins {high} to {low}" + (", by finishing first." if low == high else ".")
