"""Views drawn straight to a surface, on seeded boards with every kind of cell."""

import math
import random

import pygame

from engine.errors import IllegalMoveError
from engine.formats import read_level
from engine.grid import DIRECTIONS
from engine.history import History
from game.puzzles import window_puzzles
from game.window.ui.palette import chosen
from game.window.ui.pictures import Allowance

FOREST = ".T.....T. ...S..... T....TT.. ......... ..T...P.."
ISLAND = "~~~~~~~~~ ~~.T..M~~ ~..~L..T~ ~.~~S.~~~ ~P..T.S.~ ~~..~~.~~ ~~~~~~~~~"
GARDEN = "######## #......# #.@....# #....@.# #..@...# ########"
WILD = "######### #H..O..2# #.1@....# #..@1.O.# #G...@..# #2..33..# #########"
MIRRORED = "######### #...O..M# #.1@....# #...1...# #H...@..# #########"
TWINS = "####### #H...O# #..@..# #....H# #######"
BOARDS = [FOREST, ISLAND, "mode:place " + ISLAND, GARDEN, "mode:place " + GARDEN, WILD, "mode:place " + MIRRORED, TWINS]


def board_of(rows):
    return read_level("\n".join(rows.split())).board


def random_moves(position, dice, count):
    moves = []
    for _ in range(20 * count):
        move = (dice.randrange(1, 8), dice.randrange(1, 8)) if position.next_pick else dice.choice(DIRECTIONS)
        try:
            position = position.play(move)
        except IllegalMoveError:
            continue
        moves.append(move)
    return tuple(moves[:count])


class Shown:
    allowance = Allowance()
    """One for all, as in one frame, so that no view takes over another's picture."""

    def __init__(self, board, moves=(), region=None, size=(320, 240), high_contrast=False):
        pygame.font.init()
        board = board_of(board) if isinstance(board, str) else board
        self.history = History.begin(board).play(*moves)
        self.view = window_puzzles()[board.kind].view(self.history.line, region)
        self.surface = pygame.Surface(size)
        self.palette = chosen(self.view.region.palette, high_contrast)
        self.draw()

    def draw(self):
        self.view.draw(self.surface, self.surface.get_rect(), self.surface.get_rect(), self.palette, self.allowance)
        return self.surface.get_buffer().raw

    def still(self):
        self.view.advance(math.inf)
        return self.draw()

    def go(self, history):
        self.history = history
        self.view.show(history.line)

    def play(self, *moves):
        for move in moves:
            self.go(self.history.play(move))

    def wander(self, seed, steps):
        """Moves, undoes and restarts, often before the last animation has ended."""
        dice = random.Random(seed)
        for _ in range(steps):
            history = self.history
            onward = history.play(*random_moves(history.position, dice, dice.choice((1, 1, 3))))
            self.go(dice.choice((onward, onward, onward, history.undo(dice.randint(1, 3)), history.restart())))
            self.view.advance(dice.choice((0, 0.03, 0.1)))
            self.draw()
            yield self.history
