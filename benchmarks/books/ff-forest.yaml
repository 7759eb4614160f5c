# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-forest
title: The Heart of Gallowmere Wood
start: village
inventory: {slots: 8}
values:
  initial: {name: Initial Skill, start: [1d6, 6], visible: true}
  skill: {name: Skill, start: initial, min: 0, max: initial, visible: true}
  edge: {formula: {if: {has: rune_sword}, then: 2}, name: Attack bonus, visible: true}
resources:
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}
kinds: {gem: {name: Gems}}
items:
  pelt: {name: Pelt, max: 1}
  axe: {name: Axe, max: 1}
  iron_key: {name: Iron key, max: 1}
  charm: {name: Charm, max: 1}
  whistle: {name: Whistle, max: 1}
  honey: {name: Honey, max: 1}
  goblet: {name: Goblet, max: 1}
  rope: {name: Rope, max: 1}
  rune_sword: {name: Rune sword, max: 1}
  lantern: {name: Lantern, max: 1}
  salt: {name: Salt, max: 1}
  mirror: {name: Mirror, max: 1}
  pitch: {name: Pitch, max: 1}
  gold: {name: Gold, currency: true}
  food: {name: Provisions, use: {label: Eat a meal, cost: food, when: {below: {stamina: stamina.max}}, effects: [gain: {stamina: 4}]}}
  p_skill: {name: Potion of Skill, use: {cost: p_skill, effects: [set: {skill: initial}]}}
  p_strength: {name: Potion of Strength, use: {cost: p_strength, effects: [set: {stamina: stamina.max}]}}
  p_fortune: {name: Potion of Fortune, use: {cost: p_fortune, effects: [gain: luck.max, set: {luck: luck.max}]}}
  rue: {name: Rue, use: {cost: rue, when: {has: venom}, effects: [lose: venom]}}
  ruby: {name: Ruby, kind: gem, max: 1, bulk: 0}
  opal: {name: Opal, kind: gem, max: 1, bulk: 0}
  beryl: {name: Beryl, kind: gem, max: 1, bulk: 0}
  topaz: {name: Topaz, kind: gem, max: 1, bulk: 0}
traits:
  potion: {name: Potion, options: {deft: {name: Skill, effects: [gain: p_skill]}, hale: {name: Strength, effects: [gain: p_strength]}, fey: {name: Fortune, effects: [gain: p_fortune]}}}
statuses:
  struck: {lasts: {rounds: 1}}
  hurt: {lasts: {rounds: 1}}
  seared: {name: Burning blade, visible: true, lasts: {rounds: 5}}
  venom: {name: Venom, visible: true, lasts: {scenes: 4}, each: [lose: stamina]}
shops:
  witch: {currency: gold, sells: {rope: 3, lantern: 4, pitch: 5, rue: 2, mirror: 4, whistle: 3, salt: 2}}
  tinker: {currency: gold, sells: {food: {price: 2, stock: 3}, pitch: 7, axe: 5}, buys: {pelt: 5, goblet: 8, mirror: 2}}
enemies:
  base: {health: 6, stats: {skill: 6}}
  king: {name: The Briar King, health: 16, stats: {skill: 10}, turn: {effects: [{if: {lacks: seared}, then: [gain: foe.health]}]}}
tests:
  test_luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  test_skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
combats:
  fight:
    health: stamina
    show_stats: {skill: Skill}
    defeat: slain
    actions:
      - label: Attack
        effects: [lose: [struck, hurt]]
        test:
          roll: [2d6, skill, edge]
          difficulty: [2d6, foe.skill]
          outcomes:
            hit: {when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}, gain: struck]}
            parry: {when: {equals: {margin: 0}}}
            wounded: {effects: [lose: {stamina: 2}, gain: hurt]}
        then: here
      - {label: Use Luck to deepen the wound, free: true, when: {has: [struck, luck]}, effects: [lose: struck], test: test_luck, success: {effects: [lose: {foe.health: 2}]}, failure: {effects: [gain: foe.health]}}
      - {label: Use Luck to soften the blow, free: true, when: {has: [hurt, luck]}, effects: [lose: hurt], test: test_luck, success: {effects: [gain: stamina]}, failure: {effects: [lose: stamina]}}
