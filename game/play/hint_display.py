"""How much of the hint is on show: a rung of the ladder, or one line of a proof."""

from engine.grid import Move
from engine.puzzle import Position
from game.play.advice import Advice, HintWords, Rung, advise
from game.text import language
from solvers.hints import Hint


class HintDisplay:
    def __init__(self, words: HintWords) -> None:
        self.rung: Rung | None = None
        self.lines: list[tuple[Move, Advice]] = []
        """Each line that refutes a wrong way, with that way."""
        self.line: int | None = None
        """Which of them is on show."""
        self._words = words
        self._hint: Hint | None = None
        self._advice: Advice | None = None
        self._worded_for: tuple[Rung | None, str] = (None, "")

    @property
    def advice(self) -> Advice | None:
        return self._advice if self.line is None else self.lines[self.line][1]

    def next_rung(self, first: Rung) -> Rung | None:
        """What one more press shows."""
        if self.rung is None:
            return first
        has_route = self._hint is None or bool(self._hint.route.moves)
        return Rung(self.rung + 1) if has_route and self.rung is not Rung.ROUTE else None

    def show_next_line(self, way: Move | None = None) -> None:
        """Of one wrong way, or of all. After the last comes the hint itself again."""
        chosen = [index for index, (wrong, _) in enumerate(self.lines) if way in (None, wrong)]
        order = [*chosen, None]
        self.line = order[chosen.index(self.line) + 1 if self.line in chosen else 0]

    def update(self, hint: Hint | None, position: Position, idea: str, plan: tuple[Move, ...]) -> None:
        """A route that is being followed stays on show until the next hint is in, or it would flicker at each step."""
        if plan and not hint and self._advice and self._advice.marks.route and self.rung is Rung.ROUTE:
            self._advice = self._advice._replace(marks=self._advice.marks._replace(move=plan[0], route=plan))
            return
        rung_and_language = self.rung, language.current()
        if hint is self._hint and rung_and_language == self._worded_for:
            return
        self._hint, self._worded_for, self.line = hint, rung_and_language, None
        self._advice = advise(self._words, hint, position, self.rung, idea) if hint and self.rung else None
        proofs = self._words.proofs(hint, position) if hint and self.rung is Rung.MOVE else {}
        self.lines = [(way, line) for way, lines in proofs.items() for line in lines]
