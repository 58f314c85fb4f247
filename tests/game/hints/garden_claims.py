"""What each sentence about a garden claims."""

from engine.puzzle import play_through
from tests.game.hints.claims import Claims, best, is_shortlist, picks_ring, ring_keeps_par, shared
from tests.game.hints.garden_rules import (
    beside,
    breaks_a_rule,
    cut_off,
    dead_ends,
    exits,
    in_reach,
    is_dead_end,
    is_walled_in,
    unshown_turns,
)

claim = Claims(shared)


def surplus(card, cell):
    return sum(-1 if (sum(fruit) - sum(cell)) % 2 else 1 for fruit in card.position.fruit())


def picks(card):
    """The result after each legal start or rock."""
    return {cell: card.after(cell) for cell in card.position.fruit() if cell not in card.board.marked_cells()}


def best_picks(card):
    return [cell for cell, left in picks(card).items() if left <= card.result]


def patch(card):
    """The fruit that the hinted start is joined to."""
    return in_reach(card.position.play(card.moves[0])) | {card.moves[0]}


def lone_ends(card):
    return {cell for cell in patch(card) if is_dead_end(card.position, cell)}


def bare_par(card):
    return best(card.board.with_placing(False).opening())


# Titles and standing.
claim("Start on the ring", lambda card: picks_ring(card, "start"))
claim("Place it on the ring", lambda card: picks_ring(card, "obstacle"))
claim("No move is left", lambda card: card.position.finished)
claim("The start lost par", lambda card: card.position.next_pick == "start")
claim("The rock lost par", lambda card: card.position.next_pick == "obstacle")
claim("Par is in reach: # fruit left.", lambda card, n: 0 < n == card.result == best(card.line[0]))
claim("You can still eat them all.", lambda card: card.result == 0)
claim("From here the best leaves #.", lambda card, n: best(card.position) == n)
claim("The best way found leaves #.", lambda card, n: card.result == n)
claim("No slide is needed.", lambda card: not any(isinstance(move, str) for move in card.moves))
claim("Follow the route: # slide[s].", lambda card, n: sum(isinstance(m, str) for m in card.moves) == n)


# Nudges at a fork.
def fork(card):
    """The next position with a choice, and how many slides away it is."""
    snake, forced = card.position, 0
    while snake.forced_move:
        snake, forced = snake.play(snake.forced_move), forced + 1
    return snake, forced


def wrong_ways(card):
    snake, _ = fork(card)
    return [way for way in snake.open_directions() if best(snake.play(way)) > card.result]


def some_line(snake, ways, slides, allowed, test):
    """Whether a line that opens with one of the ways first breaks a rule on that slide, as `test(before, end)` says."""
    steps = [(snake, snake.play(way)) for way in ways]
    for _ in range(slides - 1):
        safe = [end for _, end in steps if not breaks_a_rule(end, allowed)]
        steps = [(end, end.play(way)) for end in safe for way in end.open_directions()]
    return any(breaks_a_rule(end, allowed) and test(before, end) for before, end in steps)


def some_wrong_line(card, test):
    if "before you go that way" in card.text:
        depths = range(2, card.position.score + 1)
    else:
        depths = [1 if "the first slide" in card.text else card.number(r"comes (\d+) slides in")]
    lines = (some_line(fork(card)[0], wrong_ways(card), slides, card.result, test) for slides in depths)
    return card.marks.cells and any(lines)


def first_cells(card):
    """Where the hinted slide from the fork begins."""
    snake, forced = fork(card)
    return {cell for head in snake.heads for cell in beside(head)} & {*snake.slide(card.moves[forced])}


def marked(card):
    assert not first_cells(card) & {*card.marks.cells, *card.marks.faults}
    return set(card.marks.cells)


def beside_the_mark(card, fruit_of):
    near = {cell for head in card.marks.cells for cell in beside(head)}
    return some_wrong_line(card, lambda _, end: near & fruit_of(end))


