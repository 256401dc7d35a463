# yaml-language-server: $schema=../schema.json
# Gus's day. He sweeps round the dry fountain until his birds come back.
version: 1
params: {}

use: day
states:
  morning:
    states:
      sweeping:
        while: &sweeping [walk_to: {who: gus, mark: gus_fountain}, act: {who: gus, clip: sweep}]
        always: {to: feeding_birds, if: fountain_mended}
      feeding_birds:
        while: &feeding [walk_to: {who: gus, mark: gus_birds}, act: {who: gus, clip: feed}]
  afternoon:
    states:
      sweeping:
        while: *sweeping
        always: &company [{to: feeding_birds, if: fountain_mended}, {to: at_the_cafe, if: radio_mended}]
      at_the_cafe: &at_the_cafe
        while: [walk_to: {who: gus, mark: gus_cafe}, act: {who: gus, clip: sit}]
        always: {to: feeding_birds, if: fountain_mended}
      feeding_birds:
        while: *feeding
  evening:
    states:
      sweeping:
        while: [walk_to: {who: gus, mark: gus_market}, act: {who: gus, clip: sweep}]
        always: *company
      at_the_cafe: *at_the_cafe
      feeding_birds:
        while: *feeding
  night:
    while: [walk_to: {who: gus, mark: gus_fountain}, act: {who: gus, clip: doze}]
