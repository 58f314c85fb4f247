"""Input as scenes see it."""

from typing import NamedTuple


class Press(NamedTuple):
    action: str
    """Empty if the key is not bound."""
    key: str = ""
    """The physical key or pad button."""
    repeat: bool = False

    @property
    def on_pad(self) -> bool:
        return self.key.startswith("pad:")

    @property
    def goes_back(self) -> bool:
        return not self.repeat and (self.action == "menu" or self.key == "pad:b")


class Pointer(NamedTuple):
    what: str
    """`move`, `down`, `up` or `wheel`."""
    at: tuple[int, int]
    button: int = 0
    """The button that went down or up, or that is held in a move."""
    by: tuple[int, int] = (0, 0)


class Typed(NamedTuple):
    text: str


class Released(NamedTuple):
    action: str


InputEvent = Press | Pointer | Typed | Released
