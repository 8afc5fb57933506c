"""What a club adds to one of its games: the way back, and why it is slow."""

from web.app.context import Context
from web.app.round import Round, RoundPlugin
from web.clubs.club import Club
from web.clubs.games import ClubGame
from web.net.subscription import SLOW
from web.ui.html import NOTHING, Html, do
from web.ui.widgets import aside, button, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class ClubPlugin(RoundPlugin):
    def __init__(self, context: Context, show: "Callable[[Club], object]") -> None:
        self._context, self._say, self._show = context, context.say, show
        self._clubs: dict[str, Club] = {}
        """By the Id of each game that is known to be a club's."""
        self._versions: dict[Club, int] = {}
        self._has_explained = False

    def note(self, club: Club, game: ClubGame) -> None:
        self._clubs[game.game_id(club.pool.network)] = club

    def follow(self, club: Club) -> None:
        if self._versions.get(club) != club.state.version:
            self._versions[club], pairing = club.state.version, club.own_pairing
            for game in club.own_friendly_games + ([pairing.game] if pairing else []):
                self.note(club, game)
        playing = self._context.playing
        is_slow = club.connection.obstacle == SLOW
        if is_slow and playing and self._club_of(playing) is club and not (self._has_explained or playing.game.over):
            self._has_explained = True
            self._context.ui.notices.tell("club-slow", self._say("clubs.state.slow"), lasting=True)

    def lesson(self, playing: Round) -> Html:
        """While there is nothing to do at this table, and before the first moves."""
        club, game = self._club_of(playing), playing.game
        is_idle = game.over or not playing.active_play.people or (len(game.moves) < 2 and not playing.may_move())
        if not club or not is_idle or playing.table.hand.letter:
            return NOTHING
        return button(self._say("clubs.back"), do(self._show, club), "", "small club-back")

    def rematch(self, playing: Round) -> Html:
        club = self._club_of(playing)
        if not club:
            return NOTHING
        back = row(button(self._say("clubs.back"), do(self._show, club), "friend", "primary wide first"))
        is_unsent = club.is_sending and playing.active_play.people
        return back + (aside(self._say("clubs.result.unsent")) if is_unsent else NOTHING)

    def _club_of(self, playing: Round) -> "Club | None":
        club = self._clubs.get(playing.active_play.game.tags.get("Id", ""))
        return club if club and club.is_open else None
