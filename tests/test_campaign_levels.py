import hashlib
import math
import re
from collections import Counter
from contextlib import suppress
from itertools import groupby, product
from statistics import mean

import pytest

from engine.errors import IllegalMoveError
from engine.formats import read_level, read_pack
from engine.formats.writing import board_text
from engine.grid import DIRECTIONS, letters_of
from engine.puzzle import play_through
from game.levels import campaign
from game.levels.campaign import LEVEL_FOLDER, levels_by_id, main_path, stops
from game.levels.entries import campaign_entry
from game.text.catalogue import message, text_table
from solvers.budget import Budget
from solvers.making.dice import Dice
from solvers.making.difficulty import mode_of, rate
from solvers.making.quality import survey
from solvers.making.recipe import OBSTACLE_GAIN
from solvers.making.twists import twists_of
from solvers.snake import solve_tasks
from solvers.solver import solver_for
from tests.level_claims import CLAIMS
from tests.par_route_facts import Meal, Walk
from tools.find_levels import Goal, improved, report
from tools.level_facts import can_be_failed, idle_twists, par_lines
from tools.twins import likeness

CHAPTERS = {chapter.id: chapter for stop in stops() for chapter in stop.chapters}
LEVELS = list(levels_by_id().values())
KEYS = {"move", "confirm", "hint", "step", "undo", "restart", "overlay", "auto", "rewind"}
TAUGHT = {
    "orchard": ["start", "golden"],
    "lake": ["water"],
    "terrace": ["rock"],
    "lanterns": ["lantern"],
    "melons": ["melon"],
    "mirror": ["mirror"],
    "warren": ["burrow"],
    "frost": ["shadows", "three shadows"],
    "winter": ["leftovers"],
    "glade": ["plant"],
    "twilight": ["shadow", "mirror"],
}
each_level = pytest.mark.parametrize("listed", LEVELS, ids=lambda listed: listed.id)


def rules_of(listed):
    board = listed.level.board
    others = {
        "plant": mode_of(board) == "plant",
        "rock": listed.kind == "snake" and board.places_obstacle,
        "three shadows": len(getattr(board, "shadows", ())) == 3,
        "leftovers": listed.kind == "snake" and listed.par,
    }
    return {*twists_of(board), *filter(others.get, others)}


def using(region, rule):
    kind = CHAPTERS[region].levels[0].kind
    return [listed for listed in LEVELS if listed.kind == kind and rule in rules_of(listed)]


WITH_IDEA = [listed for listed in LEVELS if listed.idea]
OLD_STOPS = ("dusk", "palace", "deepwood", "terrace")
OLD_WITH_IDEA = {listed.id for stop in OLD_STOPS for listed in CHAPTERS[stop].levels} | {"windfalls"}
OLD_WITH_IDEA -= {"rockery", "cornered", "one-pebble"}
NEW = [listed for listed in WITH_IDEA if listed.id not in OLD_WITH_IDEA]
CLASSIC = [listed for listed in LEVELS if listed not in NEW]
RULES = [(region, rule) for region in TAUGHT for rule in TAUGHT[region]]
OPENERS = [stop.main.levels[0] for stop in stops()]
# A golden apple that a level needs is one that can be eaten too soon.
LESSONS = list(dict.fromkeys(OPENERS + [using(region, rule)[0] for region, rule in RULES if rule != "golden"]))
each_new = pytest.mark.parametrize("listed", NEW, ids=lambda listed: listed.id)


def boards(chapter_id):
    return [listed.level.board for listed in CHAPTERS[chapter_id].levels]


def bits(board):
    return rate(board, Budget()).score


def open_sides(garden, cell):
    return len(garden.opening().play(cell).open_directions())


@each_level
def test_par_is_proven_and_can_be_played(listed):
    board = listed.level.board
    route = solver_for(board.kind).best_route(board.opening(), Budget())
    end = play_through(board.opening(), route.moves)
    assert route.proven
    assert end.finished
    assert end.score == route.result == listed.par


def test_the_levels_of_the_first_release_keep_their_ids_and_boards():
    text = "".join(sorted(f"{listed.id}\n{board_text(listed.level.board)}" for listed in CLASSIC))
    assert len(CLASSIC) == 114
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "0417d2be71435343"


def test_no_level_is_another_turned_or_mirrored():
    assert len({likeness(listed.level.board) for listed in LEVELS}) == len(LEVELS)


def test_the_packs_hold_what_the_journey_lists():
    packs = {path.stem: read_pack(path.read_text(encoding="utf-8")) for path in LEVEL_FOLDER.glob("*.txt")}
    held = {name: [level.id for level in pack.levels] for name, pack in packs.items()}
    assert held == {name: [listed.id for listed in chapter.levels] for name, chapter in CHAPTERS.items()}
    assert sum(map(len, held.values())) == len(LEVELS)


