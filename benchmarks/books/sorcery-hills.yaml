# In the manner of Steve Jackson's Sorcery!; model-written.
format: 1
id: sorcery-hills
title: The Gallowmere Hills
start: outpost
values:
  day: {name: Day, start: 1, visible: true, scope: run}
  offer: {name: Asking price, start: 12, visible: false}
resources:
  skill: {name: Skill, max: [1d6, 4]}
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}
items:
  gold: {name: Gold, currency: true}
  food:
    name: Provisions
    use: {label: Eat a meal, when: {lacks: eaten}, cost: food, effects: [gain: {stamina: 2}, remember: eaten]}
  tonic: {name: Sloe tonic, use: {cost: tonic, when: {below: {stamina: stamina.max}}, effects: [gain: {stamina: 5}]}}
  wax: {name: Candle wax}
  teeth: {name: Goblin tooth}
  sand: {name: River sand}
  flute: {name: Reed flute, max: 1}
  feather: {name: Heron feather, max: 1}
  mirror: {name: Tin mirror, max: 1}
  sword: {name: Keen sword, max: 1}
  rope: {name: Rope, max: 1}
  key: {name: Horn key, max: 1}
  pelt: {name: Pelt}
  gem: {name: Garnet}
  charm: {name: Rowan charm, max: 1}
  bell: {name: The Moot Bell, max: 1}
events: [eaten, password, weakness, friend, marked]
statuses:
  ague: {name: Marsh ague, visible: true}
  curse: {name: Curse of lead, visible: true}
  sprite: {name: A thistle sprite (no magic), visible: true}
  keen: {name: Enchanted edge, visible: true, lasts: fight}
  ward: {name: Warded, visible: true, lasts: {rounds: 3}}
  struck: {lasts: {rounds: 1}}
  hurt: {lasts: {rounds: 1}}
classes:
  warrior: {name: Warrior, effects: [gain: {skill.max: 2}, gain: {skill: 2}]}
  wizard: {name: Wizard, effects: [gain: [wax, sand]]}
abilities:
  prayer:
    name: The favour of Ysolde
    use: {label: Pray to Ysolde for healing, when: {any: [below: {stamina: 8}, has: ague, has: curse]}, effects: [lose: [prayer, ague, curse], set: {stamina: stamina.max, skill: skill.max, luck: luck.max}]}
formulas:
  magic: {if: {has: wizard, lacks: sprite}, then: 1}
  attack: [skill, sword, {times: [curse, -2]}]
effects:
  night:
    - {if: {lacks: eaten}, then: [say: You have not eaten today., lose: {stamina: 3}]}
    - {if: {has: ague}, then: [lose: {stamina: 3}]}
    - forget: eaten
    - gain: day
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: attack, succeeds: at_most}
combats:
  fight:
    health: stamina
    defeat: dead
    show_stats: {skill: Skill}
    enemy_turn: here
    actions:
      - label: Attack
        effects: [lose: [struck, hurt]]
        test:
          roll: [2d6, attack]
          difficulty: [2d6, foe.skill]
          outcomes:
            win: {name: You wound it, when: {above: {margin: 0}}, effects: [lose: {foe.health: [2, keen, keen]}, gain: struck]}
            tie: {name: Parried, when: {equals: {margin: 0}}}
            loss: {name: It strikes, effects: [{if: {lacks: ward}, then: [lose: {stamina: 2}, gain: hurt]}]}
      - {label: Use Luck to wound deeper, free: true, when: {has: [struck, luck]}, effects: [lose: struck], test: luck, success: {effects: [lose: {foe.health: 2}]}, failure: {effects: [gain: foe.health]}}
      - {label: Use Luck to soften the blow, free: true, when: {has: [hurt, luck]}, effects: [lose: hurt], test: luck, success: {effects: [gain: stamina]}, failure: {effects: [lose: stamina]}}
      - {label: Cast KEE, free: true, when: {has: magic, lacks: keen}, cost: [stamina, wax], effects: [gain: keen]}
      - {label: Cast BRU, once: true, when: {has: magic, above: {stamina: 4}}, cost: {stamina: 4}, effects: [lose: {foe.health: 6}]}
      - {label: Cast HEM, once: true, when: {has: magic, above: {stamina: 2}}, cost: {stamina: 2}, effects: [gain: ward]}
      - {label: Cast GRU, when: {has: magic, above: {foe.skill: 5}}, cost: [stamina, teeth], effects: [lose: {foe.skill: 2}]}
