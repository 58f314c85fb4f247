"""Takes the player to a level or a pack that came from outside the game."""

from collections.abc import Callable

from engine.attempt import Attempt
from engine.puzzle import Level
from game.levels.entries import Entry, Source
from game.play.actions import Mode, Setup
from game.play.answers import answer_setup
from game.saves.pack_contents import Cover, PreparedPack
from game.text.catalogue import say
from game.window.places import Menu, PackLevels, PackResults, Place, Screen
from game.window.services import Services
from game.window.ui.widgets import Button, Row


def setups_for(entry: Entry, answer: Attempt | None = None) -> list[Setup]:
    """The level to play, and over it the answer or any replay that it carries. Results are only watched."""
    unplayed = Setup(entry._replace(level=entry.level._replace(replay=())))
    replay = answer_setup(entry, answer) if answer else Setup(entry, Mode.REPLAYING)
    if entry.source is Source.RESULTS:
        return [replay]
    return [unplayed, replay] if answer or entry.level.replay else [unplayed]


def open_level(services: Services, level: Level, answer: Attempt | None = None) -> None:
    """One that is opened from My levels joins them."""
    places = [place for place in services.navigator.places if place is not Screen.FILES]
    setups = setups_for(Entry(level), answer)
    if is_from_my_levels := places[-1] is Screen.MY_LEVELS:
        services.my_levels.keep(setups[0].entry.level)
        services.notify(say("notice.shelved"))
    services.navigator.open(*setups, keep=len(places) if is_from_my_levels else 1)
    if setups[1:]:
        services.recent.set_latest(setups[0].entry)


def page_of(key: str, cover: Cover) -> Place:
    return PackResults(key) if cover.is_results else PackLevels(key)


def open_pack(services: Services, pack: PreparedPack, then: Callable[[str], object] | None = None) -> None:
    """Keeps it, and asks first if that could replace another version. `then` hears its key."""
    navigator, cover = services.navigator, pack.cover

    def keep(replacing: str = "") -> None:
        key = services.packs.keep(pack, replacing)
        navigator.open(Screen.PACKS, page_of(key, cover), keep=1)
        if then:
            then(key)

    key, kept = services.packs.version_of(cover) or ("", cover)
    if kept.fingerprint == cover.fingerprint:
        keep(key)
        return
    rows: list[Row] = [
        [Button("replace", say("button.replace"), lambda: keep(key), lit=True)],
        [Button("keep_both", say("button.keep_both"), keep)],
        [Button("cancel", say("button.cancel"), navigator.close)],
    ]
    words = "pack.newer_results" if cover.is_results else "pack.newer"
    text = say(f"{words}.text", title=cover.title[:60], player=cover.player[:60], kept=kept.held, new=cover.held)
    navigator.open(Menu(say(f"{words}.heading"), lambda: rows, text))


def open_level_or_pack(services: Services, opened: Level | PreparedPack) -> None:
    open_level(services, opened) if isinstance(opened, Level) else open_pack(services, opened)
