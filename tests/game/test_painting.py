"""Painting that is spread over frames, and the bounds on what is kept."""

import random
from contextlib import nullcontext
from functools import partial
from unittest.mock import DEFAULT, Mock

import pygame
import pytest

from game.levels.campaign import main_path
from game.levels.entries import campaign_entry
from game.play.actions import Setup
from game.window.places import Screen
from game.window.ui.canvas import Canvas
from game.window.ui.pictures import Allowance, Pictures
from game.window.ui.sprites import sprite
from tests.game.boards.drawing import Shown, board_of
from tools.player import FRAME

ISLAND = next(listed for listed in main_path() if getattr(listed.level.board, "is_island", False))
GARDEN = next(listed for listed in main_path() if listed.level.board.kind == "snake")
EXPOSED = pygame.Event(pygame.WINDOWEXPOSED)
"""After it, nothing is taken over from the last frame."""


def _at_rest(player):
    """The picture once no more frames are drawn."""
    while player.app.tick(FRAME) or player.app.is_painting:
        pass
    return player.services.display.surface.get_buffer().raw


def _zooming(listed):
    def script(player):
        player.go(Setup(campaign_entry(listed)))
        _at_rest(player)
        player.wheel(1)
        player.drag((100, 100), (160, 130), (90, 220), button=pygame.BUTTON_RIGHT)
        player.wheel(-3)

    return script


@pytest.mark.parametrize("script", [_zooming(ISLAND), _zooming(GARDEN), lambda player: player.go(Screen.LEVELS)])
def test_with_no_time_to_paint_the_same_picture_comes_later(launch, tmp_path, script):
    ends = []
    for seconds in (0, float("inf")):
        player = launch(tmp_path / str(seconds), size=(830, 610))
        player.services.change_settings(reduced_motion=True)
        player.app.painting_seconds = seconds
        player.app.tick = tick = Mock(wraps=player.app.tick)
        script(player)
        ends.append((_at_rest(player), tick.call_count))
    (slow, slow_frames), (quick, quick_frames) = ends
    assert slow == quick
    assert slow_frames > quick_frames + 5


def test_a_level_looks_the_same_after_another_has_taken_over_its_picture(player):
    player.services.change_settings(reduced_motion=True)
    player.go(Setup(campaign_entry(ISLAND)))
    before = _at_rest(player)
    player.app.stack.open(Setup(campaign_entry(GARDEN)))
    assert _at_rest(player) != before
    player.app.stack.close()
    assert _at_rest(player) == before


def test_pictures_keep_within_their_memory_and_keep_those_in_use():
    painted = []
    pictures = Pictures(
        lambda key: painted.append(key) or pygame.Surface((100, 100)), windows=100_000 / Pictures.window_pixels
    )
    for number in range(200):
        assert pictures["in use"] is not pictures[number]
    assert painted.count("in use") == 1
    assert 9 <= sum(map(pictures.has, range(200))) <= 21


@pytest.mark.parametrize("place", [Screen.LEVELS, Screen.SETTINGS, Setup(campaign_entry(GARDEN))])
def test_parts_that_are_copied_look_and_answer_as_if_they_were_drawn(player, place, monkeypatch):
    def seen():
        player.app.handle(EXPOSED)
        drawn = player.app.draw()
        return drawn.surface.get_buffer().raw, drawn.texts, [each[:2] for each in drawn.focus.controls]

    player.services.change_settings(reduced_motion=True)
    player.go(place)
    dice = random.Random(1)
    for _ in range(8):
        at = dice.choice(player.scene.focus.controls).rect.center
        player.send(pygame.Event(pygame.MOUSEMOTION, pos=at, buttons=(0, 0, 0)))
        player.keys(dice.choice(("down", "down", "h")))
        copied = seen()
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "kept", lambda *_: nullcontext())
            assert seen() == copied


