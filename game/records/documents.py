"""A file's bytes, a saved mail or a web page as text, through Python's libraries. The page asks the browser instead."""

import email
import json
import re
from html.parser import HTMLParser

from game.records.escapes import unescaped

_CODE_PAGES = ("cp1252", "cp1250", "cp1251")
"""They all keep ASCII and quote marks in their places, so a wrong guess can change only names and comments."""
_UNDECODED_LINE = re.compile("^.*[\udc80-\udcff].*", re.MULTILINE)
_MAIL_HEADER = re.compile(r"^content-(type|transfer-encoding):", re.IGNORECASE | re.MULTILINE)
_NEXT_MAIL = re.compile(r"^From \S+ .*\d{4}\r?$", re.MULTILINE)
_BLOCKS = ("br", "p", "div", "pre", "li", "tr", "blockquote", "body", "h1", "h2", "h3", "title")


def text_of(data: str | bytes) -> tuple[str, bool]:
    """The text to search for games, and whether a code page had to be guessed."""
    text, guessed = (data, False) if isinstance(data, str) else _decoded(data)
    parts = [part for each in _NEXT_MAIL.split(text) for part in _mail_parts(each)] if _MAIL_HEADER.search(text) else []
    texts = [unescaped(part, _html_text) for part, _ in parts or [(text, guessed)]]
    return "\n--\n".join(texts), guessed or any(unsure for _, unsure in parts)


def _decoded(data: bytes) -> tuple[str, bool]:
    """Files get joined, so a line of UTF-8 stays that, whatever the others are."""
    encoding = json.detect_encoding(data)
    text = data.decode(encoding, "surrogateescape" if encoding.startswith("utf-8") else "replace")
    lines = {line: line.encode(errors="surrogateescape") for line in _UNDECODED_LINE.findall(text)}
    if not lines:
        return text, False
    page = _code_page(b"\n".join(lines.values()))
    return _UNDECODED_LINE.sub(lambda line: lines[line[0]].decode(page, "replace"), text), True


def _code_page(data: bytes) -> str:
    try:
        import chardet
    except ImportError:  # A clone, with nothing installed. The warning about names says what to install.
        return _CODE_PAGES[0]
    return chardet.detect(data, include_encodings=_CODE_PAGES)["encoding"] or _CODE_PAGES[0]


def _mail_parts(text: str) -> list[tuple[str, bool]]:
    """Its headers, its text once, and the text files that are attached."""
    header = _MAIL_HEADER.search(text)
    start = header.start() if header else len(text)
    parts, has_plain_text = [(text[:start], False)], False
    for part in email.message_from_bytes(text[start:].encode(errors="replace")).walk():
        kind, content = part.get_content_type(), part.get_payload(decode=True)
        if isinstance(content, bytes) and kind.startswith(("text/", "application/")) and kind != "application/pdf":
            decoded, guessed = _decoded(content)
            if "\0" not in decoded and not (has_plain_text and kind == "text/html"):
                parts.append((decoded, guessed))
            has_plain_text = has_plain_text or kind == "text/plain"
    return parts


class _PageText(HTMLParser):
    """What a browser would show, and the addresses that it links to."""

    def __init__(self) -> None:
        super().__init__()
        self.parts = [""]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not tag.isalnum():
            self.parts.append(self.get_starttag_text() or "")  # An address in angle brackets.
        elif tag in ("a", "td"):
            self.parts.append(f" {dict(attrs).get('href') or ''} ")
        else:
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS and self.parts[-1] != "\n":
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        if self.cdata_elem != "style":
            self.parts.append(data.lstrip("\r").removeprefix("\n") if self.parts[-1] == "\n" else data)


def _html_text(html: str) -> str:
    page = _PageText()
    page.feed(html.replace("<![", "&lt;!["))  # HTMLParser raises at a marked section that it does not know.
    page.close()
    return "".join(page.parts)
