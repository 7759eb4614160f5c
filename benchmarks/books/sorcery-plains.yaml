# In the manner of Steve Jackson's Sorcery!; model-written.
format: 1
id: sorcery-plains
title: The Serpents of Ashkar Plain
start: gate
values:
  slain: {name: Serpents slain, max: 7, visible: true}
  day: {name: Day, start: 1, visible: true}
resources:
  skill: {name: Skill, max: [1d6, 4]}
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}
items:
  gold: {name: Gold, currency: true}
  food: {name: Provisions}
  wax: {name: Beeswax}
  sand: {name: Sand}
  tooth: {name: Goblin tooth}
  flute: {name: Reed flute, max: 1}
  mirror: {name: Gold mirror, max: 1}
  oil: {name: Oil, max: 1}
  ring: {name: Serpent ring, max: 1}
  whistle: {name: Ferry whistle, max: 1}
  prayer: {name: Favour of Ilune, use: {label: Pray for renewal, cost: prayer, effects: [set: {skill: skill.max, stamina: stamina.max, luck: luck.max}]}}
events: [eaten, chant]
statuses:
  hit: {lasts: {rounds: 1}}
  hurt: {lasts: {rounds: 1}}
  keen: {name: Keen blade, visible: true, lasts: fight}
effects:
  meal: [{if: {has: eaten}, then: [gain: stamina], else: [gain: {stamina: 2}]}, remember: eaten]
  dawn: [{if: {lacks: eaten}, then: [say: You went a day without food., lose: {stamina: 3}]}, forget: eaten, gain: day]
pages:
  spells: {title: Spell book, text: "ZAK (lightning), VOL (flight) and WAL (barrier) cost 4 Stamina. SUS (sense danger) and TOK (tongues) cost 2. RAZ (wax), MUD (sand), GOB (tooth), JIG (flute) and KIN (mirror) cost 1 and need their item."}
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
combats:
  ff:
    health: stamina
    show_stats: {skill: Skill}
    defeat: dead
    actions:
      - label: Attack
        effects: [lose: [hit, hurt]]
        test:
          name: Attack Strength
          roll: [2d6, skill]
          difficulty: [2d6, foe.skill]
          outcomes:
            wound: {when: {above: {margin: 0}}, effects: [lose: {foe.health: {if: {has: keen}, then: 4, else: 2}}, gain: hit]}
            parry: {when: {equals: {margin: 0}}}
            wounded: {effects: [lose: {stamina: 2}, gain: hurt]}
      - {label: Use Luck to deepen the wound, free: true, when: {has: [hit, luck]}, effects: [lose: hit], test: luck, success: {effects: [lose: {foe.health: 2}]}, failure: {effects: [gain: foe.health]}}
      - {label: Use Luck to soften the blow, free: true, when: {has: [hurt, luck]}, effects: [lose: hurt], test: luck, success: {effects: [gain: stamina]}, failure: {effects: [lose: stamina]}}
      - {label: Cast RAZ, free: true, when: {lacks: keen, equals: {round: 1}}, cost: [stamina, wax], effects: [gain: keen]}
