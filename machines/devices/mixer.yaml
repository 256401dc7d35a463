# yaml-language-server: $schema=schema.json
version: 1
description: It has no test points. A dry bearing burns each belt, and whether the smoke stops with the hook off says which.
model: mixer
isolator: lever
at_once: 3

stations:
  whole: {at: whole_view, size: 1.32, turn: 0, tilt: 5, label: mixer.whole, shows: [coupling, weight, belt]}
  head: {at: head_view, size: 0.75, turn: 6, tilt: 8, label: mixer.head}

controls:
  crank: {turn: crank, axis: z, travel: -720, grip: crank_grip, stops: [slack, half, wound], starts: wound, label: mixer.crank}
  lever: {swing: lever, axis: z, travel: -64, stops: [off, on], starts: on, label: mixer.lever, sound: lever}
  coupling: {swing: coupling, axis: z, travel: -64, stops: [off, on], starts: on, label: mixer.coupling, sound: lever}
  weight: {slide: weight, axis: -x, travel: 0.35, stops: [1, 2, 3, 4, 5, 6], label: mixer.weight, sound: turn_stop}
  flywheel_crust: {rub: flywheel_crust, tool: tool_oil_can, label: mixer.dry}
  shaft_crust: {rub: shaft_crust, tool: tool_oil_can, label: mixer.dry}
  hook_crust: {rub: hook_crust, tool: tool_oil_can, label: mixer.dry}

covers:
  flywheel_cap:
    slide: flywheel_cap
    axis: 0 -1 1
    travel: 0.09
    comes_off: true
    held_by: [flywheel_screw_1, flywheel_screw_2, lever: off]
    over: [flywheel_crust]
    label: mixer.flywheel_cap
  shaft_cap:
    slide: shaft_cap
    axis: 0 -1 1
    travel: 0.09
    comes_off: true
    held_by: [shaft_screw_1, shaft_screw_2]
    over: [shaft_crust]
    label: mixer.shaft_cap
  hook_cap:
    slide: hook_cap
    axis: 0 -1 1
    travel: 0.09
    comes_off: true
    held_by: [hook_screw_1, hook_screw_2]
    over: [hook_crust]
    label: mixer.hook_cap

parts:
  spring: {gives: 120 rpm, through: crank, label: mixer.spring}
  clutch:
    from: spring
    through: lever
    rating: leather
    leaks: 0.75
    held_by: [crank: slack, clutch_screw]
    damage: clutch_wear
    label: mixer.clutch
  flywheel:
    from: clutch
    through: flywheel_crust
    label: mixer.flywheel
    working: {spin: flywheel, axis: -z, speed: 120}
    failing: {text: mixer.lags, needs_flow: true}
  belt:
    from: flywheel
    through: {weight: 5}
    rating: 40 mm
    leaks: 0.7
    held_by: [crank: slack, weight: 1]
    damage: belt_scorch
    label: mixer.belt
    working: {spin: pulley, axis: -z, speed: 120}
    failing: {text: mixer.slips, needs_flow: true}
    straining: {emit: belt_smoke, sound: belt_squeal, text: mixer.smokes}
  shaft: {from: belt, through: shaft_crust, label: mixer.shaft}
  spindle:
    from: shaft
    through: [coupling, hook_crust]
    label: mixer.spindle
    working: {spin: speed_needle, pivot: speed_needle, axis: -z, needle: 90}
  hook:
    from: spindle
    label: mixer.hook
    working: {spin: hook, pivot: hook_axis, axis: y, speed: 80, sound: kneading, text: mixer.kneads}
    failing: {text: mixer.labours, needs_flow: true}

spares:
  clutch: {fits: clutch}
  belt_20mm: {fits: belt, model: mixer_belt_20mm, rating: 20 mm}
  belt_40mm: {fits: belt}

faults:
  dry_shaft:
    clogged: shaft_crust
    blows: belt
    line: &dry {Odile: "Dry as old toast. Well, who has time to read labels?"}
  dry_hook: {clogged: hook_crust, blows: belt, line: *dry}
  worn_clutch:
    dead: clutch
    line: {Odile: "Worn smooth. That was ten loaves an hour, gone."}
  set_for_cake: {misadjusted: {weight: 3}}
  dry_flywheel: {clogged: flywheel_crust}
  worn_belt: {dead: belt}
  narrow_belt: {wrong: {belt: belt_20mm}}
