# In the manner of a Call of Cthulhu solo; model-written.
format: 1
id: coc-manor
title: Alone at Harrowgate Manor
start: telegram
values:
  spot: {name: Spot Hidden, start: 45, visible: true}
  listen: {name: Listen, start: 40, visible: true}
  library: {name: Library Use, start: 40, visible: true}
  persuade: {name: Persuade, start: 40, visible: true}
  stealth: {name: Stealth, start: 40, visible: true}
  brawl: {name: Brawl, start: 40, visible: true}
  firearms: {name: Firearms, start: 35, visible: true}
  dex: {name: DEX, start: 60, visible: true}
  str: {name: STR, start: 50, visible: true}
  con: {name: CON, start: 55, visible: true}
  pow: {name: POW, start: 60, visible: true}
  mythos: {name: Mythos, min: 0, visible: true}
  shock: {name: Sanity lost today, min: 0, visible: true}
  blow: {min: 0}
resources:
  hp: {name: Hit points, max: 12}
  san: {name: Sanity, max: 99, start: pow}
  mp: {name: Magic points, max: 12}
  luck: {name: Luck, max: 99, start: {times: [3d6, 5]}}
classes:
  professor: {name: Professor, effects: [gain: {library: 35, persuade: 15}]}
  detective: {name: Detective, effects: [gain: {spot: 25, firearms: 25}, gain: {bullets: 6}]}
  reporter: {name: Reporter, effects: [gain: {persuade: 30, stealth: 20}]}
  doctor: {name: Doctor, effects: [gain: {listen: 25, dressing: 3}]}
items:
  star_stone: {name: Star stone, max: 1}
  crowbar: {name: Crowbar, max: 1}
  locket: {name: Locket, max: 1}
  hand_mirror: {name: Hand mirror, max: 1}
  study_key: {name: Study key, max: 1}
  torch: {name: Torch, max: 1}
  kerosene: {name: Kerosene, max: 1}
  salt: {name: Salt, max: 1}
  robe: {name: Robe, max: 1}
  dynamite: {name: Dynamite, max: 1}
  dollars: {name: Dollars, currency: true}
  bullets: {name: Revolver rounds, max: 6}
  dressing: {name: Dressing, use: {cost: dressing, effects: [gain: {hp: 1d3}]}}
statuses:
  shaken: {name: Temporary insanity, visible: true, lasts: {scenes: 1d4}}
formulas:
  percentile: {dice: [1, shaken], sides: 100, keep_highest: 1}
effects:
  reel: [lose: {san: blow}, gain: {shock: blow}, {if: {at_least: {blow: 5}}, then: [gain: shaken]}, set: {blow: 0}]
tests:
  unease: {name: Sanity 0/1d3, roll: 1d100, difficulty: san, succeeds: at_most, failure: {effects: [set: {blow: 1d3}, do: reel]}}
  horror: {like: unease, name: Sanity 1/1d6, success: {effects: [set: {blow: 1}, do: reel]}, failure: {effects: [set: {blow: 1d6}, do: reel]}}
  cosmic: {like: unease, name: Sanity 1d6/1d20, success: {effects: [set: {blow: 1d6}, do: reel]}, failure: {effects: [set: {blow: 1d20}, do: reel]}}
shops:
  store: {currency: dollars, sells: {torch: 2, crowbar: 2, kerosene: 3, dressing: {price: 1, stock: 2}, dynamite: 8}}
interrupts:
  madness: {when: {at_least: {shock: 12}}, text: The world goes white., effects: [set: {shock: 0}, gain: {mythos: 5, shaken: 1}], call: bout}
enemies:
  base: {health: 10, stats: {attack: 40, damage: 4}}
