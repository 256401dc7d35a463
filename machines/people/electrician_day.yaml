# yaml-language-server: $schema=../schema.json
# Ines's day. The story needs her at the pylon. After it, she joins in the town.
version: 1
params: {}

states:
  at_her_post:
    while: [act: {who: electrician, clip: work}, hold: {who: electrician, model: screwdriver}]
    always: {to: about_town, if: {at_least: {story: 4}}}
  about_town:
    use: day
    states:
      morning:
        while:
          - walk_to: {who: electrician, mark: switch_box}
          - act: {who: electrician, clip: work}
          - hold: {who: electrician, model: screwdriver}
      afternoon:
        states:
          on_a_bench:
            while: &on_a_bench [walk_to: {who: electrician, mark: electrician_seat}, act: {who: electrician, clip: sit}]
            always: [{to: shopping, if: mixer_mended}, {to: at_the_cafe, if: radio_mended}]
          at_the_cafe:
            while: [walk_to: {who: electrician, mark: electrician_cafe}, act: {who: electrician, clip: sit}]
            always: {to: shopping, if: mixer_mended}
          shopping:
            while: [walk_to: {who: electrician, mark: electrician_market}, act: {who: electrician, clip: browse}]
      evening:
        states:
          on_a_bench:
            while: *on_a_bench
            always: {to: dancing, if: radio_mended}
          dancing:
            while: [walk_to: {who: electrician, mark: electrician_dance}, act: {who: electrician, clip: dance}]
      night:
        while: *on_a_bench
