"""The command line, the window, the solver worker and saves."""

__version__ = "1.0.0"
