"""Gathers the licence of everything that a bundle holds.

pygame-ce's wheels carry some twenty libraries without their licences, so those texts are kept in licences/.
"""

import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

_HERE = Path(__file__).parent


def gather_licences(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(_HERE / "licences", folder)
    texts = {
        "shadow-snake.txt": _HERE.parent / "LICENSE",
        "python.txt": _python_licence(),
        "platformdirs.txt": _installed_licence("platformdirs"),
        "pyinstaller.txt": _installed_licence("pyinstaller"),
    }
    for name, path in (texts | {path.name: path for path in _HERE.parent.glob("assets/fonts/*.txt")}).items():
        shutil.copyfile(path, folder / name)
    entries = ["What this program is made of. Which of the libraries it holds depends on the system.\n"]
    for part in _parts():
        if not (folder / part["text"]).exists():
            sys.exit(f"parts.toml names {part['text']}, which is missing")
        entries.append("{name}\n    {licence}: {text}\n    {source}\n".format_map(part))
    (folder / "INDEX.txt").write_text("\n".join(entries), encoding="utf-8")
    return folder


def unlisted(libraries: Iterable[str]) -> list[str]:
    """Those of the libraries' file names that parts.toml does not account for."""
    patterns = "|".join(part["files"] for part in _parts() if "files" in part)
    return [name for name in libraries if not re.match(f"(lib)?({patterns})", Path(name).name, re.IGNORECASE)]


def _parts() -> list[dict[str, str]]:
    table = tomllib.loads((_HERE / "parts.toml").read_text(encoding="utf-8"))
    return [{"name": name, **part} for name, part in table.items()]


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).exists():
            return path
    sys.exit("this Python has no LICENSE.txt to put in the bundle")


def _installed_licence(package: str) -> Path:
    files = distribution(package).files or []
    return next(Path(file.locate()) for file in files if file.name.startswith(("LICENSE", "COPYING")))
