"""A walk through every screen of the game."""

from engine.formats import read_level
from game.levels.entries import Entry
from game.window.onward import ending

ONE_PINE = "name: One Pine\nT.\nPS\n"
PINES = """name: Two Pines
.....T..T.
..T.......
...P...T..
.......T..
.T...S....
.........T
...TT.....
"""
PATCH = """name: Stony Patch
#########
#......@#
#.......#
#.......#
#.......#
#.......#
#....@..#
#..@...@#
#########
"""
LOSABLE = "name: One Way\n~~~~~~\n~~.~~~\n~.T~~~\n~PST~~\n~~~~~~\n"
FENCED = "name: Fenced\nP....\n..TTT\n..TST\n..TTT\n"
FAR_APART = "0 0 400 150 2\n1 2\n-3 1\n"


def record(player, text):
    return player.services.progress.record(Entry(read_level(text)))


def take_wrong_turn(player):
    """Follows the hints until another move is worse, and makes that one."""
    while not (wrong := getattr(player.level.analysis.hint.reason, "wrong", None)):
        player.keys("space")
    return next(iter(wrong))


def walk(player):
    """Yields each screen's name while it is on show."""
    yield "title"
    for name in ("credits", "daily", "endless", "statistics", "help", "my_levels"):
        player.click(name)
        yield name
        player.keys("esc")
    player.click("settings")
    yield "settings"
    player.click("controls")
    yield "controls"
    player.keys("esc", "esc")
    player.click("journey")
    yield "map"
    player.click("terrace", "path head-gardener")
    yield "map-side-path"
    player.click("list")
    yield "list"
    player.keys("esc")
    player.click("dusk", "first-steps")
    yield "story"
    player.keys("enter")
    yield "first-level"
    player.follow_hints()
    yield "first-win"
    player.open(PINES)
    player.keys("h")
    yield "shadow-hint-nudge"
    player.keys("h")
    yield "shadow-hint"
    player.keys("h")
    yield "shadow-route"
    player.keys("o")
    yield "shadow-overlay"
    player.keys("o", "up", "up", "h")
    yield "shadow-off-par"
    player.keys("p", "p")
    yield "auto-solve"
    player.keys("esc")
    yield "pause"
    player.click("share")
    yield "share"
    player.click("open_file")
    yield "files"
    player.open(FENCED)
    player.keys("h")
    yield "impossible"
    player.open(FAR_APART)
    yield "off-screen"
    player.open(PATCH)
    player.keys("h")
    yield "snake-start-nudge"
    player.keys("h")
    yield "snake-start"
    player.keys("o")
    yield "snake-overlay"
    player.keys("o")
    yield "snake-starts"
    player.keys("o", "space", "space", "space", "space")
    wrong = take_wrong_turn(player)
    player.keys("h")
    yield "snake-hint-nudge"
    player.keys("h")
    yield "snake-hint"
    player.keys("h")
    yield "snake-route"
    player.steer(wrong)
    while not player.level.position.finished:
        player.keys("space")
    yield "stuck"
    player.click("review")
    yield "review"
    player.open("mode: place\n" + PATCH)
    player.keys("h")
    yield "place-nudge"
    player.keys("h")
    yield "place"
    player.follow_hints()
    yield "snake-win"
    player.keys("esc")
    player.click("title", "my_levels", "new_shadow")
    player.click_cell((1, 1))
    yield "forest-editor"
    player.keys("esc")
    player.click("leave_editor", "new_snake")
    player.drag(player.pixel((3, 3)), player.pixel((3, 5)))
    yield "garden-editor"
    player.click("menu", "rename")
    player.type("Лес и сад")
    yield "naming"
    player.keys("enter", "esc")
    yield "editor-menu"
    player.click("leave_editor")
    yield "shelf"
    player.click(player.scene.levels[0].path.name)
    yield "level-menu"
    player.keys("esc", "esc")
    player.click("daily", "snake")
    player.follow_hints()
    yield "daily-win"
    player.keys("esc")
    player.click("title")
    yield "title-with-continue"
    player.click("recent")
    yield "recent"
    player.keys("esc")
    yield from _packs(player)
    player.click("statistics", "reset")
    yield "reset"
    player.click("confirm_reset", "restore")
    yield "restore"
    player.click(player.scene.focus.controls[-1].name)
    player.go(ending(is_crowned=True))
    for card in ("ending", "home", "every-gem"):
        yield card
        player.keys("enter")


def _packs(player):
    """From the title screen and back to it, with some of My levels made."""
    player.click("packs")
    yield "no-packs"
    player.click("make_pack")
    yield "nothing-gathered"
    player.click("choose_levels", "choose_all")
    yield "choosing"
    player.click("done")
    yield "gathering"
    player.click("export_pack")
    yield "exported"
    top, pine = "title: Week 3\nauthor: Room 12\n", "note: Let the tree hold it.\n" + ONE_PINE
    player.open(top + pine)
    player.open("\n".join(("help: off", top, pine, PINES, PATCH)))
    yield "another-version"
    player.click("replace", "level 1")
    player.steer("LLUR")
    player.click("menu", "leave_level")
    player.wait(1)
    yield "pack"
    player.click("copy_results")
    player.type("Seat 7")
    yield "signing"
    player.keys("enter", "ctrl+v")
    player.wait(1)
    yield "results"
    player.click("watch_lines")
    player.wait(3)
    yield "replayed-result"
    player.click("leave_results", "back")
    player.wait(1)
    yield "packs"
    player.link.held = []
    player.open("T..\nP.S\n")
    player.click("menu", "share", "save_picture")
    yield "picture-menu"
    player.click("overlay")
    yield "waiting"
    player.click("cancel")
    player.link.release()
    player.go()
