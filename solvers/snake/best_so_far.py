"""Keeps the best of the routes that several searches find for one position."""

from collections.abc import Callable

from solvers.answers import Route


def better(old: Route | None, new: Route) -> Route:
    """The one that leaves less, the old one on a tie, with the higher of their lower bounds."""
    if old is None:
        return new
    route = new if (new.result or 0) < (old.result or 0) else old
    return route._replace(lower_bound=max(old.lower_bound or 0, new.lower_bound or 0))


class BestSoFar:
    """Reports its first route, and then each one that leaves less."""

    def __init__(self, route: Route, report: Callable[[Route], None] | None) -> None:
        self.route = route
        self._report = report or (lambda _: None)
        self._report(route)

    def offer(self, route: Route) -> None:
        earlier, self.route = self.route, better(self.route, route)
        if self.route.result != earlier.result:
            self._report(self.route)
