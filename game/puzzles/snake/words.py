"""The words of a garden's hints."""

from solvers.reasons.facts import Reason


def reason_key(reason: Reason) -> str:
    name = reason.kind
    if name == "rock":
        name += ("_stops" if reason.cells else "_covers") + ("_unproven" if reason.amount < 0 else "")
    elif name == "start" and (reason.cells or not reason.amount):
        name += "_dead_end" if reason.cells else "_uncounted"
    return name
