"""Has the worker do what would drop frames."""

from collections.abc import Callable

from engine.errors import InputError
from game.solving.jobs import Job
from game.solving.questions import Value
from game.text.catalogue import say
from game.text.errors import explain
from game.window.places import Waiting
from game.window.services import Services

_LONGEST_QUICK_TEXT = 4096


def run_job(
    services: Services, job: Job[Value], text_length: int, heading: str, refusal: str, then: Callable[[Value], object]
) -> None:
    """A job on a short text is done at once. `refusal` is the key of the notice for an input that it refuses."""

    def finish(value: Value | InputError | None) -> None:
        value = job.run() if value is None else value  # the worker has failed
        if isinstance(value, InputError):
            services.refuse(say(refusal, cause=explain(value)))
        else:
            then(value)

    if text_length <= _LONGEST_QUICK_TEXT:
        finish(job.run())
    else:
        services.navigator.open(Waiting(heading, job, finish))
