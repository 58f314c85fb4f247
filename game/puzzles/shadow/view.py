"""Forests and islands."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

from pygame import Surface

from engine.grid import Cell, picks_of
from engine.shadow import OFFSETS, Chase, Forest
from game.play.marks import Marks
from game.puzzles.shadow.figures import Figures, draw_pointer, holds, spot_of
from game.puzzles.shadow.framing import Framing
from game.puzzles.shadow.shore import Coast, paint_shore
from game.window.boards.badges import Badge, Badges, paint_badge
from game.window.boards.motion import SCREEN_OFFSETS, Spot, between, shifted
from game.window.boards.pen import Pen
from game.window.boards.regions import REGIONS, Region
from game.window.boards.things import scattered
from game.window.boards.trace import Run, Trace
from game.window.boards.view import SMALLEST_LITTERED_CELL, BoardView
from game.window.land.figures import figure as standing_figure
from game.window.ui.sprites import sprite
from solvers.overlay import FOREST_MARGIN

Look = tuple[int, Coast | bool, str | Badge]
"""The ground's shade; its coast, or whether it is land where it has none; and what is on it."""

_AROUND = [(across, down) for down in (-1, 0, 1) for across in (-1, 0, 1)]
_MOST_GLOWING_LANTERNS = 16
_MOST_MOVES_WITH_HOLDS = 150
_RIPPLES = 7
_SECONDS_PER_RIPPLE = 3.2
_FEWEST_TREES_OF_A_DEEP_WOOD = 40


def region_for(forest: Forest) -> Region:
    """For a board that has no region of its own."""
    fitting = {
        "glade": forest.places_obstacle,
        "mirror": any(shadow.is_mirror for shadow in forest.shadows),
        "lanterns": bool(forest.lanterns),
        "lake": forest.is_island,
        "deepwood": len(forest.trees) >= _FEWEST_TREES_OF_A_DEEP_WOOD,
    }
    return REGIONS[next((name for name, fits in fitting.items() if fits), "dusk")]


@lru_cache(maxsize=1)
def _nearest(trees: frozenset[Cell], cell: Cell) -> Cell:
    return min(trees, key=partial(math.dist, cell))


def _subjects(marks: Marks) -> list[Cell]:
    """What the card speaks of, and last where a shadow stands that is pushed against a tree."""
    behind = [(x - OFFSETS[way][0], y - OFFSETS[way][1]) for (x, y), way in marks.pushes]
    return [*(tree for tree, _ in marks.pushes), *marks.cells, *filter(None, [marks.goal]), *behind]


