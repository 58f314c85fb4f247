"""The modules that a bundle needs. PyInstaller sees none that is imported by name or from machine code."""

import ast
from pathlib import Path

_PACKAGES = ("engine", "solvers", "game")


def needed_modules(root: Path) -> list[str]:
    """The game's own, and those that any of them imports, however late."""
    names = {"_shadow_snake_runtime"}
    for source in (path for package in _PACKAGES for path in (root / package).rglob("*.py")):
        names.add(".".join(source.relative_to(root).with_suffix("").parts).removesuffix(".__init__"))
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    return sorted(name for name in names if name.split(".")[0] != "cython" and not name.endswith("__main__"))
