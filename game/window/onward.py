"""Where a finished level leads, and the ways through the journey that several screens share."""

from game.levels.campaign import CampaignLevel, main_path
from game.levels.entries import Entry, Source, campaign_entry
from game.levels.generated import endless_again
from game.play.actions import Mode, Setup
from game.window.input.events import Press
from game.window.places import Place, Screen, Story
from game.window.services import Services

_ENDING, _CROWNING = ("fitting", "home"), ("every_gem",)


def following(entry: Entry, services: Services) -> Place | None:
    """Between two chapters lies the map, and after the last, the ending."""
    if entry.source is Source.ENDLESS:
        return endless_again(entry)
    if in_pack := services.packs.following(entry):
        return Setup(in_pack, Mode.REPLAYING if in_pack.source is Source.RESULTS else Mode.PLAYING)
    if not (listed := entry.in_campaign()):
        return None
    if not (onward := listed.following):
        return ending(is_crowned=False) if listed.is_main else None
    return Setup(campaign_entry(onward)) if onward.region == listed.region else Screen.MAP


def onward_name(place: Place | None, usual: str) -> str:
    """The name in `button` of the way to that place."""
    return "ending" if isinstance(place, Story) else "to_map" if place is Screen.MAP else usual


def go_on(services: Services, place: Place | None) -> None:
    """From the finished level on top: to that place, or else back."""
    first, second = main_path()[:2]
    if isinstance(place, Setup) and place.entry.in_campaign() == second and services.journey.is_opening_due():
        place = Story((first.region,), place)  # Begin went straight to the first level
    if place is None:
        services.navigator.close()
    else:
        services.navigator.open(place, keep=1 if place is Screen.MAP else -1)
    crown_if_due(services)


def crown_if_due(services: Services) -> None:
    if services.journey.is_crowning_due():
        services.journey.note_crowning()
        services.navigator.open(Story(_CROWNING))


def ending(is_crowned: bool) -> Story:
    return Story(_ENDING + _CROWNING * is_crowned, Screen.CREDITS)


def way_into(services: Services, listed: CampaignLevel) -> Place:
    """A chapter's card comes before its first level, until the player has begun there."""
    setup = Setup(campaign_entry(listed))
    play = services.progress.play(listed.level.board)
    is_new = listed == listed.stop.main.levels[0] and not (play.moves or play.steps)
    return Story((listed.region,), setup) if is_new else setup


def switches_view(press: Press) -> bool:
    """Between the map and the list. A gamepad has no button for `tool`."""
    return not press.repeat and press.action == _view_switch(press.on_pad)


def view_switch_label(services: Services) -> str:
    return services.input.label(_view_switch(services.input.on_pad))


def _view_switch(on_pad: bool) -> str:
    return "overlay" if on_pad else "tool"
