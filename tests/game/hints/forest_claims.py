"""What each sentence about a forest or an island claims, worked out afresh from the route's positions."""

import re
from itertools import accumulate
from math import inf
from typing import NamedTuple

from benchmarks.plain_search import options
from engine.errors import IllegalMoveError
from engine.grid import letters_of
from engine.shadow import OFFSETS
from tests.game.hints.claims import Claims, best, is_shortlist, picks_ring, ring_keeps_par, shared
from tests.solvers.shadow.brute import connected

claim = Claims(shared)
SIDES = {"west": (-1, 0), "east": (1, 0), "north": (0, 1), "south": (0, -1)}


def plus(cell, offset):
    return cell[0] + offset[0], cell[1] + offset[1]


class Run(NamedTuple):
    """Steps in a row for which one shadow stands still, or the step on which it walks into her."""

    shadow: int
    first: int
    positions: list
    push: tuple | None

    @property
    def length(self):
        return len(self.positions) - 1

    @property
    def cell(self):
        return self.positions[0].shadows[self.shadow]

    @property
    def axis(self):
        return int(self.push[1] in "UD")

    def gap(self, steps):
        return self.cell[self.axis] - self.positions[steps].princess[self.axis]


def runs(card):
    letters = letters_of(card.moves)
    start = card.position.play(card.moves[0]) if card.position.next_pick else card.position
    positions, found = list(accumulate(letters, lambda chase, move: chase.play(move), initial=start)), []
    for index, letter in enumerate(letters):
        before, after = positions[index : index + 2]
        for shadow, cell in enumerate(before.shadows):
            if cell and (after.shadows[shadow] or after.princess) == cell:
                way = card.board.shadows[shadow].direction(letter)
                run = Run(shadow, index, [before], (plus(cell, OFFSETS[way]), way))
                same = (
                    old for old in found if (old.shadow, old.push, old.first + old.length) == (shadow, run.push, index)
                )
                if not (old := next(same, None)):
                    found.append(run)
                (old or run).positions.append(after)
            elif cell and not after.shadows[shadow]:
                found.append(Run(shadow, index, [before, after], None))
    # Shadows of one kind that are held together make one run.
    kinds = [shadow.is_mirror for shadow in card.board.shadows]
    alike = {(run.first, run.push or run.shadow, kinds[run.shadow]): run for run in reversed(found)}
    return sorted(
        [run for run in found if run in alike.values()],
        key=lambda run: (run.first, run.positions[1].shadows[run.shadow] is not None),
    )


def leg(card):
    return runs(card)[0]


def holds(card):
    return [run for run in runs(card) if run.push]


def is_about(card, whose):
    """The card's shadow is the first leg's, and is marked just when there are several."""
    if sum(map(bool, card.position.shadows)) == 1:
        return "marked" not in whose
    return "marked" in whose and card.position.shadows[leg(card).shadow] == card.marks.shadow


def is_holder(card, thing):
    cell = leg(card).push[0]
    is_marked = cell in card.marks.cells or card.marks.pushes == (leg(card).push,)
    return is_marked and cell in (card.board.trees if thing == "tree" else card.board.lanterns)


def is_side(card, side):
    return card.marks.pushes == (leg(card).push,) and plus(leg(card).push[0], SIDES[side]) == leg(card).cell


def is_along(run, steps, lines):
    return run.length == steps and run.axis == (lines == "row")


def closes(run):
    return abs(run.gap(-1)) == abs(run.gap(0)) - run.length


def widens(run):
    return abs(run.gap(-1)) == abs(run.gap(0)) + run.length


def passes(run):
    return run.gap(0) * run.gap(-1) < 0


def is_mirrored_across(card, run):
    return card.board.shadows[run.shadow].is_mirror and run.axis == 0


def evens(card, run):
    return is_mirrored_across(card, run) and run.gap(0) % 2 == 1 and run.gap(-1) % 2 == 0


def blocker(card, run):
    """What she walks into if the steps that widen the gap are left out."""
    chase = min(run.positions, key=lambda chase: abs(run.cell[run.axis] - chase.princess[run.axis]))
    for letter in card.moves[run.first + run.length :]:
        try:
            chase = chase.play(letter)
        except IllegalMoveError:
            return None if chase.finished else plus(chase.princess, OFFSETS[letter])
    return None


