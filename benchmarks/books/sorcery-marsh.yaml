# In the manner of Sorcery!; model-written.
format: 1
id: sorcery-marsh
title: The Marsh of Seven Lamps
description: Reach the drowned abbey within six days. Spells are three letters long and paid for in STAMINA.
start: outpost

classes:
  warrior:
    name: Warrior
    description: SKILL is one die plus 6.
    effects: [gain: {initial_skill: 2}, set: {skill: initial_skill}]
  sorcerer:
    name: Sorcerer
    description: SKILL is one die plus 4, and you know the spells.
    effects: [gain: [arc, wal, dul, flo, lum, yap, sip, gum, tal, nod]]
values:
  initial_skill: {name: Initial SKILL, start: [1d6, 4], visible: true}
  skill: {name: SKILL, start: initial_skill, min: 0, max: initial_skill, visible: true}
  day: {name: Day, start: 1, visible: true, scope: run}
  heralds: {name: Heralds destroyed, max: 3, visible: true}
resources:
  stamina: {name: STAMINA, max: [2d6, 12]}
  luck: {name: LUCK, max: [1d6, 6]}
events: [eaten, prayed, knows_word, knows_salt, witch_friend]
statuses:
  ague: {name: Marsh ague, description: Lose 3 STAMINA each morning., visible: true}
  cursed: {name: Leaden curse, description: Each spell costs 1 more., visible: true}
  giant: {name: Giant's reach, visible: true, lasts: fight}
  dulled: {name: Enemy dulled, visible: true, lasts: {rounds: 4}}
  hit: {lasts: {rounds: 1}}
  hurt: {lasts: {rounds: 1}}
abilities:
  arc: {name: ARC, description: Throws lightning. 4 STAMINA., cost: {stamina: [4, cursed]}}
  wal: {name: WAL, description: Raises an unseen wall. 4 STAMINA., cost: {stamina: [4, cursed]}}
  dul: {name: DUL, description: Slows a creature. 2 STAMINA., cost: {stamina: [2, cursed]}}
  flo: {name: FLO, description: Walk on water. 1 STAMINA and a heron's feather., cost: {stamina: [1, cursed]}}
  lum: {name: LUM, description: Shows what is true. 2 STAMINA., cost: {stamina: [2, cursed]}}
  yap: {name: YAP, description: Talk to beasts. 1 STAMINA; needs a bone whistle., cost: {stamina: [1, cursed]}}
  gum: {name: GUM, description: Sticks a thing fast. 1 STAMINA and pine resin., cost: {stamina: [1, cursed]}}
  tal: {name: TAL, description: Grow to twice your height. 2 STAMINA and a giant's hair., cost: {stamina: [2, cursed]}}
  nod: {name: NOD, description: Brings sleep. 1 STAMINA and poppy dust., cost: {stamina: [1, cursed]}}
  sip:
    name: SIP
    description: Turns bog myrtle into a cure. 1 STAMINA.
    cost: {stamina: [1, cursed]}
    use: {label: Cast SIP, cost: myrtle, effects: [set: {stamina: stamina.max}, lose: ague]}
  prayer:
    name: The Grey Lady's favour
    description: She will help you once.
    use:
      label: Pray to the Grey Lady
      when: {lacks: prayed}
      actions:
        - {label: Ask to be restored, effects: [remember: prayed, set: {skill: initial_skill, stamina: stamina.max, luck: luck.max}]}
        - {label: Ask to be cleansed, when: {any: [has: ague, has: cursed]}, effects: [remember: prayed, lose: [ague, cursed]]}
        - {label: Think better of it}
kinds:
  component: {name: Spell components}
items:
  gold: {name: Gold Piece, plural: Gold Pieces, currency: true}
  provisions: {name: Provisions}
  feather: {name: Heron's feather, kind: component}
  whistle: {name: Bone whistle, kind: component, max: 1}
  resin: {name: Pine resin, kind: component}
  hair: {name: Giant's hair, kind: component}
  poppy: {name: Poppy dust, kind: component}
  myrtle: {name: Bog myrtle, kind: component}
  salt: {name: Bag of salt, max: 1}
  broadsword: {name: Keen broadsword, description: Does 3 damage., max: 1}
  abbey_key: {name: Abbey key, max: 1}

effects:
  eat:
    - gain: {stamina: {if: {has: eaten}, then: 1, else: 2}}
    - remember: eaten
  dawn:
    - if: {lacks: eaten}
      then: [say: You ate nothing yesterday., lose: {stamina: 3}]
    - if: {has: ague}
      then: [lose: {stamina: 3}]
    - forget: eaten
    - gain: day
paths:
  no_spell: {text: There is no such spell., effects: [lose: {stamina: 5}], goto: here}
  no_part: {text: You lack what the spell needs and it fails., goto: here}
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
combats:
  fight:
    health: stamina
    show_stats: {skill: SKILL}
    actions:
      - label: Attack
        effects: [lose: [hit, hurt]]
        test:
          name: Attack Strength
          roll: [2d6, skill, {if: {has: giant}, then: skill}]
          difficulty: [2d6, foe.skill, {if: {has: dulled}, then: -3}]
          outcomes:
            won: {name: You wound it, when: {above: {margin: 0}}, effects: [lose: {foe.health: [2, broadsword]}, gain: hit]}
            lost: {name: It wounds you, when: {below: {margin: 0}}, effects: [lose: {stamina: 2}, gain: hurt]}
            even: {name: Neither}
      - {label: Trust to Luck for a deeper cut, when: {has: [hit, luck]}, free: true, effects: [lose: hit], test: luck, success: {effects: [lose: {foe.health: 2}]}, failure: {effects: [gain: foe.health]}}
      - {label: Trust to Luck for a graze, when: {has: [hurt, luck]}, free: true, effects: [lose: hurt], test: luck, success: {effects: [gain: stamina]}, failure: {effects: [lose: stamina]}}
    defeat: dead
shops:
  pedlar:
    name: The stilt pedlar
    currency: gold
    sells:
      provisions: {price: 2, stock: 4}
      feather: {price: 2, stock: 2}
      whistle: 4
      resin: {price: 2, stock: 1}
      poppy: {price: 3, stock: 2}
      myrtle: {price: 4, stock: 1}
      salt: 3
      broadsword: 9

scenes:
  outpost:
    text: On the seventh day the Drowned Abbot will light his last lamp, and the marsh will walk.
    enter_once: [gain: {gold: 20, provisions: 2, prayer: 1}]
    creation: causeway
  causeway:
    text: The causeway forks at a gibbet, where a heron is caught in a snare.
    actions:
      - {label: Free the heron, once: true, test: skill, success: {effects: [gain: [feather, luck]], goto: here}, failure: {effects: [lose: stamina], goto: here}}
      - {label: Go to the stilt village, goto: village}
      - {label: Cut through the reeds, goto: reeds}
  village:
    text: Eelwick stands on a thousand legs.
    shop: pedlar
    actions:
      - {label: Go to the inn, goto: inn}
      - {label: Sleep out, call: camp, then: mere}
  inn:
    text: A bed is 3 gold, and eel pie 2.
    actions:
      - {label: Eat, once: true, cost: {gold: 2}, effects: [do: eat], goto: here}
      - {label: Stand the old eeler a drink, once: true, cost: gold, goto: eeler}
      - {label: Take a bed, cost: {gold: 3}, effects: [gain: {stamina: 3}, do: dawn], goto: mere}
      - {label: Sleep out, call: camp, then: mere}
  eeler:
    text: The Abbot has three heralds, he says, and the one made of leeches hates salt.
    enter: [remember: knows_salt]
    actions: [{label: Thank him, goto: inn}]
  reeds:
    text: A reed troll wants a toll.
    actions:
      - {label: Pay 5 gold, cost: {gold: 5}, goto: hummock}
      - {label: Fight, goto: troll}
      - {label: Cast ARC, ability: arc, goto: troll_hoard}
      - {label: Cast DUL, ability: dul, effects: [gain: dulled], goto: troll}
      - {label: Cast NOD, ability: nod, once: true, branch: [{when: {has: poppy}, effects: [lose: poppy], goto: troll_hoard}, no_part]}
      - {label: Cast RUK, when: {has: sorcerer}, once: true, goto: no_spell}
  troll:
    text: It pulls up a mooring post.
    combat: {like: fight, enemies: [{name: Reed troll, health: 8, stats: {skill: 7}}], victory: troll_hoard}
  troll_hoard:
    text: Its bag is tied with a giant's hair.
    enter: [gain: {hair: 1, gold: 1d6, whistle: 1}]
    actions: [{label: Go on, goto: hummock}]
  hummock:
    text: Myrtle grows on the only dry ground for miles.
    enter: [gain: myrtle]
    actions: [{label: Make camp, call: camp, then: mere}]
  camp:
    text: "The light of day {day} is going."
    actions:
      - {label: Eat Provisions, when: {lacks: eaten}, cost: provisions, effects: [do: eat], goto: here}
      - label: Sleep
        test: {roll: 1d6, outcomes: {beast: {when: {equals: {total: 1}}}, gnats: {when: {equals: {total: 2}}}, quiet: {name: A quiet night}}}
        outcomes:
          beast: prowler
          gnats: {text: Gnats keep you awake., effects: [do: dawn], return: true}
          quiet: {effects: [gain: {stamina: 2}, do: dawn], return: true}
      - {label: Keep watch all night, effects: [lose: {stamina: 2}, do: dawn], return: true}
  prowler:
    text: You wake with something standing on your cloak.
    combat: {like: fight, enemies: [{name: Fen wolf, health: 6, stats: {skill: 6}}], victory: grey_dawn}
  grey_dawn:
    text: You doze until it is light.
    actions: [{label: Get up, effects: [gain: stamina, do: dawn], return: true}]
  mere:
    text: A black mere lies across your way, with a punt at the landing.
    actions:
      - {label: Hire the punt, cost: {gold: 4}, goto: punt}
      - {label: Wade, goto: wading}
      - {label: Walk round, call: camp, then: island}
      - {label: Cast FLO, ability: flo, once: true, branch: [{when: {has: feather}, effects: [lose: feather], goto: island}, no_part]}
      - {label: Cast LUM, ability: lum, once: true, text: The puntsman is a knot of leeches in a hat., goto: here}
      - {label: Cast SWM, when: {has: sorcerer}, once: true, goto: no_spell}
  wading:
    text: The water is warm, and that is not good.
    actions: [{label: Keep your pack high, test: luck, success: island, failure: {effects: [gain: ague, set: {provisions: 0, poppy: 0, salt: 0}], goto: island}}]
  punt:
    text: Halfway over, the puntsman comes apart into leeches.
    actions:
      - {label: Throw salt, when: {has: knows_salt}, cost: salt, goto: leech_dead}
      - {label: Fight, goto: leech}
      - {label: Jump, goto: wading}
      - {label: Cast ARC, ability: arc, text: The boat is wet and you get your share., effects: [lose: {stamina: 3}], goto: leech_dead}
      - {label: Cast GUM, ability: gum, once: true, branch: [{when: {has: resin}, effects: [lose: resin], goto: leech_dead}, no_part]}
  leech:
    text: It mends itself on your blood.
    combat:
      like: fight
      enemies: [{name: Herald of Leeches, health: 9, stats: {skill: 8}, turn: {effects: [{if: {has: hurt}, then: [gain: foe.health]}]}}]
      victory: leech_dead
  leech_dead:
    text: Far off, a lamp goes out.
    enter: [gain: {heralds: 1, gold: 4, luck: 1}]
    actions: [{label: Pole ashore, goto: island}]
  island:
    text: Smoke rises from a hut, and otters are quarrelling on the bank.
    actions:
      - {label: Knock, goto: witch}
      - {label: Cast YAP, ability: yap, once: true, branch: [{when: {has: whistle}, goto: otters}, no_part]}
      - {label: Pass by and camp, call: camp, then: lights}
  otters:
    text: The otters give you a fish, and tell you the witch likes a present.
    enter: [gain: provisions]
    actions: [{label: Knock at the hut, goto: witch}]
  witch:
    text: Mother Sedge looks at your pack before she looks at you.
    actions:
      - {id: gift, for_each: component, label: "Give her your {this.item}", cost: this.item, goto: supper}
      - {label: Give her 5 gold, cost: {gold: 5}, goto: supper}
      - {label: Rob her shelves, effects: [gain: [resin, poppy, hair]], test: luck, success: chased, failure: {effects: [gain: cursed, lose: skill], goto: chased}}
      - {label: Excuse yourself, call: camp, then: lights}
  supper:
    text: She feeds you, doses you and says that the abbey's door answers to EBB.
    enter: [remember: [witch_friend, knows_word], do: eat, lose: ague]
    actions:
      - {label: Stay the night, effects: [gain: {stamina: 3}, do: dawn], goto: lights}
      - {label: Rest for two nights, effects: [do: dawn, do: eat, gain: {stamina: 8, skill: 1}, do: dawn], goto: lights}
  chased:
    text: Her voice follows you a long way.
    actions: [{label: Make camp, call: camp, then: lights}]
  lights:
    text: In the morning fog a lantern beckons from off the path.
    actions:
      - {label: Follow it, goto: mire}
      - {label: Keep to the stakes, goto: cutters}
      - {label: Cast LUM, ability: lum, goto: wisp}
      - {label: Cast FOG, when: {has: sorcerer}, once: true, goto: no_spell}
  mire:
    text: You are in to the ribs and sinking.
    actions:
      - {label: Struggle, test: skill, success: wisp, failure: {effects: [lose: {stamina: 2}], goto: sinking}}
      - {label: Cast FLO, ability: flo, once: true, branch: [{when: {has: feather}, effects: [lose: feather], goto: wisp}, no_part]}
      - {label: Cast TAL, ability: tal, once: true, branch: [{when: {has: hair}, effects: [lose: hair, gain: giant], goto: wisp}, no_part]}
  sinking:
    text: It is at your chin.
    actions:
      - {label: Call on the Grey Lady, when: {lacks: prayed}, effects: [remember: prayed], goto: cutters}
      - {label: Feel for a root, test: luck, success: cutters, failure: bog}
  wisp:
    text: The lantern is the head of the second herald.
    combat: {like: fight, enemies: [{name: Herald of Lights, health: 6, stats: {skill: 9}}], victory: {effects: [gain: [heralds, luck]], goto: cutters}}
    actions:
      - {label: Cast WAL round it, ability: wal, when: {equals: {round: 1}}, effects: [gain: heralds], goto: cutters}
      - {label: Escape, effects: [lose: {stamina: 2}], goto: cutters}
  cutters:
    text: Peat cutters offer a day's work, and warn you of the toad men.
    actions:
      - {label: Work for a day, cost: {stamina: 1}, effects: [gain: {gold: 4, provisions: 1}, do: eat, do: dawn], goto: here}
      - {label: Buy Provisions, cost: {gold: 3}, effects: [gain: provisions], goto: here}
      - {label: Take the dyke, call: camp, then: dyke}
      - {label: Take the short way through toad country, goto: toads}
  toads:
    text: Spears rise out of the duckweed all round you.
    actions:
      - {label: Surrender, goto: cage}
      - {label: Fight their chief, goto: chief}
      - {label: Cast WAL, ability: wal, goto: dyke}
      - {label: Cast YAP, ability: yap, once: true, branch: [{when: {has: whistle}, goto: idol}, no_part]}
      - {label: Cast TAL, ability: tal, once: true, branch: [{when: {has: hair}, effects: [lose: hair, gain: giant], goto: chief}, no_part]}
      - {label: Cast HOP, when: {has: sorcerer}, once: true, goto: no_spell}
  chief:
    text: He swells to twice his width.
    combat: {like: fight, enemies: [{name: Toad chief, health: 10, stats: {skill: 8}}], victory: idol}
    actions: [{label: Yield, goto: cage}]
  cage:
    text: They take your gold and hang you in a wicker cage.
    enter: [set: {gold: 0}]
    actions:
      - {label: Gnaw the withies all night, effects: [do: dawn], test: skill, success: dyke, failure: here}
      - {label: Cast NOD, ability: nod, once: true, branch: [{when: {has: poppy}, effects: [lose: poppy], goto: idol}, no_part]}
      - {label: Cast ARC, ability: arc, goto: dyke}
      - {label: Call on the Grey Lady, when: {lacks: prayed}, effects: [remember: prayed], goto: dyke}
  idol:
    text: Their idol wears the abbey's key for a nose.
    enter: [gain: [abbey_key, myrtle]]
    actions: [{label: Go on and camp, call: camp, then: dyke}]
  dyke:
    text: A sluice house straddles the dyke, and someone inside is singing.
    actions:
      - {label: Go in, goto: sluice}
      - {label: Creep by, test: luck, success: graves, failure: singer}
  sluice:
    text: The third herald is combing weed from her hair.
    actions:
      - {label: Attack, goto: singer}
      - {label: Open the sluice under her, test: {like: skill, roll: [2d6, 2]}, success: singer_dead, failure: {effects: [lose: {stamina: 3}], goto: singer}}
      - {label: Cast DUL, ability: dul, effects: [gain: dulled], goto: singer}
      - {label: Cast ARC, ability: arc, goto: singer_dead}
      - {label: Cast NOD, ability: nod, text: The drowned do not sleep., goto: singer}
      - {label: Cast MUT, when: {has: sorcerer}, effects: [lose: {stamina: 5}], text: There is no such spell., goto: singer}
  singer:
    text: On a 1 each round her song fills your lungs with water.
    combat:
      like: fight
      enemies: [{name: Herald of Song, health: 10, stats: {skill: 8}, turn: {test: {roll: 1d6, difficulty: 2}, failure: {effects: [lose: {stamina: 2}]}}}]
      victory: singer_dead
  singer_dead:
    text: She runs out through the floor, and leaves a feather cloak.
    enter: [gain: [heralds, feather, luck]]
    actions: [{label: Go on, goto: graves}]
  graves:
    text: The monks' graveyard has one dry vault.
    actions:
      - {label: Sleep in the vault, test: luck, success: {effects: [gain: {stamina: 4}, do: dawn], goto: door}, failure: monk}
      - {label: Camp outside, call: camp, then: door}
      - {label: Walk through the night, effects: [lose: {stamina: 2}, do: dawn], goto: door}
  monk:
    text: The vault's tenant comes home.
    combat: {like: fight, enemies: [{name: Bog monk, health: 7, stats: {skill: 7}}], victory: {effects: [gain: [abbey_key, ague], do: dawn], goto: door}}
  door:
    text: The abbey door has a keyhole and an ear.
    actions:
      - {label: Use the key, when: {has: abbey_key}, goto: nave}
      - label: Whisper to it
        when: {has: knows_word}
        ask: What do you say?
        answers: [{is: ebb, goto: nave}, {text: It bites., effects: [lose: {stamina: 2}], goto: here}]
      - {label: Cast ARC, ability: arc, goto: nave}
      - {label: Dive for the crypt window, goto: crypt}
      - {label: Wait a day for the water to drop, call: camp, then: nave}
  crypt:
    text: It is a long way on one breath.
    actions: [{label: Swim, test: {roll: 3d6, difficulty: stamina, succeeds: at_most}, success: {effects: [lose: {stamina: 2}], goto: nave}, failure: bog}]
  nave:
    text: The nave is flooded, and three Abbots stand on the water.
    actions:
      - {label: Cast LUM, ability: lum, goto: altar}
      - {label: Look for the one without a reflection, when: {has: witch_friend}, goto: altar}
      - {label: Guess, test: {roll: 1d6, difficulty: 5}, success: altar, failure: {effects: [lose: {stamina: 3}], goto: here}}
      - {label: Cast EYE, when: {has: sorcerer}, once: true, goto: no_spell}
  altar:
    text: The true Abbot lifts his taper, the weaker for each herald he has lost.
    actions:
      - {label: Attack, goto: abbot}
      - {label: Cast DUL, ability: dul, effects: [gain: dulled], goto: abbot}
      - {label: Cast TAL, ability: tal, once: true, branch: [{when: {has: hair}, effects: [lose: hair, gain: giant], goto: abbot}, no_part]}
      - {label: Cast GUM, ability: gum, once: true, branch: [{when: {has: resin, at_least: {heralds: 3}}, effects: [lose: resin], goto: lamp}, {when: {has: resin}, text: A herald pulls him free., effects: [lose: resin], goto: abbot}, no_part]}
      - {label: Cast ARC, ability: arc, text: He sends it back., effects: [lose: {stamina: 4}], goto: abbot}
  abbot:
    text: The longer you took, the more of the marsh is in him.
    combat:
      like: fight
      enemies: [{name: The Drowned Abbot, health: [8, day, day], stats: {skill: [11, {minus: heralds}]}}]
      victory: lamp
  lamp:
    text: The seventh lamp stands unlit, and the taper is still burning.
    actions:
      - {label: Drop the taper in the water, goto: ebb}
      - {label: Light the lamp yourself, goto: crowned}

endings:
  ebb: {title: The marsh lies down, keeps: [gold, broadsword, whistle]}
  dead: {title: The marsh keeps you, when: {lacks: stamina}, failure: true}
  seventh: {title: The seventh day, when: {at_least: {day: 7}}, failure: true}
  bog: {title: Preserved, failure: true}
  crowned: {title: The new Abbot, failure: true}
