"""The way through the journey: what comes next, the story's cards and the ending."""

import pygame
import pytest

from game.levels.campaign import levels_by_id, main_path, stops
from game.levels.entries import campaign_entry
from game.play.actions import Setup
from game.saves.progress import Progress
from game.saves.store import Store
from game.saves.writer import Writer
from game.text.catalogue import say
from game.window.land import story_pictures
from game.window.onward import ending
from game.window.places import Screen, Story
from tools.player import FRAME

DUSK, PALACE = stops()[:2]


def earn(home, levels, gem=False):
    """As an earlier run of the game would have."""
    progress = Progress(Store(Writer(home, print)))
    for listed in levels:
        progress.change_record(campaign_entry(listed), lambda record: record._replace(stars=3, unaided=gem))


def screen(player):
    return type(player.scene).__name__


def win_unaided(player):
    while not player.level.result:
        player.make(player.level.analysis.hint.route.moves[0])


def win(player, listed):
    player.go(Setup(campaign_entry(listed)))
    player.follow_hints()


def settle(player):
    """Until the land is painted and the figures stand still."""
    player.services.change_settings(reduced_motion=True)
    player.wait()
    while player.services.land.is_busy:
        player.wait()
    player.wait()


def picture(player):
    return player.app.draw().surface.copy()


@pytest.mark.parametrize("press", [lambda player: player.keys("enter"), lambda player: player.pad("a")])
def test_a_first_launch_reaches_the_first_move_in_one_press(player, press):
    assert DUSK.story.split("\n")[0] in player.reads()
    press(player)
    player.steer("R")
    assert (player.level.entry.detail, player.moves) == (main_path()[0].id, ("R",))


def test_next_passes_through_the_map_and_the_card_between_chapters(player):
    win(player, DUSK.main.levels[-2])
    player.keys("enter")
    assert player.level.entry.detail == DUSK.main.levels[-1].id
    player.follow_hints()
    player.keys("enter")
    first = PALACE.main.levels[0]
    assert (screen(player), player.scene.chosen, player.scene.view.next_level) == ("MapScene", first, first)
    player.keys("enter")
    assert PALACE.story.replace("\n", " ") in player.reads()
    player.keys("enter")
    assert player.level.entry.detail == first.id
    player.follow_hints()
    player.keys("esc")
    player.click("leave_level", first.id)
    assert screen(player) == "LevelScene"
    assert len(player.app.stack.places) == 3


def test_continue_after_a_chapter_shows_the_next_card(launch):
    win(launch(), DUSK.main.levels[-1])
    player = launch()
    player.keys("enter")
    assert PALACE.title in player.title
    player.drag((400, 200))
    assert player.level.entry.detail == PALACE.main.levels[0].id


def test_the_first_frame_reads_few_records_and_continue_still_finds_a_far_level(launch, home):
    win(launch(), main_path()[0])
    earn(home, main_path()[:-1])
    player = launch()
    assert len(player.services.journey.records) < len(main_path())
    settle(player)
    player.wait(3)
    player.keys("enter")
    assert player.level.entry.detail == main_path()[-1].id


def test_a_side_path_runs_to_its_end_and_the_map_then_points_to_the_main_path(player):
    path = PALACE.side_paths[0]
    player.click("journey", "palace", f"path {path.id}", path.levels[-2].id)
    for listed in path.levels[-2:]:
        assert player.level.entry.detail == listed.id
        player.follow_hints()
        player.keys("enter")
    assert player.scene.view.next_level == PALACE.main.levels[0]
    assert f"{path.title} 2/{len(path.levels)}" in player.reads()


def test_the_pointer_goes_on_past_a_skipped_level_and_comes_back_to_it(launch, home):
    skipped = main_path()[1]
    earn(home, [listed for listed in main_path()[:-1] if listed != skipped])
    player = launch()
    win(player, main_path()[2])
    player.go()
    player.click("journey")
    assert player.scene.view.next_level == main_path()[-1]
    player.keys("enter")
    player.follow_hints()
    player.keys("enter")
    for card in ("fitting", "home"):
        assert say(f"journey.ending.{card}.title") in player.title
        player.keys("enter")
    assert all(name in player.reads() for name in ("Shadow & Snake team", "model", "317E", "1012", "Comfortaa"))
    player.keys("esc")
    assert player.scene.view.next_level == skipped
    player.click("ending")
    assert say("journey.ending.fitting.title") in player.title


def test_the_last_gem_brings_its_card_once_and_gold_for_good(launch, home):
    last, *others = levels_by_id().values()
    earn(home, others, gem=True)
    player = launch()
    player.keys("enter")
    assert not player.scene.view.is_crowned
    win_unaided(player)
    player.keys("enter")
    assert say("journey.ending.every_gem.title") in player.title
    player.keys("enter", "enter")  # the opening picture comes too
    assert player.level.entry.detail == last.following.id
    assert player.scene.view.is_crowned
    later = launch()
    later.click("journey")
    assert screen(later) == "MapScene"
    assert later.scene.view.is_crowned


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
def test_in_the_finale_alone_the_other_figure_looks_on_from_outside_the_board_and_cheers(launch, size):
    player = launch(size=size)
    player.services.change_settings(reduced_motion=True)

    def onlooker():
        """The pixels that it changes."""
        view, watched = player.scene.view, picture(player)
        was_there, view.has_onlooker = view.has_onlooker, False
        pixels = pygame.mask.from_threshold(watched, 0, (1, 1, 1), picture(player))
        view.has_onlooker = was_there
        pixels.invert()
        return pixels

    player.go(Setup(campaign_entry(stops()[-2].levels[-1])))
    assert not onlooker().count()
    for listed in stops()[-1].levels:
        player.go(Setup(campaign_entry(listed)))
        view, board, pixels = player.scene.view, listed.level.board, onlooker()
        cell = view.cell_at(pixels.centroid())
        assert pixels.count() > view.camera.cell**2 / 4, listed.id
        assert view.camera.viewport.collidepoint(pixels.centroid()), listed.id
        assert board.is_water(cell) if listed.kind == "shadow" else not board.contains(cell), listed.id
        calm, view.is_cheering = picture(player), True
        same = pygame.mask.from_threshold(calm, 0, (1, 1, 1), picture(player))
        assert same.overlap_area(pixels, (0, 0)) < pixels.count(), listed.id


