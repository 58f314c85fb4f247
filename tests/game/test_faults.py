"""The real worker process, and what happens when things go wrong."""

import contextlib
import multiprocessing
import time

import pytest

from engine.formats import read_level
from engine.snake import Garden
from game.solving.link import ProcessLink
from game.solving.messages import Request
from game.solving.questions import Question, hint_question, overlay_question
from game.solving.queue import SolverError, SolverQueue, Want
from game.solving.worker import serve
from game.window.launch import launch
from game.window.sharing import open_text
from tests.game import monkey
from tests.game.screens import PINES

ENDLESS_SEARCH = overlay_question(
    "obstacle", Garden(128, 128, frozenset((2 + i * i % 127, 2 + i * 31 % 128) for i in range(300)))
)
QUICK = hint_question(read_level(PINES).board, ())


@pytest.fixture
def links():
    return []


@pytest.fixture
def desk(links):
    def connect():
        links.append(ProcessLink())
        return links[-1]

    with contextlib.closing(SolverQueue(connect)) as desk:
        yield desk


def until(desk, condition):
    """The deadline only keeps a failure from hanging."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        desk.update(0)
        time.sleep(0.005)


@pytest.mark.large
def test_a_hint_preempts_a_search_that_would_never_end(desk):
    desk.want([Want(ENDLESS_SEARCH, awaited=True)])
    until(desk, lambda: desk.answer(ENDLESS_SEARCH).value)
    desk.want([Want(QUICK), Want(ENDLESS_SEARCH, awaited=True)])
    until(desk, lambda: desk.answer(QUICK).done)
    assert desk.answer(QUICK).value.route.result == 9
    assert not desk.answer(ENDLESS_SEARCH).done


def test_a_worker_that_dies_is_started_again(desk, links):
    until(desk, lambda: links and links[0].process)
    links[0].process.kill()
    desk.want([Want(QUICK)])
    until(desk, lambda: desk.answer(QUICK).done)
    assert len(links) == 2


def test_an_error_in_the_worker_is_not_swallowed(desk):
    desk.want([Want(Question("no such topic", ()))])
    with pytest.raises(SolverError, match="no such topic"):
        until(desk, lambda: False)


def test_the_worker_ends_mid_search_when_the_games_end_of_the_pipe_closes():
    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe()
    worker = context.Process(target=serve, args=(far_end,), daemon=True)
    worker.start()
    pipe.send(Request(1, hint_question(ENDLESS_SEARCH.details[0], ())))
    assert not pipe.recv().done
    pipe.close()
    worker.join(120)
    assert worker.exitcode == 0


def _crash_mid_play(app):
    open_text(app, PINES)
    app.scene.session.play("L")
    raise ZeroDivisionError("on purpose")


def _launch_and_exit():
    raise SystemExit(launch(_crash_mid_play, with_dialog=False))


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
    assert {"PlayScene", "Dialog", "TitleScene"} <= set(seen)
