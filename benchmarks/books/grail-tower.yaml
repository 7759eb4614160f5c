# In the manner of GrailQuest; model-written.
format: 1
id: grail-tower
title: The Tower of the Tardy Wizard
start: log_house
values:
  xp: {name: Experience, min: 0, visible: true}
  bolts: {name: Finger sparks, start: 10, min: 0, visible: true}
  balls: {name: Fireballs, start: 2, min: 0, visible: true}
  deaths: {name: Deaths, min: 0, visible: true}
resources:
  life: {name: Life Points, max: {times: [4, {highest: [2d6, 2d6, 2d6]}]}}
items:
  frog: {name: Frog, max: 1}
  plume: {name: Plume, max: 1}
  ladder: {name: Ladder, max: 1}
  cheese: {name: Cheese, max: 1}
  earplugs: {name: Earplugs, max: 1}
  clock_key: {name: Clock key, max: 1}
  jerkin: {name: Jerkin, max: 1}
  pendulum: {name: Pendulum, max: 1}
  alarm_clock: {name: Alarm clock, max: 1}
  gold: {name: Gold, currency: true}
  potion: {name: Healing potion, use: {cost: potion, effects: [gain: {life: 2d6}]}}
abilities:
  nap: {name: Sleep, use: {label: Sleep, when: {below: {life: life.max}}, test: {roll: 1d6, difficulty: 5}, success: {effects: [gain: {life: 2d6}]}, failure: {call: dreamtime}}}
  ward: {name: WARD, cost: {life: 3}, use: {where: fights, test: spell, success: {effects: [gain: warded]}}}
  wallop: {name: WALLOP, cost: {life: 3}, use: {where: fights, test: spell, success: {effects: [gain: mighty]}}}
  pop: {name: POP, cost: {life: 3}}
statuses:
  warded: {name: Warded, visible: true, lasts: fight}
  mighty: {name: Mighty, visible: true, lasts: {rounds: 3}}
  poisoned: {name: Poisoned, visible: true, lasts: {scenes: 5}, each: [lose: {life: 2}]}
tests:
  spell: {name: Spell, roll: 2d6, difficulty: 7}
  chance: {name: Two dice, roll: 2d6, difficulty: 7}
shops:
  cart: {currency: gold, sells: {potion: {price: 5, stock: 3}, ladder: 6, cheese: 2, earplugs: 3, jerkin: 12}}
interrupts:
  killed: {when: {lacks: life, below: {deaths: 3}}, effects: [gain: deaths, set: {life: life.max}, lose: poisoned, set: {gold: 0}], goto: fourteen}
  wiser: {when: {at_least: {xp: 5}}, text: You gain a permanent Life Point., effects: [lose: {xp: 5}, gain: life.max], goto: here}
enemies:
  base: {health: 10, stats: {hit: 6, extra: 0}}
combats:
  fight:
    health: life
    defeat: fourteen
    show_stats: {hit: Hits on}
    actions:
      - {label: Swing your talking sword, test: {roll: 2d6, difficulty: 4}, success: {effects: [lose: {foe.health: [margin, 5, {times: [5, mighty]}]}]}}
      - {label: Finger spark, cost: bolts, effects: [lose: {foe.health: 10}]}
      - {label: Fireball, cost: balls, test: {roll: 2d6, difficulty: 6}, success: {effects: [lose: {foe.health: 75}]}}
    enemy_turn: {test: {roll: 2d6, difficulty: foe.hit}, success: {effects: [lose: {life: [margin, foe.extra, {times: [-2, jerkin]}, {times: [-4, warded]}]}]}}
paths:
  dream_table:
    test: {roll: 1d6, outcomes: {a: {when: {equals: {total: 1}}}, b: {when: {equals: {total: 2}}}, c: {when: {equals: {total: 3}}}, d: {when: {equals: {total: 4}}}, e: {when: {equals: {total: 5}}}, f: {name: Six}}}
    outcomes: {a: dream_fall, b: dream_joust, c: dream_cups, d: dream_exam, e: dream_sheep, f: dream_beach}
