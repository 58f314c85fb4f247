"""The words and marks of the hints in a forest or on an island. This module is a `HintWords`."""

from engine.grid import Cell, Move, letters_of
from engine.light_typing import cast
from engine.puzzle import Position
from engine.shadow import Chase
from game.play.advice import Advice, among
from game.play.marks import Marks, push_letter
from game.text.catalogue import say, sentences
from solvers.hints import Hint, Verdict
from solvers.reasons.shadow.facts import (
    Detour,
    Effect,
    Fence,
    Hold,
    Leg,
    Meeting,
    NextLeg,
    NoRoute,
    Plain,
    Planting,
    Slip,
    Steps,
    TreeAmong,
    Uncatchable,
)
from solvers.reasons.shadow.legs import slip


def _say(key: str, **values: object) -> str:
    return say(f"shadow_hint.{key}", **values)


def nudge(hint: Hint, position: Position) -> Advice:
    chase, fact = cast(Chase, position), cast(NextLeg | TreeAmong, hint.nudge)
    if isinstance(fact, TreeAmong):
        use = _say(f"nudge.plant.{_axis(fact.hold) if fact.hold else 'unused'}")
        boxed = among(hint, "shadow_hint.nudge.plant.among") if fact.cells else ""
        return Advice(say("hint.nudge"), sentences(use, boxed), Marks(fact.cells))
    leg = fact.leg
    whose, shadow = _subject(leg, chase)
    order = _order(fact, chase) if shadow and hint.route.proven else ""
    if isinstance(leg, Meeting):
        where = _say("nudge.meet_at", n=leg.moves_before + 1) if leg.moves_before else ""
        marks = Marks(shadow=shadow, goal=leg.cell if where else None)
        return Advice(say("hint.nudge"), sentences(_say(f"nudge.{whose}.meet"), where, order), marks)
    if leg.moves_before:
        where = _say(f"nudge.{whose}.bring.{_holder(leg, chase)}.{leg.direction}", n=leg.moves_before)
        marks = Marks(shadow=shadow, pushes=(_push(leg),))
    else:
        # The side would be the move itself.
        where, marks = _say(f"nudge.{whose}.there.{_holder(leg, chase)}"), Marks((leg.holder,), shadow=shadow)
    use = _say(f"nudge.use.{leg.effect}.{_axis(leg)}", n=leg.length)
    gain = _say(f"nudge.use.{_clears(leg.clears, chase)}") if leg.clears and not shadow else ""
    return Advice(say("hint.nudge"), sentences(where, use, gain, order), marks)


def move(hint: Hint, position: Position) -> Advice:
    chase, reason, first = cast(Chase, position), cast(Steps | Planting, hint.reason), hint.route.moves[0]
    if isinstance(reason, Planting):
        use = _say(f"reason.plant.{_axis(reason.hold) if reason.hold else 'unused'}")
        bare = _say("reason.plant.bare_par", n=reason.bare_par) if reason.bare_par else ""
        text = sentences(use, _say("reason.plant.needed") if reason.is_needed else bare)
        return Advice(_say("title.obstacle"), text, Marks(move=first))
    leg = reason.legs[0]
    whose, shadow = _subject(leg, chase)
    if isinstance(leg, Meeting):
        text, marks = _say("reason.meet", n=leg.moves_before + 1), Marks(goal=leg.cell)
    elif leg.moves_before:
        text, marks = _say(f"reason.{whose}.walk.{_holder(leg, chase)}", n=leg.moves_before), Marks((leg.holder,))
    else:
        gain, cleared = _first_step(leg, chase)
        text = sentences(_say(f"reason.{whose}.held.{_holder(leg, chase)}"), _say(f"reason.step.{gain}"))
        marks = Marks(tuple(dict.fromkeys([leg.holder, *cleared])))
    return Advice(_say(f"title.move.{first}"), text, marks._replace(shadow=shadow, move=first))


def route(hint: Hint, position: Position) -> Advice:
    chase, reason, moves = cast(Chase, position), cast(Steps | Planting, hint.reason), hint.route.moves
    if isinstance(reason, Planting):
        text = _say("route.planted", n=len(letters_of(moves)))
        return Advice(say("hint.route"), text, Marks(move=moves[0], route=moves))
    told: list[str] = []
    pushes: list[tuple[Cell, str]] = []
    cleared: tuple[Cell, ...] = ()
    for leg in reason.legs:
        if isinstance(leg, Meeting):
            told.append(_say("route.meet"))
            continue
        pushes.append(_push(leg))
        told.append(_say(f"route.{leg.effect}.{_axis(leg)}", place=push_letter(len(pushes) - 1), n=leg.length))
        if leg.clears and not cleared:
            cleared = (leg.clears,)
            told[-1] = sentences(told[-1], _say(f"route.{_clears(leg.clears, chase)}"))
    text = "\n".join([*told, _say("route.more")] if reason.has_more_legs else told)
    return Advice(say("hint.route"), text, Marks(cleared, pushes=tuple(pushes), move=moves[0], route=moves))


