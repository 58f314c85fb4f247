"""How quick the window is, with the real worker: `python -m benchmarks.window [hints|frames|idle|start]...`."""

import argparse
import contextlib
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import pygame

from benchmarks.gardens import random_garden
from benchmarks.measure import print_table
from engine.puzzle import Board, Level
from engine.shadow import Forest
from game.levels.campaign import CampaignLevel, campaign_levels, levels_by_id
from game.levels.entries import Entry, campaign_entry
from game.play.actions import Setup
from game.puzzles import KINDS, window_puzzles
from game.window.app import FRAMES_PER_SECOND, App
from game.window.base.board import BoardScene
from game.window.places import Screen
from game.window.scenes.level import LevelScene
from tools.player import ARROWS, FRAME, key_event

Script = Iterator[Iterable[pygame.Event]]
"""The events of each frame."""

# Those that the same benchmark plays in version 1.0.0.
_FORESTS = ("hide-and-seek", "hedgerow", "fairy-ring", "greek-key", "orion")
_GARDENS = ("corner-stone", "sailing-boat", "rose-arch", "crescent", "molehills", "stepping-stones", "flagpole")

_BARE_WINDOW = "import pygame; pygame.display.init(); w = pygame.Window(size=(1280, 800)); w.get_surface(); w.flip()"
_GAME_WINDOW = """
import os, sys
from game.cli import main as cli
from game.window import display
def show_and_leave(self, title):
    self.window.flip()
    os._exit(0)
display.Display.show = show_and_leave
cli.main(sys.argv[1:])
"""


class Bench:
    def __init__(self, home: Path) -> None:
        self.app = App(home, window_puzzles(), (1920, 1080))
        self.app.import_the_rest()
        self._clock = pygame.Clock()
        self.last_ms: dict[str, float] = {}
        self.opening: list[float] = []
        """The frames in which the last level opened and its board was painted."""
        self.slowest_still = 0.0
        self._time(self.app.services.display, "show")
        self._time(self.app, "draw")
        self.app.stack.open(keep=1)
        self.frame()
        while self.app.services.solver.busy:  # a player comes from the title, whose own level has started the worker
            self.frame()
        self.app.garbage.take_over()  # as `App.run` does

    def frame(self, events: Iterable[pygame.Event] = ()) -> float | None:
        """Milliseconds of input, saving and drawing, without the system's copy to the screen. None if still."""
        self._clock.tick(FRAMES_PER_SECOND)
        pygame.event.clear()
        began = time.perf_counter()
        for event in events:
            self.app.handle(event)
        drew = self.app.tick(FRAME)
        spent = (time.perf_counter() - began) * 1000
        self.slowest_still = max(self.slowest_still, 0 if drew else spent)
        return spent - self.last_ms["show"] if drew else None

    def play(self, entry: Entry) -> LevelScene:
        began = time.perf_counter()
        self.app.stack.open(Setup(entry), keep=1)
        scene, making = self.app.scene, (time.perf_counter() - began) * 1000
        assert isinstance(scene, LevelScene)
        self.paint_board()
        self.opening[0] += making
        return scene

    def paint_board(self) -> None:
        scene, self.opening = self.app.scene, []
        while isinstance(scene, BoardScene) and scene.view.tiles.is_new:
            self.opening.append(self.frame() or 0)

    def frames_until(self, key: str, condition: Callable[[], object]) -> int:
        self.frame(_press(key))
        frames = 1
        while not condition():
            self.frame()
            frames += 1
        return frames

    def _time(self, owner: object, method: str) -> None:
        untimed = getattr(owner, method)

        def timed(*arguments: object) -> object:
            began = time.perf_counter()
            result = untimed(*arguments)
            self.last_ms[method] = (time.perf_counter() - began) * 1000
            return result

        setattr(owner, method, timed)


def _press(name: str) -> list[pygame.Event]:
    return [key_event(pygame.KEYDOWN, name), key_event(pygame.KEYUP, name)]


def _hint_and_overlay_waits(bench: Bench, entry: Entry, chance: random.Random) -> tuple[list[int], float]:
    scene = bench.play(entry)
    began = time.perf_counter()
    bench.frames_until("o", lambda: scene.view.badges and scene.view.badges.is_proven and not scene.view.tiles.stale)
    overlay = (time.perf_counter() - began) * 1000
    hints = []
    for turn in range(6):
        if scene.level.position.finished:
            break
        hints.append(bench.frames_until("h", lambda: (hint := scene.level.analysis.hint) and hint.proven))
        before = scene.level.play.history
        while scene.level.play.history is before:
            wanders = turn >= 3 and not scene.level.pick
            bench.frame(_press(chance.choice(list(ARROWS.values())) if wanders else "space"))
    return hints, overlay


