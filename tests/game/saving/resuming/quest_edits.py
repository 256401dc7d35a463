"""Edits to facts, counters and jobs, and the small game with some of those to edit."""

import json

from tests.game.saving.resuming.edits import GAME, MAP, Draft

_JOBS = {"sweep": "ebike_site", "oil": "bike_stand", "tidy": "pylon_aside"}
_JOB = """
inputs: [unlock]
states:
  locked: {on: {unlock: asked}}
  asked:
    while: [objective: {text: Begin, at: PLACE}, prompt: {at: PLACE, text: Begin, event: NAME_begun}]
    on: {NAME_begun: settling}
  settling: {after: {2: nearly}}
  nearly:
    while: [objective: {text: Finish, at: PLACE}, prompt: {at: PLACE, text: Finish, event: NAME_ended}]
    on: {NAME_ended: over}
  over: {final: true, entry: [add: {helped: 1}]}
"""
_HELPING = """
  helping:
    while: [job: sweep, job: oil, job: tidy]
    always: {to: outage, if: {at_least: {helped: 2}}}

  outage:"""


def with_jobs(folder):
    """The story waits for any two of three."""
    for name, place in _JOBS.items():
        (folder / _file(name)).write_text(_JOB.replace("NAME", name).replace("PLACE", place))
    text = (folder / GAME).read_text().replace("to: outage", "to: helping").replace("\n  outage:", _HELPING)
    (folder / GAME).write_text(text.replace("\nvars:", "\nfacts: {helped: {max: 9}}\nvars:"))
    return folder


class QuestDraft(Draft):
    def add_fact(self):
        """A later step comes to need a fact that an earlier one sets."""
        first, second = self._two_steps()
        self._story["facts"]["permit"] = False
        self._do_in(self._story["states"][first], {"set": {"permit": True}})
        self._require(self._story["states"][second], "permit")
        return f"{second} needs a fact that {first} sets"

    def add_fact_for_jobs(self):
        setter = self.chance.choice(["intro", "breakdown", "ebike", "fetching", "helping"])
        step = self.chance.choice(["asked", "nearly"])
        self._story["facts"]["broom"] = False
        self._do_in(self._story["states"][setter], {"set": {"broom": True}})
        for job in self.chance.sample(list(_JOBS), 2):
            self._require(self.files[_file(job)]["states"][step], "broom")
        self.touched |= {step, "helping"}
        return f"{step}, in two jobs, needs a fact that {setter} sets"

    def count_jobs(self):
        step, later = self.chance.choice(["settling", "nearly", "over"]), self._a_late_step()
        self._story["facts"]["thanks"] = {"max": 9}
        for job in _JOBS:
            self._do_in(self.files[_file(job)]["states"][step], {"add": {"thanks": 2}})
        self._require(self._story["states"][later], {"at_least": {"thanks": 4}})
        return f"{later} needs a counter that each job feeds in {step}"

    def count_missions(self):
        self._story["facts"]["repairs"] = {"max": 9}
        for name in self._missions():
            states = self.files[_file(name)].setdefault("states", {})
            self._do_in(states.setdefault("complete", {}), {"add": {"repairs": 1}})
        self._require(self._story["states"]["watering"], {"at_least": {"repairs": 2}})
        self.touched.add("watering")
        swapped = f", and {self.reorder_missions()}" if self.chance.random() < 0.5 else ""
        return f"watering needs a counter that each repair feeds{swapped}"

    def raise_count(self):
        each, later = self.chance.choice([1, 2, 3]), self._a_late_step()
        needed = {"at_least": {"helped": each * self.chance.choice([3] if each == 1 else [2, 3])}}
        for job in _JOBS:
            self.files[_file(job)]["states"]["over"]["entry"] = [{"add": {"helped": each}}]
        self._story["states"]["helping"]["always"]["if"] = needed
        self._require(self._story["states"][later], needed)
        self.touched.add("helping")
        return f"each job gives {each}, and helping and {later} need {json.dumps(needed)}"

    def add_door(self):
        opener = self.chance.choice([name for name in self._steps() if name not in ("watering", "outro")])
        door = {"name": "wall", "id": "door", "position": [16, 0, -11], "scale": [10, 2, 0.3]}
        self.files[MAP]["children"].append(door)
        self._do_in(self._story["states"][opener], {"hide": "door"})
        self.touched |= {"to_farm", "watering"}
        return f"a door bars the farm until {opener}"

    def add_job(self):
        """One that must be done in an earlier step, or at any time."""
        later, anywhere = self._a_late_step(), self.chance.random() < 0.5
        text = json.dumps(self.files[_file("sweep")]).replace("sweep", "paint").replace("helped", "coats")
        self.files[_file("paint")] = json.loads(text)
        self._story["facts"]["coats"] = {"max": 1}
        helping = self._story["states"]["helping"]
        (self._story if anywhere else helping)["while"].append({"job": "paint"})
        if not anywhere:
            helping["always"]["if"] = {"all": [helping["always"]["if"], "coats"]}
        self._require(self._story["states"][later], "coats")
        return f"{later} needs a new job, of {'the root' if anywhere else 'helping'}"

    def remove_job(self):
        job = self.chance.choice(list(_JOBS))
        del self.files[_file(job)]
        self._story["states"]["helping"]["while"].remove({"job": job})
        self.touched.add("helping")
        return f"remove the job {job}"

    def rename_job(self):
        job = self.chance.choice(list(_JOBS))
        self.files[_file("chore")], self.renamed[job] = self.files.pop(_file(job)), "chore"
        self._replace(["job"], {job: "chore"})
        self.touched.add("helping")
        return f"rename the job {job}"

    @property
    def _story(self):
        return self.files[GAME]

    def _steps(self):
        return [name for name, each in self._story["states"].items() if each.get("on")]

    def _two_steps(self):
        first, second = sorted(self.chance.sample(self._steps(), 2), key=self._steps().index)
        self.touched.add(second)
        return first, second

    def _a_late_step(self):
        self.touched.add(name := self.chance.choice(["to_pylon", "pylon", "to_farm", "watering"]))
        return name

    def _do_in(self, state, action):
        state.setdefault("entry", []).append(action)

    def _require(self, state, guard):
        for event, way in state["on"].items():
            way = way if isinstance(way, dict) else {"to": way}
            state["on"][event] = way | {"if": {"all": [guard, way.get("if", guard)]}}


QUEST_EDITS = [name for name in vars(QuestDraft) if not name.startswith("_")]


def _file(job):
    return f"machines/missions/{job}.yaml"
