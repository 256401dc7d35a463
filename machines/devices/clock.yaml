# yaml-language-server: $schema=schema.json
version: 1
description: >-
  One weight drives four wheels, the pendulum and the hands, and another drives the bell. There is nothing to
  measure. A wheel with too many teeth races, and so does each one after it.
model: clock
isolator: brake
at_once: 3

stations:
  train: {at: train_view, size: 1.12, tilt: 4, shows: [brake], label: clock.train}
  pendulum: {at: pendulum_view, size: 1.3, tilt: 2, label: clock.pendulum}
  striking: {at: striking_view, size: 1.08, tilt: 6, label: clock.striking}
  belfry: {at: bell_view, size: 1.15, tilt: 14, label: clock.bell}

controls:
  brake: {slide: brake, axis: x, travel: 0.28, stops: [off, on], starts: on, label: clock.brake, sound: lever}
  catch: {swing: catch, axis: z, travel: -90, label: clock.catch}
  tarnish: {rub: tarnish, starts: dirty, label: clock.tarnish}
  gum: {rub: gum, label: clock.gum}
  beat: {swing: beat, axis: z, travel: -44, stops: [1, 2, 3, 4, 5], label: clock.beat}
  cobweb: {rub: cobweb, label: clock.cobweb}
  bob: {slide: bob, axis: y, travel: 0.36, stops: [1, 2, 3, 4, 5], held_by: {brake: off}, label: clock.bob}
  crank:
    turn: crank
    axis: z
    travel: -1080
    grip: crank_handle
    stops: [run_down, a_quarter, half_way, three_quarters, wound_up]
    moves: weight
    to: weight_up
    label: clock.crank
    sound: clock_ratchet
  hook: {plug: hook, loose: hook_loose, lead: hook_lead, label: clock.hook}
  leaves_1: {rub: leaves_1, label: clock.leaves}
  leaves_2: {rub: leaves_2, label: clock.leaves}
  hammer:
    swing: hammer
    axis: z
    travel: -66
    stops: [touching, a_finger_away, a_hand_away, far_away]
    held_by: hammer_screw
    label: clock.hammer

covers:
  door:
    swing: door
    axis: y
    travel: -125
    held_by: catch
    over: [wheel_a, wheel_b, wheel_c, wheel_d, anchor, tarnish, gum, beat]
    label: clock.door
  hatch:
    slide: hatch
    axis: 0 -0.5 1
    travel: 0.25
    comes_off: true
    held_by: [hatch_screw_1, hatch_screw_2]
    over: [crank, fly, hook]
    label: clock.hatch

parts:
  going_weight: {gives: 20 kg, through: brake, label: clock.weight}
  wheel_a:
    from: going_weight
    rating: 42 teeth
    geared: true
    held_by: screw_a
    label: clock.wheel_a
    working: {spin: wheel_a, axis: z, speed: 3}
    excess: {spin: wheel_a, speed: 70}
  wheel_b:
    from: wheel_a
    rating: 32 teeth
    geared: true
    held_by: screw_b
    label: clock.wheel_b
    working: {spin: wheel_b, axis: -z, speed: 4}
    excess: {spin: wheel_b, speed: 70}
  wheel_c:
    from: wheel_b
    rating: 24 teeth
    geared: true
    held_by: screw_c
    label: clock.wheel_c
    working: {spin: wheel_c, axis: z, speed: 5.3}
    excess: {spin: wheel_c, speed: 80}
  wheel_d:
    from: wheel_c
    rating: 28 teeth
    geared: true
    held_by: screw_d
    label: clock.wheel_d
    working: {spin: wheel_d, axis: -z, speed: 4.5}
    excess: {spin: wheel_d, speed: 90, sound: clock_racing}
  minute_hand:
    from: wheel_d
    label: clock.hands
    working: {spin: minute_hand, axis: -z, pivot: dial_middle, hours: 1}
    failing: {spin: minute_hand, text: clock.crawls, needs_flow: true}
    excess: {spin: minute_hand, speed: 36, text: clock.races}
  hour_hand:
    from: minute_hand
    label: clock.hands
    working: {spin: hour_hand, axis: -z, pivot: dial_middle, hours: 12}
    excess: {spin: hour_hand, speed: 3}
  anchor:
    from: wheel_d
    node: anchor
    through: [gum, beat: 3]
    label: clock.anchor
    working: {spin: anchor, axis: z, pivot: anchor_pivot, sweep: 9, speed: 30}
    failing: {text: clock.stumbles}
  pendulum:
    from: anchor
    through: [cobweb, bob: 2]
    label: clock.pendulum
    working: {spin: pendulum, axis: z, pivot: pendulum_pivot, sweep: 11, speed: 30, sound: clock_tick, range: 18}
    failing: {text: clock.feeble}

  striking_weight: {from: minute_hand, gives: 12 kg, through: {crank: wound_up}, label: clock.weight}
  fly:
    from: striking_weight
    held_by: fly_screw
    leaks: 0.5
    label: clock.fly
    working: {spin: fly, axis: z, pivot: fly_pivot, speed: 24}
  bell:
    from: fly
    through: [hook, leaves_1, leaves_2, hammer: a_finger_away]
    label: clock.bell
    failing: {text: clock.dumb}
  dial: {from: [pendulum, bell], label: clock_face, working: {glow: dial, text: clock.keeps_time}}

spares:
  wheel_24: {fits: &any [wheel_a, wheel_b, wheel_c, wheel_d], rating: 24 teeth, model: clock_wheel_24, label: clock.wheel}
  wheel_28: {fits: *any, rating: 28 teeth, model: clock_wheel_28, label: clock.wheel}
  wheel_32: {fits: *any, rating: 32 teeth, model: clock_wheel_32, label: clock.wheel}
  wheel_36: {fits: *any, rating: 36 teeth, model: clock_wheel_36, label: clock.wheel}
  wheel_42: {fits: *any, rating: 42 teeth, model: clock_wheel_42, label: clock.wheel}
  wheel_48: {fits: *any, rating: 48 teeth, model: clock_wheel_48, label: clock.wheel}
  fly: {fits: fly, model: clock_fly}

faults:
  wrong_b: {wrong: {wheel_b: wheel_36}, line: &found {Noor: That wheel does not belong in this class. Well spotted.}}
  wrong_c: {wrong: {wheel_c: wheel_36}, line: *found}
  wrong_d: {wrong: {wheel_d: wheel_48}, line: *found}
  neglected: {clogged: [gum, cobweb, leaves_1, leaves_2], misadjusted: {beat: 5, bob: 5}}
  overworked: {dead: fly, unplugged: hook, misadjusted: {crank: run_down, hammer: far_away}}
