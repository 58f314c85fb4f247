"""The scene for each place but the title screen, which the app opens before it imports these."""

from collections.abc import Callable
from datetime import date
from typing import Any

from game.levels.generated import LevelRequest
from game.play.actions import Setup
from game.saves.my_levels import LevelFile
from game.window.base.scene import Scene
from game.window.places import Menu, Naming, OnMap, PackLevels, PackResults, Place, Reviewing, Screen, Story, Waiting
from game.window.scenes.chapters import ChaptersScene
from game.window.scenes.choose_levels import ChooseLevelsScene
from game.window.scenes.controls import ControlsScene
from game.window.scenes.credits import CreditsScene
from game.window.scenes.dialog import Dialog
from game.window.scenes.editor import EditorScene
from game.window.scenes.files import FilesScene
from game.window.scenes.generated import DailyScene, EndlessScene
from game.window.scenes.generating import GeneratingScene
from game.window.scenes.help import HelpScene
from game.window.scenes.level import LevelScene
from game.window.scenes.make_pack import MakePackScene
from game.window.scenes.map import MapScene
from game.window.scenes.my_levels import MyLevelsScene
from game.window.scenes.naming import NamingScene
from game.window.scenes.pack_levels import PackLevelsScene
from game.window.scenes.pack_results import PackResultsScene
from game.window.scenes.packs import PacksScene
from game.window.scenes.recent import RecentScene
from game.window.scenes.review import ReviewScene
from game.window.scenes.settings import SettingsScene
from game.window.scenes.statistics import StatisticsScene
from game.window.scenes.story import StoryScene
from game.window.scenes.waiting import WaitingScene
from game.window.services import Services

_BY_SCREEN: dict[Screen, Callable[[Services], Scene]] = {
    Screen.MAP: MapScene,
    Screen.LEVELS: ChaptersScene,
    Screen.CREDITS: CreditsScene,
    Screen.RECENT: RecentScene,
    Screen.DAILY: DailyScene,
    Screen.ENDLESS: EndlessScene,
    Screen.MY_LEVELS: MyLevelsScene,
    Screen.PACKS: PacksScene,
    Screen.MAKE_PACK: MakePackScene,
    Screen.CHOOSE_LEVELS: ChooseLevelsScene,
    Screen.FILES: FilesScene,
    Screen.STATISTICS: StatisticsScene,
    Screen.SETTINGS: SettingsScene,
    Screen.CONTROLS: ControlsScene,
    Screen.HELP: HelpScene,
}
_BY_TYPE: dict[type, Callable[[Services, Any], Scene]] = {
    OnMap: MapScene,
    Story: StoryScene,
    date: DailyScene,
    PackLevels: PackLevelsScene,
    PackResults: PackResultsScene,
    Waiting: WaitingScene,
    Menu: Dialog,
    Naming: NamingScene,
    Reviewing: ReviewScene,
    Setup: LevelScene,
    LevelFile: EditorScene,
    LevelRequest: GeneratingScene,
}


def scene_for(services: Services, place: Place) -> Scene:
    return _BY_SCREEN[place](services) if isinstance(place, Screen) else _BY_TYPE[type(place)](services, place)
