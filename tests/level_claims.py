"""What each level's idea says, as a check that every one of its par routes must pass."""

from tests.par_route_facts import distance

CLAIMS = {
    "first-steps": lambda r: r.hold_moves == "RR",
    "one-pine": lambda r: r.hold_moves == "R",
    "sidestep": lambda r: r.moves == "DDRRR",
    "wrong-side": lambda r: r.hold_moves == "RR",
    "two-pines": lambda r: r.holders == [(0, 2)] and r.hold_moves == "ULLL",
    "four-posts": lambda r: r.holders == [(4, 4)] and len(r.sides((4, 4))) > 1,
    "own-tail": lambda r: (1, 1) in (r.starts[0], r.last) and len(r.moves) == 5,
    "slalom": lambda r: len(r.eaten) == 19,
    "teacup": lambda r: r.starts[0][0] < 2 or r.starts[0] == (2, 3),
    "pinwheel": lambda r: not r.left,
    "a-shadow-at-last": lambda r: r.twin_eaten == [(row, column + 5) for row, column in r.eaten],
    "rockery": lambda r: len(r.eaten) == 15 and distance(r.last, r.starts[0]) == 1,
    "toadstool": lambda r: min(r.starts[0][0], r.last[0]) >= 3 and (r.starts[0][1] < 3) != (r.last[1] < 3),
    "cornered": lambda r: {(x == 4, y == 0) for x, y in r.holders} == {(True, False), (False, True)},
    "over-the-wall": lambda r: r.last == (2, 2),
    "pear-tree": lambda r: r.before([(1, 3), (1, 4)], r.column(0)),
    "beating-the-bounds": lambda r: distance(r.last, r.starts[0]) == 1 and r.before(r.row(0) + r.row(5), [(2, 2)]),
    "forty-winks": lambda r: r.before(r.column(3) + r.column(4), r.column(0)) and r.last == (3, 2),
    "the-top-branch": lambda r: r.before(r.row(6), r.row(0)) and r.move_at((0, 5)) == "R" and r.moves[-1] == "L",
    "pudding": lambda r: r.moves[0] == "R",
    "garden-gate": lambda r: r.moves[-1] == "U",
    "apple-of-my-eye": lambda r: r.before(r.row(0), r.row(6)) and r.before(r.row(6), [(3, 3)]),
    "two-rows": lambda r: r.starts == [(3, 2)] and r.when[1, 3] > r.when[1, 2] + 1,
    "cider-press": lambda r: r.starts[0][0] < 2 and r.moves[-1] == "U",
    "scrumping": lambda r: r.starts == [(1, 3)] and r.eaten[-3:] == [(6, 6), (5, 6), (4, 6)],
    "forbidden-fruit": lambda r: r.when[1, 2] < r.when[5, 5] < r.when[1, 4] < r.when[1, 3],
    "dry-feet": lambda r: r.board.is_water(r.trail[2]),
    "millpond": lambda r: r.is_held_at((3, 3)),
    "the-far-bank": lambda r: (6, 2) in r.holders,
    "out-to-sea": lambda r: r.offshore and r.holders == [(4, 5)],
    "hearts-desire": lambda r: r.gaps[1] > r.gaps[0] and r.trail[-1] == (5, 5),
    "castaway": lambda r: r.holders == [(4, 3), (6, 6), (1, 3)],
    "horseshoe-bay": lambda r: (1, 4) in r.path,
    "new-moon": lambda r: len(r.holders) == 5,
    "red-herring": lambda r: r.holders == [(6, 3)],
    "atoll": lambda r: not any(r.held[:9]) and r.path[9][0] == 6,
    "one-pebble": lambda r: r.picks[0] in [(0, 1), (1, 0)] and r.eaten == [r.picks[0][::-1], (1, 1)],
    "ring-of-light": lambda r: r.lit and set(r.holders) <= r.board.lanterns and set(r.trail) == {(3, 3), (4, 3)},
    "toll-bridge": lambda r: {(4, 1), (4, 3)} & set(r.trail),
    "bell-buoy": lambda r: len(r.holders) == 2 and r.path[5][0] == r.trail[5][0],
    "maypole": lambda r: len(r.sides((2, 3))) == 3,
    "harbour-light": lambda r: r.holders == [(2, 4), (3, 6)],
    "night-watch": lambda r: set(r.lit) == set(r.holders) == r.board.lanterns,
    "moth": lambda r: r.holders[0] in r.board.lanterns and r.path[4][0] < 4,
    "masthead": lambda r: r.holders == [(5, 5), (5, 4), (6, 1)],
    "so-near": lambda r: set(r.holders[:-1]) == r.board.lanterns and r.holders[-1] in r.board.trees and not r.held[-2],
    "a-mouthful": lambda r: r.turns_on(r.melons[0]) and r.last != r.melons[1],
    "pit-stop": lambda r: r.turns_on((2, 1)) and r.moves[r.when[2, 1] + 1] == "D",
    "zigzag": lambda r: all(map(r.turns_on, r.melons)) and r.melons == [(2, 0), (1, 1)],
    "pips-and-rind": lambda r: [r.turns_on(melon) for melon in r.melons] == [True, False],
    "just-in-time": lambda r: r.turns_on((2, 2)) and r.move_at((2, 2)) == "U" and r.melons[1] == (2, 2),
    "first-prize": lambda r: len({r.when[3, column] for column in range(2, 6)}) == 1 and r.before(r.row(5), [(3, 0)]),
    "trellis": lambda r: r.before([*r.column(5), (1, 4)], r.melons),
    "market-day": lambda r: r.melons[-1] == (0, 2) and r.moves[r.when[0, 2] + 1] == "D",
    "deep-pockets": lambda r: r.turns_on((6, 3)) and r.when[5, 3] == r.when[6, 3] + 1,
    "bumper-crop": lambda r: r.melons == [(3, 3), (1, 0), (5, 1), (5, 2)] and r.before(r.melons, r.column(5)),
    "face-to-face": lambda r: not r.holders,
    "ships-in-the-night": lambda r: r.hold_moves in ("L", "R"),
    "eye-level": lambda r: set(r.hold_moves) <= set("UD"),
    "halfway-house": lambda r: set(r.hold_moves) & set("LR") and r.path[-1][0] != 4,
    "limelight": lambda r: r.path[-2] in r.board.lanterns,
    "rendezvous": lambda r: r.path[-1] == r.trail[0],
    "coronet": lambda r: r.holders == [(4, 1)] and r.hold_moves[0] in "LR" and r.hold_moves[-1] == "D",
    "causeway": lambda r: r.holders == [(1, 2), (6, 3)] and "LLLLL" in r.moves,
    "cut-glass": lambda r: r.holders == [(3, 5), (6, 3)],
    "rabbit-hole": lambda r: r.own[r.when[r.burrows[0]]][-1] == (r.burrows[1][0], 6),
    "back-door": lambda r: r.when[1, 1] == r.when[1, 3] and r.burrows == [(0, 1), (2, 1)],
    "bump": lambda r: r.turns_on((3, 4)) and r.move_at((3, 4)) == "L",
    "look-before-you-leap": lambda r: r.burrows[0] == (1, 5) and r.move_at((1, 5)) == "D",
    "melon-cellar": lambda r: r.before(r.melons, r.burrows) and r.burrows == [(2, 1), (0, 5)],
    "wishing-well": lambda r: r.burrows[2] == (1, 2) and r.before([(0, 1), (1, 0), (4, 1), (1, 1)], [(1, 2)]),
    "next-door": lambda r: r.burrows[2:] == [(3, 6), (1, 1)],
    "bolt-holes": lambda r: r.when[r.burrows[2]] == r.when[r.burrows[0]] + 1,
    "mind-the-gap": lambda r: len(r.burrows) == 2,
    "the-long-way-down": lambda r: r.burrows == [(1, 1), (3, 4)] and r.before(r.row(0) + r.row(6), r.burrows),
    "molehill-maze": lambda r: r.burrows == [(3, 6), (5, 0)] and r.before([(6, 6), (0, 6)], r.burrows),
    "big-rabbit": lambda r: r.starts == [(1, 1)] and r.burrows[:2] == [(0, 1), (5, 1)],
    "bookends": lambda r: len(r.holders) == 2,
    "snowball": lambda r: r.merges,
    "winter-fold": lambda r: (
        [r.trails[0][-1][0], r.trails[1][-1][1], r.trails[2][-1][0]] == [2, 4, 6]  # left, top and right
    ),
    "cold-shoulder": lambda r: r.caught == r.nearest_first[::-1],
    "threes-company": lambda r: r.holders == [(4, 3)] and r.trails[r.caught[0]][0] == (4, 2),
    "little-fir": lambda r: (
        r.holders_of(r.caught[0]) == r.board.lanterns
        and r.holders_of(r.caught[1]) == r.holders_of(r.caught[2]) == r.board.trees
    ),
    "hard-frost": lambda r: (
        r.hold_moves[:2] == "DD" and sorted(filter(None, r.held))[:2] == [[(0, (4, 2))], [(1, (4, 2))]]
    ),
    "winter-lamp": lambda r: {trail[-1] for trail in r.trails} == {(3, 4), (2, 3)},
    "odd-couple": lambda r: r.board.shadows[r.held[0][0][0]].is_mirror and r.moves[:2] == "UU",
    "each-to-its-own": lambda r: r.holders_of(0).isdisjoint(r.holders_of(1)),
    "snowdrift": lambda r: len({len(trail) for trail in r.trails}) == 1,
    "ice-flower": lambda r: (
        r.holders_of(r.caught[0]) == r.board.trees
        and r.holders_of(r.caught[1]) == r.board.lanterns
        and r.board.shadows[r.caught[1]].is_mirror
    ),
    "pole-star": lambda r: r.caught[-1] == 2 and r.holders_of(2) == {(2, 7)},
    "for-the-birds": lambda r: r.left in ({(3, 2)}, {(2, 3)}),
    "cold-frame": lambda r: (3, 0) in r.left and r.turns_on(r.melons[0]) and r.when[3, 3] == r.when[3, 2] + 1,
    "snowed-in": lambda r: {row for row, _ in r.left} == {0, 4} and r.burrows == [(0, 5), (2, 5)],
    "midwinter-feast": lambda r: r.left == {(1, 3)} and r.burrows == [(3, 2), (4, 6)] and r.last == (5, 6),
    "acorn": lambda r: r.planted == (4, 0),
    "sapling": lambda r: len(r.sides(r.planted)) == 2,
    "young-and-old": lambda r: r.holders == [r.planted, (4, 1)],
    "sweethearts": lambda r: len(r.hold_moves) == 1 and distance(r.planted, r.path[0]) == 1,
    "village-green": lambda r: r.merges and r.holders == [r.planted],
    "ships-timber": lambda r: r.planted[1] <= 2,
    "moon-garden": lambda r: distance(r.planted, r.trail[0]) == 1 and len(r.holders) == 4,
    "one-good-turn": lambda r: sum(cell == r.planted for step in r.held for _, cell in step) == 1,
    "the-last-seed": lambda r: r.planted == (4, 6) and set(r.holders) == {(4, 4), (4, 6)},
    "early-to-bed": lambda r: not any(r.own[-3:]),
    "after-you": lambda r: not r.own[0],
    "one-too-many": lambda r: (
        r.held[2] == [(r.caught[0], (3, 1))]
        and len(r.trails[r.caught[0]]) == 3
        and r.holders_of(r.caught[1]) == r.board.trees
        and r.hold_moves[-2:] == "RU"
    ),
    "turnabout": lambda r: {column for _, column in r.eaten} == {0, 1, 2} and len(r.eaten) == len(r.twin_eaten),
    "the-last-chase": lambda r: (
        {cell for _, cell in r.held[0]} == r.board.trees | r.board.lanterns and r.board.shadows[r.caught[1]].is_mirror
    ),
    "your-turn": lambda r: not r.twin[0] and not r.own[1] and r.moves[:2] == "RL",
    "home-together": lambda r: r.last in r.twin_eaten and (0, 5) in r.twin[3] and not any(r.twin[4:-1]),
    "inside-and-out": lambda r: set(r.row(4)) <= set(r.eaten) and (2, 2) in r.twin_eaten,
    "the-lions-share": lambda r: max(column for _, column in r.eaten) <= 1,
    "last-word": lambda r: r.last in r.twin_eaten and distance(r.last, r.starts[0]) == 1,
    "shadows-supper": lambda r: r.melons[0] in r.twin_eaten and r.moves[r.when[r.melons[0]] + 1] == "D",
    "tunnel-for-two": lambda r: set(r.row(2)) <= set(r.twin_eaten) and r.burrows[0] in r.eaten,
    "upstairs-downstairs": lambda r: (
        set(r.row(0)) <= set(r.eaten)
        and set(r.row(6)) <= set(r.twin_eaten)
        and r.before(r.row(0) + r.row(6), [(4, 4), (4, 5)])
    ),
    "coiled-spring": lambda r: sum(map(bool, r.own)) == 3,
    "half-each": lambda r: set(r.row(0)) <= set(r.eaten) and max(r.when[cell] for cell in r.row(0)) < r.when[3, 3],
    "the-golden-thread": lambda r: r.when[r.burrows[0]] == 0 and r.burrows[0] in r.eaten and sum(map(bool, r.own)) <= 4,
    "the-long-shadow": lambda r: (
        all(row <= 3 and column >= 3 for row, column in r.eaten) and set(r.column(0)) <= set(r.twin_eaten)
    ),
    "pas-de-deux": lambda r: all(row >= 4 and column >= 3 for row, column in r.twin_eaten),
}
