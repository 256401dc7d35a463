version: 1
use: device_repair
with: {object: radio, device: radio, faults: [shorted], wasteful_line: keep_the_old}
