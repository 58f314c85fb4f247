"""Every card of every hint is true, on random boards of every world, on par and off it."""

import re
from itertools import product
from random import Random

import pytest

from benchmarks.forests import ring
from benchmarks.plain_search import options, random_garden, random_island
from engine.errors import LevelError
from engine.formats import read_level
from engine.puzzle import play_through
from engine.shadow import Forest
from game.play.advice import Rung, advise, explanation_fields, mistake, proofs
from game.puzzles import words_for
from game.text.catalogue import text_table
from solvers.budget import Budget
from solvers.hints import Advisor
from tests.game.hints import forest_claims, garden_claims
from tests.game.hints.claims import Card, best
from tests.solvers.worlds.boards import SHADOWS, STARTS

CLAIMS = {"shadow": forest_claims.claim, "snake": garden_claims.claim}
LONGEST_CARD = 230


def legal_moves(position):
    if position.next_pick and position.board.kind == "shadow" and not position.board.is_island:
        taken = {position.princess, position.shadow, *position.board.trees}
        return [cell for cell in product(range(-1, 6), repeat=2) if cell not in taken]
    return [move for move, _ in options(position)]


def cards_of(hint, line, chance):
    position, words = line[-1], words_for(line[-1].board.kind)
    for rung in Rung:
        yield Card(*advise(words, hint, position, rung), hint, line)
    shown = proofs(words, hint, position)
    for move, lines in shown.items():
        yield from (Card(*each, hint, line, move, tuple(lines)) for each in lines)
    if hint.verdict == "on_par" and hint.route.moves:
        moves = legal_moves(position)
        for move in chance.sample(moves, min(len(moves), 4)):
            if best(position.play(move)) > hint.route.result:
                yield Card(*mistake(words, hint, position, move), hint, line, move)


def check_json(hint, position):
    """`against` covers every wrong slide that has a proof, and each line ends on the fruit that breaks its rule."""
    fields = explanation_fields(words_for(position.board.kind), hint, position)
    assert not re.search(
        r"\b(left|right|up|down)\b", re.sub(r"is left|right beside|make up", "", fields["nudge"]["text"])
    )
    lines = [tuple(line["moves"]) for line in fields["against"]]
    for line in fields["against"]:
        end = play_through(position, line["moves"])
        fruit = garden_claims.dead_ends(end) if line["rule"] == "dead_ends" else garden_claims.cut_off(end)
        assert set(line["cells"]) == fruit
    for end in [*(play_through(position, moves) for moves in lines), *garden_claims.unshown_turns(position, lines)]:
        assert garden_claims.breaks_a_rule(end, hint.route.result)


def read_cards(board, chance):
    """Checks the cards along one game, and returns their words. The player errs, and the solver is often hurried."""
    claims, advisor, line, played, said = CLAIMS[board.kind], Advisor(board), (board.opening(),), (), set()
    for _ in range(14):
        hurried = Advisor(board).hint(played, Budget(chance.choice([0, 30, 300])))
        for hint in (hurried, advisor.hint(played, Budget())):
            check_json(hint, line[-1])
            for card in cards_of(hint, line, chance):
                claims.check(card)
                assert len(card.text) <= LONGEST_CARD, card.text
                assert card.marks.move not in card.marks.faults
                said.add(f"{card.title}\n{card.text}")
        if not hint.route.moves:
            break
        move = hint.route.moves[0] if chance.random() < 0.85 else chance.choice(legal_moves(line[-1]))
        line, played = (*line, line[-1].play(move)), (*played, move)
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
    """Each text, as the list of its plural forms."""
    for entry in table.values():
        if isinstance(entry, str):
            yield [entry]
        else:
            yield from [list(entry.values())] if "other" in entry else entries(entry)


def unsaid(said, files):
    whole = "\n".join(said)
    patterns = ("|".join(map(re.escape, forms)) for file in files for forms in entries(text_table(file)))
    return [pattern for pattern in patterns if not re.search(re.sub(r"\\{\w+\\}", ".+", pattern), whole)]


# Games in which the rarest sentences are said. A solver that breaks ties anew may need other seeds here.
RARE_GAMES = [(island, 652), (garden, 149), (wild_garden, 66), (wild_garden, 163), (wild_garden, 166)]


def test_every_sentence_is_said_and_is_true():
    counts = {forest: 40, fenced_forest: 6, island: 160, garden: 70, wild_garden: 50}
    games = [(make, seed) for make, count in counts.items() for seed in range(count)]
    said = set().union(*(read_random_game(*game) for game in games + RARE_GAMES))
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
