import re
from random import Random

import pytest

from fabrik.game.device.reader import read_device
from tests.formats.mutating import in_words
from tests.game.device.checking import RADIO, TEXT, edited, only_problem, problems_in
from tests.playing import Playing

MISSION = "machines/missions/radio.yaml"


@pytest.mark.parametrize(
    ("old", "new", "at", "words"),
    [
        ("  fuse: {fits: fuse}\n", "", "blown:", "add one such as `new_fuse: {fits: fuse, rating: 1 A}`"),
        ("through: lead, ", "", "loose:", "no part needs 'lead'. Give one `through: lead`."),
        ("500 mA", "16A", "bodged:", "'small_fuse' is good enough for 'fuse'"),
        ("{tuning: 94}", "{tuning: 98}", "detuned:", "'98' is the right stop of 'tuning'"),
        ("{unplugged: lead}", "{dead: fuse}", "loose:", "'loose' and 'blown' look alike"),
        ("    working: {glow: dial_lamp, sound: hum, text: Music}\n", "", "parts:", "nothing shows whether"),
        ("screw_2, latch", "{tuning: 94}", "blown:", "no order of deeds mends 'blown'"),
        ("over: [fuse,", "over: [power, fuse,", "power:", "the switch 'power', but 'back' is in its way"),
        ("screw_2, latch", "{power: on}", "lead:", "no way to close the device and switch it on"),
    ],
)
def test_what_is_unfair_is_told_once_with_its_fix(radio, write, old, new, at, words):
    assert words in only_problem(edited(old, new), at, radio, write).message


def test_faults_that_look_alike_are_named_and_the_fix_tells_them_apart(radio, write):
    text = re.sub(r"  (loose|crossed|shorted|bodged):.*\n", "", TEXT) + "  silent: {dead: amplifier}\n"
    blind = re.sub(r", (probe|damage): \w+", "", text)
    message = only_problem(blind, "blown:", radio, write).message
    assert "'blown' and 'silent' look alike" in message and "Give 'fuse' a `probe`" in message
    assert (
        problems_in(write(blind.replace("1 A", "1 A, probe: after_fuse"), "devices/radio.yaml"), radio) == []
    )


def mutated(seed):
    """Mostly into another device that reads well: a word for one of its like, or an entry gone or added."""
    random, text = Random(seed), TEXT
    if seed % 4 == 0:
        return in_words(text.encode(), random)
    things = ["power", "tuning", "grille", "latch", "lead", "back", "screw_1", "fuse", "wiring", "amplifier"]
    likes = [
        things,
        ["press", "turn", "slide", "swing", "plug"],
        ["blows", "stalls", "dead"],
        ["94", "96", "100"],
    ]
    for _ in range(random.choice([1, 1, 2, 3])):
        like, thing = random.choice([things, *likes]), random.choice(things)
        added = [
            f"held_by: {thing}",
            f"over: {thing}",
            "springs: 2",
            "comes_off: true",
            "leaks: 0.5",
            "starts: on",
        ]
        pattern, new = random.choice(
            [
                (rf"(?:(?<=[:,] )|(?<=[\[{{]))({'|'.join(like)})\b", random.choice(like)),
                (r"(?m)^  \w+: .*\n|, \w+: \w+|isolator.*", ""),
                (r"(?m)(?=\}$)", f", {random.choice(added)}"),
            ]
        )
        found = random.choice(list(re.finditer(pattern, text)))
        text = text[: found.start()] + new + text[found.end() :]
    return text.encode()


def is_finished(copy, fault):
    copy.write(MISSION, f"use: device_repair\nwith: {{object: radio, device: radio, faults: ['{fault}']}}\n")
    game = Playing(copy.load())
    return game.run.until(lambda: game.finished or game.world.seconds > 240) and game.finished


def test_a_mutated_device_is_refused_or_else_can_be_mended(radio, radio_copy):
    file, passed = radio_copy.folder / RADIO, {}
    for seed in range(60):
        file.write_bytes(mutated(seed))
        problems = problems_in(file, radio)
        assert all(each.line >= 1 and each.remark for each in problems), seed
        passed |= {} if problems else {read_device(file).digest: seed}
    assert len(passed) > 3, "the damage is too coarse to reach the proof"
    for seed in list(passed.values())[-2:]:
        file.write_bytes(mutated(seed))
        assert is_finished(radio_copy, Random(seed).choice(list(read_device(file).faults))), seed


def test_a_device_on_a_mirrored_placement_can_be_mended(radio_copy):
    radio_copy.edit("assets/map.json", '"radio",', '"radio", "scale": [-1, 1, 1],')
    assert is_finished(radio_copy, "crossed")
