"""Levels as other programs save them, and as people paste them."""

from pathlib import Path
from random import Random

import pytest

from engine.errors import LevelError
from engine.formats import decode, read_level, read_pack
from engine.formats.writing import pack_text
from game.text.errors import explain
from tests.engine.refusals import refused

INPUTS = Path(__file__).parents[1] / "cases/inputs"
COIL = "x=5&y=3&board=.X........X..X."
GARDEN, RING, FOREST = COIL, "x=3&y=3&board=....X....", "0 0 2 0 2\n0 1\n3 -1"
CODE = "SS1-AECQMBAMAQAAKAAAJVSWY33OEBAWG4TFETQPOLA"
OTHER_CODE = "SS1-AAEAQBAAAAAAKAYEBUAQAACMMFXHIZLSNYQEG3DFMFZGS3THXYXCJWQ"

FILES = {
    **dict.fromkeys(["rows-with-size", "rows-alone", "page-script", "page-parameter"], (GARDEN,)),
    **dict.fromkeys(["spaces-for-fruit", "shaded-map"], (GARDEN,)),
    **dict.fromkeys(["forest-utf16", "forest-on-one-line", "forest-with-its-output"], (FOREST,)),
    "shaded-maps": (GARDEN, RING),
    "code-in-a-sentence": (CODE,),
    "two-codes": (CODE, OTHER_CODE),
}

# A | stands for a line break.
KINDS = {
    "5 3|.X...|.....|X..X.": [GARDEN],
    "3|5|.x...|.....|x..x.": [GARDEN],
    "5x3||.X...|.....|X..X.": [GARDEN],
    "3|...|.X.|...": [RING],
    ".#...|.....|#..#.": [GARDEN],
    ".X...||.....||X..X.": [GARDEN],
    ". X . . .|. . . . .|X . . X .": [GARDEN],
    ".,X,.,.,.|.,.,.,.,.|X,.,.,X,.": [GARDEN],
    "XXXXXXX|X.X...X|X.....X|XX..X.X|XXXXXXX": [GARDEN],
    "5 7|#######|#.#...#|#.....#|##..#.#|#######": [GARDEN],
    "3 5|███████|█░█░░░█|█░░░░░█|██░░█░█|███████": [GARDEN],
    "#####|#\u00a0\u00a0\u00a0#|# # #|#   #|#####": [RING],
    "Board:|.X...|.....|X..X.": [GARDEN],
    "```text|.X...|.....|X..X.|```": [GARDEN],
    "Level 1|.X...|.....|X..X.|Level 2|...|.X.|...": [GARDEN, RING],
    "# the first|.X...|.....|X..X.||...|.X.|...": [GARDEN, RING],
    "3 5|.X...|.....|X..X.|3 3|...|.X.|...": [GARDEN, RING],
    "#####|#...#|#.@.#|#...#|#####||#####|#...#|#.@.#|#...#|#####": [RING, RING],
    f"{GARDEN}|{RING}": [GARDEN, RING],
    "x=5&y=3&board=.X...|.....|X..X.": [GARDEN],
    "x=5&y=3&|board=.X........X..X.": [GARDEN],
    f"https://example.org/play?level=2&{COIL}&sound=off": [GARDEN],
    '<embed width="550" height="400" flashvars="y=3&amp;x=5&amp;board=.X........X..X.">': [GARDEN],
    '<script>|var width = 5;|var height = 3;|var boardStr = ".X........X..X.";|}|</script>': [GARDEN],
    '{"board": ".X........X..X.", "width": 5, "height": 3}': [GARDEN],
    '[{"width":5,"height":3,"board":".X........X..X."},{"width":3,"height":3,"board":"....X...."}]': [GARDEN, RING],
    "0 0 2 0 2|0 1 3 -1": [FOREST],
    "0 0 2 0 2 / 0 1 / 3 -1": [FOREST],
    "0|0|2|0|2|0|1|3|-1": [FOREST],
    "0;0;2;0;2|0;1;;;|3;-1;;;": [FOREST],
    "5 1 3 3": [RING],
    "Input: 0 0 2 0 2 0 1 3 -1|Output: DRR": [FOREST],
    "Examples|InputCopy|0 0 2 0 2|0 1|3 -1|OutputCopy|LLUR|Input|Copy|5 1|3 3|Output|Copy|0 4|-1": [FOREST, RING],
    "Sample Input 1:|5 1|3 3|Sample Output 1:|0 8|-1|Sample Input 2:|5 1|3 3|Sample Output 2:|0 8|-1": [RING, RING],
    "Входные данные|0 0 2 0 2|0 1|3 -1|Выходные данные|DRR": [FOREST],
    "输入样例：|5 1|3 3|输出样例：|0 8|-1": [RING],
    "5 1|3 3||0 0 2 0 2|0 1|3 -1|0 0 2 0 2|0 1|3 -1": [RING, FOREST, FOREST],
    "5 1|3 3|Output: 0 8|-1|Sample 2|5 1|3 3|Output|0 8|0 1|5 1|3 3": [RING, RING, RING],
    "# sizes 3 5|Answer this|.X...|.....|X..X.|And this|...|.X.|...": [GARDEN, RING],
    "Test:|...|.X.|...": [RING],
    "test|5 1|3 3": [RING],
    "5 1||3 3": [RING],
    f"10:42|Ann: lol|...|Bo: try {CODE} and tell me|12 moves!": [CODE],
    f"({CODE}), or else «{OTHER_CODE.lower()}»?": [CODE, OTHER_CODE],
    f"试试{CODE}很难": [CODE],
    f"> Here it is {CODE[:20]}|> {CODE[20:]} good luck": [CODE],
    f"{CODE}|.X...|.....|X..X.|{RING}": [CODE, GARDEN, RING],
}


