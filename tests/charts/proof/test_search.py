import json
from collections import Counter

from fabrik.charts import load_chart
from fabrik.charts.proof.search import Limit
from fabrik.charts.proof.verdict import prove
from fabrik.charts.trace import trace
from fabrik.problems import ContentError
from tests.charts.proof.brute_force import VERBS, BruteForce, TooBigError, random_machine


def compare(chart):
    try:
        truth = BruteForce(chart)
    except TooBigError:
        return "too big"
    except ContentError:
        truth = None
    errors = [problem for problem in prove(chart, Limit(20_000)).problems if problem.severity == "error"]
    codes = {problem.code for problem in errors}
    if truth is None:
        assert codes == {"endless-loop"}
        return "endless"
    if not truth.stuck:
        assert codes == set()
        return "proven"
    assert codes in ({"soft-lock"}, {"unproven"})
    if codes == {"unproven"}:
        assert any(key[4] for key in truth.sure), "only timers can keep a counter-example from replaying"
        return "unproven"
    for problem in errors:
        last = trace(chart, list(problem.trace))[-1]
        assert (last.active, last.vars["v"]) in [key[:2] for key in truth.stuck]
    return "soft-lock"


def test_the_proof_agrees_with_a_brute_force_search(write, monkeypatch):
    for module in ("machine", "proof.steps"):  # or a third of the time would go on running endless loops
        monkeypatch.setattr(f"fabrik.charts.{module}.MAX_TRANSITIONS", 200)
    verdicts = Counter()
    for seed in range(75):
        print("seed", seed)
        verdicts[compare(load_chart(write(json.dumps(random_machine(seed))), VERBS))] += 1
    print(verdicts)
    assert verdicts["proven"] > 8
    assert verdicts["soft-lock"] > 20
    assert verdicts["unproven"] < 5
