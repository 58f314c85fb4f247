"""The open scenes, from the title screen up."""

from collections.abc import Callable

from game.window.base.scene import Scene
from game.window.places import Place


class SceneStack:
    def __init__(self, build: Callable[[Place], Scene], on_change: Callable[[], None]) -> None:
        self.scenes: list[Scene] = []
        self.places: list[Place] = []
        self._build, self._on_change = build, on_change

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def page(self) -> Scene:
        """The top scene that is no dialog."""
        return next(scene for scene in reversed(self.scenes) if not scene.IS_DIALOG)

    @property
    def running(self) -> Scene:
        """The top scene, or the page that it leaves in full view."""
        return self.page if self.top.IS_DIALOG and not self.top.dims_page else self.top

    def open(self, *places: Place, keep: int | None = None) -> None:
        if self.scenes:
            self.top.leave()
        kept = len(self.scenes) if keep is None else keep
        self.scenes[kept:] = [self._build(place) for place in places]
        self.places[kept:] = places
        self.top.enter()
        self._on_change()

    def close(self) -> None:
        self.open(keep=max(len(self.scenes) - 1, 1))
