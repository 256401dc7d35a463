# yaml-language-server: $schema=schema.json
# Someone who comes to the gathering, if they have a reason to.
version: 1
params: {who: null, mark: null, comes_if: null}

states:
  invited:
    always: [{to: here, if: $comes_if}, absent]
  here:
    entry: [place: {target: $who, at: $mark}]
    while: [act: {who: $who, clip: cheer}]
  absent:
