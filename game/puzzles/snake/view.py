"""Gardens, plain and wild."""

import math
from collections.abc import Sequence

import pygame
from pygame import Surface

from engine.grid import DIRECTIONS, Cell
from engine.snake import FIRST, Garden, Snake
from game.puzzles.snake import tiles
from game.puzzles.snake.body import Body, Piece, heads_of, runs_between, spot_of
from game.window.boards.badges import Badge, paint_badge
from game.window.boards.motion import SCREEN_OFFSETS, Point, Pulse, Spot, between, gaze, shifted
from game.window.boards.pen import Pen
from game.window.boards.regions import REGIONS, Region
from game.window.boards.things import scattered
from game.window.boards.trace import Run
from game.window.boards.view import SMALLEST_LITTERED_CELL, BoardView
from game.window.ui.sprites import sprite

_CRUMBS = {
    "fruit": ("#e8503a", "#e8503a", "#ffd9a0", "#3f9350"),
    "melon": ("#ff5f6a", "#ff5f6a", "#26803a", "#2b2140") * 3,
    "golden_apple": ("#ffd45e", "#fffbe0") * 8,
    "burrow": ("#8a5a36", "#c99a52") * 4,
}
_SKINS = {"shadow_snake": ".dark", "mirror_snake": ".mirror"}
_MOST_POPS_AT_ONCE = 4
_MOST_BIRDS = 6
_MOST_CELLS_DOWN_UNRINGED = 48
"""With more, the head is too small to find without a ring."""
_SHARE_LEFT_WHEN_CONTENT = 0.4
_SECONDS_PER_GLANCE = 1.6

Inside = tuple[int, str, str, Badge | tuple[Piece, str] | None]
"""The ground's shade, its litter, the thing on it, and over that a badge or a piece of a body with its skin."""


def region_for(garden: Garden) -> Region:
    """For a board that has no region of its own."""
    fitting = {
        "twilight": len(garden.starts) > 1,
        "warren": bool(garden.burrows),
        "melons": bool(garden.melons or garden.golden_apples),
        "terrace": garden.places_obstacle,
        "orchard": bool(garden.starts) or garden.height * garden.width > 64,
    }
    return REGIONS[next((name for name, fits in fitting.items() if fits), "palace")]


def _kinds_of_snake(garden: Garden) -> list[str]:
    """In the order of the bodies. A draft may have too many, or a mirror shadow alone."""
    mirrors = {start.cell for start in garden.starts if start.is_mirror}
    heads = enumerate(heads_of(garden.opening()))
    return ["mirror_snake" if at in mirrors else "shadow_snake" if index else "snake" for index, at in heads] or [
        "snake"
    ]


