"""Draws the marks of hints and aids over any board, and says what each one means."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, ClassVar, Protocol

from engine.grid import Cell, picks_of
from engine.puzzle import Pick
from game.play.marks import Marks, push_letter
from game.window.boards.motion import SCREEN_OFFSETS, TURNS, Point, Pulse, Spot, between, heading, shifted
from game.window.boards.pen import Pen
from game.window.boards.route import SMALLEST_DETAILED_CELL, Stroke, draw_arrows, number_places
from game.window.boards.trace import Leg, Run, Trace

_TRAIL_MOVES = 30
_MOST_DOTTED_LEGS = 130
_MOST_RINGED_CELLS = 8
_LARGEST_FITTING_NUMBER, _MOST_SMALL_NUMBERS = 0.75, 15
"""Where numbers are larger than this share of a cell, only the first few legs get one."""
_GHOST_BODY, _GHOST_EDGE = "#f2f4ff", "#59648a"


class Marked(Protocol):
    """What marks need to know of a view. Figures are numbered, and the player's is 0."""

    WALKS: ClassVar[bool]
    line: Sequence[Any]

    def spot(self, cell: Cell) -> Spot: ...

    def figure_spots(self, position: Any) -> list[Spot | None]: ...

    def figure_sprite(self, figure: int) -> str: ...

    def obstacle_sprite(self) -> str: ...

    def runs(self, before: Any, after: Any) -> list[list[Run]]: ...

    def holding_cells(self, trace: Trace[Any]) -> list[tuple[Cell, str]]: ...


