"""On Windows or under Wine: self-tests the archive in dist/, then installs, upgrades and uninstalls the game.

It installs for the present user, so it refuses to run where the game is installed or has saves.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import winreg
from pathlib import Path
from subprocess import PIPE

DIST = Path(__file__).resolve().parent.parent / "dist"
INSTALLED = Path(os.environ["LOCALAPPDATA"], "Programs/shadow-snake")
SAVES = Path(os.environ["LOCALAPPDATA"], "shadow-snake")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Shadow & Snake.lnk")
LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\shadow-snake"
CONSOLE = "shadow-snake-console.exe"
GARDEN = b"4 2\n2 2\n3 3\n"

# The bundle must not lean on this Python's libraries.
BARE = {name: value for name, value in os.environ.items() if name != "WINEPATH"} | {"PATH": ""}


def check(is_true: object, claim: str) -> None:
    if not is_true:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, env=BARE, timeout=180, check=False).returncode == 0


def listed(name: str) -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, LISTING) as key:
            return winreg.QueryValueEx(key, name)[0]
    except FileNotFoundError:
        return None


def check_streams(program: Path) -> None:
    for language, word in {"en": "this name", "ru": "файл", "zh_CN": "文件"}.items():
        done = subprocess.run([program, "solve", "what?"], capture_output=True, env=BARE | {"LANGUAGE": language})
        check(word.encode() in done.stderr, f"it refuses a bad file name in UTF-8 ({language})")
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        done = subprocess.run([program, "solve"], input=GARDEN, stdout=pipe, stderr=PIPE, env=BARE)
    check((done.returncode, done.stderr) == (0, b""), "it is quiet about a closed pipe")


def check_archive(archive: Path) -> None:
    with tempfile.TemporaryDirectory(suffix=" Mes jeux préférés Игры", ignore_cleanup_errors=True) as folder:
        shutil.unpack_archive(archive, folder)
        program = Path(folder, "shadow-snake", CONSOLE)
        check(succeeds(program, "selftest"), "the archive's console program passes its selftest")
        answer = subprocess.check_output([program, "solve"], input=GARDEN, env=BARE)
        check(answer.splitlines() == [b"1 2", b"0 2"], "it solves a garden from a pipe")
        check_streams(program)
        picture = Path(folder, "garden.png")
        subprocess.run([program, "render", "-", "-o", picture, "--route"], input=GARDEN, env=BARE, check=True)
        check(picture.read_bytes().startswith(b"\x89PNG"), "it draws a level to a file")


def check_install(setup: Path) -> None:
    check(succeeds(setup, "/S"), "the installer runs")
    check(b"shadow-snake.exe" in SHORTCUT.read_bytes(), "the Start menu has the game")
    check(listed("DisplayVersion") == setup.name.split("-")[2], "the list of apps has its version")


def check_upgrade(setup: Path) -> None:
    outdated = INSTALLED / "_internal/outdated.pyd"
    outdated.touch()
    # Once it has taken more than a pipe holds, it is running, and waits for the rest of its input.
    with subprocess.Popen([INSTALLED / CONSOLE, "solve"], stdin=PIPE, stdout=PIPE, env=BARE) as game:
        game.stdin.write(b"\n" * 100_000)
        check(not succeeds(setup, "/S") and outdated.exists(), "an upgrade leaves a running game alone")
        game.communicate(GARDEN)
    check(succeeds(setup, "/S") and not outdated.exists(), "an upgrade leaves nothing of the old version")
    check(succeeds(INSTALLED / "shadow-snake.exe", "selftest"), "the installed game passes its selftest")


def check_uninstall() -> None:
    # It starts a copy of itself and returns at once. The listing is the last thing that the copy removes.
    subprocess.run(listed("QuietUninstallString"), check=True)
    deadline = time.monotonic() + 60
    while listed("DisplayName") and time.monotonic() < deadline:
        time.sleep(0.2)
    check(not (listed("DisplayName") or INSTALLED.exists() or SHORTCUT.exists()), "the uninstaller removes the game")


def main() -> None:
    archives = sorted(DIST.glob("*-windows-*.zip"), key=os.path.getmtime)
    check(archives, "dist/ has an archive for Windows")
    setup = archives[-1].with_name(f"{archives[-1].stem}-setup.exe")
    check(not (INSTALLED.exists() or SAVES.exists()), f"there is nothing at {INSTALLED} or {SAVES}")
    check_archive(archives[-1])
    save = SAVES / "kept.txt"
    SAVES.mkdir()
    save.touch()
    try:
        check_install(setup)
        check_upgrade(setup)
        check_uninstall()
        check(save.exists(), "the saves are kept")
    finally:
        shutil.rmtree(SAVES, ignore_errors=True)


if __name__ == "__main__":
    main()
