"""The players' names, and a game's result in words."""

from game.records.record import SIDES
from web.store.save import HERE, level_of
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


def _me(save: "Save") -> "int | None":
    """The person here, in a game that they played against the computer under no name."""
    for player in range(2):
        unnamed = save.seats[player] == HERE and not save.game.tags.get(SIDES[player])
        if save.played and unnamed and level_of(save.game, 1 - player):
            return player
    return None


def title_of(words: "Words", save: "Save") -> str:
    me = _me(save)
    if me is not None and not save.title:
        return words.say("home.resume.against", name=name_of(words, save.game, 1 - me))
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


def result(words: "Words", save: "Save") -> str:
    """Who won a finished game, and why."""
    game, winner = save.game, save.game.winner or 0
    who = words.say("status.you_win" if winner == _me(save) else "status.wins", name=name_of(words, game, winner))
    return f"{who} ({reason(words, game)})"
