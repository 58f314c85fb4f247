"""Random input through every scene. For a long run: `python -m tests.game.monkey EVENTS [SEED]`."""

import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pygame

from engine.formats import read_level
from engine.formats.share_code import share_code
from tests.game.screens import FAR_APART, FENCED, PATCH, PINES
from tools.player import NAMED_KEYS, PAD_BUTTONS, Player, key_event

KEYS = [*NAMED_KEYS, *"wasdhbpourj=-", "ctrl+z", "ctrl+y", "ctrl+c", "ctrl+r"] + ["space", "enter", "h"] * 3
TEXTS = [
    PINES, PATCH, FENCED, FAR_APART, "mode: place\n" + PATCH, "3 0", "130 0", "PS", "", "6 1", "SS1-AAAA", "\u200b",
    "name: " + "ß𝄞\t" * 200 + "\nTPS", share_code(read_level(PINES)._replace(replay=("L", "L"))),
]  # fmt: skip
SIZES = [(800, 600), (801, 1001), (1280, 800), (1500, 600)]


def _point(chance, player):
    controls = player.scene.focus.controls
    if controls and chance.random() < 0.6:
        return chance.choice(controls).rect.center
    width, height = player.services.display.window.size
    return chance.randrange(-20, width + 20), chance.randrange(-20, height + 20)


def _events(chance, player, folder):
    roll = chance.random()
    if roll < 0.4:
        name = chance.choice(KEYS)
        return [key_event(kind, name) for kind in (pygame.KEYDOWN, pygame.KEYUP) if chance.random() < 0.95]
    if roll < 0.65:
        at, button = _point(chance, player), chance.choice((1, 1, 1, 1, 2, 3))
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        return [pygame.Event(kind, pos=at, button=button) for kind in kinds if chance.random() < 0.85]
    if roll < 0.78:
        held = [chance.random() < 0.3 for _ in range(3)]
        return [pygame.Event(pygame.MOUSEMOTION, pos=_point(chance, player), buttons=held)]
    if roll < 0.9:
        button = chance.choice(list(PAD_BUTTONS.values()))
        return [pygame.Event(kind, button=button) for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)]
    if roll < 0.99:
        return [
            chance.choice(
                [
                    pygame.Event(pygame.MOUSEWHEEL, x=0, y=chance.randint(-3, 3)),
                    pygame.Event(
                        pygame.CONTROLLERAXISMOTION, axis=chance.randrange(6), value=chance.randint(-32768, 32767)
                    ),
                    pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=chance.randrange(3)),
                    pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0),
                    pygame.Event(pygame.TEXTINPUT, text=chance.choice("a/Ж{😀\u0301")),
                    pygame.Event(chance.choice((pygame.WINDOWFOCUSLOST, pygame.KEYMAPCHANGED))),
                ]
            )
        ]
    if roll < 0.993:
        player.services.display.window.size = chance.choice(SIZES)
        return [pygame.Event(pygame.WINDOWSIZECHANGED)]
    if roll < 0.9955:
        player.go()
        return []
    text = chance.choice(TEXTS)
    if roll < 0.998:
        pygame.scrap.put_text(text)
        return [key_event(pygame.KEYDOWN, "ctrl+v")]
    (folder / "dropped.txt").write_text(text, encoding="utf-8")
    return [pygame.Event(pygame.DROPFILE, file=str(folder / chance.choice(("dropped.txt", "missing", ""))))]


def run(player, count, seed, folder):
    """Gives how many events each kind of scene got."""
    chance, seen = random.Random(seed), Counter()
    random.seed(seed)
    player.link.nodes = 20_000
    while seen.total() < count:
        for event in _events(chance, player, folder):
            seen[type(player.scene).__name__] += 1
            player.app.handle(event)
        if chance.random() < 0.3:
            player.app.tick(chance.choice((1 / 60, 0.1)))
    return seen


def main(count, seed=0):
    import resource

    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", HOME=folder)
        player, seen = Player(Path(folder) / "saves"), Counter()
        for part in range(10):
            seen += run(player, count // 10, seed * 10 + part, Path(folder))
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
            print(f"{seen.total():7} events, peak {peak} MB, {sys.getallocatedblocks():,} live blocks")
        print(dict(seen))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
