import sys
from pathlib import Path
from types import ModuleType

import pytest

import solvers
from solvers.solver import all_compiled

ROOT = Path(solvers.__file__).parent
SOURCES = [path for path in sorted(ROOT.rglob("*.py")) if path.read_bytes().startswith(b"# cython:")]


def name_of(path):
    return ".".join(path.relative_to(ROOT.parent).with_suffix("").parts)


def test_all_compiled_agrees_with_the_files_that_were_loaded():
    answer = all_compiled()
    assert answer == all(not sys.modules[name_of(path)].__file__.endswith(".py") for path in SOURCES)


@pytest.mark.large
@pytest.mark.parametrize("path", SOURCES, ids=name_of)
def test_any_one_interpreted_module_is_noticed(path, monkeypatch):
    assert all_compiled()
    module = ModuleType(name_of(path))
    exec(compile(path.read_text(encoding="utf-8"), path, "exec"), vars(module))
    monkeypatch.setitem(sys.modules, name_of(path), module)
    assert not all_compiled()
