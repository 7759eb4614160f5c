# In the manner of Fabled Lands; model-written.
format: 1
id: fl-jungle
title: The Rain Coast
start: castaway
inventory: {slots: 12}
values:
  rank: {name: Rank, start: 3, min: 1, max: 10, visible: true}
  charisma: {name: Charisma, start: 1, min: 1, max: 12, visible: true}
  combat: {name: Combat, start: 1, min: 1, max: 12, visible: true}
  magic: {name: Magic, start: 1, min: 1, max: 12, visible: true}
  sanctity: {name: Sanctity, start: 1, min: 1, max: 12, visible: true}
  scouting: {name: Scouting, start: 1, min: 1, max: 12, visible: true}
  thievery: {name: Thievery, start: 1, min: 1, max: 12, visible: true}
  defence:
    name: Defence
    visible: true
    formula: [combat, rank, {highest: [{if: {has: jerkin}, then: 1}, {if: {has: quilted}, then: 2}, {if: {has: scales}, then: 4}]}]
resources:
  stamina: {name: Stamina, max: 16}
kinds:
  goods: {name: Trade goods}
items:
  shard: {name: Shard, plural: Shards, currency: true}
  machete: {name: Machete}
  fine_spear: {name: Spear (Combat +1)}
  obsidian: {name: Obsidian sword (Combat +3)}
  jerkin: {name: Leather jerkin (Defence +1)}
  quilted: {name: Quilted coat (Defence +2)}
  scales: {name: Caiman scales (Defence +4)}
  compass: {name: Compass (Scouting +1)}
  flute: {name: Bone flute (Charisma +1)}
  wand: {name: Ebony wand (Magic +2)}
  picks: {name: Lockpicks (Thievery +1)}
  rope: {name: Rope}
  lantern: {name: Lantern}
  canoe: {name: Canoe, bulk: 0, max: 1}
  salt: {name: Block of salt, kind: goods}
  plumes: {name: Bright plumes, kind: goods}
  pelt: {name: Jaguar pelt, kind: goods}
  emerald: {name: Raw emerald, kind: goods}
  orchid: {name: Ghost orchid}
  drum: {name: Ancestor drum}
  journal: {name: Surveyor's journal}
  sun_disc: {name: Sun disc}
  moon_disc: {name: Moon disc}
  crown: {name: Crown of Rains}
  salve:
    name: Healing salve
    use: {label: Apply the salve, cost: salve, effects: [gain: {stamina: 5}]}
  bark:
    name: Bitter bark
    use: {label: Chew the bark, when: {has: fever}, cost: bark, effects: [lose: fever]}
events: [Jacana, Jasper, Javelin, Jetsam, Jewel, Jonquil, Jubilee, Juniper, Justice, Jackal]
statuses:
  fever: {name: "Swamp fever (Combat and Scouting -1)", visible: true}
  hex: {name: "Tomb hex (Charisma and Magic -1)", visible: true}
  b_scouting: {name: Blessing of Scouting, visible: true}
  b_combat: {name: Blessing of Combat, visible: true}
  b_disease: {name: Immunity to Disease and Poison, visible: true}
  initiate: {name: Initiate of the Heron, visible: true}
  deal: {name: Resurrection deal, visible: true}
  missed: {lasts: {rounds: 1}}
classes:
  priest: {name: Priest, effects: [set: {charisma: 5, combat: 3, magic: 4, sanctity: 7, scouting: 5, thievery: 2}]}
  mage: {name: Mage, effects: [set: {charisma: 3, combat: 3, magic: 7, sanctity: 1, scouting: 6, thievery: 4}]}
  rogue: {name: Rogue, effects: [set: {charisma: 6, combat: 5, magic: 5, sanctity: 2, scouting: 3, thievery: 7}]}
  troubadour: {name: Troubadour, effects: [set: {charisma: 7, combat: 4, magic: 5, sanctity: 4, scouting: 3, thievery: 5}]}
  warrior: {name: Warrior, effects: [set: {charisma: 4, combat: 7, magic: 2, sanctity: 5, scouting: 4, thievery: 3}]}
  wayfarer: {name: Wayfarer, effects: [set: {charisma: 3, combat: 6, magic: 3, sanctity: 4, scouting: 7, thievery: 5}]}
formulas:
  attack: [combat, {minus: fever}, {highest: [{if: {has: fine_spear}, then: 1}, {if: {has: obsidian}, then: 3}]}]
  scout: [scouting, {minus: fever}, {if: {has: compass}, then: 1}]
effects:
  rank_up: [gain: rank, gain: {stamina.max: 1d6}, set: {stamina: stamina.max}]
  catch_fever:
    - {if: {has: b_disease}, then: [lose: b_disease], else: [gain: fever]}
  strip:
    - set: {shard: 0, machete: 0, fine_spear: 0, obsidian: 0, jerkin: 0, quilted: 0, scales: 0, compass: 0, flute: 0, wand: 0, picks: 0, rope: 0, lantern: 0, canoe: 0, salt: 0, plumes: 0, pelt: 0, emerald: 0, orchid: 0, drum: 0, journal: 0, sun_disc: 0, moon_disc: 0, crown: 0, salve: 0, bark: 0}
tests:
  cha: {name: Charisma, roll: [2d6, charisma, {minus: hex}, {if: {has: flute}, then: 1}], difficulty: 11, succeeds: above}
  mag: {name: Magic, roll: [2d6, magic, {minus: hex}, {if: {has: wand}, then: 2}], difficulty: 11, succeeds: above}
  san: {name: Sanctity, roll: [2d6, sanctity], difficulty: 11, succeeds: above}
  thi: {name: Thievery, roll: [2d6, thievery, {if: {has: picks}, then: 1}], difficulty: 11, succeeds: above}
  sco:
    name: Scouting
    parts: {need: 11, first: [2d6, scout]}
    roll: {if: {has: b_scouting, at_most: {first: need}}, then: [2d6, scout], else: first}
    difficulty: need
    succeeds: above
    effects:
      - {if: {has: b_scouting, at_most: {first: need}}, then: [lose: b_scouting, say: Your blessing grants a second roll.]}
  blow: {name: Combat, roll: [2d6, attack], difficulty: foe.defence, succeeds: above}
combats:
  fight:
    health: stamina
    show_stats: {combat: Combat, defence: Defence}
    actions:
      - {label: Attack, effects: [lose: missed], test: blow, success: {effects: [lose: {foe.health: margin}]}, failure: {effects: [gain: missed]}}
      - {label: Call on your blessing, free: true, when: {has: missed}, cost: b_combat, effects: [lose: missed], test: blow, success: {effects: [lose: {foe.health: margin}]}}
    enemy_turn:
      test: {name: Enemy attack, roll: [2d6, foe.combat], difficulty: defence, succeeds: above}
      success: {effects: [lose: {stamina: margin}]}
    defeat: fallen
interrupts:
  raised:
    when: {lacks: stamina, has: deal}
    effects: [lose: [deal, fever], do: strip, set: {stamina: stamina.max}]
    goto: reborn
shops:
  port:
    name: Tamarind market
    currency: shard
    sells: {machete: 20, fine_spear: 250, jerkin: 50, quilted: 100, compass: 400, picks: 300, rope: 30, lantern: 60, salt: 25, salve: 40}
    buys: {machete: 15, fine_spear: 200, obsidian: 700, jerkin: 40, quilted: 85, scales: 350, compass: 350, wand: 600, flute: 250, plumes: 60, pelt: 110, emerald: 180}
  stilts:
    name: Stilt market
    currency: shard
    sells: {plumes: 40, bark: 25, rope: 20, canoe: 90, flute: 280}
    buys: {salt: 45, machete: 25, pelt: 80, canoe: 50}
  camp:
    name: Diggers' store
    currency: shard
    sells: {lantern: 75, rope: 40, salve: 50, emerald: {price: 140, stock: 3}}
    buys: {salt: 55, bark: 40, emerald: 110}
scenes:
  castaway:
    text: The surf throws you onto a black beach.
    enter_once: [gain: {shard: 60, machete: 1, jerkin: 1}]
    creation: beach
  beach:
    text: Wreckage lines the sand below the trees.
    actions:
      - {label: Search the wreck, when: {lacks: Jetsam}, goto: wreck}
      - {label: East to Tamarind, goto: port}
      - {label: West to the mangroves, goto: mangroves}
      - {label: Inland, goto: trail}
  wreck:
    text: The purser's chest is still locked.
    actions:
      - {label: Pick the lock, effects: [remember: Jetsam], test: {like: thi, difficulty: 10}, success: {effects: [gain: {shard: 90}], goto: beach}, failure: {text: The tide takes the chest., goto: beach}}
      - {label: Leave it, goto: beach}
  port:
    text: Tamarind steams behind its palisade.
    actions:
      - {label: Market, goto: market}
      - {label: Inn, goto: inn}
      - {label: Temple of the Heron, goto: heron}
      - {label: Shrine of the Spear, goto: spear_shrine}
      - {label: Governor's house, goto: governor}
      - {label: Apothecary, goto: apothecary}
      - {label: Quay, goto: quay}
      - {label: Walk the lanes by night, goto: lanes}
      - {label: West to the beach, goto: beach}
      - {label: Inland, goto: trail}
  market: {text: Traders shout under wet awnings., shop: port, actions: [{label: Leave, goto: port}]}
  inn:
    text: A hammock costs one Shard a day.
    actions:
      - {label: Rest a day, when: {below: {stamina: stamina.max}}, cost: shard, effects: [gain: stamina], goto: here}
      - {label: Buy a round, cost: {shard: 3}, test: {like: cha, difficulty: 9}, success: rumour, failure: here}
      - {label: Leave, goto: port}
  rumour: {text: A bargeman tells of a path behind the falls., enter: [remember: Jacana], actions: [{label: Thank him, goto: inn}]}
  heron:
    text: White birds stalk the temple pool.
    actions:
      - {label: Become an initiate, when: {lacks: initiate}, cost: {shard: 50}, effects: [gain: initiate], goto: here}
      - {label: Buy a Scouting blessing, when: {lacks: b_scouting}, cost: {shard: {if: {has: initiate}, then: 10, else: 25}}, effects: [gain: b_scouting], goto: here}
      - {label: Buy immunity, when: {lacks: b_disease}, cost: {shard: {if: {has: initiate}, then: 10, else: 25}}, effects: [gain: b_disease], goto: here}
      - {label: Arrange resurrection, when: {lacks: deal}, cost: {shard: {if: {has: initiate}, then: 200, else: 600}}, effects: [gain: deal], goto: here}
      - {label: Have the hex lifted, when: {has: hex}, cost: {shard: 75}, effects: [lose: hex], goto: here}
      - {label: Leave, goto: port}
  spear_shrine:
    text: A scarred woman tends a rack of spears.
    actions:
      - {label: Buy a Combat blessing, when: {lacks: b_combat}, cost: {shard: 25}, effects: [gain: b_combat], goto: here}
      - {label: Offer a pelt for a lesson, once: true, cost: pelt, test: {name: Training, roll: 2d6, difficulty: combat, succeeds: above}, success: {effects: [gain: combat], goto: here}, failure: here}
      - {label: Leave, goto: port}
  governor:
    text: The governor wants the slaver Orsk stopped.
    actions:
      - {label: Take the commission, when: {lacks: [Javelin, Justice]}, effects: [remember: Javelin], goto: port}
      - {label: Report Orsk's death, once: true, when: {has: Justice}, effects: [forget: Javelin, gain: {shard: 300}, do: rank_up], goto: port}
      - {label: Hand in the journal, cost: journal, effects: [gain: {shard: 150, compass: 1}], goto: here}
      - {label: Present the Crown of Rains, cost: crown, goto: viceroy}
      - {label: Leave, goto: port}
  apothecary:
    text: The apothecary longs for a ghost orchid.
    actions:
      - {label: Give him the orchid, when: {lacks: Jonquil}, cost: orchid, effects: [remember: Jonquil, gain: {shard: 200, magic: 1}], goto: here}
      - {label: Have your fever cured, when: {has: fever}, cost: {shard: {if: {has: Jonquil}, then: 0, else: 40}}, effects: [lose: fever], goto: here}
      - {label: Leave, goto: port}
  quay:
    text: Barges and one tall ship lie at the quay.
    actions:
      - {label: Barge to the stilt village, cost: {shard: 15}, goto: village}
      - {label: Buy a cabin home, when: {at_least: {rank: 5}}, cost: {shard: 500}, goto: home}
      - {label: Haul cargo for a day, when: {below: {shard: 10}}, effects: [gain: {shard: 1d6}], goto: port}
      - {label: Back, goto: port}
  lanes:
    text: The lanes are unlit.
    actions:
      - label: Walk on
        test: {roll: 1d6, outcomes: {thug: {when: {at_most: {total: 2}}}, dice: {when: {at_most: {total: 4}}}, quiet: {}}}
        outcomes: {thug: cutthroat, dice: gaming, quiet: port}
  cutthroat:
    text: A cutthroat steps out of a doorway.
    combat: {like: fight, enemies: [{name: Cutthroat, health: 8, stats: {combat: 4, defence: 7}}], victory: {effects: [gain: {shard: 15}], goto: port}}
  gaming:
    text: Sailors are betting on beetles.
    actions:
      - {label: Bet ten Shards, cost: {shard: 10}, test: {roll: 2d6, difficulty: 8}, success: {effects: [gain: {shard: 20}], goto: here}, failure: here}
      - {label: Leave, goto: port}
  reborn: {text: You wake naked in the herons' pool., actions: [{label: Climb out, goto: port}]}
  fallen: {text: The green light fades.}
  trail:
    text: The trail enters the forest.
    actions:
      - label: Press on
        test: {roll: 2d6, outcomes: {cat: {when: {at_most: {total: 4}}}, flies: {when: {at_most: {total: 6}}}, clear: {when: {at_most: {total: 9}}}, pilgrim: {}}}
        outcomes: {cat: jaguar, flies: mosquitoes, clear: ceiba, pilgrim: pilgrim}
      - {label: Go to Tamarind, goto: port}
  jaguar:
    text: A jaguar drops from a bough.
    combat: {like: fight, enemies: [{name: Jaguar, health: 12, stats: {combat: 5, defence: 8}}], victory: {effects: [gain: pelt], goto: ceiba}}
  mosquitoes:
    text: Mosquitoes rise in a cloud.
    actions: [{label: Find a smoke herb, test: {like: sco, parts: {need: 10}}, success: ceiba, failure: {effects: [do: catch_fever], goto: ceiba}}]
  pilgrim:
    text: A pilgrim holds out his bowl.
    actions:
      - {label: Give five Shards, cost: {shard: 5}, test: {like: san, difficulty: 10}, success: {effects: [gain: b_disease], goto: ceiba}, failure: ceiba}
      - {label: Pass by, goto: ceiba}
  ceiba:
    text: Four paths meet at a giant tree.
    actions:
      - {label: Climb it, goto: canopy}
      - {label: South to Tamarind, goto: port}
      - {label: West to the river, goto: ford}
      - {label: East to the diggings, goto: diggings}
      - {label: North into the deep forest, goto: deep}
  canopy:
    text: Bright birds nest far overhead.
    actions:
      - {label: Use a rope, when: {has: rope}, test: {like: sco, parts: {need: 9}}, success: nests, failure: {effects: [lose: rope], goto: ceiba}}
      - {label: Climb bare-handed, test: {like: sco, parts: {need: 13}}, success: nests, failure: {effects: [lose: {stamina: 1d6}], goto: ceiba}}
      - {label: Think again, goto: ceiba}
  nests: {text: You gather moulted plumes., enter: [gain: plumes], actions: [{label: Climb down, goto: ceiba}]}
  ford:
    text: The river runs brown over a ford.
    actions:
      - {label: Wade to the village, test: {roll: 1d6, difficulty: 3}, success: village, failure: caiman}
      - {label: Paddle to the village, when: {has: canoe}, goto: village}
      - {label: Follow the bank upstream, goto: falls}
      - {label: East to the great tree, goto: ceiba}
  caiman:
    text: A log opens its jaws.
    combat: {like: fight, enemies: [{name: Caiman, health: 14, stats: {combat: 5, defence: 9}}], victory: village}
    actions: [{label: Scramble back, effects: [lose: {stamina: 1d6}], goto: ford}]
  village:
    text: The village stands on a hundred legs.
    actions:
      - {label: Trade, goto: stilt_market}
      - {label: Visit the headwoman, goto: headwoman}
      - {label: Visit the shaman, goto: shaman}
      - {label: Rest in the long house, when: {has: Jubilee}, effects: [set: {stamina: stamina.max}], goto: here}
      - {label: Barge to Tamarind, cost: {shard: 10}, goto: port}
      - {label: Paddle to the lake, when: {has: canoe}, goto: rapids}
      - {label: Cross the river, goto: ford}
      - {label: South to the mangroves, goto: mangroves}
  stilt_market: {text: Goods are sold from boat to boat., shop: stilts, actions: [{label: Leave, goto: village}]}
  headwoman:
    text: Apes have stolen the ancestor drum.
    actions:
      - {label: Return the drum, cost: drum, effects: [remember: Jubilee, gain: moon_disc, do: rank_up], goto: village}
      - {label: Leave, goto: village}
  shaman:
    text: The shaman offers you a grey drink.
    actions:
      - {label: Drink, when: {lacks: Juniper}, test: {like: mag, difficulty: 12}, success: vision, failure: {effects: [lose: {stamina: 3}], goto: village}}
      - {label: Decline, goto: village}
  vision: {text: You dream the rain serpent's name., enter: [remember: Juniper], actions: [{label: Wake, goto: village}]}
  mangroves:
    text: Roots arch over stinking mud.
    actions:
      - {label: Make for the village, test: sco, success: village, failure: mire}
      - {label: Track the slavers, when: {has: Javelin, lacks: Justice}, test: {like: sco, parts: {need: 10}}, success: stockade, failure: mire}
      - {label: East to the beach, goto: beach}
  mire:
    text: You flounder all night among leeches.
    enter: [lose: {stamina: 2}]
    actions:
      - label: Struggle on
        test: {roll: 1d6, outcomes: {sick: {when: {at_most: {total: 2}}}, lights: {when: {at_most: {total: 4}}}, out: {}}}
        outcomes: {sick: {effects: [do: catch_fever], goto: mangroves}, lights: drowned, out: beach}
  drowned:
    text: The drowned rise holding candles.
    actions: [{label: Pray, test: san, success: village, failure: {effects: [lose: {stamina: 2d6}], goto: mangroves}}]
  stockade:
    text: The slavers' stockade has one gate.
    actions:
      - {label: Climb in by night, test: {like: thi, difficulty: 12}, success: orsk, failure: guards}
      - {label: Pose as a buyer, test: {like: cha, difficulty: 12}, success: orsk, failure: enslaved}
      - {label: Storm it, goto: guards}
      - {label: Withdraw, goto: mangroves}
  guards:
    text: The gate guard lowers a pike.
    combat: {like: fight, enemies: [{name: Slaver, health: 11, stats: {combat: 5, defence: 8}}], victory: orsk, defeat: {effects: [set: {stamina: 1}], goto: enslaved}}
  orsk:
    text: Orsk uncoils his whip.
    combat: {like: fight, enemies: [{name: Orsk, health: 18, stats: {combat: 7, defence: 10}}], victory: {effects: [remember: Justice, gain: {shard: 120, fine_spear: 1}], goto: mangroves}}
  enslaved:
    text: You are robbed and sold to the emerald pits.
    enter: [do: strip]
    actions:
      - {label: Slip your chain, test: {like: thi, difficulty: 10}, success: diggings, failure: {effects: [lose: stamina], goto: here}}
      - {label: Serve out a year, effects: [lose: {stamina.max: 1}, set: {stamina: stamina.max}], goto: diggings}
  diggings:
    text: Red pits scar the hillside.
    actions:
      - {label: Visit the store, goto: store}
      - {label: Rent a claim, cost: {shard: 30}, goto: claim}
      - {label: Enter the old shaft, when: {has: lantern}, goto: shaft}
      - {label: Climb the ridge, goto: ridge}
      - {label: West to the great tree, goto: ceiba}
  store: {text: Everything here is dear., shop: camp, actions: [{label: Leave, goto: diggings}]}
  claim:
    text: You dig for a week.
    actions:
      - label: Wash the gravel
        test: {roll: 2d6, outcomes: {slide: {when: {at_most: {total: 4}}}, mud: {when: {at_most: {total: 9}}}, gem: {}}}
        outcomes: {slide: {effects: [lose: {stamina: 1d6}], goto: diggings}, mud: diggings, gem: {effects: [gain: emerald], goto: diggings}}
  shaft:
    text: Webs choke the lower gallery.
    actions:
      - {label: Cut through, when: {lacks: Jasper}, goto: spider}
      - {label: Go back, goto: diggings}
  spider:
    text: A pale spider fills the tunnel.
    combat: {like: fight, enemies: [{name: Spider, health: 13, stats: {combat: 6, defence: 8}}], victory: surveyor}
  surveyor: {text: A dead surveyor clutches his finds., enter: [remember: Jasper, gain: [journal, sun_disc]], actions: [{label: Climb out, goto: diggings}]}
  ridge:
    text: Cloud pours over the ridge.
    actions:
      - {label: Hunt for orchids, when: {lacks: [orchid, Jonquil]}, test: {like: sco, parts: {need: 13}}, success: {effects: [gain: orchid], goto: here}, failure: {effects: [lose: {stamina: 2}], goto: diggings}}
      - {label: Visit the hermit, goto: hermit}
      - {label: Down to the forest, goto: deep}
      - {label: Down to the diggings, goto: diggings}
  hermit:
    text: The hermit teaches only those of her own callings.
    actions:
      - {label: Keep vigil, once: true, when: {has: priest}, test: {like: san, difficulty: 13}, success: {effects: [do: rank_up], goto: ridge}, failure: ridge}
      - {label: Learn the forest signs, once: true, when: {has: wayfarer}, effects: [gain: scouting], goto: ridge}
      - {label: Trade salt for her wand, once: true, when: {has: mage}, cost: salt, effects: [gain: wand], goto: ridge}
      - {label: Leave, goto: ridge}
  deep:
    text: No sky shows in the deep forest.
    actions:
      - {label: Seek the ruins, test: {like: sco, parts: {need: 12}}, success: ruins, failure: lost}
      - {label: Seek the lake, test: sco, success: lake, failure: lost}
      - {label: Head south, test: {like: sco, parts: {need: 8}}, success: ceiba, failure: lost}
  lost:
    text: You cross your own tracks.
    enter: [lose: stamina]
    actions:
      - label: Wander
        test: {roll: 1d6, outcomes: {a: {when: {at_most: {total: 2}}}, b: {when: {at_most: {total: 4}}}, c: {when: {equals: {total: 5}}}, d: {}}}
        outcomes: {a: hunters, b: deep, c: ridge, d: falls}
  hunters:
    text: Blowpipes point at you from every side.
    actions:
      - {label: Name the headwoman, when: {has: Jubilee}, goto: ruins}
      - {id: gift, for_each: goods, label: "Offer your {this.item}", cost: this.item, goto: ruins}
      - {label: Talk, test: cha, success: ceiba, failure: {effects: [lose: {stamina: 1d6}, do: catch_fever], goto: deep}}
  falls:
    text: The river falls from a mossy cliff.
    actions:
      - {label: Go behind the water, when: {has: Jacana}, goto: grotto}
      - {label: Scale the cliff, when: {has: rope}, goto: lake}
      - {label: Go downstream, goto: ford}
  grotto:
    text: Dry steps climb behind the falls.
    enter_once: [gain: {shard: 70, salve: 1}]
    actions: [{label: Up, goto: lake}, {label: Down, goto: falls}]
  rapids:
    text: White water bars the way.
    actions: [{label: Paddle hard, test: sco, success: lake, failure: {effects: [lose: {canoe: 1, stamina: 1d6}], goto: falls}}]
  lake:
    text: Apes bark on the shore of a still lake.
    actions:
      - {label: Approach the apes, when: {lacks: Jackal}, goto: apes}
      - {label: Take the causeway, goto: ruins}
      - {label: Descend to the falls, goto: falls}
      - {label: Enter the forest, goto: deep}
  apes:
    text: The ape king sits on the drum.
    actions:
      - {label: Steal it, test: {like: thi, difficulty: 13}, success: drum_won, failure: ape_king}
      - {label: Sing him to sleep, when: {any: [has: troubadour, has: flute]}, test: {like: cha, difficulty: 12}, success: drum_won, failure: ape_king}
      - {label: Challenge him, goto: ape_king}
      - {label: Back away, goto: lake}
  ape_king:
    text: He beats his chest and charges.
    combat: {like: fight, enemies: [{name: Ape king, health: 20, stats: {combat: 6, defence: 8}}], victory: drum_won}
    actions: [{label: Dive into the lake, effects: [lose: {stamina: 3}], goto: lake}]
  drum_won: {text: The drum is yours., enter: [gain: drum, remember: Jackal], actions: [{label: Go, goto: lake}]}
  ruins:
    text: Figs strangle a city of stairs.
    actions:
      - {label: Open the royal tomb, when: {not: {visited: tomb}}, goto: tomb}
      - {label: Climb the pyramid, goto: pyramid}
      - {label: Take the causeway, goto: lake}
      - {label: Enter the forest, goto: deep}
  tomb:
    text: A dead king lies in his war gear.
    actions:
      - {label: Take the sword, test: {like: san, difficulty: 13}, success: {effects: [gain: obsidian], goto: ruins}, failure: {effects: [gain: [obsidian, hex]], goto: ruins}}
      - {label: Take the armour, test: {like: mag, difficulty: 13}, success: {effects: [gain: scales], goto: ruins}, failure: {effects: [gain: [scales, hex]], goto: ruins}}
      - {label: Bow and leave, effects: [gain: b_combat], goto: ruins}
  pyramid:
    text: The summit door has two round sockets.
    actions:
      - {label: Set both discs, when: {has: [sun_disc, moon_disc], lacks: Jewel}, goto: sanctum}
      - {label: Unpick the spell, when: {lacks: Jewel}, test: {like: mag, difficulty: 16}, success: sanctum, failure: {effects: [lose: {stamina: 2d6}], goto: ruins}}
      - {label: Descend, goto: ruins}
  sanctum:
    text: A serpent of rain coils round a crown.
    actions:
      - {label: Speak its name, when: {has: Juniper}, test: {like: cha, difficulty: 12}, success: crowned, failure: serpent}
      - {label: Attack, goto: serpent}
      - {label: Retreat, goto: pyramid}
  serpent:
    text: Thunder fills the chamber.
    combat: {like: fight, enemies: [{name: Rain serpent, health: 28, stats: {combat: 9, defence: 12}}], victory: crowned}
  crowned:
    text: You lift the Crown of Rains.
    enter: [remember: Jewel, gain: crown, do: rank_up]
    actions: [{label: Put it on, goto: rain_king}, {label: Carry it away, goto: ruins}]
endings:
  viceroy: {title: Viceroy of the coast}
  rain_king: {title: Lord of the rains}
  home: {title: A cabin home}
  dead: {title: The forest keeps you, when: {lacks: stamina}, failure: true}
