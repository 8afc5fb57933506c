"""The same two players again."""

from game import Game
from game.records.record import SIDES
from game.rules.head_start import head_start_of, with_head_start
from web.features.new_game.opponents import match_tags
from web.store.save import level_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context


def rematch_of(context: "Context", old: Game, circle: "str | None") -> Game:
    """They change sides, on a fresh circle or the same one. Each keeps their name and any head start."""
    tags = {"Clock": old.tags["Clock"]} if "Clock" in old.tags else {}
    for player in range(2):
        was, now = SIDES[player], SIDES[1 - player]
        if not level_of(old, 0) and not level_of(old, 1):
            # "Player 1" would otherwise stay with the side, and so pass to the other person.
            tags[now] = context.say("name.player", number=player + 1)
        for name in ("", "Level", "Help"):
            if old.tags.get(was + name):
                tags[now + name] = old.tags[was + name]
        if was + "Dial" in old.tags:
            tags.update(match_tags(context.ratings, now))
    buttons = head_start_of(old.setup.start)
    if not circle and not buttons:
        return Game(old.setup, tags=tags)
    return Game(with_head_start(circle or old.circle, old.leather, -(buttons or 0)), tags=tags)
