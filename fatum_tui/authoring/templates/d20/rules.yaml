# Roll a twenty-sided die, add a modifier, and reach a number.

values:
  might: {name: Might, description: Adds to attacks and to damage., visible: true}
  agility: {name: Agility, description: Adds to armour class., visible: true}
  wits: {name: Wits, visible: true}
  # A value with a formula is always up to date. An item reads as how many are held.
  armour:
    name: Armour class
    description: What an attack must reach to hit you.
    formula: [10, agility, {times: [mail, 3]}, {times: [shield, 2]}]
    visible: true

resources:
  hit_points: {name: Hit points, max: 10}

items:
  mail: {name: Mail shirt, description: Adds 3 to armour class., max: 1}
  shield: {name: Shield, description: Adds 2 to armour class., max: 1}
  potion:
    name: Healing draught
    description: Restores 2d4 hit points.
    # A "use" is offered wherever the item is held and its "when" holds.
    use:
      label: Drink the healing draught
      where: both
      when: {below: {hit_points: hit_points.max}}
      cost: potion
      effects: [gain: {hit_points: 2d4}]

# Each lasts for your next roll. Together they cancel out.
statuses:
  advantage: {name: Advantage, description: Roll two dice and keep the higher., visible: true}
  disadvantage: {name: Disadvantage, description: Roll two dice and keep the lower., visible: true}

formulas:
  your_die:
    if: {above: {advantage: disadvantage}}
    then: {dice: 2, sides: 20, keep_highest: 1}
    else:
      if: {above: {disadvantage: advantage}}
      then: {dice: 2, sides: 20, keep_lowest: 1}
      else: 1d20
  weapon_die: 1d8
  enemy_die: {dice: 1, sides: foe.damage_die}

tests:
  # A scene gives it a "bonus" and a "difficulty": 10 is easy, 15 hard and 20 very hard.
  check:
    parts: {bonus: 0}
    roll: [your_die, bonus]
    effects: [lose: [advantage, disadvantage]]

  # The die is a named part, so that the outcomes can read it apart from the total.
  attack:
    name: Attack
    parts: {natural: your_die, bonus: [might, 2]}
    roll: [natural, bonus]
    difficulty: foe.armour
    outcomes:
      critical: {name: Critical hit, when: {equals: {natural: 20}}}
      fumble: {name: Fumble, when: {equals: {natural: 1}}}
      hit: {name: Hit, when: {at_least: {margin: 0}}}
      miss: {name: Miss}

combats:
  # A scene adds its own "enemies", "victory" and "defeat".
  # An enemy needs the stats "armour", "attack" and "damage_die".
  melee:
    health: hit_points
    show_stats: {armour: Armour class}
    actions:
      - label: Attack
        test: {like: attack, effects: [lose: [advantage, disadvantage]]}
        outcomes:
          # A formula is rolled afresh each time that it is named.
          critical: {effects: [lose: {foe.health: [weapon_die, weapon_die, might]}]}
          hit: {effects: [lose: {foe.health: [weapon_die, might]}]}
          fumble: {text: The swing takes you round with it., effects: [gain: disadvantage]}
    enemy_turn:
      test: {like: attack, parts: {natural: 1d20, bonus: foe.attack}, difficulty: armour}
      outcomes:
        critical: {effects: [lose: {hit_points: [enemy_die, enemy_die]}]}
        hit: {effects: [lose: {hit_points: enemy_die}]}
        fumble: {text: "{foe} stumbles, wide open.", effects: [gain: advantage]}
