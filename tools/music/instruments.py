"""Instruments as sums of sine waves, and the room in which they play."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RATE = 32_000

Samples = NDArray[np.float64]


class Instrument(NamedTuple):
    overtones: dict[float, float]
    """The strength at each multiple of the pitch."""
    attack: float
    decay: float
    """Seconds in which the lowest overtone of the A at 440 Hz falls to 37%. Higher ones die sooner."""
    release: float
    """Seconds for which it rings on after the note's written end."""
    vibrato: float = 0.0
    """In cents."""


_HELD = 60.0

HARP = Instrument({1: 1, 2: 0.42, 3: 0.2, 4: 0.09, 5: 0.05, 6: 0.02}, 0.006, 0.9, 1.8)
ZITHER = Instrument({1: 1, 2: 0.6, 3: 0.45, 4: 0.16, 5: 0.18, 6: 0.1, 7: 0.05, 9: 0.02}, 0.004, 0.7, 1.2, 7)
PIANO = Instrument({1: 1, 1.0012: 0.3, 2.002: 0.36, 3.006: 0.12, 4.014: 0.05, 5.03: 0.015}, 0.008, 1.3, 0.9)
CELESTA = Instrument({1: 1, 2: 0.12, 4: 0.16, 6.02: 0.02}, 0.004, 1.2, 2.0)
GLASS = Instrument({1: 1, 1.002: 0.35, 3: 0.1, 5.4: 0.025}, 0.012, 1.9, 2.6)
MARIMBA = Instrument({1: 1, 4: 0.25, 10: 0.04}, 0.004, 0.36, 0.9)
KALIMBA = Instrument({1: 1, 2: 0.08, 3: 0.06, 6.3: 0.07}, 0.004, 0.6, 1.2)
FLUTE = Instrument({1: 0.7, 2: 0.16, 3: 0.06, 4: 0.012}, 0.09, _HELD, 0.22, 9)
CLARINET = Instrument({1: 0.65, 2: 0.03, 3: 0.26, 5: 0.08, 7: 0.02}, 0.07, _HELD, 0.2, 3)
PAD = Instrument({0.9988: 0.3, 1.0012: 0.7, 1.997: 0.17, 2.003: 0.08, 3.001: 0.07, 4: 0.02}, 1.1, _HELD, 1.0)
BASS = Instrument({1: 1, 2: 0.45, 3: 0.16, 4: 0.05}, 0.02, 0.8, 0.35)


def tone(instrument: Instrument, pitch: int, seconds: float) -> Samples:
    """One note, from silence to silence. `pitch` is a MIDI number."""
    hertz = 440 * 2 ** ((pitch - 69) / 12)
    time = np.arange(int((seconds + instrument.release) * RATE)) / RATE
    # Vibrato sets in late, as a player's does.
    cents = instrument.vibrato * _rise(time - 0.25, 0.6) * np.sin(2 * np.pi * 4.8 * time)
    phase = 2 * np.pi * hertz * np.cumsum(2 ** (cents / 1200)) / RATE
    wave = np.zeros_like(time)
    for multiple, strength in instrument.overtones.items():
        if hertz * multiple < RATE * 0.4:
            lasts = instrument.decay * (440 / hertz) ** 0.4 / multiple**0.9
            wave += strength * np.exp(-time / lasts) * np.sin(multiple * phase)
    return wave * _rise(time, instrument.attack) * (1 - _rise(time - seconds, instrument.release))


def in_room(loop: Samples, seconds: float, random: np.random.Generator) -> Samples:
    """Adds an echo that dies in that time. The convolution is circular, so the end rings on into the start."""
    time = np.arange(int(seconds * RATE)) / RATE
    response = random.standard_normal((2, len(time))) * 1000 ** (-time / seconds) * _rise(time - 0.02, 0.05)
    response /= np.sqrt((response**2).sum(axis=1, keepdims=True))
    length = loop.shape[1]
    hertz = np.fft.rfftfreq(length, 1 / RATE)
    # An echo of the bass would be muddy, and one of the treble harsh.
    band = hertz**2 / (hertz**2 + 220**2) / (1 + (hertz / 3500) ** 2)
    echo = np.fft.irfft(np.fft.rfft(loop.mean(axis=0)) * np.fft.rfft(response, length) * band, length)
    return loop + 0.45 * echo


def _rise(time: Samples, seconds: float) -> Samples:
    """Smoothly from 0 to 1, since a corner would click."""
    return np.sin(np.pi / 2 * np.clip(time / seconds, 0, 1)) ** 2
