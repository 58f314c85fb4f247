"""Kills the game at random moments of play and opens its saves again: `python -m benchmarks.kills [COUNT]`."""

import argparse
import multiprocessing
import os
import random
import tempfile
import time
from multiprocessing.connection import Connection
from pathlib import Path

import pygame

from engine.formats import read_level
from game.levels.entries import Entry
from game.play.actions import Setup
from game.puzzles import window_puzzles
from game.saves.progress import Progress
from game.saves.recent import RecentLevels
from game.saves.settings import Settings
from game.saves.store import Store
from game.saves.writer import Writer
from game.window.app import App
from game.window.scenes.level import LevelScene
from tools.player import FRAME, key_event

LEVEL = read_level("TP..S\n")


def _play_without_end(home: Path, pipe: Connection) -> None:
    """Walks away from the tree, so every move is legal, and says after each how many there are."""
    app = App(home, window_puzzles(), (800, 600))
    app.stack.open(Setup(Entry(LEVEL)))
    app.tick(FRAME)
    scene = app.scene
    assert isinstance(scene, LevelScene)
    while True:
        app.handle(key_event(pygame.KEYDOWN, "down"))
        cursor = scene.level.play.history.cursor
        pipe.send(cursor)
        if cursor % 5 == 0:
            app.services.change_settings(volume=cursor % 100 // 10 * 10)
        if cursor % 20 == 0:
            app.tick(FRAME)


def _moves_lost_by_one_kill(home: Path, notices: list[str]) -> int:
    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe()
    game = context.Process(target=_play_without_end, args=(home, far_end))
    game.start()
    far_end.close()
    made: int = pipe.recv()
    time.sleep(random.uniform(0, 0.08))
    game.kill()
    game.join()
    try:
        while True:
            made = pipe.recv()
    except (EOFError, ConnectionError):
        store = Store(Writer(home, notices.append))
        store.read("settings", Settings())
        assert RecentLevels(store, Progress(store)).latest()[0]
        return max(made - Progress(store).resume(LEVEL.board)[0].cursor, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=200)
    count = parser.parse_args().count
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    notices: list[str] = []
    with tempfile.TemporaryDirectory() as home:
        lost = [_moves_lost_by_one_kill(Path(home, str(kill // 20)), notices) for kill in range(count)]
    print(f"{count} kills: {len(notices)} saves failed to open, at most {max(lost)} finished moves lost", *notices)


if __name__ == "__main__":
    main()