events: [fear]
scenes:
  log_house: {title: Log house, text: Merlin wants Thursday back from the wizard who stole it., enter_once: [{gain: {gold: 20}}, {gain: {potion: 2}}, {gain: nap}, {gain: ward}, {gain: wallop}, {gain: pop}], actions: [{label: Ask questions, once: true, text: He sighs., actions: [{label: "Why me?", effects: [{gain: xp}], goto: here}, {label: "Any expenses?", effects: [{gain: {gold: 5}}], goto: here}]}, {label: Go, goto: green}]}
  fourteen: {title: Fourteen, text: "You are dead, which is a nuisance.", actions: [{label: Start again, goto: green}]}
  green: {title: Green, text: The village has two Wednesdays., actions: [{label: Pedlar, goto: pedlar}, {label: Pond, once: true, goto: pond}, {label: Road, goto: crossroads}]}
  pedlar: {title: Pedlar, text: Everything is nearly new., shop: cart, actions: [{label: Back, goto: green}]}
  pond: {title: Pond, text: A frog claims to be an earl., actions: [{label: Kiss it, test: chance, success: earl, failure: {effects: [{gain: poisoned}], goto: green}}, {label: Back, goto: green}]}
  earl: {title: Earl, text: "He is an earl, though still a frog.", enter_once: [{gain: frog}, {gain: xp}], actions: [{label: Back, goto: green}]}
  crossroads: {title: Crossroads, text: The signpost is asleep., actions: [{label: Wood, goto: wood}, {label: Swamp, goto: swamp}, {label: Village, goto: green}]}
  wood: {title: Wood, text: A knight forbids you to pass., actions: [{label: Fight, when: {lacks: plume}, goto: knight}, {label: Bribe, cost: {gold: 8}, goto: moat}, {label: Show his plume, when: {has: plume}, goto: moat}, {label: Back, goto: crossroads}]}
  knight: {title: Knight, text: He squeaks as he charges., combat: {like: fight, enemies: [{like: base, name: Rusty knight, health: 25, stats: {hit: 7, extra: 2}}], victory: {effects: [{gain: plume}, {gain: xp}], goto: moat}}}
  swamp: {title: Swamp, text: It smells of cabbage., actions: [{label: Hop the tussocks, test: chance, success: moat, failure: leech}]}
  leech: {title: Leech, text: It is the size of a sofa., combat: {like: fight, enemies: [{like: base, name: Leech, health: 20, stats: {hit: 7, extra: 1}}], victory: {effects: [{gain: xp}, {gain: poisoned}], goto: moat}}}
  moat: {title: Moat, text: The drawbridge is up., actions: [{label: Ladder, when: {has: ladder}, goto: hall}, {label: Swim, goto: moat_thing}, {label: Ring the bell, goto: porter}, {label: Back, goto: crossroads}]}
  moat_thing: {title: Moat thing, text: Something has been waiting for lunch., combat: {like: fight, enemies: [{like: base, name: Moat thing, health: 28, stats: {hit: 6, extra: 2}}], victory: {effects: [{gain: xp}], goto: hall}}}
  porter: {title: Porter, text: The porter wants a rhyme., actions: [{label: Rhyme, ask: "What rhymes with tower and grows?", answers: [{is: [flower, a flower], goto: hall}, {goto: moat_thing}]}, {label: Back, goto: moat}]}
  hall: {title: Hall, text: Doors lead every way., actions: [{label: Kitchen, goto: kitchen}, {label: Crypt, goto: crypt}, {label: Armoury, once: true, goto: armoury}, {label: Cellar, goto: cellar}, {label: Stairs, goto: landing}, {label: Out, goto: moat}]}
  kitchen: {title: Kitchen, text: A pudding is breathing., actions: [{label: Eat it, once: true, goto: pudding}, {label: Larder, goto: larder}, {label: Back, goto: hall}]}
  pudding: {title: Pudding, text: It had the same idea., combat: {like: fight, enemies: [{like: base, name: Pudding, health: 18, stats: {hit: 8, extra: 0}}], victory: {effects: [{gain: xp}, {gain: {life: 6}}], goto: kitchen}}}
  larder: {title: Larder, text: You find a cheese., enter_once: [{gain: cheese}], actions: [{label: Back, goto: kitchen}]}
  crypt: {title: Crypt, text: A vampire is composing an ode., actions: [{label: Listen, once: true, goto: ode}, {label: Criticise, once: true, goto: critic}, {label: Back, goto: hall}]}
  ode: {title: Ode, text: It has ninety verses., actions: [{label: Wear earplugs, when: {has: earplugs}, goto: reward}, {label: Endure, effects: [{lose: {life: 5}}], goto: reward}]}
  critic: {title: Critic, text: He takes it badly., combat: {like: fight, enemies: [{like: base, name: Versifier, health: 35, stats: {hit: 5, extra: 3}}], victory: {effects: [{gain: xp}], goto: reward}}}
  reward: {title: Reward, text: You get a clock key., enter_once: [{gain: clock_key}, {gain: xp}], actions: [{label: Back, goto: hall}]}
  armoury: {title: Armoury, text: The armour is occupied., combat: {like: fight, enemies: [{like: base, name: Armour, health: 24, stats: {hit: 7, extra: 2}}], victory: rack}}
  rack: {title: Rack, text: A jerkin hangs here., enter_once: [{gain: jerkin}, {gain: xp}], actions: [{label: Back, goto: hall}]}
  cellar: {title: Cellar, text: A mouse guards a trapdoor., actions: [{label: Offer cheese, cost: {cheese: 1}, goto: vault}, {label: Fight, goto: mouse}, {label: Back, goto: hall}]}
  mouse: {title: Mouse, text: It knows wrestling., combat: {like: fight, enemies: [{like: base, name: Mouse, health: 12, stats: {hit: 4, extra: 3}}], victory: vault}}
  vault: {title: Vault, text: There are three chests., actions: [{label: Red, once: true, goto: red_chest}, {label: Blue, once: true, goto: blue_chest}, {label: Ticking, once: true, goto: tick_chest}, {label: Back, goto: hall}]}
  red_chest: {title: Red chest, text: It has teeth., combat: {like: fight, enemies: [{like: base, name: Chest, health: 20, stats: {hit: 7, extra: 2}}], victory: {effects: [{gain: {gold: 15}}, {gain: xp}], goto: vault}}}
  blue_chest: {title: Blue chest, text: It holds a bottle., enter_once: [{gain: potion}, {gain: {bolts: 2}}], actions: [{label: Back, goto: vault}]}
  tick_chest: {title: Tick chest, text: It is locked., actions: [{label: Cast POP, ability: pop, test: spell, success: {effects: [{gain: pendulum}], goto: vault}, failure: here}, {label: Kick it, effects: [{gain: pendulum}, {lose: {life: 3d6}}], goto: vault}]}
  landing: {title: Landing, text: The stair goes up sideways., actions: [{label: Library, goto: library}, {label: Bedroom, once: true, goto: bedroom}, {label: Gallery, goto: gallery}, {label: Laboratory, once: true, goto: lab}, {label: Up, goto: clock_door}, {label: Down, goto: hall}, {label: Bathroom, once: true, goto: bathroom}]}
  library: {title: Library, text: The books shush you., actions: [{label: Read, once: true, test: chance, success: scroll, failure: worm}, {label: Back, goto: landing}]}
  worm: {title: Worm, text: The bookworm is forty feet long., combat: {like: fight, enemies: [{like: base, name: Bookworm, health: 26, stats: {hit: 7, extra: 1}}], victory: {effects: [{gain: xp}], goto: scroll}}}
  scroll: {title: Scroll, text: You learn the wizard fears alarm clocks., enter_once: [{remember: fear}, {gain: xp}], actions: [{label: Back, goto: landing}]}
  bedroom: {title: Bedroom, text: The bed looks soft., actions: [{label: Lie down, effects: [{gain: {life: 8}}], call: dreamtime, then: landing}, {label: Look under, goto: under_bed}]}
  under_bed: {title: Under bed, text: The usual monster is here., combat: {like: fight, enemies: [{like: base, name: Bogey, health: 22, stats: {hit: 6, extra: 1}}], victory: {effects: [{gain: alarm_clock}, {gain: xp}], goto: landing}}}
  gallery: {title: Gallery, text: A portrait winks., actions: [{label: Step in, once: true, goto: painting}, {label: Back, goto: landing}]}
  painting: {title: Painting, text: You are in a still life., actions: [{label: Eat the fruit, effects: [{gain: {life: 10}}], goto: gallery}, {label: Take the skull, goto: skull}]}
  skull: {title: Skull, text: It objects., combat: {like: fight, enemies: [{like: base, name: Skull, health: 15, stats: {hit: 6, extra: 2}}], victory: {effects: [{gain: clock_key}, {gain: xp}], goto: gallery}}}
  lab: {title: Lab, text: Two flasks bubble., actions: [{label: Green, test: chance, success: {effects: [{gain: {life.max: 4}}], goto: landing}, failure: newt}, {label: Orange, effects: [{gain: balls}, {lose: {life: 6}}], goto: landing}, {label: Neither, goto: landing}]}
  newt: {title: Newt, text: You are a newt., actions: [{label: Ask the frog, when: {has: frog}, goto: landing}, {label: Wait it out, effects: [{lose: {life: 8}}], goto: landing}]}
  clock_door: {title: Clock door, text: The door is a clock face., actions: [{label: Wind it, when: {has: clock_key}, goto: works}, {label: Cast POP, ability: pop, test: spell, success: works, failure: here}, {label: Down, goto: landing}]}
  works: {title: Works, text: Huge cogs turn., actions: [{label: Hang the pendulum, when: {has: pendulum}, goto: roof}, {label: Jump through, test: chance, success: cuckoo, failure: {effects: [{lose: {life: 10}}], goto: cuckoo}}]}
  cuckoo: {title: Cuckoo, text: It is one o'clock., combat: {like: fight, enemies: [{like: base, name: Cuckoo, health: 30, stats: {hit: 6, extra: 3}}], victory: {effects: [{gain: xp}], goto: roof}}}
  roof: {title: Roof, text: A dragon minds the door., actions: [{label: Be friendly, test: chance, success: tea, failure: dragon}, {label: Fight, goto: dragon}, {label: Down, goto: landing}]}
  tea: {title: Tea, text: She pours you a cup., enter_once: [{gain: {life: 8}}], actions: [{label: Go in, goto: study}]}
  dragon: {title: Dragon, text: She puts down her knitting., combat: {like: fight, enemies: [{like: base, name: Dragon, health: 60, stats: {hit: 6, extra: 4}}], victory: {effects: [{gain: {xp: 2}}], goto: study}}}
  study: {title: Study, text: The wizard is not ready yet., actions: [{label: Ring the alarm, when: [{has: alarm_clock}, {has: fear}], goto: cowering}, {label: Attack, goto: wizard}, {label: Wait for him, goto: still_waiting}]}
  wizard: {title: Wizard, text: He finds his wand., combat: {like: fight, enemies: [{like: base, name: Wizard, health: 80, stats: {hit: 5, extra: 5}}], victory: jars}}
  cowering: {title: Cowering, text: He hides behind a chair., combat: {like: fight, enemies: [{like: base, name: Wizard, health: 30, stats: {hit: 7, extra: 2}}], victory: jars}}
  jars: {title: Jars, text: Two jars stand on a shelf., actions: [{label: The dull one, goto: thursday}, {label: The gloomy one, goto: mondays}]}
  dreamtime: {title: Dreamtime, text: You drift off., actions: [{label: Dream, goto: dream_table}]}
  dream_fall: {title: Dream fall, text: You are falling., actions: [{label: Flap, test: chance, success: {return: true}, failure: {effects: [{lose: {life: 5}}], return: true}}]}
  dream_joust: {title: Dream joust, text: You joust in your nightshirt., actions: [{label: Charge, test: chance, success: {effects: [{gain: {life: 3}}], return: true}, failure: {effects: [{lose: {life: 10}}], return: true}}]}
  dream_cups: {title: Dream cups, text: Two goblets are offered., actions: [{label: Drink, test: chance, success: {effects: [{gain: {life: 2d6}}], return: true}, failure: {effects: [{lose: {life: 1d6}}], return: true}}]}
  dream_exam: {title: Dream exam, text: The examination is in Latin., actions: [{label: Guess, test: chance, success: {return: true}, failure: {effects: [{lose: {life: 2}}], return: true}}]}
  dream_sheep: {title: Dream sheep, text: A sheep is counting you., combat: {like: fight, enemies: [{like: base, name: Dream sheep, health: 10, stats: {hit: 8, extra: 0}}], victory: {return: true}}}
  dream_beach: {title: Dream beach, text: "Nothing happens, pleasantly.", actions: [{label: Wake, effects: [{gain: {life: 2}}], return: true}]}
  bathroom: {title: Bathroom, text: A fleet is at anchor in the bath., actions: [{label: Pull the plug, goto: plughole}, {label: Hail the flagship, goto: admiral}]}
  plughole: {title: Plughole, text: You go down with it., actions: [{label: Grab the chain, test: chance, success: landing, failure: {effects: [{lose: {life: 6}}], goto: cellar}}]}
  admiral: {title: Admiral, text: A duck admiral needs a hero., actions: [{label: Volunteer, goto: loofah}, {label: Decline, goto: landing}]}
  loofah: {title: Loofah, text: The loofah surfaces., combat: {like: fight, enemies: [{like: base, name: Loofah, health: 22, stats: {hit: 7, extra: 2}}], victory: medal}}
  medal: {title: Medal, text: You are decorated in soap., enter_once: [{gain: {xp: 2}}, {gain: potion}], actions: [{label: Back, goto: landing}]}
endings:
  thursday: {title: Thursday, text: The week is whole again.}
  mondays: {title: Mondays, text: You let out a thousand Mondays., failure: true}
  still_waiting: {title: Still waiting, text: He will be with you shortly., failure: true}
  quite_dead: {title: Quite dead, text: Merlin sends for someone else., failure: true, when: {lacks: life}}
