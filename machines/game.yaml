# yaml-language-server: $schema=schema.json
version: 1
description: The story. Three repairs, and the rides between them.

while:
  - player: {speed: 5, jump: 9, gravity: 30, reach: 3, eye_height: 1.75, radius: 0.35}
  - ride: ebike
  - act: {who: electrician, clip: work}
  - hold: {who: electrician, model: screwdriver}
  - act: {who: farmer, clip: work}
  - hold: {who: farmer, model: watering_can}

states:
  intro:
    description: From the workshop, down the lane to the square. One who walks gets there too.
    entry: [time_of_day: morning, crops: wilted, place: {target: ebike, at: bike_stand}]
    while:
      - say: welcome
      - say: go_to_square
      - zone: square
    on: {zone.entered: breakdown}
    states:
      on_foot:
        while: [objective: {text: take_the_bike, at: ebike}]
        on: {ride.mounted: under_way}
      under_way:
        while: [objective: {text: go_to_square, at: ebike_site}]

  breakdown:
    entry: [say: breakdown]
    while:
      - park: {vehicle: ebike, home: true}
      - objective: broken_down
    on: {ride.parked: ebike}

  ebike:
    entry: [time_of_day: {to: evening, seconds: 45}]
    while: [mission: ebike]
    on: {mission.done: to_pylon}

  to_pylon:
    description: The pylon has fallen. The lamps come on at dusk, and then the power fails.
    entry:
      - time_of_day: {to: dusk, seconds: 6}
      - pose: {target: pylon, clip: fallen}
      - hide: feeder_cables
    after: {9: {do: [power: {to: off, at: pylon_site}]}}
    while:
      - say: go_to_pylon
      - objective: {text: go_to_pylon, at: pylon_site}
      - zone: pylon_yard
      - walk_to: {who: electrician, mark: pylon_welcome}
    on: {zone.entered: raising}

  raising:
    description: The player and the electrician haul the pylon upright.
    entry: [power: {to: off, at: pylon_site}]
    while: [park: ebike]
    states:
      meeting:
        while:
          - walk_to: {who: electrician, mark: pylon_welcome}
          - say: pylon_fallen
          - objective: {text: take_the_rope, at: pylon_rope}
          - prompt: {at: pylon_rope, text: haul, event: rope.taken, sign: sign_interact}
        on: {rope.taken: hauling}
      hauling:
        while:
          - perform: {interaction: haul, at: pylon, look: 5}
          - perform: {interaction: help_haul, at: pylon, by: electrician}
          - objective: haul_it_up
        on:
          perform.step.release: {do: [sound: drop]}
          perform.done.haul: /pylon

  pylon:
    entry: [power: {to: off, at: pylon_site}, pose: pylon, reveal: feeder_cables]
    while: [walk_to: {who: electrician, mark: pylon_aside}, mission: pylon]
    on: {mission.done: to_farm}

  to_farm:
    while:
      - say: go_to_farm
      - objective: {text: go_to_farm, at: farm_site}
      - zone: farm_yard
    on: {zone.entered: farm}

  farm:
    while: [park: ebike, walk_to: {who: farmer, mark: farm_aside}, mission: farm]
    on: {mission.done: outro}

  outro:
    while:
      - say: outro
      - objective: all_mended
    on: {audio.ended: roaming}

  roaming:
    description: The story is over, and the town is there to wander in.
    entry: [time_of_day: {to: morning, seconds: 120}]
    while: [objective: roam]
    final: true
