"""WebSockets to the site's relays, and the library that signs and encrypts. Keys and signatures are hex."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.bridge import Bridge, Js
    from web.platform.loop import Action


class Socket:
    def __init__(self, socket: "Js") -> None:
        self._socket = socket

    def send(self, text: str) -> None:
        self._socket.send(text)

    def close(self) -> None:
        """Nothing more is heard from it."""
        self._socket.close()


class Network:
    """Whatever cannot be done, such as decrypting under the wrong key, gives "" or false."""

    def __init__(self, bridge: "Bridge", library: "Js") -> None:
        self._bridge, self._library = bridge, library

    def connect(self, url: str, most: int, tell: "Callable[[str, str], object]") -> "Socket | None":
        """``tell`` hears "open", "text" with a frame, and "closed". A frame longer than ``most`` arrives empty."""
        socket = self._library.connect(url, most, self._bridge.callback(tell))
        return Socket(socket) if socket else None

    def random(self, size: int) -> str:
        return str(self._library.random(size))

    def derive(self, secret: str, label: str) -> str:
        return self._library.derive(secret, label) or ""

    def public_key(self, secret: str) -> str:
        return self._library.publicKey(secret) or ""

    def shared_key(self, secret: str, other: str) -> str:
        return self._library.sharedKey(secret, other) or ""

    def encrypt(self, key: str, text: str) -> str:
        return self._library.encrypt(key, text) or ""

    def decrypt(self, key: str, content: str) -> str:
        return self._library.decrypt(key, content) or ""

    def sign_event(self, secret: str, event: str) -> str:
        return self._library.signEvent(secret, event) or ""

    def is_signed_event(self, event: str) -> bool:
        return bool(self._library.isSignedEvent(event))

    def sign(self, secret: str, text: str) -> str:
        return self._library.sign(secret, text) or ""

    def is_signed(self, public: str, text: str, signature: str) -> bool:
        return bool(self._library.isSigned(public, text, signature))


def load_network(bridge: "Bridge", arrived: "Callable[[Network], object]", lost: "Action") -> None:
    """Downloads the library. No relay is contacted."""
    loading = bridge.boot.importAsset("online.js")
    bridge.then(loading, lambda library: arrived(Network(bridge, library)), lambda error: lost())
