"""How much work a search may do."""

from collections.abc import Callable


class Budget:
    """A number of nodes, a stop callback, both or neither.

    Node counts make a search behave alike on every machine. Time limits, cancelling and progress
    displays are built on `stop`, which a search reaches through `spend` every millisecond or so.
    A long search may use `cores` threads (see `solvers.cores`); `stop` is only called on the caller's.
    """

    def __init__(self, nodes: int | None = None, stop: Callable[[], bool] | None = None, cores: int = 1) -> None:
        self.cores = cores
        self.spent = 0
        self.exhausted = False
        self._nodes = nodes
        self._stop = stop
        self._whole: Budget | None = None

    def spend(self, nodes: int) -> bool:
        """Count work that was done, and tell whether the search may go on."""
        self.spent += nodes
        if (
            (self._whole is not None and not self._whole.spend(nodes))
            or (self._nodes is not None and self.spent >= self._nodes)
            or (self._stop is not None and self._stop())
        ):
            self.exhausted = True
        return not self.exhausted

    def share(self, nodes: int) -> "Budget":
        """A part of this budget: it runs out after `nodes`, or when the whole does."""
        part = Budget(nodes, cores=self.cores)
        part._whole = self
        part.exhausted = self.exhausted
        return part
