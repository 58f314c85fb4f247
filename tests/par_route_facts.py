"""One par route of a level, told in the terms that its idea uses."""

from itertools import accumulate, chain, groupby

from engine.grid import letters_of, picks_of
from engine.puzzle import play_through
from engine.snake import FIRST
from engine.snake import OFFSETS as GARDEN_OFFSETS
from tools.level_facts import holds


def distance(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def runs(items):
    return [item for item, _ in groupby(items)]


class Walk:
    """A par route in a forest or on an island. Cells are (x, y), with y upward."""

    def __init__(self, board, line):
        opening = play_through(board.opening(), picks_of(line))
        self.board, self.moves = board, letters_of(line)
        self.planted = next(iter(picks_of(line)), None)
        self.chases = list(accumulate(self.moves, lambda chase, move: chase.play(move), initial=opening))
        self.path = [chase.princess for chase in self.chases]
        self.held = [list(holds(chase, move)) for chase, move in zip(self.chases, self.moves, strict=False)]
        self.holders = runs(cell for step in self.held for _, cell in step)
        self.hold_moves = "".join(move for move, step in zip(self.moves, self.held, strict=True) if step)
        shadows = range(len(board.shadows))
        self.trails = [[chase.shadows[each] for chase in self.chases if chase.shadows[each]] for each in shadows]
        self.trail = self.trails[0]
        self.gaps = [distance(*pair) for pair in zip(self.path, self.trail, strict=False)]
        self.caught = sorted(shadows, key=lambda each: len(self.trails[each]))
        self.nearest_first = sorted(shadows, key=lambda each: distance(board.princess, self.trails[each][0]))
        self.lit = [cell for cell in self.path if cell in board.lanterns]

    def sides(self, holder):
        """The steps on which it holds a shadow."""
        steps = zip(self.moves, self.held, strict=True)
        return {move for move, step in steps if any(cell == holder for _, cell in step)}

    def holders_of(self, shadow):
        return {cell for step in self.held for each, cell in step if each == shadow}

    def is_held_at(self, cell):
        return any(self.trails[each][turn] == cell for turn, step in enumerate(self.held) for each, _ in step)

    @property
    def offshore(self):
        """The farthest that a shadow gets from land."""
        return max(min(distance(cell, land) for land in self.board.land) for trail in self.trails for cell in trail)

    @property
    def merges(self):
        return any(len(set(left := [cell for cell in chase.shadows if cell])) < len(left) for chase in self.chases)


class Meal:
    """A par route in a garden. Cells are (row, column), from (0, 0) inside the hedge."""

    def __init__(self, board, line):
        def inside(cells):
            return [(row - FIRST, column - FIRST) for row, column in cells]

        snake = play_through(board.opening(), picks_of(line))
        self.moves, self.picks = letters_of(line), inside(picks_of(line))
        self.starts = inside(snake.heads)
        slides = []
        for move in self.moves:
            slides.append([inside(path) for path in snake.paths(move)])
            snake = snake.play(move)
        if board.starts and board.starts[0].is_mirror:
            slides, self.starts = [paths[::-1] for paths in slides], self.starts[::-1]
        self.own = [paths[0] for paths in slides]
        self.twin = [paths[1] for paths in slides if paths[1:]]
        self.eaten, self.twin_eaten = list(chain(*self.own)), list(chain(*self.twin))
        self.when = {cell: turn for turn, paths in enumerate(slides) for cell in chain(*paths)}
        self.left = set(inside(snake.fruit()))
        self.last = max(reversed(self.when), key=self.when.get)
        self.melons = sorted(inside(board.melons), key=self.when.get)
        burrows = inside(chain(*board.burrows))
        self.burrows = [cell for cell in self.when if cell in burrows]
        """Each way in, followed by its way out."""

    def move_at(self, cell):
        return self.moves[self.when[cell]]

    def turns_on(self, cell):
        """A slide ends there, and the next move goes another way."""
        turn = self.when[cell]
        return self.own[turn][-1] == cell and self.moves[turn + 1] != self.moves[turn]

    def is_stopped_by(self, cell):
        """A slide that is not the last ends just short of it."""
        ends = [(path[-1], GARDEN_OFFSETS[move]) for path, move in zip(self.own[:-1], self.moves, strict=False)]
        return any((row + down, column + across) == cell for (row, column), (down, across) in ends)

    def before(self, earlier, later):
        return max(self.when[cell] for cell in earlier) < min(self.when[cell] for cell in later)

    def row(self, row):
        return [cell for cell in self.when if cell[0] == row]

    def column(self, column):
        return [cell for cell in self.when if cell[1] == column]
