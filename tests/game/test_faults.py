"""The real worker process, and what happens when things go wrong."""

import contextlib
import multiprocessing
import pickle
import time
from multiprocessing.reduction import ForkingPickler

import pytest

from engine.formats import read_level
from engine.puzzle import Pick
from engine.snake import Garden
from game.puzzles import window_puzzles
from game.solving.link import ProcessLink
from game.solving.messages import Request
from game.solving.questions import HintQuestion, OverlayQuestion
from game.solving.queue import Query, SolverQueue
from game.solving.worker import serve
from game.window.launch import launch
from game.window.sharing import open_text
from tests.game import monkey
from tests.game.screens import ONE_PINE, PINES, record

ENDLESS_SEARCH = OverlayQuestion(
    Garden(128, 128, frozenset((2 + i * i % 127, 2 + i * 31 % 128) for i in range(300))), Pick.OBSTACLE
)
QUICK = HintQuestion(read_level(PINES).board, ())


@pytest.fixture
def links():
    return []


@pytest.fixture
def faults():
    return []


@pytest.fixture
def queue(links, faults):
    def connect():
        links.append(ProcessLink())
        return links[-1]

    with contextlib.closing(SolverQueue(connect, faults.append)) as queue:
        yield queue


def until(queue, condition):
    """The deadline only keeps a failure from hanging."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        queue.update(0)
        time.sleep(0.005)


def kill_worker(queue):
    others = set(multiprocessing.active_children())
    until(queue, lambda: set(multiprocessing.active_children()) - others)
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()


@pytest.mark.large
def test_a_hint_preempts_a_search_that_would_never_end(queue):
    queue.ask([Query(ENDLESS_SEARCH, is_awaited=True)])
    until(queue, lambda: queue.answer(ENDLESS_SEARCH).value)
    queue.ask([Query(QUICK), Query(ENDLESS_SEARCH, is_awaited=True)])
    until(queue, lambda: queue.answer(QUICK).done)
    assert queue.answer(QUICK).value.route.result == 9
    assert not queue.answer(ENDLESS_SEARCH).done


def test_a_worker_that_dies_is_started_again(queue, links):
    kill_worker(queue)
    queue.ask([Query(QUICK)])
    until(queue, lambda: queue.answer(QUICK).done)
    assert len(links) == 2


def test_an_error_in_the_worker_is_reported_and_the_next_question_is_answered(queue, faults):
    broken = HintQuestion(QUICK.board, ("?",))
    queue.ask([Query(broken), Query(QUICK)])
    until(queue, lambda: queue.answer(QUICK).done)
    assert (queue.answer(broken).value, len(faults)) == (None, 1)
    assert "Traceback" in faults[0]


def test_a_worker_that_dies_with_its_end_of_the_pipe_still_open_is_noticed(queue, links, monkeypatch):
    """As on Windows, where the game holds that end until the worker has started."""
    context, copies = multiprocessing.get_context("spawn"), []
    make_pipe = context.Pipe

    def pipe_that_stays_open():
        near, far = make_pipe()
        copies.append(pickle.loads(ForkingPickler.dumps(far)))
        return near, far

    monkeypatch.setattr(context, "Pipe", pipe_that_stays_open)
    kill_worker(queue)
    until(queue, lambda: len(links) == 2)
    assert not links[0].alive


def test_play_goes_on_without_hints_when_the_worker_keeps_dying(launch, home):
    player = launch()
    player.link.held, player.link.alive = [], False
    player.open(ONE_PINE)
    player.wait(1)
    assert "solver has failed" in player.notices
    assert "keeps ending" in next((home / "logs").iterdir()).read_text()
    for key in "hobp":
        player.keys(key)
        assert "The solver has stopped" in player.reads()
    player.steer("LLUR")
    assert player.title.endswith("solved")
    assert record(player, ONE_PINE).shown_stars == 0
    later = launch()
    later.open(ONE_PINE)
    assert record(later, ONE_PINE).stars == 3


def test_the_worker_ends_mid_search_when_the_games_end_of_the_pipe_closes():
    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe()
    worker = context.Process(target=serve, args=(far_end,), daemon=True)
    worker.start()
    pipe.send(Request(1, HintQuestion(ENDLESS_SEARCH.board, ())))
    assert not pipe.recv().done
    pipe.close()
    worker.join(120)
    assert worker.exitcode == 0


def _crash_mid_play(app):
    open_text(app.services, PINES)
    app.scene.level.steer("L")
    raise ZeroDivisionError("on purpose")


def _launch_and_exit():
    raise SystemExit(not launch(_crash_mid_play, window_puzzles(), with_dialog=False))


def test_an_unexpected_error_keeps_the_play_and_names_its_log(home, capfd, player):
    # In a process of its own, since it shuts pygame down.
    game = multiprocessing.get_context("spawn").Process(target=_launch_and_exit)
    game.start()
    game.join()
    (log,) = (home / "logs").iterdir()
    assert game.exitcode == 1
    assert "ZeroDivisionError: on purpose" in log.read_text(encoding="utf-8")
    assert str(log) in capfd.readouterr().err
    player.open(PINES)
    assert player.moves == ("L",)


@pytest.mark.large
def test_a_monkey_cannot_crash_the_game(player, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    seen = monkey.run(player, 3000, 1, tmp_path)
    assert {"LevelScene", "Dialog", "TitleScene"} <= set(seen)
