"""What every benchmark needs: whole-process time and peak memory, taken in turn with a peer, and a table."""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple


class Run(NamedTuple):
    output: str
    status: int
    """Negative if the process was ended, as it is when it overruns its timeout."""
    seconds: float
    cpu_seconds: float
    peak_megabytes: float
    """Never less than the benchmark's own size at the launch, which Linux counts toward the child."""


def run(command: Sequence[str], text: str = "", timeout: float = 600) -> Run:
    """One whole process, with `text` as its standard input. Needs a POSIX system."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as sink:
        source.write(text)
        source.seek(0)
        began = time.perf_counter()
        process = subprocess.Popen(command, stdin=source, stdout=sink)
        watchdog = threading.Timer(timeout, process.kill)
        watchdog.start()
        try:
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - began
        finally:
            watchdog.cancel()
        process.returncode = os.waitstatus_to_exitcode(status)
        sink.seek(0)
        megabytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
        return Run(sink.read(), process.returncode, seconds, usage.ru_utime + usage.ru_stime, megabytes)


def summary(runs: Sequence[Run]) -> Run:
    """The last answer, with the median times and the highest memory."""
    return runs[-1]._replace(
        seconds=median(each.seconds for each in runs),
        cpu_seconds=median(each.cpu_seconds for each in runs),
        peak_megabytes=max(each.peak_megabytes for each in runs),
    )


def in_turn(commands: Sequence[Sequence[str]], text: str = "", repeats: int = 5, timeout: float = 600) -> list[Run]:
    """A summary for each command. They alternate, so that a busy machine slows all of them alike."""
    rounds = [[run(command, text, timeout) for command in commands] for _ in range(repeats)]
    return [summary(runs) for runs in zip(*rounds, strict=True)]


def comparison_parser(description: str) -> argparse.ArgumentParser:
    """With the options of a benchmark that runs two builds in turn."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("baseline", type=shlex.split, help="how to run the build to compare with")
    parser.add_argument("--command", type=shlex.split, default=["shadow-snake"], help="how to run ours")
    parser.add_argument("--seed", type=int, default=1)
    return parser


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """In Markdown, ready for the docs."""
    lines = [list(headings), *([str(entry) for entry in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    for line in lines:
        print("| " + " | ".join(entry.ljust(width) for entry, width in zip(line, widths, strict=True)) + " |")
