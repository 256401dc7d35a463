version: 1
states:
  mending:
    while: [mission: radio]
    on: {mission.done: the_end}
  the_end: {final: true}
