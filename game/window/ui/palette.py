"""The colours of panels and menus: moonlit, sunny or a region's own, and one for high contrast."""

from typing import NamedTuple

from pygame import Color


class Palette(NamedTuple):
    backdrop: str
    panel: str
    raised: str
    hover: str
    edge: str
    """The outline of buttons and cards. Only high contrast has one."""
    text: str
    muted: str
    accent: str
    on_accent: str
    second: str
    vignette: bool = True
    """Boards fade toward the edges of the window."""


NIGHT = Palette(
    backdrop="#12152e",
    panel="#181a38",
    raised="#282a56",
    hover="#383b74",
    edge="",
    text="#f2f1ff",
    muted="#aeb0d8",
    accent="#ffd45e",
    on_accent="#1a1733",
    second="#c4b3ff",
)
DAY = Palette(
    backdrop="#f2dfb4",
    panel="#fffaf0",
    raised="#f4ead6",
    hover="#e9dab9",
    edge="",
    text="#2b2140",
    muted="#675d78",
    accent="#5b3fc4",
    on_accent="#ffffff",
    second="#a3261a",
)
_STARK = Palette(
    backdrop="#000000",
    panel="#000000",
    raised="#101018",
    hover="#34344a",
    edge="#ffffff",
    text="#ffffff",
    muted="#e4e4f0",
    accent="#ffe600",
    on_accent="#000000",
    second="#6ff3ff",
    vignette=False,
)


def mixed(one: str, other: str, share: float) -> str:
    """That share of the way from one colour to the other."""
    return "#{:02x}{:02x}{:02x}".format(*Color(one).lerp(other, share)[:3])


def tinted(panel: str, glow: str) -> Palette:
    """Dark, so that the board beside it is the brightest thing. Buttons and small print lean toward `glow`."""
    return NIGHT._replace(
        backdrop=mixed(panel, "#000000", 0.2),
        panel=panel,
        raised=mixed(panel, glow, 0.15),
        hover=mixed(panel, glow, 0.28),
        text=mixed("#ffffff", glow, 0.08),
        muted=mixed("#ffffff", glow, 0.5),
    )


def chosen(palette: Palette, high_contrast: bool) -> Palette:
    return _STARK if high_contrast else palette
