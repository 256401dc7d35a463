"""The fields of a device, and of its controls, parts, spares and stations."""

from functools import partial

from imgui_bundle import imgui

from fabrik.editor.documents.devices import flow, roles
from fabrik.editor.documents.devices.axis_drag import axis_text
from fabrik.editor.documents.devices.outline import THINGS, Address, gesture_of, names_in, positions_in
from fabrik.editor.panels import widgets
from fabrik.editor.panels.devices.axis_gizmo import travel_of
from fabrik.editor.panels.devices.form import Form, draw_member, group
from fabrik.game.controls.control import GESTURES

_HELD_BY = "What must be undone before it can move. For a screw, click its node and make it one."


def draw_device(form: Form) -> None:
    state, outline = form.state, form.state.reading.outline
    form.one_of("Model", "model", state.editor.project.model_cache.sources, needed=True)
    form.text("About", "description")
    passed = (positions_in(each, "through") for each in outline.section("parts").values())
    bare = {name for through in passed for name, stop in through.items() if not stop}
    switches = [
        it for it, its in outline.controls.items() if it in bare and gesture_of(its) not in ("plug", "rub")
    ]
    form.one_of("Isolator", "isolator", switches, "The switch that must be off before a part is touched")
    form.text("At once", "at_once", "2", "How many faults it can have together, from 1 to 3")


def draw_control(form: Form) -> None:
    state, address, outline = form.state, form.address, form.state.reading.outline
    gesture, node = gesture_of(outline.entry(address)), outline.node_of(address)
    if picked := widgets.choice("Gesture", gesture, GESTURES):
        state.edit(roles.set_gesture, address, picked)
    if gesture and not (node in state.named and state.control):
        form.node("Node", gesture, drawn=True, needed=True)
    form.text("Label", "label", address.name, "Its name on screen")
    form.text("Stops", "stops", ", ".join(outline.stops_of(address.name)), "Their names, with commas between")
    if gesture != "rub":
        mount = state.layout.mounts.get(address.name) if state.layout else None
        form.text("Axis", "axis", axis_text(mount.axis) if mount else "", "Drag the white knob in the view.")
        unit = "degrees" if gesture in ("turn", "swing") else "metres"
        usual = f"{travel_of(mount):.3g} {unit}" if mount else unit
        form.text("Travel", "travel", usual, f"In {unit}. Drag the diamond in the view.")
    form.movement()
    form.positions("Held by", "held_by", [*outline.controls, *outline.screws], _HELD_BY)
    form.under()
    if address.section == "covers" or form.word("over"):
        things = [each.name for each, _ in outline.entries(*THINGS) if each != address]
        form.names("Over", "over", things, "What it hides until it is at its last stop")
        form.flag("It comes off", "comes_off", "At its last stop it goes to the mat.")
    with group("More") as shown:
        if shown:
            _draw_more_of_control(form, gesture)


def _draw_more_of_control(form: Form, gesture: str) -> None:
    state = form.state
    form.one_of("Starts", "starts", state.reading.outline.stops_of(form.address.name), "Where it is found")
    form.text("Springs", "springs", "never", "The seconds after which it goes back to its first stop")
    form.node("Pivot", "pivot", "The node that it turns about")
    form.node("Grip", "grip", "The node that it is taken by")
    if gesture == "plug":
        form.node("Loose", "loose", "Where it hangs when it is out")
        form.node("Swapped", "swapped", "A socket in which it is reversed")
        form.node("Lead", "lead", "Where its cable comes from")
    if form.address.section != "covers" and not form.word("over"):
        form.flag("It comes off", "comes_off", "At its last stop it goes to the mat.")
    form.one_of("Tool", "tool", state.editor.project.model_cache.sources, "A model that is shown working it")
    form.one_of("Sound", "sound", state.sounds["sound"], "At a stop")