combats:
  fight:
    health: hp
    defeat: dead
    actions:
      - {label: Fight, test: {roll: percentile, difficulty: brawl, succeeds: at_most}, success: {effects: [lose: {foe.health: {if: {has: crowbar}, then: 1d8, else: 1d3}}]}}
      - {label: Shoot, cost: bullets, test: {roll: percentile, difficulty: firearms, succeeds: at_most}, success: {effects: [lose: {foe.health: {if: {at_most: {total: {divide: firearms, by: 5}}}, then: [10, 1d10], else: 1d10}}]}}
    enemy_turn: {test: {roll: 1d100, difficulty: foe.attack, succeeds: at_most}, success: {test: {name: Dodge, roll: 1d100, difficulty: {divide: dex, by: 2}, succeeds: at_most}, failure: {effects: [lose: {hp: {dice: 1, sides: foe.damage}}]}}}
events: [salt_clue, warned, signature, skulls, cask, mirror_clue, password, sigil, cadence, ritual, sheriff, butler_gone, sea_cave, burned, shut]
scenes:
  telegram: {title: Telegram, text: Your friend Edith wires that her uncle is not her uncle., enter_once: [{gain: {dollars: 14}}], creation: train}
  train: {title: Train, text: A salesman shares your compartment., actions: [{label: Talk, test: {name: Persuade, roll: percentile, difficulty: persuade, succeeds: at_most}, success: salesman, failure: station}, {label: Doze, goto: station}]}
  salesman: {title: Salesman, text: He delivers a ton of salt to the manor monthly., enter_once: [{remember: salt_clue}], actions: [{label: Alight, goto: station}]}
  station: {title: Station, text: Nobody meets the train., actions: [{label: Walk in, goto: town}]}
  town: {title: Town, text: The town has its shutters closed., actions: [{label: Store, goto: store}, {label: Records, once: true, goto: records}, {label: Church, once: true, goto: church}, {label: Asylum, once: true, goto: asylum}, {label: Diner, once: true, goto: diner}, {label: The manor, goto: lane}, {label: Go home, goto: walked_away}]}
  store: {title: Store, text: The grocer avoids your eye., shop: store, actions: [{label: Back, goto: town}]}
  records: {title: Records, text: The files are damp., actions: [{label: Search, test: {name: Library, roll: percentile, difficulty: library, succeeds: at_most}, success: deeds, failure: no_deeds}]}
  no_deeds: {title: No deeds, text: The clerk wants to close., actions: [{label: Push the roll, test: {name: Library, roll: percentile, difficulty: library, succeeds: at_most}, success: deeds, failure: thrown_out}, {label: Spend Luck, cost: {luck: 15}, goto: deeds}, {label: Leave, goto: town}]}
  thrown_out: {title: Thrown out, text: He telephones the manor., enter_once: [{remember: warned}], actions: [{label: Leave, goto: town}]}
  deeds: {title: Deeds, text: Five owners have had the same signature., enter_once: [{remember: signature}], actions: [{label: Take it in, test: unease, then: town}]}
  church: {title: Church, text: The pastor has been drinking., actions: [{label: Persuade him, test: {name: Persuade, roll: percentile, difficulty: persuade, succeeds: at_most}, success: pastor, failure: graveyard}, {label: See the graves, goto: graveyard}]}
  pastor: {title: Pastor, text: He gives you a star-cut stone., enter_once: [{gain: star_stone}], actions: [{label: See the graves, goto: graveyard}, {label: Back, goto: town}]}
  graveyard: {title: Graveyard, text: The family vault is ajar., actions: [{label: Enter, goto: vault}, {label: Back, goto: town}]}
  vault: {title: Vault, text: Each skull has been opened from within., actions: [{label: Look closer, test: horror, then: {effects: [{remember: skulls}], goto: town}}]}
  asylum: {title: Asylum, text: A former maid is kept here., actions: [{label: Ask to see her, test: {name: Persuade, roll: percentile, difficulty: persuade, succeeds: at_most}, success: maid, failure: orderly}]}
  orderly: {title: Orderly, text: An orderly rubs his fingers., actions: [{label: Pay, cost: {dollars: 3}, goto: maid}, {label: Leave, goto: town}]}
  maid: {title: Maid, text: She draws spirals on the wall., actions: [{label: Question her, once: true, text: She stops humming., actions: [{label: About the cellar, effects: [{remember: cask}], goto: here}, {label: About the master, effects: [{remember: mirror_clue}], goto: here}]}, {label: Leave, goto: town}]}
  diner: {title: Diner, text: Talk stops as you enter., actions: [{label: Eavesdrop, test: {name: Listen, roll: percentile, difficulty: listen, succeeds: at_most}, success: overheard, failure: town}]}
  overheard: {title: Overheard, text: The farmers are summoned for moonrise., enter_once: [{remember: password}], actions: [{label: Leave, goto: town}]}
  lane: {title: Lane, text: Elms lean over the lane., actions: [{label: Drive, goto: gates}, {label: Woods, goto: woods}]}
  woods: {title: Woods, text: Something keeps pace., actions: [{label: Look, test: {name: Spot, roll: percentile, difficulty: spot, succeeds: at_most}, success: deer, failure: stones}]}
  deer: {title: Deer, text: The deer has a man's hands., actions: [{label: Stare, test: horror, then: stones}]}
  stones: {title: Stones, text: Slabs ring a shaft., actions: [{label: Copy the marks, test: {name: Library, roll: percentile, difficulty: library, succeeds: at_most}, success: {effects: [{remember: sigil}], goto: gates}, failure: gates}, {label: Go on, goto: gates}]}
  gates: {title: Gates, text: A groundsman holds a dog., actions: [{label: Give your name, branch: [{when: {has: warned}, goto: dog}, porch]}, {label: Slip by, test: {name: Stealth, roll: percentile, difficulty: stealth, succeeds: at_most}, success: porch, failure: dog}]}
  dog: {title: Dog, text: He lets go of the chain., combat: {like: fight, enemies: [{like: base, name: Hound, health: 7, stats: {attack: 40, damage: 4}}], victory: porch}, actions: [{label: Run, test: {name: Dex, roll: percentile, difficulty: dex, succeeds: at_most}, success: porch, failure: {effects: [{lose: {hp: 1d4}}], goto: porch}}]}
  porch: {title: Porch, text: The butler takes your coat., actions: [{label: Go in, goto: dinner}]}
  dinner: {title: Dinner, text: Your host eats nothing and Edith is indisposed., actions: [{label: Watch him, test: {name: Spot, roll: percentile, difficulty: spot, succeeds: at_most}, success: ripple, failure: wine}, {label: Mention signatures, when: {has: signature}, goto: threat}]}
  ripple: {title: Ripple, text: Something moves beneath his scalp., actions: [{label: Keep eating, test: unease, then: wine}]}
  threat: {title: Threat, text: He smiles a little late., enter_once: [{remember: warned}], actions: [{label: Go on, goto: wine}]}
  wine: {title: Wine, text: He pours a black wine., actions: [{label: Drink, test: {name: Con, roll: percentile, difficulty: con, succeeds: at_most}, success: bedroom, failure: drugged}, {label: Refuse, goto: bedroom}]}
  drugged: {title: Drugged, text: You dream of a lightless sea., actions: [{label: Wake, test: horror, then: {effects: [{lose: {mp: 3}}], goto: bedroom}}]}
  bedroom: {title: Bedroom, text: Your door is locked at midnight., actions: [{label: Force it, test: {name: Str, roll: percentile, difficulty: str, succeeds: at_most}, success: landing, failure: stuck}, {label: Use the crowbar, when: {has: crowbar}, goto: landing}, {label: Window, goto: ledge}, {label: Sleep, goto: visitor}]}
  stuck: {title: Stuck, text: The door holds., actions: [{label: Push the roll, test: {name: Str, roll: percentile, difficulty: str, succeeds: at_most}, success: landing, failure: {effects: [{lose: {hp: 1d4}}, {remember: warned}], goto: landing}}, {label: Window, goto: ledge}]}
  ledge: {title: Ledge, text: The ivy is wet., actions: [{label: Edge along, test: {name: Dex, roll: percentile, difficulty: dex, succeeds: at_most}, success: landing, failure: shrubbery}]}
  shrubbery: {title: Shrubbery, text: You fall into the laurels., enter_once: [{lose: {hp: 1d6}}], actions: [{label: Get inside, goto: hall}]}
  visitor: {title: Visitor, text: A weight settles on your chest., actions: [{label: Open your eyes, test: horror, then: crawler}]}
  crawler: {title: Crawler, text: It is feeling for your ear., combat: {like: fight, enemies: [{like: base, name: Pale crawler, health: 5, stats: {attack: 35, damage: 3}}], victory: landing}}
  landing: {title: Landing, text: The gas burns low., actions: [{label: Edith's room, once: true, goto: edith_room}, {label: Master bedroom, once: true, goto: master}, {label: Nursery, once: true, goto: nursery}, {label: Attic, once: true, goto: attic}, {label: Downstairs, goto: hall}]}
  edith_room: {title: Edith room, text: The bed is cold., actions: [{label: Search, test: {name: Spot, roll: percentile, difficulty: spot, succeeds: at_most}, success: diary, failure: landing}]}
  diary: {title: Diary, text: She was to inherit tonight., enter_once: [{gain: locket}, {remember: cask}], actions: [{label: Back, goto: landing}]}
  master: {title: Master, text: The mirrors are covered., actions: [{label: Uncover one, goto: mirror}, {label: Wardrobe, goto: wardrobe}]}
  mirror: {title: Mirror, text: It shows the room under water., actions: [{label: Look away, test: unease, then: {effects: [{gain: hand_mirror}], goto: landing}}]}
  wardrobe: {title: Wardrobe, text: Four skins hang on hooks., actions: [{label: Search them, test: horror, then: {effects: [{gain: study_key}], goto: landing}}]}
  nursery: {title: Nursery, text: A music box is playing., actions: [{label: Listen, test: {name: Listen, roll: percentile, difficulty: listen, succeeds: at_most}, success: lullaby, failure: landing}]}
  lullaby: {title: Lullaby, text: The tune is a chant reversed., enter_once: [{remember: cadence}], actions: [{label: Back, goto: landing}]}
  attic: {title: Attic, text: Chains scrape in the dark., actions: [{label: Use the torch, when: {has: torch}, goto: brother}, {label: Grope, test: {name: Luck, roll: percentile, difficulty: luck, succeeds: at_most}, success: brother, failure: lunatic}]}
  lunatic: {title: Lunatic, text: Hands find your throat., combat: {like: fight, enemies: [{like: base, name: Prisoner, health: 8, stats: {attack: 35, damage: 3}}], victory: landing}}
  brother: {title: Brother, text: A failed vessel begs for release., actions: [{label: Comfort him, test: {name: Persuade, roll: percentile, difficulty: persuade, succeeds: at_most}, success: confession, failure: lunatic}, {label: Leave, goto: landing}]}
  confession: {title: Confession, text: Salt will drive it out of a body., enter_once: [{remember: salt_clue}, {gain: study_key}], actions: [{label: Back, goto: landing}]}
  hall: {title: Hall, text: A clock ticks backwards., actions: [{label: Library, goto: stacks}, {label: Study, when: {lacks: ritual}, goto: study_door}, {label: Kitchen, goto: kitchen}, {label: Conservatory, once: true, goto: conservatory}, {label: Portraits, once: true, goto: portraits}, {label: Telephone, once: true, goto: telephone}, {label: Upstairs, goto: landing}, {label: Flee, goto: moor}]}
  stacks: {title: Stacks, text: The shelves reach into darkness., actions: [{label: Search, once: true, test: {name: Library, roll: percentile, difficulty: library, succeeds: at_most}, success: tome, failure: dust}, {label: Rest, once: true, effects: [{gain: {hp: 2}}, {set: {shock: 0}}], goto: here}, {label: Back, goto: hall}]}
  dust: {title: Dust, text: You find only sermons., actions: [{label: Spend Luck, cost: {luck: 20}, goto: tome}, {label: Back, goto: hall}]}
  tome: {title: Tome, text: The Tidal Testament is clammy., actions: [{label: Read, test: horror, then: {effects: [{gain: {mythos: 8}}, {lose: {san.max: 8}}], goto: lore}}, {label: Leave it, goto: hall}]}
  lore: {title: Lore, text: You learn the sign that seals the well., enter_once: [{remember: sigil}], actions: [{label: Back, goto: hall}]}
  study_door: {title: Study door, text: The study is locked., actions: [{label: Key, when: {has: study_key}, goto: study}, {label: Pry, when: {has: crowbar}, effects: [{remember: warned}], goto: study}, {label: Back, goto: hall}]}
  study: {title: Study, text: A safe stands by the desk., actions: [{label: Desk, once: true, goto: desk}, {label: Try the safe, ask: "Which year?", answers: [{is: ["1791"], goto: safe}, {goto: here}]}, {label: Back, goto: hall}]}
  desk: {title: Desk, text: A revolver lies in the drawer., enter_once: [{gain: {bullets: 6}}], actions: [{label: Back, goto: study}]}
  safe: {title: Safe, text: The rite of dismissal is inside., enter_once: [{remember: ritual}, {gain: {mythos: 3}}], actions: [{label: Back, goto: hall}]}
  portraits: {title: Portraits, text: The founder of 1791 has your host's eyes., actions: [{label: Meet them, test: unease, then: hall}]}
  telephone: {title: Telephone, text: The line hums., actions: [{label: Call the sheriff, test: {name: Persuade, roll: percentile, difficulty: persuade, succeeds: at_most}, success: {effects: [{remember: sheriff}], goto: hall}, failure: voice}]}
  voice: {title: Voice, text: Your own voice answers., actions: [{label: Hang up, test: unease, then: hall}]}
  conservatory: {title: Conservatory, text: The orchids turn toward you., actions: [{label: Search, test: {name: Spot, roll: percentile, difficulty: spot, succeeds: at_most}, success: {effects: [{gain: kerosene}], goto: hall}, failure: vine}]}
  vine: {title: Vine, text: A tendril takes your ankle., actions: [{label: Tear loose, test: {name: Str, roll: percentile, difficulty: str, succeeds: at_most}, success: hall, failure: {effects: [{lose: {hp: 1d4}}], goto: hall}}]}
  kitchen: {title: Kitchen, text: No one has cooked here in years., actions: [{label: Pantry, once: true, goto: pantry}, {label: Cellar, test: {name: Stealth, roll: percentile, difficulty: stealth, succeeds: at_most}, success: cellar, failure: butler_check}, {label: Back, goto: hall}]}
  pantry: {title: Pantry, text: Sacks of salt fill it., actions: [{label: Fill your pockets, effects: [{gain: salt}], goto: kitchen}, {label: Back, goto: kitchen}]}
  butler_check: {title: Butler check, text: A board creaks., actions: [{label: Wait, branch: [{when: {has: butler_gone}, goto: cellar}, butler]}]}
  butler: {title: Butler, text: The butler has a cleaver., combat: {like: fight, enemies: [{like: base, name: Butler, health: 10, stats: {attack: 40, damage: 6}}], victory: {effects: [{remember: butler_gone}, {gain: robe}], goto: cellar}}, actions: [{label: Yield, goto: captive}]}
  cellar: {title: Cellar, text: Casks sweat in rows., actions: [{label: Open the false cask, when: {has: cask}, goto: steps}, {label: Search, test: {name: Spot, roll: percentile, difficulty: spot, succeeds: at_most}, success: steps, failure: no_door}, {label: Up, goto: kitchen}]}
  no_door: {title: No door, text: The walls seem solid., actions: [{label: Push the roll, test: {name: Spot, roll: percentile, difficulty: spot, succeeds: at_most}, success: steps, failure: sinkhole}, {label: Up, goto: kitchen}]}
  sinkhole: {title: Sinkhole, text: The floor gives way., enter_once: [{lose: {hp: 1d6}}], actions: [{label: Get up, goto: tunnels}]}
  steps: {title: Steps, text: The steps predate the house., actions: [{label: Light the torch, when: {has: torch}, goto: carvings}, {label: Descend, test: {name: Dex, roll: percentile, difficulty: dex, succeeds: at_most}, success: tunnels, failure: {effects: [{lose: {hp: 2}}], goto: tunnels}}]}
  carvings: {title: Carvings, text: They show a thing changing coats., actions: [{label: Study, test: unease, then: {effects: [{remember: sigil}], goto: tunnels}}]}
  tunnels: {title: Tunnels, text: Chanting comes from ahead., actions: [{label: Follow it, goto: sentry}, {label: Left, once: true, goto: cells}, {label: Right, once: true, goto: pool}]}
  cells: {title: Cells, text: A surveyor is chained here., actions: [{label: Free him, test: {name: Str, roll: percentile, difficulty: str, succeeds: at_most}, success: surveyor, failure: tunnels}, {label: Leave, goto: tunnels}]}
  surveyor: {title: Surveyor, text: He shows you a sea cave and his blasting kit., enter_once: [{remember: sea_cave}, {gain: dynamite}], actions: [{label: Back, goto: tunnels}]}
  pool: {title: Pool, text: The pool is full of young., actions: [{label: Look, test: horror, then: brood}]}
  brood: {title: Brood, text: They begin to climb out., actions: [{label: Burn them, cost: {kerosene: 1}, effects: [{gain: {san: 1d4}}, {remember: burned}], goto: tunnels}, {label: Run, test: {name: Dex, roll: percentile, difficulty: dex, succeeds: at_most}, success: tunnels, failure: {effects: [{lose: {hp: 1d4}}], goto: tunnels}}]}
  sentry: {title: Sentry, text: A robed farmer bars the way., actions: [{label: Give the greeting, when: [{has: password}, {lacks: warned}], goto: cavern}, {label: Wear the robe, when: {has: robe}, goto: cavern}, {label: Sneak, test: {name: Stealth, roll: percentile, difficulty: stealth, succeeds: at_most}, success: cavern, failure: cultist}]}
  cultist: {title: Cultist, text: He raises a sickle., combat: {like: fight, enemies: [{like: base, name: Cultist, health: 9, stats: {attack: 35, damage: 6}}], victory: cavern}, actions: [{label: Yield, goto: captive}]}
  captive: {title: Captive, text: You wake bound by a well., actions: [{label: Slip the ropes, test: {name: Dex, roll: percentile, difficulty: dex, succeeds: at_most}, success: cavern, failure: last_chance}]}
  last_chance: {title: Last chance, text: He bends over you., actions: [{label: Spend Luck, cost: {luck: 30}, goto: cavern}, {label: Resist, test: {name: Pow, roll: percentile, difficulty: pow, succeeds: at_most}, success: cavern, failure: new_coat}]}
  cavern: {title: Cavern, text: Edith lies beneath her uncle's open skull., actions: [{label: Behold, test: horror, then: altar}]}
  altar: {title: Altar, text: The thing is halfway across., actions: [{label: Throw salt, when: {has: salt_clue}, cost: {salt: 1}, goto: expelled}, {label: Raise the mirror, when: [{has: mirror_clue}, {has: hand_mirror}], goto: expelled}, {label: Call to her, when: {has: locket}, test: {name: Persuade, roll: percentile, difficulty: persuade, succeeds: at_most}, success: expelled, failure: host}, {label: Attack, goto: host}, {label: Run, goto: moor}]}
  host: {title: Host, text: The old man moves like a puppet., combat: {like: fight, enemies: [{like: base, name: The host, health: 13, stats: {attack: 45, damage: 6}}], victory: expelled}}
  expelled: {title: Expelled, text: It drops into the well and its parent rises., actions: [{label: Look, test: cosmic, then: brink}, {label: Shut your eyes, test: {name: Pow, roll: percentile, difficulty: pow, succeeds: at_most}, success: brink, failure: {effects: [{lose: {san: 1d6}}], goto: brink}}]}
  brink: {title: Brink, text: The water is climbing., actions: [{label: Chant, when: {has: ritual}, cost: {mp: 8}, goto: chant}, {label: Set the stone, when: [{has: star_stone}, {has: sigil}], goto: sealed}, {label: Light the fuse, cost: {dynamite: 1}, goto: fuse}, {label: Grab Edith, goto: flight}]}
  chant: {title: Chant, text: The words hurt your teeth., actions: [{label: Use the cadence, when: {has: cadence}, goto: sealed}, {label: Force them, test: {name: Pow, roll: percentile, difficulty: pow, succeeds: at_most}, success: sealed, failure: backlash}]}
  backlash: {title: Backlash, text: It notices you., actions: [{label: Try again, test: {name: Pow, roll: percentile, difficulty: pow, succeeds: at_most}, success: {effects: [{lose: {hp: 1d6}}], goto: sealed}, failure: new_coat}, {label: Run, goto: flight}]}
  fuse: {title: Fuse, text: The fuse is short., actions: [{label: Throw, test: {name: Dex, roll: percentile, difficulty: dex, succeeds: at_most}, success: sealed, failure: entombed}]}
  sealed: {title: Sealed, text: The well falls silent., enter_once: [{remember: shut}, {gain: {san: 1d6}}], actions: [{label: Go, goto: flight}]}
  flight: {title: Flight, text: The roof is cracking., actions: [{label: Sea cave, when: {has: sea_cave}, goto: shore}, {label: Stairs, test: {name: Con, roll: percentile, difficulty: con, succeeds: at_most}, success: lawn, failure: stumble}]}
  stumble: {title: Stumble, text: Edith falls., actions: [{label: Carry her, test: {name: Str, roll: percentile, difficulty: str, succeeds: at_most}, success: lawn, failure: entombed}, {label: Leave her, goto: moor}]}
  shore: {title: Shore, text: The tide is out., actions: [{label: Walk, goto: dawn}]}
  lawn: {title: Lawn, text: Farmers wait with lanterns., actions: [{label: Hail the sheriff, when: {has: sheriff}, goto: dawn}, {label: Face them, test: {name: Persuade, roll: percentile, difficulty: persuade, succeeds: at_most}, success: dawn, failure: {effects: [{lose: {hp: 1d6}}], goto: dawn}}]}
  moor: {title: Moor, text: You run into the fog., actions: [{label: Keep running, test: {name: Luck, roll: percentile, difficulty: luck, succeeds: at_most}, success: walked_away, failure: dead}]}
  dawn: {title: Dawn, text: Edith opens her eyes., actions: [{label: Look into them, branch: [{when: [{has: shut}, {has: burned}], goto: clean_sweep}, {when: {has: shut}, goto: sealed_well}, reprieve]}]}
  bout: {title: Bout, text: You lose some minutes., actions: [{label: Scream, effects: [{remember: warned}], return: true}, {label: Claw at the walls, effects: [{lose: hp}], return: true}, {label: Drop everything, effects: [{lose: torch}, {lose: crowbar}], return: true}]}
endings:
  clean_sweep: {title: Clean sweep, text: Nothing is left below.}
  sealed_well: {title: Sealed well, text: The seal will hold for now.}
  reprieve: {title: Reprieve, text: You move far from any water.}
  walked_away: {title: Walked away, text: Edith writes in her uncle's hand., failure: true}
  new_coat: {title: New coat, text: It finds you a good fit., failure: true}
  entombed: {title: Entombed, text: The house falls on you., failure: true}
  dead: {title: Dead, text: You are never found., failure: true, when: {lacks: hp}}
  insane: {title: Insane, text: You draw spirals., failure: true, when: {lacks: san}}
