"""Moves and restarts as one string, such as `(2, 3)LURrestart(2, 2)`: a long play is saved after every move."""

import re
from collections.abc import Iterable

from engine.grid import Move
from engine.history import RESTART

_CELL = r"\((-?[0-9]{1,9}), (-?[0-9]{1,9})\)"
_STEP = re.compile(rf"([LRUD]|{RESTART})|{_CELL}")
_RUN = re.compile(rf"[LRUD]+|{RESTART}|{_CELL}")


def steps_text(steps: Iterable[Move]) -> str:
    return "".join(map(str, steps))


def read_steps(text: str) -> tuple[Move, ...]:
    return tuple(word or (int(first), int(second)) for word, first, second in _STEP.findall(text))


def is_steps_text(text: object) -> bool:
    return isinstance(text, str) and not _RUN.sub("", text)
