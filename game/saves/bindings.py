"""Which key or button does what.

A binding is `key:h` (the key that types h, wherever it is), `scan:26` (a physical key), either of them
after `ctrl+`, or `pad:a`. Each action has two keyboard slots and a gamepad slot; an empty slot is "".
"""

import re
import sys

PAD_SLOT = 2

ENTER, NUMBER_PAD_ENTER, ESCAPE, BACKSPACE = "scan:40", "scan:88", "scan:41", "scan:42"
_RIGHT, _LEFT, _DOWN, _UP = "scan:79", "scan:80", "scan:81", "scan:82"
_W, _A, _S, _D = "scan:26", "scan:4", "scan:22", "scan:7"
# On macOS, F11 shows the desktop. There `ctrl+` stands for Cmd too.
_FULL_SCREEN = "ctrl+key:f" if sys.platform == "darwin" else "scan:68"

DEFAULTS: dict[str, list[str]] = {
    "left": [_LEFT, _A, "pad:left"],
    "right": [_RIGHT, _D, "pad:right"],
    "up": [_UP, _W, "pad:up"],
    "down": [_DOWN, _S, "pad:down"],
    "confirm": [ENTER, NUMBER_PAD_ENTER, "pad:a"],
    "hint": ["key:h", "", "pad:x"],
    "step": ["scan:44", "", "pad:right_click"],
    "rewind": ["key:b", "", "pad:left_bumper"],
    "auto": ["key:p", "", "pad:back"],
    "overlay": ["key:o", "", "pad:y"],
    "undo": ["key:u", BACKSPACE, "pad:b"],
    "redo": ["ctrl+key:y", "", "pad:right_bumper"],
    "restart": ["key:r", "", "pad:left_click"],
    "menu": [ESCAPE, "", "pad:start"],
    "help": ["scan:58", "", ""],
    "full_screen": [_FULL_SCREEN, "", ""],
    "zoom_in": ["key:+", "scan:87", "pad:right_trigger"],
    "zoom_out": ["key:-", "scan:86", "pad:left_trigger"],
    "tool": ["scan:43", "", ""],
    "copy": ["ctrl+key:c", "", ""],
    "copy_replay": ["ctrl+key:r", "", ""],
    "paste": ["ctrl+key:v", "", ""],
    "pin": ["key:c", "", ""],
    "to_pin": ["key:v", "", ""],
}
CONVENTIONS = {
    "ctrl+key:z": "undo",
    "ctrl+shift+key:z": "redo",
    "scan:92": "left",
    "scan:94": "right",
    "scan:96": "up",
    "scan:90": "down",  # the number pad
    "pad:scroll_up": "scroll_up",
    "pad:scroll_down": "scroll_down",
    "scan:75": "scroll_up",
    "scan:78": "scroll_down",
    "scan:74": "first",
    "scan:77": "last",
}
"""What every program does; it gives way to any rebinding."""
CONVENTION_SLOT = 3

MOVES = {"left": "L", "right": "R", "up": "U", "down": "D"}

_KEY = re.compile(r"(ctrl\+)?(key:.|scan:[0-9]{1,3})|")
_PAD = re.compile(r"pad:[a-z_]+|")


def is_rebinding(action: str, slots: object) -> bool:
    if not (action in DEFAULTS and isinstance(slots, list) and len(slots) == PAD_SLOT + 1):
        return False
    patterns = (_KEY, _KEY, _PAD)
    return all(isinstance(slot, str) and kind.fullmatch(slot) for slot, kind in zip(slots, patterns, strict=True))


def rebound(
    changes: dict[str, list[str]], action: str, slot: int, binding: str, holder: tuple[str, int] | None
) -> dict[str, list[str]]:
    """`changes` with one more. The slot that held that key, if any, gets the old key in exchange."""
    table = {name: list(slots) for name, slots in (DEFAULTS | changes).items()}
    if holder:
        table[holder[0]][holder[1]] = table[action][slot]
    table[action][slot] = binding
    return {name: slots for name, slots in table.items() if slots != DEFAULTS[name]}
