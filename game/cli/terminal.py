"""What the commands share: the time limit, the progress line, and the two output streams."""

import errno
import os
import sys
from time import monotonic

from solvers.budget import Budget

_QUIET_SECONDS = 0.5
_REFRESH_SECONDS = 0.1


class ProgressLine:
    """`with ProgressLine() as line:` shows long work on a terminal, and wipes it at the end."""

    def __init__(self) -> None:
        self._began = monotonic()
        self._next_line = _QUIET_SECONDS if sys.stderr and sys.stderr.isatty() else float("inf")
        self._width = 0

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            print("\r" + " " * self._width, end="\r", file=sys.stderr, flush=True)

    def update(self, key: str, **values: object) -> float:
        """Gives the seconds since the work began."""
        elapsed = monotonic() - self._began
        if elapsed >= self._next_line:
            from game.text.catalogue import say

            self._next_line = elapsed + _REFRESH_SECONDS
            line = say(key, elapsed=elapsed, **values)
            self._width = max(self._width, len(line))
            print("\r" + line.ljust(self._width), end="", file=sys.stderr, flush=True)
        return elapsed


class TimeLimit:
    """`with TimeLimit(seconds) as budget:` runs a search, with its progress on show."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.kept_back = 0.0
        """Seconds that printing the answer will take."""
        self._progress = ProgressLine()
        self._budget = Budget(stop=self._is_up, cores=os.cpu_count() or 1)

    def __enter__(self) -> Budget:
        return self._budget

    def __exit__(self, *_: object) -> None:
        self._progress.__exit__()

    def _is_up(self) -> bool:
        elapsed = self._progress.update("cli.searching", seconds=self._seconds, n=self._budget.spent)
        return elapsed + self.kept_back >= self._seconds


def show(text: str) -> None:
    """Prints a result. A reader that has closed the pipe has seen enough, and the exit status stands."""
    try:
        print(text, flush=True)
    except OSError as error:
        if error.errno != errno.EPIPE and not (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise
        drop_output()


def print_json(**fields: object) -> int:
    import json  # only here, to keep it out of the plain output's start-up

    show(json.dumps(fields))
    return 0


def drop_output() -> None:
    """Keeps the interpreter's last flush from failing again."""
    if sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def warn(message: str) -> None:
    if sys.stderr:
        print(f"shadow-snake: {message}", file=sys.stderr, flush=True)


def warn_out_of_time(seconds: float, *findings: str) -> None:
    from game.text.catalogue import say, sentences

    warn(sentences(say("cli.out_of_time", seconds=seconds), *findings, say("cli.more_time")))
