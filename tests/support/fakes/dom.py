"""A document that only keeps what is written to it, and the input that a person gives it."""

import re
from html.parser import HTMLParser

_VOID = ("input", "br", "img", "hr")


class Element:
    def __init__(self, tag, attributes, parent=None):
        self.tag, self.attributes, self.parent = tag, {name: value or "" for name, value in attributes}, parent
        self.children = []

    def descendants(self):
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child.descendants()

    @property
    def text(self):
        return " ".join(" ".join(c if isinstance(c, str) else c.text for c in self.children).split())

    @property
    def name(self):
        """As a screen reader would say it."""
        label = self.closest("label") if self.tag in ("input", "textarea") else self
        spoken = [child for child in (label or self).children if child is not self]
        visible = [c for c in spoken if isinstance(c, str) or "aria-hidden" not in c.attributes]
        words = " ".join(c if isinstance(c, str) else c.text for c in visible)
        return self.attributes.get("aria-label") or " ".join(words.split())

    def matches(self, selector):
        """Tags, ids, classes and attributes, descendants and lists. A pseudo-class never matches."""
        return any(self._matches_path(path.split()) for path in selector.split(","))

    def _matches_path(self, path):
        *outer, own = path
        return self._is(own) and (not outer or any(above._matches_path(outer) for above in self._ancestors()))

    def _is(self, simple):
        for mark, word, name, value in re.findall(r'([#.:]?)([\w-]+)|\[([\w-]+)(?:="(.*?)")?\]', simple):
            found = {
                "#": self.attributes.get("id") == word,
                ".": word in self.attributes.get("class", "").split(),
                ":": False,
                "": self.tag == word
                if word
                else self.attributes.get(name) in ((value,) if value else self.attributes.values()),
            }[mark]
            if not found:
                return False
        return True

    def _ancestors(self):
        if self.parent:
            yield self.parent
            yield from self.parent._ancestors()

    def closest(self, selector):
        return next((element for element in (self, *self._ancestors()) if element.matches(selector)), None)


class _Parser(HTMLParser):
    def __init__(self, root):
        super().__init__()
        self._open = root

    def handle_starttag(self, tag, attributes):
        self.handle_startendtag(tag, attributes)
        if tag not in _VOID:
            self._open = self._open.children[-1]

    def handle_startendtag(self, tag, attributes):
        self._open.children.append(Element(tag, attributes, self._open))

    def handle_endtag(self, tag):
        assert tag == self._open.tag, f"</{tag}> closes <{self._open.tag}>"
        self._open = self._open.parent

    def handle_data(self, text):
        self._open.children.append(text)


class FakeDom:
    def __init__(self):
        self.markup, self.attributes, self.announced = {}, {}, []
        self.focused, self.dialog_open = "", False
        self._parsed = {}

    def region(self, name):
        markup = self.markup.get(name, "")
        if self._parsed.get(name, ("?",))[0] != markup:
            outside = (
                None if name in ("sheet", "notices", "home", "motto", "best") else Element("main", [("id", "table")])
            )
            self._parsed[name] = markup, Element("div", [("id", name)], outside)
            _Parser(self._parsed[name][1]).feed(markup)
        return self._parsed[name][1]

    def find(self, selector):
        """Only what can be reached: a dialog makes the rest inert."""
        names = ["sheet"] if self.dialog_open else list(self.markup)
        return [found for name in names for found in self.region(name).descendants() if found.matches(selector)]

    def write(self, region, markup):
        self.markup[region] = markup

    def set_attribute(self, name, attribute, value):
        self.attributes[name, attribute] = value

    def attribute(self, selector, attribute):
        return self.attributes.get(("" if selector == ":root" else selector.lstrip("#"), attribute))

    def has(self, selector):
        return False

    def box(self, selector):
        return 0, 0, 360, 360

    def focus(self, selector):
        self.focused = selector
        return True

    def holds_focus(self):
        return bool(self.focused)

    def is_active(self):
        return True

    def open_dialog(self, modal):
        self.dialog_open = True

    def close_dialog(self):
        self.dialog_open = False

    def announce(self, message):
        self.announced.append(message)

    def _unseen(self, *values):
        """Looks are for the browser tests."""

    set_style = scroll_to = reveal = animate = fly = place_shield = attribute_at = _unseen


class FakeInput:
    place, pointer, button, wheel, time = (0.0, 0.0), 1, 0, 0.0, 0.0
    primary = by_key = True
    by_mouse = ctrl = shift = alt = repeat = False
    key = value = ""

    def __init__(self, element=None, **properties):
        self._element = element or Element("body", [])
        self.target = self._element.attributes.get("id", "")
        self.__dict__.update(properties)

    def within(self, selector):
        return bool(self._element.closest(selector))

    def attribute(self, selector, name):
        element = self._element.closest(selector)
        return element.attributes.get(name, "") if element else ""

    def box(self, selector):
        return (0, 0, 44, 44) if self.within(selector) else None

    @property
    def control(self):
        control = self._element.closest("[data-do]")
        if not control or "aria-disabled" in control.attributes:
            return None
        region = [above for above in control._ancestors() if above.tag != "main" or above.parent][-1]
        return region.attributes["id"], [e for e in region.descendants() if "data-do" in e.attributes].index(control)

    def consume(self):
        pass


class FakeEvents:
    def __init__(self, loop):
        self._loop, self._handlers = loop, {}

    def fire(self, kind, *values):
        for handler in list(self._handlers.get(kind, ())):
            self._loop.run(handler, *values)

    def on_window(self, kind, handler):
        self._handlers.setdefault(kind, []).append(handler)

    def on_point(self, kind, handler, within=""):
        self.on_window(kind, handler)

    def on_key(self, handler):
        self.on_window("keydown", handler)

    def on_edit(self, handler):
        self.on_window("input", handler)

    def on_storage(self, handler):
        self.on_window("storage", handler)

    def on_dialog_closed(self, handler):
        self.on_window("cancel", handler)

    def on_brought(self, handler):
        self.on_window("brought", handler)
