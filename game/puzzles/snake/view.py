"""The sunny garden."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from engine.grid import Cell, Move
from engine.snake import FIRST, Snake
from game.play.marks import Marks
from game.window.boards.badges import Badge, paint_badge
from game.window.boards.motion import TURNS, Point, Pulse, between, shifted
from game.window.boards.view import BoardView
from game.window.ui.sprites import sprite

Look = tuple[int, str | Badge, int]
"""The ground's shade, what stands on it, and its quarter turns."""

_OUTSIDE = 2
_SAND: Look = (_OUTSIDE, "", 0)
_HEDGES = {
    (0, -1): ("hedge", 0),
    (1, 0): ("hedge", 1),
    (0, 1): ("hedge", 2),
    (-1, 0): ("hedge", 3),
    (-1, -1): ("hedge_corner", 0),
    (1, -1): ("hedge_corner", 1),
    (1, 1): ("hedge_corner", 2),
    (-1, 1): ("hedge_corner", 3),
}
_JUICE = ("#e8503a", "#e8503a", "#ffd9a0", "#3f9350")
_GHOST_TRAIL = "#46506e"
_MOST_POPS_AT_ONCE = 4
_MOST_CELLS_DOWN_UNRINGED = 48
"""With more, the head is too small to find without a ring."""


def _heading(start: Cell, end: Cell) -> Cell:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


