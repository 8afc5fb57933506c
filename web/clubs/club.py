"""An open club: it keeps what this device knows, its storage and the relays in step, and does what a member asks."""

from web.clubs.cards import MOST_PROOF
from web.clubs.connection import Connection, ConnectionListener
from web.clubs.games import Result
from web.clubs.links import ClubLink, organisers_signing
from web.clubs.memberships import Membership, Memberships
from web.clubs.organiser import Organiser
from web.clubs.registers import as_message
from web.clubs.shapes import ID_BYTES, short_key
from web.clubs.state import HERE_SECONDS, ClubState
from web.net.channel import REPLACEABLE
from web.net.identity import KEY_BYTES, is_hex
from web.net.post import BACKGROUND, NORMAL, Post
from web.online.arranged import SeatSecret, signed_result
from web.online.terms import SECRET_BYTES, SEED_BYTES, clean_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.clubs.games import ClubGame
    from web.clubs.state import Offer
    from web.clubs.tournament import Pairing
    from web.net.pool import RelayPool
    from web.store.save import Save
    from web.store.store import Store

_DEVICE = "clubs-device"
_CACHE_MS = 2000


def found_club(pool: "RelayPool", store: "Store", club_name: str, own_name: str) -> "Club":
    network = pool.network
    secret = network.random(SECRET_BYTES)
    link = ClubLink.from_secret(network, secret, network.random(ID_BYTES), 0, clean_name(club_name))
    club = join_club(pool, store, link, own_name)
    Organiser(pool, club.state, secret, club.settle_soon).appoint(club.state.me)
    club.settle()
    return club


def join_club(pool: "RelayPool", store: "Store", link: ClubLink, own_name: str) -> "Club":
    """Made from the lasting key, a member's is the same on their linked devices, and after leaving and coming back."""
    membership = Membership(link, pool.identity.derive("club " + link.id)[: 2 * SECRET_BYTES])
    memberships = Memberships(store)
    former = memberships.find(link.id)
    if former and former.link.organisers == link.organisers:
        membership = former
    elif former:
        membership.seat, membership.card = former.seat, former.card
    memberships.put(membership)
    club = Club(pool, store, membership)
    club.rename(own_name)
    club.say_here()
    club.settle()
    return club


