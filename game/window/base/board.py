"""A board beside the side panel: what play and the editor share."""

from abc import abstractmethod
from collections.abc import Sequence

import pygame

from engine.errors import IllegalMoveError
from engine.grid import Cell
from engine.puzzle import Position
from game.levels.campaign import stops
from game.play.overlays import Overlays
from game.solving.queue import PROGRESS_SECONDS, Answer
from game.text.catalogue import say
from game.text.errors import explain
from game.window.base.scene import Scene
from game.window.boards.badges import Badges
from game.window.boards.regions import REGIONS
from game.window.input.events import InputEvent, Pointer, Press
from game.window.places import Screen
from game.window.services import Services
from game.window.ui.canvas import PANEL_RADIUS, Canvas
from game.window.ui.lettering import BODY
from game.window.ui.side_panel import Panel, divide_window, draw_panel
from game.window.ui.widgets import Button
from solvers.overlay import Overlay

_EXPLAINS_AFTER_SECONDS = 0.5


class BoardScene(Scene):
    CAN_REST = True

    def __init__(self, services: Services, line: Sequence[Position], overlays: Overlays, region: str = "") -> None:
        super().__init__(services)
        self.kind = line[0].board.kind
        self.puzzle = services.puzzles[self.kind]
        self.view = self.puzzle.view(line, REGIONS.get(region))
        self.view.is_crowned = services.journey.has_every_gem()
        self.view.has_onlooker = region == stops()[-1].region
        self.palette = self.view.region.palette
        self.cursor: Cell = self.view.player_cell()
        self.overlays = overlays
        self.overlay_answer: Answer[Overlay] = Answer()
        self._overlay_stage: object = None
        self._pointed_cell: Cell | None = None
        """Under the pointer, or under a cursor that keys have moved."""
        self._until_explained = 0.0

    @property
    def navigates_by_focus(self) -> bool:
        return False

    @abstractmethod
    def press(self, press: Press) -> None: ...

    @abstractmethod
    def point_at_board(self, pointer: Pointer) -> None: ...

    @abstractmethod
    def panel(self) -> Panel: ...

    def corner_buttons(self) -> list[Button]:
        return [
            Button("help", "", self.services.toggle_help, icon="help"),
            Button("full_screen", "", self.services.toggle_full_screen, icon="full_screen"),
        ]

    def settings_and_help(self) -> list[Button]:
        return [
            self.button("settings", self.closing(lambda: self.go(Screen.SETTINGS))),
            self.button("help", self.closing(self.services.toggle_help)),
        ]

    def refresh(self) -> None:
        self.services.sounds.play_music(self.view.region.id)
        question = self.overlays.question
        answer = self.overlay_answer = self.services.solver.answer(question) if question else Answer()
        # While an overlay fills in, the board is painted afresh only now and then.
        stage = (
            question,
            self.overlays.shows_all,
            answer.value is None,
            answer.done,
            answer.seconds // PROGRESS_SECONDS,
        )
        if stage != self._overlay_stage:
            self._overlay_stage = stage
            self.view.show_badges(
                Badges(question.pick, answer.value, self.overlays.shows_all) if question and answer.value else None
            )

    def update(self, seconds: float) -> bool:
        before, self._until_explained = self._until_explained, self._until_explained - seconds
        return self.view.advance(self.services.animation_seconds(seconds)) or before > 0 >= self._until_explained

    def move_cursor(self, direction: str) -> None:
        self.cursor = self.view.neighbour(self.cursor, direction)
        self.view.reveal(self.cursor)
        self._point_at(self.cursor)

    def refuse(self, error: IllegalMoveError) -> None:
        self.services.refuse(say("notice.cannot_choose", cause=explain(error)))

    def zoom(self, steps: int) -> None:
        self.view.camera.zoom(steps)
        self.view.reveal(self.view.marks.cursor or self.view.player_cell())

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Press):
            self._point_at(None)
            self.press(event)
        elif isinstance(event, Pointer):
            camera = self.view.camera
            is_over_board = camera.viewport.collidepoint(event.at)
            self._point_at(
                self.view.cell_at(event.at) if is_over_board and event.what == "move" and not event.button else None
            )
            if event.what == "move" and event.button in (pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE):
                camera.pan(event.by)
            elif event.what == "wheel" and (is_over_board or not self.focus.scroll_limit):
                camera.zoom(event.by[1], event.at if is_over_board else None)
            elif is_over_board or event.what == "up":
                self.point_at_board(event)
            else:
                self.point(event)

    def notice_place(self, canvas: Canvas) -> tuple[pygame.Rect, float]:
        return divide_window(canvas)[0], 0

    def draw(self, canvas: Canvas) -> None:
        viewport, panel = divide_window(canvas)
        tiles = self.view.tiles
        tiles.hidden = canvas.inset(panel, 0, PANEL_RADIUS)
        if self.view.camera.magnification > 1:  # what lies under the panel is spread out past its edge
            tiles.hidden, canvas.earlier = pygame.Rect(), None
        tiles.covered = canvas.earlier and canvas.earlier.covered
        canvas.drawn.covered.extend(
            self.view.draw(canvas.surface, canvas.rect, viewport, canvas.palette, canvas.allowance)
        )
        draw_panel(canvas, panel, self.panel())
        if self._pointed_cell and self._until_explained <= 0:
            self._draw_explanation(canvas, canvas.inset(viewport, 16), self._pointed_cell)

    def _point_at(self, cell: Cell | None) -> None:
        if cell != self._pointed_cell:
            self._pointed_cell, self._until_explained = cell, _EXPLAINS_AFTER_SECONDS if cell else 0

    def _draw_explanation(self, canvas: Canvas, area: pygame.Rect, cell: Cell) -> None:
        """At the edge of the board that is farther from the cell."""
        if not (text := self.view.explain(cell)):
            return
        width = min(canvas.text_width(text, BODY) + 1, area.width - 2 * canvas.px(16))
        box = canvas.inset(pygame.Rect(0, 0, width, canvas.paragraph_height(text, width, BODY)), -16, -8)
        is_low = self.view.camera.pixel(self.view.spot(cell))[1] > area.y + area.height * 0.75
        box = box.move_to(midtop=area.midtop) if is_low else box.move_to(midbottom=area.midbottom)
        canvas.box(box, canvas.palette.panel, 12)
        canvas.paragraph(text, canvas.inset(box, 16, 8), BODY, align="center")
