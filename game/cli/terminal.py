"""What the solving commands share: the time limit, the progress line and JSON output."""

import sys
from time import monotonic

from solvers.budget import Budget

DEFAULT_SECONDS = 10.0

_QUIET_SECONDS = 0.5
_REFRESH_SECONDS = 0.1


class TimeLimit:
    """`with TimeLimit(seconds) as budget:` shows progress on a terminal once the work is long."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.kept_back = 0.0
        """Seconds that printing the answer will take."""
        self._began = monotonic()
        self._next_line = _QUIET_SECONDS if sys.stderr and sys.stderr.isatty() else float("inf")
        self._line = ""
        self._budget = Budget(stop=self._is_up)

    def __enter__(self) -> Budget:
        return self._budget

    def __exit__(self, *_: object) -> None:
        if self._line:
            print("\r" + " " * len(self._line), end="\r", file=sys.stderr, flush=True)

    def _is_up(self) -> bool:
        elapsed = monotonic() - self._began
        if elapsed >= self._next_line:
            self._next_line = elapsed + _REFRESH_SECONDS
            self._line = f"searching: {elapsed:.1f} of {self._seconds:g} s, {self._budget.spent:,} positions"
            print("\r" + self._line, end="", file=sys.stderr, flush=True)
        return elapsed + self.kept_back >= self._seconds


def print_json(**fields: object) -> int:
    import json  # only here, to keep it out of the plain output's start-up

    print(json.dumps(fields))
    return 0


def warn(message: str) -> None:
    if sys.stderr:
        print(f"shadow-snake: {message}", file=sys.stderr)
