"""Where everything lies, on a sheet of 1600 by 800."""

from typing import NamedTuple

from tools.map.shapes import Point, blob, curve, points

ROAD_STEP = 4

COAST = curve(
    points("""
        72,340 48,250 95,160 200,112 320,118 410,72 540,58 650,96 760,78 880,62 990,88 1100,72 1210,42 1350,44
        1465,84 1505,150 1490,205 1548,262 1556,360 1518,425 1560,500 1556,610 1480,692 1370,706 1290,672 1215,712
        1090,738 965,752 865,722 800,738 680,752 575,722 470,748 345,730 275,694 160,696 68,636 44,530 84,430
    """),
    8,
    True,
)
LAKE = curve(
    points(
        "572,335 612,258 715,226 815,240 920,212 1025,246 1082,335 1052,428 955,474 855,458 760,482 645,466 585,412"
    ),
    7,
    True,
)
RIVERS = (
    curve(points("790,130 770,165 800,195 785,245"), 6),
    curve(points("830,452 815,505 845,555 822,620 848,675 838,746"), 6),
)
ISLES = (
    ("lake", blob((690, 338), (76, 44))),
    ("lanterns", blob((868, 345), (52, 34))),
    ("lanterns", blob((975, 312), (56, 38))),
    ("lanterns", blob((1005, 392), (28, 18))),
    ("lake", blob((790, 285), (24, 14))),
)
MEETING = (1445, 552)
ENDING_LABEL = (1470, 622)
ROADS = {
    "shadow": curve(
        points("""
            168,440 138,375 150,305 215,272 295,278 365,238 435,196 505,205 552,270 610,330 690,350 780,362 865,355
            960,328 1030,290 1085,240 1160,232 1225,200 1275,160 1350,148 1415,180 1440,240 1482,295 1488,360
            1478,415 1500,470 1496,525 1472,556
        """),
        ROAD_STEP,
    ),
    "snake": curve(
        points("""
            215,500 190,560 230,606 305,606 375,590 455,622 535,612 605,585 680,602 755,622 830,606 905,610 985,628
            1055,596 1110,540 1180,512 1222,468 1275,452 1316,482 1302,540 1322,590 1375,594 1420,560
        """),
        ROAD_STEP,
    ),
}


class Area(NamedTuple):
    middles: str
    """Of its levels, on the road of each puzzle that it has."""
    label: Point
    centre: Point
    reach: Point
    ground: tuple[str, str]
    side_ends: str
    """Where its side paths end."""
    growth: str
    """Sprites with their sizes, to be picked at random."""
    spacing: float
    life: str
    """The same, for what appears as its levels are solved."""


AREAS = {
    "palace": Area(
        "222,602", (235, 668), (205, 555), (160, 135), ("#a6d474", "#c4e58c"), "105,545 318,520 100,625",
        "scenery.topiary:38 scenery.roses:36", 44, "landmark.flowers:20 scenery.roses:32 apple:26",
    ),
    "dusk": Area(
        "205,275", (290, 352), (205, 245), (175, 140), ("#3c6273", "#4c7b88"), "135,200 280,185",
        "pine:50 pine:60 pine:42", 25, "scenery.mushrooms:28 scenery.moonflowers:28 lantern:22",
    ),
    "deepwood": Area(
        "440,195", (430, 304), (480, 180), (175, 125), ("#35563a", "#476c42"), "385,125 490,105 600,165",
        "oak:54 oak:64 oak:46", 29, "scenery.mushrooms:30 landmark.deer:36 scenery.moonflowers:28",
    ),
    "orchard": Area(
        "465,622", (462, 708), (450, 605), (135, 135), ("#9dbb4e", "#bcd266"), "400,510 510,525",
        "scenery.fruit_tree:52 scenery.fruit_tree:46", 35, "golden_apple:22 scenery.beehive:30 scenery.hay:30",
    ),
    "lake": Area(
        "680,348", (660, 412), (670, 350), (165, 150), ("#5aa07e", "#74b88c"), "790,290",
        "willow:50 willow:42 landmark.reeds:24", 36, "landmark.flowers:20 landmark.reeds:24",
    ),
    "terrace": Area(
        "690,604", (700, 668), (695, 620), (130, 118), ("#b8a58a", "#d9ccb0"), "615,520 770,530",
        "cairn:26 scenery.bamboo:42 scenery.bonsai:40 rock:24", 40, "scenery.stone_lamp:32 scenery.bonsai:34",
    ),
    "lanterns": Area(
        "925,340", (900, 432), (950, 320), (120, 140), ("#9a7450", "#b88e5c"), "1008,396",
        "maple:44 maple:36", 30, "lantern:26",
    ),
    "melons": Area(
        "925,614", (930, 708), (975, 625), (130, 122), ("#d9a65a", "#eec77e"), "900,530 1100,705",
        "melon:24 scenery.sunflower:38 melon:28", 33, "melon:28 scenery.sunflower:38 scenery.hay:30",
    ),
    "mirror": Area(
        "1135,234", (1085, 132), (1140, 225), (125, 135), ("#7b76ae", "#9a95cc"), "1150,320",
        "birch:48 birch:38", 36, "gem:16 scenery.moonflowers:28",
    ),
    "warren": Area(
        "1098,552", (1166, 628), (1160, 570), (115, 135), ("#5f9c7c", "#86c096"), "1205,578",
        "scenery.gorse:34 standing_stone:28 landmark.den:46 landmark.den:38", 34,
        "scenery.rabbit:34 landmark.flowers:20 scenery.mushrooms:28",
    ),
    "frost": Area(
        "1335,148", (1335, 50), (1350, 115), (175, 112), ("#bcd2f0", "#eef5ff"), "1240,105 1460,130",
        "snow_pine:44 snow_pine:36", 33, "landmark.snowman:30 shadow.caught:28",
    ),
    "winter": Area(
        "1240,458", (1275, 378), (1265, 430), (125, 88), ("#cfe0ee", "#f6faff"), "1160,440",
        "snow_pine:40 snow_pine:32 snowy_rock:22", 32, "scenery.robin:32 rowan:26 landmark.snowman:28",
    ),
    "glade": Area(
        "1486,310", (1328, 312), (1420, 300), (150, 92), ("#a2c46c", "#c6dc8a"), "1365,250",
        "blossom:50 blossom:42", 33, "landmark.flowers:20 landmark.sapling:28 landmark.deer:34",
    ),
    "twilight": Area(
        "1330,594 1502,486", (1430, 684), (1435, 570), (145, 140), ("#54449a", "#7766b8"), "1358,525 1292,662",
        "blossom:44 blossom:38 moonstone:24", 38, "scenery.lamp:42 scenery.moonflowers:30",
    ),
}  # fmt: skip