def no_move(hint: Hint, position: Position) -> Advice:
    if hint.reason is Plain.FINISHED:
        return Advice(_say("title.finished"), "", Marks())
    text, cells = _no_route(cast(NoRoute, hint.reason))
    marks = Marks(shadow=cells[0]) if isinstance(hint.reason, Uncatchable) else Marks(cells)
    if hint.verdict is Verdict.IMPOSSIBLE:
        return Advice(say("hint.impossible"), text, marks)
    if hint.route.is_impossible:
        return Advice(_say("title.lost"), sentences(text, _say("no_route.no_harm")), marks)
    return Advice(_say("title.not_found"), text, Marks())


def proofs(hint: Hint, position: Position) -> dict[Move, list[Advice]]:
    wrong = hint.reason.wrong if isinstance(hint.reason, Steps) else {}
    return {way: [_wrong_step(say(f"hint.why_not.{way}"), hint, position, way)] for way in wrong}


def wrong_move(hint: Hint, position: Position, move: Move) -> Advice:
    if isinstance(move, str):
        return _wrong_step(_say(f"title.wrong_move.{move}"), hint, position, move)
    return Advice(_say("title.wrong_obstacle"), _say("proof.obstacle"), Marks(move=hint.route.moves[0]))


def against(hint: Hint) -> list[dict[str, object]]:
    return []


def _wrong_step(title: str, hint: Hint, position: Position, way: str) -> Advice:
    steps = cast(Steps, hint.reason)
    fault, leg, marks = steps.wrong.get(way), steps.legs[0], Marks(wrong=way, ghost=(way,))
    if fault is not None and not isinstance(fault, Detour):
        why, cells = _no_route(fault)
        return Advice(title, sentences(_say("proof.lost"), why), marks._replace(faults=cells))
    cost = _say("proof.detour", n=fault.extra_moves) if fault else _say("proof.worse")
    if not hint.route.proven:
        return Advice(title, cost, marks)
    chase = cast(Chase, position)
    whose, shadow = _subject(leg, chase)
    if wrong := slip(chase, leg, way):
        is_general = wrong in (Slip.HOLDS_ANOTHER, Slip.FROM_MEETING)
        cost = sentences(cost, _say(f"proof.slip.{wrong}" if is_general else f"proof.{whose}.slip.{wrong}"))
    if isinstance(leg, Meeting):
        return Advice(title, sentences(cost, _say("proof.due.meet")), marks._replace(shadow=shadow, goal=leg.cell))
    due = _say(f"proof.due.{_holder(leg, chase)}.{leg.direction}")
    return Advice(title, sentences(cost, due), marks._replace(shadow=shadow, pushes=(_push(leg),)))


def _order(fact: NextLeg, chase: Chase) -> str:
    """For one of several shadows."""
    if len(fact.first_caught) == sum(map(bool, chase.shadows)):
        return _say("nudge.together")
    return _say("nudge.goes_first") if fact.first_caught == (fact.leg.shadow,) else ""


def _no_route(fact: NoRoute) -> tuple[str, tuple[Cell, ...]]:
    match fact:
        case Fence(trees, holds_shadow):
            return _say("no_route.fence_shadow" if holds_shadow else "no_route.fence_princess"), trees
        case Uncatchable(shadow, can_be_held):
            return _say("no_route.never_caught" if can_be_held else "no_route.never_held"), (shadow,)
        case Plain():
            return _say(f"no_route.{fact}"), ()


def _first_step(hold: Hold, chase: Chase) -> tuple[str, tuple[Cell, ...]]:
    """The key for what the first step of a hold gains, and the cell that it speaks of."""
    if hold.effect in (Effect.CLOSES, Effect.CROSSES):
        return "catch" if hold.catches and hold.length == 1 else "closer", ()
    if hold.effect is not Effect.WIDENS:
        return hold.effect, ()
    if not hold.clears:
        return "wider", ()
    return "clears_holder" if hold.clears == hold.holder else _clears(hold.clears, chase), (hold.clears,)


def _subject(leg: Leg, chase: Chase) -> tuple[str, Cell | None]:
    """The key for the leg's shadow, and its mark if it needs one to tell it from the others."""
    cell = chase.shadows[leg.shadow]
    return ("marked", cell) if sum(map(bool, chase.shadows)) > 1 else ("only", None)


def _holder(hold: Hold, chase: Chase) -> str:
    return "lantern" if hold.holder in chase.board.lanterns else "tree"


def _clears(cell: Cell, chase: Chase) -> str:
    return "clears_water" if chase.board.is_water(cell) else "clears_tree"


def _axis(hold: Hold) -> str:
    return "columns" if hold.direction in "LR" else "rows"


def _push(hold: Hold) -> tuple[Cell, str]:
    return hold.holder, hold.direction
