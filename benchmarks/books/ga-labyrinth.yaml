# In the manner of the Cretan Chronicles; model-written.
format: 1
id: ga-labyrinth
title: The House of the Double Axe
start: shore

values:
  honour: {name: Honour, start: 7, min: 0, visible: true}
  shame: {name: Shame, start: 0, min: 0, visible: true}
  might:
    name: Might
    visible: true
    formula:
      - 4
      - {if: {has: ares}, then: 2}
      - {highest: [club, {times: [sword, 2]}, {times: [spear, 3]}, {times: [labrys, 5]}]}
  protection:
    name: Protection
    visible: true
    formula: [10, {if: {has: athena}, then: 1}, {times: [shield, 2]}, {times: [helmet, 2]}, greaves]
  fury: {name: Honour staked on Might, min: 0, max: 3, visible: true}
  ward: {name: Honour staked on Protection, min: 0, max: 3, visible: true}
resources:
  wounds: {name: "Wound track (3 Healthy, 2 Wounded, 1 Seriously Wounded)", max: 3}
  endurance: {name: Endurance, max: 12}
classes:
  ares: {name: Ward of Ares, description: Add 2 to Might.}
  athena: {name: Ward of Athena, description: Add 1 to Protection.}
  apollo: {name: Ward of Apollo, description: Hints cost you nothing.}
  poseidon: {name: Ward of Poseidon, description: Sea and bulls are kind to you.}
kinds:
  weapon: {name: Weapons, limit: 2}
