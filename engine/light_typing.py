"""What the rules, the solvers and the commands use of `typing`, which with its own imports is a quarter of a solve.

A type checker sees the real names. At run time only `NamedTuple` has anything to do.
"""

from collections import namedtuple
from types import GenericAlias

__all__ = ["TYPE_CHECKING", "Any", "Generic", "NamedTuple", "Protocol", "Self", "TypeVar", "cast"]

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar, cast
else:
    Any = Self = object

    class Generic:
        __class_getitem__ = classmethod(GenericAlias)

    Protocol = Generic

    def TypeVar(name, bound=object):  # noqa: N802
        return bound

    def cast(kind, value):
        return value

    class _NamedTupleMaker(type):
        def __new__(cls, name, bases, body):
            written = type(name, (), body)  # since Python 3.14, only a class has its annotations at hand
            fields = written.__annotations__
            made = namedtuple(name, fields, defaults=[body[field] for field in fields if field in body])
            for key in body.keys() & vars(written).keys() - fields.keys():
                setattr(made, key, body[key])
            return made

    NamedTuple = type.__new__(_NamedTupleMaker, "NamedTuple", (), {})
