format: 1
id: mixed
title: Mixed
start: inn
continues:
  first:
    takes: {nerve: {min: 1, max: 4}}
    effects: [gain: pact]
values:
  nerve: {name: Nerve, start: 1, visible: true}
resources:
  health: {name: Health, max: 4}
items:
  pact: {name: Pact}
interrupts:
  raised:
    when: {lacks: health, has: pact}
    text: Somebody keeps a promise.
    effects: [set: {health: 3}]
    goto: temple
scenes:
  inn:
    title: The inn
    text: The landlady looks up.
    actions:
      - label: Talk
        actions:
          - {label: Boast, test: {roll: [2d6, nerve], difficulty: 9}, success: {effects: [gain: nerve]}, failure: {effects: [lose: {health: 2}]}}
          - {label: Doze off, call: dream, then: {text: She is still talking., goto: here}}
          - label: Give the word
            ask: Which word?
            answers:
              - {is: [river], text: She nods., goto: yard}
              - {text: She slaps you., effects: [lose: health]}
        then: {text: She shrugs., goto: here}
      - {label: Drink, effects: [lose: health], goto: here}
      - {label: Sleep, call: dream, then: {text: Morning., goto: yard}}
  yard:
    title: The yard
    actions:
      - {label: Go in, goto: inn}
      - {label: Nap, once: true, call: dream, then: here}
      - {label: Leave, when: {at_least: {nerve: 7}}, goto: home}
  dream:
    title: A dream
    actions:
      - {label: Fly, test: {roll: [1d6, nerve], difficulty: 8}, success: {return: true}, failure: {effects: [lose: {health: 3}], goto: here}}
      - label: Hail the sphinx
        actions:
          - label: Answer her
            ask: What runs?
            answers:
              - {is: [river], return: true}
              - {text: She bites., effects: [lose: {health: 2}]}
          - {label: Bow}
        then: here
  temple:
    title: The temple
    actions:
      - {label: Rise, goto: inn}
endings:
  home: {title: Home}
  dead: {title: Dead, when: {lacks: health}, failure: true}
