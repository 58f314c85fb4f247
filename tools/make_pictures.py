"""Plays the game and saves the README's pictures in docs/pictures/. Run `python -m tools.make_pictures`."""

import os
import random
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.levels.campaign import chapters
from game.levels.entries import campaign_entry
from game.play.actions import Setup
from tools.player import Player

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
_ANIMATION_SIZE = (720, 450)
_ANIMATION_FRAME_SECONDS = 0.05


def _picture(player: Player) -> Image.Image:
    surface = player.app.draw().surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _save(player: Player, name: str) -> None:
    player.wait(1.5)
    _picture(player).save(FOLDER / f"{name}.webp", quality=92)


def _open(player: Player, kind: str, chapter: int, place: int) -> None:
    player.go(Setup(campaign_entry(chapters(kind)[chapter].levels[place])))
    player.wait()


def _film(player: Player, seconds: float) -> list[Image.Image]:
    frames = []
    for _ in range(round(seconds / _ANIMATION_FRAME_SECONDS)):
        player.app.tick(_ANIMATION_FRAME_SECONDS)
        frames.append(_picture(player).resize(_ANIMATION_SIZE, Image.Resampling.LANCZOS))
    return frames


def _make_animation(player: Player) -> None:
    frames = []
    for kind, chapter, place in (("shadow", 1, 3), ("snake", 0, 4)):
        _open(player, kind, chapter, place)
        player.keys("h")
        frames += _film(player, 1.2)
        player.keys("h")
        frames += _film(player, 0.8)
        while not player.title.endswith("solved"):
            player.keys("space")
            frames += _film(player, 0.3)
        frames += _film(player, 1.6)
    milliseconds = round(_ANIMATION_FRAME_SECONDS * 1000)
    frames[0].save(FOLDER / "play.webp", save_all=True, append_images=frames[1:], duration=milliseconds, quality=70)


def _make_stills(player: Player) -> None:
    _open(player, "shadow", 2, 4)
    player.keys("h", "h")
    _save(player, "shadow-route")
    _open(player, "snake", 3, 2)
    player.keys("space", "space", "space")
    while player.level.position.forced_move:
        player.keys("space")
    player.keys("h")
    _save(player, "snake-hint")
    _open(player, "snake", -2, 3)
    player.keys("o")
    _save(player, "snake-overlay")
    for place in range(4):
        _open(player, "snake", 0, place)
        player.follow_hints()
    player.go()
    player.click("journey")
    player.wait(8)
    _save(player, "chapters")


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