class ForestView(BoardView[Chase]):
    WALKS = True

    def __init__(self, line: Sequence[Chase], region: Region | None = None) -> None:
        super().__init__(line, region or region_for(line[0].board))
        self._figures = Figures(line, self.ambience)
        self._framing = Framing(self.camera)
        self._take_things()

    def spot(self, cell: Cell) -> Spot:
        return spot_of(cell)

    def cell(self, spot: Spot) -> Cell:
        return spot[0], -spot[1]

    def player_cell(self) -> Cell:
        return self.position.princess

    def figure_spots(self, position: Chase) -> list[Spot | None]:
        return [cell and spot_of(cell) for cell in (position.princess, *position.shadows)]

    def figure_sprite(self, figure: int) -> str:
        if figure:
            return f"{self._shapes()[figure - 1]}.calm" + ".mirror" * self.position.board.shadows[figure - 1].is_mirror
        return "princess.calm"

    def obstacle_sprite(self) -> str:
        return self.scenery.tree

    def runs(self, before: Chase, after: Chase) -> list[list[Run]]:
        ends = [spot or spot_of(after.princess) for spot in self.figure_spots(after)]
        ways = zip(self.figure_spots(before), ends, strict=True)
        return [[(start, end)] if start and start != end else [] for start, end in ways]

    def holding_cells(self, trace: Trace[Chase]) -> list[tuple[Cell, str]]:
        # Once a shadow is held, it is for the rest of a straight run.
        turns = [
            index
            for index, move in enumerate(trace.moves[: len(trace.line) - 1][:_MOST_MOVES_WITH_HOLDS], 1)
            if (move,) != trace.moves[index : index + 1]
        ]
        return [hold for index in turns for hold in holds(*trace.line[index - 1 : index + 1]).values()]

    def thing_on(self, cell: Cell) -> str:
        chase = self.position
        if cell == chase.princess:
            return "princess"
        if cell in chase.shadows:
            return "mirror_shadow" if chase.board.shadows[chase.shadows.index(cell)].is_mirror else "shadow"
        return self.things.get(cell) or ("water" if chase.board.is_water(cell) else "grass")

    def take_up(self, before: Sequence[Chase]) -> None:
        old, now = before[-1], self.position
        is_step = len(self.line) > 1 and self.line[-2] == old
        self._figures.take_up(self.line, is_step)
        if now.board is not old.board or self.line[0].board is not before[0].board:
            self.tiles.repaint(map(spot_of, self._take_things()))
        if now.board.is_island != old.board.is_island:
            self.tiles.forget()
        elif now.board.land is not old.board.land:
            changed = frozenset(now.board.land or ()) ^ frozenset(old.board.land or ())
            self.tiles.repaint((x + across, down - y) for x, y in changed for across, down in _AROUND)
        if not is_step:
            return
        for cell in now.board.trees - old.board.trees if old.next_pick else ():
            self.burst(spot_of(cell), ["#7fdca8", "#b98a5e"] * 6, 1, 0.6)
        for index, hold in self._figures.holds.items():
            colour = "#ffe58f" if hold.by in now.board.lanterns else "#7fdca8"
            self.burst(between(spot_of(old.shadows[index] or hold.by), spot_of(hold.by), 0.7), [colour] * 5, 0.7, 0.45)
        if self._figures.caught:
            self.burst(spot_of(now.princess), ["#d9ceff", "#ffffff"] * 4, 1.2, 0.7, "mote.glint")

    def sound_of_last_move(self) -> str:
        chase, figures = self.position, self._figures
        forest, free = chase.board, [cell for cell in chase.shadows if cell]
        heard = {
            "plant": not chase.score,
            "catch": figures.caught and free,
            "flinch": any(hold.by in forest.lanterns for hold in figures.holds.values()),
            "hold": figures.holds,
            "glide": any(map(forest.is_water, free)),
            "mirror": any(
                cell and shadow.is_mirror for cell, shadow in zip(chase.shadows, forest.shadows, strict=True)
            ),
        }
        return next((name for name, is_heard in heard.items() if is_heard), "step")

    def nudge(self, direction: str) -> None:
        super().nudge(direction)
        if self.position.board.is_water(self.neighbour(self.position.princess, direction)):
            edge = shifted(spot_of(self.position.princess), SCREEN_OFFSETS[direction], 0.75)
            self.burst(edge, ["#d6f1ff"] * 7, 0.5, 0.45)

    def advance_figures(self, seconds: float) -> bool:
        return self._figures.advance(seconds)

    def frame(self) -> None:
        forest = self.position.board
        level = [spot_of(corner) for corner in forest.bounds()]
        margin = 1.2 * self.room
        if self.badges and not forest.is_island:
            margin = FOREST_MARGIN + 0.2
            level += [spot_of(cell) for cell in self._best_cells(self.badges)]
        self._framing.frame(level, self._spots(), margin, self.room, forest.is_island)
        if self.position.score:
            self.follow()
        self.camera.advance(math.inf)

    def follow(self) -> None:
        has_set_out = self.position.score > 0
        if not self.marks.route:
            self._framing.return_to_level(self._spots(), has_set_out)
        self._framing.follow(self._spots(), has_set_out)

    def mark(self, marks: Marks) -> None:
        before = self.marks
        super().mark(marks)
        if before.route and not marks.route:
            self.follow()
        elif marks.route and not before.route:
            spots = [spot for at in self.trace.line for spot in self.figure_spots(at) if spot]
            self._framing.show([*spots, *map(spot_of, picks_of(marks.route[:1]))])
        elif marks.move != before.move and isinstance(marks.move, tuple):
            self._framing.show([*self._spots(), spot_of(marks.move)])
        elif not marks.route and (cells := _subjects(marks)) and cells != _subjects(before):
            self._framing.show([*self._spots(), *map(spot_of, cells)])

    def show_badges(self, badges: Badges | None) -> None:
        if badges and badges.is_proven and self.badges and not self.badges.is_proven:
            self._framing.show([*self._spots(), *map(spot_of, self._best_cells(badges))])
        super().show_badges(badges)

    def overlay_toggled(self) -> None:
        self.reframe()

    def look_at(self, spot: Spot) -> Look:
        x, y = spot
        coast: Coast | bool = True
        litter = self.scenery.litter
        if (land := self.position.board.land) is not None:
            around = tuple([(x + across, -y - down) in land for across, down in _AROUND])
            coast = around if 0 < sum(around) < len(around) else around[0]
            litter = litter if (x, -y) in land else self.scenery.water.litter
        if thing := self.things.get((x, -y)):
            return (x + y) & 1, coast, thing
        if self.badges and (badge := self.badges.at((x, -y))):
            return (x + y) & 1, coast, badge
        if (self.camera.cell < SMALLEST_LITTERED_CELL or self.badges) and (coast is True or len(litter) > 1):
            return (x + y) & 1, coast, ""
        name = scattered(litter, spot)
        return (x + y) & 1, coast, name and f"litter.{name}"

    def paint(self, look: Look) -> Surface:
        shade, coast, thing = look
        scenery, side = self.scenery, self.camera.cell
        tile = Surface((side, side))
        is_land = coast[4] if isinstance(coast, tuple) else coast
        lighter, darker = scenery.ground if is_land else scenery.water.shades
        tile.fill(darker if isinstance(coast, bool) else scenery.water.shades[1])
        layers = [] if shade else [sprite("patch", side, lighter)]
        layers += (
            [] if isinstance(thing, Badge) or not thing else [sprite(name, side) for name in self.sprites_of(thing)]
        )
        # What is on the water lies under the shore, and what is on land over it.
        tile.fblits([(layer, (0, 0)) for layer in layers if not is_land])
        if isinstance(coast, tuple):
            paint_shore(tile, coast, scenery.water, scenery.ground[1])
        tile.fblits([(layer, (0, 0)) for layer in layers if is_land])
        if isinstance(thing, Badge):
            paint_badge(tile, thing, scenery.ink)
        return tile

    def surroundings(self) -> str:
        return (self.scenery.water.shades if self.position.board.is_island else self.scenery.ground)[0]

    def draw_under_marks(self, pen: Pen) -> None:
        forest, (hers, *shadows) = self.position.board, self._figures.places()
        if self.scenery.light and not self.badges:
            pen.shine("glow", hers, 2.6, "#ffd070", 110)
            for cell in forest.lanterns if len(forest.lanterns) <= _MOST_GLOWING_LANTERNS else ():
                pen.shine("halo", spot_of(cell), 2.3, "#ffb040", 200)
        if forest.is_island and self.ambience.is_awake and self.scenery.life:
            self._draw_ripples(pen)
        if self.has_onlooker:
            at = shifted(spot_of(forest.bounds()[0]), (-0.4, 0.75))
            pen.put("landmark.raft", shifted(at, (0, 0.05)), 1.35)
            pose = ("happy" if self.is_cheering else "calm.right.up") + ".gold" * self.is_crowned
            pen.blit(standing_figure(f"snake.fed.{pose}", self.camera.cell), self.camera.pixel(at))
        for place, is_free in zip(shadows, self.position.shadows, strict=True):
            if is_free:
                pen.shine("glow", place, 1.9, pen.ink.second, 170)

    def draw_figures(self, pen: Pen) -> None:
        chase = self.position
        sought = _subjects(self.marks)
        if not sought and chase.board.trees and not self._framing.level_is_in_sight:
            sought = [_nearest(chase.board.trees, chase.princess)]
        for cell in sought[:1]:
            if not self.camera.viewport.collidepoint(self.camera.pixel(spot_of(cell))):
                name = self.sprites_of(self.things.get(cell, "frame"))[0]
                draw_pointer(pen, name, spot_of(cell), spot_of(chase.princess), 2.9)
        ends = self.marking.walk_ends()
        for figure, end in enumerate(ends[1:], 1):
            if end and ends[0] and not self.camera.viewport.collidepoint(self.camera.pixel(end)):
                draw_pointer(pen, self.figure_sprite(figure), end, ends[0], 1.2)
        dress = ".stark" * bool(self.scenery.palette.edge) + ".gold" * self.is_crowned
        self._figures.draw(pen, self._shapes(), dress, self.nudged((0, 0)))

    def _shapes(self) -> list[str]:
        return [self.region.first_shadow, *["shadow"] * len(self.position.shadows[1:])]

    def _draw_ripples(self, pen: Pen) -> None:
        (left, bottom), (right, top) = self.position.board.bounds()
        for index in range(_RIPPLES):
            turn, share = divmod(self.ambience.clock / _SECONDS_PER_RIPPLE + index / _RIPPLES, 1)
            x = scattered(range(left - 2, right + 3), (int(turn), index))
            y = scattered(range(bottom - 2, top + 3), (index + _RIPPLES, int(turn)))
            # Never under a shadow, whose feet leave none.
            if self.position.board.is_water((x, y)) and (x, y) not in self.position.shadows:
                size, opacity = 0.25 + round(share * 10) / 20, self.ambience.opacity(0.7 * (1 - share))
                pen.put("mote.ripple", (x, 0.12 - y), size, self.scenery.water.foam, opacity=opacity)

    def _take_things(self) -> set[Cell]:
        forest, given = self.position.board, self.line[0].board
        planted = frozenset() if forest is given else forest.trees - given.trees
        return self.things.replace({"tree": given.trees, "own_tree": planted, "lantern": forest.lanterns})

    def _best_cells(self, badges: Badges) -> list[Cell]:
        return [badges.best_cell_near(self.position.princess)] if badges.best_count else []

    def _spots(self) -> list[Spot]:
        return [spot for spot in self.figure_spots(self.position) if spot]
