"""The regions of the land, as data: what each one's boards are made of, and how they are lit."""

from typing import NamedTuple

from game.window.ui.palette import NIGHT, Palette, chosen, tinted


class Ink(NamedTuple):
    """The colours of what is drawn over a board."""

    mark: str
    casing: str
    """Surrounds a mark, so that it stands out on anything."""
    second: str
    """The way that a shadow goes."""
    warning: str
    plain: str
    badge: str
    on_badge: str


class Light(NamedTuple):
    edge: str
    """What the ground is multiplied by at the edges of the window."""
    fringe: str
    """The pose of `fringe.svg` whose shade falls on the corners."""
    beams: float = 0
    """How much darker it is between slanting beams."""
    reach: float = 0.38
    """Of the fringe, as a share of the board's height on screen. A garden leaves it less room."""


class Life(NamedTuple):
    """Small things in the air. Lengths are shares of the board's height on screen, and speeds are by the second."""

    sprite: str
    colours: tuple[str, ...]
    number: int
    size: float
    drift: tuple[float, float] = (0, 0)
    wander: float = 0.03
    beats_wings: bool = False


class Water(NamedTuple):
    shades: tuple[str, str]
    foam: str
    cliff: str
    beach: str
    litter: tuple[str, ...] = ("ripple", "wavelet", "wavelet", *[""] * 6)


_ON_DARK = Ink("#ffd45e", "#1a1733", "#d9ceff", "#ff9d8a", "#f2f1ff", "#1f2450", "#ffe9a8")
_ON_LIGHT = Ink("#5b3fc4", "#ffffff", "#2b2140", "#b3261a", "#2f3a26", "#e6dcff", "#3c2594")
_STARK_ON_DARK = Ink("#ffe600", "#000000", "#6ff3ff", "#ff9d8a", "#ffffff", "#000000", "#ffffff")
_STARK_ON_LIGHT = Ink("#2a009e", "#ffffff", "#000000", "#8f0000", "#000000", "#ffffff", "#000000")
_NIGHT_WATER = Water(("#1b3560", "#19315a"), "#8fc4e8", "#3a3040", "#8a9488")
_STARK_WATER = Water(("#001a70", "#00145a"), "#001a70", "#ffffff", "#ffffff", ("waves",))


class Region(NamedTuple):
    """Any region can show any board. Litter is drawn from `litter.svg`, one name to a cell; an empty name is none."""

    id: str
    palette: Palette
    ground: tuple[str, str]
    light: Light | None
    life: Life | None
    litter: tuple[str, ...]
    tree: str = "pine"
    water: Water = _NIGHT_WATER
    rock: str = "rock"
    fruit: str = "apple"
    hedge: str = "hedge"
    outside: str = "#2c4658"
    """The ground beyond a garden's hedge."""
    outside_litter: tuple[str, ...] = ("tuft", "blades", "")
    scenery: tuple[str, ...] = ()
    """Sprites that stand around a garden."""
    bird: str = ""
    """The sprite that comes for the fruit that a snake has left."""
    first_shadow: str = "shadow"
    """The sprite of a forest's first shadow."""
    ink: Ink = _ON_DARK

    @property
    def landmarks(self) -> tuple[str, ...]:
        """A few sprites by which the region is known."""
        return (*self.scenery, self.rock, self.fruit) if self.scenery else (self.tree,)

    def in_high_contrast(self) -> "Region":
        ground, ink = ("#24242e", "#000000"), _STARK_ON_DARK
        if self.ink == _ON_LIGHT:
            ground, ink = ("#ffffff", "#e6ecdc"), _STARK_ON_LIGHT
        plain = Region(self.id, chosen(self.palette, True), ground, None, None, ("",), water=_STARK_WATER, ink=ink)
        return plain._replace(outside=plain.palette.backdrop, outside_litter=("",))


def _sparse(*names: str) -> tuple[str, ...]:
    return (*names, *[""] * 2 * len(names))


def _scenery(*names: str) -> tuple[str, ...]:
    return tuple(f"scenery.{name}" for name in names)


