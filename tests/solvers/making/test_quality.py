import tracemalloc
from functools import cache
from random import Random

import pytest

from benchmarks.plain_search import options, plain_result, random_garden
from engine.formats import read_level
from engine.shadow import Forest
from engine.snake import Garden
from solvers.budget import Budget
from solvers.making.difficulty import rate
from solvers.making.par_routes import par_routes
from solvers.making.quality import idle_obstacles, survey
from solvers.making.twists import needless_twists, twists_of
from solvers.making.world_players import island_chance, wild_garden_chance
from tests.solvers.worlds.boards import islands, placing, wild_gardens


def board_of(picture):
    return read_level("\n".join(picture.split())).board


def plain_par_routes(board, par):
    """Each par route, with its number of real choices, by trying every line of play."""

    @cache
    def routes(position):
        if position.finished:
            return {(): 0} if position.score == par else {}
        if board.kind == "shadow" and position.score >= par:
            return {}
        onward = {move: routes(after) for move, after in options(position)}
        is_choice = not position.next_pick and not all(onward.values())
        return {(move, *rest): count + is_choice for move in onward for rest, count in onward[move].items()}

    return routes(board.opening())


def plain_gardens():
    rng = Random(5)
    shapes = [(4, 4), (5, 3), (17, 2), (3, 18)]
    return [random_garden(rng, *size, starts, 3, 0, 0, 0) for size in shapes for starts in ([], [False])]


BOARDS = {
    "islands": lambda: [board for board in islands(4) if len(board.shadows) < 3][::2],
    "wild gardens": lambda: list(wild_gardens(4)),
    "plain gardens": plain_gardens,
    "placing": lambda: list(placing([*list(islands(5))[:16:3], *list(wild_gardens(5))[::9], *plain_gardens()[:6]])),
}


@pytest.mark.parametrize("name", BOARDS)
def test_routes_and_real_choices_match_a_plain_count(name):
    for board in BOARDS[name]():
        par = plain_result(board.opening())
        if par is None:
            assert (survey(board, Budget()), rate(board, Budget())) == (None, None)
        else:
            routes, rating = plain_par_routes(board, par), rate(board, Budget())
            assert survey(board, Budget()) == (par, len(routes), min(routes.values())), board
            assert (rating.par, rating.routes) == (par, len(routes))


@pytest.mark.parametrize("picture", ["T. PS", "T... .P.T ..S.", ".T..P ST... .T..."])
def test_a_forest_is_surveyed_too(picture):
    board = board_of(picture)
    found = survey(board, Budget())
    routes = plain_par_routes(board, found.par)
    assert (found.routes, found.real_choices) == (len(routes), min(routes.values()))


def test_a_planted_forest_counts_the_routes_from_each_best_cell():
    # A tree behind the shadow holds it for her two steps, and nowhere else is as good.
    board = board_of("P.S").with_placing(True)
    assert survey(board, Budget()) == (2, 1, 2)
    assert rate(board, Budget())[::3] == (2, 1)


def test_idle_obstacles_match_a_plain_comparison():
    idle = 0
    for board in [*BOARDS["islands"]()[:16], *BOARDS["wild gardens"]()[::3]]:
        if (par := plain_result(board.opening())) is None:
            assert idle_obstacles(board, Budget()) is None
            continue
        fields = ["rocks"] if board.kind == "snake" else ["trees", "lanterns"]
        others = {
            cell: board._replace(**{field: getattr(board, field) - {cell}})
            for field in fields
            for cell in getattr(board, field)
        }
        routes = plain_par_routes(board, par).keys()
        expected = [
            cell
            for cell, other in sorted(others.items())
            if plain_result(other.opening()) == par and plain_par_routes(other, par).keys() == routes
        ]
        assert idle_obstacles(board, Budget()) == expected
        idle += len(expected)
    assert idle > 5


def test_a_far_tree_of_a_forest_is_idle():
    assert idle_obstacles(board_of("T........P.ST"), Budget()) == [(0, 0)]


