"""The exit statuses."""

FAILED = 1
WRONG = 1
BAD_INPUT = 2
UNPROVEN = 3
INTERRUPTED = 130
