"""The editor's tools for a forest."""

from collections.abc import Sequence
from typing import Any

from engine.grid import Cell, Figure
from engine.shadow import MAX_TREES, Forest, within_limits
from game.play.tools import Edit, Tool


def _plant(forest: Forest, cells: Sequence[Cell]) -> Forest:
    taken = (forest.princess, forest.shadow)
    fresh = [cell for cell in cells if within_limits(cell) and cell not in taken and cell not in forest.trees]
    return forest._replace(trees=forest.trees.union(fresh[: MAX_TREES - len(forest.trees)]))


def _fell(forest: Forest, cells: Sequence[Cell]) -> Forest:
    return forest._replace(trees=forest.trees.difference(cells))


def _mover(figure: str) -> Edit:
    def move(forest: Forest, cells: Sequence[Cell]) -> Forest:
        cell = cells[-1]
        is_open = within_limits(cell) and forest.admits_princess(cell) and cell not in (forest.princess, forest.shadow)
        moved: dict[str, Any] = {"princess": cell} if figure == "princess" else {"shadows": (Figure(cell),)}
        return forest._replace(**moved) if is_open else forest

    return move


def _forest_tool(name: str, icon: str, edit: Edit) -> Tool:
    def begin(forest: Forest, cell: Cell) -> Edit:
        """A figure can be dragged with any tool, and the tree tool fells a tree that it starts on."""
        if cell in (forest.princess, forest.shadow):
            return _mover("princess" if cell == forest.princess else "shadow")
        if edit is _plant and cell in forest.trees:
            return _fell
        if edit is _plant:
            forest.with_obstacle(cell)  # says why, if no tree can go there
        return edit

    return Tool(name, icon, begin)


BLANK_FOREST = Forest.plain((0, 0), (4, 2), frozenset({(2, 3)}))
FOREST_TOOLS = (
    _forest_tool("tree", "pine", _plant),
    _forest_tool("erase", "cross", _fell),
    _forest_tool("princess", "princess", _mover("princess")),
    _forest_tool("shadow", "shadow", _mover("shadow")),
)
