"""Makes an archive into its system's installer, beside it: `python packaging/installer.py dist/ARCHIVE`.

That for Windows is made on Linux, whose NSIS can write a 64-bit program.
"""

import argparse
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from downloads import finish_download
from glibc import glibc_needed

NAME = "shadow-snake"

_HERE = Path(__file__).resolve().parent
_DEBIAN_CPUS = {"x86_64": "amd64", "aarch64": "arm64"}


class Archive(NamedTuple):
    path: Path
    version: str
    system: str
    cpu: str

    def sibling(self, ending: str) -> Path:
        return self.path.with_name(f"{NAME}-{self.version}-{self.system}-{self.cpu}{ending}")


def windows_setup(archive: Archive, scratch: Path) -> Path:
    shutil.unpack_archive(archive.path, scratch)
    setup = archive.sibling("-setup.exe")
    # Windows wants four plain numbers, which a version such as 2.0.0rc1 is not.
    numbers = [*re.split(r"[^\d.]", archive.version)[0].strip(".").split("."), "0", "0", "0"][:4]
    facts = {"VERSION": archive.version, "NUMBERS": ".".join(numbers), "FOLDER": scratch / NAME, "OUTPUT": setup}
    defines = [f"-D{name}={value}" for name, value in facts.items()]
    subprocess.run(["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, _HERE / "windows.nsi"], check=True)
    return setup


def debian_package(archive: Archive, scratch: Path) -> Path:
    def place(name: str) -> Path:
        (scratch / name).parent.mkdir(parents=True, exist_ok=True)
        return scratch / name

    game = place(f"usr/lib/{NAME}")
    subprocess.run(["tar", "-xzf", archive.path, "-C", game.parent], check=True)
    place(f"usr/bin/{NAME}").symlink_to(f"../lib/{NAME}/{NAME}")
    (game / f"{NAME}.png").rename(place(f"usr/share/icons/hicolor/256x256/apps/{NAME}.png"))
    shutil.copyfile(game / "licences/INDEX.txt", place(f"usr/share/doc/{NAME}/copyright"))
    place(f"usr/share/doc/{NAME}/licences").symlink_to(f"../../../lib/{NAME}/licences")
    entry = re.sub(r"(?m)^(#|Exec=|Icon=).*\n", "", (game / f"{NAME}.desktop").read_text(encoding="utf-8"))
    place(f"usr/share/applications/{NAME}.desktop").write_text(f"{entry}Exec={NAME} %f\nIcon={NAME}\n", "utf-8")
    for loose_only in (f"{NAME}.desktop", "add-to-menu.sh", "README.txt"):
        (game / loose_only).unlink()
    control = (_HERE / "debian-control.txt").read_text(encoding="utf-8")
    place("DEBIAN/control").write_text(
        control.format(
            # A tilde sorts a trial version before its release.
            version=re.sub(r"\.?(a|b|rc|dev)", r"~\1", archive.version),
            cpu=_DEBIAN_CPUS[archive.cpu],
            glibc=glibc_needed(game),
            size=sum(path.lstat().st_size for path in scratch.rglob("*")) // 1024,
        ),
        "utf-8",
    )
    package = archive.sibling(".deb")
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", scratch], check=True)
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", scratch, package], check=True)
    return package


def disk_image(archive: Archive, scratch: Path) -> Path:
    subprocess.run(["ditto", "-x", "-k", archive.path, scratch], check=True)
    (scratch / NAME / "Applications").symlink_to("/Applications")
    image = archive.sibling(".dmg")
    options = ["-volname", "Shadow & Snake", "-fs", "HFS+", "-format", "ULFO", "-ov"]
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", scratch / NAME, image], check=True)
    return image


_MAKERS = {"windows": windows_setup, "linux": debian_package, "macos": disk_image}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    path = parser.parse_args().archive.resolve()
    named = re.fullmatch(rf"{NAME}-(.+)-({'|'.join(_MAKERS)})-(\w+)\.(?:zip|tar\.gz)", path.name)
    if not (named and path.is_file()):
        parser.error(f"{path} is not an archive from packaging/archive.py")
    archive = Archive(path, *named.groups())
    with tempfile.TemporaryDirectory() as scratch:
        finish_download(_MAKERS[archive.system](archive, Path(scratch)))


if __name__ == "__main__":
    main()
