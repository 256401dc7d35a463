# yaml-language-server: $schema=../schema.json
version: 1
description: Whether a vehicle may be ridden. One runs for each, and tells its ride.yaml.

# Whenever the reasons not to ride change, it hears review, then each reason that holds, then decide.
inputs:
  - review
  - reason.recalled   # a state has `park` with `home`
  - reason.mending    # a mission that repairs this vehicle is under way
  - reason.parked     # a state has `park`
  - reason.bubble     # a focus bubble is up
  - reason.busy       # another verb wants the player's body
  - reason.hidden     # `hide` has taken it out of sight
  - decide

on: {review: free}

states:
  free:
    on:
      reason.recalled reason.mending: home
      reason.parked reason.bubble reason.busy reason.hidden: parked
      decide: {do: [permit: free]}
  parked:
    on:
      reason.recalled reason.mending: home
      decide: {do: [permit: parked]}
  home:
    on: {decide: {do: [permit: home]}}
