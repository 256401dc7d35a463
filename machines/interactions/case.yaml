# yaml-language-server: $schema=../schema.json
version: 1
description: The repair case. Each mission has one, and says what it wants of it.

vars: {wanted: away}
inputs: [want.away, want.closed, want.open]

while: [hover: {within: 5, height: 0.8, make_way: 0.6}]
on:
  want.away: {do: [set: {wanted: away}]}
  want.closed: {do: [set: {wanted: closed}]}
  want.open: {do: [set: {wanted: open}]}

states:
  hidden:
    always: {to: popping, if: {not: {is: {wanted: away}}}}
  popping:
    entry: [arrive, sound: case_pop]
    while: [resize: {to: 1, seconds: 0.45}]
    on: {case.resized: closed}
  closed:
    always:
      - {to: open, if: {is: {wanted: open}}}
      - {to: leaving, if: {is: {wanted: away}}}
  open:
    entry: [sound: case_open]
    exit: [sound: case_close]
    states:
      lifted:
        while: [lid: {degrees: 115, seconds: 0.8}]
        always: {to: shutting, if: {not: {is: {wanted: open}}}}
      shutting:
        while: [lid: {degrees: 0, seconds: 0.8}]
        on: {lid.settled: closed}
  leaving:
    while: [resize: {to: 0, seconds: 0.5}]
    on: {case.resized: hidden}
