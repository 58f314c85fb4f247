"""Where a finished level leads."""

from game.levels.entries import Entry, Source
from game.levels.generated import LevelRequest, endless_again
from game.play.actions import Setup


def following(entry: Entry) -> Setup | LevelRequest | None:
    if entry.source is Source.ENDLESS:
        return endless_again(entry)
    onward = entry.next_in_campaign()
    return onward and Setup(onward)