LANDMARKS = (
    ("landmark.palace", 215, 505, 178, "palace", 0),
    ("scenery.fountain", 265, 572, 56, "palace", 0),
    ("landmark.cottage", 455, 560, 58, "orchard", 0),
    ("landmark.mountain", 700, 165, 125, "", 0),
    ("landmark.mountain", 790, 135, 140, "", 0),
    ("landmark.mountain", 880, 165, 120, "", 0),
    ("landmark.mountain", 975, 150, 95, "", 0),
    ("landmark.peak", 1300, 100, 115, "frost", 0),
    ("landmark.peak", 1395, 108, 128, "frost", 0),
    ("landmark.crag", 690, 548, 92, "terrace", 0),
    ("landmark.pagoda", 968, 305, 84, "lanterns", 0),
    ("willow", 650, 322, 58, "lake", 0),
    ("willow", 730, 328, 50, "lake", 0),
    ("maple", 848, 332, 44, "lanterns", 0),
    ("willow", 775, 282, 36, "lake", 0),
    ("maple", 1022, 394, 36, "lanterns", 0),
    ("lantern", 892, 338, 26, "lanterns", 0.1),
    ("lantern", 1008, 330, 26, "lanterns", 0.3),
    ("lantern", 815, 352, 24, "lanterns", 0.5),
    ("lantern", 932, 322, 24, "lanterns", 0.7),
    ("landmark.windmill", 975, 580, 96, "melons", 0),
    ("scenery.scarecrow", 890, 700, 48, "melons", 0),
    ("landmark.den", 1115, 490, 84, "warren", 0),
    ("landmark.pavilion", 1428, 524, 104, "twilight", 0),
    ("landmark.pool", 1140, 195, 88, "mirror", 0),
    ("landmark.pool", 1105, 320, 72, "mirror", 0),
    ("landmark.pool", 1235, 250, 56, "mirror", 0),
    ("landmark.hill", 385, 440, 84, "", 0),
    ("landmark.hill", 455, 420, 100, "", 0),
    ("landmark.hill", 520, 458, 72, "", 0),
    ("landmark.snowman", 1262, 512, 44, "winter", 0),
    ("landmark.lighthouse", 72, 655, 84, "", 0),
    ("landmark.swan", 765, 450, 30, "lake", 0.1),
    ("landmark.swan", 735, 458, 22, "lake", 0.4),
    ("landmark.boat", 700, 278, 40, "lake", 0.7),
    ("landmark.boat", 1050, 362, 38, "lanterns", 0.9),
    ("landmark.boat", 300, 780, 58, "", 0),
    ("landmark.whale", 1290, 770, 76, "", 0),
    ("landmark.berg", 1540, 110, 56, "", 0),
    ("landmark.berg", 1575, 185, 38, "", 0),
    ("landmark.compass", 1545, 790, 92, "", 0),
    ("landmark.cloud", -40, 330, 130, "", 0),
    ("landmark.cloud", 1660, 460, 140, "", 0),
    ("landmark.cloud", 20, 790, 110, "", 0),
)
"""A sprite, where it stands, its size, its region, and the share of the region's levels that makes it appear."""