def is_blocked_by(card, run, thing):
    cell = blocker(card, run)
    return cell and (card.board.is_water(cell) if thing == "water" else cell in card.board.trees)


def first_caught(card):
    chase = card.position
    for move in card.moves:
        chase = chase.play(move)
        if caught := [index for index, cell in enumerate(card.position.shadows) if cell and not chase.shadows[index]]:
            return caught
    raise AssertionError("the route catches no shadow")


# Titles and standing.
claim("Plant it on the ring", lambda card: picks_ring(card, "obstacle"))
claim("Caught", lambda card: card.position.finished)
claim("No catch is possible", lambda card: best(card.line[0]) == inf)
claim("No catch from here", lambda card: best(card.line[0]) < best(card.position) == inf)
claim("No route yet", lambda card: not card.hint.route.proven)
claim("The tree lost par", lambda card: card.position.next_pick)
claim("On par, with # move[s] to go.", lambda card, n: card.position.score + n == card.result == best(card.line[0]))
claim("The best catch now takes # in all.", lambda card, n: best(card.position) == n)
claim("The best catch found takes # in all.", lambda card, n: card.result == n)


# Nudges.
@claim(
    "Bring (your|the marked) shadow to the (\\w+) side of the marked (tree|lantern) "
    "in # steps, with nothing stopping it on the way."
)
def _bring(card, whose, side, thing, steps=1):
    return leg(card).first == steps and is_about(card, whose) and is_holder(card, thing) and is_side(card, side)


@claim("(Your|The marked) shadow is already by the (tree|lantern) that matters.")
def _there(card, whose, thing):
    return leg(card).first == 0 and is_about(card, whose) and is_holder(card, thing) and not card.marks.pushes


@claim("(Your|The marked) shadow needs nothing to stop it: it mirrors you, so you can meet it halfway.")
def _needs_no_hold(card, whose):
    return not leg(card).push and is_about(card, whose) and card.board.shadows[leg(card).shadow].is_mirror


claim(
    "Bring (your|the marked) shadow to the (\\w+) side of the marked (tree|lantern).",
    _bring,
)
claim("A best route catches it before any other.", lambda card: first_caught(card) == [leg(card).shadow])
claim(
    "A best route catches all the shadows on the same step.",
    lambda card: len(first_caught(card)) == sum(map(bool, card.position.shadows)) > 1,
)
claim(
    "Keep walking while it is held, to close the gap by # (column|row)[s].",
    lambda card, *size: is_along(leg(card), *size) and closes(leg(card)),
)
claim(
    "Keep walking while it is held, to widen the gap by # (column|row)[s].",
    lambda card, *size: is_along(leg(card), *size) and widens(leg(card)),
)
claim(
    "Keep walking for # (column|row)s while it is held, and pass it.",
    lambda card, *size: is_along(leg(card), *size) and passes(leg(card)),
)
claim(
    "Walk # step[s] while it is held, to make the gap across even.",
    lambda card, n: leg(card).length == n and evens(card, leg(card)),
)
claim(
    "Walk # step[s] while it is held, to shift the midpoint between you.",
    lambda card, n: leg(card).length == n and is_mirrored_across(card, leg(card)),
)
claim(
    "That (?:gets you past a|keeps you out of the) (tree|water) later.",
    lambda card, thing: is_blocked_by(card, leg(card), thing),
)


# Planting.
def planted_holds(card):
    return [run for run in holds(card) if run.push[0] == card.moves[0]]


def bare_par(card):
    return best(card.board.with_placing(False).opening())


claim(
    "(?:Plant it where it will hold|A tree there holds) a shadow while you step (east or west|north or south).",
    lambda card, ways: planted_holds(card)[0].axis == (ways == "north or south"),
)
claim("The new tree need not hold any shadow: keep it out of your way.", lambda card: not planted_holds(card))
claim("A tree there is out of your way, and need not hold any shadow.", lambda card: not planted_holds(card))
claim("At least one boxed cell is a best place for it.", is_shortlist)
claim("With no new tree, par is #.", lambda card, n: bare_par(card) == n)
claim("With no new tree, there is no catch.", lambda card: bare_par(card) == inf)
claim(
    "Plant the tree on the ring, then follow the route: # step[s].",
    lambda card, n: len(card.moves) == n + 1,
)
claim("With a tree there, par is out of reach.", lambda card: card.after(card.move) > best(card.line[0]))
claim("On the ring it would have kept par.", ring_keeps_par)


