"""The frozen samples, and damaged copies of a text."""

from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "formats/samples"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8").strip()


def mangled(text, chance, alphabet='[]"\\ \n\r.…0123,)ABhgz\0é“\ud800{}:-'):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(text) + 1)
        text = text[:at] + chance.choice(["", *alphabet]) + text[at + chance.choice([0, 1, 1, 4, 999]) :]
    return text