@pytest.mark.parametrize(
    ("picture", "twists", "needless"),
    [
        ("P.ST", (), ()),
        ("~~~~~~ ~P.ST~ ~~~~~~", ("water",), ("water",)),
        ("~~~~~~~~ ~......~ ~P~S..T~ ~~~~~~~~", ("water",), ()),
        ("~~~~~ ~P.S~ ~~~~~", ("water",), None),
        ("~~~~~~ ~P.SL~ ~~~~~~", ("water", "lantern"), ("water", "lantern")),  # a tree would do as well
        ("~~~~~~~ ~PL.SL~ ~~~~~~~", ("water", "lantern"), ("water",)),
        ("~~~~~ ~P.M~ ~~~~~", ("water", "mirror"), ("water",)),
        ("~~~ ~P~ ~M~ ~T~ ~~~", ("water", "mirror"), ("water", "mirror")),
        ("~~~~~~ ~PSST~ ~~~~~~", ("water", "shadows"), ("water", "shadows")),
        ("##### #H..# #####", ("start",), ()),
        ("##### #.O.# #####", ("melon",), ()),  # it takes a second move
        ("##### #H.O# #####", ("start", "melon"), ("start", "melon")),
        ("##### #HG.# #####", ("start", "golden"), ()),
        ("##### #H.G# #####", ("start", "golden"), ("start", "golden")),
        ("####### #H1@1.# #######", ("start", "burrow"), ()),
        ("######## #H.@1@1# ########", ("start", "burrow"), ("burrow",)),
        ("####### #H.@H.# #######", ("shadow",), ()),
        ("###### #H.@H# ######", ("shadow",), ("shadow",)),
        ("####### #H.@.M# #######", ("mirror",), ()),
    ],
)
def test_which_twists_are_needed(picture, twists, needless):
    board = board_of(picture)
    assert (twists_of(board), needless_twists(board, Budget())) == (twists, needless)


def test_the_island_player_on_a_straight_walk():
    # Right is obvious, and up her only other step. The first step could be undone, so left counts only later.
    board = board_of("~~~~~~~ ~.....~ ~P.S.T~ ~~~~~~~")
    chance = island_chance(board, 3, par_routes(board, 3, Budget()), Budget())
    assert chance == pytest.approx(16 / 17 * 16 / 17 * 16 / 18)


def test_the_wild_garden_player_mostly_sees_a_blunder():
    # Right goes round and clears the garden. Down ends on the golden apple at once.
    board = board_of("#### #H.# #G.# ####")
    assert wild_garden_chance(board, par_routes(board, 0, Budget()), Budget()) == pytest.approx(4 / 5)


def turned_over(board):
    def flip(cell):
        return (board.height + 3 - cell[0], cell[1]) if isinstance(board, Garden) else (9 - cell[0], 40 - cell[1])

    def flipped(value):
        return frozenset(map(flip, value)) if isinstance(value, frozenset) else value

    board = type(board)(*map(flipped, board))
    if isinstance(board, Forest):
        shadows = sorted(shadow._replace(cell=flip(shadow.cell)) for shadow in board.shadows)
        return board._replace(princess=flip(board.princess), shadows=tuple(shadows))
    burrows = sorted(tuple(sorted(map(flip, pair))) for pair in board.burrows)
    return board._replace(starts=tuple(s._replace(cell=flip(s.cell)) for s in board.starts), burrows=tuple(burrows))


def test_a_board_rates_the_same_turned_over():
    # Two snakes are left out, as the one that starts higher up steps first.
    for board in [*BOARDS["islands"](), *[garden for garden in wild_gardens(6) if len(garden.starts) < 2]]:
        assert rate(turned_over(board), Budget()) == rate(board, Budget())


@pytest.mark.parametrize("measure", [survey, idle_obstacles, needless_twists, rate])
def test_a_measure_that_is_cut_short_gives_nothing_or_the_truth(measure):
    for picture in ["~~~~~~~ ~.T..S~ ~.~L..~ ~P..T.~ ~~~~~~~", "###### #H..O# #.1@.# #..@1# #G..M# ######"]:
        for board in (board_of(picture), board_of(picture).with_placing(True)):
            budget = Budget()
            whole = measure(board, budget)
            assert measure(board, Budget(0)) is None
            for tenths in (1, 5, 9):
                assert measure(board, Budget(budget.spent * tenths // 10)) in (None, whole)


@pytest.mark.parametrize(
    "picture", ["P...... ....T.. ......S", "~~~~~~~~ ~~..P.~~ ~~....S~ ~..T...~ ~....T~~ ~~T..T~~ ~~~~~~~~"]
)
def test_a_level_with_too_many_positions_on_its_par_routes_is_not_measured(picture, monkeypatch):
    assert survey(board_of(picture), Budget())
    monkeypatch.setattr("solvers.making.par_routes.MOST_FORKS", 5)
    monkeypatch.setattr("solvers.making.par_routes._KNOWN_BYTES", 3000)
    assert survey(board_of(picture), Budget()) is None


@pytest.mark.large
def test_a_large_forest_is_not_copied_for_all_its_trees_at_once():
    trees = frozenset({(0, 1), *[(x, 9) for x in range(1000)]})
    tracemalloc.start()
    idle_obstacles(Forest.plain((0, 0), (1, 0), trees), Budget(20_000))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 8 << 20