claim("No choice is left: each slide from here is the only one.", lambda card: fork(card)[0].finished)
claim("After # forced slide[s] comes a fork.", lambda card, n: fork(card)[1] == n and not fork(card)[0].finished)
claim("The trouble comes (?:with the first slide|\\d+ slides in).", lambda card: some_wrong_line(card, lambda *_: True))
claim("At least # of the ways are wrong.", lambda card, n: len(wrong_ways(card)) >= n > 1)
claim("You cannot go wrong at this fork: every way is as good.", lambda card: not wrong_ways(card))
claim(
    "The (boxed fruit is a dead end|golden apple ends the meal), so it can only come last.",
    lambda card, what: (
        marked(card) == dead_ends(fork(card)[0]) and ("apple" in what) == (marked(card) <= card.board.golden_apples)
    ),
)
claim(
    "A wrong way makes another dead end, in the dashed box.",
    lambda card: (
        card.marks.faults
        and some_wrong_line(
            card, lambda _, end: dead_ends(end) - first_cells(card) == {*marked(card), *card.marks.faults}
        )
    ),
)
claim(
    "(?:A wrong way makes another dead end,|Another dead end would be) right beside the fork.",
    lambda card: some_wrong_line(
        card, lambda _, end: marked(card) < dead_ends(end) <= marked(card) | first_cells(card)
    ),
)
claim(
    "A wrong way leaves too many dead ends, the boxed fruit among them.",
    lambda card: some_wrong_line(card, lambda _, end: marked(card) <= dead_ends(end) and len(dead_ends(end)) > 1),
)
claim(
    "A wrong way cuts off the boxed fruit.",
    lambda card: some_wrong_line(card, lambda _, end: marked(card) <= cut_off(end)),
)
claim(
    "A wrong way closes it too soon.",
    lambda card: some_wrong_line(card, lambda _, end: not marked(card) & {*end.fruit()}),
)
claim(
    "A wrong way runs into the golden apple, which ends the meal too soon.",
    lambda card: some_wrong_line(card, lambda _, end: {*card.marks.cells} == card.board.golden_apples & {*end.heads}),
)
claim("A wrong way leads to cutting off fruit right beside the mark.", lambda card: beside_the_mark(card, cut_off))
claim("Which fruit could you not come back for?", lambda card: "cutting off" in card.text)
claim("Play each way out, and count the dead ends that it leaves.", lambda card: not fork(card)[0].finished)


@claim("(?:This fork is decided far ahead|No short rule decides this fork).")
def _not_all_at_once(card):
    snake, forced = fork(card)
    others = [way for way in snake.open_directions() if way != card.moves[forced]]
    return not all(breaks_a_rule(snake.play(way), card.result) for way in others)


def stops_on(snake, cell, slides):
    """Each position within so many slides that has the snake's head on the cell."""
    for after in map(snake.play, snake.open_directions() if slides else ()):
        yield from [after] if after.head == cell else stops_on(after, cell, slides - 1)


@claim("Find the way from it that stops on the diamond after # slides.")
def _waypoint(card, slides):
    snake, forced = fork(card)
    return [*stops_on(snake, card.marks.goal, slides)] == [play_through(snake, card.moves[forced : forced + slides])]


@claim("Eat the boxed fruit before you go that way: it can be done in # slide[s].")
def _eat_first(card, slides):
    snake, forced = fork(card)
    strays = [snake.play(way) for way in wrong_ways(card)]
    for _ in range(slides - 1):
        strays += [stray.play(way) for stray in strays for way in stray.open_directions()]
    right = play_through(snake, card.moves[forced : forced + slides])
    return not marked(card) & {*right.fruit()} and all(marked(card) & {*stray.fruit()} for stray in strays)


@claim("A wrong way leaves the boxed fruit behind the golden apple, which ends the meal.")
def _behind_apple(card):
    def is_behind(_, end):
        return marked(card) <= cut_off(end) & in_reach(
            end._replace(board=end.board._replace(golden_apples=frozenset()))
        )

    return some_wrong_line(card, is_behind)


def best_end(card):
    assert card.result == best(card.position)
    return play_through(card.position, card.moves)


@claim("A best route leaves the (\\d+ |)crossed fruit uneaten.")
def _uneaten(card, count):
    return list(card.marks.uneaten) == best_end(card).fruit() and len(card.marks.uneaten) == int(count or 1)


@claim("The marked neck must stay open for the fruit behind it.")
def _neck(card):
    def parts(before, end):
        lost = cut_off(end) & in_reach(before)
        return all(before.is_free(cell) and any(map(end.is_free, beside(cell))) for cell in marked(card)) and lost

    return some_wrong_line(card, parts)


@claim("A wrong way shuts the snake in where the marks are, with too much fruit outside.")
def _pocket(card):
    def shuts_in(_, end):
        return not marked(card) & cut_off(end) and len(cut_off(end)) > card.result

    return some_wrong_line(card, shuts_in)


@claim(
    "A wrong way gets the (snake|shadow) walled in on the marked cell, "
    "and (?:its shadow|the snake) cannot make up for it."
)
def _walled_in(card, who):
    return some_wrong_line(card, lambda _, end: marked(card) == {is_walled_in(end, who)})