def draw_part(form: Form) -> None:
    state, name, outline = form.state, form.address.name, form.state.reading.outline
    form.text("Label", "label", name, "Its name on screen")
    if not state.node:
        form.node("Node", "node", "Only a part that a spare fits needs one.", drawn=True)
    form.text("Gives", "gives", "what it is fed", "An amount of its own, such as 9 V or 3 bar")
    form.text("Rating", "rating", form.word("gives") or "any spare suits", "What a spare must be rated")
    feeders = [each for each in outline.section("parts") if not flow.why_no_link(outline, each, name)]
    form.names("From", "from", feeders, "Or drag from a part to this one, in the flow.")
    change, remove = (partial(state.edit, each, name) for each in (flow.pass_through, flow.take_off))
    tip = "With no stop it is a switch, a plug or dirt. With one it is an adjustment."
    form.positions("Through", "through", outline.section("controls"), tip, change, remove)
    form.positions("Held by", "held_by", [*outline.controls, *outline.screws], _HELD_BY)
    form.under()
    form.node("Test point", "probe", "Where the player measures what it passes on")
    _draw_spares(form)
    for symptom, title in (("working", "When it works"), ("failing", "When it fails")):
        has_one = bool(outline.entry(form.address).get(symptom))
        with group(title, is_open=has_one) as shown:
            if shown:
                _draw_symptom(form, symptom)
    with group("More") as shown:
        if shown:
            form.node("Damage", "damage", "A node that shows on it when it is dead", drawn=True)
            form.text("Leaks", "leaks", "0", "The share that it still passes when it is dead, up to 0.8")
            form.flag("Shares its flow", "shares", "What one of its branches takes, the others lack")
            form.flag("One way only", "one_way", "It passes nothing backwards")
            for symptom, title in (
                ("excess", "When it gets too much"),
                ("leaking", "When it leaks"),
                ("straining", "When it strains"),
            ):
                with group(title, is_open=bool(outline.entry(form.address).get(symptom))) as is_shown:
                    if is_shown:
                        _draw_symptom(form, symptom)


def _draw_spares(form: Form) -> None:
    state, name = form.state, form.address.name
    spares = [it for it, its in state.reading.outline.entries("spares") if name in names_in(its, "fits")]
    for at, spare in enumerate(spares):
        draw_member("Spares" * (not at), spare.name, partial(state.edit, roles.remove, spare))
        imgui.same_line(imgui.get_window_width() - 62)
        if widgets.button(f"Edit##{spare.name}"):
            state.choose(spare)
    widgets.label("Spares" * (not spares))
    if widgets.button(
        "+ Add a spare", "One that is in the case. It needs the part's node.", usable=state.node
    ):
        state.edit(roles.add, "spares", name, {"fits": name})


def _draw_symptom(form: Form, symptom: str) -> None:
    form.text("Text", f"{symptom}.text", "", "A few words on screen")
    form.node("Glows", f"{symptom}.glow", drawn=True)
    form.node("Spins", f"{symptom}.spin", drawn=True)
    if form.word(f"{symptom}.spin"):
        form.text("About", f"{symptom}.axis", "its thinnest way", "x, -z, or three numbers")
    emitters = [name for name, row in form.state.named.items() if "emit" in row.node.extras]
    form.one_of("Emits", f"{symptom}.emit", emitters, "A node that has the custom property `emit`")
    form.one_of("Sound", f"{symptom}.sound", form.state.sounds["ambience"])
    if symptom == "failing" and form.state.reading.outline.entry(form.address).get(symptom):
        form.flag("Only if something reaches it", "failing.needs_flow")
        form.flag("Less as the flow comes right", "failing.fades")


def draw_spare(form: Form) -> None:
    state = form.state
    form.names("Fits", "fits", state.reading.outline.section("parts"))
    form.text("Rating", "rating", "the part's own", "With another rating it is a wrong spare, or a weak one.")
    form.text("Label", "label", "the part's own")
    form.one_of("Model", "model", state.editor.project.model_cache.sources, "If it looks unlike the part")
    form.line("What is said when it is seen to be the wrong one")
    for part in names_in(state.reading.outline.entry(form.address), "fits")[:1]:
        if state.reading.outline.has(Address("parts", part)) and widgets.button(f"‹ {widgets.plain(part)}"):
            state.choose(Address("parts", part))


def draw_station(form: Form) -> None:
    form.text("Label", "label", form.address.name)
    form.node("At", "at", "The node in the middle of the view", needed=True)
    form.text("Size", "size", "0.8", "The metres across what is in view")
    form.text("Turn", "turn", "0", "Degrees round from the model's front")
    form.text("Tilt", "tilt", "10", "Degrees above the model's front")
    things = [each.name for each, _ in form.state.reading.outline.entries(*THINGS)]
    form.names("Shows", "shows", things, "What is worked from here, even if another station is nearer")
    form.line("What the scan says when the first fault is here")
