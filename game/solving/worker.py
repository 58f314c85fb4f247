"""The solver process. It answers one question at a time, and drops it as soon as another arrives.

The end of the pipe counts as an arrival, so the worker cannot outlive even a game that was killed.
"""

import contextlib
import os
import signal
import sys
import traceback
from multiprocessing.connection import Connection
from time import monotonic
from typing import Generic

from game.solving.messages import Reply, Request
from game.solving.questions import Question, Value
from solvers.budget import Budget
from solvers.solver import all_compiled

_POLL_SECONDS = 0.002
_REPORT_SECONDS = 0.1
_THIS_PROCESS, _BELOW_NORMAL_PRIORITY = -1, 0x4000


def serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _yield_to_the_window()
    all_compiled()  # imports both solvers while the window is still opening
    with contextlib.suppress(EOFError, OSError):
        while True:
            request: Request[object] = pipe.recv()
            if request.question and not pipe.poll():
                pipe.send(_Job(pipe, request.ticket, request.question).run())


def _yield_to_the_window() -> None:
    """Frames come first where other programs want the cores too."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(5)


class _Job(Generic[Value]):
    def __init__(self, pipe: Connection, ticket: int, question: Question[Value]) -> None:
        self._pipe = pipe
        self._ticket = ticket
        self._question = question
        self._unsent: Value | None = None
        self._next_poll = monotonic() + _POLL_SECONDS
        self._next_report = monotonic() + _REPORT_SECONDS / 2

    def run(self) -> Reply[Value]:
        """One core is left to the window, whose frames would otherwise wait their turn."""
        budget = Budget(stop=self._is_interrupted, cores=max((os.cpu_count() or 1) - 1, 1))
        try:
            self._keep(self._question.solve(budget, self._keep))
        except (EOFError, OSError):
            raise
        except Exception:
            return Reply(self._ticket, done=True, fault=traceback.format_exc())
        return Reply(self._ticket, self._unsent, done=not budget.exhausted)

    def _keep(self, value: Value | None) -> None:
        self._unsent = self._question.joined(self._unsent, value)
        if self._unsent is not None and self._question.fills_a_reply(self._unsent):
            self._send_unsent()

    def _send_unsent(self) -> None:
        self._pipe.send(Reply(self._ticket, self._unsent))
        self._unsent, self._next_report = None, monotonic() + _REPORT_SECONDS

    def _is_interrupted(self) -> bool:
        now = monotonic()
        if now < self._next_poll:
            return False
        self._next_poll = now + _POLL_SECONDS
        if self._unsent is not None and now >= self._next_report:
            self._send_unsent()
        return self._pipe.poll()
