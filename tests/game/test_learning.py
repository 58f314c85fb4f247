"""The review, the proofs and the aids, through real input."""

import pygame

from engine.puzzle import play_through
from tests.game.screens import ONE_PINE, PATCH, PINES, record, take_wrong_turn


def point_at(player, cell):
    x, y = player.pixel(cell)
    player.send(*(pygame.Event(pygame.MOUSEMOTION, pos=(x + by, y), buttons=(0, 0, 0)) for by in (0, 2)))


def get_stuck(player):
    """Gives the moves that were on par."""
    player.open(PATCH)
    player.keys("space")
    wrong, on_par = take_wrong_turn(player), player.moves
    player.steer(wrong)
    while not player.level.position.finished:
        player.steer(player.level.position.open_directions()[0])
    return on_par


def test_a_stuck_snake_has_the_focus_on_trying_again(player):
    get_stuck(player)
    player.keys("enter")
    assert player.moves == ()


def test_the_review_opens_on_the_wrong_move_scrubs_and_tries_again_from_there(player):
    on_par = get_stuck(player)
    played = player.moves
    player.choose_by_pad("review")
    review = player.scene.review
    assert f"Move {len(on_par) + 1} · " in player.reads()
    assert (review.own.steps, review.best.steps[: len(on_par)], review.best.position.score) == (played, on_par, 3)
    player.pad("right")
    assert "Par is out of reach" in player.reads()
    player.pad("left", "left")
    assert "Still on par" in player.reads()
    player.pad("a")
    assert player.moves == on_par[:-1]


def test_the_review_names_a_wrong_rock_and_a_wrong_start(player):
    for picks, wrong_move, word in ([(5, 5), (2, 3)], 0, "rock"), ([(2, 3), (5, 5)], 1, "start"):
        player.open("mode: place\n6 2\n2 2\n3 3\n")
        player.keys("r")
        player.make(*picks)
        while not player.level.position.finished:
            player.steer(player.level.position.open_directions()[0])
        player.click("review")
        assert player.scene.review.wrong_move == wrong_move
        assert word in player.scene.review.advice().title


def test_the_best_route_of_ones_own_is_replayed_and_shared(player, launch, tmp_path):
    player.open(ONE_PINE)
    player.steer("DULLUR")
    player.keys("r")
    player.click("menu", "share", "copy_mine", "menu", "watch_mine")
    friend = launch(tmp_path / "friend")
    friend.keys("ctrl+v")
    for each in (player, friend):
        each.wait(3)
        assert each.moves == tuple("DULLUR")
    player.keys("enter")
    player.steer("LLUR")
    assert record(player, ONE_PINE).unaided


def test_any_device_shows_the_proof_against_a_wrong_way(player):
    player.open(PATCH)
    player.keys("space")
    wrong = take_wrong_turn(player)
    for ask in (lambda: player.keys("tab"), lambda: player.click(f"why {wrong}"), lambda: player.pad("right_bumper")):
        player.keys("h", "h")
        ask()
        assert player.scene.view.marks.wrong == player.scene.view.marks.ghost[0] == wrong
        player.keys("h", "h")


def test_pointing_at_a_far_cell_previews_the_walk_that_a_click_takes(player):
    player.open(PINES)
    point_at(player, (6, 6))
    preview = player.scene.view.marks.walk
    assert play_through(player.level.position, preview).princess == (6, 6)
    player.click_cell((6, 6))
    player.wait(1)
    assert player.moves == preview


def test_resting_the_pointer_on_a_cell_explains_it(player):
    player.open(PINES)
    point_at(player, (7, 4))
    sentence = player.scene.view.explain((7, 4))
    assert "tree" in sentence.lower() and sentence not in player.reads()
    player.wait(1)
    assert sentence in player.reads()
    player.keys("left")
    assert sentence not in player.reads()
    before = player.reads()
    point_at(player, (1, 4))
    player.wait(1)
    assert player.reads() == before  # bare grass needs no words


def test_the_overlay_shows_every_number_only_on_request(player):
    player.open(PINES)
    player.keys("o")
    overlay = player.scene.view.badges.overlay
    for expected in ({cell for cell, value in overlay.values.items() if value.par != 9}, set(overlay.values)):
        assert set(filter(player.scene.view.badges.at, overlay.values)) == expected
        player.keys("tab")


def test_at_par_zero_the_panel_says_eat_all_and_the_overlay_counts_the_safe_rocks(player):
    player.open("#####\n#...#\n#####\n")
    assert "PAR Eat all" in player.reads()
    player.keys("o")
    assert "2 spots keep it clearable" in player.reads()


def test_the_price_of_help_is_told_before_it_is_paid_and_once_after(player):
    player.open(PINES)
    assert "Other help (H again, P, O) costs this level's gem" in player.reads()
    player.keys("up", "up", "h")
    assert "Rewind, or H again for the move, costs this level's gem" in player.reads()
    player.keys("u")
    assert player.notices == ""
    player.keys("up", "b")
    assert "gem must wait" in player.notices
    player.wait(20)
    player.keys("o", "o", "up", "up", "h")
    assert "gem" not in player.reads() + player.notices


def test_a_pin_is_confirmed_and_offered_where_the_snake_is_stuck(player):
    player.open(PATCH)
    player.keys("space", "c")
    pinned = player.moves
    assert "Pinned. V brings you back" in player.notices
    while not player.level.position.finished:
        player.steer(player.level.position.open_directions()[-1])
    player.click("to_pin")
    assert player.moves == pinned


def test_down_from_resume_is_not_restart(player):
    player.open(PINES)
    player.keys("left", "esc", "down")
    assert player.scene.focus.name == "leave_level"


def test_word_of_a_lost_gem_stays_with_its_level(player):
    player.open(PINES)
    player.keys("space")
    assert "gem" in player.notices
    player.open(ONE_PINE)
    assert player.notices == ""
