"""The journey's map, over a panel with the paths and levels of the chosen place. Nothing is locked."""

from functools import partial
from itertools import combinations

import pygame
from pygame import Rect

from game.levels.campaign import CampaignLevel, Chapter, levels_by_id, main_path, stops
from game.saves.bindings import MOVES
from game.text.catalogue import say
from game.window import onward
from game.window.base.level_cards import stars_of
from game.window.base.scene import Scene
from game.window.base.standing import draw_counts
from game.window.boards.motion import SCREEN_OFFSETS
from game.window.input.events import InputEvent, Pointer, Press
from game.window.land.geography import label_point
from game.window.land.layout import PANEL_GAP, PANEL_INSET, PANEL_ROWS, divide_map
from game.window.land.view import MapView
from game.window.places import OnMap, Screen, Story
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.card import draw_stars
from game.window.ui.layout import Stack, columns, share_row, split_left, split_right
from game.window.ui.lettering import CAPTION, CARD_TITLE, LABEL, SMALL
from game.window.ui.widgets import button_width, draw_button

_ENDING = "ending"


class MapScene(Scene):
    def __init__(self, services: Services, place: OnMap | None = None) -> None:
        super().__init__(services)
        self._journey = services.journey
        self.view = MapView(services.land, services.journey)
        self.chosen = main_path()[0]
        self._opens_at = place
        self._latest: CampaignLevel | None = None
        self._just_finished: Chapter | None = None
        """Its banner hangs until the player chooses a level."""
        self._may_be_crowned = False
        self._places: dict[str, Rect] = {}
        """The labels, as last drawn."""

    @property
    def title(self) -> str:
        return say("window.page", page=say("button.journey"))

    def enter(self) -> None:
        self._journey.catch_up()
        self.view.take_up_records()
        latest = self._journey.latest()
        next_level = self._journey.next_level(latest) or self._journey.first_without_gem()
        is_unchanged = self.view.walkers and (latest, next_level) == (self._latest, self.view.next_level)
        self._latest, self.view.next_level, self.view.is_crowned = latest, next_level, next_level is None
        self._may_be_crowned = self.view.is_crowned
        self.view.ambience.stir()
        if not is_unchanged:
            self.view.walkers.clear()
            self.view.send_figures(latest or next_level or self.chosen)
            self._choose(next_level or latest or self.chosen)
        if self._journey.is_over() and latest in (None, main_path()[-1]) and self.chosen == (next_level or latest):
            self.view.walkers.clear()
            self.view.send_figures(None)  # the four stay together until the player chooses a level
        place, self._opens_at = self._opens_at, None
        if place and place.level_id:
            self._choose(levels_by_id()[place.level_id])
        elif place:
            self._choose_path(next(stop.main for stop in stops() if stop.region == place.region))
        if latest and self._journey.is_celebration_due(latest.chapter):
            self._celebrate(latest.chapter)

    def refresh(self) -> None:
        if self.focus.name in levels_by_id() and self.focus.name != self.chosen.id:
            self._choose(levels_by_id()[self.focus.name])
        self.services.sounds.play_music(self.chosen.region)

    def update(self, seconds: float) -> bool:
        if self._may_be_crowned:
            self._may_be_crowned = False
            onward.crown_if_due(self.services)
        return self.view.advance(self.services.animation_seconds(seconds))

    def handle(self, event: InputEvent) -> None:
        self.view.ambience.stir()
        super().handle(event)

    def navigate(self, press: Press) -> None:
        name = self.focus.name
        if onward.switches_view(press):
            self.go(Screen.LEVELS)
        elif press.action in MOVES and name in self._places:
            self._move_among_places(press.action)
        elif press.action in ("left", "right") and name == self.chosen.id and self.chosen.is_main:
            path = main_path()
            if 0 <= (index := path.index(self.chosen) + (1 if press.action == "right" else -1)) < len(path):
                self._choose(path[index])
                self.services.sounds.play("tick")
        else:
            super().navigate(press)
            if self.focus.name in self._places and press.action in MOVES:
                self.focus.name = self.chosen.region
            elif self.focus.name in levels_by_id() and press.action in ("up", "down"):
                self.focus.name = self.chosen.id

    def point(self, pointer: Pointer) -> None:
        is_click = pointer.what == "down" and pointer.button == pygame.BUTTON_LEFT
        if is_click and not self.focus.at(pointer.at) and (listed := self.view.level_near(pointer.at)):
            self.services.sounds.play("choose")
            self._play(listed) if listed == self.chosen else self._choose(listed)
        else:
            super().point(pointer)

    def draw(self, canvas: Canvas) -> None:
        land, panel = divide_map(canvas)
        self.view.draw(canvas, land)
        between_corners = self._draw_corners(canvas)
        self._draw_places(canvas, between_corners)
        self.view.draw_figures(canvas, [*self._places.values()])
        if self._just_finished:
            _draw_banner(canvas, between_corners, say("map.chapter_done", title=self._just_finished.title))
        canvas.control("panel", panel, lambda: None, focusable=False)  # a click on it is none on the land
        canvas.panel(panel)
        stack = Stack(canvas.inset(panel, *PANEL_INSET), canvas.px(PANEL_GAP))
        for draw_row, height in zip((self._draw_heading, self._draw_paths, self._draw_levels), PANEL_ROWS, strict=True):
            draw_row(canvas, stack.top(canvas.grown(height)))

    def _celebrate(self, chapter: Chapter) -> None:
        self._journey.note_celebration(chapter)
        self.view.celebrate(chapter)
        self._just_finished = chapter
        self.services.sounds.play("win")

    def _choose(self, listed: CampaignLevel) -> None:
        self.chosen, self.focus.name, self._just_finished = listed, listed.id, None
        self.view.send_figures(listed)

    def _choose_path(self, chapter: Chapter) -> None:
        if self.chosen.chapter_id == chapter.id:
            self._choose(self.chosen)
        else:
            self._choose(self._journey.first_unfinished(chapter.levels) or chapter.levels[0])

    def _play(self, listed: CampaignLevel) -> None:
        self._choose(listed)
        self.go(onward.way_into(self.services, listed))

    def _move_among_places(self, direction: str) -> None:
        """To the nearest that lies that way. Below the lowest is the panel."""
        here, way = self._places[self.focus.name], pygame.Vector2(SCREEN_OFFSETS[MOVES[direction]])
        costs = {}
        for name, label in self._places.items():
            apart = pygame.Vector2(label.center) - here.center
            ahead, aside = apart.dot(way), abs(apart.cross(way))
            if ahead > aside * 0.6:
                costs[name] = ahead + 2 * aside
        if costs:
            name = min(costs, key=costs.__getitem__)
            if stop := next((stop for stop in stops() if stop.region == name), None):
                self._choose_path(stop.main)
            self.focus.name = name
        elif direction == "down":
            self.focus.name = self.chosen.id
        self.services.sounds.play("tick")

    def _draw_places(self, canvas: Canvas, between_corners: Rect) -> None:
        """By name where all the names have room, and else by number."""
        for wording in ("map.place", "map.place_title", "map.place_number"):
            texts = {stop.region: say(wording, number=stop.number, title=stop.title) for stop in stops()}
            if self._journey.is_over():
                texts[_ENDING] = "★" if wording == "map.place_number" else say("map.ending")
            self._places = {name: self._label_rect(canvas, name, text, between_corners) for name, text in texts.items()}
            if not any(one.colliderect(other) for one, other in combinations(self._places.values(), 2)):
                break
        colours, paths = canvas.palette, {stop.region: stop.main for stop in stops()}
        for name, rect in self._places.items():
            activate = partial(self._choose_path, paths[name]) if name in paths else self._show_ending
            is_hovered, is_chosen = canvas.control(name, rect, activate), name == self.chosen.region
            if not self.view.has_land:
                continue
            is_done = name not in paths or self._journey.finished_share(paths[name]) == 1
            fill = colours.accent if is_chosen else colours.hover if is_hovered else colours.panel
            self.view.draw_tail(canvas, rect, name, fill if is_chosen else colours.edge or fill)
            canvas.box(rect, fill, 13, colours.accent * is_done)
            canvas.text(texts[name], rect, CAPTION, colours.on_accent if is_chosen else colours.text, "center")

    def _label_rect(self, canvas: Canvas, name: str, text: str, between_corners: Rect) -> Rect:
        height = canvas.line_height(CAPTION) + canvas.px(5)
        rect = Rect(0, 0, max(canvas.text_width(text, CAPTION) + canvas.px(16), height), height)
        rect = rect.move_to(center=self.view.placing.pixel(label_point(name))).clamp(canvas.inset(canvas.rect, 8))
        return rect.move_to(x=rect.clamp(between_corners).x) if rect.top < between_corners.bottom else rect

    def _show_ending(self) -> None:
        self.go(onward.ending(self.view.is_crowned))

    def _draw_corners(self, canvas: Canvas) -> Rect:
        """Gives the room between them."""
        row = Stack(canvas.inset(canvas.rect, 10), 0).top(canvas.grown(38))
        back, switch = self.back_button(), self.link("list", Screen.LEVELS)
        switch = switch._replace(key=onward.view_switch_label(self.services))
        width = max(canvas.grown(140), button_width(canvas, back), button_width(canvas, switch))
        draw_button(canvas, split_left(row, width)[0], back, focusable=False)
        draw_button(canvas, split_right(row, width)[1], switch, focusable=False)
        return row.inflate(-2 * (width + canvas.px(10)), 0)

    def _draw_heading(self, canvas: Canvas, row: Rect) -> None:
        stop = self.chosen.stop
        row, counts = split_right(row, canvas.grown(170), canvas.px(12))
        title = say("map.place", number=stop.number, title=stop.title)
        needs = [canvas.text_width(text, CARD_TITLE) for text in (title, self.chosen.name)]
        place, level = share_row(row, needs, canvas.px(20))
        canvas.text(title, place, CARD_TITLE, canvas.palette.accent)
        canvas.text(self.chosen.name, level, CARD_TITLE)
        draw_counts(canvas, counts, self._journey.standing(self.chosen.chapter.levels))

    def _draw_paths(self, canvas: Canvas, row: Rect) -> None:
        stop, colours = self.chosen.stop, canvas.palette
        story = self.link("story", Story((stop.region,)))
        row, corner = split_right(row, max(canvas.px(110), button_width(canvas, story)), canvas.px(PANEL_GAP))
        titles = [say("map.main_path"), *(chapter.title for chapter in stop.side_paths)]
        # A title can take two lines, so it needs its longest word or a good half of its length.
        needs = [max(canvas.longest_word(each, CAPTION), canvas.text_width(each, CAPTION) * 3 // 5) for each in titles]
        needs = [need + canvas.text_width("0/0", CAPTION) + canvas.px(28) for need in needs]
        places = share_row(row, needs + [0] * (3 - len(needs)), canvas.px(PANEL_GAP))
        for rect, chapter, title in zip(places, stop.chapters, titles, strict=False):
            is_hovered = canvas.control(f"path {chapter.id}", rect, partial(self._choose_path, chapter))
            is_open, standing = chapter.id == self.chosen.chapter_id, self._journey.standing(chapter.levels)
            canvas.box(rect, colours.hover if is_hovered or is_open else colours.raised, 13, colours.accent * is_open)
            count = f"{standing.solved}/{standing.levels}"
            words, tally = split_right(canvas.inset(rect, 11, 0), canvas.text_width(count, CAPTION), canvas.px(6))
            if chapter is not stop.main:
                words = _draw_side_path_mark(canvas, words, title)
            canvas.text(title, words, CAPTION, colours.accent if is_open else colours.text)
            canvas.text(count, tally, CAPTION, colours.muted)
        draw_button(canvas, corner, story)

    def _draw_levels(self, canvas: Canvas, row: Rect) -> None:
        levels, colours = self.chosen.chapter.levels, canvas.palette
        for rect, listed in zip(columns(row, len(levels), canvas.px(PANEL_GAP)), levels, strict=True):
            is_hovered = canvas.control(listed.id, rect, partial(self._play, listed))
            is_next = listed == self.view.next_level
            fill = colours.hover if is_hovered or listed == self.chosen else colours.raised
            canvas.box(rect, colours.accent if is_next else fill, 13)
            stack = Stack(canvas.inset(rect, 6, 4), 0)
            ink = colours.on_accent if is_next else colours.text
            canvas.text(listed.number, stack.top(canvas.line_height(LABEL)), LABEL, ink, "center")
            if is_next and not self._journey.is_solved(listed):
                canvas.text(say("map.next"), stack.rest, CAPTION, ink, "center")
            elif self._journey.is_watched(listed):
                _draw_watched(canvas, stack.rest)
            else:
                draw_stars(canvas, stack.rest.center, canvas.grown(19), stars_of(self._journey.records[listed.id]))


def _draw_banner(canvas: Canvas, row: Rect, text: str) -> None:
    """In the middle of the row, between two stars."""
    end = canvas.px(44)
    box = Rect(0, 0, min(canvas.text_width(text, CARD_TITLE) + 2 * end, row.width), row.height)
    canvas.box(box := box.move_to(center=row.center), canvas.palette.panel, 19, canvas.palette.accent)
    canvas.text(text, box.inflate(-2 * end, 0), CARD_TITLE, canvas.palette.accent, "center")
    for x in (box.left + end // 2, box.right - end // 2):
        canvas.icon("star", (x, box.centery), canvas.px(26))


def _draw_side_path_mark(canvas: Canvas, words: Rect, title: str) -> Rect:
    """A signpost like the map's and a caption, as far as they leave room for the title. Gives that room."""
    caption, needed = say("map.optional"), canvas.text_width(title, CAPTION)
    both = max(canvas.text_width(caption, SMALL), needed)
    has_caption = both <= words.width
    if (both if has_caption else needed) + canvas.px(32) <= words.width:
        post, words = split_left(words, canvas.px(26), canvas.px(6))
        canvas.icon("landmark.signpost", post.center, post.width)
    if not has_caption:
        return words
    stack = Stack(words.inflate(0, canvas.line_height(SMALL) + canvas.line_height(CAPTION) - words.height), 0)
    canvas.text(caption, stack.top(canvas.line_height(SMALL)), SMALL, canvas.palette.muted)
    return stack.rest


def _draw_watched(canvas: Canvas, rect: Rect) -> None:
    if canvas.text_width(word := say("map.watched"), CAPTION) <= rect.width:
        canvas.text(word, rect, CAPTION, canvas.palette.muted, "center")
    else:
        canvas.icon("tick", rect.center, canvas.grown(19), canvas.palette.muted)
