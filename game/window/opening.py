"""Takes the player to a level or a pack that came from outside the game."""

from collections.abc import Callable, Sequence

from engine.attempt import Attempt
from engine.errors import InputError
from engine.puzzle import Level
from game.levels.entries import Entry, Source
from game.play.actions import Mode, Setup
from game.play.answer_replay import answer_setup
from game.saves.opened import Opened
from game.saves.pack_contents import Cover, PreparedPack
from game.text.catalogue import say, sentences
from game.text.errors import explain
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

    def show(key: str) -> None:
        services.navigator.open(Screen.PACKS, page_of(key, pack.cover), keep=1)
        if then:
            then(key)

    if question := _whether_to_replace(services, pack, show):
        services.navigator.open(question)
    else:
        show(services.packs.keep(pack))


def open_all(services: Services, opened: Sequence[Opened]) -> None:
    """One level or pack is shown. Of several, the packs go under Packs and the levels to My levels."""
    levels = [each for each in opened if isinstance(each, Level)]
    packs = list({each.cover.fingerprint: each for each in opened if isinstance(each, PreparedPack)}.values())
    if len(levels) + len(packs) > 1:
        _keep_several(services, levels, packs)
    elif levels:
        open_level(services, levels[0])
    elif packs:
        open_pack(services, packs[0])
    if errors := [each for each in opened if isinstance(each, InputError)]:
        words = "pack.several_refused" if errors[1:] else "notice.cannot_open"
        services.refuse(say(words, n=len(errors), cause=explain(errors[0])))


def _keep_several(services: Services, levels: list[Level], packs: list[PreparedPack]) -> None:
    for level in levels:
        services.my_levels.keep(level._replace(replay=()))
    questions = []
    for pack in packs:
        if question := _whether_to_replace(services, pack, lambda _: services.navigator.close()):
            questions.append(question)
        else:
            services.packs.keep(pack)
    services.navigator.open(Screen.PACKS if packs else Screen.MY_LEVELS, *reversed(questions), keep=1)
    if levels:
        services.notify(say("pack.levels_shelved", n=len(levels)))


def _whether_to_replace(services: Services, pack: PreparedPack, then: Callable[[str], object]) -> Menu | None:
    """The question to ask if another version is kept. Either answer keeps the pack, and `then` hears its key."""
    cover, keep = pack.cover, services.packs.keep
    if not (other := services.packs.other_version(cover)):
        return None
    key, kept = other
    rows: list[Row] = [
        [Button("replace", say("button.replace"), lambda: then(keep(pack, replacing=key)), lit=True)],
        [Button("keep_both", say("button.keep_both"), lambda: then(keep(pack)))],
        [Button("cancel", say("button.cancel"), services.navigator.close)],
    ]
    words = "pack.newer_results" if cover.is_results else "pack.newer"
    text = say(f"{words}.text", title=cover.title[:60], player=cover.player[:60], kept=kept.held, new=cover.held)
    if not cover.is_results:
        text += "\n" + _changes(services, key, kept, pack)
    return Menu(say(f"{words}.heading"), lambda: rows, text)


def _changes(services: Services, key: str, kept: Cover, pack: PreparedPack) -> str:
    old, new = services.packs.boards(key), set(pack.contents.board_keys)
    counts = {"new_boards": len(new - old), "lost_boards": len(old - new)}
    said = [say(f"pack.newer.{name}", n=count) for name, count in counts.items() if count]
    said = said or [say("pack.newer.same_boards")]
    if kept.allows_help != pack.cover.allows_help:
        said.append(say("pack.newer.help_on" if pack.cover.allows_help else "pack.newer.help_off"))
    return sentences(*said)
