"""What the device is like, and how it writes numbers and dates."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.bridge import Bridge


class Device:
    def __init__(self, bridge: "Bridge") -> None:
        self._bridge, self._window = bridge, bridge.window

    def reduces_motion(self) -> bool:
        return bool(self._window.matchMedia("(prefers-reduced-motion: reduce)").matches)

    def saves_data(self) -> bool:
        return bool(self._bridge.attempt(self._window, "navigator.connection.saveData"))

    def user_agent(self) -> str:
        return str(self._window.navigator.userAgent)

    def has_keyboard(self) -> bool:
        """A guess: browsers tell only whether there is a mouse or a trackpad, which usually comes with one."""
        return bool(self._window.matchMedia("(any-pointer: fine)").matches)

    def vibrates(self) -> bool:
        return hasattr(self._window.navigator, "vibrate")

    def is_hidden(self) -> bool:
        return bool(self._bridge.document.hidden)

    def was_touched(self) -> bool:
        """Browsers complain of sound, vibration and new history before the first touch."""
        return self._bridge.attempt(self._window, "navigator.userActivation.hasBeenActive") is not False

    def ask_to_persist(self, answered: "Callable[[bool], object]") -> None:
        """Asks the browser not to erase this site's storage. Firefox asks the player, who may never answer."""
        asking = self._bridge.attempt(self._window, "navigator.storage.persist")
        if asking:
            self._bridge.then(asking, answered, lambda error: answered(False))

    def random_below(self, limit: int) -> int:
        random = self._window.Math.random
        return (int(random() * (1 << 26)) << 26 | int(random() * (1 << 26))) % limit

    def plural_form(self, lang: str, count: object) -> str:
        return str(self._window.Intl.PluralRules.new(lang).select(count))

    def number(self, lang: str, number: float, options: "dict[str, object]") -> str:
        """As Intl.NumberFormat writes it."""
        return str(self._window.Intl.NumberFormat.new(lang, self._bridge.plain_object(options)).format(number))

    def date(self, lang: str, ms: int) -> str:
        style = self._bridge.plain_object({"dateStyle": "medium"})
        # The half makes it a float, which the bridge does not cut.
        return str(self._window.Date.new(float(ms) + 0.5).toLocaleDateString(lang, style))

    def moment(self, lang: str, ms: int) -> str:
        """The date, and the time of day."""
        style = self._bridge.plain_object({"dateStyle": "medium", "timeStyle": "short"})
        return str(self._window.Date.new(float(ms) + 0.5).toLocaleString(lang, style))

    def day(self, lang: str, iso: str) -> str:
        """A day such as 2027-01-31, the same in every time zone. It is "" for a text that is no day."""
        style = self._bridge.plain_object({"dateStyle": "medium", "timeZone": "UTC"})
        date = self._window.Date.new(iso)
        return str(date.toLocaleDateString(lang, style)) if date.toJSON() else ""
