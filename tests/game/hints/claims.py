"""Reads a card as a player does, sentence by sentence, and checks each against the engine.

A claim is a sentence written out again here, with the test of what it says. So a sentence that is changed in the
catalogue fails until someone has looked at its claim.
"""

import re
from functools import lru_cache
from math import inf
from typing import NamedTuple

from engine.puzzle import play_through
from solvers.budget import Budget
from solvers.solver import solver_for

WAYS = {"left": "L", "right": "R", "up": "U", "down": "D"}
_BLANKS = {"#": r"(\d+)", "WAY": "(left|right|up|down)"}


@lru_cache(maxsize=20_000)
def best(position):
    """The solvers' own tests hold them to a brute force."""
    route = solver_for(position.board.kind).best_route(position, Budget())
    assert route.proven
    return inf if route.result is None else route.result


class Card(NamedTuple):
    title: str
    text: str
    marks: object
    hint: object
    line: tuple
    """The positions from the opening to the hinted one."""
    move: object = None
    """The wrong move that the card is about."""
    others: tuple = ()
    """All the cards of the same proof."""

    @property
    def position(self):
        return self.line[-1]

    @property
    def board(self):
        return self.position.board

    @property
    def moves(self):
        return self.hint.route.moves

    @property
    def result(self):
        return play_through(self.position, self.moves).score

    @property
    def ghost_end(self):
        return play_through(self.position, self.marks.ghost)

    def after(self, move):
        return best(self.position.play(move))

    def number(self, pattern):
        return int(re.search(pattern, self.text)[1])


class Claims:
    """In a sentence, # is a number, WAY a direction, [s] may be left out, and (one|other) is handed to the test."""

    def __init__(self, shared=None):
        self._claims = list(shared._claims) if shared else []

    def __call__(self, sentence, test=None):
        pattern = re.sub(r"\[(.*?)\]", r"(?:\1)?", re.sub(r"\.|\?(?!:)", r"\\\g<0>", sentence))
        for blank, group in _BLANKS.items():
            pattern = pattern.replace(blank, group)

        def add(test):
            self._claims.append((re.compile(pattern), test))
            return test

        return add(test) if test else add

    def check(self, card):
        for sentence in filter(None, [*card.title.split(" · "), *re.split(r"(?<=[.?])\s", card.text)]):
            found = [(match, test) for pattern, test in self._claims if (match := pattern.fullmatch(sentence))]
            assert len(found) == 1, f"{len(found)} claims read {sentence!r}"
            match, test = found[0]
            if "best" in sentence and not re.search("found|known|out of reach", sentence):
                assert card.hint.route.proven, f"not proven: {sentence!r}"
            assert "numbered" not in sentence, "small cells have no room for numbers"
            blanks = [int(blank) if blank.isdigit() else WAYS.get(blank, blank) for blank in match.groups()]
            assert test(card, *blanks), f"false: {sentence!r} in {card}"


shared = Claims()
shared("A nudge", lambda card: not (card.marks.move or card.marks.route or card.marks.ghost or card.marks.wrong))
shared("The whole way", lambda card: card.marks.route == card.moves)
shared("Off par", lambda card: best(card.position) > best(card.line[0]))
shared("Best so far", lambda card: not card.hint.proven)
shared("(?:Step|Slide) WAY", lambda card, way: card.marks.move == card.moves[0] == way)
shared("That is par.", lambda card: card.position.finished and card.position.score == best(card.line[0]))
shared("(?:Stepping|Sliding) WAY lost par", lambda card, way: way == card.move)
shared(
    "A par of # was in reach # move[s] ago.", lambda card, par, n: best(card.line[0]) == par == best(card.line[-1 - n])
)
shared("The best known, #, was in reach # move[s] ago.", lambda card, par, n: best(card.line[-1 - n]) <= par)
shared("You could still eat them all # move[s] ago.", lambda card, n: best(card.line[-1 - n]) == 0)
shared("Undo # move[s] to try again.", lambda card, n: best(card.line[-1 - n]) <= card.hint.par.result)
shared("Or play on from here.", lambda card: not card.position.finished)
shared("The best route found so far begins with one of the boxed cells.", lambda card: is_shortlist(card))
shared("The others may not be.", lambda card: len(card.marks.cells) > 1)
shared("This start cannot reach par.", lambda card: _lost_by(card, "start"))
shared("With the (?:rock|tree) there, par is out of reach.", lambda card: _lost_by(card, "obstacle"))
shared("This way (?:takes|leaves) #.", lambda card, n: card.result == n)
shared("Not proven yet: par is # or more.", lambda card, n: best(card.line[0]) >= n)


def _lost_by(card, pick):
    before, after = card.line[-1 - card.hint.rewind :][:2]
    return before.next_pick == pick and best(card.line[0]) == best(before) < best(after)


@shared("Why not WAY?")
def _why_not(card, way):
    return card.marks.wrong == card.marks.ghost[0] == way and card.after(way) > card.result and not card.marks.move


@shared("Why not WAY? # of #")
def _why_not_line(card, way, place, count):
    return _why_not(card, way) and len(card.others) == count and card.others[place - 1].marks == card.marks


def is_shortlist(card):
    """The hinted cell hides among other legal ones."""
    return card.moves[0] in card.marks.cells and len({card.position.play(cell) for cell in card.marks.cells}) > 1


def picks_ring(card, pick):
    return card.position.next_pick == pick and card.marks.move == card.moves[0]


def ring_keeps_par(card):
    return card.after(card.marks.move) == best(card.line[0])
