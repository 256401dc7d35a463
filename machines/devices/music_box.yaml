# yaml-language-server: $schema=schema.json
version: 1
description: >-
  A spring turns the pinned cylinder at the governor's pace, and the pins pluck the comb. The comb carries its own
  teeth, so the player either straightens each of them or fits a new comb.
model: music_box
isolator: lever
at_once: 3

stations:
  box: {at: box_view, size: 0.72, turn: -10, tilt: 14, shows: [lever, hook, lid], label: music_box.box}
  spring: {at: spring_view, size: 0.32, turn: -14, tilt: 55, label: music_box.spring}
  governor: {at: governor_view, size: 0.3, turn: 14, tilt: 52, label: music_box.governor}
  comb: {at: comb_view, size: 0.3, tilt: 46, shows: [guard_screw_1, guard_screw_2, guard_screw_3, guard_screw_4, tooth_1, tooth_8, tarnish_1, tarnish_2], label: music_box.comb}

controls:
  lever: {slide: lever, axis: x, travel: 0.05, stops: [off, on], starts: on, label: music_box.lever}
  hook: {swing: hook, axis: z, travel: 100, label: music_box.hook}
  rust_1: {rub: rust_1, label: music_box.rust}
  rust_2: {rub: rust_2, label: music_box.rust}
  rust_3: {rub: rust_3, label: music_box.rust}
  fluff_1: {rub: fluff_1, label: music_box.fluff}
  fluff_2: {rub: fluff_2, label: music_box.fluff}
  tarnish_1: {rub: tarnish_1, label: music_box.tarnish}
  tarnish_2: {rub: tarnish_2, label: music_box.tarnish}
  cylinder: {slide: cylinder, axis: x, travel: 0.04, stops: [1, 2, 3, 4, 5], held_by: {lever: off}, label: music_box.cylinder}
  tooth_1: {swing: tooth_1, axis: x, travel: 42, stops: &bends [flat, in_tune, sharp, very_sharp], held_by: {lever: off}, label: music_box.tooth, sound: comb_twang}
  tooth_2: {swing: tooth_2, axis: x, travel: 42, stops: *bends, held_by: {lever: off}, label: music_box.tooth, sound: comb_twang}
  tooth_3: {swing: tooth_3, axis: x, travel: 42, stops: *bends, held_by: {lever: off}, label: music_box.tooth, sound: comb_twang}
  tooth_4: {swing: tooth_4, axis: x, travel: 42, stops: *bends, held_by: {lever: off}, label: music_box.tooth, sound: comb_twang}
  tooth_5: {swing: tooth_5, axis: x, travel: 42, stops: *bends, held_by: {lever: off}, label: music_box.tooth, sound: comb_twang}
  tooth_6: {swing: tooth_6, axis: x, travel: 42, stops: *bends, held_by: {lever: off}, label: music_box.tooth, sound: comb_twang}
  tooth_7: {swing: tooth_7, axis: x, travel: 42, stops: *bends, held_by: {lever: off}, label: music_box.tooth, sound: comb_twang}
  tooth_8: {swing: tooth_8, axis: x, travel: 42, stops: *bends, held_by: {lever: off}, label: music_box.tooth, sound: comb_twang}

covers:
  lid:
    swing: lid
    axis: x
    travel: -100
    held_by: hook
    over: [rust_1, rust_2, rust_3, cylinder, cap, guard]
    label: music_box.lid
  cap:
    slide: cap
    axis: y
    travel: 0.07
    comes_off: true
    held_by: [cap_screw_1, cap_screw_2]
    over: [governor, fluff_1, fluff_2]
    label: music_box.cap
  guard:
    slide: guard
    axis: y
    travel: 0.07
    comes_off: true
    held_by: [guard_screw_1, guard_screw_2, guard_screw_3, guard_screw_4]
    over: [comb, tarnish_1, tarnish_2, tooth_1, tooth_2, tooth_3, tooth_4, tooth_5, tooth_6, tooth_7, tooth_8]
    label: music_box.guard

parts:
  spring:
    gives: 8 turns
    through: [lever, rust_1, rust_2, rust_3]
    label: music_box.spring
    working: {spin: key, axis: x, speed: 5}
    failing: {spin: key, text: music_box.grates}
  governor:
    from: spring
    node: governor
    through: [fluff_1, fluff_2]
    label: music_box.governor
    working: {spin: governor, axis: y, speed: 240}
    failing: {spin: governor, text: music_box.drags}
  pins:
    from: governor
    through: {cylinder: 3}
    label: music_box.cylinder
    working: {spin: cylinder, axis: -x, speed: 6}
    failing: {text: music_box.misses}
  comb:
    from: pins
    through: [tarnish_1, tarnish_2, tooth_1: in_tune, tooth_2: in_tune, tooth_3: in_tune, tooth_4: in_tune, tooth_5: in_tune, tooth_6: in_tune, tooth_7: in_tune, tooth_8: in_tune]
    carries: [tarnish_1, tarnish_2, tooth_1, tooth_2, tooth_3, tooth_4, tooth_5, tooth_6, tooth_7, tooth_8]
    label: music_box.comb
    working: {sound: music_box_old_comb, range: 22, text: music_box.sings}
    failing: {sound: music_box_limping, text: music_box.limps}
  dancer:
    from: comb
    label: music_box.dancer
    working: {spin: dancer, axis: y, pivot: dancer_toe, speed: 16}
    failing: {spin: dancer}

spares:
  comb: {fits: comb, model: music_box_comb, label: music_box.new_comb, sound: music_box_new_comb}

faults:
  damp: {clogged: [rust_1, rust_2, rust_3]}
  dropped: {clogged: [fluff_1, fluff_2], misadjusted: {cylinder: 5}}
  bent:
    clogged: [tarnish_1, tarnish_2]
    misadjusted: {tooth_1: very_sharp, tooth_2: flat, tooth_3: very_sharp, tooth_4: very_sharp, tooth_5: flat, tooth_6: very_sharp, tooth_7: flat, tooth_8: very_sharp}
