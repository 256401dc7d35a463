# yaml-language-server: $schema=../schema.json
version: 1
description: Something to ride. One runs for each vehicle, and the story says what it wants of it.

vars: {wanted: free}
inputs: [want.free, want.parked, want.home]

on:
  want.free: {do: [set: {wanted: free}]}
  want.parked: {do: [set: {wanted: parked}]}
  want.home: {do: [set: {wanted: home}]}

states:
  parked:
    while: [rideable]
    on: {ride.chosen: {to: aboard, do: [sound: press]}}
    always: {to: locked, if: {not: {is: {wanted: free}}}}
  locked:
    always: {to: parked, if: {is: {wanted: free}}}
  aboard:
    description: The last step of mounting holds for as long as this state does.
    while: [perform: {interaction: mount, otherwise: mount_left, look: -14, pace: 1.6}, motor: motor]
    states:
      walking_up:
        on: {perform.step: climbing_on, perform.done: riding}
        always: {to: locked, if: {not: {is: {wanted: free}}}}
      climbing_on:
        on: {perform.done: riding}
      riding:
        entry: [sound: stand]
        while: [set_off, drive: {speed: 9, glance: 45}]
        on: {ride.enough: braking}
        always:
          - {to: braking, if: {is: {wanted: parked}}}
          - {to: coasting, if: {is: {wanted: home}}}
      braking:
        entry: [sound: brake]
        while: [brake]
        on: {ride.stopped: getting_off}
      coasting:
        entry: [sound: sputter]
        while: [coast]
        on: {ride.stopped: getting_off}
  getting_off:
    description: On whichever side has free ground.
    entry: [sound: stand]
    while: [perform: {interaction: dismount, otherwise: dismount_left, look: -8, pace: 1.6}]
    on: {perform.done: parked}