# The reasons for a step.
@claim("This leads (your|the marked) shadow to the marked (tree|lantern), which holds it after # steps.")
def _leads(card, whose, thing, steps):
    return leg(card).first == steps and is_about(card, whose) and is_holder(card, thing)


def _meets(card, steps=1):
    run = leg(card)
    return not run.push and run.first + 1 == steps and card.marks.goal == run.positions[1].princess


def _steps_away(card):
    return abs(leg(card).gap(1)) > abs(leg(card).gap(0))


def _avoids(card, thing, is_holder=False):
    cell = blocker(card, leg(card))
    is_named = cell in card.marks.cells and is_holder == (cell == leg(card).push[0])
    return _steps_away(card) and is_blocked_by(card, leg(card), thing) and is_named


claim(
    "This brings (your|the marked) shadow next to the marked (tree|lantern), which holds it on the next step.",
    lambda card, *words: _leads(card, *words, 1),
)
claim(
    "The marked (tree|lantern) holds (your|the marked) shadow.",
    lambda card, thing, whose: _leads(card, whose, thing, 0),
)
claim("A mirror shadow steps toward you, and you catch it on the diamond.", _meets)
claim("Meet it on the diamond in # steps.", _meets)
claim("In # steps a mirror shadow walks into you, on the diamond.", _meets)
claim("You step onto it for the catch.", lambda card: leg(card).positions[1].princess == leg(card).cell)
claim(
    "You come one cell closer.",
    lambda card: not _steps_away(card) and leg(card).positions[1].princess != leg(card).cell,
)
claim("You step away, to widen the gap.", _steps_away)
claim("You step away, or the (tree) on the other mark would block you later.", _avoids)
claim("You step away, or the marked (water) would block you later.", _avoids)
claim("You step away, or that same tree would block you later.", lambda card: _avoids(card, "tree", is_holder=True))
claim(
    "A mirror shadow can meet you only over an even gap across, and holding it here makes the gap even.",
    lambda card: evens(card, leg(card)),
)
claim(
    "This shifts the midpoint between you, where a mirror shadow meets you.",
    lambda card: is_mirrored_across(card, leg(card)),
)


# The route's legs.
@claim(
    "At mark (A|B|C|D), walk # (column|row)[s]"
    "( closer| away from the shadow|, passing it|, to even the gap|, to shift the midpoint)."
)
def _hold(card, letter, steps, lines, effect):
    run = holds(card)[place := "ABCD".index(letter)]
    effects = {
        " closer": closes(run),
        " away from the shadow": widens(run),
        ", passing it": passes(run),
        ", to even the gap": evens(card, run),
        ", to shift the midpoint": is_mirrored_across(card, run),
    }
    return is_along(run, steps, lines) and effects[effect] and card.marks.pushes[place] == run.push


@claim("That gets you past the boxed (tree|water) later.")
def _clears(card, thing):
    run = holds(card)["ABCD".index(re.search(r"At mark (.),[^.]*\. That gets", card.text)[1])]
    return is_blocked_by(card, run, thing) and card.marks.cells == (blocker(card, run),)


claim("Meet a mirror shadow halfway.", lambda card: len(runs(card)) - len(holds(card)) >= card.text.count("Meet"))
claim("More follows.", lambda card: len(runs(card)) > len(re.findall("At mark|Meet", card.text)))


# Why there is no catch: from here, or after the ghost's step.
def alone(chase):
    """For each shadow's cell, the positions that keep only a shadow which stands there."""
    found = {}
    for index, cell in enumerate(chase.shadows):
        shadows = tuple(cell if other == index else None for other in range(len(chase.shadows)))
        found.setdefault(cell, []).append(chase._replace(shadows=shadows))
    found.pop(None, None)
    return found


def is_ever_held(chase):
    seen, positions = set(), [chase]
    for before in positions:
        for _, after in options(before):
            if after.shadows == before.shadows:
                return True
            if after.princess not in seen:
                seen.add(after.princess)
                positions.append(after)
    return False


