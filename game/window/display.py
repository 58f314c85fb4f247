"""The window."""

import contextlib
import os
import sys

import pygame

from engine.errors import InputError
from game.text.catalogue import say
from game.window.ui.lettering import displayable
from game.window.ui.sprites import sprite

SMALLEST = (800, 600)

_USUAL = (1280, 800)
_TASKBAR_HEIGHT = 48
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class Display:
    def __init__(self, size: tuple[int, int] | None, remembered: list[int]) -> None:
        """Raises `InputError` where there is no screen."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "shadow-snake")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise InputError("display_failed", detail=str(error)) from None
        # With no display SDL falls back on a driver that shows nothing, unless it was asked for.
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise InputError("no_display")
        pygame.font.init()
        self.window = pygame.Window(
            say("game.name"), size or _first_size(remembered), resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = SMALLEST
        self.window.set_icon(sprite("icon", 128))
        # An input method would otherwise swallow the letter keys.
        pygame.key.stop_text_input()
        self._is_full_screen = False

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        return self.surface.width / self.window.size[0]

    def show(self, title: str) -> None:
        title = displayable(title)
        if title != self.window.title:
            self.window.title = title
        self.window.flip()

    def system_handles(self, event: pygame.Event) -> bool:
        """macOS acts on Ctrl+Cmd+F itself and passes the key on too, except in the game's own full screen."""
        if sys.platform != "darwin" or event.type != pygame.KEYDOWN or self._is_full_screen:
            return False
        return bool(event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._is_full_screen:
            self._is_full_screen = wanted
            if wanted:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()


def desktop_locales() -> list[str]:
    """The languages that the player has asked the system for, the best liked first."""
    return [f"{each['language']}_{each.get('country') or ''}" for each in pygame.system.get_pref_locales()]


def _display_scale() -> float:
    """Windows sizes a window in pixels, whatever its scaling is set to. macOS and Wayland scale it themselves."""
    if sys.platform == "win32":
        import ctypes

        with contextlib.suppress(AttributeError):  # before Windows 10
            return float(ctypes.windll.user32.GetDpiForSystem() / 96)
    return 1


def _first_size(remembered: list[int]) -> tuple[int, int]:
    """As it was left, if that still fits. Else the usual size, larger on a fine screen and smaller on a small one."""
    desktops = pygame.display.get_desktop_sizes()
    if remembered and any(remembered[0] <= across and remembered[1] <= down for across, down in desktops):
        return max(remembered[0], SMALLEST[0]), max(remembered[1], SMALLEST[1])
    width, height = desktops[0]
    wanted = _display_scale()
    # The window is centred, so it leaves a taskbar's height above it as well as below.
    room = height - 2 * _TASKBAR_HEIGHT * wanted
    scale = min(max(height / 1200, wanted), width / _USUAL[0], room / _USUAL[1])
    return max(round(_USUAL[0] * scale), SMALLEST[0]), max(round(_USUAL[1] * scale), SMALLEST[1])
