"""The compiled solvers, as the bundle's build needs them."""

import os
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path


def _sources(root: Path) -> list[Path]:
    return [path for path in sorted(root.glob("solvers/**/*.py")) if path.read_bytes().startswith(b"# cython:")]


def _uncompiled(root: Path) -> list[str]:
    def is_compiled(source: Path) -> bool:
        module = source.with_suffix(EXTENSION_SUFFIXES[0])
        return module.exists() and module.stat().st_mtime >= source.stat().st_mtime

    return [source.relative_to(root).as_posix() for source in _sources(root) if not is_compiled(source)]


def ensure_compiled(root: Path) -> None:
    """Compiles what is missing or older than its source, and ends the build if that fails."""
    if _uncompiled(root):
        build = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
        subprocess.run(build, cwd=root, env=os.environ | {"SHADOW_SNAKE_MUST_COMPILE": "1"}, check=False)
    if names := _uncompiled(root):
        sys.exit(
            f"A bundle needs compiled solvers, and these are not: {', '.join(names)}\n"
            'Install a C compiler and run: pip install -e ".[bundle]"'
        )
