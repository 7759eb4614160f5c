# In the manner of Fabled Lands; model-written.
format: 1
id: fl-iron-steppe
title: The Iron Steppe
start: arrival
inventory: {slots: 12}

values:
  rank: {name: Rank, start: 3, min: 1, max: 10, visible: true}
  charisma: {name: Charisma, start: 1, min: 1, max: 12, visible: true}
  combat: {name: Combat, start: 1, min: 1, max: 12, visible: true}
  magic: {name: Magic, start: 1, min: 1, max: 12, visible: true}
  sanctity: {name: Sanctity, start: 1, min: 1, max: 12, visible: true}
  scouting: {name: Scouting, start: 1, min: 1, max: 12, visible: true}
  thievery: {name: Thievery, start: 1, min: 1, max: 12, visible: true}
  god:
    name: God
    visible: true
    shown_as: {look_up: god, table: {0: none, 1: Harruk the Spear, 2: Mother Ulme, 3: Sef the Lender}}
  attack:
    name: Combat with weapon
    visible: true
    formula:
      - combat
      - highest: [{if: {has: spear}, then: 1}, {if: {has: scimitar}, then: 2}, {if: {has: star_sword}, then: 4}]
      - {if: {equals: {god: 1}}, then: 1}
  defence:
    name: Defence
    visible: true
    formula:
      - attack
      - rank
      - highest: [{if: {has: leather}, then: 1}, {if: {has: chain}, then: 3}, {if: {has: plate}, then: 5}]
  account: {name: Guild account, min: 0, visible: true}
  invested: {name: Investment, min: 0, visible: true}
  stashed: {name: Shards at home, min: 0, visible: true}
  favour: {name: Standing at court, min: 0, max: 5, visible: true}
  rank_roll: {}
  stored_plate: {min: 0}
  stored_scimitar: {min: 0}
resources:
  stamina: {name: Stamina, max: 16}
items:
  shards: {name: Shards, currency: true}
  spear: {name: Spear (Combat +1)}
  scimitar: {name: Scimitar (Combat +2)}
  star_sword: {name: Star-iron sword (Combat +4)}
  leather: {name: Leather (Defence +1)}
  chain: {name: Chain mail (Defence +3)}
  plate: {name: Plate (Defence +5)}
  fiddle: {name: Horsehead fiddle (Charisma +1)}
  wand: {name: Bone wand (Magic +1)}
  icon: {name: Icon (Sanctity +1)}
  compass: {name: Compass (Scouting +1)}
  picks: {name: Lockpicks (Thievery +1)}
  rope: {name: Rope}
  lantern: {name: Lantern}
  pelt: {name: Wolf pelt}
  silver: {name: Silver nugget}
  star_iron: {name: Star iron}
  banner: {name: Nine-tailed banner}
  ledger: {name: Stolen ledger}
  letter: {name: Sealed letter}
  moonwort: {name: Moonwort}
  crown: {name: Barrow crown}
  feather: {name: Roc feather}
  salve:
    name: Salve
    use: {label: Use a salve, cost: salve, when: {below: {stamina: stamina.max}}, effects: [gain: {stamina: 1d6}]}
events: [dagger, dam, dawn, debt, delve, dirge, dove, drake, drum, dusk, duty, dynasty]
statuses:
  bless_combat: {name: "Blessing: Combat", visible: true}
  bless_scouting: {name: "Blessing: Scouting", visible: true}
  bless_thievery: {name: "Blessing: Thievery", visible: true}
  poisoned: {name: "Poisoned (Scouting and Thievery -1)", visible: true}
  barrow_curse: {name: "Barrow curse (Charisma and Sanctity -2)", visible: true}
  deal: {name: Resurrection at the Spear Hall, visible: true}
  house: {name: Town house in Vashkent, visible: true}
  outlaw: {name: Outlawed in Vashkent, visible: true}
traits:
  titles:
    name: Titles and honours
    pick: 0
    options:
      champion: {name: Champion of Harruk}
      chosen: {name: Chosen of Ulme}
      factor: {name: Factor of the Guild}
      blood_kin: {name: Blood Kin of the Horde}
      marshal: {name: Marshal of the Marches}
      nightfoot: {name: Nightfoot}
      deed: {name: Defender of Fort Ket}
classes:
  wayfarer: {name: Wayfarer, effects: [set: {charisma: 3, combat: 6, magic: 3, sanctity: 3, scouting: 7, thievery: 5}]}
  warrior: {name: Warrior, effects: [set: {charisma: 4, combat: 7, magic: 2, sanctity: 5, scouting: 4, thievery: 3}]}
  mage: {name: Mage, effects: [set: {charisma: 3, combat: 3, magic: 7, sanctity: 1, scouting: 6, thievery: 4}]}
  priest: {name: Priest, effects: [set: {charisma: 5, combat: 3, magic: 4, sanctity: 7, scouting: 5, thievery: 2}]}
  rogue: {name: Rogue, effects: [set: {charisma: 6, combat: 5, magic: 5, sanctity: 2, scouting: 3, thievery: 7}]}
  troubadour: {name: Troubadour, effects: [set: {charisma: 7, combat: 4, magic: 5, sanctity: 4, scouting: 3, thievery: 5}]}

formulas:
  blessing_price: {if: {has: god}, then: 10, else: 25}

effects:
  rank_up:
    - gain: rank
    - set: {rank_roll: 1d6}
    - gain: {stamina.max: rank_roll}
    - gain: {stamina: rank_roll}
    - set: {rank_roll: 0}
  stripped:
    - set: {shards: 0, spear: 0, scimitar: 0, star_sword: 0, leather: 0, chain: 0, plate: 0}
    - set: {fiddle: 0, wand: 0, icon: 0, compass: 0, picks: 0, rope: 0, lantern: 0, pelt: 0, silver: 0, salve: 0}
  quest_items_lost:
    - set: {star_iron: 0, banner: 0, ledger: 0, letter: 0, moonwort: 0, crown: 0, feather: 0}
  cold_night:
    - {if: {lacks: pelt}, then: [say: The cold gets into your bones., lose: stamina]}

