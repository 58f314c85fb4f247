"""The page of statistics, and starting afresh from it."""

import errno
import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.levels.campaign import main_path
from game.saves.store import Store
from tests.game.test_journey import earn

OLD_PROFILE = Path(__file__).parent / "profile-1.0.0"
TODAY = date(2027, 3, 10)


def write(home, name, **fields):
    path = home / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"version": 1, **fields}))


def open_statistics(player):
    player.services.today = lambda: TODAY
    player.click("statistics")
    while not player.scene.totals:
        player.wait()


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name != "lock")
    return {path.relative_to(folder): path.read_bytes() for path in found}


@pytest.fixture
def veteran(launch, home):
    shutil.copytree(OLD_PROFILE, home)
    player = launch()
    open_statistics(player)
    return player


def test_the_bests_and_totals_are_those_of_the_records(launch, home):
    def daily(days_ago, key, **fields):
        day = (TODAY - timedelta(days_ago)).isoformat()
        write(home, f"dailies/{day}-{key}", **{"kind": "snake", "source": "daily", "day": day, "stars": 1} | fields)

    for days_ago in (1, 2, 4, 5, 6):
        daily(days_ago, "a")
    daily(3, "a", is_late=True)
    daily(7, "a", stars=0)
    for key in "bcd":
        daily(5, key)
    write(home, "records/a", kind="shadow", source="endless", stars=3, best=17, unaided=True)
    write(home, "records/b", kind="shadow", source="endless", stars=3, best=30)
    write(home, "records/c", kind="snake", source="opened", stars=3, best=0, unaided=True, route="LURD")
    write(home, "records/d", kind="snake", source="endless")
    write(home, "plays/a", moves=1200, hints=2, seconds=3600)
    write(home, "plays/b", moves=34, hints=1, seconds=130)
    player = launch()
    open_statistics(player)
    assert (
        "Most days in a row 3 Days with every daily solved 1 "
        "Longest chase for a gem, in moves 17 Longest meal for a gem, in slides 4"
    ) in player.reads()
    player.wheel(-20)
    assert (
        "DAILY PUZZLES 9 DAYS IN A ROW 2 ENDLESS LEVELS 2 MOVES 1,234 MOVE HINTS AND REWINDS 3 TIME PLAYED 1 h 2 min"
        in player.reads()
    )


def test_no_frame_reads_more_than_a_few_hundred_files(launch, home, monkeypatch):
    for number in range(1500):
        day = (TODAY - timedelta(number)).isoformat() if number < 20 else ""
        write(home, f"records/{number:020}", kind="snake", source="daily" if day else "endless", day=day, stars=3)
    player, reads, read = launch(), [0], Store.read
    player.services.today = lambda: TODAY
    player.wait(2)

    def counted(*arguments):
        reads[-1] += 1
        return read(*arguments)

    monkeypatch.setattr(Store, "read", counted)
    player.click("statistics")
    while not player.scene.totals:
        reads.append(0)
        player.wait()
    assert (player.scene.totals.endless, player.scene.totals.streak) == (1480, 20)
    assert max(reads) < 200


def test_a_region_leads_to_the_map_and_a_day_to_its_puzzles(veteran):
    veteran.click("lake")
    assert veteran.scene.chosen.region == "lake"
    veteran.keys("esc")
    veteran.wait(0.3)
    veteran.click("2027-03-02")
    assert "2027-03-02" in veteran.reads()


def test_a_reset_keeps_a_backup_that_comes_back_whole(veteran, home):
    before, figures = files(home), veteran.reads()
    veteran.choose_by_keys("reset")
    veteran.keys("enter")
    assert files(home) == before, "the focus starts on Cancel"
    veteran.click("reset", "confirm_reset")
    (backup,) = (home / "backups").iterdir()
    assert str(backup) in veteran.notices
    assert files(backup) == {
        name: data for name, data in before.items() if name.parts[0] not in ("settings.json", "levels")
    }
    veteran.keys("esc")
    assert veteran.control("begin")
    open_statistics(veteran)
    assert "LEVELS SOLVED 0 /" in veteran.reads()
    veteran.click("restore", backup.name)
    veteran.keys("esc")
    open_statistics(veteran)
    assert veteran.reads() == figures
    assert before.items() <= files(home).items()


def test_restoring_keeps_the_present_progress_as_a_backup(veteran, home):
    veteran.click("reset", "confirm_reset")
    (first,) = (home / "backups").iterdir()
    veteran.keys("esc")
    veteran.click("begin")
    veteran.steer("RRR")
    assert veteran.level.result
    veteran.go()
    earned = files(home / "records")
    open_statistics(veteran)
    veteran.click("restore", first.name)
    (second,) = (home / "backups").iterdir()
    assert files(second / "records") == earned != files(home / "records")


@pytest.mark.parametrize("refused", ["records", "plays", "latest.json"])
def test_a_reset_that_fails_part_way_leaves_everything_as_it_was(veteran, home, monkeypatch, refused):
    before, figures, rename = files(home), veteran.reads(), Path.rename

    def refusing(path, target):
        if path == home / refused:
            raise PermissionError(errno.EACCES, "Permission denied")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", refusing)
    veteran.click("reset", "confirm_reset")
    assert "nothing is lost: Permission denied" in veteran.notices
    assert files(home) == before
    veteran.keys("esc")
    open_statistics(veteran)
    assert veteran.reads() == figures


def test_a_reset_with_nowhere_to_put_the_backup_changes_nothing(veteran, home):
    (home / "backups").write_text("a file is in the way")
    before = files(home)
    veteran.click("reset", "confirm_reset")
    assert "nothing is lost" in veteran.notices
    assert files(home) == before


def test_a_backup_tells_its_levels_and_stars(launch, home):
    earn(home, main_path()[:2])
    player = launch()
    player.click("statistics", "reset", "confirm_reset", "restore")
    assert "2 levels · ★ 6" in player.reads()