def boards(text):
    return [level.board for level in read_pack(text).levels]


@pytest.mark.parametrize("name", FILES)
def test_a_file_as_it_was_saved(name):
    text = decode((INPUTS / f"{name}.txt").read_bytes())
    assert boards(text) == [read_level(clean).board for clean in FILES[name]]


@pytest.mark.parametrize("text", KINDS)
def test_each_way_of_writing_gives_the_clean_boards(text):
    clean = [read_level(each).board for each in KINDS[text]]
    for line_break, encoding in [("\n", "utf-8"), ("\r\n", "utf-16"), ("\r", "utf-8-sig")]:
        assert boards(decode(text.replace("|", line_break).encode(encoding))) == clean


def test_utf16_of_either_byte_order():
    assert decode("\ufeffname: Лес".encode("utf-16-be")) == decode("\ufeffname: Лес".encode("utf-16-le")) == "name: Лес"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ((INPUTS / "number-grid.txt").read_text(), 1, "grids of numbers"),
        ("0,0,1,0,0|0,1,0,0,0", 1, "grids of numbers"),
        ("1111|1201|1111", 1, "grids of numbers"),
        ("2 3|0 0 1|0 0 0", 1, "grids of numbers"),
        ("[[1, 1, 1], [1, 0, 1]]", 1, "grids of numbers"),
        ("4 5|.X...|.....|X..X.", 1, "size is given as '4 5', but the rows are 5 wide and 3 high"),
        ("X  X.|X...X", 1, "only inside a wall"),
        (".X...|....|X..X.", 2, "is 4 wide, but the first is 5"),
        (".X...||..X.||X..X.", 3, "is 4 wide, but the first is 5"),
        ("TTRT|P.S.", 1, "'R' is no cell"),
        (".X...|..a..|X..X.", 2, "'a' is no cell"),
        ("6 1|2 5|4 0", 1, "count of rocks is 1, but 2 lines"),
        ("7 2 3 4|5 5", 1, "not 4"),
        ("T.|PS||T.|P?", 5, "'\\?' is no cell"),
        (f"First {CODE}|then {OTHER_CODE[:-1]} too", 2, "mistyped"),
        (f"{CODE}|T.|P?", 3, "'\\?' is no cell"),
        ("Hello there,|how are you", 1, "'Hello there,' is not a picture"),
        ("Output|0 4|-1", 1, "is not a picture"),
    ],
)
def test_a_text_that_is_in_doubt_is_refused_with_its_cause(text, line, cause):
    with refused(LevelError, f"^line {line}: .*{cause}"):
        read_pack(text.replace("|", "\n"))


def test_mangled_texts_give_sound_levels_or_one_short_line():
    chance = Random(2)
    texts = [text.replace("|", "\n") for text in KINDS] + ["~~~~~\n~PLM~\n~~~~~", "#####\n#H1O#\n#1GM#\n#####"]
    pieces = [*'0123456789 \n\n\r\t,;-:&=#@.PSTXHM~▓"ßſİ²\0\x1b\u2028\udc80', "title:", "note:", "par:", "help: off\n"]
    pieces += ["---\n", "Output\n", "SS2-", "SSR1-", "board=", "mode: place\n", "origin: 1 1\n", "9" * 5000]
    opened = 0
    for _ in range(4000):
        text = "\n".join(chance.choices(texts, k=chance.choice([1, 1, 2])))
        for _ in range(chance.randint(1, 3)):
            place = chance.randint(0, len(text))
            text = text[:place] + chance.choice(["", chance.choice(pieces)]) + text[place + chance.randint(0, 2) :]
        try:
            pack = read_pack(text)
        except LevelError as error:
            assert explain(error).isprintable()
            assert len(explain(error)) < 250
        else:
            assert read_pack(pack_text(pack)) == pack
            opened += 1
    assert 250 < opened < 3750


def test_a_script_may_have_non_breaking_spaces():
    script = 'var width = 5; var height = 3; var boardStr = ".X........X..X.";'
    assert read_pack(script.replace(" ", "\u00a0")) == read_pack(COIL)


def test_a_terminals_colours_round_a_line_hide_no_field():
    assert read_level("\x1b[1;32mnote: Go left.\x1b[0m\nT.\n\x1b[31mPS\x1b[0m") == read_level("note: Go left.\nT.\nPS")


@pytest.mark.parametrize(
    ("piece", "cause"),
    [("a\n", "150,000 lines"), ("1 2\n", "150,000 lines"), ("SS1-", "limit of 5,000"), ("board=. ", "limit of 5,000")],
)
def test_a_megabyte_of_junk_is_refused_by_a_count_before_it_is_read(piece, cause):
    with refused(LevelError, f"^the.* {cause}"):
        read_pack(piece * (2**20 // len(piece)))