tests:
  ability:
    parts:
      score: 0
      blessed: 0
      need: 11
      first: [2d6, score]
      reroll: {if: {has: blessed, at_most: {first: need}}, then: 1}
    roll: {if: {has: reroll}, then: [2d6, score], else: first}
    difficulty: need
    succeeds: above
  charisma: {like: ability, name: Charisma, parts: {score: [charisma, {lowest: [fiddle, 1]}, {times: [barrow_curse, -2]}]}}
  magic: {like: ability, name: Magic, parts: {score: [magic, {lowest: [wand, 1]}]}}
  sanctity: {like: ability, name: Sanctity, parts: {score: [sanctity, {lowest: [icon, 1]}, {times: [barrow_curse, -2]}]}}
  combat:
    like: ability
    name: Combat
    parts: {score: attack, blessed: bless_combat, need: 14}
    effects: [{if: {has: reroll}, then: [lose: bless_combat]}]
  scouting:
    like: ability
    name: Scouting
    parts: {score: [scouting, {lowest: [compass, 1]}, {minus: poisoned}], blessed: bless_scouting}
    effects: [{if: {has: reroll}, then: [lose: bless_scouting]}]
  thievery:
    like: ability
    name: Thievery
    parts: {score: [thievery, {lowest: [picks, 1]}, {minus: poisoned}], blessed: bless_thievery}
    effects: [{if: {has: reroll}, then: [lose: bless_thievery]}]
  training: {name: Training, roll: 2d6, succeeds: above, difficulty: 7}
  encounter:
    name: On the way
    roll: 1d6
    outcomes:
      bad: {name: Danger, when: {at_most: {total: 2}}}
      quiet: {name: Nothing, when: {at_most: {total: 4}}}
      good: {name: A meeting}

enemies:
  wolf: {name: Wolf, health: 7, stats: {combat: 4, defence: 7}}
combats:
  melee:
    health: stamina
    show_stats: {combat: Combat, defence: Defence}
    actions:
      - label: Strike
        test: {roll: [2d6, attack], difficulty: foe.defence, succeeds: above}
        success: {effects: [lose: {foe.health: margin}]}
    enemy_turn:
      test: {roll: [2d6, foe.combat], difficulty: defence, succeeds: above}
      success: {effects: [lose: {stamina: margin}]}
    defeat: fallen

shops:
  city_market:
    name: The covered market
    currency: shards
    sells: {spear: 250, scimitar: 500, leather: 50, chain: 200, plate: 800, icon: 200, compass: 500, rope: 50, lantern: 100}
    buys: {spear: 200, scimitar: 400, leather: 45, chain: 180, plate: 720, icon: 100, compass: 450, rope: 45, lantern: 90, pelt: 40, silver: 150}
  mine_market:
    name: The company store
    currency: shards
    sells: {spear: 220, chain: 180, rope: 30, lantern: 60, silver: 200}
    buys: {pelt: 70, silver: 110, star_iron: 500}
  nomad_market:
    name: The horse fair
    currency: shards
    sells: {fiddle: 300, wand: 450, pelt: 100, salve: 30}
    buys: {fiddle: 250, wand: 380, scimitar: 450, silver: 190, feather: 300}
  fence:
    name: The fence
    currency: shards
    sells: {picks: 250}
    buys: {picks: 200, crown: 700, ledger: 150, icon: 140}
  inn:
    name: Bed and board
    currency: shards
    services:
      - {label: Rest a day, price: 1, when: {below: {stamina: stamina.max}}, effects: [gain: stamina]}
      - {label: Rest a week, price: 7, when: {below: {stamina: stamina.max}}, effects: [gain: {stamina: 7}]}
  bank:
    name: The guild counter
    currency: shards
    services:
      - {label: Deposit 100, price: 100, effects: [gain: {account: 100}]}
      - {label: Deposit everything, when: {has: shards}, effects: [gain: {account: shards}, set: {shards: 0}]}
      - {label: Withdraw 100, cost: {account: 100}, effects: [gain: {shards: {if: {has: factor}, then: 100, else: 90}}]}
      - label: Close the account
        when: {has: account}
        effects:
          - gain: {shards: {if: {has: factor}, then: account, else: {divide: {times: [account, 9]}, by: 10}}}
          - set: {account: 0}

interrupts:
  resurrected:
    when: {lacks: stamina, has: deal}
    effects: [do: stripped, do: quest_items_lost, lose: [deal, poisoned], set: {stamina: stamina.max}]
    goto: risen

paths:
  to_grass:
    effects: [do: cold_night]
    test: encounter
    outcomes: {bad: {call: wolves, then: grass_sea}, quiet: grass_sea, good: {call: outriders, then: grass_sea}}
  to_road:
    test: encounter
    outcomes: {bad: {call: bandits, then: crossroads}, quiet: crossroads, good: {call: pilgrim, then: crossroads}}
  to_salt:
    test: encounter
    outcomes: {bad: {call: scorpion, then: salt_flats}, quiet: salt_flats, good: {call: caravan, then: salt_flats}}
  to_north:
    effects: [do: cold_night]
    test: encounter
    outcomes: {bad: {call: blizzard, then: tundra}, quiet: tundra, good: {call: trapper, then: tundra}}

