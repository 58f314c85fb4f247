"""Decides which question the worker is on, and keeps the answers."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.solving.link import Link
from game.solving.messages import Request
from game.solving.questions import Question, merged

GLANCE_SECONDS = 3.0
"""How long a question is searched while the player is not waiting for it."""

PULSE_SECONDS = 0.25
"""How often a search that goes on counts as a change, for whatever depends on its age."""

_KEPT_ANSWERS = 64
_MOST_DEATHS = 3


class SolverError(RuntimeError):
    """The worker failed in a way that starting it again does not cure."""


class Want(NamedTuple):
    question: Question
    awaited: bool = False
    """The player is watching, so the search goes on until it ends or is cancelled."""


@dataclass
class Answer:
    value: Any = None
    done: bool = False
    seconds: float = 0.0

    @property
    def settled(self) -> bool:
        """Final, or searched for long enough to act on."""
        return self.done or (self.value is not None and self.seconds >= GLANCE_SECONDS)


class SolverQueue:
    def __init__(self, connect: Callable[[], Link]) -> None:
        self._connect = connect
        self._link: Link | None = None
        self._answers: OrderedDict[Question, Answer] = OrderedDict()
        self._wants: list[tuple[Want, Answer]] = []
        self._ticket = 0
        self._running: Answer | None = None
        self._deaths = 0

    @property
    def busy(self) -> bool:
        return self._running is not None

    def answer(self, question: Question) -> Answer:
        return self._answers.get(question) or Answer()

    def want(self, wants: list[Want]) -> None:
        """The questions that matter now, most urgent first. Any other is dropped."""
        self._wants = []
        for want in wants:
            self._wants.append((want, self._answers.setdefault(want.question, Answer())))
            self._answers.move_to_end(want.question)
        while len(self._answers) > _KEPT_ANSWERS:
            self._answers.popitem(last=False)
        if self._link:
            self._hand_out(self._link)

    def update(self, seconds: float) -> bool:
        """Take in replies and hand out work. Tells whether any answer changed or aged."""
        link = self._live_link()
        changed = False
        if running := self._running:
            before = running.seconds
            running.seconds += seconds
            changed = running.seconds // PULSE_SECONDS != before // PULSE_SECONDS
        while link.replies:
            reply = link.replies.popleft()
            if reply.fault:
                raise SolverError(reply.fault)
            if running and reply.ticket == self._ticket:
                running.value, running.done = merged(running.value, reply.value), reply.done
                changed = True
                if reply.done:
                    self._running, self._deaths = None, 0
        self._hand_out(link)
        return changed

    def close(self) -> None:
        if self._link:
            self._link.close()
            self._link = None

    def _live_link(self) -> Link:
        if self._link and not self._link.alive:
            self.close()
            self._running = None
            self._deaths += 1
            if self._deaths > _MOST_DEATHS:
                raise SolverError("the solver process keeps ending")
        if self._link is None:
            self._link = self._connect()
        return self._link

    def _hand_out(self, link: Link) -> None:
        due = (
            (want.question, answer)
            for want, answer in self._wants
            if not answer.done and (want.awaited or answer.seconds < GLANCE_SECONDS)
        )
        question, answer = next(due, (None, None))
        if answer is not self._running:
            self._ticket += 1
            self._running = answer
            link.send(Request(self._ticket, question))