class GardenView(BoardView[Snake]):
    def __init__(self, line: Sequence[Snake]) -> None:
        super().__init__(line)
        self._heads: list[Cell] = []
        self._body: list[Cell] = []
        """Spots from tail to head. It runs on past the head while the snake draws back."""
        self._places: dict[Cell, int] = {}
        self._length = 0
        self._shown = self._shown_from = 0.0
        """How much of the body the animation has reached."""
        self._flow, self._ghost = Pulse(0.2), Pulse(1.2)
        self.show(line)
        self._shown = self._length
        self._flow.progress = 1

    def spot(self, cell: Cell) -> Cell:
        return cell[1], cell[0]

    def cell(self, spot: Cell) -> Cell:
        return self.spot(spot)

    def player_cell(self) -> Cell:
        garden = self.position.board
        cells = map(garden.cell_at, range(garden.height * garden.width))
        return self.position.head or next((cell for cell in cells if cell not in garden.rocks), (FIRST, FIRST))

    def has_cell(self, cell: Cell) -> bool:
        return self.position.board.contains(cell)

    def show(self, line: Sequence[Snake]) -> None:
        before, self.position = self.position.board, line[-1]
        garden = self.position.board
        self._given_rocks = line[0].board.rocks
        if (garden.height, garden.width) != (before.height, before.width):
            self.tiles.forget()
        elif garden is not before:
            self.tiles.repaint(map(self.spot, garden.rocks ^ before.rocks))
        heads = self._head_spots(line)
        if heads != self._heads:
            self._lay_body(heads)
            self._shown_from = self._shown
            self._flow.seconds = min(0.1 + 0.028 * abs(self._length - self._shown), 0.42)
            self._flow.start()

    def _head_spots(self, line: Sequence[Snake]) -> list[Cell]:
        return [self.spot(position.head) for position in line if position.head]

    def _lay_body(self, heads: list[Cell]) -> None:
        kept = min(len(heads), len(self._heads))
        if heads[:kept] != self._heads[:kept]:
            kept = 0
        self._heads = heads
        self._length = self._places[heads[kept - 1]] + 1 if kept else 0
        if len(heads) == kept:
            return
        dropped = self._body[self._length :]
        del self._body[self._length :]
        for spot in dropped:
            del self._places[spot]
        for head in heads[kept:]:
            x, y = self._body[-1] if self._body else (head[0] - 1, head[1])
            across, down = _heading((x, y), head)
            while (x, y) != head:
                x, y = x + across, y + down
                self._places[x, y] = len(self._body)
                self._body.append((x, y))
        self._shown = min(self._shown, self._length)
        self.tiles.repaint([*dropped, *self._body[max(self._length - 1, 0) : self._length]])
        self._length = len(self._body)

    def sound_of_last_move(self) -> str:
        return "slide" if len(self._heads) > 1 else "place"

    def mark(self, marks: Marks) -> None:
        if marks.ghost and marks.ghost != self.marks.ghost:
            self._ghost.start()
        super().mark(marks)

    def advance(self, seconds: float) -> bool:
        if flowing := self._flow.advance(seconds):
            before = int(self._shown)
            self._shown = self._length + (self._shown_from - self._length) * (1 - self._flow.eased)
            low, high = sorted((before, int(self._shown)))
            self.tiles.repaint(self._body[max(low - 1, 0) : high + 1])
            if math.isfinite(seconds):
                for spot in self._body[before : int(self._shown)][-_MOST_POPS_AT_ONCE:]:
                    self.burst(spot, _JUICE, 0.85, 0.4)
        return any([flowing, super().advance(seconds), self._ghost.advance(seconds)])

    def frame(self) -> None:
        garden, down = self.position.board, self.camera.viewport.height
        low, high = (FIRST, FIRST), (FIRST + garden.width - 1, FIRST + garden.height - 1)
        cell = min(self.camera.cell_to_fit(low, high, 0.5 + self.room**2 / 4), max(int(down / 6 / self.room), 1))
        self.camera.frame(low, high, cell, (min(cell, max(down // 140, 1)), max(down // 4, 1)))

    def look_at(self, spot: Cell) -> Look:
        x, y = spot
        garden = self.position.board
        right, bottom = FIRST + garden.width, FIRST + garden.height
        if not (FIRST <= x < right and FIRST <= y < bottom):
            if not (FIRST - 1 <= x <= right and FIRST - 1 <= y <= bottom):
                return _SAND
            return _OUTSIDE, *_HEDGES[(x == right) - (x < FIRST), (y == bottom) - (y < FIRST)]
        shade = (x + y) & 1
        if (y, x) in garden.rocks:
            return shade, "rock" if (y, x) in self._given_rocks else "own_rock", 0
        if self.badges and (badge := self.badges.at((y, x))):
            return shade, badge, 0
        place = self._places.get(spot)
        if place is None or place >= int(self._shown):
            return shade, "apple", 0
        return shade, *self._piece(place)

    def _piece(self, place: int) -> tuple[str, int]:
        body, is_front = self._body, place == int(self._shown) - 1
        if place == 0:
            return ("", 0) if is_front else ("body_tail", TURNS[_heading(body[1], body[0])])
        entering = TURNS[_heading(body[place - 1], body[place])]
        if is_front:
            return "body_neck", entering
        leaving = TURNS[_heading(body[place], body[place + 1])]
        if leaving == entering:
            return "body_straight", entering % 2
        return "body_corner", entering if leaving == (entering + 1) % 4 else (leaving + 2) % 4

    def paint(self, look: Look) -> Surface:
        shade, thing, turns = look
        side = self.camera.cell
        tile = Surface((side, side))
        tile.fill((*self.palette.ground, self.palette.backdrop)[shade])
        if isinstance(thing, Badge):
            tile.blit(sprite("apple", side, opacity=70), (-side // 14, -side // 14))
            paint_badge(tile, thing, self.palette, beside_fruit=True)
        elif thing:
            if thing.startswith("body"):
                cast_shadow = sprite(thing, side, turns=turns, opacity=45).copy()
                cast_shadow.fill("#000000", special_flags=pygame.BLEND_RGB_MULT)
                tile.blit(cast_shadow, (0, side // 14))
            tile.blit(sprite(thing, side, turns=turns))
        return tile

    def draw_over_tiles(self, surface: Surface, area: Rect) -> None:
        if self.marks.move:
            self._draw_hint(surface, self.marks.move)
        if self._shown >= 1 and not self.badges:
            self._draw_head(surface)

    def _draw_head(self, surface: Surface) -> None:
        body, last = self._body, int(self._shown) - 1
        beyond = self._shown % 1
        leg = (body[last], body[last + 1]) if beyond else (body[max(last - 1, 0)], body[last])
        turns = TURNS.get(_heading(*leg), 1)
        place = between(*leg, beyond or 1)
        if beyond:
            # The neck that joins the head to the last whole piece.
            side = self.camera.cell
            piece = sprite("body_straight", side).subsurface(0, 0, max(round(side * beyond), 1), side)
            neck = pygame.transform.rotate(piece, -90 * turns)
            surface.blit(neck, neck.get_rect(center=self.camera.pixel(between(*leg, beyond / 2))))
        is_full = self.position.score == 0 and self._shown == self._length
        self.put(surface, "head_happy" if is_full else "head", self.nudged(place), 1.06, turns=turns)
        if self.camera.cell < surface.height / _MOST_CELLS_DOWN_UNRINGED:
            self.put(surface, "ring", place, surface.height / 24 / self.camera.cell, self.palette.text)

    def _draw_hint(self, surface: Surface, move: Move) -> None:
        colours, marks = self.palette, self.marks
        head = self.spot(self.player_cell())
        eaten = self.position.slide(move) if isinstance(move, str) else [move]
        if isinstance(move, str):
            self._draw_lane(surface, self.spot(eaten[0]), self.spot(eaten[-1]))
            self.put_on_cells(surface, "apple", eaten)
        if marks.route:
            self._draw_route(surface)
        elif marks.ghost:
            self._draw_ghost(surface, self._head_spots(self.trace.line), marks.faults)
        else:
            self.put_on_cells(surface, "frame", marks.cells, colours.accent)
            self.put_on_cells(surface, "frame", marks.faults, colours.second)
        if not isinstance(move, str):
            self.put(surface, "own_rock" if self.position.next_pick == "obstacle" else "head", self.spot(move), 0.62)
        # In a large garden the ring is larger than its cell, or it could not be found.
        self.put(
            surface, "ring", self.spot(eaten[-1]), max(0.92, surface.height / 16 / self.camera.cell), colours.accent
        )
        self.put_arrow(surface, head, move, 0.64, colours.accent)
        if marks.wrong:
            wrong = self.spot(self.neighbour(self.player_cell(), marks.wrong))
            self.put(surface, "cross", between(head, wrong, 0.64), 0.34, colours.second)

    def _draw_route(self, surface: Surface) -> None:
        corners = self._head_spots(self.trace.line)
        self.draw_trail(surface, corners, self.palette.accent)
        self.put(surface, "star", corners[-1], 0.55)
        if self.position.next_pick == "obstacle":
            self.put(surface, "head", corners[0], 0.62, turns=TURNS.get(_heading(corners[0], corners[:2][-1]), 0))

    def _draw_lane(self, surface: Surface, first: Point, last: Point) -> None:
        width = self.camera.cell * 0.76
        ends = [Rect(0, 0, width, width).move_to(center=self.camera.pixel(spot)) for spot in (first, last)]
        if lane := ends[0].union(ends[1]).clip(surface.get_clip()):
            surface.fill("#241a48", lane, pygame.BLEND_RGB_ADD)

    def _draw_ghost(self, surface: Surface, corners: list[Cell], left_over: tuple[Cell, ...]) -> None:
        """The worse move's best line, played out as far as the ghost has come."""
        to_go = self._ghost.progress * sum(math.dist(*leg) for leg in pairwise(corners))
        reached: list[Point] = [corners[0]]
        for start, end in pairwise(corners):
            length = math.dist(start, end)
            reached.append(between(start, end, min(to_go / length, 1)))
            if (to_go := to_go - length) <= 0:
                break
        # Beside the fruit and the hinted slide, not over them.
        self.draw_trail(surface, [shifted(spot, (-0.32, 0.32)) for spot in reached], _GHOST_TRAIL, dashed=True)
        self.put(surface, "ghost", reached[-1], 0.8)
        if self._ghost.progress == 1:
            self.put_on_cells(surface, "frame", left_over, self.palette.second)
