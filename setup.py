"""Compiles every solver module that opens with a `# cython:` line, and parses the assets that are TOML.

The rest is in pyproject.toml.
"""

import copy
import os
import runpy
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

# Cython's support code for memoryviews is larger than any solver, so one module holds it for them all.
RUNTIME = "_shadow_snake_runtime"

# A player is better off with slow solvers than with none. What is built for others sets this, and fails instead.
MUST_COMPILE = bool(os.environ.get("SHADOW_SNAKE_MUST_COMPILE"))


class BuildSolvers(build_ext):
    """Translates and compiles on every core. What cannot be compiled runs interpreted, from the same source."""

    def build_extensions(self) -> None:
        if MUST_COMPILE or self._has_compiler():
            self.parallel = self.parallel or os.cpu_count()
            super().build_extensions()
        if not Path(self.get_ext_fullpath(RUNTIME)).exists():
            self.warn("no working C compiler, so the solvers will run interpreted")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)

    def build_extension(self, extension: Extension) -> None:
        translated = copy.copy(extension)
        translated.sources = [self._translate(extension)]
        super().build_extension(translated)

    def _translate(self, extension: Extension) -> str:
        # MSVC writes NAME.lib beside the object file, with no package in its name, so each module has a folder.
        c_file = Path("build", f"cython-{version('cython')}", extension.name, f"{extension.name.split('.')[-1]}.c")
        changed = max(map(os.path.getmtime, ["setup.py", *extension.sources]))
        if self.force or not c_file.exists() or c_file.stat().st_mtime < changed:
            c_file.parent.mkdir(parents=True, exist_ok=True)
            if extension.name == RUNTIME:
                job = [f"--generate-shared={c_file}"]
            else:
                job = [f"--shared={RUNTIME}", f"--output-file={c_file}", *extension.sources]
            # A process for each, as threads would take turns.
            subprocess.run([sys.executable, "-m", "cython", *job], check=True)
        return str(c_file)

    def _has_compiler(self) -> bool:
        probe = Path("build", "probe.c")
        probe.parent.mkdir(exist_ok=True)
        probe.write_text("#include <Python.h>\n")
        try:
            self.compiler.compile([str(probe)], output_dir=self.build_temp)
        except (BaseError, CCompilerError):
            return False
        return True


class BuildPackages(build_py):
    def run(self) -> None:
        super().run()
        # By its path, as the project cannot be imported while it is being built.
        write_parsed_copies = runpy.run_path("assets/tables.py")["write_parsed_copies"]
        write_parsed_copies(Path("" if self.editable_mode else self.build_lib, "assets"))


def solver_extension(name: str, *sources: str) -> Extension:
    flags = [] if sys.platform == "win32" else ["-O3", "-g0"]
    return Extension(name, list(sources), extra_compile_args=flags, optional=not MUST_COMPILE)


solvers = [
    solver_extension(".".join(path.with_suffix("").parts), path.as_posix())
    for path in sorted(Path("solvers").rglob("*.py"))
    if path.read_bytes().startswith(b"# cython:")
]
setup(
    ext_modules=[solver_extension(RUNTIME), *solvers], cmdclass={"build_ext": BuildSolvers, "build_py": BuildPackages}
)
