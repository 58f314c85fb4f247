"""Frames of the map, a story's card and the statistics, with 5,000 records: `python -m benchmarks.journey`."""

import contextlib
import json
import statistics
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from benchmarks.measure import print_table
from benchmarks.window import Bench
from game.levels.campaign import main_path
from game.saves.progress import board_key
from game.window.places import Screen, Story
from tools.player import FRAME

_RECORDS, _DAILIES = 5000, 1000


def _write_profile(home: Path) -> None:
    """In the layout of version 1, whose dailies have yet to be filed by date."""
    keys = [board_key(listed.level.board) for listed in main_path()]
    for number in range(_RECORDS):
        key = keys[number] if number < len(keys) else f"{number:020x}"
        day = str(date.today() - timedelta((_RECORDS - number) // 3)) if number >= _RECORDS - _DAILIES else ""
        record = {"kind": "snake", "source": "daily" if day else "endless", "day": day, "best": 0, "stars": 3}
        for folder, fields in (("records", record), ("plays", {"moves": 20, "seconds": 60, "won": True})):
            (home / folder).mkdir(exist_ok=True)
            (home / folder / f"{key}.json").write_text(json.dumps({"version": 1, **fields}))


def _row(bench: Bench, name: str, start: Callable[[], object], frames: int) -> list[object]:
    """By the processor time of the game's thread. Frames with nothing to do are left out."""
    spent = []
    for frame in range(frames):
        began = time.thread_time()
        if frame == 0:
            start()
        bench.app.tick(FRAME)
        spent.append((time.thread_time() - began) * 1000)
    busy = [milliseconds for milliseconds in spent if milliseconds > 0.3]
    return [name, len(busy), *(f"{each:.1f}" for each in (spent[0], statistics.median(busy), max(spent)))]


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        _write_profile(Path(home))
        with contextlib.closing((bench := Bench(Path(home))).app) as app:
            show = partial(app.stack.open, keep=1)
            scripts = (
                ("Title, painting the land", show, 120),
                ("Map", partial(show, Screen.MAP), 300),
                ("A story's card", partial(show, Story(("lanterns",))), 120),
                ("Statistics, the first time after 1.0.0", partial(show, Screen.STATISTICS), 1400),
                ("Statistics", partial(show, Screen.STATISTICS), 300),
            )
            rows = [_row(bench, *script) for script in scripts]
    print_table(["Screen", "Busy frames", "Opening, ms", "Median", "Slowest"], rows)


if __name__ == "__main__":
    main()
