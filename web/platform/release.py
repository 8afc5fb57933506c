"""The site's own files: what this release holds, and the ones that are fetched when needed."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.bridge import Bridge
    from web.platform.loop import Action


class Catalogue:
    """The texts that the page starts with. Each is fetched when first wanted: reading them all is slow."""

    def __init__(self, bridge: "Bridge") -> None:
        self._text = bridge.boot.text
        self._known: dict[str, str | None] = {}

    def __contains__(self, key: str) -> bool:
        if key not in self._known:
            self._known[key] = self._text(key)
        return self._known[key] is not None

    def __getitem__(self, key: str) -> str:
        if key not in self:
            raise KeyError(key)
        return self._known[key] or ""


class Release:
    def __init__(self, bridge: "Bridge") -> None:
        self._bridge, self._boot = bridge, bridge.boot
        self.fabrics = str(self._boot.fabrics)
        """The set that is on the table."""

    def first_texts(self) -> tuple[str, Catalogue]:
        """The language that the page starts in, and its catalogue."""
        return self._boot.lang, Catalogue(self._bridge)

    def languages(self) -> dict[str, str]:
        """Each language's name for itself, by its code."""
        return dict(self._bridge.python_value(self._boot.release.languages))

    def fabric_sets(self) -> list[str]:
        return list(self._bridge.python_value(self._boot.release.fabrics))

    def relays(self) -> list[str]:
        return list(self._bridge.python_value(self._boot.release.relays))

    def has_lobby(self) -> bool:
        """Whether strangers can find each other here. A site's owner can leave that out."""
        return bool(self.relays()) and self._bridge.attempt(self._boot, "release.lobby") is not False

    def download(self, name: str, arrived: "Callable[[str], object]", lost: "Action") -> None:
        self._bridge.then(self._boot.download(name), arrived, lambda error: lost())

    def download_fabrics(self, name: str, arrived: "Callable[[str], object]", lost: "Action") -> None:
        self._bridge.then(self._boot.downloadSprite(name), arrived, lambda error: lost())

    def use_fabrics(self, name: str, sprite: str) -> None:
        self._bridge.document.getElementById("fabrics").innerHTML = sprite
        self.fabrics = name

    def fabric_definitions(self) -> str:
        """The sprite's `defs` element, for a picture that must stand alone."""
        serializer = self._bridge.window.XMLSerializer.new()
        return str(serializer.serializeToString(self._bridge.document.querySelector("#fabrics defs")))

    def started(self) -> None:
        """Takes away the message that would say that the page has not started."""
        self._bridge.document.getElementById("trouble").remove()

    def is_whole(self) -> bool:
        """Whether the second download is here."""
        return bool(self._boot.whole)

    def load_rest(self, arrived: "Action", lost: "Action") -> None:
        """The page shows that it waits."""
        self._bridge.then(self._boot.loadExtras(), lambda _: arrived(), lambda _: lost())

    def fetch_rest(self) -> None:
        """Ahead of need, so the page shows no waiting. It is drawn again, for what shows more once all is here."""
        self._bridge.then(self._boot.fetchExtras(), lambda _: None, lambda _: None)
