"""A review speaks of par only where par is proven."""

from types import SimpleNamespace

import pytest

from engine.formats import read_level
from game.play.review import Review
from game.puzzles import words_for
from solvers.budget import Budget
from solvers.hints import Advisor


@pytest.mark.parametrize("is_proven", [True, False])
def test_a_review_names_par_only_when_it_is_proven(is_proven):
    board = read_level("#####\n#...#\n#...#\n#...#\n#####").board

    def answer(question):
        hint = Advisor(board).hint(question.moves, Budget())
        return SimpleNamespace(settled=True, value=hint._replace(proven=is_proven))

    review = Review(board, ((2, 3), *"LDRU"), words_for("snake"), SimpleNamespace(answer=answer))
    review.refresh()
    assert review.wrong_move == 0
    for shown in range(review.length + 1):
        review.go_to(shown)
        assert ("par" in review.advice().title.lower()) == is_proven
    assert review.is_proven == is_proven