# Starts.
claim("At least one boxed fruit is a best (?:start|place for it).", is_shortlist)
claim("A best route ends on the diamond.", lambda card: best_end(card).head == card.marks.goal)
claim(
    "A best route begins in a nook with only one way out.",
    lambda card: best_end(card) and len(exits(card.position, card.moves[0])) == 1,
)
claim(
    "The diamond marks a nook with only one way in, and a best route ends there.",
    lambda card: best_end(card).head == card.marks.goal and len(exits(card.position, card.marks.goal)) == 1,
)
claim(
    "Its first slide eats # fruit along a (row|column).",
    lambda card, n, line: (
        (card.moves[1] in "LR") == (line == "row")
        and n == sum(map(card.position.has_fruit, card.position.play(card.moves[0]).slide(card.moves[1])))
    ),
)
claim(
    "The dots show that colour.",
    lambda card: (
        "colour that has more" in card.text
        and card.moves[0] in card.marks.colour
        and {sum(cell) % 2 for cell in card.marks.colour} == {sum(card.moves[0]) % 2}
        and 2 * len(card.marks.colour) - card.position.score == surplus(card, card.moves[0])
    ),
)
claim("Count the dead ends.", lambda card: len(lone_ends(card)) > 1)
claim("It is one of # dead ends.", lambda card, n: len(lone_ends(card)) == n and card.moves[0] in lone_ends(card))
claim(
    "The snake can end in only one, so it has to begin in another.", lambda card: {*best_picks(card)} <= lone_ends(card)
)
claim("No start does better.", lambda card: card.result == best(card.position))
claim("There is no other place to start.", lambda card: len(picks(card)) == 1)
claim("Every start is as good.", lambda card: len(set(picks(card).values())) == 1 < len(picks(card)))
claim("Every other start leaves more.", lambda card: len(best_picks(card)) == 1 < len(picks(card)))
claim("It is one of # best starts.", lambda card, n: len(best_picks(card)) == n < len(picks(card)))


@claim("No counting rule (?:fixes the start|picks it out: it takes trying).")
def _no_rule(card):
    return card.position.next_pick == "start"


@claim(
    "The snake eats a checkerboard's two colours in turn, "
    "(?:so it must begin on the colour that|and this colour) has more fruit."
)
def _start_colour(card):
    start = card.moves[0]
    same = [cell for cell in patch(card) if (sum(cell) - sum(start)) % 2 == 0]
    return _alternates(card) and 2 * len(same) > len(patch(card)) and set(best_picks(card)) <= set(same)


@claim("(One|That) fruit has only one neighbour, so it must be eaten first or last.")
def _first_or_last(card, which):
    (end,) = lone_ends(card)
    is_an_end = end in (card.moves[0], play_through(card.position, card.moves).head)
    return len(exits(card.position, end)) == 1 and is_an_end and (which == "One" or end == card.moves[0])


@claim("The marked fruit has only one neighbour, and from this start it comes last.")
def _last(card):
    (end,) = card.marks.cells
    return len(exits(card.position, end)) == 1 and play_through(card.position, card.moves).head == end


# Rocks.
def shortened_slides(card):
    """Where each slide ends that would have gone on to the rock's cell, had the rock not been there."""
    rock, snake, stops = card.moves[0], card.position.play(card.moves[0]), []
    for move in card.moves[1:]:
        after = snake.play(move)
        if isinstance(move, str):
            bare = snake._replace(board=card.board.with_placing(False)).paths(move)
            stops += [head for head, path in zip(after.heads, bare, strict=True) if rock in path]
        snake = after
    return stops


@claim("Use the rock to stop a slide along a (row|column), so that the snake turns early.")
def _stops_along(card, line):
    return shortened_slides(card)[0][line == "column"] == card.moves[0][line == "column"]


@claim("(?:It goes on the checkerboard colour that has more fruit|It evens out the checkerboard's colours).")
def _rock_colour(card):
    return _alternates(card) and all(surplus(card, rock) > 0 for rock in best_picks(card))


@claim("A rock there covers a fruit that would be left.")
def _covers(card):
    end = play_through(card.board.with_placing(False).opening(), card.moves[1:])
    return end.has_fruit(card.moves[0]) and end.score == bare_par(card)


claim(
    "A rock there stops a slide short, on the marked cell.",
    lambda card: card.marks.cells == (shortened_slides(card)[0],),
)
claim("This route never needs the fruit there.", lambda card: not shortened_slides(card))
claim(
    "The rock need not stop any slide: put it on a fruit that your route can do without.",
    lambda card: not shortened_slides(card),
)
claim(
    "No rock improves this garden, and there it does the least harm.",
    lambda card: bare_par(card) <= best(card.position) == card.result,
)
claim("With no rock, par is #.", lambda card, n: 0 < n == bare_par(card))
claim("With no rock, you could eat them all.", lambda card: bare_par(card) == 0)

