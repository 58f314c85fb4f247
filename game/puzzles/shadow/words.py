"""The words of a forest's hints."""

from solvers.reasons.facts import Reason


def reason_key(reason: Reason) -> str:
    if reason.kind == "fence":
        return "fence_shadow" if reason.amount else "fence_princess"
    return reason.kind
