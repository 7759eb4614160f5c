format: 1
id: mill-race
title: The Mill Race
start: door
continues:
  last-light: {takes: {lamp: {max: 1}}}
kinds: {light: {name: Lights}}
items:
  lamp: {name: Lamp, kind: light}
resources:
  breath: {name: Breath, max: 5}
events: [asked]
pages:
  notes: {title: Notes, text: [{if: {has: asked}, then: The miller is deaf.}]}
scenes:
  door:
    text: [verse: "What runs,\n  and never walks?"]
    actions:
      - label: Answer
        ask: Well?
        answers: [{is: river, goto: wheel}, here]
  wheel:
    combat:
      enemies: [{name: Wheel, health: 4, intent: It groans.}]
      health: breath
      labels: {health: rust, down: Free}
      actions: [{label: Scrape, effects: [lose: {foe.health: 2}]}]
      victory: yard
      defeat: home
  yard:
    actions:
      - {label: Go up, call: loft, then: home}
  loft:
    actions:
      - label: Greet the miller
        effects: [remember: asked]
        actions: [{label: Shout, return: true}, {label: Whisper}]
endings:
  home: {title: Home, keeps: [lamp]}
