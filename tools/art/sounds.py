"""The table's sounds, made from sine waves and seeded noise. The same code always gives the same files."""

import io
import math
import random
import struct
import wave
from collections.abc import Callable

RATE = 22050

Samples = list[float]


def _struck(pitch: float, seconds: float, partials: tuple[tuple[float, float], ...]) -> Samples:
    """Something hard that rings and dies away. Each partial is a multiple of the pitch, and its loudness."""
    count = int(seconds * RATE)
    return [
        min(1, at / 12)
        * sum(
            loudness * math.sin(math.tau * pitch * multiple * at / RATE) * math.exp(-6 * multiple**0.7 * at / count)
            for multiple, loudness in partials
        )
        for at in range(count)
    ]


def _rubbed(chance: random.Random, seconds: float, low: float, high: float) -> Samples:
    """Noise that swells and fades, through a band whose middle glides from ``low`` to ``high`` hertz."""
    count, band, below, samples = int(seconds * RATE), 0.0, 0.0, []
    for at in range(count):
        step = 2 * math.sin(math.pi * (low + (high - low) * at / count) / RATE)
        below += step * band
        band += step * (chance.uniform(-1, 1) - below - 0.8 * band)
        samples.append(band * math.sin(math.pi * (at / count) ** 0.6) ** 2)
    return samples


def _mixed(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its loudness and its samples."""
    mix = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, loudness, samples in parts:
        for at, sample in enumerate(samples, int(start * RATE)):
            mix[at] += loudness * sample
    return mix


def _click(chance: random.Random) -> Samples:
    return _struck(chance.uniform(1900, 2700), 0.045, ((1, 1), (1.58, 0.6), (2.41, 0.35), (0.37, 0.4)))


def _plucked(*pitches: float) -> Samples:
    """A run of notes, as on a thumb piano."""
    tine = ((1, 1), (2, 0.12), (5.4, 0.08))
    return _mixed(*[(0.12 * at, 1, _struck(pitch, 0.7, tine)) for at, pitch in enumerate(pitches)])


def _button(chance: random.Random) -> Samples:
    """It drops into a dish, and bounces twice."""
    return _mixed((0, 1, _click(chance)), (0.05, 0.4, _click(chance)), (0.08, 0.15, _click(chance)))


def _cloth(chance: random.Random) -> Samples:
    """It is smoothed out, and patted down."""
    return _mixed((0, 1, _rubbed(chance, 0.2, 1100, 500)), (0.1, 0.7, _struck(150, 0.12, ((1, 1), (1.7, 0.4)))))


def _thread(chance: random.Random) -> Samples:
    """It is drawn through three times."""
    return _mixed(*[(0.14 * at, 1 - 0.15 * at, _rubbed(chance, 0.12, 1500, 3000 + 200 * at)) for at in range(3)])


_SOUNDS: dict[str, tuple[Callable[[random.Random], Samples], float]] = {
    "button": (_button, 0.2),
    "cloth": (_cloth, 0.25),
    "thread": (_thread, 0.09),
    "bonus": (lambda chance: _plucked(523, 659, 784), 0.22),
    "win": (lambda chance: _plucked(392, 523, 659, 784, 1047), 0.25),
}
"""How each is made, and its peak as a share of the loudest sound that there is."""


def _wav(samples: Samples, peak: float) -> bytes:
    scale, file = 32767 * peak / max(map(abs, samples)), io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(struct.pack(f"<{len(samples)}h", *(round(scale * sample) for sample in samples)))
    return file.getvalue()


def sounds() -> dict[str, bytes]:
    """Each WAV file, by its name."""
    return {f"sound-{name}.wav": _wav(make(random.Random(name)), peak) for name, (make, peak) in _SOUNDS.items()}
