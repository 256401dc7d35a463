# yaml-language-server: $schema=schema.json
version: 1
description: A short blows each new fuse, and until it is gone no reading can show that the plug is reversed.
model: jetty_lamp
isolator: switch
at_once: 3

stations:
  cabinet: {at: cabinet_middle, size: 0.84, tilt: 6, label: jetty_lamp.cabinet}
  lantern: {at: lantern_middle, size: 1.55, tilt: 4, label: jetty_lamp.lantern, shows: [clamp]}

controls:
  switch: {turn: switch, starts: on, travel: -120, label: jetty_lamp.switch}
  plug: {plug: plug, loose: plug_hangs, swapped: plug_swapped, lead: plug_lead, label: jetty_lamp.plug}
  salt: {rub: salt, label: jetty_lamp.salt}
  shutter: {slide: shutter, stops: [open, shut], axis: y, travel: 0.34, label: jetty_lamp.shutter}
  clamp: {turn: clamp, stops: [tight, loose], travel: 360, label: jetty_lamp.clamp}
  lantern:
    swing: lantern
    stops: [upright, leaning]
    axis: z
    travel: 22
    grip: lantern_grip
    held_by: clamp
    label: jetty_lamp.lantern

covers:
  door:
    swing: door
    travel: -115
    held_by: [door_screw_1, door_screw_2]
    over: [panel, battery, fuse, cable, lid, socket, driver]
    label: jetty_lamp.door
  lid:
    slide: lid
    axis: -y
    travel: 0.07
    comes_off: true
    held_by: [lid_screw_1, lid_screw_2]
    over: [plug]
    label: jetty_lamp.lid

parts:
  panel: {gives: 18 V, probe: after_panel, label: jetty_lamp.panel}
  battery: {from: panel, gives: 12 V, leaks: 0.3, probe: after_battery, damage: battery_damage, label: jetty_lamp.battery}
  fuse: {from: battery, through: switch, rating: 2 A, probe: after_fuse, damage: fuse_damage, label: jetty_lamp.fuse}
  cable:
    from: fuse
    held_by: [cable_screw_1, cable_screw_2]
    probe: after_cable
    damage: cable_damage
    label: jetty_lamp.cable
    failing: {emit: sparks, sound: sparks, text: jetty_lamp.sparking}
  socket: {from: cable, through: plug, probe: after_socket, label: jetty_lamp.plug}
  driver: {from: socket, one_way: true, probe: after_driver, damage: driver_damage, label: jetty_lamp.driver}
  bulb: {from: driver, label: jetty_lamp.bulb, working: {glow: lens}, failing: {text: jetty_lamp.dark}}
  beam:
    from: bulb
    through: [salt, shutter: open, lantern: upright]
    label: jetty_lamp.beam
    working: {text: jetty_lamp.shining}
    failing: {text: jetty_lamp.dim, needs_flow: true}

spares:
  battery: {fits: battery}
  fuse: {fits: fuse}
  cable: {fits: cable}
  driver: {fits: driver}

faults:
  chafed: {dead: cable, blows: fuse, line: {Yann: Cable rubbed bare by gales. Sparks now easing.}}
  crossed: {reversed: plug, line: {Yann: "My doing. I plugged it in at night. Visibility was poor."}}
  weathered:
    clogged: salt
    misadjusted: {shutter: shut, lantern: leaning}
    line: {Yann: "Salt, rust and a lean to the west. Rose kept it better."}
  blown: {dead: fuse}
  flat: {dead: battery}
  loose: {unplugged: plug}
  burnt: {dead: driver}
