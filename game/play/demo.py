"""The solver playing by itself on the title screen: generated levels, so that it spoils none of the campaign."""

from engine.formats import read_level
from engine.history import History
from engine.puzzle import Board
from game.levels.generated import Variant, endless_request
from game.solving.questions import HintQuestion, LevelQuestion
from game.solving.queue import Query, SolverQueue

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
    def __init__(self, solver: SolverQueue, kinds: list[str]) -> None:
        self._solver, self._kinds = solver, kinds
        self._begin(read_level(_FIRST_BOARD).board)

    def _begin(self, board: Board) -> None:
        following = self._kinds[(self._kinds.index(board.kind) + 1) % len(self._kinds)]
        self.history = History.begin(board)
        self._wait = _SECONDS_AT_THE_ENDS / 2
        self._route = HintQuestion(board)
        self._next_level = LevelQuestion(endless_request(Variant(following), "medium"))

    def queries(self) -> list[Query]:
        return [Query(self._route), Query(self._next_level)]

    def advance(self, seconds: float) -> bool:
        """Tells whether it made a move or took up a new board."""
        self._wait -= seconds
        if self._wait > 0:
            return False
        if self.history.position.finished:
            if entry := self._solver.answer(self._next_level).value:
                self._begin(entry.level.board)
            return bool(entry)
        answer = self._solver.answer(self._route)
        if not (answer.done and answer.value):
            return False
        self.history = self.history.play(answer.value.route.moves[self.history.cursor])
        self._wait = _SECONDS_AT_THE_ENDS if self.history.position.finished else _SECONDS_PER_MOVE
        return True
