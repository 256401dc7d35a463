# yaml-language-server: $schema=schema.json
version: 1
description: The story. Three repairs, and the rides between them.

while:
  - player: {speed: 5, jump: 9, gravity: 30, reach: 3, eye_height: 1.75, radius: 0.35}
  - footsteps: {ground: step_grass, paving: step_stone, water: step_water, jump: jump, land: land}
  - ride: ebike
  - gate: {target: farm_gate, guards: farm_yard, sound: gate, rattle: rattle}
  - gate: {target: lake_gate, guards: farm_yard, sound: gate, rattle: rattle}
  - gate: {target: field_gate, guards: farm_yard, sound: gate, rattle: rattle}
  - act: {who: electrician, clip: work}
  - hold: {who: electrician, model: screwdriver}
  - act: {who: farmer, clip: work}
  - hold: {who: farmer, model: watering_can}
  - music: ride
  - ambience: {name: day, when: light}
  - ambience: {name: dusk, when: dark}
  - ambience: {name: lake, at: lake_middle, range: 90}
  - ambience: {name: turbines, at: wind_farm, range: 110}
  - ambience: {name: hum, at: pylon_site, range: 25, when: powered}
  - ambience: {name: water, at: farm_site, range: 40, when: watered}

states:
  intro:
    description: A flight over the town, then down the lane to the square. One who walks gets there too.
    entry: [chapter: chapter.welcome, time_of_day: morning, crops: wilted, place: {target: ebike, at: bike_stand}]
    while: [zone: square, zone: farm_yard, zone: pylon_yard]
    on:
      zone.entered.square: {to: breakdown, do: [say: breakdown_on_foot]}
      zone.entered.farm_yard: {do: [say: farm_early]}
      zone.entered.pylon_yard: {do: [say: pylon_early]}
    states:
      flight:
        while: [cinematic: opening, titles: {texts: title.game, after: 1, seconds: 6}, music: altera]
        on:
          cinematic.ended:
            to: on_foot
            do: [say: first_job, say: go_to_square, notice: {heading: hud.new_task, text: task.farm}]
      on_foot:
        while: [objective: {text: take_the_bike, at: ebike}, teach: skip, music: altera]
        on: {ride.mounted: under_way}
        after: {45: walking}
      under_way:
        entry: [say: {line: good_bike, once: true, remark: true}]
        while: [objective: {text: go_to_square, at: ebike_site}]
        on:
          zone.entered.square: {to: breakdown, do: [say: breakdown]}
          ride.dismounted: {to: walking, do: [say: {line: bike_left, once: true, remark: true}]}
        after: &lost {75: {do: [say: {line: lost, remark: true}]}}
      walking:
        while: [objective: {text: go_to_square, at: ebike_site}, teach: jump]
        on: {ride.mounted: under_way}
        after: *lost

  breakdown:
    while:
      - park: {vehicle: ebike, home: true}
      - objective: broken_down
    on: {ride.parked: ebike}

  ebike:
    entry: [chapter: title.ebike, time_of_day: {to: evening, seconds: 40}]
    while: [mission: ebike, behold: ebike, teach: pause]
    on: {mission.done: to_gate}

  to_gate:
    description: On to the farm, as the lamps come on.
    entry: [chapter: chapter.outage, time_of_day: {to: dusk, seconds: 7}, say: go_to_gate]
    while:
      - objective: {text: go_to_farm, at: farm_site}
      - zone: farm_approach
      - zone: pylon_yard
    on:
      zone.entered.farm_approach: outage
      zone.entered.pylon_yard: {do: [say: {line: pylon_early, once: true}]}
    after: *lost

  outage:
    description: The pylon falls, the lights die, and the gate stays shut.
    while: [music: outage, walk_to: {who: farmer, mark: gate_inside}]
    states:
      watching:
        while: [cinematic: outage]
        on: {cinematic.ended: shut_out}
        states:
          standing:
            after: {6.5: falling}
          falling:
            entry: [sound: {name: crash, at: pylon_site, range: 400}, hide: feeder_cables]
            while: [animate: {target: pylon, clip: fall}]
            on: {animate.ended: fallen}
          fallen:
            entry: [sound: power_down, power: {to: off, at: pylon_site, speed: 22}]
      shut_out:
        description: One who goes straight to the pylon misses only the farmer's word.
        while: [objective: {text: go_to_gate, at: gate_outside}, zone: at_the_gate, zone: pylon_yard]
        on: {zone.entered.at_the_gate: at_the_gate, zone.entered.pylon_yard: to_pylon}
        after: *lost
      at_the_gate:
        while: [say: gate_shut, objective: {text: hear_the_farmer, at: farm_gate}]
        on: {audio.ended: to_pylon}

  to_pylon:
    entry:
      - pose: {target: pylon, clip: fallen}
      - hide: feeder_cables
      - power: {to: off, at: pylon_site}
      - notice: {heading: hud.new_task, text: task.pylon}
    while:
      - music: outage
      - say: go_to_pylon
      - objective: {text: go_to_pylon, at: pylon_site}
      - zone: pylon_yard
      - zone: pylon_road_middle
      - walk_to: {who: electrician, mark: pylon_welcome}
      - act: {who: electrician, clip: idle}
    on:
      zone.entered.pylon_yard: raising
      zone.entered.pylon_road_middle: {do: [say: {line: dark_town, remark: true}]}
    after: *lost

  raising:
    description: The player and the electrician haul the pylon upright.
    entry: [chapter: title.pylon, power: {to: off, at: pylon_site}]
    while: [park: ebike, music: outage, act: {who: electrician, clip: idle}]
    states:
      meeting:
        while:
          - walk_to: {who: electrician, mark: pylon_welcome}
          - say: pylon_fallen
          - objective: {text: take_the_rope, at: pylon_rope}
          - prompt: {at: pylon_rope, text: haul, event: rope.taken, sign: sign_interact}
        on: {rope.taken: hauling}
        after: {30: {do: [say: {line: rope_hint, remark: true}]}}
      hauling:
        while:
          - perform: {interaction: haul, at: pylon, look: 5}
          - perform: {interaction: help_haul, at: pylon, by: electrician}
          - objective: haul_it_up
        on:
          perform.step.heave_1: {do: [sound: &rope {name: rope, at: pylon_rope}, say: haul_heave]}
          perform.step.heave_2 perform.step.heave_3: {do: [sound: *rope]}
          perform.step.release: {do: [sound: {name: thud, at: pylon_site}]}
          perform.done.haul: /pylon

  pylon:
    entry: [power: {to: off, at: pylon_site}, pose: pylon, reveal: feeder_cables]
    while:
      - walk_to: {who: electrician, mark: pylon_aside}
      - act: {who: electrician, clip: idle}
      - mission: pylon
      - music: outage
    on: {mission.done: to_farm}

  to_farm:
    entry: [chapter: title.farm, notice: {heading: hud.new_task, text: task.return}]
    while:
      - say: go_to_farm
      - objective: {text: go_to_farm, at: farm_site}
      - zone: farm_yard
      - zone: farm_road_middle
      - walk_to: {who: farmer, mark: farm_aside}
      - walk_to: {who: electrician, mark: switch_box}
    on:
      zone.entered.farm_yard: farm
      zone.entered.farm_road_middle: {do: [say: {line: lit_road, remark: true}]}
    after: *lost

  farm:
    while: [park: ebike, walk_to: {who: farmer, mark: farm_aside}, mission: farm]
    on: {mission.done: outro}

  outro:
    entry: [chapter: chapter.ending]
    while: [music: finale, objective: all_mended, lanterns: {at: ebike_site, radius: 60}]
    states:
      rising:
        while: [cinematic: drone]
        on: {cinematic.ended: credits}
      credits:
        while:
          - cinematic: credits
          - titles:
              texts: [credits.game, credits.origin, credits.made, credits.voices, credits.libraries, credits.thanks]
              seconds: 4.5
        on: {cinematic.ended: roaming}

  roaming:
    description: The story is over, and the town is there to wander in.
    entry: [say: roam, time_of_day: {to: morning, seconds: 240}]
    while: [objective: roam, music: altera]
    final: true
