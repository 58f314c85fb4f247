"""The examples in the manual give what it shows."""

import re
import shlex
from pathlib import Path

import pytest

from engine.formats import read_pack
from game.cli.arguments import parse
from game.cli.play import opener

DOCS = Path(__file__).parents[3] / "docs"


def blocks(page):
    return re.findall(r"```\w*\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.large
@pytest.mark.parametrize(("page", "fewest"), [("commands.md", 11), ("setting.md", 5)])
def test_each_command_prints_what_the_page_shows(run, tmp_path, monkeypatch, page, fewest):
    monkeypatch.chdir(tmp_path)
    Path("week3.txt").write_text(blocks("formats.md")[1])
    examples = [example for block in blocks(page) for example in block.split("$ ")[1:]]
    assert len(examples) >= fewest
    for example in examples:
        line, _, shown = example.partition("\n")
        line, _, target = line.partition(" > ")
        output = ""
        for program, *words in map(shlex.split, line.split(" | ")):
            if program == "echo":
                output = words[0]
            elif words[0] == "play":
                opener(parse(words))
            else:
                status, output, errors = run(" ".join(words), output)
                assert (status, errors) == (0, ""), line
        if target:
            Path(target).write_text(output, encoding="utf-16")  # as PowerShell does
        else:
            assert output.startswith(shown.partition("…")[0]) if "…" in shown else output == shown, line


def test_the_levels_on_the_page_of_formats_open():
    side_by_side, pack, *_ = blocks("formats.md")
    starts = [match.start() for match in re.finditer("name:", side_by_side.splitlines()[0])]
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        assert read_pack("\n".join(row[start:end] for row in side_by_side.splitlines())).levels[0].name
    assert len(read_pack(pack).levels) == 3


def test_no_command_to_paste_has_a_comment():
    """Interactive zsh and cmd would take its words for arguments."""
    pages = [page.read_text(encoding="utf-8") for page in (DOCS.parent / "README.md", *DOCS.glob("*.md"))]
    scripts = re.findall(r"```(?:sh|bash|powershell)\n(.*?)```", "".join(pages), re.DOTALL)
    commands = [line for script in scripts for line in script.splitlines()]
    commands += re.findall(r"^\$ (.*)", "".join(pages), re.MULTILINE)
    assert len(commands) > 20
    assert [line for line in commands if any(word.startswith("#") for word in shlex.split(line, posix=False))] == []