def hints(bench: Bench) -> None:
    """O comes as soon as the board is painted, and H one frame after each move, right or wrong."""
    chance, waits, overlays = random.Random(1), [], []
    for listed in (listed for kind in KINDS for listed in campaign_levels(kind)):
        frames, milliseconds = _hint_and_overlay_waits(bench, campaign_entry(listed), chance)
        waits += frames
        overlays.append(milliseconds)
    print(f"hint: {len(waits)} presses, {waits.count(1)} shown in the same frame, slowest in frame {max(waits)}")
    print(
        f"overlay: {len(overlays)} levels, median {statistics.median(overlays):.0f} ms, slowest {max(overlays):.0f} ms"
    )


def _stepping(bench: Bench, entries: Iterable[Entry]) -> Script:
    for entry in entries:
        scene = bench.play(entry)
        yield from [_press("h")] * 3
        for frame in range(600):
            yield _press("space") if frame % 8 == 0 and not scene.level.result else ()
            if scene.level.result and scene.result_reveal.progress == 1:
                break


def _dragging(button: int, radius: int) -> Script:
    held = [button == each for each in (1, 2, 3)]
    for frame in range(480):
        at = (700 + radius * math.cos(frame / 23), 540 + radius * math.sin(frame / 17))
        kind = {0: pygame.MOUSEBUTTONDOWN, 39: pygame.MOUSEBUTTONUP}.get(frame % 40, pygame.MOUSEMOTION)
        yield [pygame.Event(kind, pos=at, button=button, buttons=held)]


def _painting(bench: Bench, board: Board) -> Script:
    bench.app.stack.open(bench.app.services.my_levels.new(Level(board)))
    bench.paint_board()
    yield from _dragging(pygame.BUTTON_LEFT, 450)


def _panning(bench: Bench, board: Board, zoom: int = 0, key: str = "") -> Script:
    bench.play(Entry(Level(board))).view.camera.zoom(zoom)
    bench.frame(_press(key) if key else ())
    yield from _dragging(pygame.BUTTON_RIGHT, 500)


def _zooming(bench: Bench, entries: Iterable[Entry]) -> Script:
    for entry in entries:
        bench.play(entry)
        for notches in [1] * 4 + [-1] * 12:
            yield from ([pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches)], (), ())


def _browsing(bench: Bench, screen: Screen = Screen.LEVELS, key: str = "down") -> Script:
    bench.app.stack.open(screen, keep=1)
    bench.frame()
    bench.opening = []
    if screen is Screen.MAP:
        while bench.app.services.land.is_busy:
            bench.opening.append(bench.frame() or 0)
        bench.opening += [bench.frame() or 0 for _ in range(30)]  # it fades in
    for frame in range(1200):
        yield _press(key) if frame % 10 == 0 else ()


def _after_a_long_play(bench: Bench, entry: Entry) -> Script:
    bench.play(entry).level.play.play(*"LR" * 25_000)
    bench.frame(_press("left"))
    for frame in range(200):
        yield _press(("right", "left")[frame % 2])


def _opening_levels(bench: Bench, name: str, entries: Iterable[Entry]) -> None:
    openings = []
    for entry in entries:
        bench.play(entry)
        openings.append(bench.opening)
        for _ in range(5):
            bench.frame()
    slowest, counts = list(map(max, openings)), list(map(len, openings))
    print(
        f"{name} opens in {statistics.median(counts):.0f} frames, at most {max(counts)};"
        f" the slowest of them: median {statistics.median(slowest):.1f} ms, at most {max(slowest):.1f} ms"
    )


def _sampled_levels() -> dict[str, list[CampaignLevel]]:
    with_twists = {kind: [each for each in campaign_levels(kind) if not each.level.board.is_plain] for kind in KINDS}
    return {
        "forests": [levels_by_id()[name] for name in _FORESTS],
        "gardens": [levels_by_id()[name] for name in _GARDENS],
        "islands": with_twists["shadow"][2::5],
        "wild gardens": with_twists["snake"][2::5],
    }


