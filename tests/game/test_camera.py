"""What is in view during play: zooming, panning and following."""

import pygame
import pytest

from game.levels.campaign import levels_by_id
from game.levels.entries import campaign_entry
from game.play.actions import Setup
from game.puzzles.shadow import figures as forest
from game.text.catalogue import say
from game.window.ui.lettering import rendered
from tests.game.screens import FAR_APART, ONE_PINE, PINES


def test_the_wheel_zooms_and_a_right_drag_pans(player):
    player.open(PINES)
    camera = player.scene.view.camera
    cell, (x, y) = camera.cell, player.pixel((3, 4))
    player.drag((300, 300), (340, 280), button=pygame.BUTTON_RIGHT)
    assert player.pixel((3, 4)) == (x + 40, y - 20)
    player.wheel(1)
    assert camera.cell > cell
    assert player.moves == ()


@pytest.mark.parametrize("level", [PINES, pytest.param(FAR_APART, marks=pytest.mark.large)])
def test_the_camera_follows(player, level):
    player.open(level)
    player.steer("D" * 25)
    player.wait(1)
    position, viewport = player.level.position, player.scene.view.camera.viewport
    assert viewport.collidepoint(player.pixel(position.princess))
    assert viewport.collidepoint(player.pixel(position.shadow)) == (level == PINES)


def test_the_level_comes_back_into_view_after_a_walk_outside(player):
    player.open("T....\n.....\n.....\n..P.S\n")
    player.steer("D" * 12 + "U" * 12)
    player.wait(1)
    viewport = player.scene.view.camera.viewport
    assert all(viewport.collidepoint(player.pixel(tree)) for tree in player.level.board.trees)


def test_the_whole_route_is_brought_into_view(player):
    player.open("T" + "." * 8 + "P.S\n")
    player.keys("=", "=", "=", "h", "h", "h")
    player.wait(1)
    view = player.scene.view
    assert all(view.camera.viewport.collidepoint(player.pixel(at.princess)) for at in view.trace.line)


def test_a_restart_after_a_long_route_brings_back_the_opening_view(player):
    player.open(ONE_PINE)
    player.wait(1)
    opening, cell = player.pixel((0, 1)), player.scene.view.camera.cell
    player.steer("D" * 20)
    player.keys("h", "h", "h")
    assert player.scene.view.camera.cell < cell
    player.steer("UUU")
    player.keys("r")
    player.wait(2)
    assert (player.pixel((0, 1)), player.scene.view.camera.cell) == (opening, cell)


def test_a_move_keeps_the_zoom_that_the_player_chose(player):
    player.open(ONE_PINE)
    player.keys("-", "-")
    cell = player.scene.view.camera.cell
    player.steer("DU")
    assert player.scene.view.camera.cell == cell


def test_a_marker_counts_the_steps_back_to_a_level_that_is_out_of_sight(player, monkeypatch):
    labels = []
    monkeypatch.setattr(forest, "rendered", lambda text, *style: labels.append(text) or rendered(text, *style))
    player.open(ONE_PINE)
    player.wait(1)
    assert labels == []
    player.steer("D" * 20)
    player.wait(1)
    assert labels[-1] == "21"


def test_shadows_out_over_the_water_stay_in_view_with_the_whole_island(player):
    player.open("~~~~~~~~~~~\n~P.......S~\n~M........~\n~~~~~~~~~~~\n")
    view = player.scene.view
    for letter in "RRRRRRRR":
        player.steer(letter)
        player.wait(1)
        cells = [*view.position.board.land, *view.position.shadows]
        assert all(view.camera.viewport.collidepoint(player.pixel(cell)) for cell in cells)
    assert view.position.shadows == ((-7, 1), (17, 2))


@pytest.mark.parametrize("width", [5, 20, 40, 90])
def test_a_level_opens_whole_and_is_readable_from_the_first_step(player, width):
    player.open("P.S" + "." * width + "\n" + "." * (width + 2) + "T\n")
    player.wait(1)
    view = player.scene.view
    assert all(view.camera.viewport.collidepoint(player.pixel(cell)) for cell in view.position.board.bounds())
    player.steer("U")
    assert view.camera.cell >= view.camera.viewport.height / 44


