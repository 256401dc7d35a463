# yaml-language-server: $schema=../schema.json
version: 1
vars: {pockets_screws: false, has_asked: false}
while:
  - character: {name: Marthe, about: "Runs La Fabrik, and the radio, and above all the kettle."}
parallel: true

states:
  day: {use: marthe_day}
  talk:
    on: {dialogue.ended: .idle}
    states:
      idle:
        while:
          - talk:
              topics:
                - hello
                - bench: {if: {all: [tools, not: bench_mended, not: has_asked]}}
                - first_from_the_bench: {if: {all: [bench_mended, at_most: {bench_mended: 2}]}}
                - mug_hook: {if: {at_least: {bench_mended: 3}}}
                - outage: {if: {is: {story: 2}}}
                - lights_back: {if: {is: {story: 3}}}
                - ending: {if: {is: {story: 4}}}
                - coffee: {if: chose_coffee}
                - rose: {if: lamp_mended}
              small_talk:
                - line: {Marthe: "Your tools are in the square. Go, before I pour you a cup."}
                  if: {not: tools}
                - line: {Marthe: "Bruno's radio has died. He's receiving visitors at the café, on the square."}
                  if: {not: radio_mended}
                - line: {Marthe: "No toast with my tea. Ask the baker why, down on the square."}
                  if: {not: mixer_mended}
                - line: {Marthe: "Yann has stopped coming for tea. Try the jetty, down at the lake."}
                  if: {not: lamp_mended}
                - line: {Marthe: A grey cat comes here for his dinner. I call him Biscuit.}
                - line: {Marthe: "Every fault is a mystery before tea, and obvious after."}
        on:
          talk.hello: hello
          talk.bench: bench
          talk.first_from_the_bench: first_from_the_bench
          talk.mug_hook: mug_hook
          talk.outage: outage
          talk.lights_back: lights_back
          talk.ending: ending
          talk.coffee: coffee
          talk.rose: rose

      hello:
        while:
          - dialogue:
              lines:
                - Marthe: There you are. I know, I sound taller on the radio.
                - Marthe: A question. You finish a job, and there's one screw left over.
              options:
                - reopen: {text: Open it all up again}
                - pocket: {text: Into my pocket}
        on: {chose.reopen: reopen, chose.pocket: pocket}
      reopen:
        entry: [note: Knows that you would open it all up again for one screw.]
        while:
          - dialogue:
              - Marthe: Quite right. You'll drink a lot of cold tea, but quite right.
        on: &down_to_business
          dialogue.ended:
            - {to: bench, if: {all: [tools, not: bench_mended]}}
            - idle
      pocket:
        entry: [set: {pockets_screws: true}, note: "Keeps leftover screws in her cardigan, as you do in your pocket."]
        while:
          - dialogue:
              - Marthe: So do I. Why do you think this cardigan is so heavy?
        on: *down_to_business

      bench:
        entry: [set: {has_asked: true}]
        while:
          - dialogue:
              - Marthe: Now, the bench in the workshop. People leave things on it, and run.
              - Marthe: Mend one, and another turns up. It goes very well with tea.
        on: {dialogue.ended: {to: idle, do: [offer_job: bench]}}
        always: {to: idle, if: bench_mended}

      first_from_the_bench:
        while:
          - dialogue:
              - Marthe: Somebody left you a cake, for your work at the bench.
              - Marthe: It was a very small cake. You mustn't grieve.
        always: {to: idle, if: {not: {at_most: {bench_mended: 2}}}}

      mug_hook:
        while:
          - dialogue:
              - Marthe: Three repairs at that bench earns a hook for your mug. Next to mine.
        on: {dialogue.ended: [{to: full_pockets, if: pockets_screws}, no_screw_left]}
        exit: [note: "Has given you a hook for your mug, next to hers."]
      full_pockets:
        while:
          - dialogue:
              - Marthe: And empty your pockets. I can hear the screws from here.
      no_screw_left:
        while:
          - dialogue:
              - Marthe: And not one screw left over. It's almost rude.

      outage:
        while:
          - dialogue:
              - Marthe: No power, no kettle. I'm holding this mug purely from habit.
              - Marthe: I don't wish to rush you. But it has been several minutes.
        always: {to: idle, if: {not: {is: {story: 2}}}}

      lights_back:
        while:
          - dialogue:
              - Marthe: The kettle boiled. That was not a tear, it was steam.
        always: {to: idle, if: {not: {is: {story: 3}}}}

      ending:
        while:
          - dialogue:
              - Marthe: For forty years, when something rattled, they asked for me.
              - Marthe: Now they ask for you. I thought I would mind.
              - Marthe: But I've just had a cup while it was hot. Who knew?
        on: {dialogue.ended: {to: idle, do: [note: Has drunk a cup of tea while it was still hot.]}}

      coffee:
        while:
          - dialogue:
              - Marthe: I hear you chose coffee. I'm not angry, but the teapot is hurt.

      rose:
        while:
          - dialogue:
              - Marthe: You lit the lamp on the jetty. Rose was my best friend.
              - Marthe: She knew perfectly well he wasn't fishing. Don't you ever tell him.

  encore: {use: encore}