items:
  club: {name: Club, kind: weapon, max: 1}
  sword: {name: Sword, kind: weapon, max: 1}
  spear: {name: Spear, kind: weapon, max: 1}
  labrys: {name: Sacred axe, kind: weapon, max: 1}
  shield: {name: Shield, max: 1}
  helmet: {name: Helmet, max: 1}
  greaves: {name: Greaves, max: 1}
  obol: {name: Obol, plural: Obols, currency: true}
  honey_cake: {name: Honey cake, max: 1}
  torch: {name: Torch, max: 1}
  thread: {name: Ball of thread}
  urn: {name: Your brother's ashes}
  zeus:
    name: One prayer to Zeus
    use:
      label: Pray to Zeus for Honour
      cost: zeus
      effects: [{if: {lacks: honour}, then: [set: {honour: 1}], else: [gain: {honour: 1d6}]}]
events: [demeter_favour, hera_anger]
statuses:
  maze: {name: In the Labyrinth, visible: true, each: [lose: endurance]}

effects:
  hint: [{if: {lacks: apollo}, then: [lose: honour]}]
  after_fight: [set: {wounds: 3, fury: 0, ward: 0}]
tests:
  # Two dice, or one when Seriously Wounded. 11 and 12 always hit; the lowest throws always miss.
  blow:
    name: Blow
    parts: {health: wounds, power: [might, fury], throw: {dice: {if: {above: {health: 1}}, then: 2, else: 1}, sides: 6}}
    roll: [throw, power]
    difficulty: foe.protection
    outcomes:
      fumble: {name: Miss, when: {any: [{equals: {throw: 1}}, {above: {health: 1}, at_most: {throw: 3}}]}}
      hit: {name: Hit, when: {any: [{at_least: {throw: 11}}, {at_least: {margin: 0}}]}}
      miss: {name: Miss}
enemies:
  man: {health: 3, stats: {might: 6, protection: 12}}
combats:
  fight:
    health: wounds
    show_stats: {might: Might, protection: Protection}
    defeat: fallen
    actions:
      - label: Strike
        test: blow
        outcomes:
          hit: {effects: [lose: foe.health, set: {fury: 0}]}
          otherwise: {effects: [set: {fury: 0}]}
      - {label: Stake Honour on Might, free: true, when: {below: {fury: 3}}, cost: honour, effects: [gain: fury]}
      - {label: Stake Honour on Protection, free: true, when: {below: {ward: 3}}, cost: honour, effects: [gain: ward]}
    enemy_turn:
      test:
        like: blow
        name: Enemy's blow
        parts: {health: foe.health, power: [foe.might, enemies_left, -1]}
        difficulty: [protection, ward]
      outcomes:
        hit: {effects: [lose: wounds, set: {ward: 0}]}
        otherwise: {effects: [set: {ward: 0}]}
paths:
  # Honour that has run out cannot be earned back.
  won: {effects: [do: after_fight, {if: {has: honour}, then: [gain: {honour: 4}]}], goto: onward}
  onward:
    branch:
      - {when: {at: bandit}, goto: spoils}
      - {when: {at: boar}, goto: farm}
      - {when: {at: pirates}, goto: harbour}
      - {when: {at: boxing}, goto: prize}
      - {when: {at: guards}, goto: threshold}
      - {when: {at: hound}, goto: axe_shrine}
      - {when: {at: madman}, goto: bones}
      - {goto: quay}
shops:
  agora:
    name: The agora
    currency: obol
    sells: {sword: 3, shield: 5, greaves: 3, honey_cake: 1, torch: 1}
interrupts:
  exhausted:
    when: {lacks: endurance, has: [zeus, maze]}
    text: Zeus hears your last breath and sets you back at the door.
    effects: [lose: zeus, set: {endurance: 8, honour: 1, shame: 0}]
    goto: first_hall

scenes:
  shore:
    text: Your brother has died in the Labyrinth and his shade asks for burial.
    enter_once: [gain: {club: 1, zeus: 1, obol: 6}]
    actions:
      - {label: Ask your mother's blessing, effects: [gain: honour], goto: road}
      - {label: Leave without a word, effects: [gain: shame], goto: road}
  road:
    text: The road to the port divides.
    actions:
      - {label: Take the cliff path, goto: cliff}
      - {label: Cross the fields, goto: fields}
      - {label: Take a hint, once: true, text: There is bronze to be won on the cliff., effects: [do: hint], goto: here}
  cliff:
    text: A bandit orders you to wash his feet.
    actions: [{label: Fight, goto: bandit}, {label: Obey, effects: [gain: {shame: 2}], goto: shrine}]
  bandit:
    text: He levels his spear.
    combat: {like: fight, enemies: [{like: man, name: Bandit}], victory: won}
    actions:
      - label: Retreat
        test: {name: Retreat, roll: 1d6, difficulty: 4, succeeds: at_most}
        success: {effects: [do: after_fight, gain: shame], goto: shrine}
  spoils:
    text: His gear lies in the dust.
    actions:
      - {label: Take the spear, once: true, effects: [gain: spear], goto: here}
      - {label: Bury him, effects: [gain: honour], goto: shrine}
      - {label: Leave him to the crows, effects: [gain: shame], goto: shrine}
  fields:
    text: A boar is rooting up the barley.
    actions: [{label: Hunt it, goto: boar}, {label: Walk by, effects: [gain: shame], goto: shrine}]
  boar:
    text: The boar charges.
    combat: {like: fight, enemies: [{like: man, name: Boar, stats: {might: 5, protection: 11}}], victory: won}
  farm:
    text: The farmer offers you the carcass.
    actions:
      - {label: Burn it for Demeter, effects: [remember: demeter_favour], goto: shrine}
      - {label: Sell it, effects: [gain: {obol: 4}], goto: shrine}
  shrine:
    text: A crone waits at a ford by Hera's shrine.
    actions:
      - {label: Carry her over, effects: [gain: {honour: 2}], goto: agora}
      - {label: Rob the shrine, effects: [gain: {obol: 5, shame: 2}, remember: hera_anger], goto: agora}
      - {label: Cross alone, effects: [remember: hera_anger], goto: agora}
  agora:
    text: The port's market is loud.
    shop: agora
    actions: [{label: Board the tribute ship, goto: ship}]
  ship:
    text: The sky darkens on the second day.
    actions:
      - label: Take an oar
        branch:
          - {when: {has: poseidon}, goto: sail}
          - {test: {name: The storm, roll: 1d6, difficulty: 4}, success: sail, failure: storm}
  storm:
    text: The captain demands an offering for the sea.
    actions:
      - {id: offer, for_each: weapon, label: "Give up your {this.item}", cost: this.item, goto: sail}
      - {label: Throw in two obols, cost: {obol: 2}, goto: sail}
      - {label: Refuse, effects: [gain: {shame: 2}, lose: {endurance: 2}], goto: sail}
  sail:
    text: A pirate galley comes alongside.
    actions: [{label: Defend the ship, goto: pirates}, {label: Hide among the jars, effects: [gain: {shame: 3}], goto: harbour}]
  pirates:
    text: Two pirates come over the rail.
    combat: {like: fight, enemies: [&pirate {like: man, name: Pirate, stats: {might: 4, protection: 11}}, *pirate], victory: won}
  harbour:
    text: The king asks your name on the quay.
    actions: [{label: Declare it, effects: [gain: honour], goto: games}, {label: Lie, effects: [gain: shame], goto: feast}]
  games:
    text: He bids you compete in his games.
    actions: [{label: Fight his champion, goto: boxing}, {label: Leap the bull, goto: bull}]
  boxing:
    text: The bout is not to the death.
    combat:
      like: fight
      enemies: [{like: man, name: Champion, stats: {might: 7, protection: 14}}]
      victory: won
      defeat_when: {at_most: {wounds: 1}}
      defeat: {effects: [do: after_fight, gain: shame], goto: feast}
  bull:
    text: The bull lowers its horns.
    actions:
      - label: Leap
        test: {name: Bull-leaping, roll: [2d6, {times: [poseidon, 3]}], difficulty: 8}
        success: {effects: [gain: {honour: 3}], goto: prize}
        failure: {effects: [lose: {endurance: 3}, gain: shame], goto: feast}
  prize:
    text: You are awarded a boar's-tusk helmet.
    enter: [gain: helmet]
    actions: [{label: Go in to the feast, goto: feast}]
  feast:
    text: The princess and the old architect both watch you.
    actions:
      - {label: Speak to the princess, goto: princess}
      - {label: Speak to the architect, goto: architect}
      - {label: Drink deep, effects: [gain: shame, gain: {endurance: 2}], goto: prison}
  princess:
    text: She offers thread if you swear to take her away.
    actions: [{label: Swear, effects: [gain: thread], goto: prison}, {label: Decline, effects: [gain: honour], goto: prison}]
  architect:
    text: He mutters that the axe lies past the dolphins and gives you a torch.
    enter: [gain: torch]
    actions: [{label: Retire, goto: prison}]
  prison:
    text: Guards come for you at midnight.
    actions: [{label: Go quietly, goto: threshold}, {label: Resist, goto: guards}]
  guards:
    text: Their captain bars the door.
    combat:
      like: fight
      enemies: [{like: man, name: Guard Captain, stats: {might: 7, protection: 14}}]
      victory: won
    actions: [{label: Surrender, effects: [do: after_fight, gain: shame, lose: shield], goto: threshold}]
  threshold:
    text: The only way on is down into the Labyrinth.
    enter: [gain: {endurance.max: 12}, gain: {endurance: 12}]
    actions: [{label: Descend, effects: [gain: maze], goto: first_hall}]
  first_hall:
    text: Every room from this pillared hall onward costs 1 Endurance.
    actions:
      - {label: North, goto: lilies}
      - {label: East, goto: dolphins}
      - {label: West, goto: jars}
      - {label: Take a hint, once: true, text: Go east for arms and west for your brother., effects: [do: hint], goto: here}
  lilies:
    text: Painted lilies cover the walls.
    actions: [{label: North, goto: dark}, {label: East, goto: cistern}, {label: West, goto: echoes}, {label: South, goto: first_hall}]
  dolphins:
    text: Painted dolphins leap towards a growl in the east.
    actions:
      - {label: East, when: {not: {visited: axe_shrine}}, goto: kennel}
      - {label: North, goto: cistern}
      - {label: West, goto: first_hall}
  kennel:
    text: A bronze hound blocks the way.
    actions: [{label: Throw the honey cake, cost: honey_cake, goto: axe_shrine}, {label: Fight, goto: hound}, {label: Back away, effects: [gain: shame], goto: dolphins}]
  hound:
    text: Its jaws ring like a bell.
    combat: {like: fight, enemies: [{like: man, name: Bronze Hound, stats: {might: 7, protection: 14}}], victory: won}
  axe_shrine:
    text: A double axe stands between stone horns.
    actions:
      - {label: Take it, effects: [gain: labrys, {if: {has: hera_anger}, then: [lose: {honour: 2}]}], goto: dolphins}
      - {label: Leave it, effects: [gain: honour], goto: dolphins}
  cistern:
    text: Cold water fills a basin.
    actions:
      - {label: Drink, once: true, effects: [gain: {endurance: 1d6}], goto: here}
      - {label: South, goto: dolphins}
      - {label: West, goto: lilies}
      - {label: North, goto: snakes}
  jars:
    text: Tall grain jars line a storeroom.
    actions:
      - {label: Call on Demeter, once: true, when: {has: demeter_favour}, effects: [gain: {endurance: 6}], goto: here}
      - {label: North, goto: echoes}
      - {label: West, when: {not: {visited: bones}}, goto: stranger}
      - {label: East, goto: first_hall}
  stranger:
    text: A starved youth crouches over some bones.
    actions: [{label: Feed him, cost: honey_cake, effects: [gain: {honour: 2}], goto: bones}, {label: Drive him off, goto: madman}]
  madman:
    text: He flies at your throat.
    combat: {like: fight, enemies: [{like: man, name: Madman, stats: {might: 5, protection: 10}}], victory: won}
  bones:
    text: You know your brother by his ring.
    actions:
      - {label: Burn the bones, when: {has: torch}, effects: [gain: {urn: 1, honour: 3}], goto: jars}
      - {label: Gather them as they are, effects: [gain: urn, lose: {endurance: 2}], goto: jars}
  echoes:
    text: Echoes confuse all directions here.
    actions:
      - {label: Follow the thread, when: {has: thread}, goto: lilies}
      - label: Wander
        test:
          roll: 1d6
          display: hidden
          outcomes: {low: {when: {at_most: {total: 2}}}, mid: {when: {at_most: {total: 4}}}, high: {name: High}}
        outcomes: {low: jars, mid: lilies, high: dark}
  snakes:
    text: A priestess holds up two snakes.
    actions:
      - {label: Ask to be purified, once: true, cost: {honour: 2}, effects: [lose: {shame: 1d3}], goto: here}
      - {label: West, goto: dark}
      - {label: South, goto: cistern}
  dark:
    text: A lightless gallery slopes north.
    actions:
      - label: North
        branch:
          - {when: {has: torch}, goto: antechamber}
          - {test: {name: Footing, roll: 1d6, difficulty: 3}, success: antechamber, failure: pit}
      - {label: East, goto: snakes}
      - {label: South, goto: lilies}
  pit:
    text: You fall into a drain.
    enter: [lose: {endurance: 2}]
    actions: [{label: Follow it, goto: cistern}]
  antechamber:
    text: Something breathes heavily beyond the arch.
    actions:
      - {label: Call out a challenge, effects: [gain: {honour: 2}], goto: minotaur}
      - {label: Creep up behind it, effects: [gain: {shame: 2}], goto: ambush}
      - {label: Turn back, effects: [gain: shame], goto: dark}
  minotaur:
    text: The Minotaur rises to its full height.
    combat:
      like: fight
      enemies: [{like: man, name: Minotaur, health: 4, stats: {might: 10, protection: 16}}]
      victory: slain_beast
  ambush:
    text: Your first blow wakes it.
    combat:
      like: fight
      enemies: [{like: man, name: Minotaur, stats: {might: 10, protection: 16}}]
      victory: slain_beast
  slain_beast:
    text: The beast dies and the roof begins to shake.
    enter: [do: after_fight, gain: {honour: 8}]
    actions: [{label: Wind in the thread, when: {has: thread}, goto: daylight}, {label: Run blindly, goto: lost}]
  lost:
    text: One passage is much like another.
    actions: [{label: Try another, test: {name: The way out, roll: 1d6, difficulty: 5}, success: daylight, failure: lost}]
  daylight:
    text: You come out into a burning palace.
    enter: [lose: maze]
    actions:
      - {label: Go back for the princess, when: {has: thread}, goto: general}
      - {label: Make for the ships, effects: [{if: {has: thread}, then: [gain: {shame: 5}]}], goto: quay}
  general:
    text: The king's general stands at her door.
    combat: {like: fight, enemies: [{like: man, name: General, stats: {might: 8, protection: 15}}], victory: won}
  quay:
    text: A ship waits with her oars out.
    actions: [{label: Sail home, branch: [{when: {has: urn}, goto: homecoming}, {goto: furies}]}]
  fallen:
    text: The shades gather round you.
    actions:
      - label: Pray to Zeus for your life
        cost: zeus
        effects: [do: after_fight, set: {honour: 1, shame: 0}]
        branch:
          - {when: {visited: daylight}, goto: quay}
          - {when: {has: maze}, goto: first_hall}
          - {when: {visited: harbour}, goto: threshold}
          - {when: {visited: ship}, goto: harbour}
          - {goto: agora}
      - {label: Go down to Hades, goto: hades}

endings:
  homecoming: {title: Your brother is laid to rest}
  furies: {title: Hounded by the Furies, failure: true}
  hades: {title: The house of Hades, failure: true}
  disgraced: {title: Shame outweighs Honour, when: {above: {shame: honour}}, failure: true}
  starved: {title: Lost in the Labyrinth, when: {lacks: endurance}, failure: true}