def test_going_on_from_a_level_reads_only_the_pack_of_the_next():
    entry = campaign_entry(CHAPTERS["lake"].levels[-1])
    campaign._pack_levels.cache_clear()
    assert entry.caption() == "Shadow · Level 5-5"
    assert campaign_entry(entry.in_campaign().following).detail == CHAPTERS["terrace"].levels[0].id
    assert campaign._pack_levels.cache_info().currsize == 1


def test_names_numbers_and_ideas_are_unique_and_no_words_are_left_over():
    assert set(levels_by_id()) == set(text_table("campaign")["level"])
    assert set(CHAPTERS) == set(text_table("journey")["chapter"])
    assert len({listed.name for listed in LEVELS}) == len({listed.number for listed in LEVELS}) == len(LEVELS)
    assert len({listed.idea for listed in WITH_IDEA}) == len(WITH_IDEA)
    assert len(NEW) >= 80


def test_words_fit_their_cards():
    for listed in LEVELS:
        assert 0 < len(listed.name) <= 20
        assert len(listed.idea) < 110
        for tip in (message(key).text for key in listed.tips.values()):
            assert len(tip) < 110
            assert set(re.findall(r"{(.*?)}", tip)) <= KEYS
    for stop in stops():
        assert [len(line) <= 60 for line in stop.story.splitlines()] == [True, True]


def test_the_main_path_alternates_the_puzzles_in_short_stops():
    *earlier, finale = stops()
    kinds = [{listed.kind for listed in stop.levels} for stop in earlier]
    assert kinds == [{("shadow", "snake")[index % 2]} for index in range(len(earlier))]
    assert all(len(stop.main.levels) in (5, 6) and stop.side_paths for stop in earlier)
    turns = [kind for kind, _ in groupby(listed.kind for listed in (earlier[-1].main.levels[-1], *finale.main.levels))]
    assert turns == ["shadow", "snake"] * 3
    assert 65 <= len(main_path()) <= 75


def test_no_island_of_the_glade_or_the_finale_has_the_outline_of_another():
    islands = {listed: listed.level.board.land for listed in NEW if listed.kind == "shadow"}
    outlines = Counter(islands.values())
    own = [land for listed, land in islands.items() if land and listed.region in ("glade", "twilight")]
    assert {outlines[land] for land in own} == {1}


def test_the_main_path_runs_on_and_a_side_path_ends():
    assert [listed.following for listed in main_path()] == [*main_path()[1:], None]
    for stop in stops():
        for path in stop.side_paths:
            assert [listed.following for listed in path.levels] == [*path.levels[1:], None]
            assert not any(listed.is_main for listed in path.levels)


def test_each_level_of_the_main_path_has_lines_of_its_own():
    for listed in main_path():
        assert listed.idea, listed.id
        assert {0, int(listed.level.board.places_obstacle)} <= listed.tips.keys(), listed.id
    tips = [message(key).text for listed in main_path() for key in listed.tips.values()]
    assert len(set(tips)) == len(tips)


def test_no_garden_opens_its_chapter_with_a_plain_spiral():
    for listed in OPENERS:
        if listed.kind == "snake" and not listed.level.board.places_obstacle:
            for moves in map(letters_of, par_lines(listed.level.board, listed.par)):
                assert not any(moves in round_trip * 5 for round_trip in ("RDLU", "ULDR")), listed.id


def test_the_main_path_names_every_key_that_the_tips_teach():
    tips = " ".join(message(key).text for listed in main_path() for key in listed.tips.values())
    assert set(re.findall(r"{(.*?)}", tips)) >= KEYS - {"step"}


@pytest.mark.parametrize(("region", "rule"), RULES)
def test_a_rule_is_first_met_at_its_stop_with_a_tip_in_three_short_levels(region, rule):
    first = using(region, rule)[:3]
    assert [listed.region for listed in first] == [region] * 3
    assert first[1].is_main
    assert 0 in first[0].tips
    assert all(len(next(par_lines(listed.level.board, listed.par))) <= 15 for listed in first if listed in NEW)


def positions_within(openings, moves):
    reached = set(openings)
    for _ in range(moves):
        for position, move in product(tuple(reached), DIRECTIONS):
            with suppress(IllegalMoveError):
                reached.add(position.play(move)._replace(score=0))
    return reached


