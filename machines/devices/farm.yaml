# yaml-language-server: $schema=schema.json
version: 1
description: Water goes from the tank through a valve, a filter, a pump, a hose and a sensor to the sprinklers.
model: vertical_farm
isolator: valve
at_once: 3

stations:
  pump_board: {at: pump_board, size: 0.95, turn: -90, tilt: 6, label: farm.pump_board, line: farm_scan}
  sensor_board: {at: sensor_board, size: 0.85, turn: 0, tilt: 6, label: farm.sensor_board}

controls:
  valve: {turn: handwheel, stops: [shut, open], axis: -x, travel: 120, body: valve, label: farm.valve, sound: valve}
  dirt: {rub: dirt, label: farm.dirt}
  dial: {turn: dial, stops: [40, 50, 60, 70, 80], travel: -200, label: farm.dial}
  plug: {plug: pump_plug, axis: -z, travel: 0.09, lead: pump_supply, held_by: [{valve: shut}], label: farm.plug}
  screw_1:
    turn: pump_screw_1
    stops: [tight, out]
    travel: 360
    comes_off: true
    held_by: [{valve: shut}]
    tool: tool_screwdriver
    label: device.screw
  screw_2:
    turn: pump_screw_2
    stops: [tight, out]
    travel: 360
    comes_off: true
    held_by: [{valve: shut}]
    tool: tool_screwdriver
    label: device.screw

covers:
  cap:
    turn: filter_cap
    stops: [tight, loose]
    travel: 240
    comes_off: true
    held_by: [{valve: shut}]
    over: [dirt]
    label: farm.cap

parts:
  tank: {gives: 1 bar, label: farm.tank}
  check_valve:
    from: tank
    through: valve
    leaks: 0.2
    probe: after_valve
    damage: check_valve_rust
    label: farm.check_valve
  filter: {from: check_valve, through: dirt, probe: after_filter, label: farm.filter}
  pump:
    from: filter
    gives: 3 bar
    rating: 24 V
    leaks: 0.2
    held_by: [plug, screw_1, screw_2]
    probe: after_pump
    damage: pump_scorching
    label: pump
    working: {spin: impeller, axis: x, sound: pump_run}
    failing: {glow: pump_lamp, sound: pump_stall, text: farm.straining}
  hose: {from: pump, leaks: 0.2, probe: after_hose, damage: hose_split, label: farm.hose}
  sensor:
    from: hose
    through: {dial: 70}
    rating: humidity
    leaks: 0.2
    probe: after_sensor
    damage: sensor_corrosion
    label: sensor
  shelves:
    from: sensor
    label: farm.shelves
    working: {emit: shelf_shower}
    failing: {emit: shelf_drip, sound: dribble, text: farm.dribbling}
  seedling: {from: sensor, label: farm.seedling, working: {emit: pot_shower}, failing: {emit: pot_drip}}

spares:
  check_valve: {fits: check_valve}
  pump_12v: {fits: pump, model: pump_12v, rating: 12 V, line: farm_pump_weak}
  pump_24v: {fits: pump, model: pump_24v}
  hose: {fits: hose}
  heat_sensor: {fits: sensor, model: heat_sensor, rating: heat, line: farm_sensor_heat}
  humidity_sensor: {fits: sensor, model: humidity_sensor}

faults:
  clogged: {clogged: dirt, stalls: pump, line: farm_clogged}
  too_dry: {misadjusted: {dial: 50}, line: farm_dial}
  silted: {clogged: dirt}
  stuck: {dead: check_valve, stalls: pump}
  worn_pump: {dead: pump, line: farm_pump}
  small_pump: {wrong: {pump: pump_12v}}
  split_hose: {dead: hose, line: farm_hose}
  corroded: {dead: sensor, line: farm_sensor}
  wrong_sensor: {wrong: {sensor: heat_sensor}}
