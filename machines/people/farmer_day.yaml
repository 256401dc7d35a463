# yaml-language-server: $schema=../schema.json
# Anselm's day. The story needs him at the farm. After it, he joins in the town.
version: 1
params: {}

states:
  at_his_post:
    while: [act: {who: farmer, clip: work}, hold: {who: farmer, model: watering_can}]
    always: {to: about_town, if: {at_least: {story: 4}}}
  about_town:
    use: day
    states:
      morning:
        while: &watering
          - walk_to: {who: farmer, mark: farmer_beds}
          - act: {who: farmer, clip: work}
          - hold: {who: farmer, model: watering_can}
      afternoon:
        states:
          watering:
            while: *watering
            always: [{to: selling, if: mixer_mended}, {to: at_the_cafe, if: radio_mended}]
          at_the_cafe:
            while: &at_the_cafe [walk_to: {who: farmer, mark: farmer_cafe}, act: {who: farmer, clip: sit}]
            always: {to: selling, if: mixer_mended}
          selling:
            while: [walk_to: {who: farmer, mark: farmer_stall}, act: {who: farmer, clip: sell}]
      evening:
        states:
          on_a_bench:
            while: [walk_to: {who: farmer, mark: farmer_seat}, act: {who: farmer, clip: sit}]
            always: {to: at_the_cafe, if: radio_mended}
          at_the_cafe:
            while: *at_the_cafe
      night:
        while: [walk_to: {who: farmer, mark: farmer_seat}, act: {who: farmer, clip: doze}]
