"""Cuts the Chinese fonts in assets/fonts/ from Noto Sans CJK, which is 20 MB for each weight.

    python -m tools.cut_font [FOLDER]

FOLDER holds NotoSansCJK-Regular.ttc and NotoSansCJK-Bold.ttc. The default is where Debian's fonts-noto-cjk puts them.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

from assets.paths import FOLDER, TEXT_FOLDER
from game.text.wrapping import is_wide

_DEBIAN_FOLDER = "/usr/share/fonts/opentype/noto"
_FAMILY = "Noto Sans CJK SC"
_PUNCTUATION = [*range(0x3000, 0x3020), *range(0xFF01, 0xFF5F), 0xFFE5]


def common_characters() -> str:
    """The 6,763 of GB 2312. Many given names need its second level."""
    codes = [bytes((row, cell)) for row in range(0xB0, 0xF8) for cell in range(0xA1, 0xFF)]
    return "".join(code.decode("gb2312", "ignore") for code in codes)  # five codes between the levels are unused


def main(folder: str = _DEBIAN_FOLDER) -> None:
    translations = "".join(path.read_text(encoding="utf-8") for path in TEXT_FOLDER.glob("*.po"))
    characters = common_characters() + "".join(filter(is_wide, translations))
    for weight in ("Regular", "Bold"):
        fonts = TTCollection(Path(folder, f"NotoSansCJK-{weight}.ttc"), recalcTimestamp=False).fonts
        font = next(each for each in fonts if each["name"].getDebugName(1) == _FAMILY)
        cutter = subset.Subsetter(subset.Options(layout_features=[], name_IDs=["*"], notdef_outline=True))
        cutter.populate(unicodes=_PUNCTUATION, text=characters)
        cutter.subset(font)
        font.save(FOLDER / "fonts" / f"NotoSansSC-{weight}.otf")


if __name__ == "__main__":
    main(*sys.argv[1:])
