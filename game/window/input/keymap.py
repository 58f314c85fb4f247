"""Fits the bindings to the keyboard layout in use, so that no layout leaves an action out of reach."""

import sys
from collections.abc import Mapping
from string import ascii_lowercase, punctuation
from typing import Any, cast

import pygame

from game.saves.bindings import CONVENTION_SLOT, CONVENTIONS, DEFAULTS, MOVES, PAD_SLOT
from game.text.catalogue import say, text_table

Layout = Mapping[str, int]
"""The scancode of each character that has a key of its own."""

US_LAYOUT: Layout = {
    **dict(zip(ascii_lowercase + "1234567890", range(4, 40), strict=True)),
    **dict(zip("-=[]\\", range(45, 50), strict=True)),
    **dict(zip(";'`,./", range(51, 57), strict=True)),
}
_US_SHIFTED = {"+": US_LAYOUT["="]}
_LETTER_KEYS = range(4, 30)
_CHARACTERS = (
    ascii_lowercase + "0123456789" + punctuation + "".join(map(chr, [*range(0xDF, 0x100), *range(0x3B1, 0x460)]))
)


def current_layout() -> Layout:
    # Indexing this tuple by a key looks up the key's scancode, which pygame offers in no other way.
    scancodes = cast(Any, pygame.key.ScancodeWrapper)(range(512))
    return {character: code for character in _CHARACTERS if (code := scancodes[ord(character)])}


def physical(scancode: int, ctrl: bool, shift: bool = False) -> str:
    """Shift counts only together with Ctrl."""
    return f"{'ctrl+' * ctrl}{'shift+' * (ctrl and shift)}scan:{scancode}"


def _listed_name(file: str, name: str) -> str:
    return say(f"{file}.{name}") if name in text_table(file) else ""


class Keymap:
    def __init__(self, changes: dict[str, list[str]], layout: Layout) -> None:
        self._layout = layout
        self._characters = {code: character for character, code in layout.items()}
        self._slots: dict[tuple[str, int], str] = {}
        self._actions: dict[str, str] = {}
        bound = [
            (action, slot, binding)
            for action, slots in (DEFAULTS | changes).items()
            for slot, binding in enumerate(slots)
            if binding
        ]
        # Physical keys come first, movement among them; then letters that are on the layout; then the rest.
        displaced = []
        for action, slot, binding in sorted(bound, key=lambda item: ("key:" in item[2], self._is_missing(item[2]))):
            if not self._claim(action, slot, self._place(binding)):
                displaced.append((action, slot, binding))
        for action, slot, binding in displaced:
            spare = (physical(code, binding.startswith("ctrl+")) for code in _LETTER_KEYS)
            any(self._claim(action, slot, key) for key in spare)
        for binding, action in CONVENTIONS.items():
            self._claim(action, CONVENTION_SLOT, self._place(binding))

    def action(self, key: str) -> str:
        """What a physical key or a pad button does; "" for nothing."""
        return self._actions.get(key) or self._actions.get(key.replace("shift+", ""), "")

    def holder(self, key: str) -> tuple[str, int] | None:
        key = key.replace("shift+", "")
        return next((place for place, held in self._slots.items() if held == key and place[1] != CONVENTION_SLOT), None)

    def binding_for(self, action: str, key: str) -> str:
        """How to store a key that was pressed: movement by its position, a letter shortcut by its letter."""
        key = key.replace("shift+", "")
        prefix, _, code = key.partition("scan:")
        character = self._characters.get(int(code), "") if code else ""
        return (
            f"{prefix}key:{character}" if character.isascii() and character.isalpha() and action not in MOVES else key
        )

    def label(self, action: str, slot: int) -> str:
        key = self._slots.get((action, slot), "")
        if not key or slot == PAD_SLOT:
            return key and (_listed_name("pad", key.removeprefix("pad:")) or "?")
        prefix, _, code = key.partition("scan:")
        character = self._characters.get(int(code), "").upper()
        if action == "zoom_in" and character == "=":
            character = "+"
        name = _listed_name("key", code) or character or say("key.numbered", code=code)
        modifier = "cmd" if sys.platform == "darwin" else "ctrl"
        return say(f"key.with_{modifier}{'_shift' * ('shift' in prefix)}", key=name) if prefix else name

    def _is_missing(self, binding: str) -> bool:
        return binding.partition("key:")[2] not in self._layout

    def _place(self, binding: str) -> str:
        prefix, _, character = binding.partition("key:")
        if not character:
            return binding
        code = self._layout.get(character) or US_LAYOUT.get(character) or _US_SHIFTED.get(character, 0)
        return physical(code, bool(prefix), "shift" in prefix)

    def _claim(self, action: str, slot: int, key: str) -> bool:
        if key in self._actions:
            return False
        self._actions[key], self._slots[action, slot] = action, key
        return True
