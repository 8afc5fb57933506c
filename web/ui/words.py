"""Every word that the page shows, from the catalogue of the language in use (i18next's JSON, version 4)."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import PatchworkError
    from web.platform.device import Device
    from web.platform.release import Catalogue

_MINUS = "\u2212"
_OVERRIDES, _ISOLATES, _END_ISOLATE = "\u202a\u202b\u202c\u202d\u202e", "\u2066\u2067\u2068", "\u2069"
_RIGHT_TO_LEFT = (
    ("\u0590", "\u08ff"),
    ("\u200f", "\u200f"),
    ("\u202a", "\u202e"),
    ("\u2066", "\u2069"),
    ("\ufb1d", "\ufefc"),
    ("\U00010800", "\U00010fff"),
    ("\U0001e800", "\U0001efff"),
)
"""The scripts that are written from right to left, and the controls that change direction."""


def signed(number: int) -> str:
    return str(number) if number >= 0 else _MINUS + str(-number)


def isolated(text: str) -> str:
    """The text as part of a sentence. Whatever its script and its controls, the words round it keep their order."""
    if not text or max(text) < _RIGHT_TO_LEFT[0][0]:
        return text
    if not any([low <= character <= high for character in text for low, high in _RIGHT_TO_LEFT]):
        return text
    kept, depth = [], 0
    for character in text:
        if character in _OVERRIDES or (character == _END_ISOLATE and not depth):
            continue
        depth += (character in _ISOLATES) - (character == _END_ISOLATE)
        kept.append(character)
    return _ISOLATES[-1] + "".join(kept) + _END_ISOLATE * (depth + 1)


class Words:
    """All that it gives is plain text."""

    def __init__(self, device: "Device", lang: str, catalogue: "str | Catalogue") -> None:
        self._device = device
        self.use(lang, catalogue)

    def use(self, lang: str, catalogue: "str | Catalogue") -> None:
        self._catalogue: dict[str, str] | Catalogue = json.loads(catalogue) if isinstance(catalogue, str) else catalogue
        self._forms: dict[object, str] = {}
        self.lang = lang

    def say(self, key: str, **values: object) -> str:
        """A ``count`` chooses the plural form."""
        if "count" in values and key not in self._catalogue:
            count = values["count"]
            if count not in self._forms:
                self._forms[count] = self._device.plural_form(self.lang, count)
            key += "_" + self._forms[count]
        text = self._catalogue[key]
        if not values:
            return text
        # One pass, so that a name that looks like a placeholder stays a name.
        pieces = text.split("{{")
        for index in range(1, len(pieces)):
            name, _, rest = pieces[index].partition("}}")
            value = values[name]
            pieces[index] = (signed(value) if isinstance(value, int) else isolated(str(value))) + rest
        return "".join(pieces)

    def decimal(self, number: float, sign: bool = False) -> str:
        options: dict[str, object] = {"minimumFractionDigits": 1, "maximumFractionDigits": 1}
        options["signDisplay"] = "exceptZero" if sign else "auto"
        return self._device.number(self.lang, number, options).replace("-", _MINUS)

    def percent(self, share: float) -> str:
        return self._device.number(self.lang, share, {"style": "percent"})

    def date(self, ms: int) -> str:
        return self._device.date(self.lang, ms)

    def explain(self, error: "PatchworkError") -> str:
        """The error's message in this language."""
        cause = getattr(error, "cause", None)
        details = dict(error.details)
        if cause:
            details["cause"] = self.explain(cause)
        key = "error." + error.code
        message = self.say(key, **details) if key in self._catalogue else error.message
        return self.say("error.on_line", line=details["line"], cause=message) if details.get("line") else message