# The reasons for a slide.
claim("It is the only move.", lambda card: len(card.position.open_directions()) == 1)
claim("It opens the best route that the search has found.", lambda card: card.marks.move == card.moves[0])
claim(
    "Sliding WAY leaves # fruit cut off.", lambda card, way, n: card.result < n == len(cut_off(card.position.play(way)))
)
claim("Sliding WAY leaves # at best.", lambda card, way, n: card.result < n == card.after(way))
claim("Sliding WAY is just as good.", lambda card, way: way != card.moves[0] and card.after(way) == card.result)


@claim("Sliding WAY leaves # dead ends.")
def _leaves_dead_ends(card, way, count):
    return card.after(way) > card.result and len(dead_ends(card.position.play(way))) == count > 1


@claim("Sliding WAY ends on the golden apple too soon.")
def _apple_too_soon(card, way):
    return card.after(way) > card.result and card.board.golden_apples.intersection(card.position.play(way).heads)


@claim("Sliding WAY fails within # slides.")
def _fails_within(card, way, slides):
    safe = [card.position.play(way)]
    for _ in range(slides - 1):
        assert safe
        safe = [snake.play(way) for snake in safe for way in snake.open_directions()]
        safe = [snake for snake in safe if not breaks_a_rule(snake, card.result)]
    return not safe and card.after(way) > card.result


@claim("Sliding WAY fails within # slides, with (fruit cut off|too many dead ends|the golden apple eaten too soon).")
def _fails_with(card, way, slides, cause):
    def has_cause(_, end):
        if card.board.golden_apples.intersection(end.heads):
            return "apple" in cause
        return cause == ("fruit cut off" if len(cut_off(end)) > card.result else "too many dead ends")

    return _fails_within(card, way, slides) and some_line(card.position, [way], slides, card.result, has_cause)


# The lines of a proof.
def _faults_are(card, fruit, count=1):
    return set(card.marks.faults) == fruit and len(fruit) == count and breaks_a_rule(card.ghost_end, card.result)


def _left(card, count=1):
    return card.ghost_end.finished and _faults_are(card, set(card.ghost_end.fruit()), count)


def _left_by_apple(card, count=1):
    return _left(card, count) and card.board.golden_apples.intersection(card.ghost_end.heads)


claim("The marked fruit is cut off.", lambda card: _faults_are(card, cut_off(card.ghost_end)))
claim("The # marked fruit are cut off.", lambda card, n: _faults_are(card, cut_off(card.ghost_end), n))
claim("No move is left, and the marked fruit is not eaten.", _left)
claim("No move is left, and the # marked fruit are not eaten.", _left)
claim("The golden apple ends the play, and the marked fruit is not eaten.", _left_by_apple)
claim("The golden apple ends the play, and the # marked fruit are not eaten.", _left_by_apple)
claim("The (snake|shadow) is walled in.", lambda card, who: is_walled_in(card.ghost_end, who))
claim(
    "That leaves # or more, where # is possible.",
    lambda card, n, least: best(card.ghost_end) >= n > least == card.result,
)
claim("The other ways on fail too.", lambda card: card.after(card.move) > card.result)
claim("(?:There is no short proof|No short rule shows why).", lambda card: not _fails_at_once(card))


def _fails_at_once(card):
    after = card.position.play(card.move)
    return card.hint.proven and breaks_a_rule(after, card.result)


@claim(
    "The # marked fruit (are dead ends, and a snake can end in only one|can each only come last, the golden apple too)."
)
def _dead_ends(card, count, words):
    has_apple = bool(card.board.golden_apples.intersection(card.marks.faults))
    return _faults_are(card, dead_ends(card.ghost_end), count) and has_apple == ("apple" in words)


@claim("Any turn not shown fails at once.")
def _unshown(card):
    turns = unshown_turns(card.position, [other.marks.ghost for other in card.others or [card]])
    return turns and all(breaks_a_rule(turn, card.result) for turn in turns)


@claim("The ghost plays the best way on, which leaves # where # is possible.")
def _best_line(card, left, least):
    end = card.ghost_end
    return (
        end.finished
        and tuple(end.fruit()) == card.marks.faults
        and card.after(card.move) == end.score == left > least == card.result
    )


# Mistakes.
def _alternates(card):
    return not card.board.burrows and len(card.board.starts) < 2


claim("Sliding WAY would have kept par.", lambda card, way: way == card.marks.move and ring_keeps_par(card))
claim("(?:Starting on the ring|On the ring it) would have kept par.", ring_keeps_par)
claim("With a rock there, no route reaches par.", lambda card: card.after(card.move) > best(card.line[0]))
claim("The snake eats a checkerboard's two colours in turn.", _alternates)
claim(
    "That cell is on the scarcer one, so # or more fruit are left.",
    lambda card, n: surplus(card, card.move) < 0 and card.after(card.move) >= n > card.result,
)
