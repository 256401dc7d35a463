"""The facts, the vars and the changes to the town that a new game has and a saved one lacks."""

import json
from collections.abc import Iterator

from fabrik.charts.yaml.nodes import Value
from fabrik.game.level.placements import Hide, Reveal
from fabrik.game.proof.layout import Situation, SituationLayout
from fabrik.game.proof.model import GameModel, Var
from fabrik.game.saving.resuming.mend import Gift
from fabrik.game.verb import Action


def gifts_from(counterparts: list[Situation], now: Situation, layout: SituationLayout) -> list[Gift]:
    """Only where the counterparts agree, so that no choice is made for the player."""
    found = list[Gift]()
    for var in layout.cone.vars if counterparts else ():
        values = {each[layout.fields[var]] for each in counterparts}
        if len(values) == 1 and now[layout.fields[var]] not in values:
            found += list(_gifts(layout.model, var, layout.value(counterparts[0], var)))[:1]
    return found


def _gifts(model: GameModel, var: Var, value: Value) -> Iterator[Gift]:
    chart = model.charts.get(var.owner)
    if var.name in (chart.vars if chart else () if var.owner else model.story.facts):
        yield Gift(f"{var.name} is {json.dumps(value, ensure_ascii=False)}", var.owner, var.name, value)
    for use in model.uses.values() if not var.owner else ():
        action, sets = use.call.value, use.forecast.on_start
        if isinstance(action, Action) and action.lasts and var.name in sets:
            if sets[var.name] == value:
                where = f"{use.call.location.file.name}:{use.call.location.line}"
                words = f"the `{use.call.verb.name}` at {where} is done"
                yield Gift(words, "", var.name, value, action)
            elif isinstance(action, Hide):
                yield Gift(f"{action.target} is back", "", var.name, value, Reveal(action.target))
