"""`shadow-snake` and `shadow-snake play`: open the game."""

import gc
from collections.abc import Callable

from engine.light_typing import TYPE_CHECKING
from game.cli.arguments import Options
from game.cli.status import FAILED

if TYPE_CHECKING:
    from game.window.services import Services


def run(options: Options) -> int:
    # A bad level or answer is refused before pygame is imported or a window opens.
    show = opener(options) if options.command else None

    gc.disable()  # until the first frame is up: start-up makes no garbage worth looking for
    from game.puzzles import window_puzzles
    from game.window.app import App
    from game.window.launch import launch

    def drive(app: App) -> None:
        if show:
            show(app.services)
        app.run()

    try:
        return 0 if launch(drive, window_puzzles()) else FAILED
    finally:
        gc.enable()


def opener(options: Options) -> "Callable[[Services], None]":
    """Reads all that the options name, and gives what shows it in the window. Raises `InputError`."""
    from engine.puzzle import Level
    from game.cli.check import load_attempt
    from game.levels.files import file_name, load_pack, load_packs, pick_level
    from game.saves.opened import level_or_pack

    options.require_one_standard_input()
    is_picked = options.level_number is not None or options.answer is not None
    packs = [load_pack(options.level)] if is_picked else load_packs(options.level)
    pack = packs[0]
    level = pick_level(pack, options.level_number) if is_picked else None
    attempt = load_attempt(level.board, options.answer) if level and options.answer is not None else None
    opened, *others = (level_or_pack(each, file_name(options.level)) for each in packs)

    def show(services: "Services") -> None:
        from game.window.opening import open_all, open_level, open_pack, setups_for

        def show_picked(key: str) -> None:
            if level:
                entry = services.packs.open(key).entry(pack.numbers.index(options.level_number or pack.numbers[0]))
                services.navigator.open(*setups_for(entry, attempt))

        if others:
            open_all(services, [opened, *others])
        elif isinstance(opened, Level):
            open_level(services, opened, attempt)
        else:
            open_pack(services, opened, show_picked)

    return show
