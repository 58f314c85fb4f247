"""Synthesises assets/music/ from tools/music/score.py.

Run `python -m tools.make_music [REGION ...]`, after `pip install -e ".[music]"`.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import mutagen
import numpy as np
import pyloudnorm
import soundfile

from assets.paths import FOLDER
from tools.music.instruments import RATE, Samples, in_room, tone
from tools.music.score import PIECES, STEPS, Bars, Piece

LUFS = -25.0

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCENTS = (1.0, 0.76, 0.86, 0.78, 0.94, 0.76, 0.84, 0.78)
_SWELL = (0.88, 0.97, 1.0, 0.86)
"""Over each four bars."""
_LEAD_IN = 0.2
"""The file starts this many seconds before the first beat."""
_COMPRESSION = 0.9


def notes(bars: Bars) -> Iterator[tuple[int, int, int, int]]:
    """The bar, first step, length in steps and MIDI pitch of each note."""
    for number, bar in enumerate(bars):
        shape = "".join(step if step in "-." else "n" for step in bar)
        for note in re.finditer("n-*", shape):
            letter, octave = bar[note.start()][0], int(bar[note.start()][1])
            yield number, note.start(), len(note[0]), _SEMITONES[letter] + 12 * (octave + 1)


def perform(piece: Piece) -> Samples:
    """One turn of the loop, as two rows. A note that outlasts it sounds on at the start."""
    random = np.random.default_rng(piece.beats_a_minute)
    times = [eighths * 30 / piece.beats_a_minute for eighths in piece.rhythm]
    bars = max(len(part.bars) for part in piece.parts)
    # The Fourier transform is slow on a length with a large prime factor.
    length = round(bars * times[STEPS] * RATE / 512) * 512
    loop = np.zeros((2, length))
    for part in piece.parts:
        angle = (part.pan + 1) * np.pi / 4
        for bar, step, steps, pitch in notes(part.bars):
            wave = tone(part.instrument, pitch + piece.transposed + 12 * part.octave, times[step + steps] - times[step])
            # No player is quite even, in touch or in time.
            wave *= part.loudness * _ACCENTS[step] * _SWELL[bar % 4] * random.uniform(0.92, 1.08)
            begins = _LEAD_IN + bar * times[STEPS] + times[step] + random.uniform(-0.007, 0.007)
            places = (int(begins * RATE) + np.arange(len(wave))) % length
            loop[:, places] += np.outer([np.cos(angle), np.sin(angle)], wave)
    loop = in_room(loop, piece.echo_seconds, random)
    loudness: float = pyloudnorm.Meter(RATE).integrated_loudness(loop.T)
    return loop * np.float64(10 ** ((LUFS - loudness) / 20))


def write_loop(loop: Samples, path: Path) -> None:
    """Compression errs differently at the two ends, and a plain join would click.

    So the file runs on into a second turn, and its tags join the two where they decode most alike.
    """
    length = loop.shape[1]
    frames = np.concatenate([loop, loop[:, : RATE // 2]], axis=1).T
    with soundfile.SoundFile(path, "w", RATE, 2, "VORBIS", compression_level=_COMPRESSION) as file:
        # libsndfile can overflow its stack when given a whole piece at once.
        for block in np.array_split(frames, 100):
            file.write(block)
    decoded = soundfile.read(path)[0]
    difference = np.abs(decoded[length:] - decoded[:-length]).max(axis=1)
    start = min(range(RATE // 50, RATE * 2 // 5), key=lambda at: difference[at - 2 : at + 2].max())
    tags = mutagen.File(path)
    tags.update(LOOPSTART=str(start), LOOPLENGTH=str(length))
    tags.save()


def main() -> None:
    for region in sys.argv[1:] or PIECES:
        path = FOLDER / "music" / f"{region}.ogg"
        write_loop(perform(PIECES[region]), path)
        decoded = soundfile.read(path)[0]
        loudness, peak = pyloudnorm.Meter(RATE).integrated_loudness(decoded), 20 * np.log10(np.abs(decoded).max())
        size = path.stat().st_size / 1000
        print(f"{region}: {len(decoded) / RATE:.0f} s, {size:.0f} kB, {loudness:.1f} LUFS, peak {peak:.1f} dBFS")


if __name__ == "__main__":
    main()
