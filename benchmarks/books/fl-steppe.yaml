# In the manner of Fabled Lands; model-written.
format: 1
id: fl-steppe
title: The Sea of Grass
start: beach
inventory: {slots: 12}
values:
  rank: {name: Rank, start: 1, min: 1, max: 10, visible: true}
  charisma: {name: Charisma, start: 3, min: 1, max: 12, visible: true}
  combat: {name: Combat, start: 4, min: 1, max: 12, visible: true}
  magic: {name: Magic, start: 2, min: 1, max: 12, visible: true}
  sanctity: {name: Sanctity, start: 3, min: 1, max: 12, visible: true}
  scouting: {name: Scouting, start: 4, min: 1, max: 12, visible: true}
  thievery: {name: Thievery, start: 3, min: 1, max: 12, visible: true}
  arms: {name: Weapon bonus, visible: true, formula: {highest: [sabre, {times: [3, star_sword]}]}}
  defence: {name: Defence, visible: true, formula: [combat, rank, {highest: [leather, {times: [3, lamellar]}]}]}
  banked: {name: Banked, min: 0, visible: true}
resources:
  stamina: {name: Stamina, max: 12}
classes:
  warrior: {name: Warrior, effects: [gain: {combat: 2}]}
  wayfarer: {name: Wayfarer, effects: [gain: {scouting: 2, combat: 1}]}
  mage: {name: Mage, effects: [gain: {magic: 4}]}
  priest: {name: Priest, effects: [gain: {sanctity: 3, charisma: 1}]}
  rogue: {name: Rogue, effects: [gain: {thievery: 3, charisma: 1}]}
  troubadour: {name: Troubadour, effects: [gain: {charisma: 3, thievery: 1}]}
kinds: {cargo: {name: Cargo, limit: 3}}
items:
  bell: {name: Bell, max: 1}
  banner: {name: Banner, max: 1}
  seal: {name: Seal, max: 1}
  pelt: {name: Pelt, max: 1}
  rope: {name: Rope, max: 1}
  star_iron: {name: Star iron, max: 1}
  horse: {name: Horse, max: 1}
  lantern: {name: Lantern, max: 1}
  idol: {name: Idol, max: 1}
  bridle: {name: Bridle, max: 1}
  star_sword: {name: Star sword, max: 1}
  feather: {name: Feather, max: 1}
  braid: {name: Braid, max: 1}
  jade: {name: Jade, max: 1}
  shards: {name: Shards, currency: true}
  salt: {name: Salt, kind: cargo, bulk: 0}
  furs: {name: Furs, kind: cargo, bulk: 0}
  silk: {name: Silk, kind: cargo, bulk: 0}
  sabre: {name: Sabre, max: 1}
  leather: {name: Leather, max: 1}
  lamellar: {name: Lamellar, max: 1}
statuses:
  deal: {name: Resurrection deal, visible: true}
  blessing: {name: Safety from storms, visible: true}
effects:
  rank_up: [gain: rank, gain: {stamina.max: 1d6}, set: {stamina: stamina.max}]
shops:
  port: {currency: shards, sells: {sabre: 80, leather: 40, rope: 20, lantern: 30, salt: 30}, buys: {furs: 70, silk: 130, salt: 25, sabre: 60, pelt: 25, idol: 150}}
  camp: {currency: shards, sells: {furs: 40, horse: 90}, buys: {salt: 55, silk: 110, pelt: 15}}
  east: {currency: shards, sells: {silk: 80, lamellar: 220}, buys: {furs: 90, salt: 60, jade: 120}}
interrupts:
  raised: {when: {lacks: stamina, has: deal}, effects: [lose: deal, set: {stamina: stamina.max, shards: 0, salt: 0, furs: 0, silk: 0}, lose: [sabre, leather, lamellar, horse]], goto: reborn}
enemies:
  base: {health: 8, stats: {combat: 3, defence: 7}}
