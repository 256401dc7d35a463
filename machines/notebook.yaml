# yaml-language-server: $schema=schema.json
# The player's notebook, for play and for the pause. The state that uses it says where `back` and `notebook` lead.
version: 1
params: {}

while:
  - notebook_tab: {page: map, event: open.map}
  - notebook_tab: {page: jobs, event: open.jobs}
  - notebook_tab: {page: people, event: open.people}
  - notebook_tab: {page: mended, event: open.mended}
on: {open.map: .map, open.jobs: .jobs, open.people: .people, open.mended: .mended}

states:
  last: {history: shallow}
  map: {while: [notebook_page: map]}
  jobs: {while: [notebook_page: jobs]}
  people: {while: [notebook_page: people]}
  mended: {while: [notebook_page: mended]}
