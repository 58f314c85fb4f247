"""Finds what is wrong with the text on a screen."""

from functools import cache
from itertools import combinations

from fontTools.ttLib import TTFont

from assets.paths import FOLDER
from game.window.ui.lettering import runs

MOST_PAGES = 5
LEAST_SHRINK_OF_LARGE_TEXT = 0.84


@cache
def _characters(face):
    return set(map(chr, TTFont(FOLDER / "fonts" / face).getBestCmap()))


def missing_glyphs(text, face):
    return {character for part, own in runs(text, face) for character in set(part) - _characters(own)}


def canvases(app):
    """The screen as it is, then page by page if it scrolls."""
    yield app.draw()
    focus = app.scene.focus
    if focus.scroll_limit:
        before, step = focus.scroll, max(focus.scroll_area.height, focus.scroll_limit // MOST_PAGES)
        for scroll in sorted({*range(0, focus.scroll_limit, step), focus.scroll_limit} - {before}):
            focus.scroll = scroll
            yield app.draw()
        focus.scroll = before
        app.draw()


def faults(app, may_be_cut=False):
    found = []
    for canvas in canvases(app):
        for drawn in canvas.texts:
            if drawn.is_cut and not may_be_cut:
                found.append(f"cut: {drawn.text}")
            elif canvas.text_scale == 2 and drawn.shrink < LEAST_SHRINK_OF_LARGE_TEXT and not may_be_cut:
                found.append(f"shrunk: {drawn.text}")
            if drawn.rect and not canvas.rect.contains(drawn.rect):
                found.append(f"outside the window: {drawn.text}")
            if missing := missing_glyphs(drawn.text, drawn.face):
                found.append(f"no glyph for {sorted(missing)}: {drawn.text}")
        pairs = combinations(canvas.texts, 2)
        found += [f"overlap: {one.text} / {other.text}" for one, other in pairs if one.rect.colliderect(other.rect)]
        for control in canvas.focus.controls:
            if not (control.window or canvas.rect.contains(control.rect)):
                found.append(f"outside the window: {control.name}")
        if (area := canvas.focus.scroll_area) and canvas.focus.scroll_limit and area.height < canvas.rect.height / 4:
            found.append("too little room to scroll in")
    return list(dict.fromkeys(found))
