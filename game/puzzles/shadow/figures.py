"""The princess and her shadows: how they move from one position to the next, and how they feel about it."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import pygame

from engine.grid import Cell, Offset
from engine.shadow import OFFSETS, Chase
from game.window.boards.ambience import Ambience
from game.window.boards.motion import Point, Pulse, Spot, between, gaze, shifted
from game.window.boards.pen import Pen
from game.window.ui.lettering import STRONG, rendered
from game.window.ui.sprites import sprite

_MOVES = {offset: move for move, offset in OFFSETS.items()}
_MOVES_REMEMBERED = 40
_SECONDS_OF_CHEERING = 2.4


def spot_of(cell: Cell) -> Spot:
    return cell[0], -cell[1]


class Hold(NamedTuple):
    by: Cell
    direction: str


def holds(before: Chase, after: Chase) -> dict[int, Hold]:
    """What held each shadow that one step left where it was, by the shadow's place among the board's."""
    move = _MOVES.get((after.princess[0] - before.princess[0], after.princess[1] - before.princess[1]))
    found = {}
    for index, (figure, cell) in enumerate(zip(before.board.shadows, before.shadows, strict=True)):
        if move and cell and after.shadows[index] in (cell, None):
            across, up = OFFSETS[figure.direction(move)]
            if not before.board.admits_shadow(ahead := (cell[0] + across, cell[1] + up)):
                found[index] = Hold(ahead, figure.direction(move))
    return found


def _spots(chase: Chase) -> list[Spot]:
    """A shadow that is caught is where she is."""
    return [spot_of(cell or chase.princess) for cell in (chase.princess, *chase.shadows)]


class Figures:
    def __init__(self, line: Sequence[Chase], ambience: Ambience) -> None:
        self._ambience = ambience
        self._step, self._squash, self._vanish = Pulse(0.15), Pulse(0.3), Pulse(0.45)
        self._from: Sequence[Point] = _spots(line[-1])
        self._read(line)

    def take_up(self, line: Sequence[Chase], is_step: bool) -> None:
        places = self.places()
        self._read(line)
        self._from = places if len(places) == len(self._chase.shadows) + 1 else _spots(self._chase)
        self._step.start()
        for pulse, is_due in ((self._squash, self.holds), (self._vanish, self.caught)):
            pulse.progress = 0 if is_step and is_due else 1

    def _read(self, line: Sequence[Chase]) -> None:
        self._chase = now = line[-1]
        before = line[-2] if now.score and line[1:] else now
        self.holds = holds(before, now)
        self.caught = [index for index, cell in enumerate(before.shadows) if cell and not now.shadows[index]]
        """The shadows that the last step caught."""
        ways = [after.princess[0] - at.princess[0] for at, after in pairwise(line[-_MOVES_REMEMBERED:])]
        toward_shadow = sum(shadow.cell[0] - now.board.princess[0] for shadow in now.board.shadows[:1])
        self._faces_left = next(filter(None, reversed(ways)), toward_shadow) < 0

    def places(self) -> list[Point]:
        return [between(*way, self._step.eased) for way in zip(self._from, _spots(self._chase), strict=True)]

    def advance(self, seconds: float) -> bool:
        return any([pulse.advance(seconds) for pulse in (self._step, self._squash, self._vanish)])  # noqa: C419

    def draw(self, pen: Pen, shapes: Sequence[str], dress: str, lean: Point) -> None:
        """`shapes` has each shadow's sprite, `dress` is a pose of all, and `lean` is hers into what she has bumped."""
        chase, (hers, *places) = self._chase, self.places()
        for index, place in enumerate(places):
            if chase.shadows[index] or chase.finished or (index in self.caught and self._vanish.progress < 1):
                self._draw_shadow(pen, index, place, shapes[index], dress)
        free = [place for place, cell in zip(places, chase.shadows, strict=True) if cell]
        target = min(free, key=partial(math.dist, hers), default=hers)
        mood, lift = self._her_mood(any(lean)), 0.1 * self._step.swell + self._jump(0)
        if chase.finished:
            # Side by side, so that both can be seen.
            hers = shifted(hers, (-1, 0), 0.24 * self._step.eased)
        is_flipped = self._faces_left and not chase.finished
        name = f"princess.{mood}{dress}{self._gaze(hers, target, is_flipped)}"
        self._draw(pen, name, shifted(hers, lean), lift, is_flipped)

    def _her_mood(self, has_bumped: bool) -> str:
        if (self._chase.finished and self._chase.score) or self._vanish.progress < 1:
            return "cheer"
        if has_bumped:
            return "oops"
        if self._ambience.is_during(12, 7, 3):
            return "wait"
        return "blink" if self._ambience.is_during(3.7, 2.4, 0.14) else "calm"

    def _shadow_mood(self, index: int) -> str:
        chase, cell = self._chase, self._chase.shadows[index]
        if cell is None:
            return "caught"
        if index in self.holds:
            return "flinch" if self.holds[index].by in chase.board.lanterns else "sulk"
        if self._ambience.is_during(6, 3.4 + 0.6 * index, 1.2):
            is_lit = any((cell[0] + across, cell[1] + up) in chase.board.lanterns for across, up in OFFSETS.values())
            return "flinch" if is_lit else "tease"
        return "blink" if self._ambience.is_during(4.3, 1.2 + index, 0.14) else "calm"

    def _jump(self, delay: float) -> float:
        """How high a figure is in its jumps for joy."""
        seconds = self._ambience.idle - delay
        is_jumping = self._chase.finished and 0 < seconds < _SECONDS_OF_CHEERING
        return 0.22 * abs(math.sin(math.pi * seconds / 0.6)) if is_jumping else 0

    def _gaze(self, start: Point, end: Point, is_flipped: bool) -> str:
        return gaze((end[0], start[1]), (start[0], end[1])) if is_flipped else gaze(start, end)

    def _draw_shadow(self, pen: Pen, index: int, place: Point, shape: str, dress: str) -> None:
        chase, cell = self._chase, self._chase.shadows[index]
        is_mirror, mood = chase.board.shadows[index].is_mirror, self._shadow_mood(index)
        if chase.finished:  # all of them gather, on her right and her left in turn
            is_flipped, aside = index % 2 == 0, (-1) ** index * (0.56 + 0.4 * (index // 2)) - 0.24
        else:
            sharing = [each for each, at in enumerate(chase.shadows) if at == cell and (cell or each in self.caught)]
            is_flipped, aside = self._faces_left != is_mirror, 0.3 * (sharing.index(index) - (len(sharing) - 1) / 2)
        place = shifted(place, (1, 0), aside * self._step.eased)
        lift, stretch = 0.1 * self._step.swell + self._jump(0.3), (1.0, 1.0)
        if cell and index in self.holds:
            toward: Offset = spot_of(OFFSETS[self.holds[index].direction])
            swell = self._squash.swell
            # It presses into a tree, and shrinks back from light.
            place, lift = shifted(place, toward, (-0.22 if mood == "flinch" else 0.3) * swell), 0
            stretch = (1 - 0.26 * swell, 1 + 0.12 * swell) if toward[0] else (1 + 0.12 * swell, 1 - 0.26 * swell)
        elif not cell and not chase.finished:
            lift, stretch = 0.9 * self._vanish.eased, (1 - self._vanish.progress**2,) * 2
        if cell and chase.board.is_water(cell):
            lift = 0.08 + 0.04 * self._ambience.is_awake * math.sin(self._ambience.clock * 2.2 + index)
        name = f"{shape}.{mood}{'.mirror' * is_mirror}{dress}{self._gaze(place, self.places()[0], is_flipped)}"
        self._draw(pen, name, place, lift, is_flipped, stretch)

    def _draw(self, pen: Pen, name: str, place: Point, lift: float, is_flipped: bool, stretch: Point = (1, 1)) -> None:
        camera = pen.camera
        if not camera.viewport.collidepoint(camera.pixel(place)):
            draw_pointer(pen, name, place, spot_of(self._chase.princess), 1.1)
            return
        side = max(round(camera.cell * 1.08), camera.viewport.height // 32)
        image = pygame.transform.flip(pen.sprite(name, side), is_flipped, False)
        if stretch != (1, 1):
            image = pygame.transform.smoothscale(image, (round(side * stretch[0]), round(side * stretch[1])))
        pen.blit(image, camera.pixel(shifted(place, (0, -0.06 - lift))))


def draw_pointer(pen: Pen, name: str, place: Point, hers: Spot, inset: float) -> None:
    """For what is out of sight: a medallion that many of its widths from the edge, an arrow, and her steps to it."""
    viewport, ink = pen.camera.viewport, pen.ink
    side = viewport.height // 15
    toward = pygame.Vector2(pen.camera.pixel(place)) - viewport.center
    if not toward:
        return
    halves = zip(viewport.size, toward, strict=True)
    centre = viewport.center + toward * min((span / 2 - side * inset) / max(abs(way), 1) for span, way in halves)
    arrow = pygame.transform.rotozoom(sprite("chevron", side // 2, ink.mark), toward.angle_to((1, 0)), 1)
    tip = centre + toward.normalize() * side * 0.72
    pen.blit(arrow, (tip.x, tip.y))
    for image in (sprite("dot", side, ink.mark), sprite("dot", side * 9 // 10, ink.badge), sprite(name, side * 5 // 7)):
        pen.blit(image, (centre.x, centre.y))
    if steps := round(abs(place[0] - hers[0]) + abs(place[1] - hers[1])):
        label = rendered(str(steps), STRONG, side * 3 // 10, ink.plain)
        pen.blit(label, (centre.x, centre.y + side * (-0.72 if toward.y > 0 else 0.72)))
