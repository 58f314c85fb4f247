"""The solver playing by itself on the title screen: generated levels, so that it spoils none of the campaign."""

import random

from engine.formats import read_level
from engine.history import History
from engine.puzzle import Board
from game.puzzles import window_puzzles
from game.solving.questions import Question, hint_question, level_question
from game.solving.queue import SolverQueue, Want

_FIRST_BOARD = """
.T.....T.
...S.....
T....TT..
.........
..T...P..
.....T..T
"""
_SECONDS_PER_MOVE = 0.45
_SECONDS_AT_THE_ENDS = 2.0


class Demo:
    def __init__(self, desk: SolverQueue) -> None:
        self._desk = desk
        self._begin(read_level(_FIRST_BOARD).board)

    def _begin(self, board: Board) -> None:
        kinds = list(window_puzzles())
        following = kinds[(kinds.index(board.kind) + 1) % len(kinds)]
        self.puzzle = window_puzzles()[board.kind]
        self._history = History.begin(board)
        self.view = self.puzzle.view(self._history.line)
        self._wait = _SECONDS_AT_THE_ENDS / 2
        self._route_question = hint_question(board, ())
        self._next_question: Question = level_question(following, "medium", random.getrandbits(32), False)

    def wants(self) -> list[Want]:
        return [Want(self._route_question), Want(self._next_question)]

    def advance(self, seconds: float) -> bool:
        """Tells whether it made a move or took up a new board."""
        self._wait -= seconds
        if self._wait > 0:
            return False
        if self._history.position.finished:
            if grown := self._desk.answer(self._next_question).value:
                self._begin(grown.level.board)
            return bool(grown)
        answer = self._desk.answer(self._route_question)
        if not answer.done:
            return False
        self._history = self._history.play(answer.value.route.moves[self._history.cursor])
        self.view.show(self._history.line)
        self.view.follow()
        self._wait = _SECONDS_PER_MOVE
        if self._history.position.finished:
            self._wait = _SECONDS_AT_THE_ENDS
            self.view.celebrate()
        return True