combats:
  fight:
    health: stamina
    show_stats: {combat: Combat, defence: Defence}
    defeat: reborn
    actions: [{label: Strike, test: {roll: [2d6, combat, arms], difficulty: foe.defence, succeeds: above}, success: {effects: [lose: {foe.health: margin}]}}]
    enemy_turn: {test: {roll: [2d6, foe.combat], difficulty: defence, succeeds: above}, success: {effects: [lose: {stamina: margin}]}}
tests:
  travel: {name: On the road, roll: 1d6, outcomes: {low: {when: {at_most: {total: 2}}}, mid: {when: {at_most: {total: 4}}}, high: {name: High}}}
events: [gospel, gloom, grief, gauntlet, garland, gutter, gull, glimmer, gill, glint, ghost, gore, gale, grip, gallop, guide, gosling, glory, gate, grain]
scenes:
  beach: {title: Beach, text: You wash ashore with a few coins., enter_once: [{gain: {shards: 60}}], creation: port}
  port: {title: Port, text: Orlenk stands between sea and grass., actions: [{label: Market, goto: market}, {label: Temple, goto: temple}, {label: Guild, goto: guild}, {label: Inn, goto: inn}, {label: Governor, goto: governor}, {label: Harbour, goto: harbour}, {label: Back streets, goto: slums}, {label: Leave, goto: coast_road}]}
  market: {title: Market, text: Traders haggle in six tongues., shop: port, actions: [{label: Back, goto: port}]}
  temple: {title: Temple, text: The priests sell second chances., actions: [{label: Arrange resurrection, when: {lacks: deal}, cost: {shards: 120}, effects: [{gain: deal}], goto: here}, {label: Buy a blessing, when: {lacks: blessing}, cost: {shards: 15}, effects: [{gain: blessing}], goto: here}, {label: See the abbess, when: {lacks: gospel}, goto: abbess}, {label: Back, goto: port}]}
  abbess: {title: Abbess, text: She wants the bell from the sunken shrine., actions: [{label: Give it, cost: {bell: 1}, effects: [{remember: gospel}, {gain: sanctity}, {gain: deal}, {do: rank_up}], goto: temple}, {label: Back, goto: temple}]}
  reborn: {title: Reborn, text: You wake naked on the altar., actions: [{label: Rise, goto: port}]}
  guild: {title: Guild, text: Clerks weigh silver., actions: [{label: Deposit fifty, cost: {shards: 50}, effects: [{gain: {banked: 50}}], goto: here}, {label: Withdraw fifty, cost: {banked: 50}, effects: [{gain: {shards: 50}}], goto: here}, {label: Invest fifty, cost: {shards: 50}, goto: invest}, {label: Back, goto: port}]}
  invest: {title: Invest, text: The caravan comes home., actions: [{label: Open the books, test: travel, outcomes: {low: {effects: [{gain: {shards: 10}}], goto: guild}, mid: {effects: [{gain: {shards: 50}}], goto: guild}, high: {effects: [{gain: {shards: 85}}], goto: guild}}}]}
  inn: {title: Inn, text: The beds are nearly clean., actions: [{label: Rest, cost: {shards: 3}, effects: [{gain: {stamina: 4}}], goto: here}, {label: Buy a round, cost: {shards: 2}, goto: rumour}, {label: Back, goto: port}]}
  rumour: {title: Rumour, text: A drover is talkative., actions: [{label: Ask him, once: true, text: He lowers his voice., actions: [{label: About the mounds, effects: [{remember: gloom}], goto: here}, {label: About the Khan, effects: [{remember: grief}], goto: here}]}, {label: Back, goto: inn}]}
  governor: {title: Governor, text: Raiders are strangling trade., actions: [{label: Take the commission, when: {lacks: gauntlet}, effects: [{remember: gauntlet}], goto: here}, {label: Present the banner, cost: {banner: 1}, goto: honoured}, {label: Back, goto: port}]}
  honoured: {title: Honoured, text: You are named Warden of the Road., enter_once: [{gain: {shards: 200}}, {do: rank_up}, {remember: garland}], actions: [{label: Back, goto: port}]}
  harbour: {title: Harbour, text: Ships load for the south., actions: [{label: Work the quay, effects: [{gain: {shards: 5}}, {lose: stamina}], goto: here}, {label: Sail to the isle, cost: {shards: 15}, goto: voyage}, {label: Retire abroad, cost: {shards: 800}, goto: merchant_prince}, {label: Back, goto: port}]}
  slums: {title: Slums, text: Eyes follow you., actions: [{label: Pick a pocket, test: {name: Thievery, roll: [2d6, thievery], difficulty: 10, succeeds: above}, success: {effects: [{gain: {shards: 20}}], goto: port}, failure: stocks}, {label: Enter a den, when: {lacks: gutter}, goto: den}, {label: Walk on, goto: thug}]}
  stocks: {title: Stocks, text: You are fined and pelted., enter: [{lose: {shards: 25}}, {lose: {stamina: 2}}], actions: [{label: Limp off, goto: port}]}
  thug: {title: Thug, text: A cudgel swings., combat: {like: fight, enemies: [{like: base, name: Thug, health: 6, stats: {combat: 3, defence: 6}}], victory: {effects: [{gain: {shards: 10}}], goto: port}}}
  den: {title: Den, text: The thieves want the Jade Prefect's seal., actions: [{label: Hand it over, cost: {seal: 1}, effects: [{remember: gutter}, {gain: thievery}, {gain: {shards: 150}}, {do: rank_up}], goto: port}, {label: Back, goto: port}]}
  voyage: {title: Voyage, text: The coast drops away., actions: [{label: Sail, test: travel, outcomes: {low: storm, mid: isle, high: isle}}]}
  storm: {title: Storm, text: The mast cracks., actions: [{label: Trust the blessing, cost: {blessing: 1}, goto: isle}, {label: Hold on, test: {name: Scouting, roll: [2d6, scouting], difficulty: 9, succeeds: above}, success: isle, failure: wreck}]}
  wreck: {title: Wreck, text: The sea takes your cargo., enter: [{set: {salt: 0}}, {set: {furs: 0}}, {set: {silk: 0}}, {lose: {stamina: 1d6}}], actions: [{label: Swim, goto: port}]}
  isle: {title: Isle, text: Seals bask under a ruin., actions: [{label: The shrine, when: {lacks: gull}, goto: shrine}, {label: The hermit, once: true, goto: hermit}, {label: Sail back, goto: port}]}
  hermit: {title: Hermit, text: He sets you a puzzle in sand., actions: [{label: Solve it, test: {name: Magic, roll: [2d6, magic], difficulty: 9, succeeds: above}, success: {effects: [{gain: magic}], goto: isle}, failure: isle}]}
  shrine: {title: Shrine, text: Water fills the nave., actions: [{label: Dive, test: {name: Scouting, roll: [2d6, scouting], difficulty: 10, succeeds: above}, success: belfry, failure: {effects: [{lose: {stamina: 3}}], goto: isle}}, {label: Pray, test: {name: Sanctity, roll: [2d6, sanctity], difficulty: 9, succeeds: above}, success: belfry, failure: {effects: [{lose: stamina}], goto: here}}, {label: Back, goto: isle}]}
  belfry: {title: Belfry, text: A drowned sexton holds the bell., combat: {like: fight, enemies: [{like: base, name: Sexton, health: 9, stats: {combat: 4, defence: 8}}], victory: {effects: [{gain: bell}, {remember: gull}], goto: isle}}}
  coast_road: {title: Coast road, text: The road runs inland., actions: [{label: Port, goto: port}, {label: Salt pans, goto: pans}, {label: River, test: travel, outcomes: {low: bandit, mid: river, high: pilgrim}}]}
  bandit: {title: Bandit, text: A lone rider levels his lance., combat: {like: fight, enemies: [{like: base, name: Bandit, health: 7, stats: {combat: 3, defence: 7}}], victory: {effects: [{gain: {shards: 15}}], goto: river}}}
  pilgrim: {title: Pilgrim, text: A pilgrim begs for alms., actions: [{label: Give, cost: {shards: 5}, effects: [{gain: blessing}], goto: river}, {label: Pass, goto: river}]}
  pans: {title: Pans, text: Salt glares to the horizon., actions: [{label: Buy a load, cost: {shards: 20}, effects: [{gain: salt}], goto: here}, {label: Walk to the mirage, once: true, goto: mirage}, {label: Road, goto: coast_road}, {label: Salt tower, when: {lacks: grain}, goto: salt_tower}]}
  mirage: {title: Mirage, text: A glass city hangs in the air., actions: [{label: Enter, test: {name: Magic, roll: [2d6, magic], difficulty: 10, succeeds: above}, success: glass_city, failure: {effects: [{lose: {stamina: 3}}], goto: pans}}]}
  glass_city: {title: Glass city, text: Its people teach you a word of binding., enter_once: [{remember: glimmer}, {gain: magic}], actions: [{label: Leave, goto: pans}]}
  river: {title: River, text: A ferry crosses the brown river., actions: [{label: Cross, cost: {shards: 2}, goto: west_steppe}, {label: Swim, test: {name: Scouting, roll: [2d6, scouting], difficulty: 8, succeeds: above}, success: west_steppe, failure: {effects: [{lose: {stamina: 2}}], goto: west_steppe}}, {label: Upstream, goto: village}, {label: Coast, goto: coast_road}]}
  village: {title: Village, text: Reed huts stand on stilts., actions: [{label: Headman, when: {lacks: gill}, goto: headman}, {label: Rest, cost: {shards: 1}, effects: [{gain: {stamina: 2}}], goto: here}, {label: Forest, goto: forest}, {label: Downstream, goto: river}]}
  headman: {title: Headman, text: Something is taking their children., actions: [{label: Keep watch, goto: reeds}, {label: Back, goto: village}]}
  reeds: {title: Reeds, text: A woman of weed rises., actions: [{label: Banish her, test: {name: Sanctity, roll: [2d6, sanctity], difficulty: 10, succeeds: above}, success: saved, failure: rusalka}, {label: Fight, goto: rusalka}]}
  rusalka: {title: Rusalka, text: Her hair coils round you., combat: {like: fight, enemies: [{like: base, name: River wife, health: 10, stats: {combat: 4, defence: 8}}], victory: saved}}
  saved: {title: Saved, text: The village feasts you., enter_once: [{remember: gill}, {gain: {shards: 50}}, {do: rank_up}], actions: [{label: Back, goto: village}]}
  forest: {title: Forest, text: Larches close in., actions: [{label: Hunt, test: {name: Scouting, roll: [2d6, scouting], difficulty: 10, succeeds: above}, success: {effects: [{gain: pelt}], goto: here}, failure: bear}, {label: Deeper, goto: trappers}, {label: South, goto: village}]}
  bear: {title: Bear, text: You are the hunted., combat: {like: fight, enemies: [{like: base, name: Bear, health: 12, stats: {combat: 5, defence: 7}}], victory: {effects: [{gain: pelt}], goto: forest}}}
  trappers: {title: Trappers, text: Trappers sit round a stove., actions: [{label: Buy furs, cost: {shards: 30}, effects: [{gain: furs}], goto: here}, {label: Learn from them, once: true, cost: {shards: 40}, effects: [{gain: scouting}], goto: here}, {label: North, goto: tundra}, {label: South, goto: forest}]}
  tundra: {title: Tundra, text: The ground rings with frost., enter: [{lose: stamina}], actions: [{label: The crater, when: {lacks: glint}, goto: crater}, {label: Mountains, goto: foothills}, {label: South, goto: trappers}, {label: Reindeer camp, goto: herders}]}
  crater: {title: Crater, text: A fallen star lies below., actions: [{label: Climb down, when: {has: rope}, goto: star}, {label: Back, goto: tundra}]}
  star: {title: Star, text: It is still warm., enter_once: [{gain: star_iron}, {remember: glint}], actions: [{label: Back, goto: tundra}]}
  west_steppe: {title: West steppe, text: Grass runs to the sky., actions: [{label: River, goto: river}, {label: Mounds, goto: mounds}, {label: East, test: travel, outcomes: {low: wolves, mid: stones, high: caravan}}, {label: South, goto: badlands}]}
  wolves: {title: Wolves, text: Wolves pace you., actions: [{label: Outride them, when: {has: horse}, goto: stones}, {label: Fight, goto: pack}]}
  pack: {title: Pack, text: The leader leaps., combat: {like: fight, enemies: [{like: base, name: Wolf, health: 7, stats: {combat: 3, defence: 7}}], victory: {effects: [{gain: pelt}], goto: stones}}}
  caravan: {title: Caravan, text: A caravan needs guards., actions: [{label: Sign on, test: {name: Combat, roll: [2d6, combat], difficulty: 10, succeeds: above}, success: {effects: [{gain: {shards: 25}}], goto: stones}, failure: {effects: [{lose: {stamina: 3}}], goto: stones}}, {label: Pass, goto: stones}]}
  mounds: {title: Mounds, text: Old khans lie under the turf., actions: [{label: Find the door, when: [{has: gloom}, {has: lantern}], goto: barrow}, {label: Search, test: {name: Scouting, roll: [2d6, scouting], difficulty: 12, succeeds: above}, success: barrow, failure: {effects: [{lose: stamina}], goto: west_steppe}}, {label: Leave, goto: west_steppe}]}
  barrow: {title: Barrow, text: Horse skeletons line the passage., actions: [{label: Side room, once: true, goto: treasury}, {label: Go on, when: {lacks: ghost}, goto: traps}, {label: Out, goto: mounds}]}
  treasury: {title: Treasury, text: A gold idol grins., actions: [{label: Take it, test: {name: Sanctity, roll: [2d6, sanctity], difficulty: 9, succeeds: above}, success: {effects: [{gain: idol}], goto: barrow}, failure: {effects: [{gain: idol}, {lose: charisma}], goto: barrow}}, {label: Leave, goto: barrow}]}
  traps: {title: Traps, text: Bowstrings cross the floor., actions: [{label: Step through, test: {name: Thievery, roll: [2d6, thievery], difficulty: 10, succeeds: above}, success: old_khan, failure: {effects: [{lose: {stamina: 1d6}}], goto: old_khan}}]}
  old_khan: {title: Old khan, text: The first Khan sits with his bridle., actions: [{label: Bind him, when: {has: glimmer}, goto: bridle_won}, {label: Fight, goto: wight}, {label: Flee, goto: mounds}]}
  wight: {title: Wight, text: Dust pours from his sleeves., combat: {like: fight, enemies: [{like: base, name: Dead khan, health: 16, stats: {combat: 6, defence: 10}}], victory: bridle_won}}
  bridle_won: {title: Bridle won, text: The golden bridle is yours., enter_once: [{gain: bridle}, {remember: ghost}, {do: rank_up}], actions: [{label: Out, goto: mounds}]}
  badlands: {title: Badlands, text: Red gullies twist away., actions: [{label: Track the raiders, when: [{has: gauntlet}, {lacks: gore}], test: {name: Scouting, roll: [2d6, scouting], difficulty: 10, succeeds: above}, success: fort, failure: scorpion}, {label: Oasis, goto: oasis}, {label: North, goto: west_steppe}]}
  scorpion: {title: Scorpion, text: The sand erupts., combat: {like: fight, enemies: [{like: base, name: Scorpion, health: 8, stats: {combat: 4, defence: 8}}], victory: badlands}}
  fort: {title: Fort, text: A mud fort flies a black banner., actions: [{label: Sneak in, test: {name: Thievery, roll: [2d6, thievery], difficulty: 10, succeeds: above}, success: chief, failure: gatemen}, {label: Talk your way in, test: {name: Charisma, roll: [2d6, charisma], difficulty: 10, succeeds: above}, success: chief, failure: gatemen}, {label: Leave, goto: badlands}]}
  gatemen: {title: Gatemen, text: The gate guard charges., combat: {like: fight, enemies: [{like: base, name: Raider, health: 8, stats: {combat: 4, defence: 8}}], victory: chief}, actions: [{label: Surrender, goto: slavery}]}
  chief: {title: Chief, text: The chief rises from her furs., combat: {like: fight, enemies: [{like: base, name: Raider chief, health: 14, stats: {combat: 5, defence: 9}}], victory: {effects: [{gain: banner}, {remember: gore}, {gain: {shards: 80}}], goto: badlands}}}
  slavery: {title: Slavery, text: You are sold to the mines., enter: [{set: {shards: 0}}, {lose: sabre}, {lose: horse}], actions: [{label: Escape, test: {name: Thievery, roll: [2d6, thievery], difficulty: 9, succeeds: above}, success: foothills, failure: {effects: [{lose: {stamina: 2}}], goto: here}}]}
  oasis: {title: Oasis, text: Palms ring a pool., actions: [{label: Rest, effects: [{gain: {stamina: 2}}], goto: here}, {label: Rub an old jar, once: true, goto: djinn}, {label: West, goto: badlands}, {label: East, goto: desert}]}
  djinn: {title: Djinn, text: A djinn grants one gift., actions: [{label: Might, effects: [{gain: combat}], goto: oasis}, {label: Charm, effects: [{gain: charisma}], goto: oasis}, {label: Wealth, effects: [{gain: {shards: 120}}], goto: oasis}]}
  desert: {title: Desert, text: Dunes bury the road., actions: [{label: Go east, test: {name: Scouting, roll: [2d6, scouting], difficulty: 9, succeeds: above}, success: jade_gate, failure: thirst}, {label: West, goto: oasis}]}
  thirst: {title: Thirst, text: Your waterskin is empty., enter: [{lose: {stamina: 1d6}}], actions: [{label: Stagger on, goto: jade_gate}]}
  stones: {title: Stones, text: Stone women face the dawn., actions: [{label: Pray, once: true, test: {name: Sanctity, roll: [2d6, sanctity], difficulty: 10, succeeds: above}, success: {effects: [{gain: sanctity}], goto: here}, failure: here}, {label: West, goto: west_steppe}, {label: North, goto: foothills}, {label: The horde, goto: horde}, {label: East, goto: east_steppe}]}
  foothills: {title: Foothills, text: Smoke rises from a cave., actions: [{label: Smith, goto: smith}, {label: Climb, when: {has: rope}, goto: peak}, {label: Tundra, goto: tundra}, {label: South, goto: stones}]}
  smith: {title: Smith, text: A blind smith asks for sky metal., actions: [{label: Give it, cost: {star_iron: 1}, effects: [{gain: star_sword}], goto: here}, {label: Back, goto: foothills}]}
  peak: {title: Peak, text: A great eagle watches you., actions: [{label: Speak, when: {lacks: gale}, test: {name: Charisma, roll: [2d6, charisma], difficulty: 11, succeeds: above}, success: eagle, failure: talons}, {label: Descend, goto: foothills}]}
  talons: {title: Talons, text: It takes offence., combat: {like: fight, enemies: [{like: base, name: Eagle, health: 12, stats: {combat: 5, defence: 9}}], victory: foothills}}
  eagle: {title: Eagle, text: It gives you a feather., enter_once: [{gain: feather}, {remember: gale}], actions: [{label: Fly east, goto: jade_gate}, {label: Descend, goto: foothills}]}
  horde: {title: Horde, text: Ten thousand tents smoke., actions: [{label: Trade, goto: camp_market}, {label: Wrestle, when: {lacks: grip}, goto: wrestling}, {label: Race, when: [{has: horse}, {lacks: gallop}], goto: race}, {label: Shaman, goto: shaman}, {label: The Khan, goto: khan}, {label: Leave, goto: stones}]}
  camp_market: {title: Camp market, text: Goods lie on felt., shop: camp, actions: [{label: Back, goto: horde}]}
  wrestling: {title: Wrestling, text: The champion slaps his thighs., actions: [{label: Grapple, test: {name: Combat, roll: [2d6, combat], difficulty: 12, succeeds: above}, success: {effects: [{remember: grip}, {gain: combat}, {gain: {shards: 40}}], goto: horde}, failure: {effects: [{lose: {stamina: 3}}], goto: horde}}]}
  race: {title: Race, text: Forty riders line up., actions: [{label: Ride, test: {name: Scouting, roll: [2d6, scouting], difficulty: 11, succeeds: above}, success: {effects: [{remember: gallop}, {do: rank_up}], goto: horde}, failure: {effects: [{lose: {stamina: 2}}], goto: horde}}]}
  shaman: {title: Shaman, text: The drum is waiting., actions: [{label: Be healed, cost: {shards: 10}, effects: [{set: {stamina: stamina.max}}], goto: here}, {label: Enter the trance, when: [{has: feather}, {lacks: guide}], goto: spirit_world}, {label: Back, goto: horde}]}
  spirit_world: {title: Spirit world, text: You climb the world tree., actions: [{label: Go higher, test: {name: Magic, roll: [2d6, magic], difficulty: 9, succeeds: above}, success: sky_father, failure: {effects: [{lose: {stamina: 4}}], goto: horde}}]}
  sky_father: {title: Sky father, text: The sky names you its child., enter_once: [{remember: guide}, {do: rank_up}], actions: [{label: Wake, goto: horde}]}
  khan: {title: Khan, text: The old Khan has no heir., actions: [{label: Ask after his daughter, when: {has: grief}, effects: [{remember: gosling}], goto: here}, {label: Bring her home, cost: {braid: 1}, goto: reunion}, {label: Claim the succession, when: [{at_least: {rank: 5}}, {has: bridle}], goto: kurultai}, {label: Back, goto: horde}]}
  reunion: {title: Reunion, text: He weeps before the clans., enter_once: [{remember: glory}, {gain: {shards: 150}}, {do: rank_up}], actions: [{label: Back, goto: horde}]}
  east_steppe: {title: East steppe, text: Smoke smudges the horizon., actions: [{label: East, test: travel, outcomes: {low: fire, mid: jade_gate, high: herd}}, {label: West, goto: stones}]}
  fire: {title: Fire, text: The grass is burning., actions: [{label: Gallop, when: {has: horse}, goto: jade_gate}, {label: Trust the blessing, cost: {blessing: 1}, goto: jade_gate}, {label: Run, effects: [{lose: {stamina: 1d6}}], goto: jade_gate}]}
  herd: {title: Herd, text: Wild horses graze., actions: [{label: Rope one, when: {has: rope}, test: {name: Scouting, roll: [2d6, scouting], difficulty: 11, succeeds: above}, success: {effects: [{gain: horse}], goto: jade_gate}, failure: jade_gate}, {label: Pass, goto: jade_gate}]}
  jade_gate: {title: Jade gate, text: Officials count your bales., actions: [{label: Pay, cost: {shards: 5}, goto: city}, {label: Bluff, test: {name: Charisma, roll: [2d6, charisma], difficulty: 9, succeeds: above}, success: city, failure: east_steppe}, {label: Steppe, goto: east_steppe}, {label: Desert, goto: desert}]}
  city: {title: City, text: Tiled roofs climb the hill., actions: [{label: Bazaar, goto: bazaar}, {label: Academy, goto: academy}, {label: Baths, cost: {shards: 5}, effects: [{gain: {stamina: 6}}], goto: here}, {label: Palace, goto: palace}, {label: Leave, goto: jade_gate}]}
  bazaar: {title: Bazaar, text: Silk hangs in rainbows., shop: east, actions: [{label: Back, goto: city}]}
  academy: {title: Academy, text: Scholars take fees., actions: [{label: Study, when: {below: {magic: 7}}, cost: {shards: 80}, effects: [{gain: magic}], goto: here}, {label: Back, goto: city}]}
  palace: {title: Palace, text: The Prefect keeps a hostage., actions: [{label: Ransom her, when: [{has: gosling}, {lacks: gate}], cost: {shards: 200}, goto: hostage}, {label: Climb in, test: {name: Thievery, roll: [2d6, thievery], difficulty: 11, succeeds: above}, success: chambers, failure: palace_guard}, {label: Back, goto: city}]}
  palace_guard: {title: Palace guard, text: A halberd bars the way., combat: {like: fight, enemies: [{like: base, name: Guard, health: 12, stats: {combat: 6, defence: 10}}], victory: chambers}, actions: [{label: Surrender, goto: slavery}]}
  chambers: {title: Chambers, text: The household sleeps., actions: [{label: Rob the desk, once: true, effects: [{gain: seal}, {gain: jade}], goto: here}, {label: Find the hostage, when: [{has: gosling}, {lacks: gate}], goto: hostage}, {label: Leave, goto: city}]}
  hostage: {title: Hostage, text: She gives you her braid and rides ahead., enter_once: [{gain: braid}, {remember: gate}], actions: [{label: Leave, goto: city}]}
  kurultai: {title: Kurultai, text: The clans gather., actions: [{label: Let the Khan speak, when: {has: glory}, goto: acclaim}, {label: Speak, test: {name: Charisma, roll: [2d6, charisma], difficulty: 13, succeeds: above}, success: acclaim, failure: rival}, {label: Withdraw, goto: horde}]}
  rival: {title: Rival, text: His nephew draws steel., combat: {like: fight, enemies: [{like: base, name: Nephew, health: 20, stats: {combat: 8, defence: 12}}], victory: acclaim}}
  acclaim: {title: Acclaim, text: They lift you on white felt., actions: [{label: Rule, goto: great_khan}, {label: Ride away, goto: stones}]}
  salt_tower: {title: Salt tower, text: A white tower has no door., actions: [{label: Climb, test: {name: Scouting, roll: [2d6, scouting], difficulty: 10, succeeds: above}, success: sorcerer, failure: {effects: [{lose: {stamina: 2}}], goto: pans}}, {label: Dissolve the wall, test: {name: Magic, roll: [2d6, magic], difficulty: 10, succeeds: above}, success: sorcerer, failure: pans}, {label: Leave, goto: pans}]}
  sorcerer: {title: Sorcerer, text: A sorcerer is turning slowly to salt., actions: [{label: Cure him, test: {name: Sanctity, roll: [2d6, sanctity], difficulty: 11, succeeds: above}, success: cured, failure: salt_golem}, {label: Rob him, goto: salt_golem}]}
  salt_golem: {title: Salt golem, text: His servant grinds forward., combat: {like: fight, enemies: [{like: base, name: Salt golem, health: 12, stats: {combat: 4, defence: 9}}], victory: {effects: [{remember: grain}, {gain: {shards: 90}}], goto: pans}}}
  cured: {title: Cured, text: He teaches you the word of binding., enter_once: [{remember: grain}, {remember: glimmer}, {gain: magic}], actions: [{label: Leave, goto: pans}]}
  herders: {title: Herders, text: Reindeer folk offer milk., actions: [{label: Barter salt, cost: {salt: 1}, effects: [{gain: furs}], goto: here}, {label: Rest, effects: [{gain: {stamina: 2}}], goto: here}, {label: Sing, once: true, test: {name: Charisma, roll: [2d6, charisma], difficulty: 10, succeeds: above}, success: saga, failure: here}, {label: Leave, goto: tundra}]}
  saga: {title: Saga, text: They answer with the saga of the first Khan., enter_once: [{remember: gloom}, {gain: charisma}], actions: [{label: Back, goto: herders}]}
endings:
  great_khan: {title: Great khan, text: The grass is yours.}
  merchant_prince: {title: Merchant prince, text: You grow fat in the south.}
  dead: {title: Dead, text: No temple owes you anything., failure: true, when: {lacks: stamina}}