class Marking:
    def __init__(self, view: Marked) -> None:
        self.marks = Marks()
        self.route, self._ghost, self._walk, self._move = (Trace[Any](view.runs, view.WALKS) for _ in range(4))
        self._view = view
        self._ghost_run = Pulse(1)
        self._numbered: list[tuple[int, Stroke, str]] = []
        """For each leg of the route as it was last drawn: its last move, its stroke and its colour."""

    def take(self, marks: Marks) -> None:
        position = self._view.line[-1]
        if marks.ghost and (marks.ghost, position) != (self._ghost.moves, *self._ghost.line[:1]):
            self._ghost_run.seconds = min(0.4 + 0.22 * len(marks.ghost), 3)
            self._ghost_run.start()
        self.marks = marks
        self.route.follow(position, marks.route)
        self._ghost.follow(position, marks.ghost)
        self._walk.follow(position, marks.walk)
        self._move.follow(position, (marks.move,) if marks.move else ())

    def advance(self, seconds: float) -> bool:
        traced = [trace.advance() for trace in (self.route, self._ghost, self._walk)]
        return self._ghost_run.advance(seconds if self.marks.ghost else math.inf) or any(traced)

    def draw(self, pen: Pen) -> None:
        """Those that lie under the figures."""
        marks, view = self.marks, self._view
        self._numbered = []
        for age, (start, end) in enumerate(self._trail()):
            opacity = 150 - 45 * (3 * age // _TRAIL_MOVES)
            pen.put("footprints", between(start, end, 0.5), 0.4, pen.ink.plain, TURNS[heading(start, end)], opacity)
        for cell in marks.tried:
            pen.put_cased("hoop", shifted(view.spot(cell), (0.32, -0.32)), 0.26, pen.ink.plain)
        for cell in marks.colour:
            pen.put_cased("dot", shifted(view.spot(cell), (-0.3, -0.3)), 0.16, pen.ink.plain)
        if marks.walk:
            self._draw_walk(pen)
        if marks.ghost:
            self._draw_ghost(pen)
        self._draw_pushes(pen)
        if marks.route:
            self._draw_route(pen)
        elif marks.move:
            self._draw_move(pen)

    def draw_over_figures(self, pen: Pen) -> None:
        self._draw_subjects(pen)
        holds = self._hold_places(pen.number_size)
        for index, place in enumerate(holds):
            pen.number(push_letter(index), place, pen.ink.mark, is_hollow=True)
        most = _MOST_SMALL_NUMBERS if pen.number_size > _LARGEST_FITTING_NUMBER else None
        if numbered := sorted(self._numbered)[:most]:
            order = sorted({move for move, _, _ in numbered})
            places = number_places(tuple(stroke for _, stroke, _ in numbered), pen.number_size, holds)
            for (move, _, colour), at in zip(numbered, places, strict=True):
                if at:
                    pen.number(order.index(move) + 1, at, colour)
        for wrong in self._wrong_ways():
            pen.put_cased("cross", between(*wrong, 0.62), 0.36, pen.ink.warning)

    def meaning(self, cell: Cell) -> str:
        """The key, in `board.mark`, of the foremost mark on a cell; empty for none."""
        marks, spot = self.marks, self._view.spot(cell)

        def is_on(trace: Trace[Any], figures: slice = slice(None)) -> bool:
            on_legs = any(leg.covers(spot) and leg.start != spot for legs in trace.legs()[figures] for leg in legs)
            return on_legs or cell in picks_of(trace.moves[:2])

        leaders = slice(1 if self._view.WALKS else None)
        pushed = [(self._view.spot(at), SCREEN_OFFSETS[way]) for at, way in self._pushes()]
        found = {
            "fault": cell in self._faults(),
            "wrong": any(spot == end for _, end in self._wrong_ways()),
            "push": any(spot == at for at, _ in pushed),
            "shadow": cell == marks.shadow,
            "goal": cell == marks.goal,
            "uneaten": cell in marks.uneaten,
            "cell": cell in marks.cells,
            "route": is_on(self.route, leaders),
            "move": is_on(self._move, leaders),
            "push_from": any(spot == shifted(at, offset, -1) for at, offset in pushed),
            "shadow_route": is_on(self.route),
            "ghost": is_on(self._ghost),
            "walk": is_on(self._walk, leaders),
            "walk_end": spot in self.walk_ends(),
            "colour": cell in marks.colour,
            "tried": cell in marks.tried,
            "trail": any(spot == start for start, _ in self._trail()),
        }
        return next((name for name, is_here in found.items() if is_here), "")

    def walk_ends(self) -> list[Spot | None]:
        """Where each figure would be after the click that is previewed."""
        return self._view.figure_spots(self._walk.line[-1]) if self.marks.walk else []

    def _faults(self) -> tuple[Cell, ...]:
        return self.marks.faults if self._ghost_run.progress == 1 else ()

    def _pushes(self) -> Sequence[tuple[Cell, str]]:
        return self.marks.pushes or (self._view.holding_cells(self.route) if self.marks.route else ())

    def _wrong_ways(self) -> list[tuple[Point, Point]]:
        spots = self._view.figure_spots(self._view.line[-1])[:1] if self.marks.wrong else []
        return [(spot, shifted(spot, SCREEN_OFFSETS[self.marks.wrong])) for spot in spots if spot]

    def _trail(self) -> list[Run]:
        """The latest step first. A snake's body is its own trail."""
        steps = pairwise(self._view.line[-_TRAIL_MOVES - 1 :] if self.marks.trail and self._view.WALKS else ())
        return [run for step in steps for run in self._view.runs(*step)[0]][::-1]

    def _hold_places(self, size: float) -> tuple[Point, ...]:
        """For the letters of a route's pushes. A second push at one place stands beside the first."""
        pushes = self.marks.pushes if self.marks.route else ()
        places = []
        for index, (cell, direction) in enumerate(pushes):
            offset = SCREEN_OFFSETS[direction]
            edge = shifted(self._view.spot(cell), offset, -0.5 - size / 2)
            places.append(shifted(edge, offset[::-1], size * pushes[:index].count(pushes[index])))
        return tuple(places)

    def _draw_subjects(self, pen: Pen) -> None:
        """What the card speaks of. Each kind has its own shape, and no figure hides it."""
        marks, spot = self.marks, self._view.spot
        pen.fill_spots("frame", map(spot, marks.cells), pen.ink.mark)
        if pen.camera.cell < SMALLEST_DETAILED_CELL and len(marks.cells) <= _MOST_RINGED_CELLS:
            for cell in marks.cells:
                self._draw_ring(pen, spot(cell), pen.ink.mark)
        pen.fill_spots("fault", map(spot, self._faults()), pen.ink.warning)
        for cell, direction in () if marks.route else marks.pushes:
            offset = SCREEN_OFFSETS[direction]
            pen.put_cased("arrowhead", shifted(spot(cell), offset, -0.66), 0.3, pen.ink.mark, TURNS[offset])
        for cell in marks.uneaten:
            pen.put_cased("cross", spot(cell), 0.6, pen.ink.plain)
        if marks.goal:
            pen.put_cased("diamond", spot(marks.goal), 1, pen.ink.mark)
        if marks.shadow:
            pen.put_cased("ring", spot(marks.shadow), 1.2, pen.ink.mark)

    def _draw_pushes(self, pen: Pen) -> None:
        for cell, direction in self._pushes():
            spot, offset = self._view.spot(cell), SCREEN_OFFSETS[direction]
            if not self.marks.route:
                pen.fill_spots("frame", [spot], pen.ink.mark)
                if shifted(spot, offset, -1) not in self._view.figure_spots(self._view.line[-1]):
                    pen.put("shadow.sulk", shifted(spot, offset, -1.12), 0.74, opacity=150)
            pen.put_cased("push", spot, 1, pen.ink.mark, TURNS[offset])

    def _draw_picks(self, pen: Pen, trace: Trace[Any], colour: str) -> None:
        for position, move in zip(trace.line, trace.moves[:2], strict=False):
            if not isinstance(move, str):
                is_obstacle = position.next_pick == Pick.OBSTACLE
                name = self._view.obstacle_sprite() if is_obstacle else self._view.figure_sprite(0)
                pen.put(name, self._view.spot(move), 0.66)
                self._draw_ring(pen, self._view.spot(move), colour)

    def _draw_ring(self, pen: Pen, at: Point, colour: str) -> None:
        # On a large board the ring is larger than its cell, or it could not be found.
        pen.put_cased("hoop", at, max(0.96, pen.height / 16 / pen.camera.cell), colour)

    def _draw_move(self, pen: Pen) -> None:
        self._draw_picks(pen, self._move, pen.ink.mark)
        for figure, legs in enumerate(self._move.legs()[: 1 if self._view.WALKS else None]):
            colour = pen.ink.second if figure else pen.ink.mark
            draw_arrows(pen, legs, colour)
            if legs:
                self._draw_ring(pen, legs[-1].end, colour)

    def _draw_route(self, pen: Pen) -> None:
        ways, walks = self.route.legs(), self._view.WALKS
        for figure, legs in reversed(list(enumerate(ways))):
            colour = pen.ink.second if figure else pen.ink.mark
            if figure and walks:
                self._draw_dots(pen, legs, colour, 220)
            else:
                strokes = draw_arrows(pen, legs, colour)
                self._numbered += [(math.ceil(leg.ends), stroke, colour) for leg, stroke in strokes.items()]
        self._draw_picks(pen, self.route, pen.ink.mark)
        if self.route.line[-1].finished:
            # One where each figure's way ends, which for a shadow is where it is caught.
            ends = {legs[-1].end: legs[-1].heading for legs in reversed(ways) if legs}
            for end, way in ends.items():
                pen.put("star", shifted(end, way, 0.22), pen.number_size * 1.25)

    def _draw_dots(self, pen: Pen, legs: Sequence[Leg], colour: str, opacity: int) -> None:
        if pen.camera.cell >= SMALLEST_DETAILED_CELL and len(legs) <= _MOST_DOTTED_LEGS:
            for leg in legs:
                pen.dots(leg.start, leg.end, 0.11, colour, opacity)
        elif legs:
            pen.thread([legs[0].start, *(leg.end for leg in legs)], colour)

    def _draw_walk(self, pen: Pen) -> None:
        for figure, legs in enumerate(self._walk.legs()):
            self._draw_dots(pen, legs, pen.ink.second if figure else pen.ink.plain, 190)
        for figure, spot in reversed(list(enumerate(self.walk_ends()))):
            if spot:
                pen.put(self._view.figure_sprite(figure), spot, 0.85, opacity=175 if figure else 125)
                pen.put_cased("ring", spot, 1.1, pen.ink.second if figure else pen.ink.plain)

    def _draw_ghost(self, pen: Pen) -> None:
        view, ways = self._view, self._ghost.legs(self._ghost_run.progress)
        for figure, legs in enumerate(ways):
            if view.WALKS or len(legs) > _MOST_DOTTED_LEGS:
                self._draw_dots(pen, legs, pen.ink.second if figure else pen.ink.plain, 200)
                continue
            # It covers the fruit that it eats, so that what is left stands out.
            pen.lines([(leg.start, leg.end) for leg in legs], (0.62, _GHOST_EDGE), (0.55, _GHOST_BODY))
        self._draw_picks(pen, self._ghost, pen.ink.warning)
        left = view.figure_spots(self._ghost.line[-1])
        for figure, legs in reversed(list(enumerate(ways))):
            if legs and (left[figure] or self._ghost_run.progress < 1):
                pen.put(f"{view.figure_sprite(figure)}.ghost", legs[-1].end, 0.88, opacity=170 if view.WALKS else 255)
