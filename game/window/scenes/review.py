"""The review of a finished line: the player's board beside the best, over a line of moves that can be scrubbed."""

import pygame
from pygame import Rect

from engine.history import History
from game.play.marks import Marks
from game.play.review import Review
from game.solving.queue import Query
from game.text.catalogue import say
from game.window.base.page import Page
from game.window.boards.regions import REGIONS
from game.window.input.events import Pointer, Press
from game.window.places import Reviewing
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, columns, split_right
from game.window.ui.lettering import BODY, CAPTION, CARD_TITLE, LABEL
from game.window.ui.sprites import round_corners
from game.window.ui.widgets import BUTTON_HEIGHT, GAP, draw_button_row

_STEPS = {"left": -1, "right": 1}
_MOST_TICKS = 60


class ReviewScene(Page):
    WIDTH = 1300

    def __init__(self, services: Services, reviewing: Reviewing) -> None:
        super().__init__(services)
        setup, moves, self._retry = reviewing
        board = setup.sandbox or setup.entry.level.board
        self._name, self._kind, puzzle = setup.entry.name, board.kind, services.puzzles[board.kind]
        self.review = Review(board, moves, puzzle.words, services.solver)
        self._views = [
            puzzle.view(line, REGIONS.get(setup.entry.region)) for line in (self.review.own.line, [board.opening()])
        ]
        self.palette = self._views[0].region.palette
        self._track = Rect(0, 0, 0, 0)
        self._is_scrubbing = False
        self._shown: object = None

    @property
    def heading(self) -> str:
        return say("review.heading", name=self._name)

    def queries(self) -> list[Query]:
        return self.review.queries()

    def refresh(self) -> None:
        review = self.review
        review.refresh()
        if (shown := (review.shown, bool(review.best))) == self._shown:
            return
        self._shown, advice = shown, review.advice()
        for view, history in zip(self._views, (review.own, review.best), strict=True):
            if history:
                line = review.at_shown(history)
                view.show(line.line)
                has_reason = history is review.own and advice.marks != Marks()
                view.mark(advice.marks if has_reason else Marks(route=history.steps[line.cursor :]))
                view.follow()

    def update(self, seconds: float) -> bool:
        return any([view.advance(self.services.animation_seconds(seconds)) for view in self._views])  # noqa: C419

    def navigate(self, press: Press) -> None:
        """Left and right scrub, wherever the focus is."""
        if press.action in _STEPS:
            self.review.go_to(self.review.shown + _STEPS[press.action])
        else:
            super().navigate(press)

    def point(self, pointer: Pointer) -> None:
        if pointer.what == "wheel":
            self.review.go_to(self.review.shown - pointer.by[1])
        elif pointer.what in ("down", "up"):
            is_on_track = self._track.inflate(self._track.height, 0).collidepoint(pointer.at)
            self._is_scrubbing = pointer.what == "down" and pointer.button == pygame.BUTTON_LEFT and is_on_track
        if self._is_scrubbing:
            self.review.go_to(round((pointer.at[0] - self._track.x) / self._track.width * self.review.length))
        else:
            super().point(pointer)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        review, stack = self.review, Stack(rect, canvas.px(10))
        title, text, _ = review.advice()
        height = max(
            canvas.line_height(CARD_TITLE) + 3 * canvas.line_height(BODY), 2 * canvas.grown(BUTTON_HEIGHT + GAP)
        )
        words, side = split_right(stack.bottom(height), canvas.grown(260), canvas.px(20))
        lines, buttons = Stack(words, canvas.px(2)), Stack(side, canvas.px(GAP))
        canvas.text(title, lines.top(canvas.line_height(CARD_TITLE)), CARD_TITLE, canvas.palette.accent)
        canvas.paragraph(text, lines.rest, BODY)
        if self._retry:
            draw_button_row(
                canvas, buttons.top(canvas.grown(BUTTON_HEIGHT)), [self.button("retry_here", self._try_again, lit=True)]
            )
        if (wrong := review.wrong_move) is not None:
            draw_button_row(
                canvas,
                buttons.top(canvas.grown(BUTTON_HEIGHT)),
                [self.button("to_mistake", lambda: review.go_to(wrong))],
            )
        self._draw_track(canvas, stack.bottom(canvas.px(44)))
        for place, name, history, index in zip(
            columns(stack.rest, 2, canvas.px(28)), ("own", "best"), (review.own, review.best), (0, 1), strict=True
        ):
            self._draw_board(canvas, place, say(f"review.{name}"), history, index)

    def _draw_board(self, canvas: Canvas, rect: Rect, label: str, history: History | None, index: int) -> None:
        stack = Stack(rect, canvas.px(6))
        name, figure = columns(stack.top(canvas.line_height(LABEL)), 2, 0)
        canvas.text(label, name, LABEL)
        if history:
            score = say("review.score", caption=say(f"{self._kind}.score"), score=history.positions[-1].score)
            canvas.text(score, figure, LABEL, canvas.palette.muted, "midright")
        self._views[index].draw(canvas.surface, stack.rest, stack.rest, canvas.palette)
        round_corners(canvas.surface, stack.rest, canvas.px(14), canvas.palette.panel)

    def _draw_track(self, canvas: Canvas, rect: Rect) -> None:
        review, colours = self.review, canvas.palette
        rect, count = split_right(rect, canvas.grown(130), canvas.px(10))
        canvas.text(say("review.place", shown=review.shown, n=review.length), count, CAPTION, colours.muted, "midright")
        track = self._track = canvas.inset(rect, 16, 0)

        def point(moves: float) -> tuple[float, float]:
            return track.x + track.width * moves / max(review.length, 1), track.centery

        bar = track.inflate(0, canvas.px(8) - track.height)
        canvas.box(bar, colours.raised, 4)
        on_par = review.length if review.wrong_move is None else review.wrong_move
        canvas.box(Rect(bar.topleft, (point(on_par)[0] - bar.x, bar.height)), colours.accent, 4)
        for moves in range(review.length + 1 if review.length <= _MOST_TICKS else 0):
            canvas.icon("dot", point(moves), canvas.px(13), colours.accent if moves <= on_par else colours.muted)
        if review.wrong_move is not None:
            canvas.icon("dot", point(on_par + 0.5), canvas.px(26), colours.panel)
            canvas.icon("cross", point(on_par + 0.5), canvas.px(18), colours.second)
        canvas.icon("ring", point(review.shown), canvas.px(32))

    def _try_again(self) -> None:
        """From the last position that still has a move to make."""
        if retry := self._retry:
            moves = self.review.own.steps
            retry(moves[: min(self.review.shown, len(moves) - 1)])
            self.back()
