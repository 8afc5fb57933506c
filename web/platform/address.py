"""The page's address, and its entry in the browser's history."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.bridge import Bridge


class Address:
    def __init__(self, bridge: "Bridge") -> None:
        self._bridge, self._window = bridge, bridge.window

    @property
    def whole(self) -> str:
        return str(self._window.location.href)

    @property
    def site(self) -> str:
        return self.whole.split("#")[0].split("?")[0]

    @property
    def fragment(self) -> str:
        """With its #, or ""."""
        return str(self._window.location.hash)

    def options(self) -> dict[str, str]:
        query = self._window.URLSearchParams.new(self._window.location.search)
        return dict(self._bridge.python_value(self._window.Object.fromEntries(query)))

    def forget(self, names: "tuple[str, ...]", fragment: bool = False) -> None:
        """Takes options out, so that a reload resumes what is on the table now."""
        query = self._window.URLSearchParams.new(self._window.location.search)
        for name in names:
            query.delete(name)
        rest = query.toString()
        self.replace(self.site + ("?" + rest if rest else "") + ("" if fragment else self.fragment))

    def replace(self, address: str) -> None:
        if address != self.whole:
            self._bridge.attempt(self._window, "history.replaceState", self._window.history.state, "", address)

    @property
    def on_own_entry(self) -> bool:
        return self._bridge.attempt(self._window, "history.state.open") is True

    def add_own_entry(self) -> None:
        self._bridge.attempt(self._window, "history.pushState", self._bridge.plain_object({"open": True}), "")

    def go_back(self) -> None:
        self._window.history.back()

    def reload(self) -> None:
        self._window.location.reload()
