"""The story's cards: a picture and two lines each. One press passes a card."""

from functools import partial

import pygame

from game.levels.campaign import stops
from game.text.catalogue import say
from game.window.base.scene import Scene
from game.window.boards.ambience import Ambience
from game.window.input.events import Pointer
from game.window.land.painting import Painting
from game.window.land.story_pictures import paint_scene, region_of
from game.window.places import Story
from game.window.services import Services
from game.window.ui.canvas import Canvas
from game.window.ui.layout import Stack, split_left, split_right
from game.window.ui.lettering import HEADING, REGULAR, Style
from game.window.ui.sprites import blit_centred
from game.window.ui.widgets import draw_button

_LINES = Style(REGULAR, 21)
_WIDTH = 900
_INSET = (26, 18)
_STEPS_PER_FRAME = 3


class StoryScene(Scene):
    def __init__(self, services: Services, story: Story) -> None:
        super().__init__(services)
        self._cards, self._then = list(story.cards), story.then
        self._painting = Painting()
        self._ambience = Ambience()

    @property
    def title(self) -> str:
        return say("window.page", page=self._words()[0])

    def enter(self) -> None:
        if self._cards[0] == stops()[0].region:
            self.services.journey.note_opening()

    def refresh(self) -> None:
        region = region_of(self._cards[0])
        self.palette = region.palette
        self.services.sounds.play_music(region.id)

    def update(self, seconds: float) -> bool:
        seconds = self.services.animation_seconds(seconds)
        return any([self._painting.advance(seconds, _STEPS_PER_FRAME), self._ambience.advance(seconds)])

    def point(self, pointer: Pointer) -> None:
        if pointer.what == "down" and pointer.button == pygame.BUTTON_LEFT and not self.focus.at(pointer.at):
            self._go_on()
        else:
            super().point(pointer)

    def draw(self, canvas: Canvas) -> None:
        card, (heading, lines) = self._cards[0], self._words()
        width = min(canvas.grown(_WIDTH), canvas.rect.width - canvas.px(32))
        text_height = canvas.paragraph_height(lines, width - 2 * canvas.px(_INSET[0]), _LINES)
        window = Stack(canvas.inset(canvas.rect, 0, 16), 0)
        panel = window.bottom(canvas.grown(46) + text_height + canvas.px(10) + 2 * canvas.px(_INSET[1]))
        panel = panel.inflate(width - panel.width, 0)
        self._painting.want((card, panel.top), canvas.rect.size, partial(paint_scene, card, window.rest))
        self._painting.draw(canvas.surface, canvas.palette.backdrop)
        if (life := region_of(card).life) and not canvas.palette.edge:
            for mote in self._ambience.motes(window.rest, life):
                blit_centred(canvas.surface, *mote)
        canvas.panel(panel)
        stack = Stack(canvas.inset(panel, *_INSET), canvas.px(10))
        words, corner = split_right(stack.top(canvas.grown(46)), canvas.grown(190), canvas.px(12))
        canvas.text(heading, words, HEADING, canvas.palette.accent)
        canvas.paragraph(lines, stack.rest, _LINES)
        draw_button(canvas, corner, self.button("go_on", self._go_on, "confirm", lit=True))
        row = Stack(canvas.inset(canvas.rect, 10), 0).top(canvas.grown(38))
        draw_button(canvas, split_left(row, canvas.grown(140))[0], self.back_button(), focusable=False)

    def _words(self) -> tuple[str, str]:
        card = self._cards[0]
        if stop := next((stop for stop in stops() if stop.region == card), None):
            return say("map.place", number=stop.number, title=stop.title), stop.story
        return say(f"journey.ending.{card}.title"), say(f"journey.ending.{card}.story")

    def _go_on(self) -> None:
        if self._cards[1:]:
            del self._cards[0]
            self._ambience.stir()
        elif self._then:
            self.go(self._then, keep=-1)
        else:
            self.back()
