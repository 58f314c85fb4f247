"""The map and the list of levels: moving about on them, and how they are drawn."""

import shutil
from itertools import combinations
from math import dist, inf
from pathlib import Path

import pygame
import pytest

from game.levels.campaign import levels_by_id, main_path, stops
from game.text.catalogue import say
from game.window.land.geography import roads, way_to
from game.window.land.painting import Painting
from game.window.places import Screen
from tests.game.test_journey import DUSK, PALACE, earn, picture, screen, settle, watch


def test_a_profile_of_version_1_shows_its_records_on_the_map(launch, home):
    shutil.copytree(Path(__file__).parent / "profile-1.0.0", home)
    player = launch()
    player.click("journey", "dusk")
    assert (
        f"5/{3 * len(DUSK.main.levels)} 1/{len(DUSK.main.levels)} Main path 2/{len(DUSK.main.levels)}" in player.reads()
    )
    assert player.scene.chosen == DUSK.main.levels[2]


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
def test_the_arrows_reach_every_place(launch, home, size):
    earn(home, main_path()[-1:])
    player = launch(size=size)
    player.click("journey")
    player.keys("up", "up")
    reached, waiting = {player.scene.focus.name}, [player.scene.focus.name]
    assert waiting == ["dusk"]
    while waiting:
        start = waiting.pop()
        for key in ("left", "right", "up", "down"):
            player.scene.focus.name = start
            player.keys(key)
            if (name := player.scene.focus.name) not in reached | set(levels_by_id()):
                reached.add(name)
                waiting.append(name)
    assert reached == {"ending", *(stop.region for stop in stops())}


def test_left_and_right_follow_the_main_path_from_place_to_place(player):
    player.click("journey")
    player.keys("left", *["right"] * len(DUSK.main.levels))
    assert player.scene.chosen == PALACE.main.levels[0]
    player.pad("left", "a")
    assert player.level.entry.detail == DUSK.main.levels[-1].id


def test_a_click_on_the_land_sends_the_figure_along_the_road_and_another_plays(player):
    goal = stops()[2].side_paths[0].levels[-1]
    player.click("journey")
    view = player.scene.view
    spot, princess = view.placing.pixel(way_to(goal)[-1]), view.walkers["shadow"]
    player.drag(spot)
    assert princess.is_walking
    while princess.is_walking:
        assert princess.way[-1] in way_to(goal)
        player.wait(0.1)
    assert princess.way == way_to(goal)
    player.drag(spot)
    assert player.level.entry.detail == goal.id


def test_one_key_goes_to_the_list_and_back(player):
    player.click("journey")
    for press in (lambda: player.keys("tab"), lambda: player.pad("y")):
        press()
        assert screen(player) == "ChaptersScene"
        press()
        assert screen(player) == "MapScene"


def test_every_level_has_a_spot_of_its_own_and_the_roads_meet():
    for one, other in combinations(main_path(), 2):
        assert dist(way_to(one)[-1], way_to(other)[-1]) > 24, (one, other)
    assert len({way_to(listed)[-1] for listed in levels_by_id().values()}) == len(levels_by_id())
    assert dist(roads()["shadow"][-1], roads()["snake"][-1]) < 70


def test_in_the_finale_each_figure_walks_to_its_own_levels(player):
    finale = stops()[-1]
    player.click("journey", finale.region)
    for listed in finale.main.levels:
        way = player.scene.view.walkers[listed.level.board.kind].goal
        assert way == way_to(listed) == roads()[listed.level.board.kind][: len(way)]
        player.keys("right")


def test_a_place_gains_colour_as_it_is_solved_and_the_others_do_not(launch, home):
    def saturations():
        player = launch()
        player.click("journey")
        settle(player)
        spots = (player.scene.view.placing.standing(foot, 60) for foot in ((120, 620), (1430, 650)))
        return [pygame.Color(pygame.transform.average_color(picture(player), spot)).hsva[1] for spot in spots]

    palace, twilight = saturations()
    earn(home, PALACE.levels)
    after = saturations()
    assert after[0] > palace * 1.3
    assert after[1] == twilight


def test_the_title_has_the_land_painted_before_the_map_opens(player):
    player.wait(6)
    player.click("journey")
    assert player.services.land.has_picture
    assert not player.services.land.is_busy


