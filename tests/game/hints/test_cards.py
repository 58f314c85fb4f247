"""Every card of every hint is true, on random boards of every world, on par and off it."""

import re
from importlib import import_module
from itertools import product
from math import inf
from random import Random

import pytest

from benchmarks.forests import ring
from benchmarks.plain_search import options, random_garden, random_island
from engine.errors import LevelError
from engine.formats import read_level
from engine.puzzle import play_through
from engine.shadow import Forest
from game.play.advice import Rung, advise, explanation_fields
from game.puzzles import words_for
from game.text.catalogue import text_table
from solvers.budget import Budget
from solvers.hints import Advisor, Verdict
from tests.game.hints import forest_claims, garden_claims, garden_rules
from tests.game.hints.claims import Card, best
from tests.solvers.worlds.boards import SHADOWS, STARTS

CLAIMS = {"shadow": forest_claims.claim, "snake": garden_claims.claim}
LONGEST_CARD = 340
WAY_WORDS = {"L": "left|east", "R": "right|west", "U": "up|south", "D": "down|north"}


def legal_moves(position):
    if position.next_pick and position.board.kind == "shadow" and not position.board.is_island:
        taken = {position.princess, position.shadow, *position.board.trees}
        return [cell for cell in product(range(-1, 6), repeat=2) if cell not in taken]
    return [move for move, _ in options(position)]


def cards_of(hint, line, mistakes):
    position, words = line[-1], words_for(line[-1].board.kind)
    for rung in Rung:
        yield Card(*advise(words, hint, position, rung), hint, line)
    shown = words.proofs(hint, position)
    for move, lines in shown.items():
        yield from (Card(*each, hint, line, move, tuple(lines)) for each in lines)
    if hint.verdict in ("on_par", "unknown") and hint.route.moves and hint.route.result == best(line[0]):
        yield from (Card(*words.wrong_move(hint, position, move), hint, line, move) for move in mistakes)


def check_json(hint, position):
    """`against` covers every wrong slide that has a proof, and each line ends on the fruit that breaks its rule."""
    fields = explanation_fields(words_for(position.board.kind), hint, position)
    assert not re.search(
        r"\b(left|right|up|down)\b", re.sub(r"is left|right beside|make up", "", fields["nudge"]["text"])
    )
    lines = [tuple(line["moves"]) for line in fields["against"]]
    for line in fields["against"]:
        end = play_through(position, line["moves"])
        fruit = garden_rules.dead_ends(end) if line["rule"] == "dead_ends" else garden_rules.cut_off(end)
        assert set(line["cells"]) == fruit
    for end in [*(play_through(position, moves) for moves in lines), *garden_rules.unshown_turns(position, lines)]:
        assert garden_rules.breaks_a_rule(end, hint.route.result)


def hints_after(advisor, played):
    """The settled hint, one with no time at all, and those whose bounds fall short of a proof."""
    hint = advisor.hint(played, Budget())
    yield hint
    yield Advisor(advisor.board).hint(played, Budget(0))
    if hint.route.moves and hint.route.result:
        route, par = (each._replace(lower_bound=each.lower_bound - 1) for each in (hint.route, hint.par))
        explain = import_module(f"solvers.reasons.{advisor.board.kind}.explain").explain
        reason, nudge = explain(play_through(advisor.board.opening(), played), route, Budget())
        unproven = hint._replace(route=route, par=par, proven=False, reason=reason, nudge=nudge)
        yield unproven._replace(verdict=Verdict.UNKNOWN, rewind=None) if hint.verdict == "on_par" else unproven


def read_cards(board, chance):
    """Checks the cards along one game, and returns their words. The game does not hang on how a solver breaks ties."""
    claims, advisor, line, played, said = CLAIMS[board.kind], Advisor(board), (board.opening(),), (), set()
    for _ in range(14):
        position = line[-1]
        moves = legal_moves(position)
        wrong = [move for move in moves if best(position.play(move)) > best(position)]
        right = [move for move in moves if move not in wrong]
        mistakes = chance.sample(wrong, min(len(wrong), 3))
        for hint in hints_after(advisor, played):
            check_json(hint, position)
            for card in cards_of(hint, line, mistakes):
                claims.check(card)
                assert len(card.text) <= LONGEST_CARD, card.text
                assert card.marks.move not in card.marks.faults
                said.add(f"{card.title}\n{card.text}")
        if position.finished or best(position) == inf:
            break
        move = chance.choice(wrong if wrong and chance.random() < 0.15 else right or wrong)
        line, played = (*line, position.play(move)), (*played, move)
    return said


