"""What a view shows, says and sounds, for every kind of cell."""

import math
import random
from itertools import combinations, product

import pygame
import pytest

from assets.paths import FOLDER
from game.play.marks import Marks
from game.puzzles.shadow import figures
from game.text.catalogue import say, text_table
from game.window.boards import pen
from game.window.boards.ambience import FRAMES_PER_SECOND, SECONDS_AWAKE
from game.window.boards.regions import REGIONS
from game.window.ui.sprites import sprite
from tests.game.boards.drawing import BOARDS, FOREST, GARDEN, ISLAND, MIRRORED, TWINS, WILD, Shown, random_moves


@pytest.mark.parametrize("board", BOARDS)
def test_a_view_that_followed_the_play_looks_like_a_fresh_one(board):
    shown = Shown(board)
    for step, history in enumerate(shown.wander(1, 40)):
        if step % 5 == 0:
            fresh = Shown(board, history.moves)
            fresh.view.camera = shown.view.camera
            assert shown.still() == fresh.still(), history.moves


@pytest.mark.parametrize("board", [WILD, MIRRORED, TWINS, GARDEN])
def test_a_body_is_drawn_on_just_the_cells_that_the_rules_cover(board):
    shown = Shown(board)
    for history in shown.wander(2, 40):
        shown.still()
        position, garden = history.position, history.position.board
        drawn = {cell for cell in garden.cells() if shown.view.look_at(shown.view.spot(cell))[3]}
        assert drawn == {cell for cell in garden.cells() if not position.is_free(cell)} - garden.rocks


def test_each_kind_of_cell_is_explained_by_its_own_sentence():
    kinds = {
        (ISLAND, ()): {(1, 2): "princess", (6, 2): "shadow", (6, 5): "mirror_shadow", (4, 4): "lantern"},
        ("mode:place " + ISLAND, ((2, 2),)): {(2, 2): "own_tree", (4, 2): "tree", (2, 3): "water"},
        (WILD, ("R",)): {(2, 5): "snake", (2, 2): "body", (4, 7): "melon", (5, 2): "golden_apple", (3, 3): "burrow"},
        ("mode:place " + MIRRORED, ((2, 2),)): {(2, 2): "own_rock", (2, 8): "mirror_snake", (5, 2): "snake"},
        (TWINS, ()): {(4, 6): "shadow_snake", (3, 4): "rock", (1, 1): "hedge"},
    }
    for (board, moves), things in kinds.items():
        view = Shown(board, moves).view
        assert {cell: view.explain(cell) for cell in things} == {c: say(f"board.thing.{n}") for c, n in things.items()}
    assert {name for things in kinds.values() for name in things.values()} == text_table("board")["thing"].keys()


@pytest.mark.parametrize(
    ("board", "moves", "sound"),
    [
        (FOREST, "R", "step"),
        ("P.ST", "R", "hold"),
        ("mode:place P.S", [(3, 0)], "plant"),
        ("~~~~~~ ~P.SL~ ~~~~~~", "R", "flinch"),
        ("~~~~~ ~P.S~ ~~~~~", "R", "glide"),
        ("~~~~~~~ ~P...M~ ~~~~~~~", "R", "mirror"),
        ("~~~~~~~ ~P.MS.~ ~~~~~~~", "R", "catch"),
        (GARDEN, [(2, 2)], "place"),
        (GARDEN, [(2, 2), "R"], "slide"),
        (WILD, "R", "melon"),
        (WILD, "RR", "burrow"),
        (WILD, "D", "golden_apple"),
        ("##### #H..# #H..# #####", "R", "twin_slide"),
    ],
)
def test_each_thing_has_its_sound(board, moves, sound):
    shown = Shown(board)
    shown.play(*moves)
    assert shown.view.sound_of_last_move() == sound
    assert (FOLDER / "sounds" / f"{sound}.wav").is_file()


@pytest.mark.parametrize(
    ("board", "moves", "poses"),
    [
        ("P.S", "", {"princess.calm.right", "shadow.calm.left"}),
        ("P.ST", "R", {"shadow.sulk.left"}),
        ("~~~~~~ ~P.SL~ ~~~~~~", "R", {"shadow.flinch.left"}),
        ("P.ST", "RR", {"princess.cheer.right"}),
        ("##### #H..# #####", "", {"head.calm.right"}),
        ("##### #H..# #####", "R", {"head.happy"}),
        ("###### #.H..# ######", "R", {"head.sheepish"}),
        ("###### #H...# #@@@.# ######", "R", {"head.content.down"}),
        ("##### #HO.# #####", "R", {"head.gulp.right"}),
        ("##### #HG.# #####", "R", {"head.sleep"}),
    ],
)
def test_the_figures_show_how_the_play_stands(board, moves, poses, monkeypatch):
    assert poses <= set(sprites_drawn(Shown(board, moves), monkeypatch))


def sprites_drawn(shown, monkeypatch):
    drawn = []
    for module in (figures, pen):
        monkeypatch.setattr(module, "sprite", lambda name, *more, **_: drawn.append(name) or sprite(name, *more))
    shown.still()
    return drawn


@pytest.mark.parametrize("moves", ["", "RR"])
def test_the_princess_casts_no_shadow_on_a_board(moves, monkeypatch):
    assert "footing" not in sprites_drawn(Shown("P.ST", moves), monkeypatch)