class Club(ConnectionListener):
    def __init__(self, pool: "RelayPool", store: "Store", membership: Membership) -> None:
        """A membership with no seat makes a screen, which writes and stores nothing."""
        self.pool, self._network, self._memberships, self._membership = (
            pool,
            pool.network,
            Memberships(store),
            membership,
        )
        self.seat = SeatSecret(pool.network, membership.seat) if membership.seat else None
        self.state = ClubState(pool.network, self.seat.key if self.seat else "")
        self.organiser: Organiser | None = None
        self.is_open = True
        self.is_shut_out = False
        """Whether the link has been renewed without this device."""
        self._is_leaving = self._has_unposted = False
        self._priority = NORMAL
        self._stored: object = self._memberships.entries(membership.link.id)
        self._stored_version = -1
        self._opened_seal = ""
        self._forwards: dict[str, Post] = {}
        self._soon, self._cache_timer = pool.time.timer(), pool.time.timer()
        if self.seat:
            if not is_hex(store.mark(_DEVICE), 4):
                store.set_mark(_DEVICE, pool.network.random(4))
            cache = self._memberships.cache(self.link.id)
            self.state.take_stored(cache if cache.get("organisers") == self.link.organisers else {})
            self._take_membership(membership)
        self._device = store.mark(_DEVICE) or pool.network.random(4)
        self.connection = Connection(pool, self.link, self._device, self)
        self._open_seals()

    @property
    def link(self) -> ClubLink:
        return self._membership.link

    @property
    def is_member(self) -> bool:
        return bool(self.seat) and not (self.is_shut_out or self.state.is_removed(self.state.me))

    @property
    def is_sending(self) -> bool:
        """Whether something that was done here has yet to reach a relay."""
        return self._has_unposted or self.connection.is_sending

    @property
    def is_unsaved(self) -> bool:
        return self._memberships.is_unsaved(self.link.id)

    @property
    def own_pairing(self) -> "Pairing | None":
        """This member's table in the round that is being played."""
        tournament = self.state.tournament
        return tournament.current.pairing_of(self.state.me) if tournament and tournament.current else None

    @property
    def own_friendly_games(self) -> "list[ClubGame]":
        return [game for game in self.state.friendly_games() if self.state.me in game.keys]

    @property
    def wants_to_play(self) -> bool:
        """In the tournament's next round: the member's last wish, unless an organiser has spoken since."""
        tournament, card = self.state.tournament, self.state.cards[self.state.me]
        player, wish = tournament.players.get(self.state.me) if tournament else None, card.get("wish")
        if (
            tournament
            and wish
            and wish[0] == tournament.number
            and card.stamp("wish") > (player.wished_at if player else 0)
        ):
            return bool(wish[1])
        return bool(player and player.plays)

    @property
    def is_busy(self) -> bool:
        """Whether there is a reason to follow the club while its page is closed."""
        tournament = self.state.tournament
        if not self.is_member:
            return False
        if tournament and not tournament.is_over and (self.organiser or self.wants_to_play):
            return True
        has_offered = any([offer.sender == self.state.me for offer in self.state.offers()])
        return has_offered or bool(self.own_friendly_games or self._membership.forwards)

    def rename(self, name: str) -> None:
        if clean_name(name):
            self._put("name", clean_name(name))

    def say_here(self) -> None:
        """Call it freely: it writes seldom, and only when the relays have room."""
        now, last = self._now(), self.state.cards[self.state.me].get("here") or 0
        if abs(now - last) > HERE_SECONDS * 2 // 3:
            self._put("here", now, BACKGROUND)

    def wish(self, plays: bool) -> None:
        tournament = self.state.tournament
        if tournament and plays != self.wants_to_play:
            # The same wish again needs a new stamp, if an organiser has overruled it.
            self._put("wish", None)
            self._put("wish", [tournament.number, plays])

    def report(self, pairing: "Pairing", result: Result, proof: str = "") -> None:
        self._put("report." + pairing.game.id, [result.as_json(), proof if len(proof) <= MOST_PROOF else ""])
        self._put("here", self._now())

    def offer(self, key: str, clock: str) -> None:
        """It takes the place of any earlier offer."""
        self._put("offer", [self._network.random(ID_BYTES), key, clock])

    def withdraw_offer(self) -> None:
        self._put("offer", None)

    def decline(self, offer: "Offer") -> None:
        self._put("declined." + offer.id, True)

    def accept(self, offer: "Offer") -> None:
        state, random = self.state, self._network.random
        if offer.id not in [one.id for one in state.offers()]:
            return
        keys = [state.me, offer.sender] if int(random(1), 16) % 2 else [offer.sender, state.me]
        names = [state.members[key].name for key in keys]
        self._put("game." + offer.id, [random(SECRET_BYTES), keys, names, int(random(SEED_BYTES), 16), offer.clock])
        if any([one.sender == state.me and one.receiver == offer.sender for one in state.offers()]):
            self.withdraw_offer()

    def drop_game(self, game: "ClubGame") -> None:
        """Takes a friendly game off the club's page."""
        self._put("game." + game.id, None)

    def report_games(self, find: "Callable[[str], Save | None]") -> None:
        """Tells the club of this member's games that have ended. ``find`` gives the saved game with an Id."""
        if not self.is_member:
            return
        pairing, card = self.own_pairing, self.state.cards[self.state.me]
        save = find(pairing.game.game_id(self._network)) if pairing and not pairing.is_recorded else None
        result = Result.of(save.game) if save else None
        if pairing and save and result:
            said = card.get("report." + pairing.game.id)
            if not (said and said[0] == result.as_json()):
                self.report(pairing, result, signed_result(self._network, save))
        for game in self.state.games_of(self.state.me):
            save = find(game.game_id(self._network))
            result = Result.of(save.game) if save else None
            if result and game.keys[result.winner] != self.state.me:
                self._put("lost." + game.id, short_key(game.keys[result.winner]))
            if result:
                self.drop_game(game)

    def renew_link(self) -> None:
        if self.organiser:
            former = self.organiser.secret
            link, news = self.organiser.renew(self.link)
            self._membership.forwards[former] = news
            self._move(link)
            self.settle()

    def leave(self) -> None:
        """Forgets the club at once. It stays open until the others have been told."""
        self.wish(False)
        self._put("name", None)
        self._is_leaving = True
        self._memberships.delete(self.link.id)

    def close(self) -> None:
        if self.is_open:
            self._write_cache()
            self.is_open = False
            self.connection.close()
            self._soon.stop()
            for post in self._forwards.values():
                self.pool.withdraw(post)

    def follow_store(self) -> None:
        """Another tab, a backup or a linked device may have changed the membership, or ended it."""
        entry = self._memberships.entries(self.link.id)
        if not self.seat or self._is_leaving or entry == self._stored:
            return
        self._stored, stored = entry, self._memberships.find(self.link.id)
        if not stored or stored.seat != self._membership.seat:
            self._is_leaving = True
            self.close()
            return
        if stored.link.renewals > self.link.renewals:
            self._move(stored.link)
        self._take_membership(stored)
        self._membership.board, self._membership.forwards = stored.board, stored.forwards
        self.settle_soon()

    def hear_board(self, message: "dict[str, Any]") -> None:
        if self.state.take_board(message):
            self.settle_soon()

    def hear_card(self, key: str, message: "dict[str, Any]") -> None:
        if self.state.take_card(key, message):
            self.settle_soon()

    def connection_changed(self) -> None:
        self.settle_soon()

    def settle_soon(self) -> None:
        self._soon.start(0, self.settle)

    def settle(self) -> None:
        """Does all that follows from what is known. It can be called at any time."""
        self.follow_store()
        if not self.is_open:
            return
        self._open_seals()
        if self.seat and self.is_member:
            self._follow_offer()
            if self.organiser and self.connection.caught_up:
                self.organiser.follow_wishes()
            self._publish(self.seat)
        self._store()
        if self._is_leaving and (self.connection.all_sent or not self.is_member):
            self.close()

    def _board_written(self) -> None:
        self._has_unposted = True
        self.settle_soon()

    def _take_membership(self, membership: Membership) -> None:
        self.state.take_card(self.state.me, as_message(membership.card))
        if membership.link.organisers == self.link.organisers:
            for items in membership.board.values():
                self.state.take_board(as_message(items))

    def _open_seals(self) -> None:
        """Reads what the organisers have written to this member alone: the next link, and their secret."""
        board, link = self.state.board, self.link
        moved = board.under("moved.")
        text = self._unseal(moved.get(short_key(self.state.me)))
        if is_hex(text, SECRET_BYTES + KEY_BYTES):
            secret, organisers = text[: 2 * SECRET_BYTES], text[2 * SECRET_BYTES :]
            self._move(ClubLink(link.id, link.renewals + 1, secret, organisers, link.name))
        else:
            self.is_shut_out = bool(moved)
        sealed = board.get("organiser." + self.state.me) if self.is_member else None
        if (sealed or "") + self.link.organisers != self._opened_seal:
            self._opened_seal, secret = (sealed or "") + self.link.organisers, self._unseal(sealed)
            is_right = is_hex(secret, SECRET_BYTES)
            if is_right and self._network.public_key(organisers_signing(self._network, secret)) == self.link.organisers:
                self.organiser = Organiser(self.pool, self.state, secret, self._board_written)
            else:
                self.organiser = None

    def _unseal(self, sealed: "str | None") -> str:
        if not (self.seat and sealed):
            return ""
        return self._network.decrypt(self._network.shared_key(self.seat.signing, self.link.organisers), sealed)

    def _move(self, link: ClubLink) -> None:
        board = self.state.board
        board.items = {name: item for name, item in board.items.items() if not name.startswith("moved.")}
        self.state.changed()
        self._membership.link, self._membership.board, self.is_shut_out = link, {}, False
        self.connection.close()
        self.connection = Connection(self.pool, link, self._device, self)
        self._priority = NORMAL
        self._write_cache()

    def _follow_offer(self) -> None:
        """An offer that was accepted becomes a game on this card too."""
        offer = self.state.cards[self.state.me].get("offer")
        if offer and offer[0] in [game.id for game in self.own_friendly_games]:
            game_id, receiver, _ = offer
            self._put("game." + game_id, self.state.cards[receiver].get("game." + game_id))
            self.withdraw_offer()

    def _publish(self, seat: SeatSecret) -> None:
        for former, news in list(self._membership.forwards.items()):
            if former not in self._forwards:
                self._forwards[former] = self.pool.post(self._forward(former, news))
        if self.connection.caught_up:
            if self.organiser:
                self.connection.publish_board(self.state.board, self.organiser.signing)
            self.connection.publish_card(self.state.cards[seat.key], seat, self._priority)
            self._priority, self._has_unposted = BACKGROUND, False

    def _forward(self, former: str, news: str) -> Post:
        def sent(text: str) -> None:
            self._membership.forwards.pop(former, None)
            self._stored_version = -1
            self.settle_soon()

        channel, _ = ClubLink.from_secret(self._network, former, self.link.id, 0, self.link.name).channels(
            self._network
        )
        return Post(channel, organisers_signing(self._network, former), news, REPLACEABLE, slot="moved", on_sent=sent)

    def _store(self) -> None:
        state, membership = self.state, self._membership
        if not self.seat or self._is_leaving or state.version == self._stored_version:
            return
        self._stored_version = state.version
        membership.card = dict(state.cards[state.me].items)
        if self.organiser:
            membership.board = dict(state.board.parts())
        self._memberships.put(membership)
        self._stored = self._memberships.entries(self.link.id)
        self._cache_timer.start(_CACHE_MS, self._write_cache)

    def _write_cache(self) -> None:
        if self.seat and self.is_open and not self._is_leaving:
            self._memberships.set_cache(self.link.id, dict(self.state.as_json(), organisers=self.link.organisers))

    def _now(self) -> int:
        return self.pool.time.now() // 1000

    def _put(self, name: str, value: object, priority: int = NORMAL) -> None:
        self.state.cards[self.state.me].put(name, value, self._now())
        self._priority = min(self._priority, priority)
        self._has_unposted = self._has_unposted or priority != BACKGROUND
        self.state.changed()
        self.settle_soon()
