# A book with every kind of screen. What looks like HTML in it must stay text.
format: 1
id: ferry
title: The Ferry </title><script>hacked = 1</script>
author: <b>Nobody</b>
version: "2"
description: One river. <img src=x onerror="hacked = 1"> <!-- and </script> no more.
colour: "#ffff00"
cover: {picture: art/flag.png, alt: 'A flag, "red" <i>over</i> blue.'}
start: bank
inventory: {slots: 3}
values:
  courage: {name: Courage, description: For the dark., start: 1d6, visible: true}
  secret: {name: Treachery, start: 4171}
resources:
  breath: {name: Breath, max: 30}
items:
  copper: {name: Copper, currency: true}
  rope: {name: Rope, description: Ten fathoms.}
  oil: {name: Oil, description: It warms., use: {cost: oil, effects: [gain: {breath: 1}]}}
events: [met]
classes:
  keeper: {name: Keeper, description: Knows the hours., effects: [gain: {courage: 2}]}
  fowler: {name: Fowler}
traits:
  knacks:
    name: Knacks
    pick: {min: 0, max: 2}
    options: {dogs: {name: Dogs}, nose: {name: Nose}, ear: {name: Ear}}
  omen:
    name: Omen
    pick: {min: 0, max: 1}
    options: {crow: {name: Crow}, hare: {name: Hare}}
shops:
  chandler: {name: The chandler, currency: copper, sells: {rope: 2, oil: {price: 1, stock: 2}}, buys: {rope: 1}}
combats:
  rats:
    health: breath
    enemies:
      - {name: Big rat, health: 40, intent: It crouches., turn: {effects: [lose: {breath: 1d2}]}}
      - {name: Small rat, health: 6}
    actions:
      - label: Strike
        test: {roll: [2d6, courage], difficulty: 1d4, succeeds: at_least}
        success: {effects: [lose: {foe.health: [1d2]}], goto: here}
        failure: here
      - {label: Flee, goto: bank}
    victory: across
    defeat: spent
scenes:
  bank:
    title: The bank
    enter_once: [gain: {copper: 7}]
    text:
      - The water runs <u>fast</u>, and *cold*.
      - {picture: art/flag.png, alt: The flag again.}
      - verse: |
          Row, row,
            and row.
      - alt: A boat.
        verse: |
          \___/
    actions:
      - {label: Trade, goto: arch}
      - label: Climb
        cost: {breath: 1}
        test: {name: Footing, roll: [2d6, -1], difficulty: 7}
        success: here
        failure: here
      - {label: Go below, goto: cellar}
      - label: Hail the ferryman
        text: He looks up.
        effects: [remember: met]
        actions:
          - {label: Ask the fare, text: A riddle will do., goto: here}
          - {label: Nod, goto: here}
      - label: Answer him
        ask: What runs, and never walks?
        answers:
          - {is: [river], goto: across}
          - {text: He smiles., goto: here}
      - {label: Count the stones, goto: stones}
  arch:
    title: The arch
    shop: chandler
    actions: [{label: Leave, goto: bank}]
  cellar: {title: The cellar, text: Something moves., combat: rats}
  stones:
    title: The stones
    actions:
      - {label: Stone 1, goto: bank}
      - {label: Stone 2, goto: bank}
      - {label: Stone 3, goto: bank}
      - {label: Stone 4, goto: bank}
      - {label: Stone 5, goto: bank}
      - {label: Stone 6, goto: bank}
      - {label: Stone 7, goto: bank}
      - {label: Stone 8, goto: bank}
      - {label: Stone 9, goto: bank}
      - {label: Stone 10, goto: bank}
      - {label: Stone 11, goto: bank}
      - {label: Stone 12, goto: bank}
      - {label: Throw many, test: {roll: {dice: 12, sides: 10, keep_highest: 3}, difficulty: 25}, success: here, failure: here}
pages:
  rules: {title: How to play, text: Roll the dice.}
  journal: {title: Journal, when: {has: met}, text: He has one oar.}
endings:
  across: {title: Across, text: The far bank., keeps: [copper]}
  spent: {title: Spent, failure: true}
