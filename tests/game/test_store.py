import errno
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from engine.formats import read_level
from game.levels.entries import Entry, Source
from game.saves import writer
from game.saves.progress import Progress, Tally
from game.saves.recent import RecentLevels
from game.saves.records import Record
from game.saves.settings import Settings
from game.saves.store import Store
from game.saves.writer import Writer
from solvers.answers import Route

PATCH = read_level("name: Patch\nmode: place\n#####\n#...#\n#..@#\n#####")
PINE = Entry(read_level("T.\nPS"), Source.DAILY, "2027-01-02")
RECORD = Record("shadow", "daily", "2027-01-02", 6, 4, 2, False)

# Players have files like these, under these names, so they must open for ever.
PINNED = {
    "settings.json": """{"version": 1, "high_contrast": true, "reduced_motion": false, "full_screen": false,
        "warn_lost_par": true, "play_forced": false, "text_size": 115, "volume": 30, "animation_speed": 200,
        "endless_difficulty": "hard", "bindings": {"hint": ["key:j", "", "pad:x"]}}""",
    "latest.json": r"""{"version": 1, "level": "name: Patch\nmode: place\n#####\n#...#\n#..@#\n#####\n",
        "source": "endless", "detail": "easy", "par": 0}""",
    "records/45202331c6bb0f3d0ef4.json": """{"version": 1, "kind": "shadow", "source": "daily", "day": "2027-01-02",
        "best": 6, "par": 4, "stars": 2, "unaided": false}""",
    "plays/25dfc03dd178418e75b7.json": """{"version": 1, "steps": [[2, 2], "restart", [2, 4], [2, 2], "R"],
        "cursor": 4, "aided": [0], "automatic": [], "won": false, "moves": 4, "hints": 1, "seconds": 9}""",
}


@pytest.fixture
def notices():
    return []


@pytest.fixture
def store(home, notices):
    return store_in(home, notices.append)


def store_in(folder, notify=pytest.fail):
    return Store(Writer(folder, notify))


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def change(store, **settings):
    store.update("settings", Settings(), **settings)


def settings_in(folder):
    return store_in(folder).read("settings", Settings())


def failing(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


def test_version_1_saves_open(home, store, notices):
    for name, text in PINNED.items():
        put(home / name, text)
    progress = Progress(store)
    assert settings_in(home) == Settings(
        high_contrast=True,
        warn_lost_par=True,
        text_size=115,
        volume=30,
        animation_speed=200,
        endless_difficulty="hard",
        bindings={"hint": ["key:j", "", "pad:x"]},
    )
    assert RecentLevels(store, progress).latest() == (Entry(PATCH, Source.ENDLESS, "easy", 0), None)
    assert list(progress.daily_records()) == [progress.record(PINE)] == [RECORD]
    history, play = progress.resume(PATCH.board)
    assert history.redo().moves == (*history.moves, "R") == ((2, 4), (2, 2), "R")
    assert (play.aided, play.moves, play.hints, play.seconds) == ([0], 4, 1, 9)
    assert notices == []


def test_a_missing_field_takes_its_default(home):
    put(home / "settings.json", '{"version": 1, "volume": 10}')
    assert settings_in(home) == Settings(volume=10)


@pytest.mark.parametrize(
    "damage",
    [b"", b"\0\0\0\0", b"\xff{", b"[]", b"{}", b"[" * 100_000, b'{"version": 1, "volume": 7}', b'{"version": true}'],
    ids=lambda damage: repr(damage[:30]),
)
def test_a_damaged_file_is_kept_aside_and_told_once(home, store, notices, damage):
    put(home / "settings.damaged-1", b"earlier")
    put(home / "settings.json", damage)
    assert store.read("settings", Settings()) == store.read("settings", Settings()) == Settings()
    change(store, volume=10)
    assert [path.read_bytes() for path in sorted(home.glob("*.damaged-*"))] == [b"earlier", damage]
    assert len(notices) == 1
    assert "settings.damaged-2" in notices[0]
    assert settings_in(home).volume == 10


@pytest.mark.parametrize(("text", "notice"), [('{"version": 99, "volume": "loud"}', "newer"), ("{", "Saving failed")])
def test_a_newer_file_or_one_that_cannot_be_moved_is_never_overwritten(home, store, notices, monkeypatch, text, notice):
    monkeypatch.setattr(Path, "rename", failing(errno.EACCES))
    put(home / "settings.json", text)
    change(store, volume=10)
    change(store, text_size=130)
    store.writer.flush()
    assert store.read("settings", Settings()) == Settings(volume=10, text_size=130)
    assert (home / "settings.json").read_text() == text
    assert len(notices) == 1
    assert notice in notices[0]


def test_copies_that_save_at_the_same_moment_lose_nothing(home, monkeypatch):
    monkeypatch.setattr(writer, "LOCK_SECONDS", 1000)  # however busy the machine

    def play(_):
        progress = Progress(store_in(home))
        for _ in range(50):
            progress.save_play(PINE.level.board, Tally(moves=1))

    with ThreadPoolExecutor(3) as copies:
        list(copies.map(play, range(3)))
    assert Progress(store_in(home)).play(PINE.level.board).moves == 150


def test_a_copy_that_hangs_with_the_lock_does_not_stop_another(home, store, monkeypatch):
    monkeypatch.setattr(writer, "LOCK_SECONDS", 0.002)
    with Writer(home, pytest.fail).locked():
        change(store, volume=10)
    assert settings_in(home).volume == 10


def test_a_worse_result_from_another_copy_leaves_the_record(home, store):
    one, other = Progress(store), Progress(store_in(home))
    assert other.record(PINE) == Record()
    board, par = PINE.level.board, Route((), 4, 4)
    for progress, moves in ((one, "DULLUR"), (other, "DUDULLUR")):
        progress.change_record(
            PINE,
            lambda record, moves=moves: record.with_line(board, tuple(moves), len(moves), False, False).against(
                board, par
            ),
        )
    assert (one.record(PINE)[:7], one.record(PINE).route) == (RECORD[:7], "DULLUR")


@pytest.mark.parametrize(("owner", "call", "code"), [(os, "fsync", errno.ENOSPC), (Path, "mkdir", errno.EROFS)])
def test_a_full_or_read_only_disk_gives_one_notice_and_play_goes_on(home, store, notices, owner, call, code):
    change(store, volume=10)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, call, failing(code))
        for _ in range(100):
            change(store, volume=20)
        Progress(store).change_record(PINE, lambda _: RECORD)
        store.writer.flush()
    assert (store.read("settings", Settings()).volume, list(Progress(store).daily_records())) == (20, [RECORD])
    assert len(notices) == 1
    assert os.strerror(code) in notices[0]
    assert settings_in(home).volume == 10
    assert not list(home.rglob("*.tmp"))


