"""Telling a member of their next table, of an offer, and of its answer, wherever they are looking."""

from web.app.context import Context
from web.clubs.club import Club
from web.clubs.games import ClubGame
from web.clubs.open_clubs import OpenClubs
from web.features.clubs.sheets import open_game
from web.ui.html import do
from web.ui.widgets import button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Item = tuple[str, str, ClubGame | None]  # what tells it from others, its words, and the game that it opens

_NOTICE = "club"
_CHIME = [(659, 0.0, 0.12), (880, 0.12, 0.25)]


class News:
    def __init__(self, context: Context, clubs: OpenClubs, show: "Callable[[Club], object]") -> None:
        self._context, self._say, self._clubs, self._show = context, context.say, clubs, show
        self._told: set[str] = set()
        self._noticed = ""
        self._offers: dict[str, tuple[str, str]] = {}
        """For each club, the id and the receiver of this member's offer."""
        self._followed: object = None

    def follow(self, shown: "Club | None") -> None:
        """``shown`` has its page open, which says all of this itself."""
        clubs = [club for club in self._clubs.all() if club.is_member]
        followed = [(club, club.state.version) for club in clubs], shown, self._context.plays.current
        if followed == self._followed:
            return
        self._followed, waiting = followed, []
        for club in clubs:
            self._follow_own_offer(club)
            for item in self._items(club):
                waiting += [] if club is shown else [item[0]]
                if item[0] not in self._told:
                    self._tell(club, item, club is shown)
        if self._noticed and self._noticed not in waiting:
            self._noticed = ""
            self._context.ui.notices.dismiss(_NOTICE)

    def _items(self, club: Club) -> "list[Item]":
        say, state, pairing = self._say, club.state, club.own_pairing
        offers = [one for one in state.offers() if one.receiver == state.me]
        items: list[Item] = [
            (one.id, say("clubs.offer.made", name=state.members[one.sender].name), None) for one in offers
        ]
        for game in club.own_friendly_games:
            if not self._has_begun(club, game):
                items.append((game.secret, say("clubs.offer.accepted", name=_opponent(club, game)), game))
        if pairing and not (pairing.result or pairing.reports or self._has_begun(club, pairing.game)):
            words = say("clubs.news.round", round=pairing.round_number, name=_opponent(club, pairing.game))
            items.append((pairing.game.secret, words, None))
        return items

    def _has_begun(self, club: Club, game: ClubGame) -> bool:
        return self._clubs.saved(game.game_id(club.pool.network)) is not None

    def _follow_own_offer(self, club: Club) -> None:
        state, last = club.state, self._offers.pop(club.link.id, None)
        for offer in state.offers():
            if offer.sender == state.me:
                self._offers[club.link.id] = offer.id, offer.receiver
        if last and last[1] in state.members and state.cards[last[1]].get("declined." + last[0]):
            words = self._say("clubs.offer.declined", name=state.members[last[1]].name)
            self._context.ui.notices.tell("club-declined", words, lasting=True)

    def _tell(self, club: Club, item: "Item", is_shown: bool) -> None:
        context, (name, words, game) = self._context, item
        platform, settings = context.platform, context.store.settings
        self._told.add(name)
        if is_shown:
            context.ui.announce(words)
        else:
            self._noticed = name
            play = button(self._say("clubs.play"), do(open_game, context, club, game)) if game else None
            context.ui.notices.tell(_NOTICE, words, play or button(self._say("clubs.show"), do(self._show, club)))
        if settings.sound and platform.device.was_touched():
            platform.speaker().play(_CHIME)
        if settings.notify and platform.device.is_hidden():
            platform.attention().notify(words, club.link.id)


def _opponent(club: Club, game: ClubGame) -> str:
    return game.names[1 - game.keys.index(club.state.me)]
