"""Says what a level's panel shows."""

from collections.abc import Mapping

from engine.puzzle import Pick
from game.levels.campaign import stops
from game.play.actions import Action, Mode
from game.play.advice import Rung
from game.play.aids import Aids
from game.play.controller import Controller
from game.play.results import result_message, way_back
from game.play.screen import CardContent, LevelScreen, Offer, Offers, par_figure
from game.text import catalogue
from game.text.catalogue import say, sentences
from solvers.hints import Verdict

Keys = Mapping[str, str]
"""The label of each action's key, and of the four directions together as `move`."""

_RUNG_NAMES = {None: "hide_hint", Rung.NUDGE: "hint", Rung.MOVE: "show_move", Rung.ROUTE: "whole_route"}
_UNDO, _REDO, _RESTART, _MENU, _REWIND = (
    Offer(action.value, action) for action in (Action.UNDO, Action.REDO, Action.RESTART, Action.MENU, Action.REWIND)
)
_CANCEL = Offer("stop_search", Action.STOP)
_SECONDS_UNTIL_THINKING = 0.1
"""After a step along a route, its card stays for that long while the next is on its way."""


def describe(level: Controller, aids: Aids, keys: Keys, has_next: bool) -> LevelScreen:
    kind = level.board.kind
    caption = level.entry.caption()
    if level.mode is not Mode.PLAYING:
        caption = say(f"caption.{level.mode.name.lower()}", puzzle=say(f"{kind}.short_name"))
    figures = [(say(f"{kind}.score"), str(level.position.score)), par_figure(level.analysis.par)]
    message = None if level.overlays.shown else _message(level, aids, keys, has_next)
    offers = [[_UNDO, _MENU]] if level.shows_result else [[_UNDO, _REDO], [_RESTART, _MENU]]
    if message:
        message = message._replace(offers=_allowed(level, message.offers))
        if level.is_gem_at_stake and (warning := _gem_warning(level, message, keys)):
            message = message._replace(footnote="\n".join(filter(None, (warning, message.footnote))))
    return LevelScreen(caption, figures, message, offers, _allowed(level, _quiet_offers(level)))


def _gem_warning(level: Controller, message: CardContent, keys: Keys) -> str:
    offered = {offer.action for row in message.offers for offer in row}
    if Action.REVIEW in offered:
        return say("card.gem.result")
    if Action.REWIND in offered and not (level.hints.rung and level.analysis.plan):
        return say("card.gem.rewind")
    rule = "rule" if level.first_rung is Rung.NUDGE else "rule_without_nudge"
    return "" if offered or message.is_loud else say(f"card.gem.{rule}", **keys)


def _allowed(level: Controller, rows: Offers) -> Offers:
    return [kept for row in rows if (kept := [offer for offer in row if level.allows(offer.action)])]


def _quiet_offers(level: Controller) -> Offers:
    shown, autoplay, hints = level.overlays.shown, level.autoplay, level.hints
    overlay_label = say(f"{level.board.kind}.overlay.{shown or Pick.OBSTACLE}.button")
    overlay = Offer("overlay", Action.OVERLAY, bool(shown), overlay_label)
    to_pin = [Offer("to_pin", Action.TO_PIN)] if level.play.checkpoint else []
    if level.shows_result:
        return [to_pin, [overlay]]
    hint_label = say(f"button.{_RUNG_NAMES[hints.next_rung(Rung.NUDGE)]}")
    auto = "resume_auto" if autoplay.is_paused else "pause" if autoplay.is_on else "auto"
    auto_label = say("button.play" if auto == "auto" and not level.mode.is_steered else f"button.{auto}")
    # The first chapter is too short for a pin or an overlay to help. The menu and the result still offer them.
    is_plain = level.entry.in_campaign() in stops()[0].main.levels and not (shown or to_pin)
    return [
        [] if hints.rung or shown or is_plain else [Offer("pin", Action.PIN), *to_pin],
        [
            Offer("hint", Action.HINT, bool(hints.rung), hint_label),
            Offer("auto", Action.AUTO, autoplay.is_on, auto_label),
        ],
        [] if is_plain else [overlay],
    ]


def _message(level: Controller, aids: Aids, keys: Keys, has_next: bool) -> CardContent:
    hint = level.analysis.hint
    if (level.hints.rung and not level.autoplay.is_on) or level.waiting:
        return _hint_message(level, keys)
    if level.shows_result:
        return result_message(level, aids, has_next)
    if level.autoplay.is_on or not level.mode.is_steered:
        return _autoplay_message(level)
    if level.position.finished:
        return CardContent(say("card.scoring"), is_loud=False)
    if hint and level.entry.allows_help:
        if hint.verdict is Verdict.IMPOSSIBLE:
            return CardContent(say("hint.impossible"), say("card.impossible", **keys), is_loud=False)
        if hint.route.is_impossible:
            text = say("card.lost_text", n=hint.rewind or 1, **keys)
            return CardContent(say("card.lost"), text, [[_REWIND]])
        if hint.verdict is Verdict.OFF_PAR and level.services.settings.warn_lost_par:
            return CardContent(say("card.par_lost"), say("card.par_lost_text"), [[_REWIND]])
    return _resting_message(level, aids, keys)