_ALL = (
    Region(
        "dusk",
        NIGHT,
        ("#446e7f", "#3c6273"),
        Light("#5850a0", "needles", 0.16),
        Life("mote.firefly", ("#fff0a8",), 14, 0.032, wander=0.05),
        _sparse("tuft", "tuft", "blades", "toadstool"),
    ),
    Region(
        "deepwood",
        tinted("#0d201c", "#6fd0a8"),
        ("#44653d", "#3b5936"),
        Light("#284860", "fronds", 0.3),
        Life("mote.firefly", ("#7ff5e0", "#b9ffc8"), 16, 0.024, (0, -0.012)),
        _sparse("fern", "fern", "glowcap", "blades", "glowcap"),
        "oak",
        Water(("#143a40", "#12353b"), "#7fd0c0", "#33291f", "#6f7a4a"),
    ),
    Region(
        "frost",
        tinted("#16223f", "#9fc8ff"),
        ("#7e9ecd", "#7191c3"),
        Light("#6070b0", "needles"),
        Life("mote.snow", ("#ffffff",), 26, 0.012, (0.012, 0.05), 0.015),
        _sparse("drift", "glitter", "drift", "tracks"),
        "snow_pine",
        Water(("#22406e", "#1f3b68"), "#d6ecff", "#4a6aa0", "#e6f2ff", _sparse("floe", "ripple", "wavelet")),
    ),
    Region(
        "lake",
        tinted("#0f2538", "#6fc4e8"),
        ("#5aa07e", "#4c8f72"),
        Light("#6878b8", "strands", 0.08),
        Life("mote.dragonfly", ("#7fe3ff", "#ff9db8"), 3, 0.045, (0.02, 0), 0.1, True),
        _sparse("tuft", "blades", "pebbles"),
        "willow",
        Water(
            ("#205a8c", "#1e5586"), "#b9e6ff", "#6b5240", "#dcc792", ("lily", *["ripple", "wavelet", "", "", ""] * 3)
        ),
    ),
    Region(
        "lanterns",
        tinted("#271522", "#f0a070"),
        ("#786250", "#6b5646"),
        Light("#705080", "leaves"),
        Life("mote.sky_lantern", ("#ffb84a", "#ff8f5a"), 7, 0.045, (0.004, -0.018), 0.012),
        _sparse("leaves", "leaves", "tuft"),
        "maple",
        Water(
            ("#263466", "#222f5e"), "#e0b8a0", "#40282a", "#b08a5e", ("float", *["ripple", "wavelet", *[""] * 5] * 3)
        ),
    ),
    Region(
        "mirror",
        tinted("#1c1b36", "#b9b0f0"),
        ("#8984bc", "#7b76ae"),
        Light("#7080b0", "strands", 0.18),
        Life("mote.glint", ("#ffffff", "#bff6ff"), 12, 0.028, wander=0.004),
        _sparse("shards", "glitter", "pebbles"),
        "birch",
        Water(("#2c6272", "#295c6c"), "#e6fbff", "#4a4678", "#d9d6f0", _sparse("glitter", "ripple", "wavelet")),
    ),
    Region(
        "glade",
        tinted("#2a1a30", "#f0a0c0"),
        ("#b0c878", "#a2bc6c"),
        Light("#78a0b8", "leaves", 0.26),
        Life("mote.petal", ("#ffc1d6", "#ffe6ee"), 14, 0.02, (0.03, 0.03)),
        _sparse("daisies", "tuft", "bluebells", "blades"),
        "blossom",
        Water(("#5a6aa8", "#5564a1"), "#ffe0e6", "#6e4c44", "#ecd2a8"),
    ),
    Region(
        "palace",
        tinted("#16302a", "#9fdcae"),
        ("#c4e091", "#b7d983"),
        Light("#d0a8a0", "leaves", reach=0.25),
        Life("mote.butterfly", ("#ffffff", "#ffc1d6"), 3, 0.032, (0.015, 0), 0.12, True),
        ("",),
        outside="#d2b784",
        outside_litter=("paving",),
        scenery=_scenery("topiary", "roses", "topiary", "fountain"),
        ink=_ON_LIGHT,
    ),
    Region(
        "orchard",
        tinted("#2c2614", "#e0cc7a"),
        ("#dbe48a", "#d0dc7d"),
        Light("#a8b090", "leaves", 0.12, reach=0.25),
        Life("mote.leaf", ("#e8a23a", "#8fb83a"), 7, 0.028, (0.035, 0.03)),
        ("grass", "", "clover", ""),
        rock="boulder",
        fruit="cherries",
        hedge="fence",
        outside="#74993f",
        outside_litter=("tuft", "daisies", "blades", "grass"),
        scenery=_scenery("fruit_tree", "beehive", "fruit_tree", "hay"),
        ink=_ON_LIGHT,
    ),
    Region(
        "terrace",
        tinted("#22262f", "#b9c4d6"),
        ("#f2e9d2", "#e9dfc4"),
        Light("#b0a0b0", "fronds", reach=0.25),
        Life("mote.leaf", ("#d9503f", "#ec7c4c"), 6, 0.026, (-0.025, 0.03)),
        ("raked",),
        rock="cairn",
        fruit="plum",
        hedge="wall",
        outside="#7d6250",
        outside_litter=("planks",),
        scenery=_scenery("bonsai", "stone_lamp", "bamboo"),
        ink=_ON_LIGHT,
    ),
    Region(
        "melons",
        tinted("#33200f", "#f0b870"),
        ("#f5d69a", "#eecb8a"),
        Light("#d0a090", "leaves", reach=0.25),
        Life("mote.bee", ("#ffd23a",), 4, 0.028, (0.01, 0), 0.14, True),
        ("furrows", ""),
        rock="sandstone",
        fruit="strawberry",
        hedge="vines",
        outside="#b9803f",
        outside_litter=("furrows", "pebbles", "furrows"),
        scenery=_scenery("sunflower", "scarecrow", "sunflower", "hay", "sunflower"),
        ink=_ON_LIGHT,
    ),
    Region(
        "warren",
        tinted("#1a2a2e", "#9fd6cc"),
        ("#b9e2c0", "#acd9b4"),
        Light("#98a8c0", "fronds", 0.1, reach=0.25),
        Life("mote.seed", ("#ffffff",), 8, 0.034, (0.03, -0.01)),
        ("clover", "", "grass", "", ""),
        rock="standing_stone",
        fruit="raspberry",
        hedge="heather",
        outside="#54856f",
        outside_litter=("tuft", "bluebells", "blades", "fern"),
        scenery=_scenery("rabbit", "gorse", "mushrooms", "gorse"),
        ink=_ON_LIGHT,
    ),
    Region(
        "winter",
        tinted("#1b2838", "#b4d4f0"),
        ("#f4f8ff", "#e4edfa"),
        Light("#98a0c8", "needles", reach=0.25),
        Life("mote.snow", ("#ffffff",), 22, 0.012, (-0.01, 0.04), 0.015),
        _sparse("tracks"),
        rock="snowy_rock",
        fruit="rowan",
        hedge="holly",
        outside="#a9c2e0",
        outside_litter=("drift", "tracks", "drift", ""),
        scenery=("scenery.robin", "snow_pine", "landmark.snowman", "snow_pine"),
        bird="scenery.robin",
        ink=_ON_LIGHT,
    ),
    Region(
        "twilight",
        tinted("#1f1538", "#c4a0f0"),
        ("#8472bd", "#7c6ab5"),
        Light("#a070b0", "strands", 0.12, reach=0.25),
        Life("mote.firefly", ("#fff0a8", "#ffb3d9"), 14, 0.032, wander=0.05),
        _sparse("glitter", "blades"),
        "blossom",
        Water(("#2c2462", "#29215c"), "#f0b8d8", "#3f2f5c", "#d9b8d0"),
        "moonstone",
        "peach",
        "lit_hedge",
        "#382c66",
        ("tuft", "glitter", "blades", ""),
        _scenery("lamp", "moonflowers", "moonflowers"),
        first_shadow="snake_shadow",
    ),
)
REGIONS = {region.id: region for region in _ALL}
