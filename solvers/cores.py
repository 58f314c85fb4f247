"""Runs the parts of a long search on as many cores as its budget allows."""

import threading
from collections.abc import Callable, Sequence

from engine.light_typing import TypeVar
from solvers.budget import Budget

Result = TypeVar("Result")

_POLL_SECONDS = 0.005


def side_by_side(
    jobs: Sequence[Callable[[Budget], Result]], budget: Budget, most_cores: int | None = None
) -> list[Result]:
    """Calls every job with a budget that ends when this one does, and gives their results in order.

    With one core they run one after another on the caller's thread. Otherwise `budget.cores` threads, but no more
    than `most_cores`, take them in order. The caller only counts their work, so `stop` and Ctrl+C stay on its thread.
    Threads gain time only while compiled code runs under `with cython.nogil`.
    """
    cores = min(budget.cores, len(jobs), most_cores or budget.cores)
    if cores <= 1 or budget.exhausted:
        return [job(budget) for job in jobs]

    cancelled = threading.Event()
    parts = [Budget(stop=cancelled.is_set) for _ in jobs]
    waiting = iter(range(len(jobs)))
    results: dict[int, Result] = {}
    errors: list[BaseException] = []

    def work() -> None:
        try:
            for index in waiting:
                results[index] = jobs[index](parts[index])
        except BaseException as error:
            errors.append(error)
            cancelled.set()

    threads = [threading.Thread(target=work, daemon=True) for _ in range(cores)]
    counted = 0
    try:
        for thread in threads:
            thread.start()
        for thread in threads:
            is_running = True
            while is_running:
                thread.join(_POLL_SECONDS)
                is_running = thread.is_alive()
                spent = sum(part.spent for part in parts)
                if not budget.spend(spent - counted):
                    cancelled.set()
                counted = spent
    finally:
        cancelled.set()
    if errors:
        raise errors[0]
    return [results[index] for index in range(len(jobs))]
