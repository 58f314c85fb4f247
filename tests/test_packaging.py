"""What setup.py builds. The bundles and installers have their own checks, in .ci/."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

# Stands in for Cython, and writes C that no compiler takes.
BROKEN_TRANSLATOR = """
import sys
target = next(word.split("=")[1] for word in sys.argv if word.endswith(".c"))
open(target, "w").write("#error broken")
"""


def setup_py(folder, *arguments, must_compile=""):
    environment = os.environ | {"SHADOW_SNAKE_MUST_COMPILE": must_compile}
    # -P keeps the stand-in from setuptools, which imports the real Cython.
    command = [sys.executable, "-P", "setup.py", *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True)


@pytest.fixture
def broken_project(tmp_path):
    shutil.copy(ROOT / "setup.py", tmp_path)
    (tmp_path / "cython.py").write_text(BROKEN_TRANSLATOR)
    for puzzle in ("shadow", "snake"):
        (tmp_path / "solvers" / puzzle).mkdir(parents=True)
        (tmp_path / "solvers" / puzzle / "search.py").write_text("# cython: language_level=3\n")
    return tmp_path


def test_a_failed_compile_ends_a_release_build_but_not_a_players_install(broken_project):
    release = setup_py(broken_project, "build_ext", must_compile="1")
    assert release.returncode != 0
    assert b"error: " in release.stderr and b"Traceback" not in release.stderr
    players = setup_py(broken_project, "build_ext")
    assert players.returncode == 0
    assert b"will run interpreted" in players.stderr


def test_modules_of_one_name_are_built_in_separate_folders(broken_project):
    """MSVC names an import library after the module alone, and writes it beside the object file."""
    setup_py(broken_project, "build_ext", "--parallel=3", must_compile="1")
    assert len({path.parent for path in broken_project.rglob("*search.c")}) == 2


def test_the_package_holds_every_module_and_asset(tmp_path):
    def files_in(folder):
        found = (path for path in folder.rglob("*") if path.is_file())
        found = (path for path in found if path.parent.name not in ("__pycache__", "parsed"))
        return {path.relative_to(folder) for path in found if path.suffix not in (".so", ".pyd", ".c")}

    assert setup_py(ROOT, "build_py", "--build-lib", tmp_path).returncode == 0
    for package in ("engine", "solvers", "game", "assets"):
        assert files_in(tmp_path / package) == files_in(ROOT / package)
    assert len(list(tmp_path.glob("assets/parsed/*"))) == len(list(ROOT.glob("assets/**/*.toml")))


def test_a_bundle_takes_modules_that_are_imported_late_or_by_name(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/__main__.py").write_text("from game import scene")
    (tmp_path / "game/scene.py").write_text("import cython\ndef draw():\n    from xml.dom import minidom")
    needed_modules = runpy.run_path(str(ROOT / "packaging/modules.py"))["needed_modules"]
    assert needed_modules(tmp_path) == ["_shadow_snake_runtime", "game", "game.scene", "xml.dom"]
