"""The browser's back button, which closes what is open instead of leaving the game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.browser import Platform
    from web.platform.loop import Action


class BackButton:
    def __init__(self, platform: "Platform", close_one: "Action") -> None:
        self._platform, self._address, self._close_one = platform, platform.address, close_one
        self._has_entry = self._address.on_own_entry
        self._leaving: str | None = None
        """While our own entry is being left, the address to show afterwards."""
        self._beneath = None if self._has_entry else self._address.whole
        """The address of the entry before our own. After a reload it is not known."""
        platform.events.on_window("popstate", self._went_back)

    def follow(self, closable: bool) -> None:
        """Keeps one history entry of our own for just as long as something can be closed."""
        if self._platform.host.framed or closable == self._has_entry or self._leaving is not None:
            return
        if not closable:
            self._has_entry, self._leaving = False, self._address.whole
            self._address.go_back()
        # A device's link is about to leave the address. It would stay in the history, beneath an entry added now.
        elif self._platform.device.was_touched() and not self._address.fragment.startswith("#device="):
            self._has_entry, self._beneath = True, self._address.whole
            self._address.add_own_entry()

    def _went_back(self) -> None:
        leaving, self._leaving = self._leaving, None
        had_entry, self._has_entry = self._has_entry, self._address.on_own_entry
        # Following a link that differs only in its fragment is reported in the same way as Back.
        is_expected = leaving is not None and self._beneath is None
        if "=" in self._address.fragment and self._address.whole != self._beneath and not is_expected:
            return
        if leaving is not None:
            self._address.replace(leaving)
        elif had_entry and not self._has_entry:
            self._close_one()
