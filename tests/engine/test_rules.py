import pytest

from engine.errors import IllegalMoveError
from engine.history import History
from engine.puzzle import play_through, stars
from engine.shadow import Chase, Forest
from engine.snake import Garden, Snake
from tests.engine.refusals import refused

ONE_PINE = Forest.plain((0, 0), (1, 0), frozenset({(0, 1)}))
YARD = Garden(3, 4, frozenset({(2, 5)}))
PLACING = YARD._replace(places_obstacle=True)


def after(board, *moves):
    return play_through(board.opening(), moves)


@pytest.mark.parametrize(
    ("moves", "princess", "shadow"),
    [("R", (1, 0), (2, 0)), ("D", (0, -1), (1, -1)), ("LU", (-1, 1), (0, 0)), ("L" * 2000, (-2000, 0), (-1999, 0))],
    ids=["copies right", "copies down", "held by the tree", "no edge"],
)
def test_the_shadow_copies_her_unless_a_tree_holds_it(moves, princess, shadow):
    chase = after(ONE_PINE, *moves)
    assert (chase.princess, chase.shadow, chase.score, chase.finished) == (princess, shadow, len(moves), False)


def test_any_catch_wins():
    assert after(ONE_PINE, *"LLUR").is_win(par=1)
    assert not after(ONE_PINE, *"LLU").is_win(par=4)


def test_the_snake_slides_until_a_rock_the_wall_or_its_body():
    heads = [after(YARD, (2, 2), *"RDLUR"[:count]).head for count in range(6)]
    assert heads == [(2, 2), (2, 4), (4, 4), (4, 2), (3, 2), (3, 3)]
    end = after(YARD, (2, 2), *"RDLUR")
    assert (end.finished, end.score, end.fruit()) == (True, 2, [(3, 5), (4, 5)])
    assert end.is_win(par=2)
    assert not end.is_win(par=1)


def test_the_rock_comes_before_the_start_and_is_no_longer_fruit():
    line = History.begin(PLACING).play((2, 4), (2, 2), "R").line
    assert [(snake.next_pick, snake.score) for snake in line] == [("obstacle", 11), ("start", 10), (None, 9), (None, 8)]


def test_a_move_is_forced_only_where_there_is_no_other():
    assert [after(YARD, *moves).forced_move for moves in ([], [(2, 2)], [(2, 2), "R"])] == [None, None, "D"]


@pytest.mark.parametrize(
    ("board", "moves", "cause"),
    [
        (ONE_PINE, "U", "tree is in her way"),
        (ONE_PINE, "LLURD", "caught already"),
        (ONE_PINE, [(3, 3)], "no cell to choose"),
        (YARD, "R", "choose a start"),
        (PLACING, "R", "place the rock"),
        (YARD, [(2, 5)], "there is a rock"),
        (YARD, [(1, 2)], "outside"),
        (YARD, [(2, 6)], "outside"),
        (PLACING, [(3, 3), (3, 3)], "there is a rock"),
        (YARD, [(2, 2), (3, 3)], "started already"),
        (YARD, [(2, 2), "U"], "no fruit that way"),
        (YARD, [(2, 2), "R", "L"], "no fruit that way"),
    ],
)
def test_an_illegal_move_says_why(board, moves, cause):
    position = after(board, *moves[:-1])
    with refused(IllegalMoveError, cause):
        position.play(moves[-1])


@pytest.mark.parametrize(
    ("board", "cell"),
    [*((ONE_PINE, cell) for cell in [(0, 0), (1, 0), (0, 1), (1001, 0)]), (Garden(1, 1, frozenset()), (2, 2))],
)
def test_an_obstacle_never_makes_a_board_invalid(board, cell):
    with pytest.raises(IllegalMoveError):
        board.with_obstacle(cell)


@pytest.mark.parametrize(("moves", "earned"), [(5, 3), (6, 2), (7, 2), (8, 1), (900, 1)])
def test_stars_in_a_forest(moves, earned):
    assert stars(Chase(ONE_PINE, (0, 0), (None,), moves), par=5) == earned


@pytest.mark.parametrize(("left", "earned"), [(1, 3), (2, 2), (3, 2), (4, 1), (5, 1), (6, 0)])
def test_stars_in_a_garden_round_the_allowance_up(left, earned):
    assert stars(Snake(Garden(5, 5, frozenset()), ((2, 2),), (1 << 25 - left) - 1), par=1) == earned


def test_undo_and_redo_stop_at_the_ends():
    history = History.begin(ONE_PINE).play(*"LLU")
    assert history.undo().position == after(ONE_PINE, *"LL")
    assert history.undo(9).position == ONE_PINE.opening()
    assert history.undo(2).redo().moves == ("L", "L")
    assert history.undo().redo().redo() == history


def test_a_new_move_drops_what_could_be_redone():
    assert History.begin(ONE_PINE).play(*"LLU").undo(2).play("D").redo().moves == ("L", "D")


def test_a_restart_can_be_undone_and_redone():
    played = History.begin(PLACING).play((2, 4), (2, 2), "R")
    again = played.restart().play((3, 3))
    assert again.moves == ((3, 3),)
    assert again.line == (PLACING.opening(), after(PLACING, (3, 3)))
    assert again.undo(2).line == played.line
    assert again.undo(2).redo().position == PLACING.opening()


def test_a_restart_at_the_opening_keeps_the_redo():
    history = History.begin(ONE_PINE).play("L").undo()
    assert history.restart() == history
