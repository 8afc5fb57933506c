"""Whose turn it is in a saved game."""

from web.store.save import HERE
from web.table import names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.store.save import Save
    from web.ui.words import Words


def you_in(save: "Save") -> "int | None":
    """The one person who plays at this screen. Of two, neither is."""
    return save.seats.index(HERE) if save.seats.count(HERE) == 1 else None


def turn_of(words: "Words", save: "Save") -> str:
    turn, me = save.game.position.turn or 0, you_in(save)
    if turn == me:
        return words.say("home.turn.mine")
    if save.by_link and save.sent < len(save.game.moves):
        return words.say("home.turn.unsent")
    if me is None:
        return words.say("home.turn.named", name=names.name_of(words, save.game, turn))
    return words.say("home.turn.theirs")
