"""The window: the loop, scenes, boards, widgets and input. It is handed the puzzles, and names none."""

import os
import sys
from types import ModuleType

# A new window reads pygame's icon through `pygame.pkgdata`, whose imports are a twentieth of the wait for the first
# frame. This is the minimal equivalent that its documentation describes.
_pkgdata = sys.modules["pygame.pkgdata"] = ModuleType("pygame.pkgdata")
vars(_pkgdata)["getResource"] = lambda name: open(os.path.join(sys.modules["pygame"].__path__[0], name), "rb")  # noqa: SIM115
