# yaml-language-server: $schema=../schema.json
# Pia's day. She will not leave the music box until it plays.
version: 1
params: {}

use: day
states:
  morning:
    while: &skipping [walk_to: {who: pia, mark: pia_swings}, act: {who: pia, clip: skip}]
  afternoon:
    states:
      hopping:
        while: [walk_to: {who: pia, mark: pia_yard}, act: {who: pia, clip: hop}]
        always: {to: dancing, if: music_box_mended}
      dancing:
        description: She stays a while, for one who has just mended the music box to find her.
        while: &dancing [walk_to: {who: pia, mark: pia_carousel}, act: {who: pia, clip: dance}]
        states:
          rapt: {after: {40: restless}}
          restless: {always: {to: by_the_fountain, if: {any: [fountain_mended, mixer_mended, radio_mended]}}}
      by_the_fountain:
        while: [walk_to: {who: pia, mark: pia_fountain}, act: {who: pia, clip: skip}]
        after: {75: {to: at_the_cafe, if: {all: [radio_mended, fountain_mended]}}}
      at_the_cafe:
        description: In the chair that Gus has left for his birds.
        while: [walk_to: {who: pia, mark: pia_cafe}, act: {who: pia, clip: sit}]
        after: {45: by_the_fountain}
  evening:
    states:
      skipping:
        while: *skipping
        always: {to: dancing, if: music_box_mended}
      dancing:
        while: *dancing
        states:
          rapt: {after: {40: restless}}
          restless: {always: [{to: on_the_terrace, if: radio_mended}, {to: on_a_bench, if: fountain_mended}]}
      on_the_terrace:
        while: [walk_to: {who: pia, mark: pia_fountain}, act: {who: pia, clip: dance}]
      on_a_bench:
        while: [walk_to: {who: pia, mark: pia_square_seat}, act: {who: pia, clip: sit}]
  night:
    while: [walk_to: {who: pia, mark: pia_seat}, act: {who: pia, clip: doze}]
