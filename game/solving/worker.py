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

from game.solving.messages import Reply, Request
from game.solving.questions import Question, answer, merged
from solvers.budget import Budget
from solvers.overlay import Overlay
from solvers.solver import all_compiled

_POLL_SECONDS = 0.002
_REPORT_SECONDS = 0.1
_CELLS_PER_REPLY = 500
"""Taking in many more at once would cost the game a frame."""


def serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)  # frames come first
    all_compiled()  # imports both solvers while the window is still opening
    with contextlib.suppress(EOFError, OSError):
        while True:
            request: Request = pipe.recv()
            if request.question and not pipe.poll():
                pipe.send(_Job(pipe, request.ticket).run(request.question))


class _Job:
    def __init__(self, pipe: Connection, ticket: int) -> None:
        self._pipe = pipe
        self._ticket = ticket
        self._unsent: object = None
        self._next_poll = monotonic() + _POLL_SECONDS
        self._next_report = monotonic() + _REPORT_SECONDS / 2

    def run(self, question: Question) -> Reply:
        budget = Budget(stop=self._is_interrupted)
        try:
            self._keep(answer(question, budget, self._keep))
        except (EOFError, OSError):
            raise
        except Exception:
            return Reply(self._ticket, fault=traceback.format_exc())
        return Reply(self._ticket, self._unsent, done=not budget.exhausted)

    def _keep(self, value: object) -> None:
        self._unsent = merged(self._unsent, value)
        if isinstance(self._unsent, Overlay) and len(self._unsent.values) >= _CELLS_PER_REPLY:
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
