"""Make the app's sounds, all from sine waves and noise: python packaging/make_sounds.py [FOLDER]"""

import math
import random
import struct
import sys
import wave
from collections.abc import Iterable
from itertools import zip_longest
from pathlib import Path

RATE = 22_050
FADE = 120
"""Samples over which every sound ends, so that none clicks."""
BELL = ((1, 1.0), (2, 0.28), (3, 0.08), (4.2, 0.04))
WOOD = ((1, 1.0), (2.6, 0.35), (4.1, 0.12))
BRASS = ((1, 1.0), (2, 0.6), (3, 0.4), (4, 0.2), (5, 0.1))
FLUTE = ((1, 1.0), (2, 0.2), (3, 0.06))
Samples = list[float]


def hertz(semitones: float) -> float:
    """Counted from the C above middle C."""
    return 523.25 * 2 ** (semitones / 12)


def struck(pitch: float, seconds: float, overtones: Iterable[tuple[float, float]] = BELL, bend: float = 0) -> Samples:
    """A note that dies away, its overtones first. `bend` slides its pitch by that fraction."""
    samples = []
    for index in range(int(seconds * RATE)):
        time, share = index / RATE, index / RATE / seconds
        phase = math.tau * hertz(pitch) * time * (1 + bend * share / 2)
        tone = sum(level * math.sin(phase * ratio) * math.exp(-share * (4 + ratio)) for ratio, level in overtones)
        samples.append(tone * min(1, index / 40) * (1 - share))
    return samples


def knock(pitch: float) -> Samples:
    return struck(pitch, 0.08, WOOD)


def rustle(seconds: float, brightness: float) -> Samples:
    """Noise that swells and fades."""
    noise, level, samples, count = random.Random(1).random, 0.0, [], int(seconds * RATE)
    for index in range(count):
        level += brightness * (noise() * 2 - 1 - level)
        samples.append(level * math.sin(math.pi * index / count) ** 2)
    return samples


def blown(pitch: float, seconds: float, overtones: Iterable[tuple[float, float]] = BRASS) -> Samples:
    """A note that is held, as on a horn."""
    samples = []
    for index in range(int(seconds * RATE)):
        time = index / RATE
        phase = math.tau * hertz(pitch) * time + 0.3 * math.sin(math.tau * 5.5 * time)
        tone = sum(level * math.sin(phase * ratio) for ratio, level in overtones)
        samples.append(tone * min(1, time / 0.025, (seconds - time) / (0.4 * seconds)))
    return samples


def together(*parts: tuple[float, Samples]) -> Samples:
    """Mix sounds, each beginning at its own second."""
    delayed = [[0.0] * int(start * RATE) + samples for start, samples in parts]
    return [sum(moment) for moment in zip_longest(*delayed, fillvalue=0.0)]


def tune(pitches: Iterable[float], gap: float, ring: float) -> Samples:
    return together(*((index * gap, struck(pitch, ring)) for index, pitch in enumerate(pitches)))


def sounds() -> dict[str, tuple[float, Samples]]:
    """Each sound's loudness, from 0 to 1, and its wave."""
    tumble = zip((0, 0.06, 0.15, 0.2, 0.3, 0.35, 0.43), (3, 8, 1, 6, 4, 9, 5), strict=True)
    lullaby = ((0.28 * index, blown(pitch, 0.45, FLUTE)) for index, pitch in enumerate((2, -1, -5)))
    call = ((0, -5, 0.12), (0.14, -5, 0.12), (0.28, -5, 0.12), (0.42, 0, 0.3), (0.74, -5, 0.12), (0.88, 0, 0.12))
    chord = together(*((0, blown(pitch, 0.85)) for pitch in (-5, 0, 4)))
    return {
        "turn": (0.40, tune((7, 12), 0.14, 0.7)),
        "click": (0.18, knock(7)),
        "dice": (0.35, together(*((start, knock(pitch)) for start, pitch in tumble))),
        "step": (0.18, knock(-9)),
        "lift": (0.25, together((0, rustle(0.35, 0.3)), (0.1, struck(0, 0.35, bend=0.5)))),
        "magic": (0.30, tune((7, 12, 14, 16, 19, 24), 0.055, 0.5)),
        "bump": (0.40, struck(-12, 0.3, WOOD, bend=-0.5)),
        "card": (0.20, rustle(0.16, 0.5)),
        "spin": (0.25, together(*((0.03 * tick + 0.0028 * tick**2, knock(12)) for tick in range(13)))),
        "place": (0.35, together((0, knock(-12)), (0.03, struck(-5, 0.35)))),
        "points": (0.28, tune((12, 19), 0.07, 0.35)),
        "success": (0.36, tune((0, 4, 7, 12), 0.09, 0.6)),
        "failure": (0.30, tune((-3, -6, -8), 0.16, 0.5)),
        "evil": (0.40, together((0, tune((-17, -16, -23), 0.2, 0.8)), (0, rustle(1.0, 0.03)))),
        "victory": (0.42, together((0, tune((0, 4, 7, 12, 7), 0.13, 0.5)), (0.7, tune((0, 7, 12, 16), 0.02, 1.1)))),
        "chat": (0.20, struck(9, 0.16, bend=0.3)),
        "join": (0.28, tune((0, 7), 0.1, 0.4)),
        "hush": (0.46, together(*lullaby, (0.7, rustle(0.9, 0.7)))),
        "all_clear": (0.46, together((0, tune((12, 16, 19), 0.08, 0.4)), (0.3, tune((24, 19, 24), 0.12, 0.7)))),
        "nudge": (0.30, together(*((start, struck(-10, 0.13, WOOD)) for start in (0, 0.18)))),
        "goblin": (0.32, together(*((0.09 * n, struck(14 - n - 4 * (n % 2), 0.1, WOOD, bend=0.4)) for n in range(6)))),
        "gust": (0.40, together((0, rustle(0.9, 0.12)), (0.55, tune((-5, -10), 0.16, 0.5)))),
        "relay": (0.40, together((0, rustle(0.3, 0.4)), (0.1, tune((0, 7, 4, 12, 16), 0.075, 0.5)))),
        "ping": (0.26, struck(16, 0.45, bend=0.06)),
        "fanfare": (0.46, together(*((start, blown(pitch, held)) for start, pitch, held in call), (1.02, chord))),
    }


def write(file: Path, loudness: float, samples: Samples) -> None:
    gain = loudness * 32767 / max(map(abs, samples))
    last = len(samples) - 1
    levels = [round(value * gain * min(1, (last - index) / FADE)) for index, value in enumerate(samples)]
    with wave.open(str(file), "wb") as out:
        out.setparams((1, 2, RATE, 0, "NONE", ""))
        out.writeframes(struct.pack(f"<{len(levels)}h", *levels))


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "resources" / "sounds"
    for name, (loudness, samples) in sounds().items():
        write(folder / f"{name}.wav", loudness, samples)
