from datetime import date
from importlib import import_module

import pytest

from engine.formats import read_level
from game.levels.entries import Entry
from game.play.actions import Action, Mode, Setup
from game.play.controller import Controller
from game.play.describe import describe
from game.puzzles import words_for
from game.saves.bindings import DEFAULTS
from game.saves.progress import Progress
from game.saves.recent import RecentLevels
from game.saves.settings import Settings
from game.saves.store import Store
from game.saves.writer import Writer
from game.solving.queue import SolverQueue
from tools.player import InlineLink


class Windowless:
    """What a controller needs round it, and a way to drive it."""

    def __init__(self, home):
        store = Store(Writer(home, pytest.fail))
        self.settings, self.progress, self.day = Settings(), Progress(store), date(2027, 3, 20)
        self.recent = RecentLevels(store, self.progress)
        self.link = InlineLink()

    def today(self):
        return self.day

    def open(self, level, mode=Mode.PLAYING):
        """With a solver that has forgotten all its answers."""
        self.solver = SolverQueue(lambda: self.link, pytest.fail)
        entry = level if isinstance(level, Entry) else Entry(read_level(level))
        self.level = Controller(Setup(entry, mode), words_for(entry.level.board.kind), self)
        self.level.enter()
        return self.do()

    def do(self, *steps):
        """Each is an action, a cell, directions, or seconds to let pass."""
        for step in steps or [0]:
            if isinstance(step, Action):
                self.level.act(step)
            elif isinstance(step, tuple):
                self.level.choose(step)
            elif isinstance(step, str):
                for direction in step:
                    self.level.steer(direction)
            else:
                self.level.advance(step)
            self._settle()
        return self

    def _settle(self):
        while True:
            self.level.refresh()
            self.solver.ask(self.level.queries())
            if not (self.solver.update(0) or self.link.replies):
                return

    @property
    def record(self):
        return self.progress.record(self.level.entry)

    @property
    def card(self):
        aids = import_module(f"game.puzzles.{self.level.board.kind}.aids")
        return describe(self.level, aids, {name: name.upper() for name in (*DEFAULTS, "move")}, False).message


@pytest.fixture
def game(home):
    return Windowless(home)
