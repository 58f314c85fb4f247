"""Compiles every solver module that opens with a `# cython:` line. The rest is in pyproject.toml."""

import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

sources = [
    path for path in sorted(Path("solvers").rglob("*.py")) if path.read_bytes().startswith(b"# cython:")
]
flags = [] if sys.platform == "win32" else ["-O3", "-g0"]
extensions = cythonize(
    [
        Extension(".".join(path.with_suffix("").parts), [path.as_posix()], extra_compile_args=flags)
        for path in sources
    ],
    build_dir="build/cython",
)
for extension in extensions:
    # Without a C compiler the same source runs interpreted.
    extension.optional = True

setup(ext_modules=extensions)