STARTS = {
    **{listed.id: lambda _, listed=listed: Setup(campaign_entry(listed)) for listed in main_path()[1::15]},
    "editor": lambda player: player.services.my_levels.new(GARDEN.level),
    "list": lambda _: Screen.LEVELS,
    "settings": lambda _: Screen.SETTINGS,
}


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("start", STARTS)
def test_a_frame_that_builds_on_the_last_is_the_one_that_would_be_drawn_afresh(player, start, text_size):
    def seen():
        canvas = player.app.draw()
        player.services.notices.draw(canvas, *player.scene.notice_place(canvas))
        return canvas.surface.get_buffer().raw, canvas.texts, [each[:2] for each in canvas.focus.controls]

    def point():
        at = dice.randrange(800), dice.randrange(600)
        player.send(pygame.Event(pygame.MOUSEMOTION, pos=at, buttons=(0, 0, 0)))

    dice = random.Random(text_size)
    player.services.change_settings(text_size=text_size)
    player.go(STARTS[start](player))
    is_page = player.scene.navigates_by_focus
    acts = [
        *(partial(player.keys, key) for key in ("h", "h", "space", "space", "space", "left", "down", "up", "z", "o")),
        lambda: player.keys("f1", "esc") if is_page else player.keys("esc", "esc"),
        lambda: player.services.notify("A notice lies over the scenery."),
        lambda: player.services.change_settings(high_contrast=dice.random() < 0.5) or player.app.refresh(),
        lambda: player.keys("p"),
        lambda: player.wheel(dice.choice((-1, 1))),
        lambda: player.drag((200, 200), (230, 180), button=pygame.BUTTON_RIGHT),
        lambda: player.wait(0.7),
        point,
        point,
    ]
    for _ in range(60):
        dice.choice(acts)()
        player.wait()
        built = seen()
        player.app.handle(EXPOSED)
        assert built == seen()


def test_a_figure_keeps_its_last_look_until_there_is_time_to_paint_the_new_one():
    calm = sprite("shadow.calm.mirror", 53).get_buffer().raw
    sprite("shadow.calm", 53)
    withheld = Allowance(1, is_withheld=True)
    assert sprite("shadow.sulk.mirror.left", 53, allowance=withheld).get_buffer().raw == calm
    assert withheld.has_refused
    assert sprite("shadow.sulk.mirror.left", 53, allowance=Allowance(1)).get_buffer().raw != calm


def test_a_large_window_has_room_for_all_the_pictures_that_it_shows(launch):
    player = launch(size=(3840, 2160))
    player.app.painting_seconds = 0.01
    player.app.tick = Mock(wraps=player.app.tick, side_effect=[DEFAULT] * 1000)  # it fails at one frame more
    player.go(Screen.LEVELS)
    player.wheel(-13)
    assert not player.app.is_painting


def test_land_that_is_edited_shows_in_the_same_frame_however_little_time_there_is():
    board = board_of("~~~~~~~ ~.....~ ~.P.S.~ ~.....~ ~~~~~~~")
    edited = board._replace(land=board.land - {(board.princess[0] + 1, board.princess[1] + 1)})
    shown, fresh = Shown(board), Shown(edited)
    shown.view.show([edited.opening()])
    shown.allowance = Allowance(0)
    assert shown.still() == fresh.still() != Shown(board).still()


def test_a_board_that_changes_in_every_frame_is_still_painted_to_its_edges():
    """As while an overlay fills in."""
    shown, fresh = Shown(GARDEN.level.board), Shown(GARDEN.level.board, size=(500, 400))
    shown.surface = pygame.Surface((500, 400))
    for _ in range(200):
        shown.view.tiles.forget()
        shown.allowance = Allowance(0)
        picture = shown.draw()
    assert picture == fresh.draw()


def test_confetti_waits_for_the_last_fruit_to_be_eaten():
    shown = Shown("########## #H.......# ##########", "")
    shown.play("R")
    shown.view.celebrate()
    thrown = shown.view.burst = Mock(wraps=shown.view.burst)
    for _ in range(60):
        shown.view.advance(FRAME)
    counts = [len(call.args[1]) for call in thrown.call_args_list]
    assert counts == [4] * 7 + [60, 15]  # each fruit's crumbs, and then the confetti and its stars