def forest(chance):
    princess, shadow, *trees = chance.sample(list(product(range(5), repeat=2)), chance.choice([2, 3, 5, 8, 11]))
    return Forest.plain(princess, shadow, frozenset(trees))


def fenced_forest(chance):
    figures = chance.sample([(0, 0), (3, 0)], 2)
    return Forest.plain(*figures, frozenset(ring(1) | ring(5) | {(3, 3)}))


def island(chance):
    counts = chance.choice([0, 1, 3]), chance.choice([0, 1, 2]), chance.choice([0, 2])
    return random_island(chance, chance.randint(4, 6), 4, chance.choice(SHADOWS), *counts)


def garden(chance):
    height, width = chance.randint(1, 6), chance.randint(2, 6)
    return random_garden(chance, width, height, [], chance.randint(0, height * width // 4), 0, 0, 0)


def wild_garden(chance):
    counts = [chance.choice(numbers) for numbers in ([0, 1, 3], [0, 0, 3], [0, 0, 1], [0, 0, 2])]
    return random_garden(chance, chance.randint(4, 6), chance.randint(4, 5), chance.choice(STARTS), *counts)


def read_random_game(make, seed):
    chance = Random(seed)
    board = make(chance).with_placing(chance.random() < 0.25)
    try:
        board.check()
    except LevelError:
        return set()
    return read_cards(board, chance)


def entries(table):
    """Each text, as the list of its plural forms. A text for each direction counts once, if they all say the same."""
    for entry in table.values():
        if isinstance(entry, str):
            yield [entry]
        elif entry.keys() == WAY_WORDS.keys():
            ways = dict(zip(entry, entries(entry), strict=True))
            assert len({re.sub(WAY_WORDS[way], "WAY", str(forms)) for way, forms in ways.items()}) == 1, entry
            yield [form for forms in ways.values() for form in forms]
        else:
            yield from [list(entry.values())] if "other" in entry else entries(entry)


def unsaid(said, files):
    whole = "\n".join(said)
    patterns = ("|".join(map(re.escape, forms)) for file in files for forms in entries(text_table(file)))
    return [pattern for pattern in patterns if not re.search(re.sub(r"\\{\w+\\}", ".+", pattern), whole)]


# Games in which the rarest sentences are said.
RARE_GAMES = [
    (island, 386),
    (wild_garden, 250),
    (island, 652),
    (garden, 149),
    (wild_garden, 66),
    (wild_garden, 91),
    (wild_garden, 163),
]


@pytest.fixture(scope="module")
def said():
    counts = {forest: 30, fenced_forest: 6, island: 160, garden: 60, wild_garden: 40}
    games = [(make, seed) for make, count in counts.items() for seed in range(count)]
    return set().union(*(read_random_game(*game) for game in games + RARE_GAMES))


def test_every_card_is_true(said):
    """The fixture fails on the first false sentence."""
    assert len(said) > 1000


def test_every_sentence_of_the_catalogue_was_read(said):
    assert unsaid(said, ["hint", "shadow_hint", "snake_hint"]) == []


@pytest.mark.parametrize(
    ("level", "false_words"),
    [
        ("4 0", "leaves more"),
        ("mode: place\n#####\n#...#\n#####", "would be left"),
        ("mode: place\n#####\n#...#\n#...#\n#####", "short"),
    ],
)
def test_a_pick_gets_no_reason_that_does_not_hold_there(level, false_words):
    board = read_level(level).board
    card = advise(words_for("snake"), Advisor(board).hint((), Budget()), board.opening(), Rung.MOVE)
    assert false_words not in card.text
