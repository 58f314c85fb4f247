"""Arrays for searches that grow large."""

import sys
from array import array

from engine.light_typing import Any

MAPPED_BYTES = 1 << 20


def filled(typecode: str, value: int, length: int) -> Any:
    """A large one is mapped, so that its memory goes back to the system when it is dropped.

    The C allocator keeps what a thread has freed for that thread, and the next search would come on top of it.
    """
    item = array(typecode, [value])
    if sys.platform == "win32" or length * item.itemsize < MAPPED_BYTES:
        return item * length
    import mmap

    items = memoryview(mmap.mmap(-1, length * item.itemsize, mmap.MAP_PRIVATE)).cast(typecode)  # type: ignore[call-overload]
    if value:
        chunk = item * (1 << 14)
        for start in range(0, length, len(chunk)):
            items[start : start + len(chunk)] = chunk[: length - start]
    return items
