"""Nobody has listened to the music, so it is measured, as pygame decodes and plays it."""

import math
import re
import time
from array import array
from itertools import pairwise

import pygame
import pytest

from assets.paths import FOLDER
from game.window.boards.regions import REGIONS
from game.window.sound import Sounds

FILES = sorted((FOLDER / "music").glob("*.ogg"))
RATE = 32_000
FULL_SCALE = 32_768
FRAME = 1 / 60


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def decoded(path):
    """The stretch that the file's tags say to repeat, as left and right samples in turn."""
    start, length = (int(re.search(tag + rb"=(\d+)", path.read_bytes())[1]) for tag in (b"LOOPSTART", b"LOOPLENGTH"))
    return array("h", pygame.mixer.Sound(path).get_raw())[2 * start : 2 * (start + length)]


def decibels(samples):
    return 20 * math.log10(math.hypot(*samples) / math.sqrt(len(samples)) / FULL_SCALE)


def sharpest_bend(samples):
    """A click is a sudden change of slope."""
    slopes = [after - before for before, after in pairwise(samples)]
    return max(abs(after - before) for before, after in pairwise(slopes))


def test_the_music_adds_at_most_four_megabytes():
    assert len(FILES) == len(REGIONS)
    assert sum(path.stat().st_size for path in FILES) <= 4_000_000


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_piece_is_quiet_even_unclipped_and_joins_its_own_start(path):
    pygame.mixer.init(RATE, allowedchanges=0)
    samples = decoded(path)
    assert len(samples) > 50 * 2 * RATE
    assert max(max(samples), -min(samples)) < FULL_SCALE / 2
    assert -29 < decibels(samples[::17]) < -26
    three_seconds = 3 * 2 * RATE
    stretches = [decibels(samples[at : at + three_seconds : 17]) for at in range(0, len(samples), three_seconds)][:-1]
    assert min(stretches) > -38 and max(stretches) < -21
    for channel in (samples[0::2], samples[1::2]):
        end, start = channel[-RATE // 100 :], channel[: RATE // 100]
        assert sharpest_bend(end + start) <= max(sharpest_bend(end), sharpest_bend(start)) + 3


def test_the_mixer_loops_without_adding_or_losing_a_sample(tmp_path, monkeypatch):
    """SDL's `disk` driver writes down what a speaker would be sent."""
    heard = tmp_path / "sdlaudio.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    pygame.mixer.init(RATE, buffer=8192, allowedchanges=0)
    piece = decoded(FOLDER / "music/orchard.ogg").tobytes()
    playing("orchard")
    enough = heard.stat().st_size + len(piece) + 4 * RATE
    while heard.stat().st_size < enough:
        time.sleep(0.01)
    pygame.mixer.quit()
    assert piece[-RATE:] + piece[:RATE] in heard.read_bytes()


def run(sounds, seconds):
    """Gives the mixer's volume after each frame."""
    volumes = []
    for _ in range(round(seconds / FRAME)):
        sounds.update(FRAME)
        volumes.append(pygame.mixer.music.get_volume())
    return volumes


def playing(region, volume=100):
    sounds = Sounds()
    sounds.music_volume = volume
    sounds.play_music(region)
    sounds.start()
    run(sounds, 1)
    return sounds


@pytest.fixture
def loaded(monkeypatch):
    regions, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (regions.append(path.stem), load(path)))
    return regions


def test_a_new_region_fades_the_old_music_out_and_its_own_in(loaded):
    sounds = playing("dusk", volume=50)
    sounds.play_music("palace")
    volumes = run(sounds, 2)
    assert loaded == ["dusk", "palace"]
    assert min(volumes) == 0 and volumes[-1] == 0.5
    assert all(abs(after - before) < 0.03 for before, after in pairwise([0.5, *volumes]))


def test_the_music_plays_on_for_the_same_region_and_after_a_glance_at_another(loaded):
    sounds = playing("dusk")
    sounds.play_music("dusk")
    assert set(run(sounds, 0.3)) == {1}
    sounds.play_music("frost")
    run(sounds, 0.3)
    sounds.play_music("dusk")
    assert run(sounds, 0.5)[-1] == 1
    assert loaded == ["dusk"]


def test_at_no_volume_nothing_is_decoded(loaded):
    sounds = playing("dusk", volume=0)
    assert not loaded
    sounds.music_volume = 25
    assert run(sounds, 1)[-1] == 0.25 and pygame.mixer.music.get_busy()
    sounds.music_volume = 0
    sounds.update(FRAME)
    assert not pygame.mixer.music.get_busy()


def test_asking_for_no_music_ends_it():
    sounds = playing("dusk")
    sounds.play_music(None)
    run(sounds, 1)
    assert not pygame.mixer.music.get_busy()


def test_with_no_audio_device_there_is_silence_and_no_error(loaded, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    sounds = Sounds()
    sounds.volume = sounds.music_volume = 100
    sounds.start()
    sounds.play_music("dusk")
    sounds.update(FRAME)
    sounds.play("win")
    assert not pygame.mixer.get_init() and not loaded
