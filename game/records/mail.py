"""A mail as it is saved, with its headers: its text, once, and the text files that are attached."""

import binascii

from game.errors import plain
from game.records.encoding import rows
from game.records.escapes import from_hex_pairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Rows = Iterator[tuple[str, bool]]

_TYPE, _ENCODING = "content-type:", "content-transfer-encoding:"
_UNWANTED = ("image/", "audio/", "video/", "application/pdf")


def without_mime(given: "Rows") -> "Rows":
    """Any other text passes unchanged."""
    kind, encoding, has_text = "", "", False
    for row, legacy in given:
        start = row[:60].lower() if row[:1] in "Cc" else ""
        if start.startswith(_TYPE):
            kind = start[len(_TYPE) :].strip()
        elif start.startswith(_ENCODING):
            encoding = start[len(_ENCODING) :].strip()
        elif not row and (kind or encoding) and not kind.startswith("multipart"):
            # The web page in a mail says what its plain text has said.
            if kind.startswith(_UNWANTED) or (has_text and kind.startswith("text/html")):
                for _ in _part(given):
                    pass
            else:
                yield from _decoded(_part(given), encoding)
            kind, encoding, has_text = "", "", has_text or kind.startswith("text/plain")
            yield "--", False
        else:
            yield row, legacy


def _part(given: "Rows") -> "Rows":
    for row, legacy in given:
        if row.startswith("--") and len(row) > 12 and " " not in row and row.strip("-"):
            return
        yield row, legacy


def _decoded(part: "Rows", encoding: str) -> "Rows":
    if encoding == "base64":
        try:
            yield from list(rows(binascii.a2b_base64("".join([row for row, _ in part]).encode())))
        except ValueError:
            pass  # An attachment that is not text.
    elif encoding == "quoted-printable":
        pieces = []
        for row, legacy in part:
            pieces.append(row[:-1] if row.endswith("=") else row)
            if not row.endswith("="):
                text, guessed = from_hex_pairs(plain("".join(pieces)), "=")
                pieces = []
                yield text, legacy or guessed
        yield "".join(pieces), False
    else:
        yield from part
