"""`shadow-snake solve`: each contest's own output."""

from game.cli.arguments import Options
from game.cli.status import UNPROVEN
from game.cli.terminal import TimeLimit, print_json, show, warn, warn_out_of_time
from game.levels.files import load_level
from game.puzzles import outputs_for


def run(options: Options) -> int:
    board = load_level(options.level, options.level_number).board
    outputs = outputs_for(board.kind)
    with TimeLimit(options.time_limit) as budget:
        solution = (outputs.solve_for_coil if options.format == "coil" else outputs.solve)(board, budget)
    if options.json:
        return print_json(**solution.fields)
    if solution.text is None:
        warn_out_of_time(options.time_limit, *solution.remarks)
        return UNPROVEN
    show(solution.text)
    if solution.remarks:
        from game.text.catalogue import sentences

        warn(sentences(*solution.remarks))
    return 0