def can_be_lost_in_a_forest(forest):
    """A forest has no end of positions, so these are all within eight steps, or three of planting on the overlay."""
    solver, near = solver_for("shadow"), positions_within([forest.opening()] * (not forest.places_obstacle), 8)
    if forest.places_obstacle:
        values = solver.obstacle_values(forest.with_placing(False), Budget())
        near = positions_within([forest.opening().play(value.cell) for batch in values for value in batch], 3)
    assert len(near) > 100
    return not all(play_through(position, solver.best_route(position, Budget()).moves).finished for position in near)


@pytest.mark.parametrize("listed", LESSONS, ids=lambda listed: listed.id)
def test_each_chapter_and_each_rule_opens_with_a_level_that_cannot_be_failed(listed):
    board = listed.level.board
    is_forest = listed.kind == "shadow" and not board.is_island
    assert not (can_be_lost_in_a_forest(board) if is_forest else can_be_failed(board, listed.par))


@pytest.mark.parametrize("level_id", ["millpond", "own-tail", "pudding", "doorstop", "threes-company"])
def test_a_level_that_can_be_failed_is_found_out(level_id):
    listed = levels_by_id()[level_id]
    assert can_be_failed(listed.level.board, listed.par)


def test_a_forest_that_can_be_lost_is_found_out():
    assert can_be_lost_in_a_forest(read_level("P..S").board)


@pytest.mark.large
@each_new
def test_a_level_needs_its_twists(listed):
    assert idle_twists(listed.level.board, Budget()) == []


@pytest.mark.large
@pytest.mark.parametrize("listed", WITH_IDEA, ids=lambda listed: listed.id)
def test_an_idea_is_true_of_every_par_route(listed):
    board = listed.level.board
    told = {"shadow": Walk, "snake": Meal}[board.kind]
    assert {bool(CLAIMS[listed.id](told(board, line))) for line in par_lines(board, listed.par)} == {True}


@pytest.mark.large
def test_new_gardens_average_five_real_choices():
    gardens = [listed.level.board for listed in NEW if listed.kind == "snake"]
    assert mean(survey(garden, Budget()).real_choices for garden in gardens) >= 5


@pytest.mark.large
@pytest.mark.parametrize("stop", stops(), ids=lambda stop: stop.region)
def test_the_main_path_is_gentle_and_the_hardest_levels_lie_off_it(stop):
    main = [bits(board) for board in boards(stop.region)]
    assert max(main) < 9
    assert max(main) < max(bits(board) for path in stop.side_paths for board in boards(path.id))


@pytest.mark.large
@pytest.mark.parametrize("stop", stops(), ids=lambda stop: stop.region)
def test_a_chapter_closes_on_its_hardest_level_which_obvious_play_misses_nine_times_in_ten(stop):
    *earlier, last = map(bits, boards(stop.region))
    assert last > max(*earlier, math.log2(10))


@pytest.mark.large
def test_a_placed_obstacle_gains_enough_to_matter():
    for listed in LEVELS:
        board = listed.level.board
        if board.places_obstacle:
            without = solver_for(board.kind).best_route(board.with_placing(False).opening(), Budget())
            assert without.is_impossible or without.lower_bound >= listed.par + (
                1 if listed.id == "one-pebble" else OBSTACLE_GAIN
            )


def test_both_axes_are_open_in_their_chapter():
    for forest in boards("both-axes"):
        assert forest.princess[0] != forest.shadow[0]
        assert forest.princess[1] != forest.shadow[1]


def test_dead_ends_have_one():
    for garden in boards("dead-ends"):
        assert any(open_sides(garden, cell) == 1 for cell in garden.opening().fruit())


@pytest.mark.large
def test_where_to_begin_has_few_starts_and_none_in_a_corner():
    for garden in boards("where-to-begin"):
        starts = solve_tasks(garden, Budget()).starts
        assert len(starts) <= 2
        assert all(open_sides(garden, start) >= 3 for start in starts)


def test_only_the_winter_garden_cannot_be_cleared():
    uncleared = {listed for listed in LEVELS if listed.kind == "snake" and listed.par}
    assert uncleared == set(levels_by_id()["windfalls"].stop.levels)


@pytest.mark.large
@pytest.mark.parametrize(
    "goal",
    [
        Goal("H11", sides=(4, 5), choices=3),
        Goal("PSTT", sides=(5, 5), par=(8, 12), routes=4),
        Goal("HO@", shape="@.../..../..../....", choices=2),
    ],
)
def test_the_level_finder_meets_its_goal(goal):
    dice = Dice("test")
    board = next(filter(None, (improved(goal, dice) for _ in range(50))))
    facts = survey(board, Budget())
    assert goal.par[0] <= facts.par <= goal.par[1]
    assert facts.real_choices >= goal.choices
    assert facts.routes <= goal.routes
    assert report(board).startswith(f"par {facts.par},")
