# yaml-language-server: $schema=../schema.json
# Yann's day. He will not set foot on the jetty while its lamp is out.
version: 1
params: {}

use: day
states:
  morning:
    states:
      on_the_shore: &on_the_shore
        while: &fishing [walk_to: {who: yann, mark: yann_shore}, act: {who: yann, clip: fish}]
        always: {to: on_the_jetty, if: lamp_mended}
      on_the_jetty:
        while: &on_the_jetty [walk_to: {who: yann, mark: yann_jetty}, act: {who: yann, clip: fish}]
  afternoon:
    states:
      on_the_shore: *on_the_shore
      on_the_jetty:
        description: He stays a while, for one who has just mended the lamp to find him.
        while: *on_the_jetty
        states:
          settled: {after: {60: stiff}}
          stiff: {always: {to: on_a_bench, if: {any: [fountain_mended, radio_mended]}}}
      on_a_bench:
        while: [walk_to: {who: yann, mark: yann_square_seat}, act: {who: yann, clip: watch}]
        always: {to: at_the_cafe, if: {all: [radio_mended, mixer_mended]}}
      at_the_cafe:
        description: In the chair that Odile has no time for now.
        while: [walk_to: {who: yann, mark: yann_cafe}, act: {who: yann, clip: sit}]
  evening:
    states:
      on_the_shore:
        while: *fishing
        always: {to: under_the_lamp, if: lamp_mended}
      under_the_lamp: &under_the_lamp
        while: [walk_to: {who: yann, mark: yann_lamp}, act: {who: yann, clip: watch}]
  night:
    states:
      watching_the_dark:
        while: [walk_to: {who: yann, mark: yann_shore}, act: {who: yann, clip: idle}]
        always: {to: under_the_lamp, if: lamp_mended}
      under_the_lamp: *under_the_lamp
