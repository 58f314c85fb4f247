"""Two tunes, and their arrangement for each region.

A bar has eight steps: a note, `-` to hold it, or `.` for a rest. Her tune walks in the first half of a bar and
waits in the second, where her shadow repeats it. The snake's waits in the first half and slides in the second.
Both fit the major chords, so the finale plays them together unchanged. The last four bars rest from the tune.

Every key is C major, G major or F major, or its relative minor: all hold the notes of the game's short sounds.
"""

from typing import NamedTuple

from tools.music.instruments import (
    BASS,
    CELESTA,
    CLARINET,
    FLUTE,
    GLASS,
    HARP,
    KALIMBA,
    MARIMBA,
    PAD,
    PIANO,
    ZITHER,
    Instrument,
)

STEPS = 8

Bars = list[list[str]]


def _bars(text: str) -> Bars:
    return [bar.split() for bar in text.split("|")]


PRINCESS = _bars("""
    E5 - D5 E5 G5 - - -  | A5 - G5 E5 C5 - - -  | E5 - D5 C5 E5 - - -  | D5 - -  -  -  - . . |
    E5 - D5 E5 A5 - - -  | C6 - B5 G5 A5 - - -  | F5 - E5 D5 F5 - - -  | D5 - B4 -  -  - . . |
    A4 - C5 F5 A5 - - -  | B5 - A5 G5 D5 - - -  | G5 - E5 G5 B5 - - -  | C6 - B5 A5 E5 - - - |
    F5 - G5 A5 D5 - - -  | D5 - E5 G5 B4 - - -  | C5 - D5 C5 E5 - - -  | A4 - -  -  -  - . .
""")
SNAKE = _bars("""
    G4 - -  . G4 A4 G4 E4 | C4 - - . C4 D4 F4 A4 | G4 - -  . E4 G4 A4 C5 | B4 - G4 - D4 -  .  G4 |
    C5 - -  . C5 D5 C5 A4 | F4 - . . F4 G4 A4 C5 | D5 - A4 - A4 G4 F4 D4 | G4 - -  - .  D4 E4 G4 |
    F4 - A4 - C5 -  A4 C5 | D5 - - . B4 A4 G4 D4 | E4 - G4 - G4 -  A4 B4 | E5 - -  . C5 B4 A4 E4 |
    D4 - -  . F4 G4 A4 F4 | G4 - - . G4 A4 G4 D4 | E4 - -  . G4 E4 D4 E4 | C4 - -  - -  -  .  .
""")

# From the bass upwards. The upper notes move by the smallest steps from one chord to the next.
CHORDS = {
    "C": "C3 G3 C4 E4 G4",
    "Dm": "D3 A3 D4 F4 A4",
    "Em": "E2 G3 B3 E4 G4",
    "F": "F2 A3 C4 F4 A4",
    "G": "G2 G3 B3 D4 G4",
    "Am": "A2 A3 C4 E4 A4",
}
MINOR = "Am F C G  Am F Dm Em  F G Em Am  Dm Em Am Am  F C Dm Em"
MAJOR = "C  F C G  Am F Dm G   F G Em Am  Dm G  C  C   F C Dm G"

# When each step begins, and when the bar ends, in eighth notes.
EVEN = (0, 1, 2, 3, 4, 5, 6, 7, 8)
SWUNG = (0, 1.3, 2, 3.3, 4, 5.3, 6, 7.3, 8)
SIX_EIGHT = (0, 1, 2, 2.5, 3, 4, 5, 5.5, 6)


class Part(NamedTuple):
    instrument: Instrument
    bars: Bars
    loudness: float
    pan: float = 0.0
    """From -1 on the left to 1 on the right."""
    octave: int = 0


class Piece(NamedTuple):
    beats_a_minute: int
    transposed: int
    """In semitones."""
    echo_seconds: float
    parts: list[Part]
    rhythm: tuple[float, ...] = EVEN


def _shadowed(tune: Bars) -> Bars:
    """The first half of each bar, again in the second."""
    return [["."] * 4 + bar[:4] for bar in tune]


def _mirrored(tune: Bars) -> Bars:
    """The same, backwards, so that it ends on the note that began the bar."""
    return [["."] * 4 + [*reversed([step for step in bar[:4] if step != "-"]), "-", "-", "-"][:4] for bar in tune]


def _outline(tune: Bars) -> Bars:
    """Only the notes on the two strong beats."""
    return [[step if index % 4 == 0 or step == "." else "-" for index, step in enumerate(bar)] for bar in tune]


def _within(first: int, last: int, bars: Bars) -> Bars:
    """Silent but for those bars, counted from 1."""
    return [bar if first <= number <= last else ["."] * STEPS for number, bar in enumerate(bars, 1)]


def _broken(chords: str, pattern: str) -> Bars:
    """The pattern's digits pick notes from each chord, 0 being its bass. Its bars take turns."""
    turns = _bars(pattern)
    return [
        [CHORDS[chord].split()[int(step)] if step.isdigit() else step for step in turns[number % len(turns)]]
        for number, chord in enumerate(chords.split())
    ]


def _backing(
    chords: str, instrument: Instrument, pattern: str, pad: float, bass: str = "0 - - - - - - -"
) -> list[Part]:
    return [
        Part(instrument, _broken(chords, pattern), 0.34, -0.3),
        Part(BASS, _broken(chords, bass), 0.5),
        *(Part(PAD, _broken(chords, f"{note} - - - - - - ."), pad, (note - 2) * 0.5) for note in (1, 2, 3)),
    ]


_WALKING_BASS = "0 - - . 0 - . ."

