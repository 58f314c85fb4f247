"""`shadow-snake selftest`: checks an installation or a bundle from end to end, away from the player's saves."""

import json
import os
import struct
import sys
import tempfile
import tomllib
from collections.abc import Callable, Iterator
from gettext import GNUTranslations
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from time import monotonic

import pygame

from assets.paths import FOLDER, MODULE_LIST, PACKING_LIST
from game.cli.arguments import Options
from game.cli.status import FAILED
from game.cli.terminal import warn
from game.levels.campaign import campaign_levels
from game.levels.entries import Entry, Source, campaign_entry
from game.levels.files import load_pack
from game.levels.generated import LevelRequest, Variant
from game.play.actions import Action, Setup
from game.puzzles import KINDS, window_puzzles
from game.solving.questions import LevelQuestion
from game.window.app import App
from game.window.launch import launch
from game.window.scenes.level import LevelScene
from solvers.solver import all_compiled

SECONDS_ALLOWED = 60.0

Waits = Iterator[str]
"""A check that runs in the game's loop. It yields once a frame, naming what it waits for."""


class SelftestError(Exception):
    """Something is wrong with this copy of the game."""


def run(options: Options) -> int:
    try:
        _check_solvers()
        if _is_bundle():
            _check_packing_list()
        _check_modules()
        _check_assets()
        _check_in_window()
    except SelftestError as error:
        warn(f"selftest failed: {error}")
        return FAILED
    print("selftest passed")
    return 0


def _passed(what: str) -> None:
    print(f"ok: {what}", flush=True)


def _is_bundle() -> bool:
    return getattr(sys, "frozen", False)


def _check_solvers() -> None:
    try:
        compiled = all_compiled()
    except ImportError as error:
        raise SelftestError(f"the solvers cannot be loaded: {error}") from None
    if _is_bundle() and not compiled:
        raise SelftestError("the solvers in this bundle are not compiled")
    _passed(f"the solvers are {'compiled' if compiled else 'interpreted'}")


def _check_packing_list() -> None:
    """An archive can be unpacked in part, and the other checks see only what is there."""
    try:
        for name in (FOLDER / PACKING_LIST).read_text(encoding="utf-8").splitlines():
            (FOLDER / name).stat()
        (FOLDER / MODULE_LIST).stat()
    except FileNotFoundError as error:
        raise SelftestError(f"{error.filename} is missing") from None


def _module_names() -> list[str]:
    if _is_bundle():
        return (FOLDER / MODULE_LIST).read_text(encoding="utf-8").splitlines()
    packages = map(import_module, ("engine", "solvers", "game"))
    found = (module for package in packages for module in walk_packages(package.__path__, f"{package.__name__}."))
    return [module.name for module in found if not module.name.endswith("__main__")]


def _check_modules() -> None:
    """Most are imported only once a command, a screen or a hint needs them."""
    names = _module_names()
    for name in names:
        try:
            import_module(name)
        except ImportError as error:
            raise SelftestError(f"the module {name} cannot be loaded: {error}") from None
    _passed(f"{len(names)} modules load")


def _read_toml(path: Path) -> object:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _read_catalogue(path: Path) -> object:
    with path.open("rb") as file:
        return GNUTranslations(file)


_LOADERS: dict[str, Callable[[Path], object]] = {
    "fonts/*.[ot]tf": lambda path: pygame.Font(path, 20).render("Snake", True, "white"),
    "sprites/*.svg": lambda path: pygame.image.load_sized_svg(path, (64, 64)),
    "sounds/*.wav": pygame.mixer.Sound,
    "music/*.ogg": pygame.mixer.music.load,
    "map/*.json": lambda path: json.loads(path.read_bytes()),
    "map/*.toml": _read_toml,
    "levels/*.toml": _read_toml,
    "levels/*.txt": lambda path: load_pack(str(path)),
    "text/*/*.toml": _read_toml,
    "text/*.mo": _read_catalogue,
}


def _check_assets() -> None:
    pygame.font.init()
    try:
        pygame.mixer.init()
    except pygame.error:
        # Sounds load only into an open mixer, and a machine may have no audio device.
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        pygame.mixer.init()
    count = 0
    for pattern, load in _LOADERS.items():
        paths = sorted(FOLDER.glob(pattern))
        if not paths:
            raise SelftestError(f"{FOLDER} has no {pattern}")
        for path in paths:
            try:
                load(path)
            except (pygame.error, OSError, ValueError, struct.error) as error:
                raise SelftestError(f"{path} cannot be loaded: {error}") from None
        count += len(paths)
    _passed(f"{count} assets load")


def _check_in_window() -> None:
    faults: list[str] = []

    def drive(app: App) -> None:
        try:
            _run_frames(app, _play(app))
        except SelftestError as error:
            faults.append(str(error))

    with tempfile.TemporaryDirectory(prefix="shadow-snake-") as home:
        if not launch(drive, window_puzzles(), Path(home), with_dialog=False):
            faults.append("the game ran into an error")
    if faults:
        raise SelftestError(faults[0])


def _run_frames(app: App, waits: Waits) -> None:
    deadline = monotonic() + SECONDS_ALLOWED

    def on_frame() -> None:
        awaited = next(waits, None)
        if app.services.solver_faults:
            raise SelftestError(app.services.solver_faults[0])
        if awaited is None:
            app.services.quit()
        elif not app.running:
            raise SelftestError(f"the window was closed while waiting for {awaited}")
        elif monotonic() >= deadline:
            raise SelftestError(f"still waiting for {awaited} after {SECONDS_ALLOWED:g} s")

    app.run(on_frame)


def _play(app: App) -> Waits:
    _passed(f"the window opens ({pygame.display.get_driver()})")
    app.services.change_settings(volume=0, music_volume=0)
    for kind in KINDS:
        levels = campaign_levels(kind)
        yield from _solve(app, campaign_entry(levels[len(levels) // 4]), f"a {kind} level")
    request = LevelRequest(Variant(KINDS[-1]), "easy", 1, Source.ENDLESS, "easy")
    app.stack.open(request)
    while not (generated := app.services.solver.answer(LevelQuestion(request)).value):
        yield "the worker to generate a level"
    yield from _solve(app, generated, "a generated level")


def _solve(app: App, entry: Entry, what: str) -> Waits:
    """Steps through the worker's hints, which are not told the par, and compares the result with it."""
    app.stack.open(Setup(Entry(entry.level, Source.TRIAL)), keep=1)
    scene = app.scene
    assert isinstance(scene, LevelScene)
    while not scene.level.result:
        if scene.level.plan:
            scene.level.act(Action.STEP)
        app.refresh()
        yield f"the worker to solve {what}"
    score = scene.level.position.score
    if score != entry.par:
        raise SelftestError(f"{what} has par {entry.par}, but the hints led to {score}")
    _passed(f"{what} is solved at par {score}")
