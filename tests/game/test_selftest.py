import os
import shutil
import subprocess
import sys

import pytest

from assets.paths import FOLDER, MODULE_LIST, PACKING_LIST
from game.cli import selftest
from game.cli.main import main


@pytest.fixture
def assets(tmp_path, monkeypatch):
    copy = shutil.copytree(FOLDER, tmp_path / "assets")
    monkeypatch.setattr(selftest, "FOLDER", copy)
    return copy


def run_selftest(preparation="", **environment):
    """In a process of its own, as closing the window ends pygame for every other test."""
    script = f"import sys\nfrom game.cli import selftest\n{preparation}\nsys.exit(selftest.run(None))"
    return subprocess.run(
        [sys.executable, "-c", script],
        cwd=FOLDER.parent,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )


def test_a_sound_copy_passes_without_an_audio_device_and_leaves_the_saves_alone(home):
    done = run_selftest(SDL_AUDIODRIVER="absent")
    assert done.returncode == 0, done.stderr
    for line in ("a shadow level is solved", "a snake level is solved", "a generated level is solved", "passed"):
        assert line in done.stdout
    assert not home.exists()


@pytest.mark.parametrize(
    ("preparation", "cause"),
    [
        ("selftest.SECONDS_ALLOWED = 0", "still waiting for the worker to solve a shadow level"),
        ("import multiprocessing; multiprocessing.get_context = lambda _: open('')", "the solver process keeps ending"),
        (
            "entry = selftest.campaign_entry; selftest.campaign_entry = lambda level: entry(level)._replace(par=0)",
            "a shadow level has par 0, but the hints led to",
        ),
        ("selftest.LevelScene.draw = None", "the game ran into an error"),
    ],
    ids=["timeout", "no worker", "wrong answer", "crash"],
)
def test_a_fault_in_play_is_named(preparation, cause):
    done = run_selftest(preparation)
    assert done.returncode == 1
    assert f"selftest failed: {cause}" in done.stderr.splitlines()[-1]
    assert "selftest passed" not in done.stdout


def test_a_bundle_must_have_compiled_solvers(monkeypatch, capsys):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(selftest, "all_compiled", lambda: False)
    assert main(["selftest"]) == 1
    assert "not compiled" in capsys.readouterr().err


@pytest.mark.parametrize(
    "name", ["fonts/Inter-Bold.otf", "sprites/rock.svg", "sounds/win.wav", "levels/palace.txt", "text/en/campaign.toml"]
)
def test_a_damaged_asset_is_named(assets, name, capsys):
    (assets / name).write_bytes(b"not what it should be")
    assert main(["selftest"]) == 1
    assert f"{assets / name} cannot be loaded" in capsys.readouterr().err


def test_a_missing_folder_of_assets_is_named(assets, capsys):
    shutil.rmtree(assets / "sounds")
    assert main(["selftest"]) == 1
    assert "has no sounds/" in capsys.readouterr().err


@pytest.fixture
def bundle(assets, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(selftest, "all_compiled", lambda: True)
    (assets / PACKING_LIST).write_text("sounds/win.wav\nsprites/rock.svg")
    (assets / MODULE_LIST).write_text("game.cli.solve\ngame.puzzles.absent")


def test_a_module_missing_from_a_bundle_is_named(bundle, capsys):
    assert main(["selftest"]) == 1
    assert "the module game.puzzles.absent cannot be loaded" in capsys.readouterr().err


def test_a_late_module_that_cannot_be_imported_is_named(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "game.puzzles.snake.judging", None)
    assert main(["selftest"]) == 1
    assert "the module game.puzzles.snake.judging cannot be loaded" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["sprites/rock.svg", PACKING_LIST, MODULE_LIST])
def test_a_file_missing_from_a_bundle_is_named(bundle, assets, name, capsys):
    (assets / name).unlink()
    assert main(["selftest"]) == 1
    assert f"{assets / name} is missing" in capsys.readouterr().err
