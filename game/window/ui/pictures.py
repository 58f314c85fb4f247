"""Keeps pictures within a bound on memory, and their painting within a bound on time."""

import math
from collections.abc import Callable, Hashable
from time import perf_counter
from typing import TypeVar

from pygame import Surface

_EXTENSION = 5
_OVERHEAD_PIXELS = 128

Key = TypeVar("Key", bound=Hashable)


class Pictures(dict[Key, Surface]):
    """Keeps between once and twice as many pixels as fill `windows`. With `paint`, it paints any that it lacks.

    There must be room for all that one frame shows, or some are painted again in every frame.
    """

    window_pixels = 1920 * 1080

    def __init__(self, paint: Callable[[Key], Surface] | None = None, *, windows: float) -> None:
        self._paint, self._windows = paint, windows
        self._older: dict[Key, Surface] = {}
        self._pixels = 0

    def __missing__(self, key: Key) -> Surface:
        return self.keep(key, self._paint(key) if self._paint and key not in self._older else self._older.pop(key))

    def keep(self, key: Key, picture: Surface) -> Surface:
        if self._pixels > self._windows * self.window_pixels:
            self._older, self._pixels = dict(self), 0
            self.clear()
        self[key] = picture
        self._pixels += picture.width * picture.height + _OVERHEAD_PIXELS
        return picture

    def has(self, key: Key) -> bool:
        return key in self or key in self._older


class Allowance:
    """The time that one frame gives to painting that could wait. It runs from the first request, which is granted."""

    def __init__(self, seconds: float = math.inf, is_withheld: bool = False) -> None:
        """One that is withheld grants nothing, unless it is extended or has no limit."""
        self._seconds = self._usual = seconds
        self._began: float | None = -math.inf if is_withheld and math.isfinite(seconds) else None
        self.has_refused = False
        """Another frame is needed."""

    def extend(self) -> None:
        """For a picture that nothing can stand in for."""
        self._seconds, self._began = self._usual * _EXTENSION, perf_counter()

    def grants(self) -> bool:
        if self._began is None:
            self._began = perf_counter()
        elif perf_counter() - self._began >= self._seconds:
            self.has_refused = True
        return not self.has_refused
