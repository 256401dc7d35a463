# yaml-language-server: $schema=../schema.json
# Noor's day. Break never ends until the clock is right. Then school can be let out.
version: 1
params: {}

use: day
states:
  morning:
    states:
      reading:
        while: &reading [walk_to: {who: noor, mark: noor_yard}, act: {who: noor, clip: read}]
        always: {to: ringing, if: clock_mended}
      ringing:
        while: &ringing [walk_to: {who: noor, mark: noor_yard}, act: {who: noor, clip: ring}]
  afternoon:
    states:
      reading:
        while: *reading
        always: {to: ringing, if: clock_mended}
      ringing:
        description: She stays a while, for one who has just mended the clock to find her.
        while: *ringing
        states:
          lessons: {after: {40: school_is_out}}
          school_is_out: {always: [{to: shopping, if: mixer_mended}, {to: at_the_cafe, if: radio_mended}]}
      shopping: &shopping
        while: [walk_to: {who: noor, mark: noor_market}, act: {who: noor, clip: browse}]
        after: {90: {to: at_the_cafe, if: radio_mended}}
      at_the_cafe: &at_the_cafe
        while: [walk_to: {who: noor, mark: noor_cafe}, act: {who: noor, clip: sit}]
        after: {90: {to: shopping, if: mixer_mended}}
  evening:
    states:
      reading:
        while: &on_the_bench [walk_to: {who: noor, mark: noor_seat}, act: {who: noor, clip: sit}]
        always: {to: ringing, if: clock_mended}
      ringing:
        while: *ringing
        states:
          lessons: {after: {40: school_is_out}}
          school_is_out: {always: [{to: at_the_cafe, if: radio_mended}, {to: shopping, if: mixer_mended}]}
      shopping: *shopping
      at_the_cafe: *at_the_cafe
  night:
    while: *on_the_bench
