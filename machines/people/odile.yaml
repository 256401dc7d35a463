# yaml-language-server: $schema=../schema.json
version: 1
vars: {likes_crust: false, has_asked: false}
while:
  - character: {name: Odile, about: The baker. Up since three.}
parallel: true

states:
  day: {use: odile_day}
  talk:
    on: {dialogue.ended: .idle}
    states:
      idle:
        while:
          - talk:
              topics:
                - hello
                - mixer: {if: {all: [tools, not: mixer_mended, not: has_asked]}}
                - thanks: {if: mixer_mended}
                - outage: {if: {is: {story: 2}}}
                - lights_back: {if: {is: {story: 3}}}
                - feud: {if: {not: {all: [radio_mended, mixer_mended]}}}
                - heart: {if: {all: [radio_mended, mixer_mended]}}
                - ending: {if: {is: {story: 4}}}
                - clock: {if: clock_mended}
              small_talk:
                - line: {Odile: That café is too quiet. See to his radio. And I never asked.}
                  if: {not: radio_mended}
                - line: {Odile: "The little queen turned down a bun. A bun! Find her, at the school."}
                  if: {not: music_box_mended}
                - line: {Odile: "The grey cat is mine. He's called Muffin, and he weighs nine loaves."}
                - line: {Odile: "Sleep? I tried it once. Nothing got baked."}
                - line: {Odile: "Empty hands are no use to me. Get your tools, then report back."}
                  if: {not: tools}
        on:
          talk.hello: hello
          talk.mixer: mixer
          talk.thanks: thanks
          talk.outage: outage
          talk.lights_back: lights_back
          talk.feud: feud
          talk.heart: heart
          talk.ending: ending
          talk.clock: clock

      hello:
        while:
          - dialogue:
              lines:
                - Odile: Stand up straight, crumb. I'm the baker, and I've been up since three.
                - Odile: Quick, now. Dark and crusty, or soft and white?
              options:
                - crusty: {text: Dark and crusty}
                - soft: {text: Soft and white}
        on: {chose.crusty: crusty, chose.soft: soft}
      crusty:
        entry: [set: {likes_crust: true}, note: Knows that you like a dark crust.]
        while:
          - dialogue:
              - Odile: Good. You have teeth, and you mean to use them.
        on: &down_to_business
          dialogue.ended:
            - {to: mixer, if: {all: [tools, not: mixer_mended]}}
            - {to: no_tools, if: {not: tools}}
            - idle
      soft:
        entry: [note: "Knows that you like your bread soft, and will keep it quiet."]
        while:
          - dialogue:
              - Odile: Well. I suppose somebody has to eat the middle.
        on: *down_to_business
      no_tools:
        while:
          - dialogue:
              - Odile: Empty hands are no use to me. Get your tools, then report back.
        always: {to: idle, if: tools}

      mixer:
        entry: [set: {has_asked: true}]
        while:
          - dialogue:
              - Odile: Now listen. My mixer slips. It screams, and the dough just sits there.
              - Odile: No bread, no market. This town is two hundred loaves behind.
              - Odile: By hand, I manage six. Go and look at it, crumb. March!
        on: {dialogue.ended: {to: idle, do: [offer_job: mixer]}}
        always: {to: idle, if: mixer_mended}

      thanks:
        while:
          - dialogue:
              - Odile: Two hundred loaves, and a market to sell them. Not bad, crumb.
        on: {dialogue.ended: [{to: darkest_loaf, if: likes_crust}, softest_loaf]}
      darkest_loaf:
        while:
          - dialogue:
              - Odile: The darkest one is yours, every day. Don't thank me. Chew.
      softest_loaf:
        while:
          - dialogue:
              - Odile: Your soft one is under the counter. I have a reputation.

      outage:
        while:
          - dialogue:
              - Odile: Dark, is it? That's what three in the morning looks like.
              - Odile: Now get to that pylon. You're five loaves late.
        always: {to: idle, if: {not: {is: {story: 2}}}}

      lights_back:
        while:
          - dialogue:
              - Odile: Lights are back. That took you forty loaves. I've known worse.
        always: {to: idle, if: {not: {is: {story: 3}}}}

      feud:
        while:
          - dialogue:
              - Odile: That long noodle at the café once called my bread adequate.
              - Odile: He leaves a coffee on my step. I drink it, to teach him.
        on: {dialogue.ended: {to: idle, do: [note: "Drinks Bruno's coffee every morning, to teach him a lesson."]}}
        always: {to: idle, if: {all: [radio_mended, mixer_mended]}}

      heart:
        while:
          - dialogue:
              - Odile: If Bruno shows you a loaf, it's not a heart. It rose badly.
              - Odile: It took me four tries to get it that bad.
              - Odile: If he must sing, it's three o'clock, back window. I might be there.
        on: {dialogue.ended: {to: idle, do: [note: Says that the loaf she sent Bruno is not a heart. It took four tries.]}}

      ending:
        while:
          - dialogue:
              - Odile: I saw the lanterns. Very pretty. Sixty loaves past my bedtime.
              - Odile: You're too thin for a hero. Eat something.

      clock:
        while:
          - dialogue:
              - Odile: The school clock strikes again. Good. I'd been burning buns by it.
