"""Gives many cells their first try, on more cores once that has proved long."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.light_typing import TypeVar
from solvers.budget import Budget
from solvers.shadow.extra_tree import ExtraTreeSolver

Task = TypeVar("Task")
Result = TypeVar("Result")

_THREAD_BATCH_NODES = 200_000
_CELL_NODES = 10
_SOLO_NODES = 500_000
_DEAR_CELL_NODES = 500
"""Cheaper cells are mostly Python, in which threads gain nothing."""


def cell_batches(
    solver: ExtraTreeSolver,
    tasks: Iterator[Task],
    attempt: Callable[[ExtraTreeSolver, Task, Budget], Result],
    batch_nodes: int,
    budget: Budget,
) -> Iterator[list[Result]]:
    """A batch holds a result for every task that was taken since the last. `attempt` may run on any thread."""

    def batch_of(solver: ExtraTreeSolver, tasks: Iterator[Task], nodes: int, budget: Budget) -> list[Result]:
        results = []
        end = budget.spent + nodes
        while budget.spent < end and budget.spend(_CELL_NODES) and (task := next(tasks, None)):
            results.append(attempt(solver, task, budget))
        return results

    began, done = budget.spent, 0
    while (spent := budget.spent - began) < _SOLO_NODES or spent < done * _DEAR_CELL_NODES or budget.cores == 1:
        if not (batch := batch_of(solver, tasks, batch_nodes, budget)):
            return
        done += len(batch)
        yield batch

    from threading import Lock

    from solvers.cores import side_by_side

    lock = Lock()

    def next_task() -> Task | None:
        with lock:
            return next(tasks, None)

    jobs = [partial(batch_of, each, iter(next_task, None), _THREAD_BATCH_NODES) for each in solver.split(budget.cores)]
    while batch := [result for results in side_by_side(jobs, budget) for result in results]:
        yield batch
