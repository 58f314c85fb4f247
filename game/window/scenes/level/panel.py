"""What the side panel says during play."""

from datetime import date
from typing import TYPE_CHECKING

from game.play.coach import HIDDEN, NEXT_MOVE
from game.play.session import Result
from game.saves.progress import streak
from game.text.catalogue import say
from game.window import sharing
from game.window.overlay_words import overlay_report, par_figure
from game.window.ui.side_panel import Panel
from game.window.ui.widgets import Button, Card, Stars

if TYPE_CHECKING:
    from game.window.scenes.level.scene import PlayScene

_TIP_KEYS = ("confirm", "hint", "step", "undo", "restart", "overlay", "auto", "rewind")


def play_panel(scene: "PlayScene") -> Panel:
    rows = [[scene.button("undo", scene.undo, "undo"), scene.button("redo", scene.redo, "redo")]]
    rows += [[scene.button("restart", scene.restart, "restart"), scene.button("menu", scene.open_menu, "menu")]]
    if scene.shows_result:
        rows = [[scene.overlay_button()], rows[1][1:] if _is_stuck(scene) else [rows[0][0], rows[1][1]]]
    else:
        showing, is_playing = scene.coach.showing, scene.autoplay.is_on
        hint = scene.button(
            ("hide_hint", "hint", "whole_route")[scene.coach.next_showing], scene.show_hint, "hint", showing != HIDDEN
        )
        auto = "auto" if not is_playing else "resume_auto" if scene.autoplay.is_paused else "pause"
        helps = [
            hint._replace(name="hint"),
            scene.button(auto, scene.auto_solve, "auto", is_playing)._replace(name="auto"),
        ]
        rows = [*([button] for button in (*helps, scene.overlay_button())), *rows]
    return Panel(
        scene.entry.caption(),
        scene.entry.name,
        scene.corner_buttons(),
        *_figures_and_card(scene),
        rows,
        card_has_focus=scene.shows_result,
        card_may_cover_figures=scene.coach.showing != HIDDEN,
    )


def _is_stuck(scene: "PlayScene") -> bool:
    return scene.session.result is not None and not scene.session.result.is_win


def _figures_and_card(scene: "PlayScene") -> tuple[list[tuple[str, str]], Card]:
    mode, board, par = scene.overlay_mode, scene.session.board, scene.coach.par
    if not mode:
        return [(say(f"{scene.kind}.score"), str(scene.session.position.score)), par_figure(par)], _card(scene)
    places_rock = board.opening().next_pick == "obstacle"
    use = "own_rock" if places_rock and mode == "obstacle" else mode
    advice = say(f"{scene.kind}.overlay.use.{use}", confirm=scene.app.input.label("confirm"))
    return overlay_report(scene, None if places_rock else par, advice)


def _card(scene: "PlayScene") -> Card:
    coach, result = scene.coach, scene.session.result
    if scene.autoplay.is_on:
        return _autoplay_card(scene)
    if coach.showing != HIDDEN or coach.waiting:
        return _hint_card(scene)
    if result:
        return _result_card(scene, result)
    if scene.session.replay_stopped_short:
        return Card(say("card.replay_over"), say("card.replay_over_text"), _after_watching(scene))
    hint = coach.hint
    if hint and hint.verdict == "impossible":
        return Card(say("hint.impossible"), say("card.impossible", **_keys(scene)), is_loud=False)
    if hint and hint.verdict == "off_par" and scene.app.settings.warn_lost_par:
        return Card(say("card.par_lost"), say("card.par_lost_text"), [[_rewind_button(scene)]])
    return _resting_card(scene)


def _keys(scene: "PlayScene") -> dict[str, str]:
    reader = scene.app.input
    labels = [reader.label(action) for action in ("up", "left", "down", "right")]
    usual = [say(f"pad.{way}") for way in ("up", "left", "down", "right")]
    move = say("key.pad_moves" if reader.on_pad else "key.arrows") if labels == usual else " ".join(labels)
    return {"move": move} | {action: reader.label(action) for action in _TIP_KEYS}


def _resting_card(scene: "PlayScene") -> Card:
    stage = scene.session.position.next_pick or "move"
    listed, line = scene.entry.in_campaign(), scene.session.history.line
    due = [moves for moves in (listed.tips if listed else ()) if moves < len(line)]
    # A tip on placing the rock is stale once it is placed.
    due = [moves for moves in due if line[moves].next_pick != "obstacle" or stage == "obstacle"]
    if listed and due:
        text = listed.tips[max(due)].format(**_keys(scene))
    else:
        text = say(f"{scene.kind}.stage.{stage}.text", **_keys(scene))
    if scene.entry.source == "sandbox":
        text += "\n" + say("card.sandbox")
    leaves = [[scene.button(f"leave_{scene.entry.source}", scene.back)]] if _is_aside(scene) else []
    return Card(say(f"{scene.kind}.stage.{stage}.title"), text, leaves, is_loud=False)


