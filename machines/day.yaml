# yaml-language-server: $schema=schema.json
# A person's day. A file that uses it says what they do in each part. docs/people.md describes it.
version: 1
params: {}

while: [hours]
on: {hour.morning: .morning, hour.afternoon: .afternoon, hour.evening: .evening, hour.night: .night}

states:
  morning:
  afternoon:
  evening:
  night:
