"""When garbage is collected: in full only while the screen is still, since that takes most of a frame."""

import gc

_COLLECTIONS_BEFORE_A_FULL_ONE = 10


class GarbageCollection:
    def __init__(self) -> None:
        self.is_due = False
        """Much has just been let go of."""
        self._has_taken_over = False

    def take_over(self) -> None:
        """What start-up made lives for good. A screen that is never still gets a full collection in the end."""
        gc.freeze()
        gc.set_threshold(200, 30, 20 * _COLLECTIONS_BEFORE_A_FULL_ONE)  # young garbage often, and so briefly
        gc.enable()
        self._has_taken_over = True

    def use_still_frame(self) -> None:
        if self._has_taken_over and (self.is_due or gc.get_count()[2] >= _COLLECTIONS_BEFORE_A_FULL_ONE):
            self.is_due = False
            gc.collect()
