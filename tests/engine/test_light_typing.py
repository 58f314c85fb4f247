import pickle
import typing

import pytest

from engine import light_typing
from engine.grid import Figure


def span_class(base):
    class Span(base):
        """From one place to another."""

        low: int
        high: int = 9
        """Past the end."""
        label = "no field, as it has no annotation"

        @property
        def length(self):
            return self.high - self.low

        @classmethod
        def at(cls, place):
            return cls(place, place + 1)

        def __str__(self):
            return f"{self.low}-{self.high}"

    return Span


@pytest.mark.parametrize(
    "fact",
    [
        lambda span: (span._fields, span._field_defaults, span.__doc__, span.__module__, span.__bases__, span.label),
        lambda span: (span(2), span(2).length, span.at(4), span(high=3, low=1)._replace(low=0)._asdict()),
        lambda span: (repr(span(2)), str(span(2)), hash(span(2)), hasattr(span(2), "__dict__"), span.__match_args__),
    ],
)
def test_a_named_tuple_is_as_the_standard_library_makes_it(fact):
    assert fact(span_class(light_typing.NamedTuple)) == fact(span_class(typing.NamedTuple))


def test_a_named_tuple_can_be_sent_to_the_worker():
    assert pickle.loads(pickle.dumps(Figure((1, 2), True))).direction("L") == "R"
