# yaml-language-server: $schema=../schema.json
use: device_repair              # the built-in flow: inspect it, try it, open the case, mend it
with:
  object: beacon                # a node of assets/map.json
  device: beacon                # devices/beacon.yaml
  faults: [[blown, salted]]     # both at once; with [blown, salted] the player is dealt one of them
  title: A light for Ivo
  inspect_text: Look at the harbour lamp
  found_line: {Nell: It's at the end of the quay. Don't be kind about the state of it.}
  case_line: {Nell: Nothing. That's how I've been keeping it.}
  fixed_line: {Nell: Oh. I had forgotten that it was so bright.}
  wasteful_line: {Nell: You have a bit left over. So did Ivo.}
  spread: 0.8                   # metres by which it comes apart for the scan
