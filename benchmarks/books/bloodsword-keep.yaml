# In the manner of Blood Sword and Dragon Warriors; model-written.
format: 1
id: bloodsword-keep
title: The Keep of the Ninth Winter
start: muster
inventory: {slots: 6}
values:
  prowess: {name: Fighting Prowess, start: 7, visible: true}
  psychic: {name: Psychic Ability, start: 6, visible: true}
  aware: {name: Awareness, start: 6, visible: true}
  might: {name: Damage bonus, visible: true}
  armour: {name: Armour Rating, start: 2, min: 0, visible: true}
  xp: {name: Experience, visible: true}
resources:
  end: {name: Endurance, max: 24}
classes:
  warrior: {name: Warrior, effects: [set: {end.max: 30, end: 30, prowess: 8, might: 2, armour: 3}]}
  trickster: {name: Trickster, effects: [set: {aware: 8, might: 1}, gain: {arrow: 6, gold: 10}]}
  sage: {name: Sage, effects: [set: {psychic: 8, might: 1}, gain: {arrow: 6}]}
  enchanter: {name: Enchanter, effects: [set: {psychic: 9, prowess: 6}]}
items:
  gold: {name: Gold, currency: true}
  arrow: {name: Arrow, plural: Arrows, max: 6}
  balm: {name: Balm, use: {cost: balm, effects: [gain: {end: 2d6}]}}
  scroll: {name: Scroll of embers, use: {where: fights, cost: scroll, effects: [each_foe: [lose: {foe.health: 2d6}]]}}
  relic: {name: Saint's knuckle}
  horn: {name: Thaw horn}
  key: {name: Rime key}
  furs: {name: Furs}
  chalice: {name: Chalice}
  hilt: {name: Summer hilt}
  shard: {name: Summer blade}
  summer: {name: The Summer Sword}
events: [ally, true_name]
statuses:
  defending: {name: Defending, visible: true, lasts: fight}
  bolt: {name: Bolt in mind, visible: true, lasts: fight}
  leech: {name: Leech in mind, visible: true, lasts: fight}
  quick: {lasts: fight}
abilities:
  healing: {name: Healing, use: {label: Stake 2 Endurance on healing, when: {above: {end: 2}, below: {end: end.max}}, cost: {end: 2}, effects: [gain: {end: {times: [2, [1d6, -2]]}}]}}
tests:
  aware: {name: Awareness, roll: 2d6, difficulty: aware, succeeds: at_most}
  psychic: {name: Psychic Ability, roll: 2d6, difficulty: psychic, succeeds: at_most}
enemies:
  base: {health: 10, stats: {fp: 6, ar: 0, dice: 1}}
combats:
  melee:
    health: end
    show_stats: {fp: Prowess, ar: Armour}
    defeat: dead
    actions:
      - {label: Fight, effects: [lose: defending], test: {roll: 2d6, difficulty: prowess, succeeds: at_most}, success: {effects: [lose: {foe.health: [{dice: [1, summer], sides: 6}, might, {minus: foe.ar}]}]}}
      - {label: Defend, effects: [gain: defending]}
      - {label: Shoot, cost: arrow, when: {at_most: {round: 2}}, effects: [lose: defending], test: {roll: 2d6, difficulty: [prowess, 2], succeeds: at_most}, success: {effects: [lose: {foe.health: [1d6, 1, {minus: foe.ar}]}]}}
      - {label: Quick thinking, free: true, when: {has: trickster, lacks: quick}, effects: [gain: quick, lose: {foe.health: [1d6, might, {minus: foe.ar}]}]}
      - {label: Call Bolt to mind, when: {has: enchanter, lacks: bolt}, effects: [gain: bolt, lose: defending]}
      - {label: Call Leech to mind, when: {has: enchanter, lacks: leech}, effects: [gain: leech, lose: defending]}
      - {label: Cast Bolt, when: {has: bolt}, test: {like: psychic, roll: [2d6, 1, leech]}, success: {effects: [lose: bolt, lose: {foe.health: [3d6, 2, {minus: foe.ar}]}]}}
      - {label: Cast Leech, when: {has: leech}, test: {like: psychic, roll: [2d6, 2, bolt]}, success: {effects: [lose: leech, lose: {foe.health: 2d6}, gain: {end: 3}]}}
    enemy_turn:
      test: {roll: {dice: [2, defending, {if: {has: trickster, equals: {round: 1}}, then: 1}], sides: 6}, difficulty: foe.fp, succeeds: at_most}
      success: {effects: [lose: {end: [{dice: foe.dice, sides: 6}, 1, {minus: armour}]}]}
interrupts:
  rank: {when: {at_least: {xp: 100}}, text: You rise a rank., effects: [lose: {xp: 100}, gain: {end.max: 6, end: 6, might: 1}], goto: cloister}
shops:
  sutler: {currency: gold, sells: {balm: {price: 6, stock: 2}, furs: {price: 5, stock: 1}, arrow: 1, scroll: {price: 12, stock: 1}}}
scenes:
  muster: {text: Snow has fallen for nine years., enter_once: [gain: {gold: 15}], creation: {effects: [{if: {has: sage}, then: [gain: healing]}]}, actions: [{label: Seek a patron, goto: patrons}]}
  patrons: {text: Two banners want a champion., actions: [{label: The abbess, goto: abbess}, {label: The banker, goto: banker}]}
  abbess: {text: She lends you a relic., enter: [gain: relic], actions: [{label: Go, goto: market}]}
  banker: {text: He counts out an advance., enter: [gain: {gold: 15}], actions: [{label: Go, goto: market}]}
  market: {text: One stall is open., shop: sutler, actions: [{label: Take the forest, goto: forest}, {label: Take the lake, goto: lake}]}
  forest: {text: The pines are too still., actions: [{label: Go warily, test: aware, success: barrow, failure: wolves}]}
  wolves: {text: Wolves close in., combat: {like: melee, enemies: [{like: base, name: Wolf, health: 6}, {like: base, name: Wolf, health: 6}], victory: barrow}}
  barrow: {text: A barrow gapes., actions: [{label: Enter, goto: wight}, {label: Read the runes, when: {has: sage}, goto: hoard}, {label: Pass, goto: gate}]}
  wight: {text: Its owner sits up., combat: {like: melee, enemies: [{like: base, name: Wight, health: 14, stats: {fp: 7, ar: 1}}], victory: hoard}, actions: [{label: Flee, effects: [lose: {end: 2}], goto: gate}]}
  hoard: {text: A horn lies among the coins., enter: [gain: {horn: 1, gold: 12, xp: 30}], actions: [{label: Go, goto: gate}]}
  lake: {text: A woman sings under the ice., actions: [{label: Resist, test: psychic, success: isle, failure: plunge}]}
  plunge: {text: The ice gives., enter: [lose: {end: [1d6, armour]}], actions: [{label: Shed a plate, effects: [lose: armour], goto: isle}, {label: Swim as you are, test: aware, success: isle, failure: drowned}]}
  isle: {text: A chalice stands on a rock., enter: [gain: {chalice: 1, xp: 30}], actions: [{label: Go, goto: gate}]}
  gate: {text: A knight of ice bars the keep., actions: [{label: Pose as the steward, when: {has: trickster}, goto: bailey}, {label: Levitate, when: {has: sage}, goto: wall}, {label: Sound the horn, cost: horn, goto: bailey}, {label: Challenge him, goto: knight}]}
  knight: {text: He creaks forward., combat: {like: melee, enemies: [{like: base, name: Ice knight, health: 14, stats: {fp: 7, ar: 2}}], victory: {effects: [gain: {xp: 30}], goto: bailey}}}
  wall: {text: A frozen sentry still has his balm., enter: [gain: balm], actions: [{label: Descend, goto: bailey}]}
  bailey: {text: A rival champion is pinned under a cart., actions: [{label: Free her, goto: rival}, {label: Rob her, when: {lacks: warrior}, effects: [gain: scroll], goto: cloister}, {label: Pass, goto: cloister}]}
  rival: {text: She swears to repay you., enter: [remember: ally, gain: {xp: 20}], actions: [{label: Go in, goto: cloister}]}
  cloister:
    text: Every door opens off the cloister.
    actions:
      - {label: Chapel, once: true, goto: chapel}
      - {label: Hall, once: true, goto: hall}
      - {label: Dungeon, once: true, goto: dungeon}
      - {label: Tower, once: true, goto: tower}
      - {label: Forge, when: {has: [hilt, shard]}, goto: forge}
      - {label: Summon an imp, once: true, when: {has: enchanter}, goto: imp}
      - {label: The last stair, goto: stair}
  imp: {text: The imp sells secrets., actions: [{label: Pay, cost: {gold: 10}, effects: [remember: true_name], goto: cloister}, {label: Dismiss it, goto: cloister}]}
  chapel: {text: A ghost says mass., actions: [{label: Return the chalice, cost: chalice, goto: blessing}, {label: Show the relic, when: {has: relic}, goto: blessing}, {label: Exorcise him, when: {has: sage}, test: psychic, success: altar, failure: ghost}, {label: Attack, goto: ghost}]}
  ghost: {text: He turns., combat: {like: melee, enemies: [{like: base, name: Chaplain, health: 12, turn: {test: psychic, failure: {effects: [lose: {end: 1d6}]}}}], victory: altar}}
  blessing: {text: Your wounds close., enter: [gain: {end: 12}], actions: [{label: Approach the altar, goto: altar}]}
  altar: {text: The hilt is warm., enter: [gain: hilt], actions: [{label: Leave, effects: [gain: {xp: 30}], goto: cloister}]}
  hall: {text: A dead seneschal offers a game., actions: [{label: Play, goto: game}, {label: Overturn the board, goto: guards}]}
  game: {text: His pieces move themselves., actions: [{label: Cheat, when: {has: trickster}, goto: prize}, {label: Concentrate, test: aware, success: prize, failure: forfeit}]}
  forfeit: {text: He takes some of your warmth., enter: [lose: {end: 4}], actions: [{label: Play again, goto: game}, {label: Draw steel, goto: guards}]}
  guards: {text: The diners stand., combat: {like: melee, enemies: [{like: base, name: Diner, health: 5}, {like: base, name: Diner, health: 5}, {like: base, name: Seneschal, stats: {fp: 7}}], victory: prize}}
  prize: {text: The rime key is yours., enter: [gain: key], actions: [{label: Leave, effects: [gain: {xp: 30}], goto: cloister}]}
  dungeon: {text: A pit splits the passage., actions: [{label: Leap, test: aware, success: cells, failure: pit}, {label: Levitate, when: {has: sage}, goto: cells}]}
  pit: {text: You land on something furry., combat: {like: melee, enemies: [{like: base, name: White bear, health: 18, stats: {dice: 2}}], victory: {effects: [gain: furs], goto: cells}}}
  cells: {text: An old nurse is chained here., actions: [{label: Break the chain, when: {has: warrior}, goto: nurse}, {label: Unlock it, when: {has: key}, goto: nurse}, {label: Give her balm, cost: balm, goto: nurse}, {label: Leave, goto: cloister}]}
  nurse: {text: She tells you the king's cradle name., enter: [remember: true_name], actions: [{label: Leave, effects: [gain: {xp: 20}], goto: cloister}]}
  tower: {text: The wind flays the tower., enter: [{if: {lacks: furs}, then: [lose: {end: 3}]}], actions: [{label: Climb, goto: mirror}]}
  mirror: {text: Your reflection draws first., actions: [{label: Deny it, test: psychic, success: eyrie, failure: double}, {label: Meet it, goto: double}]}
  double: {text: It knows your guard., combat: {like: melee, enemies: [{like: base, name: Double, health: 14, stats: {fp: prowess, ar: 1}}], victory: eyrie}}
  eyrie: {text: A blade serves as the weathervane., enter: [gain: shard], actions: [{label: Descend, effects: [gain: {xp: 30}], goto: cloister}]}
  forge: {text: A dwarf asks a fee., actions: [{label: Pay gold, cost: {gold: 10, hilt: 1, shard: 1}, goto: reforged}, {label: Pay blood, cost: {end: 5, hilt: 1, shard: 1}, goto: reforged}, {label: Leave, goto: cloister}]}
  reforged: {text: The sword smells of hay., enter: [gain: summer], actions: [{label: Leave, goto: cloister}]}
  stair: {text: A door of ice seals the stair., actions: [{label: Use the key, cost: key, goto: giant}, {label: Melt it, when: {has: summer}, goto: giant}, {label: Batter it, effects: [lose: {end: 1d6}], goto: giant}]}
  giant: {text: A giant guards the landing., actions: [{label: Let your rival take him, when: {has: ally}, goto: throne}, {label: Fight, goto: giantfight}]}
  giantfight: {text: He swings a bell., combat: {like: melee, enemies: [{like: base, name: Giant, health: 22, stats: {dice: 2}}], victory: throne}}
  throne: {text: The Winter King holds out his crown., actions: [{label: Take it, goto: crowned}, {label: Speak his name, when: {has: true_name}, goto: named}, {label: Attack, goto: king}]}
  named: {text: For a moment he is a child., actions: [{label: Call him home, test: {like: psychic, roll: [2d6, 2]}, success: mercy, failure: king}]}
  king: {text: The blizzard stands up., combat: {like: melee, enemies: [{like: base, name: Winter King, health: 32, stats: {fp: 8, ar: 2, dice: 2}}], victory: thaw}}
  thaw: {text: The keep begins to melt., actions: [{label: Run, goto: won}, {label: Loot it first, test: aware, success: {effects: [gain: {gold: 100}], goto: won}, failure: drowned}]}
endings:
  won: {title: Spring}
  mercy: {title: A boy walks out}
  dead: {title: Slain, when: {lacks: end}, failure: true}
  drowned: {title: Black water, failure: true}
  crowned: {title: The tenth winter, failure: true}
