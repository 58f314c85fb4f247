"""Brings the JSON of an earlier version up to this one."""

from typing import Any

from game.saves.steps import steps_text

VERSION = 2


def migrated(data: dict[str, Any]) -> dict[str, Any]:
    if data["version"] == 1 and isinstance(steps := data.get("steps"), list):
        return data | {"steps": steps_text(tuple(step) if isinstance(step, list) else step for step in steps)}
    return data
