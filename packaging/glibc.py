"""The oldest glibc on which a Linux bundle starts."""

import re
import subprocess
from pathlib import Path


def glibc_needed(folder: Path) -> str:
    """The newest version that any program or library in the folder asks for."""
    programs = [path for path in folder.rglob("*") if path.is_file() and path.read_bytes().startswith(b"\x7fELF")]
    listing = subprocess.check_output(["readelf", "--version-info", "--wide", *programs], text=True)
    versions: list[str] = re.findall(r"Name: GLIBC_([\d.]+)", listing)
    return max(versions, key=lambda version: [int(number) for number in version.split(".")])