shops:
  nomads: {name: The nomads' wagon, currency: gold, sells: {food: {price: 2, stock: 4}, wax: {price: 2, stock: 2}, tooth: {price: 2, stock: 2}, flute: 4, mirror: 8, oil: 3}}
scenes:
  gate: {text: Seven serpents fly to warn the Pale Regent that you are coming., enter_once: [gain: {gold: 20, food: 2, prayer: 1, wax: 1}], actions: [{label: Take the trail, goto: hawks}, {label: Make for the lone tree, goto: tree}]}
  camp: {text: Night falls on the plain., actions: [{label: Eat, when: {lacks: eaten}, cost: food, effects: [do: meal], goto: here}, {label: Keep watch, effects: [do: dawn], return: true}, {label: Sleep, effects: [gain: {stamina: 2}], test: {roll: 1d6, difficulty: 2}, success: {effects: [do: dawn], return: true}, failure: wolf}]}
  wolf: {text: A wolf wakes you., combat: {like: ff, enemies: [{name: Wolf, health: 5, stats: {skill: 6}}], victory: {effects: [do: dawn], return: true}}}
  hawks: {text: A dusk hawk stoops on you., actions: [{label: Cast WAL, cost: {stamina: 4}, goto: hermit}, {label: Cast HAW, effects: [say: There is no such spell., lose: {stamina: 5}], goto: hawk-fight}, {label: Draw, goto: hawk-fight}]}
  hawk-fight: {text: Its talons are like sickles., combat: {like: ff, enemies: [{name: Dusk hawk, health: 5, stats: {skill: 6}}], victory: hermit}}
  tree: {text: A face in the bark mutters., actions: [{label: Cast TOK, cost: {stamina: 2}, effects: [say: It says that oil kills water., gain: {luck: 1}], goto: hermit}, {label: Rob its beehive, test: luck, success: {effects: [gain: [wax, food]], goto: hermit}, failure: {effects: [lose: {stamina: 3}], goto: hermit}}]}
  hermit: {text: The hermit Oddo knows the serpents., actions: [{label: Give him four gold, cost: {gold: 4}, goto: counsel}, {label: Share his stew, effects: [do: meal], goto: dusk}]}
  counsel: {text: He says that each fears its opposite and gives you a whistle., enter: [gain: whistle], actions: [{label: Thank him, goto: dusk}]}
  dusk: {text: A second moon rises and uncoils., actions: [{label: Light a brand, test: luck, success: moon-weak, failure: moon}, {label: Cast ZAK, cost: {stamina: 4}, goto: moon-weak}, {label: Hide, call: camp, then: riders}]}
  moon: {text: The Moon Serpent darkens the world., combat: {like: ff, enemies: [{name: Moon Serpent, health: 10, stats: {skill: 11}}], victory: moon-dead}}
  moon-weak: {text: It shrinks from the flame., combat: {like: ff, enemies: [{name: Moon Serpent, health: 6, stats: {skill: 6}}], victory: moon-dead}}
  moon-dead: {text: It dwindles to a pearl., enter: [gain: [slain, luck]], actions: [{label: Camp, call: camp, then: riders}]}
  riders: {text: Centaur scouts bar the way., actions: [{label: Cast JIG, when: {has: flute}, cost: stamina, goto: wagons}, {label: Cast TOK, cost: {stamina: 2}, goto: wagons}, {label: Pay three gold, cost: {gold: 3}, goto: wagons}, {label: Fight, goto: centaur}]}
  centaur: {text: Their leader rears., combat: {like: ff, enemies: [{name: Centaur, health: 7, stats: {skill: 7}}], victory: {effects: [gain: {gold: 5}], goto: wagons}}}
  wagons: {text: Nomads open their wagon., shop: nomads, actions: [{label: Buy dinner, once: true, cost: {gold: 2}, effects: [do: meal], goto: here}, {label: Visit the snake charmer, goto: charmer}, {label: Leave, goto: sandpit}]}
  charmer: {text: He will stake his ring on a tune., actions: [{label: Cast JIG, when: {has: flute}, cost: stamina, effects: [gain: ring], goto: sandpit}, {label: Steal it, test: luck, success: {effects: [gain: ring], goto: sandpit}, failure: {effects: [lose: {stamina: 3, skill: 1}], goto: sandpit}}, {label: Leave, goto: sandpit}]}
  sandpit: {text: Fine sand fills a hollow., actions: [{label: Scoop some, goto: beetle}, {label: Skirt it, goto: smoke}]}
  beetle: {text: An acid beetle erupts., combat: {like: ff, enemies: [{name: Beetle, health: 6, stats: {skill: 6}}], victory: {effects: [gain: {sand: 2}], goto: smoke}}, actions: [{label: Flee with a handful, effects: [lose: {stamina: 2}, gain: sand], goto: smoke}]}
  smoke: {text: The Fire Serpent lies in burning grass., actions: [{label: Throw sand, cost: sand, goto: fire-weak}, {label: Attack, goto: fire}, {label: Go round, call: camp, then: fork}]}
  fire: {text: Your hilt grows hot., combat: {like: ff, enemies: [{name: Fire Serpent, health: 12, stats: {skill: 11}}], victory: fire-dead}, actions: [{label: Flee, effects: [lose: {stamina: 2}], call: camp, then: fork}]}
  fire-weak: {text: Its flames go out., combat: {like: ff, enemies: [{name: Fire Serpent, health: 6, stats: {skill: 6}}], victory: fire-dead}}
  fire-dead: {text: A roast hare lies in the ashes., enter: [gain: [slain, food]], actions: [{label: Camp, call: camp, then: fork}]}
  fork: {text: You see a temple and a goblin village., actions: [{label: Temple, goto: temple}, {label: Village, goto: village}]}
  temple: {text: The floor of the nave looks new., actions: [{label: Cast SUS, cost: {stamina: 2}, goto: priest}, {label: Walk in, test: luck, success: priest, failure: pit}]}
  pit: {text: You fall among bones., enter: [lose: {stamina: 2}], actions: [{label: Cast VOL, cost: {stamina: 4}, goto: priest}, {label: Pray to Ilune, cost: prayer, goto: priest}, {label: Climb, test: luck, success: priest, failure: entombed}]}
  priest: {text: A chained priest knows a chant against time., actions: [{label: Feed him, cost: food, effects: [remember: chant], goto: stones}, {label: Cast ZAK on his chain, cost: {stamina: 4}, effects: [remember: chant, gain: {luck: 2}], goto: stones}, {label: Take the offerings, effects: [gain: {gold: 6}, lose: {luck: 2}], goto: stones}]}
  village: {text: The goblins level their spears., actions: [{label: Cast GOB, cost: [stamina, tooth], goto: feast}, {label: Cast JIG, when: {has: flute}, cost: stamina, goto: feast}, {label: Fight, goto: headman}]}
  headman: {text: The headman wears a cooking pot., combat: {like: ff, enemies: [{name: Headman, health: 6, stats: {skill: 7}}], victory: {effects: [gain: {tooth: 2}], goto: feast}}}
  feast: {text: The village offers you a gift with dinner., enter: [do: meal], actions: [{label: Oil, effects: [gain: oil], goto: stones}, {label: A scroll, effects: [remember: chant], goto: stones}]}
  stones: {text: The Earth Serpent heaves under a ring of boulders., actions: [{label: Cast VOL on it, cost: {stamina: 4}, goto: earth-weak}, {label: Cast MUD, cost: [stamina, sand], text: Mud only feeds it., goto: earth}, {label: Attack, goto: earth}, {label: Run, effects: [lose: {stamina: 1d6}], call: camp, then: wood}]}
  earth: {text: It draws strength from the ground., combat: {like: ff, enemies: [{name: Earth Serpent, health: 14, stats: {skill: 10}}], victory: earth-dead}}
  earth-weak: {text: In the air it is a mere grass snake., combat: {like: ff, enemies: [{name: Earth Serpent, health: 2, stats: {skill: 4}}], victory: earth-dead}}
  earth-dead: {text: The ground lies still., enter: [gain: [slain, luck]], actions: [{label: Camp, call: camp, then: wood}]}
  wood: {text: Berries grow at the edge of Thrum Wood., actions: [{label: Eat, test: luck, success: {effects: [do: meal], goto: bear}, failure: {effects: [lose: {stamina: 3}], goto: bear}}, {label: Follow a red snake, goto: witch}, {label: Press on, goto: bear}]}
  bear: {text: A bear rises from the fern., actions: [{label: Cast KIN, when: {has: mirror}, cost: stamina, goto: witch}, {label: Cast MUD, cost: [stamina, sand], goto: witch}, {label: Throw it food, cost: food, goto: witch}, {label: Fight, goto: bear-fight}]}
  bear-fight: {text: It is not bluffing., combat: {like: ff, enemies: [{name: Bear, health: 8, stats: {skill: 8}}], victory: {effects: [gain: {food: 2}], goto: witch}}}
  witch: {text: The witch Senna has the Sun Serpent in a jar., actions: [{label: Buy it, cost: {gold: 6}, goto: jar}, {label: Trade your flute, cost: flute, goto: jar}, {label: Snatch it, test: luck, success: jar, failure: sun}, {label: Leave, call: camp, then: shore}]}
  jar: {text: It blazes behind the glass., actions: [{label: Sink it in the brook, goto: sun-dead}, {label: Open it, goto: sun}]}
  sun: {text: The Sun Serpent bursts free., combat: {like: ff, enemies: [{name: Sun Serpent, health: 8, stats: {skill: 10}}], victory: sun-dead}, actions: [{label: Flee, effects: [lose: {stamina: 2}], call: camp, then: shore}]}
  sun-dead: {text: Its light goes out., enter: [gain: slain], actions: [{label: Camp, call: camp, then: shore}]}
  shore: {text: Lake Ommer has no far side., actions: [{label: Blow the whistle, when: {has: whistle}, goto: ferryman}, {label: Wait a day, call: camp, then: ferryman}, {label: Turn back, goto: home}]}
  ferryman: {text: The ferryman wants four gold., actions: [{label: Pay, cost: {gold: 4}, goto: husk}, {label: Row for him, effects: [lose: {stamina: 3}], goto: husk}]}
  husk: {text: He collapses as the Air Serpent streams out of its skin., actions: [{label: Tear up the skin, test: luck, success: air-dead, failure: air}, {label: Cast GOB to seize the skin, cost: [stamina, tooth], goto: air-dead}, {label: Cast WAL, cost: {stamina: 4}, goto: midlake}]}
  air: {text: It slips back into its body., combat: {like: ff, enemies: [{name: Air Serpent, health: 10, stats: {skill: 9}}], victory: air-dead}}
  air-dead: {text: It thins into mist above the ferryman's lunch., enter: [gain: [slain, food]], actions: [{label: Row on, goto: midlake}]}
  midlake: {text: The Water Serpent towers over the boat., actions: [{label: Throw oil, cost: oil, goto: water-dead}, {label: Cast VOL, cost: {stamina: 4}, goto: isle}, {label: Fight, goto: water}]}
  water: {text: The boat is filling., combat: {like: ff, enemies: [{name: Water Serpent, health: 11, stats: {skill: 9}}], victory: water-dead}, actions: [{label: Swim for it, test: luck, success: {effects: [set: {food: 0, sand: 0}], goto: isle}, failure: drowned}]}
  water-dead: {text: It falls as rain., enter: [gain: [slain, luck]], actions: [{label: Land, goto: isle}]}
  isle: {text: Fish rise by a small island., actions: [{label: Fish, once: true, test: {roll: 1d6, difficulty: 3}, success: {effects: [gain: food], goto: here}, failure: here}, {label: Camp, call: camp, then: marsh}]}
  marsh: {text: A marsh wight asks your name., actions: [{label: Show the ring, when: {has: ring}, effects: [say: It teaches you a chant., remember: chant], goto: stillness}, {label: Cast KIN, when: {has: mirror}, cost: stamina, goto: stillness}, {label: Fight, goto: wight}]}
  wight: {text: Its fingers are cold., combat: {like: ff, enemies: [{name: Wight, health: 6, stats: {skill: 7}}], victory: stillness}}
  stillness: {text: A heron hangs motionless before the Time Serpent., actions: [{label: Say the chant, when: {has: chant}, goto: time-dead}, {label: Cast ZAK, cost: {stamina: 4}, text: It is far quicker than lightning., goto: time}, {label: Lie low, call: camp, then: foothills}]}
  time: {text: It strikes before it has moved., combat: {like: ff, enemies: [{name: Time Serpent, health: 8, stats: {skill: 13}}], victory: time-dead}, actions: [{label: Pray to Ilune, cost: prayer, goto: foothills}]}
  time-dead: {text: It slows until you can take its head., enter: [gain: {slain: 1, luck: 2}], actions: [{label: Camp, call: camp, then: foothills}]}
  foothills: {text: The Regent's road climbs ahead., actions: [{label: Approach the watchtower, branch: [{when: {equals: {slain: 7}}, goto: unheralded}, {when: {at_least: {slain: 5}, at_most: {day: 7}}, goto: rumoured}, {when: {at_least: {slain: 3}}, goto: patrol}, expected]}]}
  patrol: {text: A captain holds your likeness., actions: [{label: Show the ring, when: {has: ring}, goto: rumoured}, {label: Fight, goto: captain}, {label: Yield, goto: expected}]}
  captain: {text: He waves his men back., combat: {like: ff, enemies: [{name: Captain, health: 10, stats: {skill: 9}}], victory: hunted}}
endings:
  unheralded: {title: Nobody knows you are coming}
  rumoured: {title: Only a rumour}
  hunted: {title: Through but hunted}
  expected: {title: The Regent was waiting, failure: true}
  home: {title: The quest abandoned, failure: true}
  entombed: {title: Under the temple, failure: true}
  drowned: {title: Lake Ommer keeps you, failure: true}
  dead: {title: Your journey ends, when: {lacks: stamina}, failure: true}