def test_every_shadow_comes_back_to_cheer_after_the_last_catch(monkeypatch):
    def cheering(moves):
        drawn = sprites_drawn(Shown("~~~~~~~~~ ~TS.P.ST~ ~~~~~~~~~", moves), monkeypatch)
        return sum(name.startswith("shadow.caught") for name in drawn)

    assert (cheering("RR"), cheering("RRLLLL")) == (0, 2)


def test_in_the_finale_one_of_her_two_shadows_is_the_snakes(monkeypatch):
    shown = Shown("~~~~~~~ ~S.P.S~ ~~~~~~~", region=REGIONS["twilight"])
    files = [name.partition(".")[0] for name in sprites_drawn(shown, monkeypatch)]
    assert (files.count("shadow"), files.count("snake_shadow")) == (1, 1)
    assert shown.view.figure_sprite(1) == "snake_shadow.calm"


@pytest.mark.parametrize(("region", "moves", "robins"), [("winter", "", 0), ("winter", "R", 2), ("palace", "R", 0)])
def test_robins_come_for_the_fruit_that_is_left_in_winter(region, moves, robins, monkeypatch):
    shown = Shown("####### #..H..# #######", moves, REGIONS[region])
    assert sprites_drawn(shown, monkeypatch).count("scenery.robin") == robins


@pytest.mark.parametrize("region", REGIONS.values(), ids=REGIONS)
def test_high_contrast_has_black_around_every_garden_and_keeps_its_marks_legible(region):
    shown = Shown(GARDEN, region=region, high_contrast=True)
    assert shown.surface.get_at((0, 0)) == pygame.Color(shown.palette.panel) == pygame.Color("black")
    ink = shown.view.scenery.ink
    for pair in product(shown.view.scenery.ground, (ink.mark, ink.plain, ink.warning)):
        assert max(contrast(*pair), contrast(*pair[::-1])) >= 7


def test_a_snake_that_ends_on_par_with_fruit_left_is_glad():
    shown = Shown("###### #.H..# ######", "R")
    stuck = shown.still()
    shown.view.celebrate()
    assert shown.still() != stuck


@pytest.mark.parametrize("board", [ISLAND, WILD])
def test_the_crown_changes_the_figures(board):
    shown = Shown(board, "R")
    plain = shown.still()
    shown.view.is_crowned = True
    assert shown.still() != plain


def test_burrows_of_different_pairs_differ_in_shape_alone():
    shapes = [pygame.mask.from_surface(sprite(f"emblem.{pair}", 32)) for pair in range(9)]
    for one, other in combinations(shapes, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 60


@pytest.mark.parametrize("board", [ISLAND, WILD])
def test_every_region_shows_any_board_in_its_own_colours(board):
    shown = [Shown(board, region=region, size=(260, 200)) for region in REGIONS.values()]
    for each in shown:
        each.view.advance(2)
        each.draw()
    pictures = [pygame.transform.smoothscale(each.surface, (4, 4)).get_buffer().raw for each in shown]
    assert len(set(pictures)) == len(REGIONS)


def test_every_pose_that_a_region_names_is_in_its_sprite():
    for region in REGIONS.values():
        litter = {*region.litter, *region.outside_litter, *region.water.litter} - {""}
        names = [*region.landmarks, region.life.sprite, f"fringe.{region.light.fringe}", f"{region.hedge}.corner"]
        for name in (*names, *(f"litter.{each}" for each in litter)):
            assert sprite(name, 40).get_bounding_rect(), name


def contrast(*colours):
    def luminance(colour):
        linear = [((share + 0.055) / 1.055) ** 2.4 for share in pygame.Color(colour).normalized[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return luminance(colours[0]) / luminance(colours[1])


@pytest.mark.parametrize("region", REGIONS.values(), ids=REGIONS)
def test_the_board_is_brighter_than_all_around_it_and_the_panel_is_legible(region):
    palette = region.palette
    around = [palette.panel, palette.raised, region.outside if region.scenery else region.water.shades[0]]
    assert all(contrast(ground, other) > 1.15 for ground, other in product(region.ground, around))
    inks = (palette.text, palette.muted, palette.accent)
    assert all(contrast(*pair) >= 4.5 for pair in product(inks, (palette.panel, palette.raised)))


@pytest.mark.parametrize("board", [ISLAND, WILD])
def test_ambient_life_is_drawn_seldom_then_rests_and_wakes_on_a_move(board):
    shown = Shown(board)
    frames = [sum(shown.view.advance(1 / 60) for _ in range(60)) for _ in range(SECONDS_AWAKE + 4)]
    assert all(0 < count <= FRAMES_PER_SECOND + 1 for count in frames[:SECONDS_AWAKE])
    assert frames[-2:] == [0, 0]
    shown.view.mark(Marks())
    shown.view.show(shown.history.line)
    assert not shown.view.advance(1)
    shown.play(*random_moves(shown.history.position, random.Random(0), 1))
    shown.view.advance(5)
    assert shown.view.advance(1)


@pytest.mark.parametrize("board", BOARDS)
def test_with_reduced_motion_a_still_screen_reports_no_change(board):
    shown = Shown(board)
    shown.play(*random_moves(shown.history.position, random.Random(0), 4))
    picture = shown.still()
    assert not shown.view.advance(math.inf)
    assert shown.draw() == picture
