import ast
from pathlib import Path
from string import Formatter

from engine.errors import InputError
from game.text.catalogue import text_table
from game.text.errors import explain

ROOT = Path(__file__).parents[2]
SOURCES = [
    ast.parse(path.read_bytes()) for name in ("engine", "solvers", "game") for path in (ROOT / name).rglob("*.py")
]
NODES = [node for tree in SOURCES for node in ast.walk(tree)]
SENTENCES = text_table("error")


def texts_in(node):
    if isinstance(node, ast.IfExp):
        return texts_in(node.body) + texts_in(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def placeholders(entry):
    forms = entry.values() if isinstance(entry, dict) else [entry]
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


def test_every_error_that_is_raised_has_a_sentence_and_the_facts_for_it():
    kinds = ("InputError", "LevelError", "IllegalMoveError")
    calls = [node for node in NODES if isinstance(node, ast.Call) and getattr(node.func, "id", "") in kinds]
    assert len(calls) > 100
    for call in calls:
        facts = {keyword.arg for keyword in call.keywords} | ({"cell"} if call.args[2:] else set())
        for cause in texts_in(call.args[0]):
            assert placeholders(SENTENCES[cause]) <= facts, cause


def test_every_sentence_is_used():
    constants = {str(node.value).removeprefix("error.") for node in NODES if isinstance(node, ast.Constant)}
    assert set(SENTENCES) <= constants


def test_input_is_quoted_short_and_with_no_control_characters():
    error = InputError("not_a_number", 3, text="\x1b[2J" + "9" * 99).from_source("a\nb\udc80")
    assert explain(error) == r"a\nb\udc80: line 3: '\x1b[2J99999999999999999999…' is not a whole number"
