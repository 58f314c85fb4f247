"""Names for generated levels. They stay English in files and share codes; the game translates them to show them."""

from solvers.making.dice import Dice

_WORDS = {
    "shadow": (
        "Ashen Birch Cedar Dim Drowsy Dusky Elder Fern Firefly Frosty Hazel Hidden Hushed Juniper Lantern "
        "Midnight Misty Moonlit Mossy Old Owl Pale Quiet Raven Rowan Silver Starlit Twilight Velvet Willow",
        "Bower Brake Chase Clearing Copse Crossing Dell Dingle Glade Glen Grove Haunt Heath Hollow Knoll "
        "Pines Ramble Reach Ridge Ring Spinney Stand Thicket Trail Vale Walk Wilds Wood",
    ),
    "snake": (
        "Amber Apple Apricot Bramble Breezy Cherry Cider Clover Damson Dappled Dewy Fig Golden Honey Lazy "
        "Lemon Mellow Melon Morning Peach Pear Pebble Pippin Plum Quince Rosy Russet Summer Sunny Sweet",
        "Acre Arbour Bank Bed Border Corner Court Croft Field Garden Green Harvest Lawn Meadow Nook "
        "Orchard Paddock Park Patch Picnic Plot Rockery Rows Slope Square Terrace Walk Yard",
    ),
}


def level_name(dice: Dice, kind: str) -> str:
    return " ".join([dice.pick(words.split()) for words in _WORDS[kind]])
