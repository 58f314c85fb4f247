import threading

import pytest

from solvers.budget import Budget
from solvers.cores import side_by_side


def endless(budget):
    while budget.spend(1):
        pass
    return budget.spent


@pytest.mark.parametrize("cores", [1, 2, 8])
def test_results_come_in_order_and_all_work_is_counted(cores):
    budget = Budget(cores=cores)
    jobs = [lambda part, nodes=nodes: endless(part.share(nodes)) for nodes in (500, 1, 30)]
    assert side_by_side(jobs, budget) == [500, 1, 30]
    assert budget.spent == 531


def test_jobs_run_at_the_same_time():
    meeting = threading.Barrier(2, timeout=30)
    assert sorted(side_by_side([lambda _: meeting.wait()] * 2, Budget(cores=2).share(10))) == [0, 1]


def test_stop_ends_every_job_and_is_only_asked_on_the_callers_thread():
    askers = []

    def stop():
        askers.append(threading.current_thread())
        return len(askers) > 2

    side_by_side([endless] * 3, Budget(stop=stop, cores=2))
    assert set(askers) == {threading.current_thread()}


def test_an_error_in_one_job_ends_the_others_and_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        side_by_side([endless, lambda _: 1 / 0], Budget(cores=2))
