"""Arguments, help, and the streams and file names of each system."""

import builtins
import errno
import io
import sys

import pytest

from game.cli import terminal
from game.cli.arguments import COMMANDS, arguments_of, parse
from game.cli.main import main
from tests.game.cli.test_cli import ONE_PINE, in_a_process

ESCAPES = "\x1b[2J\x07\r\u202e\udc80"


@pytest.mark.parametrize("command", COMMANDS)
def test_help_names_every_argument(run, command):
    status, output, errors = run(f"{command} -h".strip())
    assert (status, errors) == (0, "")
    assert all(name in output for name in arguments_of(command) if name != "PUZZLE")
    assert max(map(len, output.splitlines())) <= 100


def test_options_may_be_shortened_joined_and_in_any_place():
    options = parse(["hint", "--obst", "-1,2", "--time-limit=2.5", "--json", "--", "-level.txt"])
    assert (options.obstacle, options.time_limit, options.json, options.level) == ("-1,2", 2.5, True, "-level.txt")
    assert parse(["render", "a", "-o", "b.png", "--route"]).output == "b.png"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve --moves L", "'--moves' is an unrecognized argument (see shadow-snake solve --help)"),
        ("solve -x", "'-x' is an unrecognized"),
        ("render - -o", "--output needs a value"),
        ("solve --json=yes", "--json takes no value"),
        ("check -", "ANSWER is needed"),
    ],
)
def test_a_bad_argument_is_named(run, command, cause):
    status, _, errors = run(command)
    assert (status, cause in errors) == (2, True)


@pytest.mark.parametrize(
    "command",
    ["@", "solve @", "solve - @", "solve --@", "solve -@", "solve --level @", "solve --time-limit @", "check - @",
     "hint - --moves @", "hint - --start @", "generate @", "generate snake --with @", "solve SS1-@", "solve x=@&"],
)  # fmt: skip
def test_a_bad_argument_is_never_echoed_with_its_control_characters(run, command):
    status, _, errors = run(command.replace("@", ESCAPES), ONE_PINE)
    assert status == 2
    assert errors.removesuffix("\n").isprintable()


def test_a_name_that_windows_refuses(run, monkeypatch):
    def refuse(path, *rest, real_open=open, **options):
        if "?" in str(path):
            raise OSError(errno.EINVAL, "Invalid argument")
        return real_open(path, *rest, **options)

    monkeypatch.setattr(builtins, "open", refuse)
    assert run("solve what?.txt") == (2, "", "shadow-snake: what?.txt: no file can have this name\n")


@pytest.mark.parametrize(("platform", "number"), [("win32", errno.EINVAL), ("linux", errno.EPIPE)])
def test_a_closed_pipe_is_quiet_and_keeps_the_status(monkeypatch, capsys, tmp_path, platform, number):
    class Closed(io.StringIO):
        def write(self, _):
            raise OSError(number, "closed")

    (tmp_path / "answer").write_text("1 1")
    monkeypatch.setattr(terminal, "drop_output", lambda: None)
    monkeypatch.setattr(terminal, "sys", type("System", (), {"platform": platform, "stderr": sys.stderr}))
    monkeypatch.setattr(sys, "stdout", Closed())
    assert main(["solve", "x=1&y=1&board=."]) == 0
    assert main(["check", "x=1&y=1&board=.", str(tmp_path / "answer")]) == 1
    assert capsys.readouterr().err == ""


def test_a_process_writes_all_its_output_in_utf8_and_gives_its_status(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    level = "name: Лес\nPS\n".encode()
    done = in_a_process("-m", "game", "convert", "-", "--to", "picture", input=level)
    assert (done.returncode, done.stdout.splitlines()) == (0, level.splitlines())
    done = in_a_process("-m", "game", "solve", "Лес")
    assert (done.returncode, "Лес" in done.stderr.decode()) == (2, True)
