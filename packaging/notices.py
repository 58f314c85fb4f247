"""Gathers the licence of everything that a bundle holds.

pygame-ce's wheels carry some twenty libraries without their licences, so those texts are kept in licences/.
"""

import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

_HERE = Path(__file__).parent


def gather_licences(folder: Path, modules: Iterable[str]) -> None:
    """`modules` are the names of the bundle's Python modules."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(_HERE / "licences", folder)
    shutil.copyfile(_HERE.parent / "LICENSE", folder / "shadow-snake.txt")
    shutil.copyfile(_python_licence(), folder / "python.txt")
    _copy_installed_licence("pyinstaller", folder)
    parts = _parts()
    for path in sorted(_HERE.parent.glob("assets/fonts/*.txt")):
        shutil.copyfile(path, folder / path.name)
        parts.append({"name": f"The font {path.stem.removesuffix('-OFL')}", "licence": "OFL-1.1", "text": path.name})
    listed = {part.get("package") for part in parts}
    parts += [_copy_installed_licence(package, folder) for package in _packages_of(modules) if package not in listed]
    entries = ["What this program is made of. Which of the libraries it holds depends on the system.\n"]
    for part in parts:
        if not (folder / part["text"]).exists():
            sys.exit(f"parts.toml names {part['text']}, which is missing")
        lines = [part["name"], "{licence}: {text}".format_map(part), part.get("source")]
        entries.append("\n    ".join(filter(None, lines)) + "\n")
    (folder / "INDEX.txt").write_text("\n".join(entries), encoding="utf-8")


def unlisted(libraries: Iterable[str]) -> list[str]:
    """Those of the libraries' file names that parts.toml does not account for."""
    patterns = "|".join(part["files"] for part in _parts() if "files" in part)
    return [name for name in libraries if not re.match(f"(lib)?({patterns})", Path(name).name, re.IGNORECASE)]


def _parts() -> list[dict[str, str]]:
    table = tomllib.loads((_HERE / "parts.toml").read_text(encoding="utf-8"))
    return [{"name": name, **part} for name, part in table.items()]


def _packages_of(modules: Iterable[str]) -> list[str]:
    owners = packages_distributions()
    return sorted({package for module in modules for package in owners.get(module.split(".")[0], [])})


def _python_licence() -> Path:
    """conda's Python for Windows has the second name."""
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):
            if (path := Path(folder, name)).exists():
                return path
    sys.exit("this Python has no licence file to put in the bundle")


def _copy_installed_licence(package: str, folder: Path) -> dict[str, str]:
    installed = distribution(package)
    texts = [file for file in installed.files or [] if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))]
    if not texts:
        sys.exit(f"{package} is bundled, but has no licence file: add it to packaging/parts.toml")
    (folder / f"{package}.txt").write_bytes(b"\n".join(file.read_binary() for file in texts))
    licence = installed.metadata.get_all("License-Expression", ["Its own terms"])[0]
    return {"name": f"{package} {installed.version}", "licence": licence, "text": f"{package}.txt"}