def _is_aside(scene: "PlayScene") -> bool:
    return scene.entry.source in ("sandbox", "trial", "watch")


def _rewind_button(scene: "PlayScene") -> Button:
    return scene.button("rewind", scene.rewind, "rewind")


def _hint_card(scene: "PlayScene") -> Card:
    coach, hint = scene.coach, scene.coach.hint
    stop = scene.button("stop_search", coach.hide)
    if hint is None:
        return Card(say("card.thinking"), "", [[stop]] if coach.showing == NEXT_MOVE else [])
    title, text, _ = scene.advice(hint)
    buttons = [scene.button("step", scene.take_step, "step")] if hint.route.moves else []
    if hint.rewind:
        buttons = [
            *(button._replace(label=say("button.step_short")) for button in buttons),
            _rewind_button(scene),
        ]
    elif coach.is_searching:
        buttons = [*(button._replace(label=say("button.step_short")) for button in buttons), stop]
    return Card(title, text, [buttons] if buttons else [])


def _autoplay_card(scene: "PlayScene") -> Card:
    autoplay, coach = scene.autoplay, scene.coach
    if not coach.plan:
        return Card(say("card.thinking"), "", [[scene.button("stop_search", autoplay.stop)]])
    is_best = coach.hint.route.proven if coach.hint else bool(coach.par and coach.par.proven)
    title = "replay" if scene.entry.level.replay else "auto" if is_best else "auto_unproven"
    paces = [
        scene.button("slower", lambda: autoplay.change_speed(-1), "zoom_out"),
        scene.button("faster", lambda: autoplay.change_speed(1), "zoom_in"),
    ]
    steps = [scene.button("step_short", scene.take_step, "step"), scene.button("stop", autoplay.stop)]
    text = say("card.auto_text", n=len(coach.plan), speed=f"{autoplay.speed:g}")
    return Card(say("card.paused" if autoplay.is_paused else f"card.{title}"), text, [paces, steps])


def _after_watching(scene: "PlayScene") -> list[list[Button]]:
    return [
        [scene.button("leave_watch", scene.back, lit=True)],
        [scene.button("watch_again", scene.watch_best, "auto")],
    ]


def _result_card(scene: "PlayScene", result: Result) -> Card:
    kind, entry, par, end = scene.kind, scene.entry, scene.coach.par, scene.session.position
    assert par and par.result is not None
    over = end.score - par.result
    target = say("result.par" if par.proven else "result.best_known")
    sentences = [say(f"{kind}.result.{'over' if over > 0 else 'level'}", n=end.score, over=over, target=target)]
    if entry.source == "watch":
        return Card(say("result.watched"), sentences[0], _after_watching(scene))
    if result.automatic or not entry.scores:
        sentences.append(say("result.automatic" if result.automatic else "result.unscored"))
    elif result.unaided:
        sentences.append(say("result.unaided"))
    elif result.stars == 3:
        sentences.append(say("result.aided"))
    onward = "next" if scene.next_entry or scene.next_order else f"leave_{entry.source}" if _is_aside(scene) else "done"
    go_on = scene.button(onward, scene.go_on, lit=result.is_win)
    retry = scene.button("retry", scene.restart, "restart")
    if result.is_win:
        buttons = [[go_on], [retry], [scene.button("watch", scene.watch_best, "auto")]]
        grade = "win" if over > 0 or not par.proven else "perfect" if end.score else "cleared"
        title = say(f"{kind}.result.{grade}")
    else:
        undo, hint = scene.button("undo", scene.undo, "undo"), scene.button("hint", scene.show_hint, "hint")
        buttons = [[undo, _rewind_button(scene)], [retry, hint], *([[go_on]] if result.stars else [])]
        title = say(f"{kind}.result.stuck")
    stars = Stars(result.stars, result.unaided, scene.result_reveal.progress) if entry.scores else None
    if entry.source == "daily" and result.stars:
        buttons.append([scene.button("copy_result", lambda: _copy_daily_result(scene, result, sentences[0]))])
    return Card(title, "\n".join(sentences), buttons, result.is_win, stars)


def _copy_daily_result(scene: "PlayScene", result: Result, outcome: str) -> None:
    text = say(
        "daily.result",
        day=scene.entry.detail,
        mode=say("mode.place" if scene.session.board.opening().next_pick == "obstacle" else f"mode.{scene.kind}"),
        help=say("daily.aided" if scene.session.is_aided else "daily.unaided"),
        stars="★" * result.stars + "☆" * (3 - result.stars) + " 💎" * result.unaided,
        outcome=outcome,
        streak=say("daily.streak", n=streak(scene.app.progress.records(), date.today())),
    )
    sharing.copy_text(scene.app, text, say("notice.copied_result"))
