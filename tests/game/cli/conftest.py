import io
import json
import sys
from itertools import count

import pytest

from game.cli import terminal
from game.cli.main import main


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command with some standard input, and gives its status, output and error output."""

    def run(command, text=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main(command.split(" ")), *capsys.readouterr()

    return run


@pytest.fixture
def ask(run):
    def ask(command, text=""):
        status, output, errors = run(command + " --json", text)
        assert (status, errors) == (0, "")
        return json.loads(output)

    return ask


@pytest.fixture
def racing_clock(monkeypatch):
    """A second passes whenever a search looks at the clock."""
    monkeypatch.setattr(terminal, "monotonic", count().__next__)
