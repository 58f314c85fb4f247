"""The map: the painted land, a mark for each level, and the figures on their roads."""

import math
from functools import partial

from pygame import Rect

from game.levels.campaign import CampaignLevel, levels_by_id, main_path, stops
from game.saves.journey import Journey
from game.window.boards.ambience import Ambience
from game.window.boards.motion import Point
from game.window.boards.regions import REGIONS
from game.window.land.figures import Walker, figure
from game.window.land.geography import Placing, centre_point, road, way_to
from game.window.land.painting import Painting
from game.window.land.terrain import Growth, paint_land, sea_colour
from game.window.ui.canvas import Canvas
from game.window.ui.sprites import blit_centred, sprite

_FIGURE_SIZE = 66
_REACH_OF_A_CLICK = 90
_MOST_MOTES = 5
_INK, _GOLD, _UNSOLVED = "#3a2a3a", "#ffc83a", "#ffffff"


def want_land(painting: Painting, canvas: Canvas, area: Rect, journey: Journey) -> None:
    """Has the land painted as the player has left it, to fit that part of the window."""
    growths = tuple(
        Growth(stop.region, journey.standing(stop.main.levels).share, journey.standing(stop.levels).share)
        for stop in stops()
    )
    look = Placing.of_land(area), growths, bool(canvas.palette.edge)
    painting.want(look, canvas.rect.size, partial(paint_land, *look))


class MapView:
    def __init__(self, painting: Painting, journey: Journey) -> None:
        self._painting, self._journey = painting, journey
        self.ambience = Ambience()
        self.walkers: dict[str, Walker] = {}
        """By puzzle."""
        self.placing = Placing((0, 0), 1)
        self.next_level: CampaignLevel | None = None
        self.is_crowned = False

    def send_figures(self, listed: CampaignLevel) -> None:
        """One to that level, and the other to the first that waits on its own road."""
        for kind in dict.fromkeys(stop.kind for stop in stops()):
            own = (each for stop in stops() if stop.kind == kind for each in stop.main.levels)
            target = listed if listed.stop.kind == kind else self._journey.first_unsolved(own)
            way = way_to(target) if target else road(kind)
            self.walkers.setdefault(kind, Walker(way)).goal = way

    def level_near(self, pixel: Point) -> CampaignLevel | None:
        def distance(listed: CampaignLevel) -> float:
            return math.dist(self.placing.pixel(way_to(listed)[-1]), pixel)

        nearest = min(levels_by_id().values(), key=distance)
        return nearest if distance(nearest) < self.placing.length(_REACH_OF_A_CLICK) else None

    def advance(self, seconds: float) -> bool:
        walked = [walker.advance(seconds) for walker in self.walkers.values()]
        steps = 1 if self._painting.has_picture else 3  # with no land yet there is little else to draw
        return any([self._painting.advance(seconds, steps), self.ambience.advance(seconds), *walked])

    def draw(self, canvas: Canvas, area: Rect) -> None:
        self.placing = Placing.of_land(area)
        want_land(self._painting, canvas, area, self._journey)
        self._painting.draw(canvas.surface, sea_colour(bool(canvas.palette.edge)))
        if not self._painting.has_picture:
            return
        self._draw_levels(canvas)
        if not canvas.palette.edge:
            self._draw_life(canvas)

    def draw_figures(self, canvas: Canvas) -> None:
        if not self._painting.has_picture:
            return
        dress = ".gold" * self.is_crowned
        princess, snake = self.walkers["shadow"], self.walkers["snake"]
        is_over = self._journey.is_solved(main_path()[-1])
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
            self._draw_pointer(canvas, self.next_level)

    def _draw_levels(self, canvas: Canvas) -> None:
        """A hollow mark for a level that waits, a star for one that is solved, and a gem for one that gave it."""
        placing, surface = self.placing, canvas.surface
        rim, waiting = (sprite("dot", placing.length(size), ink) for size, ink in ((23, _INK), (17, _UNSOLVED)))
        star, gem = sprite("star", placing.length(23)), sprite("gem", placing.length(20))
        for stop in stops():
            for listed in stop.main.levels:
                record, at = self._journey.records[listed.id], placing.pixel(way_to(listed)[-1])
                blit_centred(surface, rim, at)
                blit_centred(surface, gem if record.unaided else star if record.stars else waiting, at)
            for path in stop.side_paths:
                for listed in path.levels:
                    is_solved = self._journey.is_solved(listed)
                    at = placing.pixel(way_to(listed)[-1])
                    blit_centred(surface, sprite("dot", placing.length(9 if is_solved else 6), _INK), at)
                    if is_solved:
                        blit_centred(surface, sprite("dot", placing.length(6), _GOLD), at)
                post = placing.standing(way_to(path.levels[-1])[-1], 34).move(0, -placing.length(3))
                name = "signpost" if self._journey.first_unsolved(path.levels) else "banner"
                surface.blit(sprite(f"landmark.{name}", post.width), post)

    def _draw_life(self, canvas: Canvas) -> None:
        for stop in stops():
            if life := REGIONS[stop.region].life:
                number = math.ceil(min(life.number, _MOST_MOTES) * self._journey.standing(stop.main.levels).share)
                air = Rect(0, 0, self.placing.length(260), self.placing.length(200))
                air = air.move_to(center=self.placing.pixel(centre_point(stop.region)))
                self.ambience.draw(canvas.surface, air, life._replace(number=number, size=life.size * 3))

    def _draw_figure(self, canvas: Canvas, name: str, walker: Walker, steps_ahead: int = 0) -> None:
        x, y = walker.way[-1]
        hop = 6 * abs(math.sin(len(walker.way) * 0.6 + steps_ahead)) if walker.is_walking else 0
        x += steps_ahead * (-28 if walker.faces_left else 28)
        place = self.placing.standing((x, y - hop - 4), _FIGURE_SIZE * (0.86 if steps_ahead else 1))
        canvas.surface.blit(figure(name, place.width, walker.faces_left), place)

    def _draw_pointer(self, canvas: Canvas, listed: CampaignLevel) -> None:
        way = way_to(listed)
        is_taken = self.walkers[listed.stop.kind].goal == way
        bob = 4 * math.sin(self.ambience.clock * 4) * self.ambience.is_awake
        x, y = way[-1]
        place = self.placing.standing((x, y - (_FIGURE_SIZE if is_taken else 16) + bob), 40)
        canvas.surface.blit(sprite("landmark.pointer", place.width), place)
