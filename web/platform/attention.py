"""Catching the eye of someone who is looking elsewhere: the tab's title, the app's badge, and notifications."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.bridge import Bridge, Js


class Attention:
    def __init__(self, bridge: "Bridge") -> None:
        self._bridge, self._window = bridge, bridge.window
        self._title = str(bridge.document.title)

    def show(self, words: str, count: int) -> None:
        """With a count of 0, the title is as it was and the badge is gone."""
        self._bridge.document.title = f"({count}) {words} · {self._title}" if count else self._title
        self._ignore(self._bridge.attempt(self._window, "navigator.setAppBadge", count))

    def may_erase_storage(self) -> bool:
        """Safari erases a site's storage after a week of use without a visit, unless it is on the home screen."""
        is_safari = "Apple" in str(self._bridge.attempt(self._window, "navigator.vendor") or "")
        return is_safari and not self._bridge.attempt(self._window, "navigator.standalone")

    def permission(self) -> str:
        """It is "granted", "denied", "default", or "" where there are no notifications."""
        return str(self._bridge.attempt(self._window, "Notification.permission") or "")

    def ask(self, answered: "Callable[[bool], object]") -> None:
        asking = self._bridge.attempt(self._window, "Notification.requestPermission")
        if asking:
            self._bridge.then(asking, lambda answer: answered(answer == "granted"), lambda error: answered(False))
        else:
            answered(False)

    def notify(self, words: str, tag: str) -> None:
        """It replaces the last one with this tag."""
        bridge, window = self._bridge, self._window
        options = bridge.plain_object({"body": words, "tag": tag})

        def show(worker: "Js") -> None:
            # Android allows them only through the service worker.
            if bridge.attempt(worker, "active"):
                self._ignore(bridge.attempt(worker, "showNotification", self._title, options))
            else:
                # Read as an attribute, the class would become a Python method, which is no constructor.
                kind = window.Reflect.get(window, "Notification")
                bridge.attempt(window, "Reflect.construct", kind, window.Array.of(self._title, options))

        if self.permission() == "granted":
            finding = bridge.attempt(window, "navigator.serviceWorker.getRegistration")
            bridge.then(finding, show, lambda error: show(None)) if finding else show(None)

    def _ignore(self, promise: "Js") -> None:
        if promise:
            promise.catch(self._window.Boolean)
