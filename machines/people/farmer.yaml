# yaml-language-server: $schema=../schema.json
version: 1
vars: {loves_lettuce: false}
while:
  - character: {name: Anselm, about: "The farmer. He grows lettuce in a tower, and has his doubts about it."}
parallel: true

states:
  day: {use: farmer_day}
  talk:
    on: {dialogue.ended: .idle}
    states:
      idle:
        while:
          - talk:
              topics:
                - hello
                - wilting: {if: {at_most: {story: 1}}}
                - outage: {if: {is: {story: 2}}}
                - ending: {if: {is: {story: 4}}}
                - cat
                - birds: {if: fountain_mended}
                - cat_found_out: {if: {all: [is: {story: 4}, mixer_mended]}}
              small_talk:
                - line: {Anselm: The bakery on the square has stopped buying flour. Seems a bad sign.}
                  if: {not: mixer_mended}
                - line: {Anselm: "The sweeper's birds are in my wheat. Something about the fountain, in the square."}
                  if: {not: fountain_mended}
                - line: {Anselm: That child with the crown has a broken toy. She's at the school.}
                  if: {not: music_box_mended}
                - line: {Anselm: My father farmed sideways. I farm upwards. The lettuce hasn't noticed.}
                - line: {Anselm: It might rain. It has before.}
        on:
          talk.hello: hello
          talk.wilting: wilting
          talk.outage: outage
          talk.ending: ending
          talk.cat: cat
          talk.birds: birds
          talk.cat_found_out: cat_found_out
        always: {to: busy, if: {is: {story: 3}}}
      busy:
        description: The story has its own scene for them.
        while:
          - talk:
              small_talk:
                - line: {Anselm: Work first. Then I may say as many as ten words.}
        always: {to: idle, if: {not: {is: {story: 3}}}}

      hello:
        while:
          - dialogue:
              lines:
                - Anselm: So you're what they send, these days. Well. You have both arms.
                - Anselm: I'll ask you what I ask everyone. Are you fond of lettuces?
              options:
                - love: {text: I love them}
                - water: {text: It's just crunchy water}
        on: {chose.love: love, chose.water: water}
      love:
        entry: [set: {loves_lettuce: true}, note: Thinks that you are rather excitable about lettuce.]
        while:
          - dialogue:
              - Anselm: Steady on. It's only a leaf.
      water:
        entry: [note: Agrees with you that lettuce is crunchy water.]
        while:
          - dialogue:
              - Anselm: Crunchy water. Forty years, and nobody has put it better.

      wilting:
        while:
          - dialogue:
              - Anselm: Mine are having a lie down at present. Every floor of them.
              - Anselm: No hurry. They've only been dying since Tuesday.
        always: {to: idle, if: {not: {at_most: {story: 1}}}}

      outage:
        while:
          - dialogue:
              - Anselm: We used to have this all the time. It was called night.
              - Anselm: My old gate ran on a piece of string. Never once went out.
        always: {to: idle, if: {not: {is: {story: 2}}}}

      ending:
        while:
          - dialogue:
              - Anselm: They're standing up again. I've seen worse work. Don't repeat that.
        on: {dialogue.ended: [{to: best_lettuce, if: loves_lettuce}, crunchy_water]}
      best_lettuce:
        while:
          - dialogue:
              - Anselm: I've put a lettuce aside for you. Try to stay calm.
      crunchy_water:
        while:
          - dialogue:
              - Anselm: I've put some crunchy water aside for you. The best I have.

      cat:
        while:
          - dialogue:
              - Anselm: If you see a grey cat, he's mine. His name is Progress.
              - Anselm: He breaks things, and I'm told he can't be stopped.
              - Anselm: Never touches his dinner, and gets fatter. It's a puzzle.
        on: {dialogue.ended: {to: idle, do: [note: "Has a grey cat called Progress, who gets fatter without eating."]}}

      birds:
        while:
          - dialogue:
              - Anselm: The birds have left my wheat, and gone home. I nearly miss them.

      cat_found_out:
        while:
          - dialogue:
              - Anselm: The baker let it slip. My cat has four names, and four dinners.
              - Anselm: That's Progress for you. Everyone feeds him, and nobody knows where he's going.
        on: {dialogue.ended: {to: idle, do: [note: Has found out that his cat has four names and four dinners.]}}
