# yaml-language-server: $schema=schema.json
version: 1
description: The title, the pause, and the pages under them.

# launch or direct comes first. The others are the player's keys, and the window losing the focus.
inputs: [launch, direct, back, pause, log, notebook, hands, unfocus]
# What goes wrong is shown as a toast. One that is listed here comes as an event first, which a state may handle instead.
losable: [toast.not_saved.again]
goal: game.playing

states:
  starting:
    on: {launch: title, direct: game}

  title:
    while: [backdrop, music: altera, repeat_toast: toast.needs_update]
    on:
      continue: game
      new: {to: game, do: [begin: new]}
      quit: {do: [quit]}
    states:
      loading:
        on: {save.none: home.fresh, save.found: home.saved}
        states:
          looking:
            description: The saved game is read, so that the title shows its town, and Continue is at once.
            while: [find_save]
            on: {save.moved: moved, save.damaged: damaged, save.lost: lost}
          moved:
            description: The content has changed, and the save goes on from another step.
            while:
              - page: menu.moved
              - words: menu.moved_words
              - button: {text: menu.continue, event: continue}
              - &back {button: {text: menu.back, event: back}}
            on: {back: home.saved}
          damaged:
            description: The last save is set aside, and the one before is offered.
            while:
              - page: menu.damaged
              - words: menu.damaged_words
              - button: {text: menu.use_previous, event: continue}
              - *back
            on: {back: home.saved}
          lost:
            while: [page: menu.damaged, words: menu.lost_words, *back]
            on: {back: home.fresh}
      home:
        while: [page: {heading: menu.title, style: title}]
        on: {open.chapters: chapters, open.settings: settings, open.credits: credits}
        states:
          last: {history: shallow}
          fresh:
            while:
              - button: {text: menu.new_game, event: new}
              - &settings {button: {text: menu.settings, event: open.settings}}
              - &credits {button: {text: menu.credits, event: open.credits}}
              - &quit {button: {text: menu.quit, event: quit}}
          saved:
            while:
              - button: {text: menu.continue, event: continue}
              - button: {text: menu.new_game, event: ask}
              - button: {text: menu.chapters, event: open.chapters, only_with: chapters}
              - *settings
              - *credits
              - *quit
            on: {ask: replacing}
      replacing:
        while:
          - page: menu.new_game
          - words: menu.replace
          - &keep {button: {text: menu.keep, event: back}}
          - button: {text: menu.start_over, event: new}
        on: {back: home.last}
      chapters:
        states:
          choosing:
            while: [page: menu.chapters, chapters, *back]
            on: {chapter.chosen: asking, back: home.last}
          asking:
            while: [page: menu.chapters, words: menu.replace, *keep, button: {text: menu.go_there, event: go}]
            on: {go: {to: /game, do: [begin: chapter]}, back: choosing}
      settings:
        use: settings
        on: {back: home.last}
      credits:
        while:
          - page: menu.credits
          - words: [credits.game, credits.origin, credits.made, credits.voices, credits.libraries]
          - *back
        on: {back: home.last}

  game:
    states:
      playing:
        while: [play, offer_hands: 15, teach_notebook: {seconds: 10, headings: [hud.new_job]}]
        on:
          pause unfocus: paused
          log: log
          notebook: notebook.last
          hands: hands
          toast.not_saved.again: {}      # once is enough, while they play
      paused:
        while:
          - page: menu.paused
          - button: {text: menu.resume, event: back}
          - button: {text: menu.notebook, event: open.notebook}
          - button: {text: menu.log, event: open.log}
          - button: {text: menu.help, event: open.help}
          - *settings
          - button: {text: menu.to_title, event: leave}
          - button: {text: menu.save_and_quit, event: quit}
        on:
          back: playing
          open.notebook: leafing.last
          open.log: reading
          open.help: help
          open.settings: settings
          leave: /title
          quit: {do: [quit]}
      help:
        while: [page: menu.help, words: [menu.help_work, menu.help_measure, menu.help_swap, menu.help_stuck], *back]
        on: {back: paused}
      log:
        while: &log [page: menu.log, past_lines, *back]
        on: {back: playing}
      notebook:
        use: notebook
        on: {back notebook: playing}
      leafing:
        description: The same notebook, from the pause.
        use: notebook
        on: {back: paused, notebook: playing}
      hands:
        description: The settings' page, straight from play.
        while: [page: menu.hands, words: menu.hands_words, options: [hands, hand_preview], camera_view, *back]
        on: {back: playing}
      reading:
        description: The same log, from the pause.
        while: *log
        on: {back: paused}
      settings:
        use: settings
        on: {back: paused}