class GardenView(BoardView[Snake]):
    WALKS = False

    def __init__(self, line: Sequence[Snake], region: Region | None = None) -> None:
        super().__init__(line, region or region_for(line[0].board))
        self._bodies: list[Body] = []
        """The snake's, then its shadow's."""
        self._kinds: list[str] = []
        self._flow = Pulse(0.2)
        self._take_things()
        self._lay_bodies(0)

    def spot(self, cell: Cell) -> Spot:
        return spot_of(cell)

    def cell(self, spot: Spot) -> Cell:
        return spot[1], spot[0]

    def player_cell(self) -> Cell:
        garden = self.position.board
        cells = map(garden.cell_at, range(garden.height * garden.width))
        return self.position.head or next((cell for cell in cells if cell not in self.things), (FIRST, FIRST))

    def has_cell(self, cell: Cell) -> bool:
        return self.position.board.contains(cell)

    def figure_spots(self, position: Snake) -> list[Spot | None]:
        return [spot_of(head) for head in heads_of(position)]

    def figure_sprite(self, figure: int) -> str:
        return f"head.calm{self._skin(figure)}"

    def obstacle_sprite(self) -> str:
        return self.scenery.rock

    def runs(self, before: Snake, after: Snake) -> list[list[Run]]:
        return runs_between(before, after)

    def thing_on(self, cell: Cell) -> str:
        position, thing = self.position, self.things.get(cell, "fruit").partition(".")[0]
        if not position.board.contains(cell):
            return "hedge"
        if cell in position.heads:
            return self._kinds[heads_of(position).index(cell)]
        return thing if position.is_free(cell) or cell in position.board.rocks else "body"

    def take_up(self, before: Sequence[Snake]) -> None:
        old, garden = before[-1].board, self.position.board
        if garden is not old or self.line[0].board is not before[0].board:
            self.tiles.repaint(map(spot_of, self._take_things()))
        if (garden.height, garden.width) != (old.height, old.width):
            self.tiles.forget()
        kept = min(len(before), len(self.line))
        if tuple(before[:kept]) != self.line[:kept]:
            kept = next(index for index in range(kept) if before[index] != self.line[index])
        self._lay_bodies(kept)

    def sound_of_last_move(self) -> str:
        if len(self.line) < 2 or self.line[-2].next_pick:
            return "place"
        ways = runs_between(*self.line[-2:])
        eaten = {self.things.get(self.cell(runs[-1][1])) for runs in ways if runs}
        heard = {
            "golden_apple": "golden_apple" in eaten,
            "burrow": any(runs[1:] for runs in ways),
            "melon": "melon" in eaten,
            "twin_slide": any(ways[1:]),
        }
        return next((name for name, is_heard in heard.items() if is_heard), "slide")

    def advance_figures(self, seconds: float) -> bool:
        if flowing := self._flow.advance(seconds):
            # Both snakes slide at one speed, as they do by the rules.
            covered = self._flow.eased * max(abs(body.length - body.shown_from) for body in self._bodies)
            for body in self._bodies:
                before, to_go = int(body.shown), body.length - body.shown_from
                body.shown = body.length if covered >= abs(to_go) else body.shown_from + math.copysign(covered, to_go)
                low, high = sorted((before, int(body.shown)))
                self.tiles.repaint(body.spots(low - 1, high + 1))
                for spot in body.spots(before, body.shown)[-_MOST_POPS_AT_ONCE:] if math.isfinite(seconds) else ():
                    thing = self.things.get(self.cell(spot), "fruit").partition(".")[0]
                    self.burst(spot, _CRUMBS.get(thing, ()), 0.85, 0.4)
        return flowing

    def frame(self) -> None:
        (low, high), down = self._corners(), self.camera.viewport.height
        cell = self.camera.cell_to_fit(low, high, max(0.5, self.room))
        cell = min(cell, max(int(down / 6 / self.room), 1))
        self.camera.frame(low, high, cell, (min(cell, max(down // 140, 1)), max(down // 4, 1)))

    def reveal(self, cell: Cell) -> None:
        """A garden that fits is kept in the middle."""
        if self.camera.cell <= self.camera.cell_to_fit(*self._corners(), 0) and self.has_cell(cell):
            self.camera.glide_to(between(*self._corners(), 0.5))
        else:
            super().reveal(cell)

    def look_at(self, spot: Spot) -> Inside | tiles.Outside:
        x, y = spot
        garden, is_detailed = self.position.board, self.camera.cell >= SMALLEST_LITTERED_CELL
        right, bottom = FIRST + garden.width, FIRST + garden.height
        if not (FIRST <= x < right and FIRST <= y < bottom):
            is_beside = FIRST - 1 <= x <= right and FIRST - 1 <= y <= bottom
            side = ((x == right) - (x < FIRST), (y == bottom) - (y < FIRST)) if is_beside else (0, 0)
            return tiles.outside_look(self.scenery, spot, side) if is_detailed else ("", "", side)
        litter = scattered(self.scenery.litter, spot) if is_detailed else ""
        cover: Badge | tuple[Piece, str] | None = self.badges.at((y, x)) if self.badges else None
        for body in self._bodies:
            if spot in body.places and body.places[spot] < int(body.shown):
                cover = body.piece(body.places[spot]), self._skin(self._bodies.index(body))
        return (x + y) & 1, litter, self.things.get((y, x), "fruit"), cover

    def paint(self, look: Inside | tiles.Outside) -> Surface:
        side = self.camera.cell
        if len(look) == 3:
            return tiles.paint_outside(look, self.scenery, side)
        shade, litter, name, cover = look
        tile = tiles.ground_tile(side, self.scenery.ground[shade], litter)
        thing, _, pair = name.partition(".")
        if isinstance(cover, Badge):
            tile.blit(sprite(self.scenery.fruit, side, opacity=70), (-side // 14, -side // 14))
            paint_badge(tile, cover, self.scenery.ink, beside_fruit=True)
            return tile
        if pair:
            tiles.paint_burrow(tile, int(pair))
        elif not cover or thing == "nest":
            tile.fblits([(sprite(name, side), (0, 0)) for name in self.sprites_of(thing)])
        if cover and cover[0][0]:
            tiles.paint_piece(tile, *cover[0], cover[1], holds_melon=thing == "melon")
        if pair:
            tiles.paint_emblem(tile, int(pair), is_used=bool(cover))
        return tile

    def surroundings(self) -> str:
        """A garden that fills the window is lit evenly."""
        has_margin = SMALLEST_LITTERED_CELL <= self.camera.cell <= self.camera.cell_to_fit(*self._corners(), 0.5)
        return self.scenery.outside if has_margin else ""

    def draw_figures(self, pen: Pen) -> None:
        if self.has_onlooker:
            pose = ("cheer" if self.is_cheering else "calm.right") + ".gold" * self.is_crowned
            pen.put(f"princess.{pose}", (FIRST - 1.05, self._corners()[1][1] + 0.85), 1.1)
        for figure, body in reversed(list(enumerate(self._bodies))):
            if body.shown >= 1:
                self._draw_head(pen, figure, body)
        if self.scenery.bird and self.position.finished:
            for cell in [*filter(self.position.is_free, self.position.board.cells())][:_MOST_BIRDS]:
                pen.put(self.scenery.bird, shifted(spot_of(cell), (-1, -0.6), 1.2 - 0.92 * self._flow.eased), 0.85)

    def _corners(self) -> tuple[Spot, Spot]:
        garden = self.position.board
        return (FIRST, FIRST), (FIRST + garden.width - 1, FIRST + garden.height - 1)

    def _take_things(self) -> set[Cell]:
        garden, given = self.position.board, self.line[0].board
        cells = {
            "rock": given.rocks,
            "own_rock": frozenset() if garden is given else garden.rocks - given.rocks,
            "nest": frozenset(start.cell for start in garden.starts),
            "melon": garden.melons,
            "golden_apple": garden.golden_apples,
        }
        return self.things.replace(cells | {f"burrow.{n}": frozenset(pair) for n, pair in enumerate(garden.burrows)})

    def _lay_bodies(self, kept: int) -> None:
        """The first `kept` positions of the line are laid already."""
        line, changed = self.line, []
        if not kept:
            changed = [spot for body in self._bodies for spot in body.places]
            self._bodies = [Body(spot_of(head)) for head in heads_of(line[0])] or [Body(None)]
            self._kinds = _kinds_of_snake(line[0].board)
        for body in self._bodies:
            del body.lengths[max(kept, 1) :]
            changed += body.trim() if kept < len(line) else []
        ways: list[list[Run]] = []
        for index in range(max(kept, 1), len(line)):
            ways = runs_between(line[index - 1], line[index])
            for body, runs in zip(self._bodies, ways or [[]], strict=True):
                body.lay(runs)
        for body in self._bodies:
            body.shown = body.shown_from = body.shown if kept else body.length
            changed += [] if kept else body.places
        self.tiles.repaint(changed)
        if distance := max(abs(body.length - body.shown) for body in self._bodies):
            self._flow.seconds = min(0.1 + 0.028 * distance, 0.42) + 0.3 * any(runs[1:] for runs in ways)
            self._flow.start()

    def _skin(self, figure: int) -> str:
        return _SKINS.get(self._kinds[figure], ".gold" * self.is_crowned)

    def _draw_head(self, pen: Pen, figure: int, body: Body) -> None:
        last, beyond = int(body.shown) - 1, body.shown % 1
        here, side, scale = body.segments[last].spot, self.camera.cell, 1.1
        place: Point = here
        if beyond and (turns := body.segments[last + 1].turns) is not None:
            # The neck that joins the head to the last whole piece.
            place = between(here, body.segments[last + 1].spot, beyond)
            piece = sprite(f"body.straight{self._skin(figure)}", side).subsurface(0, 0, math.ceil(side * beyond), side)
            neck = pygame.transform.rotate(piece, -90 * turns)
            pen.blit(neck, self.camera.pixel(between(here, place, 0.5)))
        elif beyond:
            # Down one burrow, and up its mate.
            place, scale = body.segments[last + round(beyond)].spot, scale * (1 + round(abs(beyond - 0.5) * 6)) / 4
        name = f"head.{self._mood(figure, body)}{self._skin(figure)}{self._gaze(figure, body)}"
        pen.put(name, self.nudged(place), scale)
        if side < pen.height / _MOST_CELLS_DOWN_UNRINGED:
            pen.put_cased("hoop", place, pen.height / 24 / side, pen.ink.plain)

    def _mood(self, figure: int, body: Body) -> str:
        position, ambience = self.position, self.ambience
        if body.shown != body.length:
            return "lick" if body.shown < body.length else "calm"
        under = self.things.get(self.cell(body.segments[body.length - 1].spot))
        if len(self.line) > 1 and position.finished:
            if self.is_cheering or not position.score:
                return "happy"
            return "sleep" if under == "golden_apple" else "sheepish"
        if under == "melon":
            return "gulp"
        if ambience.is_during(3.9, 2.2 + figure / 2, 0.14):
            return "blink"
        if ambience.is_during(7, 4.5 + figure, 0.7):
            return "lick"
        return "content" if position.score < _SHARE_LEFT_WHEN_CONTENT * position.board.fruit_count else "calm"

    def _gaze(self, figure: int, body: Body) -> str:
        """Along a slide, and then at each way on in turn, so that it gives none away."""
        if body.shown < body.length:
            return gaze(*body.spots(body.shown - 1, body.shown + 1))
        head = body.segments[int(body.shown) - 1].spot
        ways = [way for way in DIRECTIONS if self.position.is_free(self.neighbour(self.cell(head), way))]
        if not ways or self.position.finished:
            return ""
        if self._kinds[figure] == "mirror_snake":
            ways.sort(key="RLUD".index)
        glance = int(self.ambience.idle / _SECONDS_PER_GLANCE) * self.ambience.is_awake
        return gaze((0, 0), SCREEN_OFFSETS[ways[glance % len(ways)]])
