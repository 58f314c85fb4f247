"""`pyinstaller build.spec` builds the folder dist/shadow-snake. See docs/releasing.md."""

import shutil
import subprocess
import sys
from pathlib import Path

from packaging.version import Version
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

ROOT, WORK, DIST = Path(CONF["specpath"]), Path(CONF["workpath"]), Path(CONF["distpath"])
sys.path[:0] = [str(ROOT), str(ROOT / "packaging")]

from compiled import ensure_compiled
from glibc import glibc_needed
from icons import draw_icon, draw_installer_panel
from modules import needed_modules
from notices import gather_licences, unlisted

from assets.paths import FOLDER, MODULE_LIST, PACKING_LIST
from assets.tables import write_parsed_copies
from game import __version__

NAME, TITLE = "shadow-snake", "Shadow & Snake"
WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
LINUX = not (WINDOWS or MACOS)
ICON = FOLDER / "sprites/icon.svg"

# Optional or dormant imports of the libraries. hashlib and asyncio both do without OpenSSL.
UNUSED_MODULES = [
    *("cython", "Cython", "setuptools", "pkg_resources"),
    *("numpy", "OpenGL", "pygame.surfarray", "pygame.sndarray", "pygame._debug"),
    *("_hashlib", "ssl", "_ssl", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "readline", "_uuid"),
    *("pydoc", "tkinter", "unittest", "xml", "xmlrpc", "pyexpat", "sqlite3", "_sqlite3"),
]

# Graphics drivers need the player's own copies of the first three. The last serves only pygame.midi.
UNWANTED_LIBRARIES = ("libstdc++", "libgcc_s", "libz.so", "portmidi")


def assets_with_lists(modules):
    """The selftest looks for all that the lists name."""
    found = (path for path in FOLDER.rglob("*") if path.is_file() and path.suffix not in (".py", ".pyc", ".po", ".pot"))
    files = sorted(path.relative_to(FOLDER) for path in found)
    (WORK / PACKING_LIST).write_text("\n".join(file.as_posix() for file in files), encoding="utf-8")
    (WORK / MODULE_LIST).write_text("\n".join(modules), encoding="utf-8")
    return [
        *((str(WORK / name), "assets") for name in (PACKING_LIST, MODULE_LIST)),
        *((str(FOLDER / file), str("assets" / file.parent)) for file in files),
    ]


def hold_back_hooks(analysis):
    """PyInstaller runs these at every start, and their imports take longer than most solves.

    One mends a function that the game never calls. The entry script imports the others where they are needed.
    """
    for name, path, kind in list(analysis.scripts):
        if name in ("pyi_rth_inspect", "pyi_rth_multiprocessing", "pyi_rth_pkgutil"):
            analysis.scripts.remove((name, path, kind))
        if name in ("pyi_rth_multiprocessing", "pyi_rth_pkgutil"):
            analysis.pure.append((name, path, "PYMODULE"))


def without_symbols(name, path, kind):
    """Python's debugging symbols can outweigh all the rest. pygame's libraries are patched, and break if stripped."""
    if kind == "SYMLINK" or name.startswith("pygame"):
        return name, path, kind
    stripped = WORK / "stripped" / name
    stripped.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", stripped, path], check=True)
    return name, str(stripped), kind


def windows_version(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*Version(__version__).release, 0, 0, 0)[:4]
    fields = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "OriginalFilename": f"{name}.exe",
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    # 0x0409 and 0x04B0 stand for US English and Unicode.
    strings = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([strings]), info.VarFileInfo([language])],
    )


def executable(name, console):
    details = {"icon": str(draw_icon(ICON, WORK / "icon.ico")), "version": windows_version(name)} if WINDOWS else {}
    # UTF-8 whatever the locale, which a desktop does not always pass on.
    options = [("X utf8", None, "OPTION")]
    return EXE(
        modules, analysis.scripts, options, name=name, console=console, exclude_binaries=True, upx=False, **details
    )


def make_app(collected):
    """On macOS the folder holds the .app in place of the loose files."""
    any_text = {"CFBundleTypeRole": "Viewer", "LSHandlerRank": "Alternate", "LSItemContentTypes": ["public.text"]}
    app = BUNDLE(
        collected,
        name=f"{TITLE}.app",
        icon=str(draw_icon(ICON, WORK / "icon.icns")),
        bundle_identifier="game.shadow-snake",
        version=__version__,
        info_plist={
            "CFBundleVersion": __version__,
            "CFBundleDocumentTypes": [{"CFBundleTypeName": "Level", **any_text}],
            "LSApplicationCategoryType": "public.app-category.puzzle-games",
            "NSHighResolutionCapable": True,
        },
    )
    shutil.rmtree(DIST / NAME)
    (DIST / NAME).mkdir()
    shutil.move(app.name, DIST / NAME)


def write_readme():
    """The part for this system goes into the part for all."""
    folder = ROOT / "packaging/readme"
    text = (folder / "README.txt").read_text(encoding="utf-8")
    part = (folder / f"{sys.platform}.txt").read_text(encoding="utf-8")
    if LINUX:
        part = part.format(glibc=glibc_needed(DIST / NAME))
    (DIST / NAME / "README.txt").write_text(text.format(version=__version__, system=part), encoding="utf-8")


ensure_compiled(ROOT)
write_parsed_copies(FOLDER)
needed = needed_modules(ROOT)
analysis = Analysis(
    [str(ROOT / "packaging/entry.py")],
    pathex=[str(ROOT)],
    datas=assets_with_lists(needed),
    hiddenimports=needed,
    excludes=UNUSED_MODULES,
)
hold_back_hooks(analysis)
binaries = [entry for entry in analysis.binaries if not Path(entry[0]).name.startswith(UNWANTED_LIBRARIES)]
if WINDOWS:
    # pygame's hook puts its libraries in the top folder, where Windows finds them. PyInstaller adds second copies.
    second_copies = {Path("pygame", name) for name, _, _ in binaries}
    binaries = [entry for entry in binaries if Path(entry[0]) not in second_copies]
if LINUX:
    binaries = [without_symbols(*entry) for entry in binaries]
# pygame's own font is a fallback that the game never uses.
datas = [entry for entry in analysis.datas if not entry[0].endswith("freesansbold.ttf")]

modules = PYZ(analysis.pure)
executables = [executable(NAME, console=False)]
if WINDOWS:
    executables.append(executable(f"{NAME}-console", console=True))
collected = COLLECT(*executables, binaries, datas, name=NAME, upx=False)

if WINDOWS:
    # The installer is made from the archive alone.
    shutil.copy(WORK / "icon.ico", DIST / NAME / "_internal")
    draw_installer_panel(ICON, DIST / NAME / "_internal/installer.bmp")
if MACOS:
    make_app(collected)
if LINUX:
    shutil.copytree(ROOT / "packaging/linux", DIST / NAME, dirs_exist_ok=True)
    draw_icon(ICON, DIST / NAME / f"{NAME}.png")
write_readme()
gather_licences(DIST / NAME / "licences", (name for name, _, _ in analysis.pure))
for library in unlisted(name for name, _, kind in binaries if kind == "BINARY"):
    print(f"WARNING: {library} is bundled, but packaging/parts.toml gives no licence for it", file=sys.stderr)
