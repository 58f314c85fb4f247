"""Short sounds. With no audio device the game is the same, only silent."""

import contextlib

import pygame

from assets import FOLDER


class Sounds:
    def __init__(self) -> None:
        self.volume = 0
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def start(self) -> None:
        with contextlib.suppress(pygame.error):
            pygame.mixer.init(buffer=512)
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in (FOLDER / "sounds").glob("*.wav")}

    def play(self, name: str) -> None:
        if self._sounds and self.volume:
            sound = self._sounds[name]
            sound.set_volume(self.volume / 100)
            sound.stop()
            sound.play()
