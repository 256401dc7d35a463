# yaml-language-server: $schema=schema.json
version: 1
description: The story. Three repairs and the rides between them, beside nine people and their jobs.

facts:
  tools: false              # the player has their case, so the side jobs are open
  story: {start: 0, max: 4} # 0 on arrival, 1 the bike runs, 2 the lights are out, 3 they are back, 4 the end
  radio_mended: false
  mixer_mended: false
  clock_mended: false
  music_box_mended: false
  comb_kept: false          # the music box has its own comb, straightened, and not a new one
  fountain_mended: false
  lamp_mended: false
  bench_mended: {start: 0, max: 3}
  # Answers that one person is given, and another hears of.
  chose_coffee: false       # at Bruno's, and Marthe hears of it
  named_captain: false      # Gus's bird, and Pia hears of it
  believed_pia: false       # about butterflies, and Noor hears of it

while:
  - person: marthe
  - person: electrician
  - person: farmer
  - person: bruno
  - person: odile
  - person: noor
  - person: gus
  - person: yann
  - person: pia
  - job: {name: radio, listed: false}
  - job: {name: mixer, listed: false}
  - job: {name: clock, listed: false}
  - job: {name: music_box, listed: false}
  - job: {name: fountain, listed: false}
  - job: {name: jetty_lamp, listed: false}
  - job: {name: bench, listed: false}
  # What the side jobs leave to be heard.
  - ambience: {name: waltz, at: radio, range: 30, when: radio, is_music: true}
  - ambience: {name: market, at: market_wares, range: 60, when: market}
  - strike_hours: {sound: clock_bell, at: clock, range: 400, if: clock_mended, seconds: 1.4, rest: 70}
  - ambience: {name: fountain, at: fountain, range: 40, when: fountain}
  - ambience: {name: mooring, at: jetty_lamp, range: 40, when: harbour_light}

  - player: {speed: 5, jump: 9, gravity: 30, reach: 3, eye_height: 1.75, radius: 0.35}
  - footsteps: {ground: step_grass, paving: step_stone, water: step_water, jump: jump, land: land}
  - ride: ebike
  - gate: {target: farm_gate, guards: farm_yard, sound: gate, rattle: rattle}
  - gate: {target: lake_gate, guards: farm_yard, sound: gate, rattle: rattle}
  - gate: {target: field_gate, guards: farm_yard, sound: gate, rattle: rattle}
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
            do:
              - say: first_job
              - say: go_to_square
              - say: {line: intro_radio, remark: true}
              - notice: {heading: hud.new_task, text: task.farm}
      on_foot:
        while:
          - objective: {text: take_the_bike, at: ebike}
          - say: {line: offer_bike, remark: true}
          - away_from: ebike
          - teach: skip
          - music: altera
        on: {ride.mounted: under_way, away.ebike: walking}
        after: {45: walking}
      under_way:
        description: A line under `while` ends with its state, so none about riding is left for one who walks.
        while: [objective: {text: go_to_square, at: ebike_site}, say: {line: good_bike, once: true, remark: true}]
        on:
          zone.entered.square: {to: breakdown, do: [say: breakdown]}
          ride.dismounted: walking
        after: &lost {75: {do: [say: {line: lost, remark: true}]}}
      walking:
        while:
          - objective: {text: go_to_square, at: ebike_site}
          - say: {line: bike_left, once: true, remark: true}
          - teach: jump
        on: {ride.mounted: under_way}
        after: *lost

  breakdown:
    while:
      - park: {vehicle: ebike, home: true}
      - objective: broken_down
    on: {ride.parked: ebike}

  ebike:
    entry: [chapter: title.ebike, time_of_day: {to: afternoon, seconds: 40}]
    while: [mission: ebike, behold: ebike, teach: pause]
    on: {mission.done: to_gate}

  to_gate:
    description: On to the farm, through a long afternoon in which the side jobs open.
    entry:
      - chapter: chapter.outage
      - set: {tools: true, story: 1}
      - time_of_day: {to: evening, seconds: 600}
      - say: go_to_gate
      - say: meet_the_town
      - say: {line: intro_town, remark: true}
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
    entry: [time_of_day: {to: dusk, seconds: 4.5}]
    while: [music: outage, walk_to: {who: farmer, mark: gate_inside}]
    states:
      watching:
        while: [cinematic: outage]
        on: {cinematic.ended: shut_out}
        states:
          standing:
            after: {3.2: falling}
          falling:
            entry: [sound: {name: crash, at: pylon_site, range: 400}, hide: feeder_cables]
            while: [animate: {target: pylon, clip: fall}]
            on: {animate.ended: fallen}
          fallen:
            entry: [set: {story: 2}, sound: power_down, power: {to: off, at: pylon_site, speed: 32}, say: outage_pylon]
      shut_out:
        description: One who goes straight to the pylon misses only the farmer's word.
        while: [objective: {text: go_to_gate, at: gate_outside}, zone: at_the_gate, zone: pylon_yard]
        on:
          zone.entered.at_the_gate: {to: to_pylon, do: [say: gate_shut]}
          zone.entered.pylon_yard: to_pylon
        after: *lost

  to_pylon:
    was: at_the_gate
    entry:
      - set: {story: 2}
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
      - &at_his_gate {walk_to: {who: farmer, mark: gate_inside}}   # in his yard, his prompt would open it
      - walk_to: {who: electrician, mark: pylon_welcome}
      - act: {who: electrician, clip: idle}
    on:
      zone.entered.pylon_yard: raising
      zone.entered.pylon_road_middle: {do: [say: {line: dark_town, remark: true}]}
    after: *lost

  raising:
    description: The player and the electrician haul the pylon upright.
    entry: [chapter: title.pylon, power: {to: off, at: pylon_site}]
    while: [park: ebike, music: outage, act: {who: electrician, clip: idle}, webcam, *at_his_gate]
    states:
      meeting:
        while:
          - walk_to: {who: electrician, mark: pylon_welcome}
          - say: pylon_fallen
          - objective: {text: take_the_rope, at: pylon_rope}
          - prompt: {at: pylon_rope, text: take_rope, event: rope.taken, lying: 1.5}
        on: {rope.taken: hauling}
        after: {30: {do: [say: {line: rope_hint, remark: true}]}}
      hauling:
        while:
          - perform_by_hand:
              interaction: haul
              at: pylon
              steps: [heave_1, heave_2, heave_3]
              lead_in: 0.5
              label: haul
              sound: rope
              look: 8
              pace: 1.2
          - perform: {interaction: help_haul, at: pylon, by: electrician}
          - objective: haul_it_up
        on:
          perform.step.heave_1: {do: [say: {line: haul_heave, once: true}]}
          perform.worked.heave_1: {do: [say: haul_again]}
          perform.worked.heave_2: {do: [say: haul_last]}
          perform.worked.heave_3: {do: [sound: {name: thud, at: pylon_site}]}
          perform.done.haul: /pylon

  pylon:
    entry: [power: {to: off, at: pylon_site}, pose: pylon, reveal: feeder_cables]
    while:
      - walk_to: {who: electrician, mark: pylon_aside}
      - act: {who: electrician, clip: idle}
      - mission: pylon
      - *at_his_gate
      - music: outage
    on: {mission.done: to_farm}

  to_farm:
    entry: [chapter: title.farm, set: {story: 3}, notice: {heading: hud.new_task, text: task.return}]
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
    while: [mission: gathering, objective: all_mended, lanterns: {at: ebike_site, radius: 60}]
    states:
      touring: {use: tour, on: {montage.ended: greeting}}
      greeting:
        description: Who came, if more did than the three who always do.
        while:
          - montage:
              - {cinematic: guests_by_the_door, if: {any: [lamp_mended, fountain_mended]}}
              - {cinematic: guests_by_the_barn, if: {any: [radio_mended, mixer_mended, clock_mended, music_box_mended]}}
        on: {montage.ended: rising}
      rising:
        while: [cinematic: drone]
        on: {cinematic.ended: roaming}

  roaming:
    description: The story is over, and the credits roll while the player wanders.
    was: credits
    entry: [set: {story: 4}, say: outro, say: roam]
    while:
      - pass_the_days: {minutes: 16}
      - objective: roam
      - mission: gathering
      - lanterns: {at: ebike_site, radius: 60, since: 7}
      - titles:
          texts: [credits.game, credits.origin, credits.made, credits.voices, credits.libraries, credits.thanks]
          after: 3
          seconds: 4.5
    final: true
