"""The players' names, and a game's result in words."""

from game.records.record import SIDES
from web.store.save import HERE, level_of
from web.ui.faces import MATCH
from web.ui.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Game
    from web.store.save import Save
    from web.ui.words import Words


def opponent_of(game: "Game", player: int) -> str:
    """Which of the computer's characters plays that side: a level's number, `MATCH`, or "" for a person."""
    level = level_of(game, player)
    if not level:
        return ""
    return MATCH if SIDES[player] + "Dial" in game.tags else str(level)


def name_of(words: "Words", game: "Game", player: int) -> str:
    name, opponent = game.tags.get(SIDES[player]), opponent_of(game, player)
    if name:
        return name
    if opponent:
        return words.say(f"opponent.{opponent}.name")
    if level_of(game, 1 - player):
        return words.say("name.alone")
    # Sides swap in each round of an online match, and the number follows the person.
    swapped = game.tags.get("Round", "")[-1:] in ("0", "2", "4", "6", "8")
    return words.say("name.player", number=(player ^ int(swapped)) + 1)


def you_in(save: "Save") -> "int | None":
    """Who is spoken to as "you": the one person who plays at this screen. Of two, neither is."""
    here = [player for player in range(2) if save.seats[player] == HERE]
    return here[0] if len(here) == 1 else None


def _you_in_list(save: "Save") -> "int | None":
    """A game that was only imported is somebody else's."""
    return you_in(save) if save.played else None


def title_of(words: "Words", save: "Save") -> str:
    me = _you_in_list(save)
    if me is not None and not save.title and level_of(save.game, 1 - me) and not save.game.tags.get(SIDES[me]):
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
    key = "status.you_win" if winner == _you_in_list(save) else "status.wins"
    return f"{words.say(key, name=name_of(words, game, winner))} ({reason(words, game)})"
