"""Builds the bundle, and packs it into dist/ with a checksum: `python packaging/archive.py`."""

import platform
import runpy
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from downloads import finish_download

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "dist" / "shadow-snake"

MOST_UNPACKED_MB = 70


def archive_name() -> str:
    version = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    suffix = "tar.gz" if system == "linux" else "zip"
    return f"{FOLDER.name}-{version}-{system}-{platform.machine().lower()}.{suffix}"


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def pack(archive: Path) -> None:
    """Bundles for Linux and macOS hold symlinks, which Python's zipfile would turn into copies."""
    archive.unlink(missing_ok=True)
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-c", "-k", "--sequesterRsrc", "--keepParent", FOLDER, archive], check=True)
    elif sys.platform == "win32":
        shutil.make_archive(str(archive.with_suffix("")), "zip", FOLDER.parent, FOLDER.name)
    else:
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(FOLDER, FOLDER.name, filter=_without_owner)


def main() -> None:
    build = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN", "build.spec"]
    if status := subprocess.run(build, cwd=ROOT, check=False).returncode:
        sys.exit(status)
    archive = FOLDER.with_name(archive_name())
    pack(archive)
    finish_download(archive)
    unpacked = sum(path.lstat().st_size for path in FOLDER.rglob("*")) / 1e6
    print(f"{unpacked:.1f} MB unpacked")
    if unpacked >= MOST_UNPACKED_MB:
        sys.exit(f"A bundle must stay under {MOST_UNPACKED_MB} MB unpacked.")


if __name__ == "__main__":
    main()
