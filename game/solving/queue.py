"""Decides which question the worker is on, and keeps the answers."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from game.solving.link import Link
from game.solving.messages import Request
from game.solving.questions import Question, Value

BACKGROUND_SECONDS = 3.0
"""How long a question is searched while the player is not waiting for it."""

PROGRESS_SECONDS = 0.25
"""How often a search that goes on counts as a change, for whatever depends on its age."""

_KEPT_ANSWERS = 64
_MOST_DEATHS = 3


class Query(NamedTuple):
    question: Question[Any]
    is_awaited: bool = False
    """The player is watching, so the search goes on until it ends or is cancelled."""


@dataclass
class Answer(Generic[Value]):
    value: Value | None = None
    done: bool = False
    """Nothing more will come. With no value, the question has no answer or the solver has failed."""
    seconds: float = 0.0

    @property
    def settled(self) -> bool:
        """Final, or searched for long enough to act on."""
        return self.done or (self.value is not None and self.seconds >= BACKGROUND_SECONDS)


class SolverQueue:
    def __init__(self, connect: Callable[[], Link], on_fault: Callable[[str], None]) -> None:
        """`on_fault` hears why the worker has failed. Play goes on without its answers."""
        self._connect, self._on_fault = connect, on_fault
        self._link: Link | None = None
        self._answers: OrderedDict[Question[Any], Answer[Any]] = OrderedDict()
        self._queries: list[tuple[Query, Answer[Any]]] = []
        self._ticket = 0
        self._running: tuple[Question[Any], Answer[Any]] | None = None
        self._deaths = 0

    @property
    def busy(self) -> bool:
        return self._running is not None

    @property
    def has_given_up(self) -> bool:
        return self._deaths > _MOST_DEATHS

    def answer(self, question: Question[Value]) -> Answer[Value]:
        answer = self._answers.get(question) or Answer()
        answer.done |= self.has_given_up
        return answer

    def ask(self, queries: list[Query]) -> None:
        """The questions that matter now, most urgent first. Any other is dropped."""
        self._queries = []
        for query in queries:
            self._queries.append((query, self._answers.setdefault(query.question, Answer())))
            self._answers.move_to_end(query.question)
        while len(self._answers) > _KEPT_ANSWERS:
            self._answers.popitem(last=False)
        if self._link:
            self._hand_out(self._link)

    def update(self, seconds: float) -> bool:
        """Takes in replies and hands out work. Tells whether any answer changed or aged."""
        if self.has_given_up:
            return False
        if self._link and not self._link.alive:
            self.close()
            self._deaths += 1
            if self._deaths > _MOST_DEATHS:
                self._on_fault("the solver process keeps ending")
                return True
        link = self._link = self._link or self._connect()
        changed = False
        if self._running:
            answer = self._running[1]
            before, answer.seconds = answer.seconds, answer.seconds + seconds
            changed = answer.seconds // PROGRESS_SECONDS != before // PROGRESS_SECONDS
        while link.replies:
            reply = link.replies.popleft()
            if reply.fault:
                self._on_fault(reply.fault)
            if self._running and reply.ticket == self._ticket:
                question, answer = self._running
                answer.value, answer.done, changed = question.joined(answer.value, reply.value), reply.done, True
                if reply.done:
                    self._running, self._deaths = None, 0
        self._hand_out(link)
        return changed

    def close(self) -> None:
        if self._link:
            self._link.close()
        self._link = self._running = None

    def _hand_out(self, link: Link) -> None:
        due = (
            (query, answer)
            for query, answer in self._queries
            if not answer.done and (query.is_awaited or answer.seconds < BACKGROUND_SECONDS)
        )
        chosen = next(due, None)
        if (chosen and chosen[1]) is not (self._running and self._running[1]):
            self._ticket += 1
            self._running = chosen and (chosen[0].question, chosen[1])
            link.send(Request(self._ticket, chosen and chosen[0].question))
