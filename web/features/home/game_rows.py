"""The games in progress, in the few words that the home screen has room for."""

from web.features.home.turn import turn_of, you_in
from web.services.home_guide import GameRow
from web.store.active_games import ActiveOnlineGames
from web.store.save import HERE, ONLINE, level_of
from web.table import names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context

_ONLINE_STATES = {
    "my_turn": ("home.turn.mine", True),
    "challenge": ("home.turn.challenge", True),
    "rematch": ("home.turn.rematch", True),
    "their_turn": ("home.turn.theirs", False),
    "invited": ("home.turn.invited", False),
}
"""The key of each one's words, and whether somebody waits for this player."""


def saved_game(context: "Context", key: str) -> "GameRow | None":
    """None unless it is a game of this player's own that has begun, goes on, and is not online."""
    save, words = context.store.games.load(key), context.ui.words
    if not save or not save.played or save.game.over or HERE not in save.seats or ONLINE in save.seats:
        return None
    game, me = save.game, you_in(save)
    if me is None:
        name, opponent = names.title_of(words, save), ""
    else:
        name, opponent = save.title or names.name_of(words, game, 1 - me), str(level_of(game, 1 - me) or "")
    if "Daily" in game.tags:
        name = save.title or words.say("menu.daily")
    waits = save.by_link and game.position.turn == me
    return GameRow(key, False, opponent, name, turn_of(words, save), waits) if game.moves or save.by_link else None


def online_games(context: "Context") -> list[GameRow]:
    """With them come the challenges and the offers of a rematch."""
    say, rows = context.say, []
    for row in ActiveOnlineGames(context.store).rows() if context.store.settings.online else []:
        state, waits = _ONLINE_STATES[row.state]
        name = row.name or say("home.invitation" if row.state == "invited" else "name.rival")
        rows.append(GameRow(row.id, True, "", name, say(state), waits))
    return rows
