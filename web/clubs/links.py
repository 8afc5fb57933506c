"""A club's two links. The organisers' secret gives the members', and that gives the screen's."""

from game import PatchworkError
from game.records import digits
from game.records.fingerprint import fingerprint
from web.clubs.shapes import ID_BYTES, is_name
from web.net.channel import Channel
from web.net.identity import KEY_BYTES
from web.online.link_bytes import read_bytes, write_bytes
from web.online.terms import SECRET_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.sockets import Network

MEMBER, SCREEN = "#club=", "#screen="
_VERSION = "1"
"""How many digits hold that many bytes."""
_MOST_CHARACTERS, _CHECK_DIGITS = 300, 5
_MOST_EVENTS = 300


def organisers_signing(network: "Network", organisers_secret: str) -> str:
    return network.derive(organisers_secret, "club sign")


class ClubLink:
    def __init__(
        self, club_id: str, renewals: int, secret: str, organisers: str, name: str, pass_key: str = ""
    ) -> None:
        self.id, self.name = club_id, name
        self.renewals = renewals
        """How many links the club had before this one."""
        self.secret = secret
        self.organisers = organisers
        """The public key that signs the board."""
        self.pass_key = pass_key
        """Only in a screen's link: the public key that signs the members' passes."""

    @staticmethod
    def from_secret(network: "Network", organisers_secret: str, club_id: str, renewals: int, name: str) -> "ClubLink":
        secret = network.derive(organisers_secret, "club member")[: 2 * SECRET_BYTES]
        organisers = network.public_key(organisers_signing(network, organisers_secret))
        return ClubLink(club_id, renewals, secret, organisers, name)

    def for_screen(self, network: "Network") -> "ClubLink":
        if self.pass_key:
            return self
        secret = network.derive(self.secret, "club screen")[: 2 * SECRET_BYTES]
        pass_key = network.public_key(self._pass_signing(network))
        return ClubLink(self.id, self.renewals, secret, self.organisers, self.name, pass_key)

    def pass_for(self, network: "Network", member: str) -> str:
        """It shows that whoever has this key had the members' link."""
        return network.sign(self._pass_signing(network), "club pass " + member)

    def admits(self, network: "Network", member: str, shown: str) -> bool:
        return network.is_signed(self.for_screen(network).pass_key, "club pass " + member, shown)

    def channels(self, network: "Network") -> tuple[Channel, Channel]:
        """The board's and the cards'."""
        secret = self.for_screen(network).secret
        board, cards, key = [network.derive(secret, "club " + label) for label in ("board", "cards", "read")]
        return (
            Channel(board, key, [self.organisers], most_events=_MOST_EVENTS),
            Channel(cards, key, most_events=_MOST_EVENTS),
        )

    def fragment(self) -> str:
        body = digits.number(self.renewals) + digits.text(self.name)
        for value in (self.id, self.secret, self.organisers, self.pass_key):
            body += write_bytes(value) if value else ""
        return (
            (SCREEN if self.pass_key else MEMBER)
            + _VERSION
            + digits.fixed(len(body), 2)
            + body
            + _check(_VERSION + body)
        )

    @staticmethod
    def parse(text: str) -> "ClubLink":
        """Whatever stands round the link is ignored. Raises `link_damaged` or `link_newer`."""
        at, head = min([(text.find(head), head) for head in (MEMBER, SCREEN) if head in text] + [(len(text), "")])
        text = "".join(text[at + len(head) :][: 2 * _MOST_CHARACTERS].split())
        try:
            end = 3 + min(digits.Digits(text[1:3]).fixed(2), _MOST_CHARACTERS)
            if _check(text[0] + text[3:end]) != text[end : end + _CHECK_DIGITS]:
                raise ValueError("cut")
            if text[0] == _VERSION:
                return _read(digits.Digits(text[3:end]), head == SCREEN)
        except ValueError:
            raise PatchworkError("link_damaged", "the link is cut short or damaged") from None
        raise PatchworkError("link_newer", "the link is from a newer version")

    def _pass_signing(self, network: "Network") -> str:
        return network.derive(self.secret, "club door")


def _check(text: str) -> str:
    if max(text) >= "\x80":
        raise ValueError("not digits")
    return digits.fixed(int(fingerprint(text), 16), _CHECK_DIGITS)


def _read(reader: digits.Digits, is_screen: bool) -> ClubLink:
    renewals, name = reader.number(), reader.text()
    club_id, secret, organisers = [read_bytes(reader, size) for size in (ID_BYTES, SECRET_BYTES, KEY_BYTES)]
    pass_key = read_bytes(reader, KEY_BYTES) if is_screen else ""
    if len(reader) or not is_name(name):
        raise ValueError("not a link")
    return ClubLink(club_id, renewals, secret, organisers, name, pass_key)