def _resting_message(level: Controller, aids: Aids, keys: Keys) -> CardContent:
    pick, listed, history = level.position.next_pick, level.entry.in_campaign(), level.play.history
    stage = f"{level.board.kind}.stage.{pick or 'move'}"
    tips = listed.tips if listed and level.mode is Mode.PLAYING else {}
    if level.first_rung is not Rung.NUDGE:
        # A tip that names the key promises a nudge.
        tips = {moves: key for moves, key in tips.items() if "{hint}" not in catalogue.message(key).text}
    # A tip on placing the obstacle is stale once it is placed.
    is_placed = level.board.places_obstacle and pick is not Pick.OBSTACLE
    due = [moves for moves in tips if is_placed <= moves <= history.cursor - history.line_start]
    if due:
        text = say(tips[max(due)], **keys)
    else:
        text = "\n".join(filter(None, (level.entry.level.note, *_rules(level, aids, stage, keys))))
    footnote = (
        say("card.sandbox") if level.mode is Mode.SANDBOX else "" if level.entry.allows_help else say("card.no_help")
    )
    leave = way_back(level)
    title = say(f"{stage}.{'title' if pick else aids.goal(level.board)}")
    return CardContent(title, text, [[leave]] if leave else [], False, footnote)


def _rules(level: Controller, aids: Aids, stage: str, keys: Keys) -> list[str]:
    things = [say(f"board.thing.{thing}") for thing in aids.things_to_explain(level.board)]
    if level.position.next_pick or not things:
        return [say(f"{stage}.text", **keys), *things]
    if level.entry.in_campaign():
        return things[-1:]  # the journey has taught the others before
    return [say(f"{stage}.keys", **keys), *things]


def _hint_message(level: Controller, keys: Keys) -> CardContent:
    hints, hint, answer = level.hints, level.analysis.hint, level.analysis.answer
    if not (hints.advice and (hint or (answer.seconds < _SECONDS_UNTIL_THINKING and not answer.done))):
        return CardContent(say("card.no_solver"), say("card.no_solver_text")) if answer.done else _thinking()
    title, text, _ = hints.advice
    others = [_REWIND] if hint and hint.rewind else [_CANCEL] if hint and not answer.done else []
    has_step = hint.route.moves if hint else level.plan
    steps = [Offer("step", Action.STEP, label=say("button.step_short") * bool(others))] if has_step else []
    shown = None if hints.line is None else hints.lines[hints.line][0]
    ways = [way for way in dict.fromkeys(way for way, _ in hints.lines) if isinstance(way, str)]
    proofs = [Offer(f"why {way}", Action.NEXT_PROOF, way == shown, say(f"button.why_not.{way}"), way) for way in ways]
    is_nudge = hints.rung is Rung.NUDGE
    return CardContent(title, text, [proofs, others if is_nudge else steps + others], True, _next_press(level, keys))


def _next_press(level: Controller, keys: Keys) -> str:
    hints = level.hints
    if hints.line is not None:
        return say("card.next.line", **keys)
    following = hints.next_rung(level.first_rung)
    if following is Rung.MOVE:
        costly = "move_or_rewind_for_gem" if level.analysis.hint and level.analysis.hint.rewind else "move_for_gem"
        return say(f"card.next.{costly if level.is_gem_at_stake else 'move'}", **keys)
    if following is Rung.ROUTE:
        return say("card.next.route_or_proof" if hints.lines else "card.next.route", **keys)
    costs_stars = level.scores and level.plan
    return sentences(say("card.next.hide", **keys), say("card.auto_stars") if costs_stars else "")


def _thinking() -> CardContent:
    return CardContent(say("card.thinking"), "", [[_CANCEL]])


def _autoplay_message(level: Controller) -> CardContent:
    autoplay, analysis = level.autoplay, level.analysis
    if not level.plan:
        return _thinking()
    is_best = analysis.hint.route.proven if analysis.hint else bool(analysis.par and analysis.par.proven)
    title = "replay" if level.mode is Mode.REPLAYING else "auto" if is_best else "auto_unproven"
    offers = [
        [Offer("slower", Action.SLOWER), Offer("faster", Action.FASTER)],
        [Offer("step_short", Action.STEP), Offer("stop", Action.STOP if level.mode.is_steered else Action.LEAVE)],
    ]
    text = say("card.auto_text", n=len(level.plan), speed=autoplay.speed)
    title = title if autoplay.is_on and not autoplay.is_paused else "paused"
    return CardContent(say(f"card.{title}"), text, offers, footnote=say("card.auto_stars") if level.scores else "")