scenes:
  arrival:
    title: The end of the road
    text: The carter will go no further.
    creation: {effects: [gain: {shards: 65, leather: 1, spear: 1}]}
    actions: [{label: Walk to the gate, goto: gate}]

  # Vashkent
  gate:
    title: The gate of Vashkent
    text: Guards check faces against a list.
    actions:
      - {label: Enter, when: {lacks: outlaw}, goto: vashkent}
      - {label: Sneak in, when: {has: outlaw}, test: thievery, success: vashkent, failure: gaol}
      - {label: Buy a pardon, when: {has: outlaw}, cost: {shards: 200}, effects: [lose: outlaw], goto: vashkent}
      - {label: Take the road, goto: to_road}
  vashkent:
    title: Vashkent
    text: Blue domes stand over mud walls.
    actions:
      - {label: The market, goto: market}
      - {label: The guild, goto: guild}
      - {label: Temple Street, goto: temple_street}
      - {label: The palace, when: {lacks: outlaw}, goto: palace}
      - {label: The Lame Camel, goto: lame_camel}
      - {label: The tanneries, goto: tanneries}
      - {label: The fencing school, goto: school}
      - {label: Your house, when: {has: house}, goto: home_door}
      - {label: Buy a house, when: {lacks: house}, cost: {shards: 200}, effects: [gain: house], goto: here}
      - {label: Leave the city, goto: gate}
  market: {title: The market, text: Dust hangs in the sunbeams., shop: city_market, actions: [{label: Leave, goto: vashkent}]}
  guild:
    title: The merchants' guild
    text: Abacuses click like crickets.
    shop: bank
    actions:
      - {label: Invest 100, cost: {shards: 100}, effects: [gain: {invested: 100}], goto: here}
      - {label: Check your investment, when: {has: invested}, goto: exchange}
      - {label: See the guildmaster, when: {lacks: factor}, goto: guildmaster}
      - {label: Buy the guildmaster's seat, when: {has: factor}, cost: {account: 3000}, goto: magnate}
      - {label: Leave, goto: vashkent}
  exchange:
    title: The exchange
    text: A clerk finds your page.
    actions:
      - label: Cash it in
        test:
          name: Investment
          roll: [2d6, {if: {equals: {god: 3}}, then: 1}, {if: {has: dam}, then: 1}]
          effects:
            - gain: {account: {divide: {times: [invested, {look_up: total, table: {2: 0, 4: 5, 6: 9, 7: 10, 9: 11, 11: 15, 13: 20}}]}, by: 10}}
            - set: {invested: 0}
        then: guild
      - {label: Let it ride, goto: guild}
  guildmaster:
    title: The guildmaster
    text: Bandits in the gorge have his ledger.
    enter: [remember: debt]
    actions:
      - {label: Return the ledger, cost: ledger, effects: [gain: {factor: 1, account: 400}, do: rank_up], goto: guild}
      - {label: Leave, goto: guild}
  home_door:
    title: Your street
    text: You feel for the key.
    actions:
      - label: Go in
        test:
          roll: 2d6
          outcomes:
            safe: {name: All is well, when: {at_most: {total: 9}}}
            robbed: {name: Burgled, when: {at_most: {total: 11}}, effects: [set: {stashed: 0}]}
            burnt: {name: Burnt down, effects: [set: {stashed: 0, stored_plate: 0, stored_scimitar: 0}, lose: house]}
        outcomes: {burnt: vashkent, otherwise: home}
  home:
    title: Your house
    text: The stove still draws.
    actions:
      - {label: Rest, when: {below: {stamina: stamina.max}}, effects: [set: {stamina: stamina.max}], goto: here}
      - {label: Hide your money, when: {has: shards}, effects: [gain: {stashed: shards}, set: {shards: 0}], goto: here}
      - {label: Take your money, when: {has: stashed}, effects: [gain: {shards: stashed}, set: {stashed: 0}], goto: here}
      - {label: Leave plate armour, cost: plate, effects: [gain: stored_plate], goto: here}
      - {label: Take plate armour, cost: stored_plate, effects: [gain: plate], goto: here}
      - {label: Leave a scimitar, cost: scimitar, effects: [gain: stored_scimitar], goto: here}
      - {label: Take a scimitar, cost: stored_scimitar, effects: [gain: scimitar], goto: here}
      - {label: Go out, goto: vashkent}
  temple_street:
    title: Temple Street
    text: Three bells disagree about noon.
    actions:
      - {label: Harruk the Spear, goto: spear_hall}
      - {label: Mother Ulme, goto: ulme_temple}
      - {label: Sef the Lender, goto: sef_temple}
      - {label: Renounce your god, when: {has: god}, goto: renounce}
      - {label: Back, goto: vashkent}
  spear_hall:
    title: The Spear Hall
    text: The pillars are bundled lances.
    actions:
      - {label: Become an initiate, when: {lacks: god, at_least: {combat: 6}}, cost: {shards: 50}, effects: [set: {god: 1}], goto: here}
      - {label: Buy a Combat blessing, when: {lacks: bless_combat}, cost: {shards: blessing_price}, effects: [gain: bless_combat], goto: here}
      - {label: Arrange resurrection, when: {lacks: deal}, cost: {shards: {if: {equals: {god: 1}}, then: 200, else: 600}}, effects: [gain: deal], goto: here}
      - {label: Undergo the ordeal, when: {equals: {god: 1}, lacks: champion}, goto: ordeal}
      - {label: Leave, goto: temple_street}
  ordeal:
    title: The ordeal
    text: A bronze statue steps off its plinth.
    combat:
      like: melee
      enemies: [{name: Bronze spearman, health: 20, stats: {combat: 9, defence: 14}}]
      victory: anointed
    actions: [{label: Yield, effects: [lose: bless_combat], goto: spear_hall}]
  anointed:
    title: Anointed
    text: They mark your brow with rust.
    enter: [gain: [champion, deal], do: rank_up]
    actions: [{label: Rise, goto: spear_hall}]
  ulme_temple:
    title: The garden of Ulme
    text: A mare grazes before the altar.
    actions:
      - {label: Become an initiate, when: {lacks: god}, cost: {shards: 30}, effects: [set: {god: 2}], goto: here}
      - {label: Buy a Scouting blessing, when: {lacks: bless_scouting}, cost: {shards: blessing_price}, effects: [gain: bless_scouting], goto: here}
      - {label: Be cured of poison, when: {has: poisoned}, cost: {shards: {if: {equals: {god: 2}}, then: 0, else: 75}}, effects: [lose: poisoned], goto: here}
      - {label: Speak to the gardener, when: {lacks: dove}, goto: gardener}
      - {label: Leave, goto: temple_street}
  gardener:
    title: The gardener
    text: The sacred foal will die without moonwort.
    actions:
      - label: Give her moonwort
        cost: moonwort
        effects: [remember: dove, gain: sanctity, {if: {equals: {god: 2}}, then: [gain: chosen, do: rank_up], else: [gain: {shards: 150}]}]
        goto: ulme_temple
      - {label: Leave, goto: ulme_temple}
  sef_temple:
    title: The counting house of Sef
    text: Prayers are taken in duplicate.
    actions:
      - {label: Become an initiate, when: {lacks: god}, cost: {shards: 100}, effects: [set: {god: 3}], goto: here}
      - {label: Buy a Thievery blessing, when: {lacks: bless_thievery}, cost: {shards: blessing_price}, effects: [gain: bless_thievery], goto: here}
      - {label: Buy off a curse, when: {has: barrow_curse}, cost: {shards: 250}, effects: [lose: barrow_curse], goto: here}
      - {label: Leave, goto: temple_street}
  renounce:
    title: Apostasy
    text: No god lets go for nothing.
    actions:
      - {label: Pay compensation, cost: {shards: 60}, effects: [set: {god: 0}, lose: [champion, chosen]], goto: temple_street}
      - {label: Brave the wrath, effects: [set: {god: 0}, lose: [champion, chosen, deal]], test: sanctity, success: temple_street, failure: {effects: [lose: stamina.max], goto: temple_street}}
      - {label: Think again, goto: temple_street}
  palace:
    title: The palace
    text: Petitioners sleep on the steps.
    actions:
      - {label: Seek an audience, when: {any: [at_least: {rank: 4}, has: favour]}, goto: satrap}
      - {label: Bribe the chamberlain, cost: {shards: 30}, goto: satrap}
      - {label: Attend the banquet, when: {has: favour}, goto: banquet}
      - {label: Leave, goto: vashkent}
  satrap:
    title: The satrap
    text: She wants her letter at Fort Ket and the khan's banner at her feet.
    actions:
      - {label: Carry the letter, when: {lacks: [letter, duty]}, effects: [gain: letter], goto: here}
      - {label: Report from the fort, once: true, when: {has: duty}, effects: [gain: {favour: 2, shards: 150}], goto: here}
      - {label: Lay down the banner, when: {lacks: marshal}, cost: banner, effects: [gain: {marshal: 1, favour: 2, shards: 500}, lose: blood_kin, do: rank_up], goto: here}
      - {label: Ask to be named heir, when: {has: marshal, at_least: {rank: 7, favour: 4}}, goto: heir}
      - {label: Withdraw, goto: palace}
  banquet:
    title: The banquet
    text: Everyone waits for your toast.
    actions:
      - {label: Be witty, test: {like: charisma, parts: {need: 13}}, success: {effects: [gain: favour], goto: palace}, failure: {effects: [lose: favour], goto: palace}}
      - {label: Watch the cupbearer, when: {lacks: dagger}, test: thievery, success: assassin, failure: {effects: [gain: poisoned], goto: palace}}
  assassin:
    title: The cupbearer
    text: He has a knife under the tray.
    combat:
      like: melee
      enemies: [{name: Assassin, health: 10, stats: {combat: 7, defence: 10}}]
      victory: {effects: [remember: dagger, gain: {favour: 2}], goto: palace}
  lame_camel:
    title: The Lame Camel
    text: Drovers argue over the dregs.
    shop: inn
    actions:
      - {label: Buy drinks for the talkers, cost: {shards: 3}, goto: rumours}
      - {label: Play for coppers, when: {below: {shards: 40}}, test: {like: charisma, parts: {need: 9}}, success: {effects: [gain: {shards: 2d6}], goto: here}, failure: vashkent}
      - {label: Leave, goto: vashkent}
  rumours:
    title: Rumours
    text: They say a star fell beyond the tundra.
    enter: [remember: dawn]
    actions: [{label: Drink up, goto: lame_camel}]
  school:
    title: The fencing school
    text: The master has seven fingers.
    actions:
      - {label: Train in Combat, cost: {shards: 150}, test: {like: training, difficulty: combat}, success: {effects: [gain: combat], goto: here}, failure: here}
      - {label: Leave, goto: vashkent}
  tanneries:
    title: The tanneries
    text: Nobody honest can bear the smell.
    actions:
      - {label: Knock at the den, when: {has: nightfoot}, goto: den}
      - {label: Follow the chalk marks, when: {lacks: nightfoot}, test: thievery, success: den, failure: footpad}
      - {label: Leave, goto: vashkent}
  footpad:
    title: A footpad
    text: A cudgel swings out of a doorway.
    combat:
      like: melee
      enemies: [{name: Footpad, health: 8, stats: {combat: 5, defence: 8}}]
      victory: {effects: [gain: {shards: 15}], goto: tanneries}
      defeat: {effects: [set: {stamina: 1, shards: 0}], goto: vashkent}
  den:
    title: The den
    text: The thieves dare you to rob the mint.
    shop: fence
    actions:
      - {label: Take the dare, when: {lacks: nightfoot}, goto: mint_roof}
      - {label: Train in Thievery, when: {has: nightfoot}, cost: {shards: 100}, test: {like: training, difficulty: thievery}, success: {effects: [gain: thievery], goto: here}, failure: here}
      - {label: Leave, goto: tanneries}
  mint_roof:
    title: The roof of the mint
    text: A skylight stands ajar.
    actions:
      - {label: Go down a rope, when: {has: rope}, goto: mint_vault}
      - {label: Drop, test: {like: thievery, parts: {need: 13}}, success: mint_vault, failure: gaol}
      - {label: Give up, goto: den}
  mint_vault:
    title: The vault
    text: A glyph glows on the chest.
    actions:
      - {label: Unpick the glyph, test: magic, success: {effects: [gain: {shards: 450, nightfoot: 1}, do: rank_up], goto: den}, failure: gaol}
      - {label: Snatch a bag and run, effects: [gain: {shards: 200, nightfoot: 1, outlaw: 1}], goto: den}
  gaol:
    title: The gaol
    text: The magistrate comes on market days.
    actions:
      - {label: Ask the guild for a ransom, cost: {account: 250}, effects: [lose: outlaw], goto: vashkent}
      - {label: Name your title, when: {any: [has: marshal, has: champion]}, effects: [lose: [outlaw, favour]], goto: vashkent}
      - {label: Take your sentence, effects: [do: stripped, lose: outlaw], goto: chain_gang}
  risen: {title: Risen, text: You wake naked on a shield., actions: [{label: Stand, goto: spear_hall}]}

  # The road
  crossroads:
    title: The crossroads
    text: A stone horse faces each way.
    actions:
      - {label: Vashkent, goto: gate}
      - {label: West to the river, goto: ferry}
      - {label: North to Fort Ket, goto: fort}
      - {label: East to the salt, goto: to_salt}
      - {label: South to the gorge, goto: gorge}
  bandits:
    title: Bandits
    text: A rope is stretched across the road.
    actions:
      - {label: Pay the toll, cost: {shards: 25}, return: true}
      - {label: Give the thieves' sign, when: {has: nightfoot}, return: true}
      - {label: Talk your way by, test: charisma, success: {return: true}, failure: bandit_fight}
      - {label: Fight, goto: bandit_fight}
  bandit_fight:
    title: Steel on the road
    text: Their biggest steps up.
    combat:
      like: melee
      enemies: [{name: Bandit, health: 10, stats: {combat: 5, defence: 9}}]
      victory: {effects: [gain: {shards: {times: [1d6, 10]}}], return: true}
      defeat: {effects: [set: {stamina: 1}, do: stripped], return: true}
  pilgrim:
    title: A pilgrim
    text: He is measuring the road with his body.
    actions:
      - {label: Give alms, cost: {shards: 5}, test: sanctity, success: {effects: [gain: bless_scouting], return: true}, failure: {return: true}}
      - {label: Step over him, return: true}
  gorge:
    title: The gorge
    text: Smoke rises from a ledge.
    actions:
      - {label: Find the way up, when: {has: debt}, test: scouting, success: hideout, failure: rockfall}
      - {label: Follow the stream, goto: hermitage}
      - {label: Back to the road, goto: to_road}
  rockfall:
    title: Rockfall
    text: Someone above has kicked a boulder.
    enter: [lose: {stamina: 1d6}]
    actions: [{label: Crawl clear, goto: gorge}]
  hideout:
    title: The hideout
    text: The ledger props up a table.
    actions:
      - {label: Steal it, when: {lacks: [ledger, factor]}, test: {like: thievery, parts: {need: 13}}, success: {effects: [gain: ledger], goto: gorge}, failure: bandit_chief}
      - {label: Call out the chief, when: {lacks: [ledger, factor]}, goto: bandit_chief}
      - {label: Climb down, goto: gorge}
  bandit_chief:
    title: The chief
    text: He finishes his mutton first.
    combat:
      like: melee
      enemies: [{name: Gorm Halfear, health: 17, stats: {combat: 7, defence: 11}}]
      victory: {effects: [gain: {ledger: 1, shards: 120}], goto: gorge}
  hermitage:
    title: The hermitage
    text: A nun lives behind the waterfall.
    actions:
      - {label: Fast with her, when: {above: {stamina: 6}}, cost: {stamina: 6, shards: 80}, test: {like: training, difficulty: sanctity}, success: {effects: [gain: sanctity], goto: here}, failure: here}
      - {label: Learn the song for the dead, when: {lacks: dirge}, test: sanctity, success: {effects: [remember: dirge], goto: here}, failure: gorge}
      - {label: Leave, goto: gorge}

  # The west
  ferry:
    title: The ferry
    text: The river is {dam? high again|oddly low}.
    actions:
      - {label: Pay to cross, cost: {shards: 2}, goto: reedby}
      - {label: Swim, test: {like: scouting, parts: {need: 9}}, success: reedby, failure: {effects: [lose: {stamina: 1d6}], goto: marsh}}
      - {label: Go upstream, goto: weir}
      - {label: Back to the road, goto: to_road}
  reedby:
    title: Reedby
    text: The village stands on stilts.
    shop: inn
    actions:
      - {label: See the headwoman, goto: headwoman}
      - {label: Enter the marsh, goto: marsh}
      - {label: Take the hill track, goto: orlec}
      - {label: Cross the river, goto: ferry}
  headwoman:
    title: The headwoman
    text: "{dam? She calls you cousin.|A troll has dammed her river.}"
    actions:
      - {label: Claim the reward, once: true, when: {has: dam}, effects: [gain: {shards: 180, charisma: 1}], goto: here}
      - {label: Leave, goto: reedby}
  weir:
    title: The weir
    text: Whole trees are woven across the stream.
    actions:
      - {label: Wake the troll, when: {lacks: dam}, goto: troll}
      - {label: Call up the river spirit, when: {lacks: dam}, test: {like: magic, parts: {need: 13}}, success: flood, failure: troll}
      - {label: Go downstream, goto: ferry}
  troll:
    title: The troll
    text: His wounds close as you watch.
    combat:
      like: melee
      enemies:
        - name: Troll
          health: 18
          stats: {combat: 7, defence: 9}
          turn:
            effects: [gain: foe.health]
            test: {roll: [2d6, foe.combat], difficulty: defence, succeeds: above}
            success: {effects: [lose: {stamina: margin}]}
      victory: flood
    actions: [{label: Dive in the river, goto: ferry}]
  flood:
    title: The flood
    text: The dam goes with a groan.
    enter: [remember: dam, gain: silver]
    actions: [{label: Ride it down, goto: reedby}]
  marsh:
    title: The marsh
    text: Pale lights wander the reeds.
    actions:
      - {label: Hunt for moonwort, when: {lacks: moonwort}, test: {like: scouting, parts: {need: 12}}, success: {effects: [gain: moonwort], goto: here}, failure: viper}
      - {label: Follow the lights, goto: witch}
      - {label: Wade to Reedby, goto: reedby}
  viper:
    title: A viper
    text: That was no root.
    enter: [gain: poisoned, lose: {stamina: 2}]
    actions: [{label: Limp on, goto: marsh}]
  witch:
    title: The marsh witch
    text: Her hut turns to face you.
    actions:
      - {label: Train in Magic, cost: silver, test: {like: training, difficulty: magic}, success: {effects: [gain: magic], goto: here}, failure: here}
      - {label: Have her brew moonwort, cost: moonwort, effects: [gain: {salve: 2}, lose: poisoned], goto: here}
      - {label: Leave, goto: marsh}
  orlec:
    title: Orlec
    text: The mining town is the colour of rust.
    actions:
      - {label: The store, goto: store}
      - {label: The guild office, goto: guild_office}
      - {label: The smith, goto: smith}
      - {label: The mine, goto: pithead}
      - {label: Down to Reedby, goto: reedby}
      - {label: Over the pass, goto: high_pass}
  store: {title: The store, text: Prices are nailed to the door., shop: mine_market, actions: [{label: Leave, goto: orlec}]}
  guild_office: {title: The guild office, text: One clerk guards one chest., shop: bank, actions: [{label: Leave, goto: orlec}]}
  smith:
    title: The smith
    text: She has always wanted to work a star.
    actions:
      - {label: Commission a sword, cost: {star_iron: 1, shards: 200}, effects: [gain: star_sword], goto: here}
      - {label: Leave, goto: orlec}
  pithead:
    title: The pithead
    text: The cage creaks.
    actions:
      - {label: Work a shift, when: {above: {stamina: 2}}, cost: {stamina: 2}, effects: [gain: {shards: 12}], goto: here}
      - {label: Explore the old levels, when: {any: [has: lantern, has: mage]}, goto: old_levels}
      - {label: Leave, goto: orlec}
  chain_gang:
    title: The chain gang
    text: You break ore in the dark.
    actions:
      - {label: Snap the chain, test: {like: combat, parts: {need: 13}}, success: old_levels, failure: {effects: [lose: {stamina: 2}], goto: here}}
      - {label: Serve your time, effects: [lose: {stamina.max: 2}], goto: pithead}
  old_levels:
    title: The old levels
    text: Something knocks behind the wall.
    actions:
      - {label: Knock back, when: {lacks: delve}, goto: knockers}
      - {label: Take the warm tunnel, when: {lacks: drake}, goto: drake_lair}
      - {label: Take the knockers' road, when: {has: delve}, goto: barrow_hall}
      - {label: Climb out, goto: pithead}
  knockers:
    title: The knockers
    text: Small grey miners hold out their hands.
    actions:
      - {label: Give silver, cost: silver, effects: [remember: delve], goto: old_levels}
      - {label: Riddle with them, test: {like: magic, parts: {need: 12}}, success: {effects: [remember: delve], goto: old_levels}, failure: {effects: [set: {shards: {divide: shards, by: 2}}], goto: pithead}}
  drake_lair:
    title: The drake
    text: It has been eating the seam.
    combat:
      like: melee
      enemies: [{name: Ore drake, health: 26, stats: {combat: 10, defence: 14}}]
      victory: drake_hoard
    actions: [{label: Flee, effects: [lose: {stamina: 1d6}], goto: old_levels}]
  drake_hoard:
    title: The drake's bed
    text: Its gizzard is full of silver.
    enter: [remember: drake, gain: {silver: 4}, do: rank_up]
    actions: [{label: Leave, goto: old_levels}]
  high_pass:
    title: The high pass
    text: A huge nest overhangs the track.
    actions:
      - {label: Climb to the nest, when: {has: rope, lacks: feather}, test: {like: scouting, parts: {need: 12}}, success: nest, failure: {effects: [lose: {stamina: 2d6}], goto: here}}
      - {label: Down to Orlec, goto: orlec}
      - {label: Down to the tundra, goto: to_north}
  nest:
    title: The nest
    text: A shadow falls as you take a feather.
    enter: [gain: feather]
    actions:
      - {label: Hide, test: thievery, success: high_pass, failure: carried_off}
      - {label: Seize a talon, goto: carried_off}
  carried_off:
    title: Carried off
    text: The roc drops you a long way east.
    enter: [lose: {stamina: 1d6}]
    actions: [{label: Get up, goto: salt_flats}]

  # The steppe
  fort:
    title: Fort Ket
    text: The last wall faces endless grass.
    shop: inn
    actions:
      - {label: See the commander, goto: commander}
      - {label: Visit the scouts, goto: scouts}
      - {label: North to the steppe, goto: to_grass}
      - {label: South, goto: to_road}
  commander:
    title: The commander
    text: He has not slept since spring.
    actions:
      - {label: Deliver the letter, cost: letter, effects: [remember: duty], goto: here}
      - {label: Stand a night watch, when: {has: duty, lacks: [deed, blood_kin]}, goto: night_raid}
      - {label: Leave, goto: fort}
  night_raid:
    title: The night raid
    text: Two raiders come over the wall.
    combat:
      like: melee
      enemies:
        - {name: Raider, health: 9, stats: {combat: 6, defence: 9}}
        - {name: Raid leader, health: 12, stats: {combat: 7, defence: 11}}
      victory: {effects: [gain: [deed, favour, chain], do: rank_up], goto: fort}
  scouts:
    title: The scouts
    text: They read hoofprints like gossip.
    actions:
      - {label: Train in Scouting, cost: {shards: {if: {has: deed}, then: 50, else: 150}}, test: {like: training, difficulty: scouting}, success: {effects: [gain: scouting], goto: here}, failure: here}
      - {label: Leave, goto: fort}
  grass_sea:
    title: The sea of grass
    text: The wind has nothing to lean on.
    actions:
      - {label: Hunt, test: scouting, success: {effects: [gain: {stamina: 2}], goto: to_grass}, failure: {effects: [lose: stamina], goto: to_grass}}
      - {label: The horde's camp, goto: pickets}
      - {label: The barrows, goto: barrows}
      - {label: The standing stones, goto: stones}
      - {label: North, goto: to_north}
      - {label: South-east, goto: to_salt}
      - {label: Fort Ket, goto: fort}
  wolves:
    title: Wolves
    text: The grass parts in two places.
    actions:
      - {label: Speak Ulme's peace, when: {has: chosen}, return: true}
      - {label: Get downwind, test: scouting, success: {return: true}, failure: wolf_fight}
  wolf_fight:
    title: The pack
    text: They come in low.
    combat: {like: melee, enemies: [wolf, wolf], victory: {effects: [gain: pelt], return: true}}
  outriders:
    title: Outriders
    text: Horsemen circle you.
    actions:
      - {label: Greet your kin, when: {has: blood_kin}, effects: [gain: {stamina: 4}], return: true}
      - {label: Give a gift, cost: {shards: 10}, return: true}
      - {label: Stand proud, test: charisma, success: {return: true}, failure: {effects: [lose: {stamina: 1d6}], return: true}}
  pickets:
    title: The pickets
    text: Ten thousand horses lift their heads.
    actions:
      - {label: Walk in, when: {lacks: [marshal, banner]}, goto: camp}
      - {label: Go in disguise, when: {any: [has: marshal, has: banner]}, test: {like: thievery, parts: {need: 13}}, success: camp, failure: staked_out}
      - {label: Leave, goto: to_grass}
  camp:
    title: The horde's camp
    text: Felt tents reach the horizon.
    shop: inn
    actions:
      - {label: The horse fair, goto: fair}
      - {label: The khan's tent, goto: khan}
      - {label: The shaman, goto: shaman}
      - {label: The singer, goto: singer}
      - {label: The wrestling ring, goto: ring}
      - {label: The banner mound, when: {lacks: [banner, marshal]}, goto: mound}
      - {label: Leave, goto: to_grass}
  fair: {title: The horse fair, text: Deals are struck inside sleeves., shop: nomad_market, actions: [{label: Leave, goto: camp}]}
  khan:
    title: The khan
    text: He wants his grandsire's crown out of the barrow.
    actions:
      - {label: Give him the crown, when: {lacks: dynasty}, cost: crown, effects: [remember: dynasty, gain: [blood_kin, outlaw], lose: [barrow_curse, marshal], set: {favour: 0}, do: rank_up], goto: here}
      - {label: Lead the horde south, when: {has: blood_kin, at_least: {rank: 6}}, goto: siege}
      - {label: Bow out, goto: camp}
  shaman:
    title: The shaman
    text: His drum lacks one great feather.
    actions:
      - {label: Give the roc feather, when: {lacks: drum}, cost: feather, effects: [remember: drum, gain: magic], goto: here}
      - {label: Ride the drum, when: {has: drum}, goto: spirit_world}
      - {label: Leave, goto: camp}
  spirit_world:
    title: The upper pasture
    text: The stars graze around you.
    actions:
      - {label: Shed your curse, when: {has: barrow_curse}, test: magic, success: {effects: [lose: barrow_curse], goto: shaman}, failure: {effects: [lose: magic], goto: shaman}}
      - {label: Ask where the star fell, effects: [remember: dawn], goto: shaman}
  singer:
    title: The singer
    text: She holds two notes at once.
    actions:
      - {label: Train in Charisma, when: {has: fiddle}, cost: {shards: 100}, test: {like: training, difficulty: charisma}, success: {effects: [gain: charisma], goto: here}, failure: here}
      - {label: Leave, goto: camp}
  ring:
    title: The ring
    text: The champion is greased and bored.
    actions:
      - {label: Wager 30 on yourself, cost: {shards: 30}, test: {like: combat, parts: {score: combat}}, success: {effects: [gain: {shards: 70}], goto: camp}, failure: {effects: [lose: {stamina: 3}], goto: camp}}
      - {label: Leave, goto: camp}
  mound:
    title: The banner mound
    text: One guard is awake.
    actions:
      - {label: Creep up, test: {like: thievery, parts: {need: 14}}, success: {effects: [gain: banner], goto: to_grass}, failure: banner_guard}
      - {label: Leave, goto: camp}
  banner_guard:
    title: The banner guard
    text: He scorns to call for help.
    combat:
      like: melee
      enemies: [{name: Banner guard, health: 19, stats: {combat: 9, defence: 13}}]
      victory: {effects: [gain: banner, lose: blood_kin], goto: to_grass}
      defeat: {effects: [set: {stamina: 4}], goto: staked_out}
  staked_out:
    title: Staked out
    text: They leave you for the kites.
    enter: [do: stripped, lose: banner]
    actions:
      - {label: Work a hand free, test: thievery, success: grass_sea, failure: {effects: [lose: {stamina: 2}], goto: here}}
      - {label: Pray, when: {has: god}, test: sanctity, success: grass_sea, failure: {effects: [lose: {stamina: 2}], goto: here}}
  siege:
    title: The siege
    text: The blue domes come in sight.
    actions:
      - {label: Storm the gate, test: {name: Battle, roll: [2d6, rank, {times: [nightfoot, 2]}, {minus: deed}], difficulty: 13, succeeds: above}, success: conqueror, failure: rout}
      - {label: Turn the horde home, goto: camp}
  rout:
    title: Rout
    text: The horde melts away.
    enter: [lose: {rank: 1, stamina: 2d6}]
    actions: [{label: Flee north, goto: to_grass}]
  stones:
    title: The standing stones
    text: Each arch shows a different sky.
    actions:
      - label: Step through
        test: {like: magic, parts: {need: 12}}
        success: between
        failure: {effects: [lose: {stamina: 1d6}], goto: marsh}
      - {label: Leave, goto: to_grass}
  between:
    title: Between
    text: Three doors hang in nothing.
    actions:
      - {label: The blue door, goto: temple_street}
      - {label: The red door, goto: orlec}
      - {label: The white door, goto: oasis}
  barrows:
    title: The barrows
    text: No horse will graze here.
    actions:
      - {label: Enter the tallest, when: {any: [has: lantern, has: mage]}, goto: barrow_passage}
      - {label: Leave, goto: to_grass}
  barrow_passage:
    title: The passage
    text: One flagstone is too clean.
    actions:
      - {label: Edge past, test: thievery, success: barrow_hall, failure: {effects: [lose: {stamina: 1d6}, gain: poisoned], goto: barrow_hall}}
      - {label: Go back, goto: barrows}
  barrow_hall:
    title: The burial hall
    text: A dead king sits a dead horse.
    actions:
      - {label: Sing him to sleep, when: {has: dirge, lacks: [crown, dynasty]}, effects: [gain: crown], goto: here}
      - {label: Seize the crown, when: {lacks: [crown, dynasty]}, goto: barrow_king}
      - {label: Take the grave gold, once: true, effects: [gain: {shards: 600, barrow_curse: 1}], goto: here}
      - {label: Take the knockers' road, when: {has: delve}, goto: old_levels}
      - {label: Leave, goto: barrows}
  barrow_king:
    title: The barrow king
    text: He lowers a lance of frost.
    combat:
      like: melee
      enemies: [{name: Barrow king, health: 22, stats: {combat: 9, defence: 13}}]
      victory: {effects: [gain: [crown, barrow_curse]], goto: barrow_hall}
    actions: [{label: Flee, effects: [gain: barrow_curse], goto: barrows}]

  # The north
  tundra:
    title: The tundra
    text: The ground rings underfoot.
    actions:
      - {label: Seek the fallen star, when: {has: dawn}, test: {like: scouting, parts: {need: 13}}, success: crater, failure: to_north}
      - {label: West to the pass, goto: high_pass}
      - {label: South, goto: to_grass}
  blizzard:
    title: Blizzard
    text: You cannot see your hands.
    actions:
      - {label: Dig in, test: scouting, success: {return: true}, failure: {effects: [lose: {stamina: {if: {has: pelt}, then: 1d6, else: 2d6}}], return: true}}
  trapper:
    title: A trapper
    text: He is glad of any voice.
    actions:
      - {label: Buy a pelt, cost: {shards: 50}, effects: [gain: pelt], return: true}
      - {label: Share his fire, effects: [gain: {stamina: 2}], return: true}
  crater:
    title: The crater
    text: The snow will not settle here.
    actions:
      - {label: Dig, when: {lacks: [star_iron, star_sword]}, goto: star_thing}
      - {label: Leave, goto: to_north}
  star_thing:
    title: The passenger
    text: Something came down with the star.
    combat:
      like: melee
      enemies: [{name: Glass spider, health: 15, stats: {combat: 8, defence: 14}}]
      victory: {effects: [gain: star_iron], goto: crater}
    actions: [{label: Flee, goto: to_north}]

  # The salt
  salt_flats:
    title: The salt flats
    text: The glare comes from below.
    actions:
      - {label: Make for the oasis, test: {like: scouting, parts: {need: 10}}, success: oasis, failure: mirage}
      - {label: North-west to the grass, goto: to_grass}
      - {label: West to the road, goto: to_road}
  scorpion:
    title: A scorpion
    text: It is as big as a cart.
    combat:
      like: melee
      enemies:
        - name: Salt scorpion
          health: 11
          stats: {combat: 6, defence: 10}
          turn:
            test: {roll: [2d6, foe.combat], difficulty: defence, succeeds: above}
            success: {effects: [lose: {stamina: margin}, gain: poisoned]}
      victory: {return: true}
  caravan:
    title: A caravan
    text: The master is hiring spears.
    actions:
      - {label: Guard it to Vashkent, test: combat, success: {effects: [gain: {shards: 60}], goto: gate}, failure: {effects: [lose: {stamina: 1d6}], goto: gate}}
      - {label: Wave it by, return: true}
  mirage:
    title: Mirage
    text: The lake keeps its distance.
    enter: [lose: {stamina: 1d6}]
    actions: [{label: Retrace your steps, goto: to_salt}]
  oasis:
    title: The oasis
    text: Palms shade a roofless library.
    shop: inn
    actions:
      - {label: Enter the library, goto: library}
      - {label: Cross the salt, goto: to_salt}
  library:
    title: The library
    text: A stone lion asks your business.
    actions:
      - {label: Answer its riddle, when: {lacks: dusk}, test: {like: magic, parts: {need: 14}}, success: inner_room, failure: {effects: [lose: {stamina: 4}], goto: oasis}}
      - {label: Pass as a friend, when: {has: dusk}, goto: inner_room}
      - {label: Leave, goto: oasis}
  inner_room:
    title: The inner room
    text: One book has your name on the spine.
    enter_once: [remember: dusk, do: rank_up]
    actions:
      - {label: Read the last page, when: {at_least: {rank: 8}, any: [has: champion, has: chosen]}, goto: ascended}
      - {label: Shelve it, goto: library}
  fallen:
    title: Fallen
    text: The sky narrows.
    actions: [{label: Close your eyes, goto: here}]

endings:
  heir: {title: Heir of Vashkent, text: The blue domes will be yours.}
  conqueror: {title: Conqueror, text: Horses drink at the palace fountain.}
  magnate: {title: Guildmaster, text: Kings now owe you money.}
  ascended: {title: Among the gods, text: A fourth bell rings on Temple Street.}
  dead: {title: Dead, text: The grass grows over you., when: {lacks: stamina}, failure: true}
