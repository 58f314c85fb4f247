"""The command line, the window, the solver worker and saves."""

import os

__version__ = "2.0.0"

# pygame reads this as it is imported, whichever module does that first.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
