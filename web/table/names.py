"""The players' names, and a game's result in words."""

from game.records.record import SIDES
from web.store.save import level_of
from web.ui.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Game
    from web.store.save import Save
    from web.ui.words import Words


def name_of(words: "Words", game: "Game", player: int) -> str:
    name, level = game.tags.get(SIDES[player]), level_of(game, player)
    if name:
        return name
    if level:
        return words.say("name.match") if SIDES[player] + "Dial" in game.tags else words.say("name.level", level=level)
    return words.say("name.alone") if level_of(game, 1 - player) else words.say("name.player", number=player + 1)


def title_of(words: "Words", save: "Save") -> str:
    return save.title or words.say(
        "games.versus", first=name_of(words, save.game, 0), second=name_of(words, save.game, 1)
    )


def reason(words: "Words", game: "Game") -> str:
    """Why a finished game's winner won. Scores are given only where they decided it."""
    outcome = game.outcome
    assert outcome
    scores = game.position.scores
    winner, loser = signed(scores[outcome.winner]), signed(scores[outcome.loser])
    return words.say("outcome." + outcome.reason, winner=winner, loser=loser)


def result(words: "Words", game: "Game") -> str:
    """Who won a finished game, and why."""
    return f"{words.say('status.wins', name=name_of(words, game, game.winner or 0))} ({reason(words, game)})"