PIECES = {
    "dusk": Piece(72, 0, 2.6, [
        Part(CELESTA, PRINCESS, 0.9, 0.1),
        Part(PIANO, _within(5, 16, _shadowed(PRINCESS)), 0.4, 0.5, -1),
        *_backing(MINOR, HARP, ". 1 2 3 . . 2 . | . 1 3 2 . . . .", 0.08),
    ]),
    "deepwood": Piece(62, -5, 3.2, [
        Part(CLARINET, PRINCESS, 0.6, 0.1, -1),
        Part(KALIMBA, _shadowed(PRINCESS), 0.36, 0.55),
        *_backing(MINOR, HARP, ". . 3 . . . 4 . | . . 2 . 3 . . .", 0.09),
    ]),
    "frost": Piece(60, 7, 4.0, [
        Part(GLASS, _within(1, 8, _outline(PRINCESS)), 0.6, 0.15),
        Part(GLASS, _within(9, 16, PRINCESS), 0.55, 0.15),
        *_backing(MINOR, CELESTA, ". . 4 . . 3 . 2 | . . 3 . . . 4 .", 0.07),
    ]),
    "lake": Piece(54, -7, 3.4, [
        Part(FLUTE, PRINCESS, 0.65, 0.15),
        Part(GLASS, _within(9, 16, _shadowed(PRINCESS)), 0.25, 0.55, 1),
        *_backing(MINOR, HARP, "1 2 3 - 4 3 2 -", 0.06),
    ], SIX_EIGHT),
    "lanterns": Piece(76, -5, 2.2, [
        Part(PIANO, PRINCESS, 0.85, 0.1),
        Part(CELESTA, _within(5, 16, _shadowed(PRINCESS)), 0.26, 0.55, 1),
        *_backing(MINOR, KALIMBA, ". . 2 3 . . 4 . | . . 3 2 . . 1 .", 0.07, _WALKING_BASS),
    ], SWUNG),
    "mirror": Piece(66, -7, 3.6, [
        Part(CELESTA, PRINCESS, 0.85, -0.5),
        Part(GLASS, _mirrored(PRINCESS), 0.45, 0.5),
        *_backing(MINOR, HARP, "1 2 3 . . . . . | . . . . . 3 2 1", 0.08),
    ]),
    "glade": Piece(74, -5, 2.2, [
        Part(HARP, _within(1, 8, PRINCESS), 0.9, 0.15),
        Part(FLUTE, _within(9, 16, PRINCESS), 0.55, 0.15),
        Part(CELESTA, _within(5, 16, _shadowed(PRINCESS)), 0.26, 0.55, 1),
        *_backing(MAJOR, PIANO, ". 1 2 3 4 . 3 . | . 1 2 3 . 2 . .", 0.07),
    ]),
    "palace": Piece(76, 0, 2.0, [
        Part(ZITHER, SNAKE, 0.75, 0.15, 1),
        Part(FLUTE, _within(9, 16, _outline(SNAKE)), 0.22, 0.5),
        *_backing(MAJOR, HARP, ". 1 2 3 . . . . | . 1 3 2 . . . .", 0.05),
    ]),
    "orchard": Piece(84, -5, 1.7, [
        Part(MARIMBA, _within(1, 8, SNAKE), 1.15, 0.15, 1),
        Part(FLUTE, _within(9, 16, SNAKE), 0.5, 0.15, 1),
        *_backing(MAJOR, HARP, ". 2 3 4 . . 3 .", 0.05, _WALKING_BASS),
    ]),
    "terrace": Piece(62, -7, 3.2, [
        Part(FLUTE, _within(1, 8, SNAKE), 0.55, 0.15, 1),
        Part(ZITHER, _within(9, 16, SNAKE), 0.75, 0.15, 1),
        *_backing(MAJOR, GLASS, ". . 4 . . . . . | . . 2 3 . . . .", 0.06),
    ]),
    "melons": Piece(88, 5, 1.5, [
        Part(KALIMBA, SNAKE, 1.0, 0.15),
        Part(CELESTA, _within(9, 16, _outline(SNAKE)), 0.25, 0.5, 1),
        *_backing(MAJOR, MARIMBA, ". . 1 2 . . 3 . | . . 2 1 . 1 3 .", 0.04, _WALKING_BASS),
    ], SWUNG),
    "warren": Piece(56, -5, 2.8, [
        Part(CLARINET, _within(1, 4, SNAKE), 0.6, -0.5),
        Part(MARIMBA, _within(5, 8, SNAKE), 1.1, 0.5, 1),
        Part(CLARINET, _within(9, 12, SNAKE), 0.6, 0.5),
        Part(MARIMBA, _within(13, 16, SNAKE), 1.1, -0.5, 1),
        *_backing(MAJOR, KALIMBA, ". 2 3 - . . 4 -", 0.06, _WALKING_BASS),
    ], SIX_EIGHT),
    "winter": Piece(86, -5, 3.0, [
        Part(CELESTA, SNAKE, 0.85, 0.15, 1),
        Part(CLARINET, _within(9, 16, _outline(SNAKE)), 0.22, 0.5),
        *_backing(MAJOR, PIANO, ". . 2 . . 3 . . | . . 3 . . 4 . .", 0.07),
    ]),
    "twilight": Piece(68, 0, 3.0, [
        Part(CELESTA, PRINCESS, 0.8, -0.3),
        Part(FLUTE, _within(9, 16, PRINCESS), 0.22, -0.3),
        Part(ZITHER, SNAKE, 0.7, 0.4),
        Part(CLARINET, _within(9, 16, SNAKE), 0.22, 0.4, -1),
        *_backing(MAJOR, HARP, ". 1 2 3 . . . .", 0.09),
    ]),
}  # fmt: skip
