# yaml-language-server: $schema=../schema.json
version: 1
vars: {has_asked: false}
while:
  - character: {name: Bruno, about: Owns the café on the square. Nothing small has ever happened to him.}
parallel: true

states:
  day: {use: bruno_day}
  talk:
    on: {dialogue.ended: .idle}
    states:
      idle:
        while:
          - talk:
              topics:
                - hello
                - radio: {if: {all: [tools, not: radio_mended, not: has_asked]}}
                - thanks: {if: radio_mended}
                - outage: {if: {is: {story: 2}}}
                - lights_back: {if: {is: {story: 3}}}
                - opera: {if: radio_mended}
                - feud: {if: {not: {all: [radio_mended, mixer_mended]}}}
                - heart: {if: {all: [radio_mended, mixer_mended]}}
                - ending: {if: {is: {story: 4}}}
              small_talk:
                - line: {Bruno: The bakery is silent! Go and ask her why. I cannot. We are enemies.}
                  if: {not: mixer_mended}
                - line: {Bruno: "Poor Gus, beside his dry fountain. Three words from him, and I weep."}
                  if: {not: fountain_mended}
                - line: {Bruno: "Yesterday, I dropped a spoon. I am not ready to discuss it."}
                - line: {Bruno: "The milk has arrived! On time! What have I done to deserve such joy?"}
                - line: {Bruno: "I have a tragedy for you, but you have no tools! Hurry back!"}
                  if: {not: tools}
        on:
          talk.hello: hello
          talk.radio: radio
          talk.thanks: thanks
          talk.outage: outage
          talk.lights_back: lights_back
          talk.opera: opera
          talk.feud: feud
          talk.heart: heart
          talk.ending: ending

      hello:
        while:
          - dialogue:
              lines:
                - Bruno: A customer! No, don't move. Let me remember you just like this.
                - Bruno: I am Bruno, and my heart is in your hands. Coffee, or tea?
              options:
                - coffee: {text: Coffee}
                - tea: {text: Tea}
        on: {chose.coffee: coffee, chose.tea: tea}
      coffee:
        entry: [set: {chose_coffee: true}, note: Will tell his grandchildren that you chose coffee.]
        while:
          - dialogue:
              - Bruno: Coffee! A triumph! I shall tell my grandchildren.
        on: &down_to_business
          dialogue.ended:
            - {to: radio, if: {all: [tools, not: radio_mended]}}
            - {to: no_tools, if: {not: tools}}
            - idle
      tea:
        entry: [note: Is being brave about your choosing tea.]
        while:
          - dialogue:
              - Bruno: Hot water, with a leaf in it. I shall survive, somehow.
        on: *down_to_business
      no_tools:
        while:
          - dialogue:
              - Bruno: I have a tragedy for you, but you have no tools! Hurry back!
        always: {to: idle, if: tools}

      radio:
        entry: [set: {has_asked: true}]
        while:
          - dialogue:
              - Bruno: Listen! Do you hear that beautiful music? No! My radio is dead!
              - Bruno: No music, no customers. I have been serving coffee to the chairs.
              - Bruno: She lies at the café, where she fell. Save her, I beg you!
        on: {dialogue.ended: {to: idle, do: [offer_job: radio]}}
        always: {to: idle, if: radio_mended}

      thanks:
        while:
          - dialogue:
              - Bruno: She sings, and my café is alive again! I could kiss your screwdriver!
        on: {dialogue.ended: [{to: free_coffee, if: chose_coffee}, second_tea_bag]}
      free_coffee:
        while:
          - dialogue:
              - Bruno: Your coffee is free for life. My life, so drink quickly.
      second_tea_bag:
        while:
          - dialogue:
              - Bruno: For you, I have bought a second tea bag. Nobody must know.

      outage:
        while:
          - dialogue:
              - Bruno: Darkness! It is the end of the world! Worse, of the ice cream!
        always: {to: idle, if: {not: {is: {story: 2}}}}

      lights_back:
        while:
          - dialogue:
              - Bruno: Light! And I had said farewell to everyone. It is a little awkward.
        always: {to: idle, if: {not: {is: {story: 3}}}}

      opera:
        while:
          - dialogue:
              - Bruno: I nearly sang at the opera, you know. I had one line.
              - Bruno: It was, dinner is served. I opened my mouth, and nothing came.
              - Bruno: So I bought a café. Now I get it right every night.
        on: {dialogue.ended: {to: idle, do: [note: Once had one line in an opera.]}}

      feud:
        while:
          - dialogue:
              - Bruno: Beware of the baker. Nine years ago, she called my coffee warm.
              - Bruno: Every morning I leave a hot one at her door. Revenge!
        on: {dialogue.ended: {to: idle, do: [note: "Takes the baker a coffee every morning, out of spite."]}}
        always: {to: idle, if: {all: [radio_mended, mixer_mended]}}

      heart:
        while:
          - dialogue:
              - Bruno: The baker, my enemy, has sent me a loaf. Shaped like a heart!
              - Bruno: Or a kidney. I cannot sleep, I cannot think, I cannot slice it!
              - Bruno: I shall sing under her window. This time, it will come out.
        on: {dialogue.ended: {to: idle, do: [note: "Has been sent a loaf in the shape of a heart, or of a kidney."]}}

      ending:
        while:
          - dialogue:
              - Bruno: Those lanterns! I cried so much that I had to mop the terrace.
