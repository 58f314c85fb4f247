import re
from contextlib import contextmanager

import pytest

from game.text.errors import explain


@contextmanager
def refused(kind, pattern):
    """Like `pytest.raises`, but matches the sentence that the player reads."""
    with pytest.raises(kind) as caught:
        yield
    assert re.search(pattern, explain(caught.value)), explain(caught.value)
