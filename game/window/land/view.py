"""The map: the painted land, a mark for each level, and the figures on their roads."""

import math
from collections.abc import Iterator
from functools import lru_cache, partial

from pygame import Rect, Surface, Vector2

from engine.grid import bounding_box
from game.levels.campaign import CampaignLevel, Chapter, levels_by_id, stops
from game.saves.journey import Journey
from game.window.boards.ambience import Ambience
from game.window.boards.motion import Point, Spark, Sparks, Spot
from game.window.boards.regions import REGIONS
from game.window.land.figures import Walker, figure
from game.window.land.geography import MARK_SIZE, Placing, centre_point, label_target, roads, way_to
from game.window.land.painting import Painting
from game.window.land.terrain import Growth, paint_land, sea_colour
from game.window.ui.canvas import Canvas
from game.window.ui.sprites import blit_centred, render_svg, sprite

_FIGURE_SIZE = 72
_REACH_OF_A_CLICK = 90
_MOST_MOTES = 5
_SIDE_MARK_SIZE = 13
_GOLD = "#ffc83a"
_COLOUR_ON_ARRIVAL = 0.5
_CONFETTI = (_GOLD, "#ff7fa8", "#7fe3ff", "#ffffff")
_CONFETTI_UNIT = 40
"""A spark's measures are in cells, and this is a cell's size on the land."""


def want_land(painting: Painting, canvas: Canvas, area: Rect, journey: Journey) -> None:
    """Has the land painted as the player has left it, to fit that part of the window."""
    growths, is_reached = [], False
    for stop in stops():
        share = journey.finished_share(stop.main)
        colour = 1 - (1 - _COLOUR_ON_ARRIVAL) * (1 - share) if share or is_reached or stop.number <= len(roads()) else 0
        growths.append(Growth(stop.region, colour, journey.standing(stop.levels).share))
        is_reached = journey.is_finished(stop.main.levels[-1])
    placing = Placing.of_land(area)
    look = placing, tuple(growths), bool(canvas.palette.edge)
    painting.want(look, canvas.rect.size, partial(paint_land, *look), placing.land())


@lru_cache(maxsize=64)
def _smooth_polygon(corners: tuple[Spot, ...], colour: str) -> tuple[Surface, Spot]:
    """Its picture, and where that goes. pygame's own polygons are jagged."""
    (left, top), (right, bottom) = bounding_box(corners)
    side, points = max(right - left, bottom - top, 1), " ".join(f"{x - left},{y - top}" for x, y in corners)
    svg = f'<svg width="{side}" height="{side}"><polygon points="{points}" fill="{colour}"/></svg>'
    return render_svg(svg, side), (left, top)


