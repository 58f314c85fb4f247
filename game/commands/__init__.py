"""One module for each command of `shadow-snake`, each with `run(options) -> exit status`."""

FAILED = 1
BAD_INPUT = 2
UNPROVEN = 3
INTERRUPTED = 130
