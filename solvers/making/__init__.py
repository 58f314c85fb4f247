"""Measures how hard a level is, and makes new ones. This file is cheap to import; its modules are not."""

from collections.abc import Iterable

from engine.errors import InputError

DIFFICULTIES = ("easy", "medium", "hard", "expert")

TWISTS = {
    "shadow": ("water", "lantern", "mirror", "shadows"),
    "snake": ("start", "melon", "golden", "burrow", "shadow", "mirror"),
}


def checked_twists(kind: str, twists: Iterable[str]) -> tuple[str, ...]:
    """The twists of a level that is generated with these, in the order of `TWISTS`. Raises `InputError`.

    Any twist brings water, if the puzzle has it. A snake's shadow brings a fixed start, which is then not listed.
    """
    asked = set(twists)
    if unknown := sorted(asked.difference(TWISTS[kind])):
        raise InputError("unknown_twist", text=unknown[0], twists=", ".join(TWISTS[kind]))
    if asked >= {"shadow", "mirror"}:
        raise InputError("two_snake_shadows")
    if asked & {"shadow", "mirror"}:
        asked.discard("start")
    if asked:
        asked.add("water")
    return tuple(twist for twist in TWISTS[kind] if twist in asked)
