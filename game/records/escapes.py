"""Undoes the escaping that web pages, programs and terminals put on a record.

Whatever was done to a message was done to its first tag, so that tag shows what to undo. Deciding there, and only
there, leaves a name such as ``<b>&amp;`` in a plain record as it is.
"""

import json
import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_COLOUR = re.compile("\x1b\\[[0-9;]*[mK]")
_SETUP_TAG = re.compile(r"(\[|&#91;)(circle|position)")
_BACKSLASHED = re.compile(r"(\\u" + "[0-9a-fA-F]" * 4 + r")+|\\[ -~]")
_HTML_SIGNS = ("<html", "<body", "<div", "<pre", "<code", "<p>", "<p ", "<br", "<span", "<a href", "<wbr")


def unescaped(text: str, html_text: "Callable[[str], str]") -> str:
    """``html_text`` gives what a browser shows of some HTML. Python and the page each have their own."""
    if "\x1b" in text:
        text = _COLOUR.sub("", text)
    lower = text.lower()
    tag = _SETUP_TAG.search(lower)
    before, _, after = lower.partition(tag.group(0)) if tag else (lower, "", "")
    after = after[:1000].partition("\n")[0].lstrip()
    following = after.partition("]")[2].lstrip()
    if tag and (before.endswith("\\") or after.startswith("\\") or following.startswith(("\\n", "\\r"))):
        # MicroPython's `sub` cannot put a backslash in.
        return "\\".join([_BACKSLASHED.sub(_without_backslash, part) for part in text.split("\\\\")])
    if after.startswith('""'):
        return text.replace('""', '"')
    if following.startswith("<") or _has_html(before):
        return html_text(text)
    if after.startswith("&") or (tag and "&gt;" in before.rpartition("\n")[2].partition("[")[0]):
        return html_text(text.replace("<", "&lt;"))
    return text


def _has_html(text: str) -> bool:
    """Outside a record's own tags and comments."""
    signs = [sign for sign in _HTML_SIGNS if sign in text]
    rows = text.split("\n") if signs else []
    return any(sign in row.partition("[")[0].partition("{")[0] for row in rows for sign in signs)


def _without_backslash(escape: "re.Match[str]") -> str:
    """JSON's escapes, or Markdown's backslash before a bracket."""
    text = escape.group(0)
    return str(json.loads('"' + text + '"')) if len(text) > 2 or text[1] in "nrt" else text[1]
