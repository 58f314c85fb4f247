import os
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from game.text import language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

SOLVERS = Path(__file__).parent.parent / "solvers"
COMPILED_MODULES = list(SOLVERS.rglob("*" + EXTENSION_SUFFIXES[0]))


def pytest_configure():
    for module in COMPILED_MODULES:
        source = module.with_name(module.name.split(".")[0] + ".py")
        if not source.exists() or source.stat().st_mtime > module.stat().st_mtime:
            raise pytest.UsageError(f"{module.name} hides a changed source; run `pip install -e .` again")


def pytest_runtest_setup(item):
    if item.get_closest_marker("large") and not COMPILED_MODULES:
        pytest.skip("needs the compiled solvers")


@pytest.fixture(autouse=True)
def _forget_language():
    yield
    language.use("")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the real saves."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SHADOW_SNAKE_HOME", str(folder))
    return folder
