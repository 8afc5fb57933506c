"""A record's bytes as text: UTF-8, or UTF-16 as Notepad saves it. MicroPython has no UTF-16 codec."""

from game.records.record import RecordError


def decode(data: bytes) -> str:
    if data.startswith(b"\xff\xfe"):
        return _decode_utf16(data[2:], 1)
    if data.startswith(b"\xfe\xff"):
        return _decode_utf16(data[2:], 0)
    # With no byte-order mark, UTF-16 shows by the zero byte of each Latin letter.
    for high in (1, 0):
        if sum(data[at] == 0 for at in range(high, len(data), 2)) * 4 > len(data):
            return _decode_utf16(data, high)
    return "\n".join([_decode_utf8(line, index + 1) for index, line in enumerate(_lines(data))])


def _lines(data: bytes) -> "list[bytes]":
    return data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n").split(b"\n")


def _decode_utf8(line: bytes, number: int) -> str:
    try:
        text = line.decode()
    except UnicodeError:
        # Guessing among Windows's code pages would silently change names.
        raise _not_text(number) from None
    if "\0" in text:
        raise _not_text(number)
    return text


def _decode_utf16(data: bytes, high: int) -> str:
    """`high` is the place of the high byte in each pair."""
    characters: list[str] = []
    lead = 0
    for at in range(0, len(data) - 1, 2):
        unit = data[at + high] << 8 | data[at + 1 - high]
        if unit == 0 or bool(lead) != (0xDC00 <= unit < 0xE000):
            raise _not_text(characters.count("\n") + 1)
        if 0xD800 <= unit < 0xDC00:
            lead = unit
        else:
            characters.append(chr(0x10000 + ((lead - 0xD800) << 10) + unit - 0xDC00 if lead else unit))
            lead = 0
    if lead or len(data) % 2:
        raise _not_text(characters.count("\n") + 1)
    return "".join(characters)


def _not_text(line: int) -> RecordError:
    return RecordError("record_encoding", f"line {line}: this is not UTF-8 text; save the record as UTF-8", line=line)
