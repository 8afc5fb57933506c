"""The clubs that this tab follows."""

from web.clubs.club import Club, found_club, join_club
from web.clubs.memberships import Membership, Memberships
from web.store.active_games import ActiveOnlineGames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.clubs.links import ClubLink
    from web.net.pool import RelayPool
    from web.store.store import Store

BUSY = "clubs"
"""The mark that has the next visit follow the clubs without being asked. It lists the ids of those that are busy."""


class OpenClubs:
    """A club that has been opened is followed until the page is closed, so that its offers and rounds are heard."""

    def __init__(self, pool: "RelayPool", store: "Store") -> None:
        self.pool, self._store, self._memberships = pool, store, Memberships(store)
        self.saved = ActiveOnlineGames(store).saved
        self._clubs: dict[str, Club] = {}
        self._leaving: dict[str, Club] = {}
        self._followed: object = None

    def all(self) -> list[Club]:
        return [club for club in self._clubs.values() if club.is_open]

    def open(self, club_id: str) -> "Club | None":
        """None if this person does not belong to it."""
        if not (club_id in self._clubs and self._clubs[club_id].is_open):
            membership = self._memberships.find(club_id)
            if not membership:
                return None
            self._clubs[club_id] = Club(self.pool, self._store, membership)
        return self._clubs[club_id]

    def open_busy(self) -> None:
        for club_id in self._store.mark(BUSY).split():
            self.open(club_id)

    def found(self, club_name: str, own_name: str) -> Club:
        club = found_club(self.pool, self._store, club_name, own_name)
        self._clubs[club.link.id] = club
        return club

    def join(self, link: "ClubLink", own_name: str) -> Club:
        for clubs in (self._clubs, self._leaving):
            if link.id in clubs:
                clubs.pop(link.id).close()
        club = self._clubs[link.id] = join_club(self.pool, self._store, link, own_name)
        return club

    def screen(self, link: "ClubLink") -> Club:
        """Whoever asks for it closes it."""
        return Club(self.pool, self._store, Membership(link))

    def leave(self, club: Club) -> None:
        if self._clubs.get(club.link.id) is club:
            self._leaving[club.link.id] = self._clubs.pop(club.link.id)
            club.leave()

    def follow(self) -> None:
        """Call it after every action. It reports the games that have ended, and stores what was done."""
        if self._changes() == self._followed:
            return
        for club in self.all():
            club.follow_store()
            if club.is_open:
                club.report_games(self.saved)
                club.settle()
        self._note_busy()
        self._followed = self._changes()

    def _changes(self) -> object:
        return self._store.changes, [(club, club.state.version, club.is_member) for club in self.all()]

    def _note_busy(self) -> None:
        known, noted = {club.link.id: club.is_busy for club in self.all()}, self._store.mark(BUSY)
        others = [one for one in noted.split() if one not in known and self._memberships.entries(one)]
        busy = " ".join(sorted(others + [club_id for club_id in known if known[club_id]]))
        if busy != noted:
            self._store.set_mark(BUSY, busy)
