"""`shadow-snake` and `shadow-snake play`: open the game."""

from game.cli.arguments import Options
from game.cli.status import FAILED
from game.levels.files import load_level


def run(options: Options) -> int:
    # A bad level is refused before pygame is imported or a window opens.
    level = load_level(options.level, options.level_number) if options.command else None

    from game.puzzles import window_puzzles
    from game.window.app import App
    from game.window.launch import launch
    from game.window.sharing import named_after, open_level

    def drive(app: App) -> None:
        if level:
            open_level(app.services, named_after(options.level, level))
        app.run()

    return 0 if launch(drive, window_puzzles()) else FAILED
