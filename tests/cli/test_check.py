import json
import shlex

TRAP = "inputs: [go, fall]\nstates:\n  start: {on: {go: end, fall: pit}}\n  pit:\n  end: {final: true}\n"


def test_json_has_each_problem_with_its_trace(command, write):
    done = command("check", write(TRAP), "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["ok"]) == (1, False)
    assert report["machines"] == [{"name": "machine", "file": "machines/machine.yaml", "situations": 3}]
    expected = {
        "severity": "error",
        "code": "soft-lock",
        "file": "machines/machine.yaml",
        "line": 4,
        "trace": ["fall"],
    }
    assert expected.items() <= report["problems"][0].items()


def test_the_text_shows_the_line_and_a_command_that_can_be_pasted(command, write):
    said = command("check", write(TRAP, "a trap.yaml")).stderr
    assert "   4 |   pit:\n" in said
    pasted = shlex.split(said.split("To see it: ")[1])
    assert command(*pasted[1:]).stdout.split()[-1] == "pit"


def test_warnings_alone_pass(command, write):
    done = command("check", write("states: {a: , b: }"))
    assert (done.returncode, "warning[unreachable]" in done.stderr) == (0, True)


def test_a_template_is_checked_through_the_files_that_use_it(command, write):
    template = write("params: {event: null}\nstates:\n  a: {on: {$event: nowhere}}\n", "flow.yaml")
    for name in ("one", "two"):
        write("use: flow\nwith: {event: go}", f"missions/{name}.yaml")
    (problem,) = json.loads(command("check", template, "--json").stdout)["problems"]
    assert (problem["file"], problem["line"]) == ("machines/flow.yaml", 3)
    assert "one.yaml:1, machines/missions/two.yaml:1" in problem["message"]


def test_one_file_of_a_content_folder_is_checked_against_its_assets(command, copy):
    copy.edit("machines/missions/pylon.yaml", "line: pylon_relay,", "line: pylon_realy,")
    assert command("check", "machines/missions/ebike.yaml", cwd=copy.folder).returncode == 0
    assert (
        "Did you mean 'pylon_relay'?" in command("check", copy.folder / "machines/missions/pylon.yaml").stderr
    )


def test_a_whole_game_is_proven(command, small):
    report = json.loads(command("check", "--json", cwd=small.folder).stdout)
    assert (report["ok"], report["problems"]) == (True, [])
    assert {"game", "ebike", "pylon", "pylon-haul"} < {machine["name"] for machine in report["machines"]}