shops:
  stalls:
    name: Cobble market
    currency: gold
    sells: {food: {price: 2, stock: 3}, rope: 3, wax: {price: 1, stock: 2}, flute: 4, tonic: {price: 4, stock: 1}}
    buys: {pelt: 3}
  fair:
    name: Highfold fair
    currency: gold
    sells: {food: {price: 3, stock: 2}, mirror: 5, charm: 6, tonic: {price: 5, stock: 2}, teeth: {price: 2, stock: 2}}
    buys: {pelt: 4, gem: 9, flute: 2}
scenes:
  outpost: {title: The last wall, text: The Moot Bell has been carried off into the hills., enter_once: [gain: {gold: 20, food: 2, prayer: 1}], actions: [{label: Question the sergeant, goto: sergeant}, {label: March, goto: track}]}
  sergeant: {text: He advises trusting nobody who smiles., actions: [{label: Tip him, cost: gold, effects: [gain: food], goto: track}, {label: Smile, goto: track}]}
  track: {text: A tinker hangs upside down from an oak., actions: [{label: Cut him down, goto: tinker}, {label: Go through his pack, goto: pack}, {label: Walk on, goto: cobble}]}
  tinker: {text: He pays you with a rhyme about a gate., actions: [{label: Learn it, effects: [remember: password], goto: cobble}]}
  pack: {text: He calls you something in an old language., actions: [{label: Take his purse, effects: [gain: {gold: 6}], test: luck, success: cobble, failure: {effects: [gain: curse], goto: cobble}}]}
  cobble: {text: Cobble is nine huts and a market., actions: [{label: The stalls, goto: market}, {label: The smith, once: true, goto: smith}, {label: The alehouse, once: true, goto: alehouse}, {label: Leave, goto: fork}]}
  market: {text: Everything has been owned before., shop: stalls, actions: [{label: Done, goto: cobble}]}
  smith:
    text: He wants {offer} gold for the sword.
    actions:
      - {label: Pay, cost: {gold: offer}, effects: [gain: sword], goto: cobble}
      - {label: Haggle, when: {above: {offer: 6}}, test: {roll: 2d6, difficulty: offer, succeeds: below}, success: {effects: [lose: {offer: 2}], goto: here}, failure: insulted}
      - {label: Walk away, goto: cobble}
  insulted: {text: The price is now fourteen., actions: [{label: Pay, cost: {gold: 14}, effects: [gain: sword], goto: cobble}, {label: Go, goto: cobble}]}
  alehouse: {text: The talk stops., actions: [{label: Stand a round, cost: {gold: 2}, goto: rumour}, {label: Order stew, cost: gold, effects: [remember: eaten, gain: {stamina: 2}], goto: cobble}, {label: Ask loudly about the bell, effects: [remember: marked], goto: cobble}]}
  rumour: {text: They say the Horned Abbot keeps no mirrors., actions: [{label: Note it, effects: [remember: weakness], goto: cobble}]}
  fork: {text: One path climbs and one sinks., actions: [{label: The ridge, goto: ridge}, {label: The marsh, goto: marsh}]}
  ridge: {text: Bees boil round a split pine., actions: [{label: Climb for the comb, test: skill, success: honey, failure: {effects: [lose: {stamina: 1d3}], goto: mine}}, {label: Pass, goto: mine}]}
  honey: {text: There is wax as well as supper., actions: [{label: Pack it, effects: [gain: [wax, food]], goto: mine}]}
  mine: {text: A goblin dozes at a mine mouth., actions: [{label: Sneak in, test: luck, success: gallery, failure: guard}, {label: Cast NOD, when: {has: magic}, cost: {stamina: 2}, goto: gallery}, {label: Keep to the path, goto: ridge_camp}]}
  guard: {text: He wakes cross., combat: {like: fight, enemies: [{name: Goblin, health: 5, stats: {skill: 5}}], victory: {effects: [gain: {teeth: 2}], goto: gallery}}}
  gallery: {text: The rails divide., actions: [{label: The door, once: true, goto: office}, {label: The cart, goto: cart}, {label: The grinding noise, once: true, goto: mill}, {label: Daylight, goto: ridge_camp}]}
  office: {text: The overseer is counting on his toes., actions: [{label: Attack, goto: overseer}, {label: Claim to be the inspector, test: luck, success: strongbox, failure: overseer}]}
  overseer: {text: He keeps a pick under the desk., combat: {like: fight, enemies: [{name: Overseer, health: 6, stats: {skill: 6}}], victory: {effects: [gain: teeth], goto: strongbox}}}
  strongbox: {text: The box holds a key of horn., actions: [{label: Take it, effects: [gain: {key: 1, gold: 4}], goto: gallery}]}
  mill: {text: A chained ogre turns the crusher., actions: [{label: Free him, effects: [remember: friend, gain: luck], goto: gallery}, {label: Snatch a garnet, goto: ogre}]}
  ogre: {text: The chain is longer than it looked., combat: {like: fight, enemies: [{name: Ogre, health: 8, stats: {skill: 8}}], victory: {effects: [gain: gem], goto: gallery}}, actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: gallery}]}
  cart: {text: The brake comes off in your hand., actions: [{label: Cast LIL, when: {has: [magic, feather]}, cost: stamina, goto: spoil}, {label: Jump, test: skill, success: spoil, failure: {effects: [lose: {stamina: 3, skill: 1}], goto: spoil}}]}
  spoil: {text: You land on the spoil heap beside something red., actions: [{label: Pocket it, effects: [gain: gem], goto: ridge_camp}]}
  ridge_camp: {text: Night finds you in the open., actions: [{label: Sleep, effects: [gain: {stamina: 2}], test: {roll: 1d6, difficulty: 3}, success: bridge, failure: wolf}, {label: Walk all night, effects: [lose: {stamina: 2}], goto: bridge}]}
  wolf: {text: Something is eating your boot., combat: {like: fight, enemies: [{name: Hill wolf, health: 6, stats: {skill: 6}}], victory: {effects: [gain: pelt], goto: bridge}}}
  marsh: {text: A heron is caught in an eel trap., actions: [{label: Free it, effects: [gain: feather], goto: reeds}, {label: Keep it for the pot, effects: [gain: food, lose: luck], goto: reeds}]}
  reeds: {text: The planks end at brown water., actions: [{label: Wade, test: luck, success: bank, failure: leeches}, {label: Call the punt, cost: {gold: 2}, goto: punt}, {label: Follow the lights, goto: lights}]}
  leeches: {text: You come out wearing a fringe., actions: [{label: Burn them off, cost: wax, goto: bank}, {label: Pull them off, effects: [gain: ague], goto: bank}]}
  punt: {text: The ferrywoman asks if you like riddles., actions: [{label: Yes, goto: riddle}, {label: No, goto: bank}]}
  riddle: {text: What has a tongue and a lip and never eats?, actions: [{label: A bell, effects: [gain: [charm, luck]], goto: bank}, {label: A river, goto: leeches}]}
  lights: {text: They lead to a drowned shrine., actions: [{label: Dive, goto: shrine}, {label: Turn back, goto: leeches}]}
  shrine: {text: An idol holds a garnet and a key., actions: [{label: The key, effects: [gain: key], goto: eel}, {label: Both, effects: [gain: [key, gem, curse]], goto: bank}]}
  eel: {text: The idol has a lodger., combat: {like: fight, enemies: [{name: Great eel, health: 6, stats: {skill: 6}}], victory: {effects: [gain: food], goto: bank}}}
  bank: {text: A hut stands on a spit of clean sand., enter: [gain: sand], actions: [{label: Knock, goto: hag}, {label: Sleep outside, effects: [gain: stamina], goto: bridge}]}
  hag: {text: She pours two cups and looks away., actions: [{label: Drink yours, goto: tea}, {label: Swap them, goto: swapped}, {label: Cast KEN, when: {has: magic}, cost: {stamina: 2}, effects: [remember: weakness], goto: tea}]}
  tea: {text: It is only willow bark., actions: [{label: Sleep by her fire, effects: [lose: ague, gain: {stamina: 3}], goto: bridge}]}
  swapped: {text: Hers was for her bowels., actions: [{label: Have a bad night, effects: [lose: {stamina: 2}], goto: bridge}]}
  bridge: {text: Morning shows a gorge and a hunchback with a toll box., enter: [do: night], actions: [{label: Pay, cost: {gold: 3}, goto: meadow}, {label: Say the rhyme, when: {has: password}, goto: meadow}, {label: Climb down, goto: gorge}, {label: Shove past, goto: trapdoor}]}
  trapdoor: {text: He pulls a lever., actions: [{label: Cast LIL, when: {has: [magic, feather]}, cost: stamina, goto: river}, {label: Call on Ysolde, cost: prayer, goto: meadow}, {label: Fall, effects: [lose: {stamina: 1d6}], goto: river}]}
  gorge: {text: The rock is rotten., actions: [{label: Use the rope, when: {has: rope}, goto: river}, {label: Use your fingers, test: skill, success: river, failure: {effects: [lose: {stamina: 3}], goto: river}}]}
  river: {text: Earlier travellers lie about., actions: [{label: Search them, goto: bones}, {label: Go behind the waterfall, goto: grotto}]}
  bones: {text: One objects., combat: {like: fight, enemies: [{name: Skeleton, health: 5, stats: {skill: 6}}], victory: {effects: [gain: {gold: 2d6, rope: 1}], goto: meadow}}}
  grotto: {text: The pool is so clear it hurts., actions: [{label: Bathe, effects: [lose: ague, set: {skill: skill.max}, gain: {stamina: 3}], goto: meadow}]}
  meadow: {text: A thistle sprite decides it likes you., actions: [{label: Let it come, effects: [gain: sprite], goto: crossroads}, {label: Swat it, test: skill, success: crossroads, failure: {effects: [gain: sprite, lose: luck], goto: crossroads}}]}
  crossroads: {text: The signpost has been turned to face the ground., actions: [{label: Ask the sprite, when: {has: sprite}, goto: wood}, {label: Toward the smoke, goto: sick_village}, {label: Through the flowers, goto: poppies}, {label: Into the trees, goto: wood}]}
  poppies: {text: The flowers are black and smell of bed., actions: [{label: Run, test: luck, success: highfold_gate, failure: drowse}, {label: Go back, goto: wood}]}
  drowse: {text: You wake a day later and lighter., actions: [{label: Get up, effects: [do: night, lose: {gold: 1d6}], goto: highfold_gate}]}
  sick_village: {text: Every door has a yellow rag., actions: [{label: Go in, goto: sickroom}, {label: Rob the granary, effects: [gain: {food: 2, ague: 1}], goto: highfold_gate}, {label: Skirt it, goto: wood}]}
  sickroom: {text: A family watches you from one bed., actions: [{label: Feed them, cost: food, goto: blessing}, {label: Cast MED, when: {has: magic}, cost: [stamina, tonic], goto: blessing}, {label: Back out, test: luck, success: highfold_gate, failure: {effects: [gain: ague], goto: highfold_gate}}]}
  blessing: {text: The grandmother presses her mirror on you., actions: [{label: Accept, effects: [gain: {mirror: 1, luck: 2}], goto: highfold_gate}]}
  wood: {text: A man in black is leaning on a tree., actions: [{label: Greet him, branch: [{when: {has: marked}, goto: assassin}, stranger]}, {label: Leave the path, goto: snare}]}
  stranger: {text: He proposes a game of knucklebones., actions: [{label: Play, cost: {gold: 2}, test: {roll: 2d6, difficulty: 2d6, succeeds: above}, success: {effects: [gain: {gold: 4}], goto: here}, failure: here}, {label: Call him a cheat, goto: assassin}, {label: Move on, goto: highfold_gate}]}
  assassin: {text: He was paid in advance., combat: {like: fight, enemies: [{name: Assassin, health: 8, stats: {skill: 7}}], victory: spare}}
  spare: {text: He asks for his life., actions: [{label: Grant it, effects: [remember: [password, weakness]], goto: highfold_gate}, {label: Take his fee, effects: [gain: {gold: 8}], goto: highfold_gate}]}
  snare: {text: The forest turns upside down., actions: [{label: Cut yourself down, test: skill, success: highfold_gate, failure: hunters}]}
  hunters: {text: Small hunters discuss how to joint you., actions: [{label: Cast JIM, when: {has: [magic, flute]}, cost: stamina, effects: [gain: pelt], goto: highfold_gate}, {label: Offer food, cost: food, goto: highfold_gate}, {label: Struggle, goto: headman}]}
  headman: {text: They allow you a fair fight., combat: {like: fight, enemies: [{name: Headman, health: 6, stats: {skill: 7}}], victory: {effects: [gain: pelt], goto: highfold_gate}}}
  highfold_gate: {text: Highfold is holding its shearing fair., actions: [{label: Go in, goto: highfold}]}
  highfold: {text: Drums and mutton smoke fill the street., actions: [{label: The booths, goto: booths}, {label: The wrestling ring, once: true, goto: ring}, {label: The priest, goto: priest}, {label: The wise woman, when: {has: sprite}, goto: wise}, {label: The chief, once: true, goto: chief}, {label: Find a bed, goto: inn}]}
  booths: {text: Prices rise as you approach., shop: fair, actions: [{label: Haggle for a mirror, once: true, when: {lacks: mirror, at_least: {gold: 3}}, test: luck, success: {effects: [lose: {gold: 3}, gain: mirror], goto: here}, failure: here}, {label: Done, goto: highfold}]}
  ring: {text: Big Marl has thrown eleven men., combat: {like: fight, enemies: [{name: Big Marl, health: 6, stats: {skill: 7}}], defeat_when: {at_most: {stamina: 4}}, defeat: highfold, victory: purse}, actions: [{label: Yield, goto: highfold}]}
  purse: {text: The prize is gold or mutton., actions: [{label: Gold, effects: [gain: {gold: 8}], goto: highfold}, {label: Mutton, effects: [gain: {food: 3}], goto: highfold}]}
  priest: {text: He serves a god of goats., actions: [{label: Buy a cure, when: {has: ague}, cost: {gold: 4}, effects: [lose: ague], goto: here}, {label: Have the curse lifted, when: {has: curse}, cost: {gold: 6}, effects: [lose: curse], goto: here}, {label: Renounce Ysolde, when: {has: prayer}, goto: convert}, {label: Leave, goto: highfold}]}
  convert: {text: The goat god pays up front., actions: [{label: Kneel, cost: prayer, effects: [gain: skill.max, gain: skill], goto: highfold}, {label: Think again, goto: highfold}]}
  wise: {text: She has a jar just the sprite's size., actions: [{label: Sell it, effects: [lose: sprite, gain: {gold: 2}], goto: highfold}, {label: Keep it, goto: highfold}]}
  chief: {text: The Abbot has taken his daughter to ring the bell., actions: [{label: Promise to bring her back, effects: [gain: tonic], goto: highfold}, {label: Ask for an advance, effects: [gain: {gold: 5}, lose: luck], goto: highfold}]}
  inn: {text: The Drowned Ram has one bed left., actions: [{label: Bed and supper, cost: {gold: 5}, effects: [remember: eaten, gain: {stamina: 6}], goto: foothills}, {label: Bed alone, cost: {gold: 3}, effects: [gain: {stamina: 4}], goto: foothills}, {label: The stable, goto: stable}]}
  stable: {text: A hand is in your pack., actions: [{label: Grab it, test: skill, success: thief, failure: {effects: [lose: [gem, food]], goto: foothills}}]}
  thief: {text: The boy offers a key he stole from a monk., actions: [{label: Let him go, effects: [gain: [key, stamina]], goto: foothills}]}
  foothills: {text: By morning you can hear the bell., enter: [do: night], actions: [{label: The pilgrim stair, goto: stair}, {label: The goat track, goto: scree}]}
  stair: {text: A beggar sits on the thousandth step., actions: [{label: Give a coin, cost: gold, goto: beggar}, {label: Step over him, goto: troll}]}
  beggar: {text: He was the abbot before this one., actions: [{label: Listen, effects: [remember: weakness, gain: luck], goto: troll}]}
  troll: {text: A troll has set up house on the landing., actions: [{label: Cast SIL, when: {has: magic}, cost: [stamina, sand], goto: larder}, {label: Cast JIM, when: {has: [magic, flute]}, cost: stamina, goto: cairn}, {label: Cast TRO, when: {has: magic}, effects: [lose: {stamina: 5}, say: There is no such spell.], goto: troll_fight}, {label: Bribe it, cost: gem, goto: cairn}, {label: Fight, goto: troll_fight}]}
  troll_fight: {text: It picks up the banister., combat: {like: fight, enemies: [{name: Troll, health: 8, stats: {skill: 7}}], victory: larder}, actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: scree}]}
  larder: {text: Some of the meat is recognisably sheep., actions: [{label: Take that, effects: [gain: {food: 2}], goto: cairn}]}
  scree: {text: The slope starts to move., actions: [{label: Cast HEM, when: {has: magic}, cost: {stamina: 2}, goto: eyrie}, {label: Dodge, test: luck, success: eyrie, failure: {effects: [lose: {stamina: 4}], goto: eyrie}}]}
  eyrie: {text: Something glints in a nest the size of a cart., actions: [{label: Reach in, goto: harpy}, {label: Edge by, goto: cairn}]}
  harpy: {text: Mother is home., combat: {like: fight, enemies: [{name: Harpy, health: 6, stats: {skill: 7}}], victory: {effects: [gain: [mirror, feather]], goto: cairn}}}
  cairn: {text: Dusk comes at a cairn of Ysolde., actions: [{label: Leave an offering, once: true, cost: {gold: 3}, effects: [gain: {luck: 2}], goto: here}, {label: Sleep, effects: [gain: {stamina: 3}], goto: vision}, {label: Press on by night, goto: walls}]}
  vision: {text: She tells you to keep the wall on your left., actions: [{label: Wake, effects: [do: night], goto: walls}]}
  walls: {text: The abbey has a gate and a drain., actions: [{label: The gate, goto: gate}, {label: The drain, goto: drain}, {label: Throw the rope, when: {has: rope}, goto: cloister}]}
  gate: {text: The knocker asks your business., actions: [{label: Say the rhyme, when: {has: password}, goto: cloister}, {label: Cast OPE, when: {has: magic}, cost: {stamina: 2}, goto: cloister}, {label: Lie, goto: porter}]}
  porter: {text: The gatepost steps down., combat: {like: fight, enemies: [{name: Stone porter, health: 8, stats: {skill: 8}}], victory: cloister}, actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: drain}]}
  drain: {text: The monks eat a great deal of cabbage., actions: [{label: Crawl, test: luck, success: kitchen, failure: {effects: [gain: ague], goto: rats}}]}
  rats: {text: Their tails are knotted together., combat: {like: fight, enemies: [{name: Rat king, health: 5, stats: {skill: 5}}], victory: kitchen}}
  kitchen: {text: The cook is deaf and the pot is full., actions: [{label: Eat, effects: [remember: eaten, gain: {stamina: 3}], goto: cloister}]}
  cloister: {text: Hooded figures walk in circles., actions: [{label: The scriptorium, once: true, goto: scriptorium}, {label: The cells, once: true, goto: cells}, {label: The vestry, once: true, goto: vestry}, {label: The crypt, goto: crypt}]}
  scriptorium: {text: One book is chained shut., actions: [{label: Open it, branch: [{when: {has: charm}, goto: secret}, {effects: [gain: curse], goto: secret}]}, {label: Take a candle, effects: [gain: wax], goto: cloister}]}
  secret: {text: The Abbot cannot bear his own face., actions: [{label: Shut it, effects: [remember: weakness], goto: cloister}]}
  cells: {text: A girl with blistered hands looks through the bars., actions: [{label: Use the horn key, when: {has: key}, goto: daughter}, {label: Cast OPE, when: {has: magic}, cost: {stamina: 2}, goto: daughter}, {label: Find the gaoler, goto: gaoler}, {label: Leave her, goto: cloister}]}
  gaoler: {text: He has taken a vow of violence., combat: {like: fight, enemies: [{name: Gaoler, health: 6, stats: {skill: 7}}], victory: {effects: [gain: key], goto: daughter}}}
  daughter: {text: She will wait by the gate., actions: [{label: Go on, effects: [gain: {luck: 2}], goto: cloister}]}
  vestry: {text: There are two flasks and a polished plate., actions: [{label: The green flask, effects: [gain: tonic], goto: cloister}, {label: The gold flask, effects: [lose: {stamina: 3}], goto: cloister}, {label: The plate, effects: [gain: mirror], goto: cloister}]}
  crypt: {text: The passage forks., actions: [{label: Left, goto: ossuary}, {label: Right, goto: slope}]}
  slope: {text: A round stone starts down behind you., actions: [{label: Cast HEM, when: {has: magic}, cost: {stamina: 2}, goto: ossuary}, {label: Run, test: skill, success: well, failure: {effects: [lose: {stamina: 5}], goto: well}}]}
  well: {text: The door drops and the water rises., actions: [{label: Call on Ysolde, cost: prayer, goto: ladder}, {label: Dive for the plug, test: luck, success: ladder, failure: drowned}, {label: Try the key, when: {has: key}, goto: ossuary}]}
  ossuary: {text: A dead prior bars the way., actions: [{label: Show the rowan, when: {has: charm}, goto: ladder}, {label: Let the sprite talk at him, cost: sprite, goto: ladder}, {label: Fight, goto: prior}]}
  prior: {text: His crozier is real enough., combat: {like: fight, enemies: [{name: Dead prior, health: 6, stats: {skill: 7}}], victory: ladder}}
  ladder: {text: Two hundred rungs go up into the noise., actions: [{label: Stop your ears, cost: wax, goto: belfry}, {label: Climb, effects: [lose: stamina], goto: belfry}]}
  belfry: {text: The Horned Abbot lets go of the rope., actions: [{label: Show him his face, when: {has: [mirror, weakness]}, goto: cowed}, {label: Hear his offer, goto: tempt}, {label: Attack, goto: abbot}]}
  tempt: {text: He has a vacancy for a prior., actions: [{label: Accept, goto: cowled}, {label: Strike while he talks, test: luck, success: cowed, failure: abbot}]}
  abbot:
    text: His horns scrape the rafters.
    combat:
      like: fight
      enemies: [{name: Horned Abbot, health: 14, stats: {skill: 9}, turn: {test: {roll: 1d6, difficulty: 6}, success: {text: He butts the bell., effects: [lose: {stamina: 2}]}}}]
      victory: won
    actions: [{label: Call on Ysolde, cost: prayer, effects: [gain: {stamina: 6}], goto: cowed}]
  cowed: {text: He fights with one arm across his eyes., combat: {like: fight, enemies: [{name: Horned Abbot, health: 10, stats: {skill: 7}}], victory: won}}
  won: {text: The bell shrinks to fit your hand and the tower leans., enter: [gain: bell], actions: [{label: Cast LIL, when: {has: [magic, feather]}, cost: stamina, goto: yard}, {label: Slide down the rope, test: skill, success: yard, failure: {effects: [lose: {stamina: 3}], goto: yard}}]}
  yard: {text: The monks are between you and the gate., actions: [{label: Shout for the ogre, when: {has: friend}, goto: downhill}, {label: Ring the bell, test: luck, success: downhill, failure: monks}, {label: Cut through, goto: monks}]}
  monks: {text: They come one at a time out of habit., combat: {like: fight, enemies: [{name: Brethren, health: 6, stats: {skill: 5}}], victory: downhill}}
  downhill: {text: It is a day's walk to a friendly roof., actions: [{label: Walk, effects: [do: night], branch: [{when: {visited: daughter}, goto: feast}, wall_again]}]}
  feast: {text: Highfold cures and feeds you in one evening., actions: [{label: Go home in the morning, effects: [lose: [ague, curse]], goto: hero}]}
  wall_again: {text: The sergeant counts the days on his fingers., actions: [{label: Hand over the bell, cost: bell, branch: [{when: {at_most: {day: 5}}, goto: rung}, late]}]}
endings:
  hero: {title: Bell and daughter, keeps: [gold, sword, bell]}
  rung: {title: The Moot is called, keeps: [gold, sword]}
  late: {title: A day late}
  cowled: {title: Brother Stranger, failure: true}
  drowned: {title: The well, failure: true}
  dead: {title: Your journey ends here, when: {lacks: stamina}, failure: true}
