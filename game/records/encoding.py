"""Bytes as lines of text: UTF-8, UTF-16 as Notepad saves it, or an old code page. MicroPython has only the first."""

from game.records.building import RecordError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_CHUNK = 4096
_MARKS = (
    (b"\xff\xfe\0\0", 4, "little"),
    (b"\0\0\xfe\xff", 4, "big"),
    (b"\xff\xfe", 2, "little"),
    (b"\xfe\xff", 2, "big"),
)
# What Windows's code pages 1252, 1250 and 1251 have from byte 128 up.
_WESTERN = (
    "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ\u00a0¡¢£¤¥¦§¨©ª«¬\u00ad®¯°±²³´µ¶·¸¹º»¼½¾¿"
    "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ"
)
_CENTRAL = (
    "€\ufffd‚\ufffd„…†‡\ufffd‰Š‹ŚŤŽŹ\ufffd‘’“”•–—\ufffd™š›śťžź\u00a0ˇ˘Ł¤Ą¦§¨©Ş«¬\u00ad®Ż°±˛ł´µ¶·¸ąş»Ľ˝ľż"
    "ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢßŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙"
)
_CYRILLIC = (
    "ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\ufffd™љ›њќћџ\u00a0ЎўЈ¤Ґ¦§Ё©Є«¬\u00ad®Ї°±Ііґµ¶·ё№є»јЅѕї"
    "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмнопрстуфхцчшщъыьэюя"
)


def rows(data: "str | bytes") -> "Iterator[tuple[str, bool]]":
    """Each line, and whether its code page had to be guessed. Raises `record_encoding` at a line that is not text."""
    if isinstance(data, str):
        return ((row, False) for row in _split(data))
    for mark, width, order in _MARKS:
        if data.startswith(mark):
            return _wide_rows(data, len(mark), width, order)
    # With no byte-order mark, UTF-16 shows by the zero byte of each Latin letter.
    start = data[:_CHUNK]
    for high, order in ((1, "little"), (0, "big")):
        if sum([start[at] == 0 for at in range(high, len(start), 2)]) * 4 > len(start):
            return _wide_rows(data, 0, 2, order)
    return _narrow_rows(data)


def decode(data: bytes) -> "tuple[str, bool]":
    """As UTF-8 if it is that, or else by the code page that makes likeliest names, and True."""
    try:
        return data.decode(), False
    except UnicodeError:
        table = _likeliest_page(data)
        return "".join([chr(byte) if byte < 128 else table[byte - 128] for byte in data]), True


def _split(text: str) -> "list[str]":
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _narrow_rows(data: bytes) -> "Iterator[tuple[str, bool]]":
    lines = data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n").split(b"\n")
    for index, line in enumerate(lines):
        if b"\0" in line:
            raise _not_text(index + 1)
        yield decode(line)


def _likeliest_page(data: bytes) -> "list[str]":
    run = 0
    for byte in data[:_CHUNK]:
        run = run + 1 if byte >= 0xC0 else 0
        if run == 3:
            return list(_CYRILLIC)
    # Letters such as ł and ř, and the endings -ič and -ić, which make no sense as Western text.
    signs = (
        b"\x8c",
        b"\x9f",
        b"\xa3",
        b"\xb3",
        b"\xb9",
        b"\xec",
        b"\xf8\xed",
        b'i\xe8"',
        b'i\xe6"',
        b"\x8a",
        b"\x8e",
        b"\x9a",
        b"\x9e",
    )
    return list(_CENTRAL if any([sign in data for sign in signs]) else _WESTERN)


def _wide_rows(data: bytes, start: int, width: int, order: str) -> "Iterator[tuple[str, bool]]":
    characters: list[str] = []
    number, lead = 1, 0
    for at in range(start, len(data), width):
        unit = int.from_bytes(data[at : at + width], "little" if order == "little" else "big")
        if not 0 < unit <= 0x10FFFF or at + width > len(data) or bool(lead) != (0xDC00 <= unit < 0xE000):
            raise _not_text(number)
        if 0xD800 <= unit < 0xDC00:
            lead = unit
            continue
        characters.append(chr(0x10000 + ((lead - 0xD800) << 10) + unit - 0xDC00 if lead else unit))
        lead = 0
        if unit == 10:
            for row in _split("".join(characters))[:-1]:
                number += 1
                yield row, False
            characters = []
    if lead:
        raise _not_text(number)
    for row in _split("".join(characters)):
        yield row, False


def _not_text(line: int) -> RecordError:
    return RecordError("record_encoding", f"line {line}: this is not UTF-8 text; save the record as UTF-8", line=line)
