"""Short sounds and music. With no audio device the game is the same, only silent."""

import contextlib

import pygame

from assets.paths import FOLDER

_FADE_SECONDS = 0.9
_MUSIC_RATE = 32_000
"""Playing at any other rate doubles the work."""


class Sounds:
    def __init__(self) -> None:
        self.volume = 0
        self.music_volume = 0
        """Both run from 0 to 100."""
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._wanted: str | None = None
        self._playing: str | None = None
        self._fade = 0.0

    def start(self) -> None:
        with contextlib.suppress(pygame.error):
            pygame.mixer.init(_MUSIC_RATE, buffer=512)
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in (FOLDER / "sounds").glob("*.wav")}

    def play(self, name: str) -> None:
        if self._sounds and self.volume:
            sound = self._sounds[name]
            sound.set_volume(self.volume / 100)
            sound.stop()
            sound.play()

    def play_music(self, region: str | None) -> None:
        """Asks for a region's music, or for none. `update` fades to it."""
        self._wanted = region

    def update(self, seconds: float) -> None:
        """Once a frame. SDL's own fades cannot turn back, and block whatever loads music meanwhile."""
        if not self._sounds:
            return
        wanted = self._wanted if self.music_volume else None
        change = seconds / _FADE_SECONDS
        self._fade = min(self._fade + change, 1) if wanted and wanted == self._playing else max(self._fade - change, 0)
        if wanted != self._playing and not (self._fade and self.music_volume):
            self._switch_music(wanted)
        if self._playing:
            pygame.mixer.music.set_volume(self._fade**2 * self.music_volume / 100)

    def _switch_music(self, region: str | None) -> None:
        """The mixer's thread decodes the file as it plays."""
        self._playing, self._fade = region, 0.0
        pygame.mixer.music.stop()
        if region:
            pygame.mixer.music.load(FOLDER / "music" / f"{region}.ogg")
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(loops=-1)
