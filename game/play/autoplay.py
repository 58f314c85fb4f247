"""The pace of auto-solve."""

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)

_SECONDS_PER_MOVE = 0.34
_LONGEST_SHOW_SECONDS = 12


class Autoplay:
    def __init__(self) -> None:
        self.is_on = False
        self.is_paused = False
        self.speed: float = 1
        self._interval = _SECONDS_PER_MOVE
        self._owed = 0.0

    def toggle(self) -> None:
        """Starts, pauses and resumes."""
        if not self.is_on:
            self._interval, self._owed = _SECONDS_PER_MOVE, 0.6
        self.is_on, self.is_paused = True, self.is_on and not self.is_paused

    def stop(self) -> None:
        self.is_on = self.is_paused = False

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + steps, len(SPEEDS) - 1))]

    def moves_due(self, seconds: float, remaining: int) -> int:
        if not (self.is_on and remaining) or self.is_paused:
            return 0
        # A long route is played faster.
        self._interval = min(self._interval, _LONGEST_SHOW_SECONDS / remaining)
        due, self._owed = divmod(self._owed + seconds * self.speed / self._interval, 1)
        return min(int(due), remaining)