def frames(bench: Bench) -> None:
    chance = random.Random(2)
    spots = chance.sample([(x, y) for x in range(220) for y in range(220)], 10_002)
    forest, garden = Forest.plain(spots[0], spots[1], frozenset(spots[2:])), random_garden(128, 128, 0.05, 2)
    scripts = {
        **{name: _stepping(bench, map(campaign_entry, levels)) for name, levels in _sampled_levels().items()},
        "128×128, search running": _stepping(bench, [Entry(Level(garden))]),
        "painting 128×128": _painting(bench, garden),
        "panning 10,000 trees": _panning(bench, forest),
        "the same, overlay filling": _panning(bench, forest._replace(trees=forest.trees - {spots[2]}), key="o"),
        "the same, zoomed out": _panning(bench, forest, -8),
        "zooming": _zooming(bench, [campaign_entry(each) for kind in KINDS for each in campaign_levels(kind)[5::25]]),
        "after 50,000 moves": _after_a_long_play(
            bench, Entry(Level(Forest.plain((0, 0), (1, 0), frozenset({(0, 1)}))))
        ),
        "list of levels": _browsing(bench),
        "walking on the map": _browsing(bench, Screen.MAP, "right"),
    }
    surface = bench.app.services.display.surface
    other, began = surface.copy(), time.perf_counter()
    for _ in range(200):
        surface.blit(other)
    blit = (time.perf_counter() - began) * 1000 / 200
    print(f"1920×1080; one full-screen blit takes {blit:.2f} ms")
    rows = []
    for name, script in scripts.items():
        timed = [(bench.last_ms["draw"], spent) for events in script if (spent := bench.frame(events)) is not None]
        drawing, whole = (sorted(column) for column in zip(*timed, strict=True))
        median, slow = statistics.median(drawing), len(timed) * 99 // 100
        figures = (f"{milliseconds:.1f}" for milliseconds in (drawing[slow], whole[slow], whole[-1]))
        rows.append([name, len(timed), f"{median:.1f} ({median / blit:.0f} blits)", *figures])
    print_table(["Scene", "Frames", "Draw, median ms", "Draw, 99%", "With input, 99%", "Slowest"], rows)
    print(f"the map's land comes in over {len(bench.opening)} frames, of at most {max(bench.opening):.1f} ms")
    _opening_levels(bench, "a level", [campaign_entry(each) for kind in KINDS for each in campaign_levels(kind)[3::10]])
    _opening_levels(bench, "128×128 or 10,000 trees", [Entry(Level(garden)), Entry(Level(forest))])
    print(f"the slowest frame that draws nothing, as when it collects garbage: {bench.slowest_still:.1f} ms")


def idle(bench: Bench) -> None:
    for name, volume in (("music", bench.app.services.settings.music_volume), ("no music", 0)):
        bench.app.services.change_settings(reduced_motion=True, music_volume=volume)
        print(f"still, with reduced motion and {name}: {_share_of_a_core(bench):.2%} of a core")


def _share_of_a_core(bench: Bench) -> float:
    bench.app.running = True
    bench.play(campaign_entry(campaign_levels("shadow")[20]))
    marks: list[tuple[float, float]] = []
    began = time.perf_counter()

    def watch() -> None:
        if time.perf_counter() - began > (2, 12)[len(marks)]:
            marks.append((time.perf_counter(), time.process_time()))
            bench.app.running = len(marks) < 2

    bench.app.run(watch)
    return (marks[1][1] - marks[0][1]) / (marks[1][0] - marks[0][0])


def start(bench: Bench) -> None:
    environment = os.environ | {"SHADOW_SNAKE_HOME": str(bench.app.services.writer.folder)}
    programs = {"bare pygame": _BARE_WINDOW + "; import os; os._exit(0)", "the game": _GAME_WINDOW}
    times: dict[str, list[float]] = {name: [] for name in programs}
    for name in list(programs) * 15:
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", programs[name]], env=environment, check=True, capture_output=True)
        times[name].append(time.perf_counter() - began)
    bare, game = (statistics.median(spent) for spent in times.values())
    print(f"first frame: {game * 1000:.0f} ms, {game / bare:.2f}× a bare pygame window ({bare * 1000:.0f} ms)")


def main() -> None:
    parts = {part.__name__: part for part in (hints, frames, idle, start)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    chosen = [parts[name] for name in parser.parse_args().parts]
    with tempfile.TemporaryDirectory() as home, contextlib.closing((bench := Bench(Path(home))).app):
        for part in chosen:
            part(bench)


if __name__ == "__main__":
    main()
