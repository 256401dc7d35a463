# yaml-language-server: $schema=../schema.json
version: 1
vars: {has_asked: false}
while:
  - character: {name: Gus, about: "Sweeps the square, and knows every bird by name."}
parallel: true

states:
  day: {use: gus_day}
  talk:
    on: {dialogue.ended: .idle}
    states:
      idle:
        while:
          - talk:
              topics:
                - hello
                - fountain: {if: {all: [tools, not: fountain_mended, not: has_asked]}}
                - thanks: {if: fountain_mended}
                - outage: {if: {is: {story: 2}}}
                - lights_back: {if: {is: {story: 3}}}
                - ending: {if: {is: {story: 4}}}
                - poem: {if: {all: [fountain_mended, is: {story: 4}]}}
                - crumbs: {if: mixer_mended}
                - secret: {if: {any: [radio_mended, mixer_mended]}}
              small_talk:
                - line: {Gus: School clock is wrong. Teacher is upset. Follow the signs.}
                  if: {not: clock_mended}
                - line: {Gus: Yann's lamp is out. Down at the lake. He won't ask.}
                  if: {not: lamp_mended}
                - line: {Gus: Margaret left Kevin. For Other Kevin. Difficult week.}
                  if: fountain_mended
                - line: {Gus: "Good broom, this. Third handle. Fifth head. Same broom."}
                - line: {Gus: Saw the grey cat. We had words. Two each.}
                - line: {Gus: Got a problem. You'll need tools. I can wait.}
                  if: {not: tools}
        on:
          talk.hello: hello
          talk.fountain: fountain
          talk.thanks: thanks
          talk.outage: outage
          talk.lights_back: lights_back
          talk.ending: ending
          talk.poem: poem
          talk.crumbs: crumbs
          talk.secret: secret

      hello:
        while:
          - dialogue:
              lines:
                - Gus: Hello. I'm Gus. I sweep.
                - Gus: I know a bird. Very young. Needs a name. You pick.
              options:
                - captain: {text: Captain}
                - button: {text: Button}
        on: {chose.captain: captain, chose.button: button}
      captain:
        entry: [set: {named_captain: true}, note: Let you name a bird Captain.]
        while:
          - dialogue:
              - Gus: Captain. Big name. She will grow.
        on: &down_to_business
          dialogue.ended:
            - {to: fountain, if: {all: [tools, not: fountain_mended]}}
            - {to: no_tools, if: {not: tools}}
            - idle
      button:
        entry: [note: Let you name a bird Button.]
        while:
          - dialogue:
              - Gus: Button. Small and round. That's her.
        on: *down_to_business
      no_tools:
        while:
          - dialogue:
              - Gus: Got a problem. You'll need tools. I can wait.
        always: {to: idle, if: tools}

      fountain:
        entry: [set: {has_asked: true}]
        while:
          - dialogue:
              - Gus: The fountain is dry. My birds drank there. They left.
              - Gus: Margaret. The Admiral. Little Kevin. Other Kevin.
              - Gus: Nothing to sweep now. Too clean. Please help.
        on: {dialogue.ended: {to: idle, do: [offer_job: fountain]}}
        always: {to: idle, if: fountain_mended}

      thanks:
        while:
          - dialogue:
              - Gus: The water is back. Birds too. I counted twice.
        on: {dialogue.ended: [{to: captains_bath, if: named_captain}, buttons_bath]}
      captains_bath:
        while:
          - dialogue:
              - Gus: Captain had a bath. Her first. Took command.
              - Gus: I'm not crying. It's the fountain.
      buttons_bath:
        while:
          - dialogue:
              - Gus: Button had a bath. Her first. She floats.
              - Gus: I'm not crying. It's the fountain.

      outage:
        while:
          - dialogue:
              - Gus: Dark. Can't see the dust. Nice, really.
        always: {to: idle, if: {not: {is: {story: 2}}}}

      lights_back:
        while:
          - dialogue:
              - Gus: Lights are back. So is the dust.
        always: {to: idle, if: {not: {is: {story: 3}}}}

      ending:
        while:
          - dialogue:
              - Gus: Lanterns went up. Lovely. They'll come down. I'll be ready.

      poem:
        while:
          - dialogue:
              - Gus: Wrote you a poem. Here goes.
              - Gus: Things break. You come. Birds sing.
              - Gus: That's it. Bit long. Sorry.
        on: {dialogue.ended: {to: idle, do: [note: Wrote you a poem of six words.]}}

      crumbs:
        while:
          - dialogue:
              - Gus: Bread is back. Bread means crumbs. Good work.

      secret:
        while:
          - dialogue:
              - Gus: Bruno loves the baker. She loves him. Everyone knows.
              - Gus: Don't tell them. They like the war.
        on: {dialogue.ended: {to: idle, do: [note: Sees everything that happens on the square.]}}
