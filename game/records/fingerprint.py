"""A short name for any text."""


def fingerprint(text: str) -> str:
    """Twelve hex digits that stand for the text. It must never change: keys and links are made with it."""
    data, number = text.encode(), 1
    for at in range(0, len(data), 32):
        number = (number * 0x9E3779B97F4A7C15 + int.from_bytes(data[at : at + 32], "big") + len(data)) % 281474976710597
    return "%012x" % number  # noqa: UP031
