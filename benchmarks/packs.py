"""Frames while a large pack opens and scrolls, and how soon junk is refused: `python -m benchmarks.packs`.

Frames are timed by the processor time of the window's whole process, so that a busy machine matters less.
"""

import contextlib
import statistics
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

import pygame

from benchmarks.measure import print_table
from benchmarks.window import Bench, Script
from engine.errors import LevelError
from engine.formats import read_pack
from engine.formats.lines import MAX_BYTES
from engine.formats.writing import pack_text
from engine.pack import MAX_LEVELS, Pack
from engine.puzzle import Level
from game.levels.campaign import campaign_levels
from game.puzzles import KINDS
from game.window.scenes.pack_levels import PackLevelsScene
from tools.player import FRAME, key_event


def _pack_file(folder: Path, count: int) -> Path:
    boards = cycle(listed.level.board for kind in KINDS for listed in campaign_levels(kind))
    levels = tuple(Level(board, f"Level {number}") for number, board in enumerate(islice(boards, count), 1))
    path = folder / f"{count}.txt"
    path.write_text(pack_text(Pack(levels)), encoding="utf-8")
    return path


def _dropping(bench: Bench, path: Path) -> Script:
    bench.app.stack.open(keep=1)
    yield [pygame.Event(pygame.DROPFILE, file=str(path))]
    while not isinstance(bench.app.scene, PackLevelsScene):
        yield ()
    yield from [()] * 30


def _scrolling() -> Script:
    """A notch of the wheel in every frame, and then a held arrow key."""
    yield from [[pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1)]] * 400
    yield [key_event(pygame.KEYDOWN, "up")]
    yield from [()] * 300
    yield [key_event(pygame.KEYUP, "up")]


def _frame_times(bench: Bench, script: Script) -> Iterator[float]:
    for events in script:
        began = time.process_time()
        time.sleep(FRAME)  # the thread that takes in the worker's replies runs meanwhile, and is counted
        for event in events:
            bench.app.handle(event)
        if bench.app.tick(FRAME):
            yield (time.process_time() - began) * 1000


def frames(folder: Path) -> None:
    rows = []
    with contextlib.closing((bench := Bench(folder / "home")).app):
        # The smallest comes first, and pays for what any first menu loads: modules, sprites and the backdrop.
        for count in (100, 1000, MAX_LEVELS):
            for name, script in (("dropped", _dropping(bench, _pack_file(folder, count))), ("scrolled", _scrolling())):
                times = sorted(_frame_times(bench, script))
                figures = (
                    f"{each:.1f}" for each in (statistics.median(times), times[len(times) * 99 // 100], times[-1])
                )
                rows.append(
                    [f"{count:,} levels {name}", len(times), *figures, sum(each > FRAME * 1000 for each in times)]
                )
    print_table(["1920×1080", "Frames", "Median ms", "99%", "Slowest", "Over 16.7 ms"], rows)


def junk() -> None:
    chance, rows = Random(1), []
    kinds = {
        "one letter to a line": "a\n" * (MAX_BYTES // 2),
        "a pack past the limit": "PS\n---\n" * (MAX_LEVELS + 1),
        "random characters": "".join(chance.choices([*map(chr, range(32, 127)), "\n"], k=MAX_BYTES)),
        "pairs of numbers": "123 45\n" * (MAX_BYTES // 7),
    }
    for name, text in kinds.items():
        began = time.process_time()
        try:
            read_pack(text)
        except LevelError as error:
            rows.append([name, error.cause, f"{time.process_time() - began:.2f}"])
    print_table(["Text", "Refused as", "Seconds"], rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        frames(Path(scratch))
    junk()
