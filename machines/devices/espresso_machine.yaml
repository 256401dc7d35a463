# yaml-language-server: $schema=schema.json
version: 1
description: A pump drives water through a regulator to the boiler, which the coffee and the steam wand share.
model: espresso_machine
isolator: power

stations:
  front: {at: front_middle, size: 0.36, tilt: 2, label: device.side.front}
  back: {at: back_middle, size: 0.3, turn: 180, tilt: 6, label: device.side.back, shows: [cover, screw_1, screw_2]}

controls:
  power: {press: button, axis: z, travel: -0.006, label: espresso.power}
  intake: {plug: intake, loose: intake_hangs, lead: intake_lead, label: espresso.intake}
  silt: {rub: silt, label: espresso.silt}
  regulator: {turn: regulator, stops: [3, 6, 9, 12], travel: -180, label: espresso.regulator}
  scale: {rub: scale, label: espresso.scale}
  grounds: {rub: grounds, label: espresso.grounds}

covers:
  cover:
    slide: cover
    travel: 0.08
    comes_off: true
    held_by: [screw_1, screw_2]
    over: [intake, silt, strainer, check_valve, pump, pipe, regulator, regulated, scale, boiler]
    label: espresso.cover
  holder:
    swing: holder
    axis: y
    travel: -60
    comes_off: true
    held_by: {power: off}
    over: [grounds]
    label: espresso.holder

parts:
  tank: {gives: 1 bar, through: power, label: espresso.tank}
  strainer: {from: tank, through: [intake, silt], probe: after_strainer, label: espresso.strainer}
  check_valve:
    from: strainer
    leaks: 0.3
    probe: after_check_valve
    damage: check_valve_damage
    label: espresso.check_valve
  pump:
    from: check_valve
    gives: 9 bar
    leaks: 0.3
    probe: after_pump
    damage: pump_damage
    label: espresso.pump
    working: {glow: lamp, sound: pump_run}
  pipe: {from: pump, rating: 6 mm, probe: after_pipe, label: espresso.pipe}
  regulated: {from: pipe, through: {regulator: 9}, probe: after_regulator, label: espresso.regulator}
  boiler: {from: regulated, through: scale, shares: true, probe: after_boiler, label: espresso.boiler}
  seal:
    from: boiler
    damage: seal_damage
    label: espresso.seal
    leaking: {emit: steam, text: espresso.hissing}
  gasket:
    from: boiler
    held_by: holder
    leaks: 0.5
    probe: after_gasket
    damage: gasket_damage
    label: espresso.gasket
  cup:
    from: gasket
    through: grounds
    label: espresso.cup
    working: {emit: pouring, text: espresso.pouring}
    failing: {emit: dripping, sound: dribble, text: espresso.dripping, needs_flow: true}

spares:
  check_valve: {fits: check_valve}
  pump: {fits: pump}
  narrow_pipe: {fits: pipe, rating: 3 mm, model: espresso_narrow_pipe}
  pipe: {fits: pipe}
  seal: {fits: seal}
  gasket: {fits: gasket}

faults:
  loose: {unplugged: intake}
  silted: {clogged: silt}
  seized: {dead: check_valve, stalls: pump}
  worn: {dead: pump}
  narrow: {wrong: {pipe: narrow_pipe}}
  turned_down: {misadjusted: {regulator: 6}}
  scaled: {clogged: scale}
  hissing: {dead: seal}
  perished: {dead: gasket}
  caked: {clogged: grounds}
