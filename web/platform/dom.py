"""The document. Elements are named by their id, or found by a selector."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.bridge import Bridge, Js

    Box = tuple[float, float, float, float]  # left, top, width, height
    Frames = list[dict[str, object]]

_KEPT_ANNOUNCEMENTS = 4


class Dom:
    def __init__(self, bridge: "Bridge") -> None:
        self._bridge, self._document = bridge, bridge.document
        self._elements: dict[str, Js] = {}
        self._written: dict[str, str] = {}
        self._attributes: dict[tuple[str, str], str | None] = {}

    def _lasting(self, name: str) -> "Js":
        """An element of index.html, which lasts as long as the page. "" is the root."""
        if name not in self._elements:
            self._elements[name] = self._document.getElementById(name) if name else self._document.documentElement
        return self._elements[name]

    def write(self, region: str, markup: str) -> None:
        """Changes only what differs, so the focus and running animations survive."""
        if self._written.get(region) != markup:
            self._written[region] = markup
            self._bridge.boot.morph(region, markup)

    def amend(self, region: str, selector: str, attribute: str, value: str) -> None:
        """Changes one attribute of what was written there, at a tenth of the cost of writing it again."""
        self._written.pop(region, None)
        self._document.querySelector(selector).setAttribute(attribute, value)

    def set_attribute(self, name: str, attribute: str, value: "str | None") -> None:
        if self._attributes.get((name, attribute), "?") != value:
            self._attributes[name, attribute] = value
            if value is None:
                self._lasting(name).removeAttribute(attribute)
            else:
                self._lasting(name).setAttribute(attribute, value)

    def set_style(self, name: str, style: str, value: str) -> None:
        self._lasting(name).style.setProperty(style, value)

    def attribute(self, selector: str, attribute: str) -> "str | None":
        found: str | None = self._bridge.attempt(self._document.querySelector(selector), "getAttribute", attribute)
        return found

    def attribute_at(self, place: tuple[float, float], selector: str, attribute: str) -> "str | None":
        """Of the nearest element that matches, round whatever a touch there would meet."""
        element = self._bridge.attempt(self._document.elementFromPoint(*place), "closest", selector)
        found: str | None = self._bridge.attempt(element, "getAttribute", attribute)
        return found

    def has(self, selector: str) -> bool:
        return bool(self._document.querySelector(selector))

    def box(self, selector: str) -> "Box | None":
        box = self._bridge.attempt(self._document.querySelector(selector), "getBoundingClientRect")
        return (box.left, box.top, box.width, box.height) if box else None

    def focus(self, selector: str) -> bool:
        element = self._document.querySelector(selector)
        if element:
            element.focus(self._bridge.plain_object({"preventScroll": True}))
        return bool(element)

    def holds_focus(self) -> bool:
        """Whether anything has the keyboard's focus."""
        return bool(self._document.activeElement.tagName != "BODY")

    def is_active(self) -> bool:
        """Whether the keyboard is in this page, and not in one round it."""
        return bool(self._document.hasFocus())

    def scroll_to(self, region: str, selector: str) -> None:
        element = self._document.querySelector(selector)
        if element:
            self._lasting(region).scrollTop = element.offsetTop - 40
            self._lasting(region).scrollLeft = element.offsetLeft - 40

    def reveal(self, selector: str) -> None:
        """Scrolls no further than it takes to bring the element into view."""
        nearest = self._bridge.plain_object({"block": "nearest"})
        self._bridge.attempt(self._document.querySelector(selector), "scrollIntoView", nearest)

    def open_dialog(self, modal: bool) -> None:
        dialog = self._lasting("sheet")
        if not dialog.open:
            dialog.showModal() if modal else dialog.setAttribute("open", "")

    def close_dialog(self) -> None:
        self._lasting("sheet").close()

    def place_shield(self, box: "Box | None") -> None:
        """A modal dialog lies over everything outside it, so the shield goes into one that is open."""
        shield, dialog = self._lasting("shield"), self._lasting("sheet")
        shield.hidden = not box
        if box:
            shield.style.cssText = "left:{}px;top:{}px;width:{}px;height:{}px".format(*box)
            (dialog if dialog.open else self._document.body).append(shield)

    def announce(self, message: str) -> None:
        log, line = self._lasting("announcements"), self._document.createElement("p")
        line.textContent = message
        log.append(line)
        if log.childElementCount > _KEPT_ANNOUNCEMENTS:
            log.firstElementChild.remove()

    def animate(self, selector: str, frames: "Frames", ms: float, delay: float = 0) -> None:
        self._animate(self._document.querySelector(selector), frames, ms, delay)

    def fly(self, kind: str, markup: str, frames: "Frames", ms: float, delay: float = 0) -> None:
        """Shows something over the page for the length of an animation."""
        element = self._document.createElement("div")
        element.className, element.innerHTML = kind, markup
        self._lasting("flying").append(element)
        animation = self._animate(element, frames, ms, delay)
        if animation:
            animation.onfinish = animation.oncancel = element.remove.bind(element)
        else:
            element.remove()

    def _animate(self, element: "Js", frames: "Frames", ms: float, delay: float) -> "Js":
        timing = {"duration": ms, "delay": delay, "easing": "ease-in-out", "fill": "backwards"}
        plain = self._bridge.plain_object
        return self._bridge.attempt(element, "animate", plain(frames), plain(timing))