class MapView:
    def __init__(self, painting: Painting, journey: Journey) -> None:
        self._painting, self._journey = painting, journey
        self.ambience = Ambience()
        self.walkers: dict[str, Walker] = {}
        """By puzzle."""
        self.placing = Placing((0, 0), 1)
        self.next_level: CampaignLevel | None = None
        self.is_crowned = False
        self._celebrated: Chapter | None = None
        """Its confetti waits for the land in its new colours."""
        self._is_land_asked_for = False
        self._sparks = Sparks()
        self._marks: list[tuple[Surface, Rect]] = []

    @property
    def has_land(self) -> bool:
        return self._painting.has_picture

    def send_figures(self, listed: CampaignLevel | None) -> None:
        """One to that level, if any. A figure with none stands as far along its road as it has come."""
        for kind, road in roads().items():
            target = listed if listed and listed.kind == kind else self._journey.beyond_furthest(kind)
            way = way_to(target) if target else road
            self.walkers.setdefault(kind, Walker(way)).goal = way

    def take_up_records(self) -> None:
        self._marks = []

    def celebrate(self, chapter: Chapter) -> None:
        self._celebrated, self._is_land_asked_for = chapter, False

    def level_near(self, pixel: Point) -> CampaignLevel | None:
        def distance(listed: CampaignLevel) -> float:
            return math.dist(self.placing.pixel(way_to(listed)[-1]), pixel)

        nearest = min(levels_by_id().values(), key=distance)
        return nearest if distance(nearest) < self.placing.length(_REACH_OF_A_CLICK) else None

    def advance(self, seconds: float) -> bool:
        walked = [walker.advance(seconds) for walker in self.walkers.values()]
        steps = 1 if self._painting.has_picture else 2  # with no land yet there is little else to draw
        had_sparks = self._sparks.advance(seconds)
        painted = self._painting.advance(seconds, steps)
        if self._celebrated and self._is_land_asked_for and not self._painting.is_busy and math.isfinite(seconds):
            self._throw_confetti(self._celebrated)
        return any([painted, self.ambience.advance(seconds), had_sparks, *walked])

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if (placing := Placing.of_land(area)) != self.placing:
            self.placing, self._marks = placing, []
        want_land(self._painting, canvas, area, self._journey)
        self._is_land_asked_for = True
        self._painting.draw(canvas.surface, sea_colour(bool(canvas.palette.edge)))
        if not self._painting.has_picture:
            return
        self._marks = self._marks or [*self._level_marks()]
        canvas.surface.fblits(self._marks)
        if not canvas.palette.edge:
            self._draw_life(canvas)

    def draw_tail(self, canvas: Canvas, label: Rect, name: str, colour: str) -> None:
        """From a label to the road of its place."""
        target, half = Vector2(self.placing.pixel(label_target(name))), label.height / 2
        root = Vector2(max(label.left + half, min(target.x, label.right - half)), label.centery)
        tip = target.move_towards(root, self.placing.length(MARK_SIZE * 0.6))
        aside = Vector2(half * 0.5, 0).rotate((tip - root).as_polar()[1] + 90)
        corners = [(round(x), round(y)) for x, y in (root + aside, tip, root - aside)]
        canvas.surface.blit(*_smooth_polygon(tuple(corners), colour))

    def draw_figures(self, canvas: Canvas, labels: list[Rect]) -> None:
        if not self._painting.has_picture:
            return
        dress = ".gold" * self.is_crowned
        princess, snake = self.walkers["shadow"], self.walkers["snake"]
        is_over = self._journey.is_over()
        if princess.way == roads()["shadow"]:
            princess.faces_left = True  # towards the snake's road
        is_blinking = self.ambience.is_during(3.7, 2.4, 0.14)
        is_teasing = self.ambience.is_during(6, 3.4, 1.2)
        # Her shadow is a step ahead until the story's end, when both shadows fall in behind.
        shadow = "caught" if is_over else "tease" if is_teasing else "calm"
        stark = ".stark" * bool(canvas.palette.edge)
        self._draw_figure(canvas, f"shadow.{shadow}{stark}{dress}", princess, -1 if is_over else 1)
        self._draw_figure(canvas, f"princess.{'blink' if is_blinking else 'calm'}{dress}", princess)
        if is_over:
            self._draw_figure(canvas, "snake.fed.content.dark", snake, -1)
        self._draw_figure(canvas, f"snake.fed.{'blink' if is_teasing else 'calm'}{dress}", snake)
        if self.next_level:
            self._draw_pointer(canvas, self.next_level, labels)
        for spark in self._sparks:
            size = (26 if spark.shape == "star" else 11) * spark.scale
            at = self.placing.pixel((spark.place[0] * _CONFETTI_UNIT, spark.place[1] * _CONFETTI_UNIT))
            blit_centred(canvas.surface, sprite(spark.shape, self.placing.length(size), spark.colour), at)

    def _throw_confetti(self, chapter: Chapter) -> None:
        self._celebrated = None
        for listed in chapter.levels:
            x, y = (measure / _CONFETTI_UNIT for measure in way_to(listed)[-1])
            self._sparks += [Spark((x, y - 1), 4, colour, "dot", 2.4) for colour in _CONFETTI * 4]
            self._sparks += [Spark((x, y - 1), 3.5, _GOLD, "star", 2.8) for _ in range(3)]

    def _level_marks(self) -> Iterator[tuple[Surface, Rect]]:
        """A level's mark is hollow while it waits, and then a tick if it was watched, a star, or a gem."""
        placing = self.placing
        main_side, small_side = placing.length(MARK_SIZE), placing.length(_SIDE_MARK_SIZE)
        marks = {pose: sprite(f"level_mark.{pose}", main_side) for pose in ("waiting", "watched", "star", "gem")}
        dots = {pose: sprite(f"level_mark.{pose}", small_side) for pose in ("watched", "solved")}
        dots |= {"star": dots["solved"], "gem": dots["solved"], "waiting": sprite("level_mark", placing.length(7))}
        for stop in stops():
            for chapter in reversed(stop.chapters):
                images = marks if chapter is stop.main else dots
                for listed in chapter.levels:
                    record = self._journey.records[listed.id]
                    starless = "watched" if self._journey.is_watched(listed) else "waiting"
                    image = images["gem" if record.unaided else "star" if record.stars else starless]
                    yield image, image.get_rect(center=placing.pixel(way_to(listed)[-1]))
            for path in stop.side_paths:
                post = placing.standing(way_to(path.levels[-1])[-1], 34).move(0, -placing.length(3))
                name = "signpost" if self._journey.first_unfinished(path.levels) else "banner"
                yield sprite(f"landmark.{name}", post.width), post

    def _draw_life(self, canvas: Canvas) -> None:
        for stop in stops():
            if life := REGIONS[stop.region].life:
                number = math.ceil(min(life.number, _MOST_MOTES) * self._journey.finished_share(stop.main))
                air = Rect(0, 0, self.placing.length(260), self.placing.length(200))
                air = air.move_to(center=self.placing.pixel(centre_point(stop.region)))
                for mote in self.ambience.motes(air, life._replace(number=number, size=life.size * 3)):
                    blit_centred(canvas.surface, *mote)

    def _draw_figure(self, canvas: Canvas, name: str, walker: Walker, steps_ahead: int = 0) -> None:
        x, y = walker.way[-1]
        hop = 6 * abs(math.sin(len(walker.way) * 0.6 + steps_ahead)) if walker.is_walking else 0
        x += steps_ahead * (-28 if walker.faces_left else 28)
        place = self.placing.standing((x, y - hop - 4), _FIGURE_SIZE * (0.86 if steps_ahead else 1))
        canvas.surface.blit(figure(name, place.width, walker.faces_left), place)

    def _draw_pointer(self, canvas: Canvas, listed: CampaignLevel, labels: list[Rect]) -> None:
        """From above, or from below where a label is in the way."""
        way = way_to(listed)
        is_taken = self.walkers[listed.kind].goal == way
        bob = 4 * math.sin(self.ambience.clock * 4) * self.ambience.is_awake
        x, y = way[-1]
        place = self.placing.standing((x, y - (_FIGURE_SIZE if is_taken else 20)), 40)
        if is_below := place.collidelist(labels) >= 0:
            place = self.placing.standing((x, y + 52), 40)
        image = sprite("landmark.pointer", place.width, turns=2 * is_below)
        canvas.surface.blit(image, place.move(0, round(bob * self.placing.scale)))
