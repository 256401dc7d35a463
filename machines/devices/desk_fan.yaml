# yaml-language-server: $schema=schema.json
version: 1
description: A battery turns the blades through a fuse, a resistor that sets the speed, a flex and the motor.
model: desk_fan
isolator: power

stations:
  whole: {at: head_view, size: 0.52, tilt: 8, shows: [power, guard, blades, blade_screw, dust], label: desk_fan.blades}
  foot: {at: foot_view, size: 0.28, tilt: 10, label: desk_fan.foot}
  motor:
    at: motor_view
    size: 0.25
    turn: 180
    tilt: 8
    shows: [cap, cap_screw, hair, motor, flex]
    label: desk_fan.motor

controls:
  power: {press: power_button, axis: z, travel: -0.007, label: desk_fan.power}
  speed: {turn: speed_knob, axis: z, travel: -100, stops: [1, 2, 3], label: desk_fan.speed}
  corrosion: {rub: corrosion, label: desk_fan.corrosion}
  plug: {plug: plug, loose: plug_loose, lead: plug_lead, label: desk_fan.plug}
  hair: {rub: hair, label: desk_fan.hair}
  dust: {rub: dust, label: desk_fan.dust}
  guard: {swing: guard, axis: y, travel: -115, label: desk_fan.guard}
  blade_screw:
    turn: blade_screw
    stops: [tight, out]
    travel: 360
    comes_off: true
    held_by: [guard, power: off]
    tool: tool_screwdriver
    label: device.screw

covers:
  panel:
    slide: panel
    axis: -1 0 0.6
    travel: 0.08
    comes_off: true
    held_by: [screw_1, screw_2]
    over: [battery, fuse, contacts, corrosion, resistor, plug]
    label: desk_fan.panel
  cap:
    slide: cap
    axis: 0.4 0 -1
    travel: 0.06
    comes_off: true
    held_by: cap_screw
    over: [flex, motor, hair]
    label: desk_fan.cap

parts:
  battery: {gives: 6 V, through: power, leaks: 0.3, probe: after_battery, label: desk_fan.battery}
  fuse: {from: battery, rating: 2 A, probe: after_fuse, damage: fuse_damage, label: desk_fan.fuse}
  contacts: {from: fuse, through: corrosion, probe: after_contacts, label: desk_fan.contacts}
  resistor:
    from: contacts
    through: {speed: 3}
    rating: 5 W
    probe: after_resistor
    damage: resistor_damage
    label: desk_fan.resistor
  flex: {from: resistor, through: plug, probe: after_flex, label: desk_fan.flex}
  motor: {from: flex, through: hair, probe: after_motor, damage: motor_damage, label: desk_fan.motor}
  blades:
    from: motor
    held_by: blade_screw
    leaks: 0.5
    damage: crack
    label: desk_fan.blades
    working: {spin: blades, axis: -z, speed: 260, sound: motor}
  breeze:
    from: blades
    through: dust
    label: desk_fan.breeze
    working: {text: desk_fan.blows}
    failing: {text: desk_fan.stuffy}

spares:
  battery_3v: {fits: battery, rating: 3 V, model: fan_battery_3v}
  battery_6v: {fits: battery}
  fuse: {fits: fuse}
  resistor_2w: {fits: resistor, rating: 2 W, model: fan_resistor_2w}
  resistor_5w: {fits: resistor}
  motor: {fits: motor}
  blades: {fits: blades}

faults:
  flat: {dead: battery}
  blown: {dead: fuse}
  corroded: {clogged: corrosion}
  turned_down: {misadjusted: {speed: 1}}
  small_resistor: {wrong: {resistor: resistor_2w}}
  loose: {unplugged: plug}
  tangled: {clogged: hair}
  shorted: {dead: motor, blows: fuse}
  cracked: {dead: blades}
  dusty: {clogged: dust}
