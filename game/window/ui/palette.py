"""A moonlit palette and a sunny one, each with a high-contrast twin."""

from typing import NamedTuple


class Palette(NamedTuple):
    backdrop: str
    ground: tuple[str, str]
    panel: str
    raised: str
    hover: str
    edge: str
    """The outline of buttons and cards; empty for none."""
    text: str
    muted: str
    accent: str
    on_accent: str
    second: str
    """The shadow's trail, and what a worse move would cost."""
    badge: str
    on_badge: str
    on_ground: str
    vignette: bool = False


NIGHT = Palette(
    backdrop="#12152e",
    ground=("#3b6272", "#365b6b"),
    panel="#181a38",
    raised="#282a56",
    hover="#383b74",
    edge="",
    text="#f2f1ff",
    muted="#aeb0d8",
    accent="#ffd45e",
    on_accent="#1a1733",
    second="#c4b3ff",
    badge="#1f2450",
    on_badge="#ffe9a8",
    on_ground="#cfe3ea",
    vignette=True,
)
DAY = Palette(
    backdrop="#f2dfb4",
    ground=("#c4e091", "#b7d983"),
    panel="#fffaf0",
    raised="#f4ead6",
    hover="#e9dab9",
    edge="",
    text="#2b2140",
    muted="#675d78",
    accent="#5b3fc4",
    on_accent="#ffffff",
    second="#a3261a",
    badge="#e6dcff",
    on_badge="#3c2594",
    on_ground="#33502a",
)
_STARK = {
    NIGHT: Palette(
        backdrop="#000000",
        ground=("#000000", "#1c1c24"),
        panel="#000000",
        raised="#101018",
        hover="#34344a",
        edge="#ffffff",
        text="#ffffff",
        muted="#e4e4f0",
        accent="#ffe600",
        on_accent="#000000",
        second="#6ff3ff",
        badge="#000000",
        on_badge="#ffffff",
        on_ground="#ffffff",
    ),
    DAY: Palette(
        backdrop="#ffffff",
        ground=("#ffffff", "#e6ecdc"),
        panel="#ffffff",
        raised="#f6f6f6",
        hover="#d8d8d8",
        edge="#000000",
        text="#000000",
        muted="#202020",
        accent="#2a009e",
        on_accent="#ffffff",
        second="#8f0000",
        badge="#ffffff",
        on_badge="#000000",
        on_ground="#000000",
    ),
}


def chosen(palette: Palette, high_contrast: bool) -> Palette:
    return _STARK[palette] if high_contrast else palette
