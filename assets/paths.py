"""Where the assets are. It is apart from `tables`, as `pathlib` would add a tenth to a `hint`."""

from pathlib import Path

FOLDER = Path(__file__).parent
TEXT_FOLDER = FOLDER / "text"

PACKING_LIST = "packed.txt"
"""Only in a bundle: the assets that went into it, one to a line."""

MODULE_LIST = "modules.txt"
"""Only in a bundle: the game's modules and all that they import, one to a line."""
