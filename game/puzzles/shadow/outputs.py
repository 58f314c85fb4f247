"""What `solve` prints for a forest or an island."""

from engine.errors import InputError
from engine.grid import letters_of, picks_of
from engine.shadow import Forest
from game.puzzles.output import Solution
from solvers.budget import Budget
from solvers.shadow import best_route


def solve(forest: Forest, budget: Budget) -> Solution:
    route = best_route(forest.opening(), budget)
    moves = None if route.result is None else letters_of(route.moves)
    fields: dict[str, object] = {
        "par": route.result,
        "moves": moves,
        "proven": route.proven,
        "lower_bound": route.lower_bound,
    }
    tree = next(iter(picks_of(route.moves)), None)
    if forest.places_obstacle:
        fields["obstacle"] = tree
    if route.is_impossible:
        return Solution(fields, "-1")
    solution = Solution(fields, f"{tree[0]} {tree[1]}\n{moves}" if tree else moves)
    if moves is None:
        solution.remark("cli.solve.no_catch_yet")
    elif not route.proven:
        solution.remark("cli.solve.not_shortest", n=route.result, floor=route.lower_bound)
    return solution


def solve_for_coil(forest: Forest, budget: Budget) -> Solution:
    raise InputError("coil_holds_no_forest")
