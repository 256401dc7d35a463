version: 1
description: A ride, two repairs, and a walk through a gate.

vars: {has_key: false}

while:
  - player: {speed: 5, reach: 3}
  - footsteps: {ground: step_grass, jump: jump, land: land}
  - ride: ebike
  - gate: {target: farm_gate, guards: farm_yard, sound: gate, rattle: rattle}
  - act: {who: electrician, clip: work}
  - hold: {who: electrician, model: screwdriver}
  - music: calm
  - ambience: {name: day, when: light}
  - ambience: {name: dusk, when: dark}
  - ambience: {name: hum, at: pylon_site, range: 25, when: powered}
  - ambience: {name: sparks, at: pylon_site, range: 40, when: unpowered}
  - ambience: {name: water, at: farm_site, range: 40, when: watered}

states:
  intro:
    entry: [chapter: chapter.morning, crops: wilted, place: {target: ebike, at: bike_stand}]
    while: [zone: square]
    on: {zone.entered.square: breakdown}
    states:
      flight:
        while: [cinematic: opening, titles: {texts: title.small, after: 1, seconds: 2}]
        on:
          cinematic.ended:
            to: on_foot
            do: [say: first_job, say: go_to_square, notice: {heading: hud.new_task, text: go_to_square}]
      on_foot:
        while: [objective: {text: take_the_bike, at: ebike}, teach: skip]
        on: {ride.mounted: under_way}
      under_way:
        while: [objective: {text: go_to_square, at: ebike_site}]
        on: {ride.dismounted: on_foot}
        after: {75: {do: [say: {line: lost, remark: true}]}}

  breakdown:
    entry: [say: breakdown]
    while: [park: {vehicle: ebike, home: true}, objective: stand_back]
    on: {ride.parked: ebike}

  ebike:
    entry: [chapter: title.ebike]
    while: [mission: ebike, behold: ebike, teach: pause]
    on: {mission.done: fetching}

  fetching:
    entry: [chapter: chapter.key, time_of_day: {to: dusk, seconds: 2}]
    while: [objective: {text: Fetch the key, at: box}, prompt: {at: box, text: Take, event: taken}]
    on: {taken: {to: outage, do: [set: {has_key: true}, hide: box]}}

  outage:
    entry: [sound: {name: crash, at: pylon_site, range: 400}]
    while: [animate: {target: pylon, clip: fall}]
    on: {animate.ended: to_pylon}

  to_pylon:
    entry: [pose: {target: pylon, clip: fallen}, power: {to: off, at: pylon_site}]
    while:
      - music: tense
      - say: go_to_pylon
      - objective: {text: go_to_pylon, at: pylon_site}
      - zone: pylon_yard
    on: {zone.entered.pylon_yard: raising}

  raising:
    entry: [chapter: title.pylon, power: off]
    while: [park: ebike]
    states:
      meeting:
        while:
          - objective: {text: Take the rope, at: pylon_rope}
          - prompt: {at: pylon_rope, text: Haul, event: rope.taken, sign: sign_interact}
        on: {rope.taken: hauling}
      hauling:
        while:
          - perform: {interaction: haul, at: pylon, look: 5}
          - perform: {interaction: help_haul, at: pylon, by: electrician}
        on:
          perform.step.heave: {do: [sound: {name: rope, at: pylon_rope}]}
          perform.done.haul: /pylon

  pylon:
    entry: [power: off, pose: pylon]
    while: [walk_to: {who: electrician, mark: pylon_aside}, mission: pylon]
    on: {mission.done: to_farm}

  to_farm:
    entry: [chapter: chapter.farm]
    while:
      - say: go_to_farm
      - objective: {text: go_to_farm, at: farm_site}
      - zone: farm_yard
    on: {zone.entered.farm_yard: watering}

  watering:
    while: [objective: {text: Water the crops, at: shed_door}, prompt: {at: shed_door, text: Unlock, event: unlocked}]
    on: {unlocked: {to: outro, if: has_key}}

  outro:
    entry: [crops: {to: watered, seconds: 1}]
    while: [cinematic: drone, lanterns: {at: farm_site, radius: 10}]
    on: {cinematic.ended: roaming}

  roaming:
    entry: [say: all_fixed]
    final: true