def _is_lost(card, can_be_held):
    (cell,) = card.marks.faults or (card.marks.shadow,)
    return any(best(chase) == inf and is_ever_held(chase) == can_be_held for chase in alone(card.ghost_end)[cell])


@claim("The marked trees fence (you|your shadow) in, and (?:your shadow is|you are) outside.")
def _fence(card, who):
    fence, chase = set(card.marks.cells), card.position
    figures = chase.princess, chase.shadow
    is_penned = not connected(fence, figures[who != "you"], (-30, -30)) and not connected(fence, *figures)
    return fence <= card.board.trees and is_penned and all(connected(fence - {tree}, *figures) for tree in fence)


@claim("Each shadow could be caught alone, but no route catches them all.")
def _not_all(card):
    return best(card.ghost_end) == inf and all(
        best(one) < inf for same in alone(card.ghost_end).values() for one in same
    )


claim(
    "There is no tree to hold your shadow, so it always keeps its distance.",
    lambda card: not card.board.trees and not card.board.is_island,
)
claim(
    "Wherever you walk, nothing can hold the marked shadow, so it stays out of reach.",
    lambda card: _is_lost(card, False),
)
claim("The marked shadow can still be held, but never where you could reach it.", lambda card: _is_lost(card, True))
claim("Every way has been searched, and none ends in a catch.", lambda card: best(card.ghost_end) == inf)
claim(
    "The search has found no catch so far, and has not ruled one out.",
    lambda card: not card.moves and not card.hint.route.proven,
)
claim("No harm done: you can undo.", lambda card: best(card.line[0]) < inf)


# Wrong steps.
def apart(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def stepped(card):
    """The next leg's shadow, before the wrong step and after it."""
    return card.position.shadows[leg(card).shadow], card.ghost_end.shadows[leg(card).shadow]


def _strays(card, whose):
    before, after = (apart(cell, leg(card).cell) for cell in stepped(card))
    assert is_about(card, whose)
    assert leg(card).push
    return after - before


def _held_wrongly(card, whose):
    """By how much the gap grows."""
    before, after = stepped(card)
    way = card.board.shadows[leg(card).shadow].direction(card.marks.wrong)
    assert before == after
    assert is_about(card, whose)
    assert leg(card).push != (plus(before, OFFSETS[way]), way)
    return apart(card.ghost_end.princess, after) - apart(card.position.princess, before)


claim(
    "It moves (your|the marked) shadow off the cell where it should be held.",
    lambda card, whose: _strays(card, whose) > 0 == leg(card).first,
)
claim("It leads (your|the marked) shadow away from where it should be held.", lambda *said: _strays(*said) > 0)
claim(
    "It brings (your|the marked) shadow nearer to where it should be held, but by a worse way.",
    lambda *said: _strays(*said) < 0,
)
claim(
    "It gets (your|the marked) shadow held at the wrong place, and the gap widens.",
    lambda *said: _held_wrongly(*said) > 0,
)
claim(
    "It narrows the gap, but with (your|the marked) shadow held at the wrong place.",
    lambda *said: _held_wrongly(*said) < 0,
)
claim(
    "It gets a different shadow held.",
    lambda card: (
        len(set(stepped(card))) == 2
        and any(old and old == new for old, new in zip(card.position.shadows, card.ghost_end.shadows, strict=True))
    ),
)
claim(
    "It leads you away from where you should meet.",
    lambda card: apart(card.ghost_end.princess, card.marks.goal) > apart(card.position.princess, card.marks.goal),
)
claim(
    "That step costs at least # more move[s].", lambda card, n: card.after(card.move) >= card.result + n > card.result
)
claim("After that step the level cannot be won.", lambda card: card.after(card.move) == inf)
claim("After that step the best catch is out of reach.", lambda card: card.after(card.move) > card.result)
claim(
    "The best route uses the marked (tree|lantern) next, from its (\\w+) side.",
    lambda card, thing, side: is_holder(card, thing) and is_side(card, side),
)
claim("The best route meets a mirror shadow next, on the diamond.", lambda card: _meets(card, leg(card).first + 1))