def test_each_card_has_two_lines_and_a_picture_of_its_own(player):
    player.services.change_settings(reduced_motion=True)
    cards, skies = (*(stop.region for stop in stops()), *ending(is_crowned=True).cards), set()
    for card in cards:
        player.go(Story((card,)))
        blank = picture(player).get_at((790, 100))
        for _ in range(40):
            player.app.tick(FRAME)
        canvas = player.app.draw()
        assert canvas.surface.get_at((790, 100)) != blank, card
        assert len(canvas.texts) == len(["heading", "line", "line", "Go on", "Enter", "Back", "Esc"]), card
        skies.add(pygame.transform.average_color(canvas.surface, (0, 50, 800, 350)))
    assert len(skies) == len(cards)


@pytest.mark.parametrize("clicks", [(), ("journey",), ("journey", "story"), ("statistics",)])
def test_a_still_screen_with_reduced_motion_draws_nothing(player, clicks):
    player.services.change_settings(reduced_motion=True)
    player.click(*clicks)
    player.wait(6)
    assert not any(player.app.tick(0.1) for _ in range(50))


def test_the_title_and_the_map_have_music(player, monkeypatch):
    asked = []
    monkeypatch.setattr(player.services.sounds, "play_music", asked.append)
    player.click("journey", "lake")
    assert asked[-1] == "lake"
    player.keys("esc")
    assert asked[-1] == "twilight"


def test_next_goes_on_after_a_win_that_earned_no_star(player):
    player.go(Setup(campaign_entry(DUSK.main.levels[-1])))
    while not player.level.result:
        player.keys("space")
    assert not player.level.record.stars
    player.keys("enter")
    assert player.scene.chosen == PALACE.main.levels[0]


def watch(player, *levels):
    for listed in levels:
        player.go(Setup(campaign_entry(listed)))
        while not player.level.result:
            player.keys("space")


def offers(player):
    """What Continue opens, which must be what the map calls next."""
    player.go(Screen.MAP)
    listed = player.scene.view.next_level
    player.go()
    assert f"Continue: {listed.name}" in player.reads()
    return listed


def test_continue_and_the_map_offer_the_same_level_and_never_a_finished_one(launch, home):
    path = main_path()
    earn(home, path[2:4], gem=True)
    player = launch()
    watch(player, path[0], path[1])
    assert offers(player) == path[4]
    for opened, offered in ((0, 4), (2, 4), (7, 7)):
        player.go(Setup(campaign_entry(path[opened])))
        assert offers(player) == path[offered]


def test_a_watched_level_stays_marked_and_a_try_of_ones_own_is_resumed(launch):
    player, first = launch(), main_path()[0]
    watch(player, first)
    player.go(Setup(campaign_entry(first)))
    player.steer("R")
    player = launch()
    assert offers(player) == first
    player.go(Setup(campaign_entry(main_path()[1])))
    player.go(Screen.MAP)
    assert "1-1 Watched 1-2 Next" in player.reads()
    player.keys("tab")
    assert "Watched" in player.reads()


def test_a_finished_chapter_is_celebrated_once(launch, home):
    earn(home, DUSK.main.levels[:-1])
    player = launch()
    win(player, DUSK.main.levels[-1])
    player.keys("enter")
    assert f"{DUSK.title}: complete!" in player.reads()
    later = launch()
    later.click("journey")
    assert "complete!" not in later.reads()


def test_the_opening_picture_comes_once_after_the_first_win(player):
    for expected in ("StoryScene", "LevelScene"):
        win(player, main_path()[0])
        player.keys("enter")
        assert screen(player) == expected


@pytest.mark.parametrize(("beneath", "button"), [(Screen.MAP, "leave_level"), (Screen.LEVELS, "map")])
def test_the_menu_of_a_level_of_the_journey_leads_to_its_place_on_the_map(launch, home, beneath, button):
    earn(home, main_path())
    player, replayed = launch(), stops()[3].main.levels[3]
    player.go(beneath, Setup(campaign_entry(replayed)))
    player.keys("esc")
    assert player.reads().split().count("Map") == 1
    player.click(button)
    assert (screen(player), player.scene.chosen, len(player.app.stack.places)) == ("MapScene", replayed, 2)


def test_the_princess_has_a_shadow_at_her_feet_only_in_the_ending(monkeypatch):
    shaded, last_cards = set(), ending(is_crowned=True).cards
    for card in (*(stop.region for stop in stops()), *last_cards):

        def note(name, *more, card=card, **_):
            shaded.update([card] * (name == "footing"))
            return pygame.Surface((1, 1))

        for name in ("sprite", "figure"):
            monkeypatch.setattr(story_pictures, name, note)
        list(story_pictures.paint_scene(card, pygame.Rect(0, 0, 110, 60), pygame.Surface((110, 60))))
    assert shaded == set(last_cards)