def test_a_nudge_brings_its_tree_and_the_side_to_push_from_into_view(player):
    player.services.change_settings(text_size=200)
    player.open(ONE_PINE)
    player.steer("RRRRRR")
    player.keys("h")
    player.wait(2)
    view = player.scene.view
    [(tree, way)] = view.marks.pushes
    assert all(view.camera.viewport.collidepoint(player.pixel((tree[0] + by, tree[1]))) for by in (-1, 0)), way


def test_a_notice_leaves_the_panel_free(player):
    player.services.change_settings(text_size=200)
    player.open(PINES)
    player.keys("space")
    canvas = player.app.draw()
    before = len(canvas.texts)
    player.services.notices.draw(canvas, *player.scene.notice_place(canvas))
    lines = canvas.texts[before:]
    assert lines and all(player.scene.view.camera.viewport.contains(line.rect) for line in lines)


def test_a_widening_view_shows_nothing_of_the_last_frame(player):
    player.open(PINES)
    camera, surface = player.scene.view.camera, player.services.display.surface
    camera.widen_to(camera.cell * 3 // 4)
    pictures = []
    for colour in ("red", "blue"):
        surface.fill(colour)
        pictures.append(pygame.image.tobytes(player.app.draw().surface, "RGB"))
    assert camera.magnification > 1
    assert hash(pictures[0]) == hash(pictures[1])


def test_a_garden_is_wholly_in_view_again_after_zooming_in_and_out(player):
    player.open("22 1\n9 9\n")
    player.keys(*"=" * 3)
    player.wait(1)
    player.keys(*"-" * 3)
    player.wait(1)
    viewport = player.scene.view.camera.viewport
    assert viewport.collidepoint(player.pixel((2, 2)))
    assert viewport.collidepoint(player.pixel((21, 21)))


def test_stepping_along_a_route_keeps_it_on_show_and_the_zoom_still_while_the_solver_answers(launch):
    player = launch(size=(1600, 900))
    player.go(Setup(campaign_entry(next(each for each in levels_by_id().values() if each.number == "3B-1"))))
    view, framed = player.scene.view, player.scene.view.camera.cell
    player.keys("h", "h", "h")
    route, cell, title = view.marks.route, view.camera.cell, player.scene.panel().card.title
    assert cell < framed
    player.link.held = []
    player.keys("space")
    assert (view.marks.route, view.camera.cell, player.scene.panel().card.title) == (route[1:], cell, title)
    player.wait(0.5)
    assert (view.marks.route, view.camera.cell) == (route[1:], cell)
    assert player.scene.panel().card.title == say("card.thinking")


def test_a_garden_that_fits_again_comes_back_to_the_middle(player):
    player.open("30 0")
    camera = player.scene.view.camera
    middle = camera.centre
    player.wheel(3)
    player.drag((100, 100), (300, 200), button=pygame.BUTTON_RIGHT)
    player.keys("-", "-", "-")
    player.wait(2)
    assert camera.centre == middle


@pytest.mark.parametrize("edge", [3, 596])
def test_figures_are_drawn_up_to_the_top_and_bottom_of_the_window(player, edge):
    player.services.change_settings(reduced_motion=True)
    player.open("9 0")
    player.click_cell((5, 5))
    x, y = player.pixel((5, 5))
    player.drag((200, 300), (200, 300 + edge - y), button=pygame.BUTTON_RIGHT)
    red, _, blue, _ = player.services.display.surface.get_at((int(x), edge))
    assert blue > red + 60  # the snake's head, on a green lawn


def test_the_cells_that_a_nudge_boxes_are_brought_into_view(player):
    player.open("mode: place\nP..S")
    player.keys("h")
    player.wait(2)
    view = player.scene.view
    assert view.marks.cells
    assert all(view.camera.viewport.collidepoint(player.pixel(cell)) for cell in view.marks.cells)