events: [password, otters, hound]
scenes:
  village: {title: Village, text: The briars have reached the village well., enter_once: [{gain: {food: 8}}, {gain: {gold: 18}}], actions: [{label: Visit the witch, goto: hut}, {label: Set out, goto: eaves}]}
  hut: {title: Hut, text: Mother Sedge lays out her wares., shop: witch, actions: [{label: Ask about the King, once: true, text: She says three gems open his door., actions: [{label: Pay for more, cost: {gold: 2}, effects: [{remember: password}], goto: here}, {label: Thank her, goto: here}]}, {label: Set out, goto: eaves}]}
  eaves: {title: Eaves, text: Two tracks enter the wood., actions: [{label: West, goto: birches}, {label: East, goto: gibbet}]}
  birches: {title: Birches, text: Someone groans among the birches., actions: [{label: Look, goto: trapper}, {label: Go on, goto: fork}]}
  trapper: {title: Trapper, text: A trapper lies in his own snare., actions: [{label: Free him, test: test_skill, success: thanks, failure: {effects: [{lose: {stamina: 2}}], goto: fork}}, {label: Rob him, effects: [{gain: {gold: 5}}, {lose: {luck: 2}}], goto: fork}]}
  thanks: {title: Thanks, text: He tells you where the otters hide things., enter_once: [{remember: otters}, {gain: pelt}], actions: [{label: Go on, goto: fork}]}
  fork: {title: Fork, text: Smoke rises to the left., actions: [{label: Follow the smoke, goto: kiln}, {label: Keep right, goto: wallow}]}
  kiln: {title: Kiln, text: A charcoal kiln stands untended., actions: [{label: Search it, goto: ashes}, {label: Try the shack, goto: shack}, {label: Leave, goto: stream}]}
  ashes: {title: Ashes, text: Something glitters in the embers., actions: [{label: Reach in, test: test_luck, success: kiln_gem, failure: imp}, {label: Leave, goto: stream}]}
  imp: {title: Imp, text: An ember imp bites your sleeve., combat: {like: fight, enemies: [{like: base, name: Ember imp, health: 4, stats: {skill: 6}}], victory: kiln_gem}}
  kiln_gem: {title: Kiln gem, text: You rake out a ruby., enter_once: [{gain: ruby}, {gain: luck}], actions: [{label: Go on, goto: stream}]}
  shack: {title: Shack, text: The burner sleeps beside his axe., actions: [{label: Take it, test: test_luck, success: {effects: [{gain: axe}], goto: stream}, failure: burner}, {label: Wake him, goto: supper}]}
  burner: {title: Burner, text: He wakes in a rage., combat: {like: fight, enemies: [{like: base, name: Burner, health: 8, stats: {skill: 7}}], victory: {effects: [{gain: axe}], goto: ashes}}}
  supper: {title: Supper, text: He shares his stew and a secret., enter_once: [{gain: {stamina: 4}}], actions: [{label: Search the kiln, goto: ashes}, {label: Go on, goto: stream}]}
  wallow: {title: Wallow, text: A boar rises from the mud., combat: {like: fight, enemies: [{like: base, name: Boar, health: 7, stats: {skill: 6}}], victory: truffles}, actions: [{label: Escape, effects: [{lose: {stamina: 2}}], goto: stream}]}
  truffles: {title: Truffles, text: It had been digging truffles., enter_once: [{gain: {food: 2}}], actions: [{label: Go on, goto: stream}, {label: Follow its trail, goto: kiln}]}
  gibbet: {title: Gibbet, text: A skeleton in a cage asks for a coin., actions: [{label: Pay, cost: {gold: 1}, goto: bones}, {label: Open the cage, goto: skeleton}, {label: Pass, goto: meadow}]}
  bones: {title: Bones, text: It whispers the word of the gate., enter_once: [{remember: password}], actions: [{label: Go on, goto: meadow}]}
  skeleton: {title: Skeleton, text: It is not grateful., combat: {like: fight, enemies: [{like: base, name: Skeleton, health: 6, stats: {skill: 7}}], victory: {effects: [{gain: iron_key}], goto: meadow}}}
  meadow: {title: Meadow, text: Poppies fill a clearing., actions: [{label: Cross, test: test_luck, success: ring, failure: drowse}, {label: Go round, goto: hive}]}
  drowse: {title: Drowse, text: You wake with a lighter pack., enter_once: [{lose: {food: 2}}, {lose: {gold: 3}}], actions: [{label: Chase the thief, goto: sprite}, {label: Go on, goto: ring}]}
  sprite: {title: Sprite, text: A sprite sits on your bread., actions: [{label: Grab it, test: test_skill, success: {effects: [{gain: {food: 2}}, {gain: charm}], goto: ring}, failure: ring}]}
  ring: {title: Ring, text: Dancers circle the toadstools., actions: [{label: Join, goto: dance}, {label: Whistle a tune, when: {has: whistle}, goto: fee}, {label: Leave, goto: hive}]}
  dance: {title: Dance, text: The reel quickens., actions: [{label: Keep up, test: test_skill, success: fee, failure: faint}]}
  faint: {title: Faint, text: Your feet will not stop., actions: [{label: Fall outward, test: test_luck, success: {effects: [{lose: skill}], goto: hive}, failure: danced_away}]}
  fee: {title: Fee, text: The piper pays you with a topaz., enter_once: [{gain: topaz}], actions: [{label: Go on, goto: hive}]}
  hive: {title: Hive, text: Bees as big as fists guard a comb., actions: [{label: Take honey, goto: bees}, {label: Pass, goto: stream}]}
  bees: {title: Bees, text: The swarm descends., combat: {like: fight, enemies: [{like: base, name: Swarm, health: 6, stats: {skill: 7}}], victory: {effects: [{gain: honey}], goto: stream}}, actions: [{label: Escape, effects: [{lose: {stamina: 2}}, {gain: venom}], goto: stream}]}
  stream: {title: Stream, text: The tracks meet at a river., actions: [{label: The bridge, goto: bridge}, {label: The ford, goto: ford}, {label: The otter holt, when: {has: otters}, goto: holt}]}
  bridge: {title: Bridge, text: A troll wants four gold., actions: [{label: Pay, cost: {gold: 4}, goto: camp}, {label: Offer honey, cost: {honey: 1}, goto: under}, {label: Fight, goto: troll}, {label: Try the ford, goto: ford}]}
  troll: {title: Troll, text: He pulls up a post., combat: {like: fight, enemies: [{like: base, name: Troll, health: 10, stats: {skill: 8}}], victory: under}}
  under: {title: Under, text: His hoard lies beneath the arch., enter_once: [{gain: {gold: 8}}, {gain: goblet}], actions: [{label: Go on, goto: camp}]}
  ford: {title: Ford, text: The water runs fast., actions: [{label: Use rope, when: {has: rope}, goto: camp}, {label: Wade, test: test_skill, success: camp, failure: swept}]}
  swept: {title: Swept, text: The river carries you off., enter_once: [{lose: {stamina: 3}}, {lose: food}], actions: [{label: Grab a root, test: test_luck, success: holt, failure: pike}]}
  pike: {title: Pike, text: A great pike circles., combat: {like: fight, enemies: [{like: base, name: Pike, health: 6, stats: {skill: 7}}], victory: holt}}
  holt: {title: Holt, text: A sword lies among the fish bones., actions: [{label: Take it, effects: [{gain: rune_sword}], goto: camp}, {label: Leave it, effects: [{gain: luck}], goto: camp}]}
  camp: {title: Camp, text: A tinker has camped on the north bank., shop: tinker, actions: [{label: Sleep here, goto: night}, {label: Push on, goto: stone}]}
  night: {title: Night, text: Something pads round the fire., actions: [{label: Keep still, test: test_luck, success: {effects: [{gain: {stamina: 3}}], goto: stone}, failure: wolves}]}
  wolves: {title: Wolves, text: Two wolves spring., combat: {like: fight, enemies: [{like: base, name: Wolf, health: 5, stats: {skill: 6}}, {like: base, name: Wolf, health: 5, stats: {skill: 7}}], victory: {effects: [{gain: pelt}], goto: stone}}}
  stone: {title: Stone, text: A waystone points three ways., actions: [{label: Marsh, goto: marsh}, {label: Barrows, goto: barrows}, {label: Crag, goto: crag}]}
  marsh: {title: Marsh, text: Lights drift over the reeds., actions: [{label: Follow them, goto: bog}, {label: Use your lantern, when: {has: lantern}, goto: causeway}, {label: Feel your way, goto: leeches}]}
  bog: {title: Bog, text: You sink to the waist., actions: [{label: Throw your rope, cost: {rope: 1}, goto: causeway}, {label: Struggle, test: test_luck, success: leeches, failure: drowned}]}
  leeches: {title: Leeches, text: Leeches swarm up your legs., actions: [{label: Salt them, cost: {salt: 1}, goto: causeway}, {label: Pull them off, effects: [{lose: {stamina: 1d6}}], goto: causeway}]}
  causeway: {title: Causeway, text: Old planks lead to a stilt house., actions: [{label: Climb up, goto: stilts}, {label: Pass, goto: willow}]}
  stilts: {title: Stilts, text: A hag offers tea., actions: [{label: Drink, goto: tea}, {label: Show her the mirror, when: {has: mirror}, goto: hag_chest}, {label: Attack, goto: hag}]}
  tea: {title: Tea, text: It tastes of nightshade., enter_once: [{gain: venom}], actions: [{label: Attack, goto: hag}, {label: Flee, goto: willow}]}
  hag: {title: Hag, text: Her nails are iron., combat: {like: fight, enemies: [{like: base, name: Hag, health: 8, stats: {skill: 8}}], victory: hag_chest}}
  hag_chest: {title: Hag chest, text: Her chest has a needle lock., actions: [{label: Use the key, when: {has: iron_key}, goto: opal_found}, {label: Pick it, test: test_skill, success: opal_found, failure: {effects: [{gain: venom}], goto: opal_found}}]}
  opal_found: {title: Opal found, text: An opal lies in eelskin., enter_once: [{gain: opal}], actions: [{label: Go on, goto: willow}]}
  willow: {title: Willow, text: A willow reaches for you., actions: [{label: Chop, when: {has: axe}, goto: crossing}, {label: Duck, test: test_skill, success: crossing, failure: {effects: [{lose: {stamina: 4}}], goto: crossing}}]}
  barrows: {title: Barrows, text: One mound stands open., actions: [{label: Enter, goto: passage}, {label: Pass, goto: crossing}]}
  passage: {title: Passage, text: The dark is complete., actions: [{label: Light the lantern, when: {has: lantern}, goto: mural}, {label: Grope on, test: test_luck, success: tomb, failure: pit}]}
  mural: {title: Mural, text: A painting shows the King afraid of fire., enter_once: [{gain: {luck: 2}}], actions: [{label: Go on, goto: tomb}]}
  pit: {title: Pit, text: You fall among old bones., enter_once: [{lose: {stamina: 3}}], actions: [{label: Climb, test: test_skill, success: tomb, failure: rats}]}
  rats: {title: Rats, text: Rats pour from a crack., combat: {like: fight, enemies: [{like: base, name: Rats, health: 6, stats: {skill: 5}}], victory: tomb}}
  tomb: {title: Tomb, text: A dead queen wears a beryl., actions: [{label: Take it, goto: wight}, {label: Kneel, when: {has: charm}, goto: boon}, {label: Leave, goto: crossing}]}
  wight: {title: Wight, text: She opens her eyes., combat: {like: fight, enemies: [{like: base, name: Wight, health: 8, stats: {skill: 9}}], victory: {effects: [{lose: skill}], goto: boon}}, actions: [{label: Throw salt, cost: {salt: 1}, goto: boon}]}
  boon: {title: Boon, text: The beryl rolls to your feet., enter_once: [{gain: beryl}], actions: [{label: Leave, goto: crossing}]}
  crag: {title: Crag, text: A nest crowns the rock., actions: [{label: Climb with rope, when: {has: rope}, goto: ledge}, {label: Climb without, test: test_skill, success: ledge, failure: scree}, {label: Pass, goto: crossing}]}
  scree: {title: Scree, text: You land badly., enter_once: [{lose: {stamina: 4}}], actions: [{label: Try again, goto: crag}, {label: Give up, goto: crossing}]}
  ledge: {title: Ledge, text: A hermit sits on a ledge., actions: [{label: Feed him, cost: {food: 1}, goto: sermon}, {label: Climb on, goto: nest}]}
  sermon: {title: Sermon, text: He blesses your sword arm., enter_once: [{gain: {skill: 2}}, {remember: password}], actions: [{label: Climb on, goto: nest}]}
  nest: {title: Nest, text: The harpy is home., combat: {like: fight, enemies: [{like: base, name: Harpy, health: 7, stats: {skill: 8}}], victory: eggs}, actions: [{label: Whistle her away, when: {has: whistle}, goto: eggs}]}
  eggs: {title: Eggs, text: A topaz lies among the eggs., enter_once: [{gain: topaz}, {gain: {gold: 4}}], actions: [{label: Descend, goto: crossing}]}
  crossing: {title: Crossing, text: The paths join at a dead oak., actions: [{label: Return to the waystone, once: true, effects: [{lose: {stamina: 2}}], goto: stone}, {label: Look inside the oak, goto: hollow}, {label: North, goto: outlaws}]}
  hollow: {title: Hollow, text: Steps wind down among the roots., actions: [{label: Descend, goto: gnome}, {label: North, goto: outlaws}]}
  gnome: {title: Gnome, text: A gnome offers a riddle., actions: [{label: Answer, ask: "What has rings and no fingers?", answers: [{is: [tree, a tree], goto: prize}, {goto: shoved}]}, {label: Leave, goto: outlaws}]}
  prize: {title: Prize, text: He parts with a beryl., enter_once: [{gain: beryl}], actions: [{label: Take his tunnel, goto: spring}]}
  shoved: {title: Shoved, text: He drops you down a chute., enter_once: [{lose: {stamina: 2}}], actions: [{label: Get up, goto: web}]}
  outlaws: {title: Outlaws, text: Outlaws demand a toll., actions: [{label: Pay, cost: {gold: 5}, goto: spring}, {label: Offer the goblet, cost: {goblet: 1}, goto: feast}, {label: Fight, goto: brawl}, {label: Run, goto: web}]}
  brawl: {title: Brawl, text: Two of them step forward., combat: {like: fight, enemies: [{like: base, name: Outlaw, health: 6, stats: {skill: 6}}, {like: base, name: Captain, health: 8, stats: {skill: 8}}], victory: {effects: [{gain: {gold: 6}}], goto: feast}}}
  feast: {title: Feast, text: Their camp has venison and pitch., enter_once: [{gain: {stamina: 4}}, {gain: pitch}], actions: [{label: Go on, goto: spring}]}
  web: {title: Web, text: Grey ropes span the path., actions: [{label: Burn them, when: {has: lantern}, goto: cocoon}, {label: Cut them, goto: spider}]}
  spider: {title: Spider, text: The weaver drops., combat: {like: fight, enemies: [{like: base, name: Spider, health: 8, stats: {skill: 7}}], victory: {effects: [{gain: venom}], goto: cocoon}}}
  cocoon: {title: Cocoon, text: A dead herbalist hangs here., enter_once: [{gain: rue}, {gain: p_strength}], actions: [{label: Go on, goto: spring}]}
  spring: {title: Spring, text: Two springs bubble side by side., actions: [{label: Drink the clear, effects: [{gain: {stamina: 5}}], goto: hedge}, {label: Drink the red, test: test_luck, success: {effects: [{gain: {skill: 2}}], goto: hedge}, failure: {effects: [{lose: skill}], goto: hedge}}, {label: Neither, goto: hedge}]}
  hedge: {title: Hedge, text: A face in the hedge asks for the word., actions: [{label: Say it, when: {has: password}, goto: lawn}, {label: Hew through, when: {has: axe}, goto: maze}, {label: Crawl under, effects: [{lose: {stamina: 3}}], goto: maze}]}
  maze: {title: Maze, text: The hedges shift., actions: [{label: Left, goto: sundial}, {label: Right, goto: topiary}]}
  sundial: {title: Sundial, text: The shadow points backward., actions: [{label: Follow it, goto: lawn}, {label: Go against it, goto: thorns}]}
  thorns: {title: Thorns, text: The way closes behind you., enter: [{lose: {stamina: 2}}], actions: [{label: Push through, goto: maze}]}
  topiary: {title: Topiary, text: A yew lion stretches., combat: {like: fight, enemies: [{like: base, name: Yew lion, health: 8, stats: {skill: 8}}], victory: lawn}}
  lawn: {title: Lawn, text: A hall of living wood stands ahead., actions: [{label: The greenhouse, goto: greenhouse}, {label: The kennel, goto: kennel}, {label: The door, goto: door}]}
  greenhouse: {title: Greenhouse, text: A flower cups an opal., actions: [{label: Snatch it, test: test_skill, success: {effects: [{gain: opal}], goto: door}, failure: flytrap}, {label: Leave, goto: door}]}
  flytrap: {title: Flytrap, text: The petals snap shut., combat: {like: fight, enemies: [{like: base, name: Flytrap, health: 8, stats: {skill: 7}}], victory: {effects: [{gain: opal}], goto: door}}}
  kennel: {title: Kennel, text: A hound is chained here., actions: [{label: Feed it, cost: {food: 1}, effects: [{remember: hound}], goto: door}, {label: Leave, goto: door}]}
  door: {title: Door, text: The door has three sockets., actions: [{label: Set the gems, when: {at_least: {gem: 3}}, goto: gallery}, {label: Force it, test: test_luck, success: sentinel, failure: rooted}, {label: Go home, goto: empty_handed}]}
  sentinel: {title: Sentinel, text: The doorposts step forward., combat: {like: fight, enemies: [{like: base, name: Oak sentinel, health: 12, stats: {skill: 10}}], victory: gallery}}
  gallery: {title: Gallery, text: Villagers stand half turned to trees., actions: [{label: Comfort them, effects: [{gain: luck}], goto: stair}, {label: Hurry on, goto: stair}]}
  stair: {title: Stair, text: The thorn knight bars the stair., actions: [{label: Loose the hound, when: {has: hound}, goto: throne}, {label: Duel, goto: knight}]}
  knight: {title: Knight, text: His visor is full of leaves., combat: {like: fight, enemies: [{like: base, name: Thorn knight, health: 8, stats: {skill: 9}}], victory: throne}}
  throne: {title: Throne, text: The King offers you a seat., actions: [{label: Accept, goto: rooted}, {label: Attack, goto: king_fight}]}
  king_fight: {title: King fight, text: His wounds close as you watch., combat: {like: fight, enemies: [king], victory: heart}, actions: [{label: Set your blade alight, cost: pitch, free: true, effects: [gain: seared]}]}
  heart: {title: Heart, text: A seed beats in the wreckage., actions: [{label: Crush it, goto: collapse}, {label: Swallow it, goto: rooted}]}
  collapse: {title: Collapse, text: The hall is coming down., actions: [{label: Run, test: test_luck, success: spring_returns, failure: beam}]}
  beam: {title: Beam, text: A beam pins your leg., enter_once: [{lose: {stamina: 4}}], actions: [{label: Drag free, goto: spring_returns}]}
endings:
  spring_returns: {title: Spring returns, text: The briars wither.}
  slain: {title: Slain, text: Your adventure is over., failure: true, when: {lacks: stamina}}
  danced_away: {title: Danced away, text: You dance a hundred years., failure: true}
  drowned: {title: Drowned, text: The bog closes., failure: true}
  rooted: {title: Rooted, text: You put out leaves., failure: true}
  empty_handed: {title: Empty handed, text: The village is gone., failure: true}
