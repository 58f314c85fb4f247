"""Synthesises assets/sounds/. Run `python -m tools.make_sounds`."""

import math
import wave
from array import array
from typing import NamedTuple

from assets.paths import FOLDER

RATE = 22_050


class Note(NamedTuple):
    begins: float
    pitch: float
    """In semitones above the A at 440 Hz."""
    seconds: float
    loudness: float = 0.3
    glide: float = 0.0
    """Semitones by which it rises while it sounds."""


SOUNDS = {
    "step": [Note(0, -9, 0.07, 0.2, -3)],
    "hold": [Note(0, -17, 0.14, 0.35, -2), Note(0.02, 7, 0.16, 0.12)],
    "slide": [Note(0, -2, 0.07, 0.2, 7), Note(0.05, 3, 0.07, 0.18, 7), Note(0.1, 7, 0.08, 0.14, 7)],
    "glide": [Note(0, -9, 0.07, 0.18, -3), Note(0.02, -5, 0.22, 0.08, 5), Note(0.05, 2, 0.2, 0.05, 5)],
    "flinch": [Note(0, -9, 0.07, 0.16, -3), Note(0.01, 12, 0.07, 0.15, 7), Note(0.07, 19, 0.16, 0.12, -10)],
    "mirror": [Note(0, -9, 0.07, 0.18, -3), Note(0.05, 15, 0.13, 0.07, 3)],
    "catch": [Note(0, 3, 0.16, 0.2), Note(0.07, 10, 0.2, 0.18), Note(0.14, 15, 0.35, 0.16)],
    "plant": [Note(0, -16, 0.12, 0.35, -4), Note(0.07, -2, 0.2, 0.16, 12)],
    "twin_slide": [
        Note(0.05 * beat, pitch, 0.08, 0.13, 7) for beat, top in enumerate((-2, 3, 7)) for pitch in (top, top - 9)
    ],
    "melon": [Note(0, -2, 0.07, 0.18, 7), Note(0.09, -7, 0.11, 0.34, -12), Note(0.2, -19, 0.16, 0.34, 9)],
    "burrow": [Note(0, 3, 0.2, 0.22, -22), Note(0.22, -17, 0.16, 0.24, 26)],
    "golden_apple": [Note(0.05 * beat, pitch, 0.5, 0.11) for beat, pitch in enumerate((15, 19, 22, 27))],
    "place": [Note(0, -14, 0.13, 0.4, -5)],
    "bump": [Note(0, -22, 0.11, 0.4, -3)],
    "undo": [Note(0, 0, 0.09, 0.16, -7)],
    "tick": [Note(0, 10, 0.035, 0.1)],
    "choose": [Note(0, 3, 0.08, 0.16), Note(0.045, 10, 0.12, 0.16)],
    "hint": [Note(0, 10, 0.25, 0.16), Note(0.08, 15, 0.35, 0.14)],
    "stuck": [Note(0, 0, 0.3, 0.18), Note(0.16, -5, 0.45, 0.18)],
    "win": [Note(0.1 * beat, pitch, 0.45 + 0.12 * beat, 0.2) for beat, pitch in enumerate((3, 7, 10, 15, 19))],
}


def samples(notes: list[Note]) -> list[float]:
    mixed = [0.0] * (round(max(note.begins + note.seconds for note in notes) * RATE) + 1)
    for note in notes:
        length, phase = int(note.seconds * RATE), 0.0
        for index in range(length):
            through = index / length
            phase += math.tau * 440 * 2 ** ((note.pitch + note.glide * through) / 12) / RATE
            # A few milliseconds of attack keep it from clicking.
            envelope = min(1, index / (0.004 * RATE)) * (1 - through) ** 3
            tone = math.sin(phase) + 0.25 * math.sin(2 * phase) * (1 - through)
            mixed[int(note.begins * RATE) + index] += note.loudness * envelope * tone
    return mixed


def main() -> None:
    for name, notes in SOUNDS.items():
        with wave.open(str(FOLDER / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (round(sample * 32_767) for sample in samples(notes))).tobytes())


if __name__ == "__main__":
    main()
