"""The review of a finished line: the player's board beside the best, over a line of moves that can be scrubbed."""

import pygame
from pygame import Rect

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
from game.window.ui.widgets import BUTTON_HEIGHT, ButtonRows

_STEPS = {"left": -1, "right": 1}
_MOST_TICKS = 60


class ReviewScene(Page):
    WIDTH = 1300

    def __init__(self, services: Services, reviewing: Reviewing) -> None:
        super().__init__(services)
        setup, moves, self._retry = reviewing
        board = setup.board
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
        text = self.focus.scroll_area if self.focus.scroll_limit else None
        if pointer.what == "wheel" and not (text and text.collidepoint(pointer.at)):
            self.review.go_to(self.review.shown - pointer.by[1])
            return
        if pointer.what in ("down", "up"):
            is_on_track = self._track.inflate(self._track.height, 0).collidepoint(pointer.at)
            self._is_scrubbing = pointer.what == "down" and pointer.button == pygame.BUTTON_LEFT and is_on_track
        if self._is_scrubbing:
            self.review.go_to(round((pointer.at[0] - self._track.x) / self._track.width * self.review.length))
        else:
            super().point(pointer)

    def draw_content(self, canvas: Canvas, rect: Rect) -> None:
        review, stack = self.review, Stack(rect, canvas.px(10))
        title, text, _ = review.advice()
        words, side = split_right(stack.rest, canvas.grown(260), canvas.px(28))
        rows = [[self.button("retry_here", self._try_again, lit=True)]] if self._retry else []
        if (wrong := review.wrong_move) is not None:
            rows.append([self.button("to_mistake", lambda: review.go_to(wrong))])
        buttons = ButtonRows(canvas, side.width, rows, canvas.grown(BUTTON_HEIGHT))
        # The height does not follow the text, so that the track stays under the pointer.
        row = stack.bottom(max(canvas.line_height(CARD_TITLE) + 4 * canvas.line_height(BODY), buttons.height))
        buttons.draw(side.clip(row))
        heights = canvas.text_height(title, words.width, CARD_TITLE), canvas.paragraph_height(text, words.width, BODY)
        canvas.focus.scroll_to_top_for((title, text))
        with canvas.scrolling(words.clip(row), sum(heights)) as page:
            lines = Stack(page, 0)
            canvas.text(title, lines.top(heights[0]), CARD_TITLE, canvas.palette.accent)
            canvas.paragraph(text, lines.rest, BODY)
        self._draw_track(canvas, stack.bottom(canvas.px(44)))
        self._draw_boards(canvas, stack)

    def _draw_boards(self, canvas: Canvas, stack: Stack) -> None:
        """Each under its name and its score, which share a line if both boards have room for that."""
        gap = canvas.px(28)
        heads = [
            (
                say(f"review.{name}"),
                say(f"review.end.{self._kind}", n=line.positions[-1].score) if line else "",
            )
            for name, line in (
                ("own", self.review.own),
                ("best" if self.review.is_proven else "found", self.review.best),
            )
        ]
        width, height = columns(stack.rest, 2, gap)[0].width, canvas.line_height(LABEL)
        is_one_line = all(canvas.text_width("  ".join(head), LABEL) <= width for head in heads)
        head_places = columns(stack.top(height if is_one_line else 2 * height, canvas.px(6)), 2, gap)
        for view, (name, score), head, board in zip(
            self._views, heads, head_places, columns(stack.rest, 2, gap), strict=True
        ):
            canvas.text(name, Stack(head, 0).top(height), LABEL)
            align = "midright" if is_one_line else "midleft"
            canvas.text(score, Stack(head, 0).bottom(height), LABEL, canvas.palette.muted, align)
            view.draw(canvas.surface, board, board, canvas.palette, canvas.allowance)
            round_corners(canvas.surface, board, canvas.px(14), canvas.palette.panel)

    def _draw_track(self, canvas: Canvas, rect: Rect) -> None:
        review, colours = self.review, canvas.palette
        widest = say("review.place", shown=review.length, n=review.length)
        rect, count = split_right(rect, max(canvas.grown(130), canvas.text_width(widest, CAPTION)), canvas.px(10))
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
