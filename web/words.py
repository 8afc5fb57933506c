"""Every word that the page shows, from the catalogue of the language in use (i18next's JSON, version 4)."""

import json

from game import PatchworkError
from web.browser import boot, plain_object, root, window

_catalogue: dict[str, str] = {}
_forms: dict[object, str] = {}
_escaped: dict[str, str] = {}
_language = [""]


def use(lang: str, catalogue: str) -> None:
    for cache in (_catalogue, _forms, _escaped):
        cache.clear()
    _catalogue.update(json.loads(catalogue))
    _language[0] = root.lang = lang


def language() -> str:
    return _language[0]


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def say(key: str, **values: object) -> str:
    """The text as it is. A ``count`` chooses the plural form."""
    if "count" in values and key not in _catalogue:
        count = values["count"]
        if count not in _forms:
            _forms[count] = window.Intl.PluralRules.new(language()).select(count)
        key += "_" + _forms[count]
    text = _catalogue[key]
    if not values:
        return text
    # One pass, so that a name that looks like a placeholder stays a name.
    pieces = text.split("{{")
    for index in range(1, len(pieces)):
        name, _, rest = pieces[index].partition("}}")
        value = values[name]
        pieces[index] = (signed(value) if isinstance(value, int) else str(value)) + rest
    return "".join(pieces)


def text(key: str, **values: object) -> str:
    """The text, safe to put in HTML."""
    if values:
        return escape(say(key, **values))
    if key not in _escaped:
        _escaped[key] = escape(_catalogue[key])
    return _escaped[key]


def signed(number: int) -> str:
    return str(number) if number >= 0 else f"\u2212{-number}"


def decimal(number: float, sign: bool = False) -> str:
    options = {"minimumFractionDigits": 1, "maximumFractionDigits": 1, "signDisplay": "exceptZero" if sign else "auto"}
    return str(window.Intl.NumberFormat.new(language(), plain_object(options)).format(number)).replace("-", "\u2212")


def percent(share: float) -> str:
    return str(window.Intl.NumberFormat.new(language(), plain_object({"style": "percent"})).format(share))


def date(ms: int) -> str:
    return str(window.Date.new(float(ms) + 0.5).toLocaleDateString(language(), plain_object({"dateStyle": "medium"})))


def explain(error: PatchworkError) -> str:
    """The error's message in this language."""
    cause = getattr(error, "cause", None)
    details = dict(error.details)
    if cause:
        details["cause"] = explain(cause)
    key = "error." + error.code
    message = say(key, **details) if key in _catalogue else error.message
    return say("error.on_line", line=details["line"], cause=message) if details.get("line") else message


use(boot.lang, boot.texts)
