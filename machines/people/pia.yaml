# yaml-language-server: $schema=../schema.json
version: 1
vars: {has_asked: false}
while:
  - character: {name: Pia, about: "Seven years old, and the queen. Some of her facts are true."}
parallel: true

states:
  day: {use: pia_day}
  talk:
    on: {dialogue.ended: .idle}
    states:
      idle:
        while:
          - talk:
              topics:
                - hello
                - music_box: {if: {all: [tools, not: music_box_mended, not: has_asked]}}
                - thanks: {if: music_box_mended}
                - outage: {if: {is: {story: 2}}}
                - lights_back: {if: {is: {story: 3}}}
                - ending: {if: {is: {story: 4}}}
                - lessons: {if: clock_mended}
                - butterflies: {if: {all: [clock_mended, believed_pia]}}
                - captain: {if: named_captain}
              small_talk:
                - line: {Pia: "Why is there no worm on the fisherman's hook? Go to the lake, look!"}
                  if: {not: lamp_mended}
                - line: {Pia: "Don't fix the school clock, all right? Don't even look at it."}
                  if: {not: clock_mended}
                - line: {Pia: "Did you know the moon is hollow? That's why it floats."}
                - line: {Pia: "If you swallow a magnet, do you always know where north is?"}
                - line: {Pia: "Where are your tools? Did a goose take them? They do that."}
                  if: {not: tools}
        on:
          talk.hello: hello
          talk.music_box: music_box
          talk.thanks: [{to: old_comb, if: comb_kept}, new_comb]
          talk.outage: outage
          talk.lights_back: lights_back
          talk.ending: ending
          talk.lessons: lessons
          talk.butterflies: butterflies
          talk.captain: captain

      hello:
        while:
          - dialogue:
              lines:
                - Pia: Do you fix things? I'm Pia. I'm seven, and I'm the queen.
                - Pia: Did you know that butterflies taste things with their feet?
              options:
                - believe: {text: I believe you}
                - doubt: {text: You made that up}
        on: {chose.believe: believe, chose.doubt: doubt}
      believe:
        entry: [set: {believed_pia: true}, note: "Has made you her horse, for believing her about butterflies."]
        while:
          - dialogue:
              - Pia: Really? Nobody ever does! You can be my horse.
        on: &down_to_business
          dialogue.ended:
            - {to: music_box, if: {all: [tools, not: music_box_mended]}}
            - {to: no_tools, if: {not: tools}}
            - idle
      doubt:
        entry: [note: Suspects you of being a teacher.]
        while:
          - dialogue:
              - Pia: That's what my teacher says. Are you a teacher in disguise?
        on: *down_to_business
      no_tools:
        while:
          - dialogue:
              - Pia: Where are your tools? Did a goose take them? They do that.
        always: {to: idle, if: tools}

      music_box:
        entry: [set: {has_asked: true}]
        while:
          - dialogue:
              - Pia: Can you fix very small things? My music box is poorly.
              - Pia: It was my grandpa's. He played it when I couldn't sleep.
              - Pia: Now there are holes in the song. What if I forget those bits?
        on: {dialogue.ended: {to: idle, do: [offer_job: music_box]}}
        always: {to: idle, if: music_box_mended}

      old_comb:
        while:
          - dialogue:
              - Pia: I'll play it a thousand times! I like the wrong note best.
              - Pia: That's where grandpa used to wink. How did you know to keep it?
        on: {dialogue.ended: [{to: best_horse, if: believed_pia}, pardon]}
        exit: [note: "Has her grandfather's tune back, with its one flat note."]
      new_comb:
        while:
          - dialogue:
              - Pia: Every note is right now, even the one that never was.
              - Pia: Do you think that's how grandpa heard it, inside his head?
        on: {dialogue.ended: [{to: best_horse, if: believed_pia}, pardon]}
        exit: [note: "Has her grandfather's tune back, as he meant it to sound."]
      best_horse:
        while:
          - dialogue:
              - Pia: You're the best horse I've ever had. Do you want an apple?
      pardon:
        while:
          - dialogue:
              - Pia: You didn't believe my butterflies, but I forgive you. Did you feel it?

      outage:
        while:
          - dialogue:
              - Pia: Did you know that the dark is more scared of you?
              - Pia: You can stand next to me, if you need to. A bit closer?
        always: {to: idle, if: {not: {is: {story: 2}}}}

      lights_back:
        while:
          - dialogue:
              - Pia: Was that you, with the lights? Can you do it again? I blinked.
        always: {to: idle, if: {not: {is: {story: 3}}}}

      ending:
        while:
          - dialogue:
              - Pia: Where do the lanterns go? I think that's how we get stars.

      lessons:
        while:
          - dialogue:
              - Pia: You fixed the clock? So it's your fault that we have fractions?

      butterflies:
        while:
          - dialogue:
              - Pia: My teacher says the butterflies are true! I thought I made it up.
              - Pia: What if all my other facts are true? Somebody should warn the moon.
        on: {dialogue.ended: {to: idle, do: [note: "Was right about butterflies, to her surprise."]}}

      captain:
        while:
          - dialogue:
              - Pia: Is it true you named a bird Captain? Does she have a boat?
