"""Plays the game and saves the README's pictures in docs/pictures/. Run `python -m tools.make_pictures`."""

import os
import random
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.levels.campaign import levels_by_id, main_path
from game.levels.entries import campaign_entry
from game.play.actions import Setup
from tools.player import Player

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
_ANIMATION_SIZE = (720, 450)
_ANIMATION_FRAME_SECONDS = 0.05
_SOLVED_ON_THE_MAP = 46


def _picture(player: Player) -> Image.Image:
    surface = player.app.draw().surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _save(player: Player, name: str) -> None:
    player.services.notices.seconds_left.clear()
    player.wait(1.5)
    _picture(player).save(FOLDER / f"{name}.webp", quality=92)


def _open(player: Player, level_id: str) -> None:
    player.go(Setup(campaign_entry(levels_by_id()[level_id])))
    player.wait()


def _film(player: Player, seconds: float) -> list[Image.Image]:
    frames = []
    for _ in range(round(seconds / _ANIMATION_FRAME_SECONDS)):
        player.app.tick(_ANIMATION_FRAME_SECONDS)
        frames.append(_picture(player).resize(_ANIMATION_SIZE, Image.Resampling.LANCZOS))
    return frames


def _steer_on(player: Player) -> None:
    player.make(player.level.plan[0])


def _make_animation(player: Player) -> None:
    frames = []
    for level_id in ("toll-bridge", "melon-cellar"):
        _open(player, level_id)
        player.keys("h")
        frames += _film(player, 1.8)
        while not player.title.endswith("solved"):
            _steer_on(player)
            frames += _film(player, 0.3)
        frames += _film(player, 1.6)
    milliseconds = round(_ANIMATION_FRAME_SECONDS * 1000)
    frames[0].save(FOLDER / "play.webp", save_all=True, append_images=frames[1:], duration=milliseconds, quality=50)


def _make_stills(player: Player) -> None:
    _open(player, "atoll")
    player.keys("h", "h", "h")
    _save(player, "island-route")
    _open(player, "allotments")
    for _ in range(4):
        _steer_on(player)
    while not getattr(player.level.analysis.hint and player.level.analysis.hint.reason, "wrong", None):
        _steer_on(player)
    player.keys("h", "h", "tab")
    _save(player, "snake-proof")
    _open(player, "pas-de-deux")
    for _ in range(9):
        _steer_on(player)
    _save(player, "two-snakes")
    _open(player, "dragonfly")
    player.keys("o")
    _save(player, "snake-overlay")
    for listed in main_path()[:_SOLVED_ON_THE_MAP]:
        _open(player, listed.id)
        while not player.title.endswith("solved"):
            _steer_on(player)
    player.go()
    player.click("journey")
    player.wait(30)
    _save(player, "map")


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    random.seed(1)
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        player = Player(Path(home), (1280, 800))
        _make_animation(player)
        _make_stills(player)


if __name__ == "__main__":
    main()
