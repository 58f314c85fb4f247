"""Start-up is most of a short command, so what each may import is pinned."""

import pytest

from tests.game.cli.test_cli import ONE_PINE, TWO_ROCKS, in_a_process

STANDARD = "array collections.abc enum errno functools gc importlib itertools math os time types"
FOR_ANY_SOLVE = """
    engine engine.errors engine.grid engine.light_typing engine.pack engine.puzzle engine.formats
    engine.formats.contest engine.formats.header engine.formats.lines engine.formats.reading engine.formats.sections
    game game.cli game.cli.arguments game.cli.main game.cli.solve game.cli.status game.cli.terminal
    game.levels game.levels.files game.puzzles game.puzzles.output
    solvers solvers.answers solvers.arrays solvers.budget solvers.making
"""


def imported_by(command, level):
    """Beyond `STANDARD` and Cython's own. With -S, no installed package imports anything first."""
    script = f"""if True:
        import sys, {STANDARD.replace(" ", ", ")}, _shadow_snake_runtime
        before = set(sys.modules)
        from game.cli.main import main
        assert main([{command!r}, "-"]) == 0
        print(*set(sys.modules) - before, file=sys.stderr)
    """
    done = in_a_process("-S", "-c", script, input=level.encode())
    assert done.returncode == 0, done.stderr
    return set(done.stderr.decode().split())


@pytest.mark.large
@pytest.mark.parametrize(("kind", "level"), [("shadow", ONE_PINE), ("snake", TWO_ROCKS)])
def test_solve_imports_only_what_every_puzzle_needs_and_its_own(kind, level):
    own = (f"engine.{kind}", f"solvers.{kind}", f"game.puzzles.{kind}")
    assert {name for name in imported_by("solve", level) if not name.startswith(own)} == set(FOR_ANY_SOLVE.split())