def test_once_there_is_room_again_both_copies_changes_are_kept(home, store):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", failing(errno.ENOSPC))
        change(store, volume=20)
    change(store_in(home), text_size=130)
    change(store, play_forced=True)
    assert store.writer.flush()
    assert settings_in(home) == Settings(volume=20, text_size=130, play_forced=True)


def test_partial_files_of_killed_copies_are_swept(home):
    for name in ("latest.json.7.tmp", "plays/a.json.8.tmp", "levels/b.txt.9.tmp", "not-ours.tmp"):
        put(home / name, "{")
        os.utime(home / name, (1e9, 1e9))
    put(home / "in-use.json.10.tmp", "{")
    store_in(home)
    assert sorted(path.name for path in home.rglob("*.tmp")) == ["in-use.json.10.tmp", "not-ours.tmp"]


ODD_VALUES = [
    None,
    True,
    -1,
    3,
    10**30,
    1.5,
    float("nan"),
    "",
    "L",
    "daily",
    "\ud800\0",
    [],
    {},
    [[9, 9]],
    [2, 2],
    [{}],
]


def mangled(value, chance):
    if not (value and isinstance(value, list | dict)) or chance.random() < 0.15:
        return chance.choice(ODD_VALUES)
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = mangled(value[key], chance)
    return value


def test_mangled_saves_never_raise_and_are_never_lost(tmp_path):
    chance, notices = Random(1), []
    for attempt in range(300):
        folder = tmp_path / str(attempt)
        for name, text in PINNED.items():
            data = bytearray(json.dumps(mangled(json.loads(text), chance)) if attempt % 3 else text, "ascii")
            if attempt % 3 == 0:
                data[chance.randrange(len(data))] = chance.randrange(256)
            put(folder / name, data)
        store = store_in(folder, notices.append)
        progress = Progress(store)
        store.read("settings", Settings()).check()
        assert all(0 <= record.stars <= 3 for record in progress.records())
        assert progress.resume(PATCH.board)[0].position.score <= 5
        assert all(entry.caption() for entry in RecentLevels(store, progress).unfinished())
        assert sum(path.is_file() for path in folder.rglob("*")) == len(PINNED)
    assert 600 < len(notices) < 1200
