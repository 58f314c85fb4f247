"""Keeps pictures within a bound on memory, and their painting within a bound on time."""

import math
from collections.abc import Callable, Hashable
from time import perf_counter
from typing import TypeVar

from pygame import Surface

_EXTENSION = 6

Key = TypeVar("Key", bound=Hashable)


class Pictures(dict[Key, Surface]):
    """Paints each when it is first asked for. Whenever half of the memory is full, those not used since are dropped."""

    def __init__(self, paint: Callable[[Key], Surface], megabytes: int) -> None:
        self._paint, self._half = paint, megabytes * 500_000
        self._older: dict[Key, Surface] = {}
        self._bytes = 0

    def __missing__(self, key: Key) -> Surface:
        return self.keep(key, self._older.pop(key) if key in self._older else self._paint(key))

    def keep(self, key: Key, picture: Surface) -> Surface:
        if self._bytes > self._half:
            self._older, self._bytes = dict(self), 0
            self.clear()
        self[key] = picture
        self._bytes += 4 * picture.width * picture.height + 500
        return picture

    def has(self, key: Key) -> bool:
        return key in self or key in self._older


class Allowance:
    """The time that one frame gives to painting that could wait. It runs from the first request, which is granted."""

    def __init__(self, seconds: float = math.inf) -> None:
        self._seconds = self._usual = seconds
        self._began: float | None = None
        self.has_refused = False
        """Another frame is needed."""

    def extend(self) -> None:
        """For a picture that nothing can stand in for."""
        self._seconds = self._usual * _EXTENSION
        self.grants()

    def grants(self) -> bool:
        if self._began is None:
            self._began = perf_counter()
        elif perf_counter() - self._began >= self._seconds:
            self.has_refused = True
        return not self.has_refused
