"""The title screen: the main menu, beside a board that the solver plays."""

import math
from collections.abc import Iterator

from pygame import Rect

from game.levels.campaign import levels_by_id, main_path
from game.levels.entries import campaign_entry
from game.play.actions import Mode, Setup
from game.play.demo import Demo
from game.solving.queue import Query
from game.text.catalogue import say
from game.window import onward
from game.window.base.scene import Scene
from game.window.input.events import InputEvent
from game.window.places import Place, Screen
from game.window.services import Services
from game.window.ui.canvas import PANEL_RADIUS, Canvas
from game.window.ui.layout import Stack, split_left
from game.window.ui.lettering import BODY, DISPLAY, Style
from game.window.ui.palette import NIGHT, chosen
from game.window.ui.widgets import GAP, Button, ButtonRows

_LOGO = Style(DISPLAY, 41)
_MUSIC = "twilight"
"""The one piece that has both puzzles' themes."""
_RESTS_AFTER_SECONDS = 120
"""With no input for this long the demo stops, and the screen costs nothing."""
_LEVELS_BEFORE_FIRST_FRAME = 8
"""If so many in a row are finished, Continue appears once all records are read."""


class TitleScene(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._demo = Demo(services.solver, list(services.puzzles))
        self._is_crowned = False
        self._show_new_board()
        self._resumed: list[Setup] = []
        self._is_new_player = False
        self._canvas: Canvas | None = None
        self._preparing: Iterator[None] = iter(())
        self._has_recent = False
        self._idle_seconds = 0.0

    def enter(self) -> None:
        self._has_recent = self.services.recent.has_earlier()
        self._preparing = self._prepare_screens()
        self.services.sounds.play_music(_MUSIC)
        self._find_resumed(None if self._canvas else _LEVELS_BEFORE_FIRST_FRAME)

    def _find_resumed(self, within: int | None = None) -> None:
        entry, sandbox = self.services.recent.latest()
        self._is_new_player = entry is None
        if entry and not sandbox:
            if latest := entry.in_campaign():
                listed = self.services.journey.next_level(latest, within)
                entry = campaign_entry(listed) if listed else None
            elif self.services.progress.of(entry).play(entry.level.board).won:
                entry = None
        self._resumed = [Setup(entry), *([Setup(entry, Mode.SANDBOX, sandbox)] if sandbox else [])] if entry else []

    def back(self) -> None:
        self.focus.name = "quit"

    def queries(self) -> list[Query]:
        return self._demo.queries()

    def handle(self, event: InputEvent) -> None:
        self._idle_seconds = 0
        super().handle(event)

    def update(self, seconds: float) -> bool:
        self._idle_seconds += seconds
        resumed = self._resumed
        if self._canvas:
            next(self._preparing, None)
        is_playing = self._idle_seconds < _RESTS_AFTER_SECONDS and not self.services.settings.reduced_motion
        if moved := is_playing and self._demo.advance(seconds):
            self._follow_demo()
        return self._view.advance(self.services.animation_seconds(seconds)) or moved or resumed != self._resumed

    def notice_place(self, canvas: Canvas) -> tuple[Rect, float]:
        return canvas.rect, 1

    def draw(self, canvas: Canvas) -> None:
        self._canvas = canvas
        left, viewport = split_left(canvas.rect, canvas.grown(440))
        panel = canvas.inset(left, 10, 20).move(canvas.px(10), 0)
        self._view.tiles.hidden = canvas.inset(panel, 0, PANEL_RADIUS)
        self._view.draw(canvas.surface, canvas.rect, viewport, canvas.palette, canvas.allowance)
        if self._is_new_player and not self.services.notices.seconds_left:  # they share one place
            self._draw_story(canvas, canvas.inset(viewport, 20))
        canvas.panel(panel)
        stack = Stack(canvas.inset(panel, 26), canvas.px(GAP))
        width, tagline = stack.rest.width, say("game.tagline")
        rows = [ButtonRows(canvas, width, [row], canvas.px(62 if row[0].icon else 48)) for row in self._rows()]
        menu = sum(row.height + canvas.px(GAP) for row in rows) - canvas.px(GAP)
        logo, words = max(canvas.px(68), canvas.line_height(_LOGO)), canvas.text_height(tagline, width, BODY)
        with canvas.scrolling(stack.rest, max(stack.rest.height, logo + words + canvas.px(30) + menu)) as page:
            stack = Stack(page, 0)
            buttons = Stack(stack.bottom(menu, canvas.px(30)), canvas.px(GAP))
            for row in rows:
                row.draw(buttons.top(row.height))
            canvas.text(tagline, stack.bottom(words), BODY, canvas.palette.muted, "center")
            canvas.text(say("game.name"), stack.bottom(logo), _LOGO, align="center")
            if stack.rest.height >= canvas.px(50):
                canvas.icon("icon", stack.rest.center, min(stack.rest.height, canvas.px(170)))

    def _draw_story(self, canvas: Canvas, area: Rect) -> None:
        """The first chapter's lines, as Begin goes straight to its first level."""
        lines, width = say("journey.chapter.dusk.story"), min(area.width, canvas.grown(560)) - 2 * canvas.px(18)
        box = canvas.inset(Rect(0, 0, width, canvas.paragraph_height(lines, width, BODY)), -18, -14)
        canvas.panel(box := box.move_to(midbottom=area.midbottom))
        canvas.paragraph(lines, canvas.inset(box, 18, 14), BODY, align="center")

    def _prepare_screens(self) -> Iterator[None]:
        """A step in each frame after the first, so that the map and the pages are ready when they are opened."""
        from game.window.land.geography import way_to
        from game.window.land.layout import divide_map
        from game.window.land.view import want_land
        from game.window.ui.backdrop import backdrop

        journey, land = self.services.journey, self.services.land
        yield from journey.reading()
        if not self._resumed:
            self._find_resumed()
        self._is_crowned = self._view.is_crowned = journey.first_without_gem() is None
        for listed in levels_by_id().values():
            way_to(listed)
        yield
        if self._canvas:
            backdrop(self._canvas.rect.size, chosen(NIGHT, self.services.settings.high_contrast))
            yield
            want_land(land, self._canvas, divide_map(self._canvas)[0], journey)
        while land.is_busy:
            yield
            land.advance(math.inf)

    def _show_new_board(self) -> None:
        line = self._demo.history.line
        puzzle = self.services.puzzles[line[0].board.kind]
        self._view, self.palette = puzzle.view(line), puzzle.palette
        self._view.is_crowned = self._is_crowned

    def _follow_demo(self) -> None:
        history = self._demo.history
        if not history.steps:
            self._show_new_board()
        self._view.show(history.line)
        self._view.follow()
        if history.position.finished:
            self._view.celebrate()

    def _rows(self) -> list[list[Button]]:
        link = self.link
        journey = link("journey", Screen.MAP)._replace(icon="landmark.palace")
        rows = [[journey]]
        if self._resumed:
            top = self._resumed[-1]
            label = say("button.continue_sandbox" if top.sandbox else "button.continue", name=top.entry.name)
            rows.insert(0, [Button("continue", label, self._resume, lit=True)])
        elif self._is_new_player:
            rows.insert(0, [self.button("begin", self._begin, "confirm", lit=True)._replace(icon="princess")])
        else:
            rows = [[journey._replace(lit=True)]]
        return [
            *rows,
            [link("daily", Screen.DAILY), link("endless", Screen.ENDLESS)],
            [link("my_levels", Screen.MY_LEVELS), link("packs", Screen.PACKS)],
            [*[link("recent", Screen.RECENT)] * self._has_recent, link("statistics", Screen.STATISTICS)],
            [link("settings", Screen.SETTINGS), link("help", Screen.HELP)],
            [link("credits", Screen.CREDITS), self.button("quit", self.services.quit)],
        ]

    def _begin(self) -> None:
        self.go(Screen.MAP, Setup(campaign_entry(main_path()[0])))

    def _resume(self) -> None:
        places: list[Place] = [*self._resumed]
        listed = self._resumed[0].entry.in_campaign()
        if listed and not places[1:] and self._resumed[0].entry != self.services.recent.latest()[0]:
            places = [onward.way_into(self.services, listed)]
        self.go(*[Screen.MAP] * bool(listed), *places)