def test_the_figures_stay_as_far_as_they_came_and_meet_after_a_watched_ending(player):
    lake, mirror = stops()[4], stops()[6]
    watch(player, lake.main.levels[-1])
    player.go(Screen.MAP)
    assert player.scene.view.walkers["shadow"].goal == way_to(mirror.main.levels[0])
    watch(player, main_path()[-1])
    assert "The ending" in player.reads()
    player.keys("enter", "enter", "enter")
    side_levels = len(levels_by_id()) - len(main_path())
    assert f"{side_levels} levels wait on the side paths" in player.reads()
    assert f"0 / {3 * len(main_path())}" in player.reads()
    player.go(Screen.MAP)
    assert all(walker.goal == roads()[kind] for kind, walker in player.scene.view.walkers.items())
    player.click("ending")
    assert say("journey.ending.fitting.title") in player.title


def test_the_land_lies_under_the_marks_while_it_is_painted_for_a_new_size():
    painting, window = Painting(), pygame.Surface((400, 100))

    def paint(surface):
        surface.fill("red", (0, 25, 100, 50))
        yield

    painting.want("", (100, 100), paint, pygame.Rect(0, 25, 100, 50))
    painting.advance(0, 2)
    painting.advance(inf)
    painting.want("", window.size, paint, frame := pygame.Rect(100, 0, 200, 100))
    painting.draw(window, "blue")
    assert pygame.mask.from_threshold(window, "red", (1, 1, 1)).get_bounding_rects() == [frame]


@pytest.mark.parametrize("size", [(800, 600), (1066, 800), (1920, 1080)])
def test_labels_wait_for_the_land_and_keep_off_the_road_and_the_edge(launch, size):
    player = launch(size=size)
    player.go(Screen.MAP)
    assert PALACE.title not in player.reads()
    settle(player)
    assert PALACE.title in player.reads()
    placing = player.scene.view.placing
    figures = [placing.standing(way_to(listed)[-1], 60) for listed in main_path()]
    for stop in stops():
        label = player.control(stop.region).rect
        assert pygame.Rect((0, 0), size).inflate(-8, -8).contains(label), stop.region
        assert label.collidelist(figures) < 0, stop.region
        wider = label.inflate([placing.length(16)] * 2)
        assert not any(wider.collidepoint(placing.pixel(at)) for at in roads()["shadow"] + roads()["snake"]), (
            stop.region
        )


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
def test_no_label_covers_a_side_path_or_its_signpost(launch, home, size):
    earn(home, main_path()[-1:])
    player = launch(size=size)
    player.go(Screen.MAP)
    settle(player)
    assert PALACE.title in player.reads()
    placing = player.scene.view.placing
    marks = [placing.standing(way_to(listed)[-1], 30) for listed in levels_by_id().values()]
    names = ("ending", *(stop.region for stop in stops()))
    assert [name for name in names if player.control(name).rect.collidelist(marks) >= 0] == []


def test_the_arrow_to_the_next_level_covers_no_label(player):
    player.go(Screen.MAP)
    settle(player)
    view, labels = player.scene.view, [player.control(stop.region).rect for stop in stops()]
    for listed in main_path():
        view.next_level = None
        plain, view.next_level = picture(player), listed
        arrow = pygame.mask.from_threshold(plain, 0, (1, 1, 1), picture(player))
        arrow.invert()
        assert arrow.count(), listed.id
        assert not any(arrow.overlap(pygame.Mask(label.size, fill=True), label.topleft) for label in labels), listed.id
        player.keys("right")


def test_home_and_end_go_to_the_ends_of_the_list(player):
    first, *_, last = levels_by_id().values()
    player.go(Screen.LEVELS)
    for key, listed in (("end", last), ("home", first)):
        player.keys(key)
        player.wait()
        assert (player.scene.focus.name, listed.name in player.reads()) == (listed.id, True)


def test_no_label_hides_under_a_corner_button_in_the_largest_text(player):
    player.services.change_settings(text_size=200)
    player.go(Screen.MAP)
    corners = [player.control(name).rect for name in ("back", "list")]
    assert all(player.control(stop.region).rect.collidelist(corners) < 0 for stop in stops())
