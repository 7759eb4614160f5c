# In the manner of Lone Wolf; model-written.
format: 1
id: lw-caverns
title: The Caverns of Ulth Morrow
start: abbey
values:
  cs: {name: Combat Skill, start: [1d10, 9], visible: true}
  power: {name: Fighting total, visible: true, formula: [cs, {times: [2, shield]}, {times: [5, dawnblade]}, {times: [2, frenzy]}, {if: {has: [weaponskill, sword]}, then: 2}, {if: {lacks: [weapon, dawnblade]}, then: -4}]}
resources:
  ep: {name: Endurance, max: [1d10, 19]}
kinds: {weapon: {name: Weapons, limit: 2}, pack: {name: Backpack, limit: 8}, special: {name: Special Items}}
items:
  seal: {name: Seal, max: 1, kind: special}
  shield: {name: Shield, max: 1, kind: special}
  token: {name: Token, max: 1, kind: special}
  garnet: {name: Garnet, max: 1, kind: special}
  brass_key: {name: Brass key, max: 1, kind: special}
  frost_stone: {name: Frost stone, max: 1, kind: special}
  dawnblade: {name: Dawnblade, max: 1, kind: special}
  crowns: {name: Crowns, currency: true, max: 50}
  sword: {name: Sword, kind: weapon, max: 1}
  axe: {name: Axe, kind: weapon, max: 1}
  spear: {name: Spear, kind: weapon, max: 1}
  meal: {name: Meal, kind: pack}
  rope: {name: Rope, kind: pack}
  torch: {name: Torch, kind: pack}
  pick: {name: Pick, kind: pack}
  salve: {name: Redmoss salve, kind: pack, use: {cost: salve, effects: [gain: {ep: 4}]}}
  berry: {name: Warberry, kind: pack, use: {where: fights, free: true, cost: berry, effects: [gain: frenzy]}}
traits:
  disciplines:
    name: Disciplines
    pick: 5
    options: {camouflage: {name: Camouflage}, hunting: {name: Hunting}, sense: {name: Sixth Sense}, tracking: {name: Tracking}, healing: {name: Healing, effects: [gain: mending]}, weaponskill: {name: Weaponskill}, mindshield: {name: Mindshield}, mindblast: {name: Mindblast}, kinship: {name: Animal Kinship}, matter: {name: Mind over Matter}}
statuses:
  mending: {each: [gain: ep]}
  frenzy: {name: Frenzy, visible: true, lasts: fight}
effects:
  eat: [{if: {lacks: hunting}, then: [{if: {has: meal}, then: [lose: meal], else: [lose: {ep: 3}]}]}]
shops:
  post: {currency: crowns, sells: {meal: 2, rope: 3, torch: 1, salve: 5, spear: 5}, buys: {axe: 2, sword: 3}}
  deep: {currency: crowns, sells: {meal: 3, berry: 6, salve: 6, pick: 3, shield: 12}, buys: {garnet: 15}}
tests:
  number: {name: Random number, roll: [1d10, -1], difficulty: 5}
  risk: {name: Random number, roll: [1d10, -1], difficulty: 2}
enemies:
  base: {health: 20, stats: {cs: 14, immune: 0, psychic: 0}}
combats:
  fight:
    health: ep
    show_stats: {cs: Combat Skill}
    defeat: fallen
    enemy_turn: {effects: [{if: {has: foe.psychic, lacks: mindshield}, then: [lose: {ep: 2}]}]}
    actions:
      - label: Fight a round
        test:
          name: Combat results
          parts: {ratio: [power, {if: {has: mindblast, lacks: foe.immune}, then: 2}, {minus: foe.cs}]}
          roll: [1d10, {divide: ratio, by: 2}]
          effects:
            - lose: {foe.health: {look_up: total, table: {0: 0, 1: 3, 3: 5, 5: 7, 7: 9, 9: 11, 11: 14, 14: 18}}}
            - lose: {ep: {look_up: total, table: {-3: 8, -1: 6, 1: 5, 3: 4, 5: 3, 6: 2, 8: 1, 9: 0}}}
events: [watchword, prince, alerted, orrec, promise, sluice, revolt, true_name]
scenes:
  abbey: {title: Abbey, text: The abbot sends you to quench the Black Forge., enter_once: [{gain: axe}, {gain: {meal: 2}}, {gain: {crowns: [1d10, 9]}}, {gain: seal}], creation: armoury}
  armoury: {title: Armoury, text: You may take one thing more., actions: [{label: Sword, effects: [{gain: sword}], goto: road}, {label: Shield, effects: [{gain: shield}], goto: road}, {label: Mail, effects: [{gain: {ep.max: 4}}, {gain: {ep: 4}}], goto: road}, {label: Salves, effects: [{gain: {salve: 2}}], goto: road}]}
  road: {title: Road, text: The road forks beneath the peaks., actions: [{label: Highway, goto: wagons}, {label: Forest, goto: pines}]}
  wagons: {title: Wagons, text: Refugees crowd the road., actions: [{label: Help with a wheel, goto: carter}, {label: Ride on, goto: riders}]}
  carter: {title: Carter, text: The carter gives you bread and a miner's token., enter_once: [{gain: meal}, {gain: token}], actions: [{label: Go on, goto: riders}]}
  riders: {title: Riders, text: Black riders approach., actions: [{label: Hide, when: {has: camouflage}, goto: post}, {label: Dive for the ditch, test: number, success: post, failure: outrider}, {label: Stand, goto: outrider}]}
  outrider: {title: Outrider, text: One wheels on you., combat: {like: fight, enemies: [{like: base, name: Outrider, health: 20, stats: {cs: 14}}], victory: saddlebag}, actions: [{label: Evade, effects: [{lose: {ep: 3}}], goto: post}]}
  saddlebag: {title: Saddlebag, text: His orders bear a watchword., enter_once: [{remember: watchword}, {gain: {crowns: 6}}], actions: [{label: Take his sword, effects: [{gain: sword}], goto: post}, {label: Go on, goto: post}]}
  pines: {title: Pines, text: The birds are silent., actions: [{label: Read the ground, when: {has: tracking}, goto: cache}, {label: Go on, goto: bear}]}
  cache: {title: Cache, text: A ranger has left stores., enter_once: [{gain: rope}, {gain: salve}], actions: [{label: Go on, goto: lodge}]}
  bear: {title: Bear, text: A bear blocks the trail., actions: [{label: Calm it, when: {has: kinship}, goto: lodge}, {label: Fight, goto: bear_fight}, {label: Climb, test: number, success: lodge, failure: {effects: [{lose: {ep: 2}}], goto: bear_fight}}]}
  bear_fight: {title: Bear fight, text: It rears., combat: {like: fight, enemies: [{like: base, name: Bear, health: 22, stats: {cs: 14}}], victory: lodge}}
  lodge: {title: Lodge, text: A woodsman invites you in., actions: [{label: Trust your unease, when: {has: sense}, goto: unmasked}, {label: Eat, goto: poisoned}, {label: Decline, goto: post}]}
  poisoned: {title: Poisoned, text: The broth burns., enter_once: [{lose: {ep: 5}}], actions: [{label: Draw, goto: unmasked}]}
  unmasked: {title: Unmasked, text: His face slides off., combat: {like: fight, enemies: [{like: base, name: Skinthief, health: 18, stats: {cs: 15, immune: 1}}], victory: {effects: [{gain: garnet}], goto: post}}}
  post: {title: Post, text: The last trading post is open., enter_once: [{do: eat}], shop: post, actions: [{label: Show the seal, once: true, when: {has: seal}, goto: captain}, {label: Go on, goto: foothills}]}
  captain: {title: Captain, text: The captain knows of a lost blade., actions: [{label: Question him, once: true, text: It lies with a drowned prince., actions: [{label: Ask the way, effects: [{remember: prince}], goto: here}, {label: Ask for funds, effects: [{gain: {crowns: 10}}], goto: here}]}, {label: Leave, goto: post}]}
  foothills: {title: Foothills, text: There are three ways under the mountain., actions: [{label: Main gate, goto: gate}, {label: Old mine, goto: mine}, {label: Waterfall, goto: falls}, {label: High pass, goto: snowfield}]}
  gate: {title: Gate, text: Sentries call a challenge., actions: [{label: Give the word, when: {has: watchword}, goto: ramp}, {label: Join the slaves, when: {has: camouflage}, goto: ramp}, {label: Attack, goto: sentries}]}
  sentries: {title: Sentries, text: They lower their pikes., combat: {like: fight, enemies: [{like: base, name: Sentry, health: 12, stats: {cs: 12}}, {like: base, name: Sentry, health: 12, stats: {cs: 13}}], victory: alarm}}
  alarm: {title: Alarm, text: A gong sounds within., enter_once: [{remember: alerted}], actions: [{label: Run, test: number, success: ramp, failure: {effects: [{lose: {ep: 4}}], goto: ramp}}]}
  ramp: {title: Ramp, text: A ramp passes a guardroom., actions: [{label: Look in, goto: guardroom}, {label: Descend, goto: hall}]}
  guardroom: {title: Guardroom, text: A sergeant snores beside a key., actions: [{label: Lift it by will, when: {has: matter}, effects: [{gain: brass_key}], goto: hall}, {label: Creep, test: number, success: {effects: [{gain: brass_key}], goto: hall}, failure: sergeant}]}
  sergeant: {title: Sergeant, text: He wakes., combat: {like: fight, enemies: [{like: base, name: Sergeant, health: 20, stats: {cs: 15}}], victory: {effects: [{gain: brass_key}], goto: hall}}}
  mine: {title: Mine, text: The props are rotten., actions: [{label: Light a torch, cost: {torch: 1}, goto: cart}, {label: Go blind, test: risk, success: {effects: [{lose: {ep: 2}}], goto: cart}, failure: buried}]}
  cart: {title: Cart, text: An ore cart stands on rails., actions: [{label: Ride, goto: rails}, {label: Walk, goto: seam}]}
  rails: {title: Rails, text: The track ends ahead., actions: [{label: Throw the brake, when: {has: matter}, goto: hall}, {label: Jump, test: number, success: hall, failure: {effects: [{lose: {ep: 6}}], goto: hall}}]}
  seam: {title: Seam, text: A pick sticks out of the wall., enter_once: [{gain: pick}], actions: [{label: Dig, goto: grub}, {label: Go on, goto: hall}]}
  grub: {title: Grub, text: The wall has a tenant., combat: {like: fight, enemies: [{like: base, name: Rock grub, health: 16, stats: {cs: 13, immune: 1}}], victory: {effects: [{gain: garnet}], goto: hall}}}
  falls: {title: Falls, text: A cave opens behind the water., actions: [{label: Rope down, when: {has: rope}, goto: pool}, {label: Dive, test: risk, success: {effects: [{lose: {ep: 2}}], goto: pool}, failure: drowned}]}
  pool: {title: Pool, text: Blind fish nudge you., actions: [{label: Catch some, effects: [{gain: meal}], goto: bats}, {label: Wade on, goto: bats}]}
  bats: {title: Bats, text: The roof rustles., actions: [{label: Soothe them, when: {has: kinship}, goto: hall}, {label: Wave a torch, cost: {torch: 1}, goto: hall}, {label: Run, effects: [{lose: {ep: 3}}], goto: hall}]}
  hall: {title: Hall, text: You rest among giant pillars., enter_once: [{do: eat}], actions: [{label: Follow a moan, goto: scout}, {label: Take the stair, goto: stair}]}
  scout: {title: Scout, text: A deepling lies wounded., actions: [{label: Heal him, when: {has: healing}, goto: friend}, {label: Use a salve, cost: {salve: 1}, goto: friend}, {label: Leave him, goto: stair}]}
  friend: {title: Friend, text: He names himself Orrec., enter_once: [{remember: orrec}], actions: [{label: Follow him, goto: town}]}
  stair: {title: Stair, text: One step looks too clean., actions: [{label: Step over, when: {has: sense}, goto: fungus}, {label: Descend, test: number, success: fungus, failure: darts}]}
  darts: {title: Darts, text: Darts hiss from the wall., enter_once: [{lose: {ep: 4}}], actions: [{label: Go on, goto: fungus}]}
  fungus: {title: Fungus, text: Mushrooms grow as tall as masts., actions: [{label: Pick the safe ones, when: {has: hunting}, effects: [{gain: berry}], goto: barrier}, {label: Taste one, test: number, success: {effects: [{gain: {ep: 3}}], goto: barrier}, failure: visions}, {label: Pass, goto: barrier}]}
  visions: {title: Visions, text: The floor begins to sing., actions: [{label: Shut it out, when: {has: mindshield}, goto: barrier}, {label: Endure, effects: [{lose: {ep: 4}}], goto: barrier}]}
  barrier: {title: Barrier, text: Deeplings level crossbows., actions: [{label: Show the token, when: {has: token}, goto: town}, {label: Show the seal, when: {has: seal}, goto: town}, {label: Go round, goto: chasm}]}
  town: {title: Town, text: The deepling town glows green., actions: [{label: Market, goto: bazaar}, {label: Elder, once: true, goto: elder}, {label: Inn, once: true, goto: inn}, {label: Leave, goto: shore}, {label: Ruined quarter, once: true, goto: ruins}]}
  bazaar: {title: Bazaar, text: The traders whisper prices., shop: deep, actions: [{label: Back, goto: town}]}
  elder: {title: Elder, text: The elder asks you to free her people., actions: [{label: Promise, effects: [{remember: promise}, {gain: frost_stone}], goto: town}, {label: Refuse, goto: town}]}
  inn: {title: Inn, text: A bed costs three crowns., actions: [{label: Sleep, cost: {crowns: 3}, effects: [{gain: {ep: 6}}], goto: night}, {label: Back, goto: town}]}
  night: {title: Night, text: Your latch lifts., actions: [{label: Be ready, when: {has: sense}, effects: [{gain: {crowns: 5}}], goto: town}, {label: Roll aside, goto: killer}]}
  killer: {title: Killer, text: A knife splits the pillow., combat: {like: fight, enemies: [{like: base, name: Hired knife, health: 16, stats: {cs: 16}}], victory: {effects: [{gain: {crowns: 8}}], goto: town}}}
  shore: {title: Shore, text: A black lake lies ahead., actions: [{label: Hire the ferry, cost: {crowns: 5}, goto: ferry}, {label: Go with Orrec, when: {has: orrec}, goto: ferry}, {label: Take the ledge, goto: chasm}]}
  ferry: {title: Ferry, text: Something follows the boat., actions: [{label: Speak to it, when: {has: kinship}, goto: isle}, {label: Throw it a meal, cost: {meal: 1}, goto: isle}, {label: Fight, goto: serpent}]}
  serpent: {title: Serpent, text: Coils break the water., combat: {like: fight, enemies: [{like: base, name: Lake serpent, health: 28, stats: {cs: 16}}], victory: isle}}
  isle: {title: Isle, text: A tomb stands on an islet., actions: [{label: Land, goto: tomb}, {label: Row on, goto: far_shore}]}
  tomb: {title: Tomb, text: The door bears a sun., actions: [{label: Speak the prince's name, when: {has: prince}, goto: crypt}, {label: Pry it, when: {has: pick}, goto: crypt}, {label: Will it open, when: {has: matter}, goto: crypt}, {label: Leave, goto: far_shore}]}
  crypt: {title: Crypt, text: A drowned prince holds a bright sword., actions: [{label: Offer the seal, cost: {seal: 1}, goto: blade}, {label: Seize it, goto: prince_fight}]}
  prince_fight: {title: Prince fight, text: His grief floods your mind., combat: {like: fight, enemies: [{like: base, name: Drowned prince, health: 22, stats: {cs: 17, immune: 1, psychic: 1}}], victory: blade}}
  blade: {title: Blade, text: The sword lights the vault., enter_once: [{gain: dawnblade}], actions: [{label: Leave, goto: far_shore}]}
  chasm: {title: Chasm, text: A chain bridge spans the gulf., actions: [{label: Cross, goto: midspan}, {label: Climb down, when: {has: rope}, goto: gulf}]}
  midspan: {title: Midspan, text: Wings beat overhead., combat: {like: fight, enemies: [{like: base, name: Gulf shrike, health: 18, stats: {cs: 16}}], victory: far_shore}, actions: [{label: Evade, test: risk, success: {effects: [{lose: {ep: 2}}], goto: far_shore}, failure: long_fall}]}
  gulf: {title: Gulf, text: An old knight's bones lie here., enter_once: [{gain: shield}, {gain: salve}], actions: [{label: Climb out, goto: far_shore}]}
  far_shore: {title: Far shore, text: The air grows hot., enter_once: [{do: eat}], actions: [{label: Follow the boot marks, when: {has: tracking}, goto: pens}, {label: Left tunnel, goto: vents}, {label: Right tunnel, goto: lair}]}
  vents: {title: Vents, text: Steam bursts at intervals., actions: [{label: Time it, test: number, success: cistern, failure: {effects: [{lose: {ep: 5}}], goto: cistern}}]}
  lair: {title: Lair, text: A salamander sleeps on slag., actions: [{label: Creep by, when: {has: camouflage}, goto: cistern}, {label: Spear it, cost: {spear: 1}, goto: cistern}, {label: Fight, goto: salamander}]}
  salamander: {title: Salamander, text: Its hide smokes., combat: {like: fight, enemies: [{like: base, name: Salamander, health: 24, stats: {cs: 17}}], victory: {effects: [{gain: {crowns: 10}}], goto: cistern}}}
  cistern: {title: Cistern, text: A great tank cools the forge., actions: [{label: Study the sluice, effects: [{remember: sluice}], goto: pens}, {label: Drink, effects: [{gain: {ep: 3}}], goto: pens}, {label: Swim the inlet, goto: conduit}]}
  pens: {title: Pens, text: Slaves stare through bars., actions: [{label: Unlock them, when: {has: brass_key}, goto: freed}, {label: Face the overseer, goto: overseer}, {label: Pass, goto: barracks}]}
  overseer: {title: Overseer, text: His whip uncoils., combat: {like: fight, enemies: [{like: base, name: Overseer, health: 22, stats: {cs: 17}}], victory: freed}}
  freed: {title: Freed, text: The slaves take up hammers., enter_once: [{remember: revolt}], actions: [{label: Take their shortcut, goto: library}, {label: Go on, goto: barracks}]}
  barracks: {title: Barracks, text: A garrison is quartered here., actions: [{label: Go through, branch: [{when: {has: revolt}, goto: stores}, {when: {has: alerted}, goto: patrol}, stores]}]}
  patrol: {title: Patrol, text: They were expecting you., combat: {like: fight, enemies: [{like: base, name: Guard, health: 15, stats: {cs: 15}}, {like: base, name: Guard, health: 15, stats: {cs: 15}}], victory: stores}, actions: [{label: Evade, goto: dungeon}]}
  dungeon: {title: Dungeon, text: You are thrown into a cell unarmed., enter_once: [{lose: sword}, {lose: axe}, {lose: spear}, {lose: {crowns: 50}}], actions: [{label: Slide the bolt, when: {has: matter}, goto: stores}, {label: Call Orrec, when: {has: orrec}, goto: stores}, {label: Rush the gaoler, test: number, success: stores, failure: sacrificed}]}
  stores: {title: Stores, text: The shelves are full., actions: [{label: Sword, once: true, effects: [{gain: sword}], goto: here}, {label: Food, once: true, effects: [{gain: {meal: 2}}], goto: here}, {label: Salve, once: true, effects: [{gain: salve}], goto: here}, {label: Go on, goto: library}]}
  library: {title: Library, text: Iron books hang on chains., actions: [{label: Read, goto: tome}, {label: Pass, goto: mirrors}]}
  tome: {title: Tome, text: The script claws at you., actions: [{label: Shield yourself, when: {has: mindshield}, effects: [{remember: true_name}], goto: mirrors}, {label: Read on, effects: [{lose: {ep: 5}}, {remember: true_name}], goto: mirrors}, {label: Stop, goto: mirrors}]}
  mirrors: {title: Mirrors, text: Your reflection steps out., actions: [{label: See through it, when: {has: sense}, goto: antechamber}, {label: Fight, goto: double}]}
  double: {title: Double, text: It knows your guard., combat: {like: fight, enemies: [{like: base, name: Reflection, health: 18, stats: {cs: 16, immune: 1}}], victory: antechamber}}
  antechamber: {title: Antechamber, text: Hammers thunder beyond the door., enter_once: [{do: eat}], actions: [{label: Gantry, goto: gantry}, {label: Door, goto: forge}]}
  gantry: {title: Gantry, text: A wheel juts over the fire., actions: [{label: Open the sluice, when: {has: sluice}, goto: flood}, {label: Drop on him, test: number, success: smith_weak, failure: {effects: [{lose: {ep: 4}}], goto: forge}}]}
  flood: {title: Flood, text: Steam fills the vault., actions: [{label: Leap down, goto: smith_weak}]}
  forge: {title: Forge, text: The Ash Smith turns., actions: [{label: Speak his name, when: {has: true_name}, goto: smith_weak}, {label: Attack, goto: smith}, {label: Kneel, goto: sacrificed}]}
  smith: {title: Smith, text: He lifts a white-hot hammer., combat: {like: fight, enemies: [{like: base, name: Ash Smith, health: 34, stats: {cs: 22, immune: 1, psychic: 1}}], victory: anvil}}
  smith_weak: {title: Smith weak, text: His fire gutters., combat: {like: fight, enemies: [{like: base, name: Ash Smith, health: 26, stats: {cs: 18, immune: 0, psychic: 1}}], victory: anvil}}
  anvil: {title: Anvil, text: The Forge still burns., actions: [{label: Cast in the frost stone, cost: {frost_stone: 1}, goto: quake}, {label: Cast in the blade, cost: {dawnblade: 1}, goto: quake}, {label: Break it by hand, effects: [{lose: {ep: 8}}], goto: quake}]}
  quake: {title: Quake, text: The mountain shudders., actions: [{label: Follow the slaves, when: {has: revolt}, goto: lift}, {label: Find the draught, when: {has: tracking}, goto: chimney}, {label: Run, test: risk, success: {effects: [{lose: {ep: 3}}], goto: chimney}, failure: buried}]}
  lift: {title: Lift, text: Many hands haul the cage., actions: [{label: Rise, goto: daylight}]}
  chimney: {title: Chimney, text: A crack shows stars., actions: [{label: Use rope, when: {has: rope}, goto: daylight}, {label: Climb, test: risk, success: daylight, failure: long_fall}]}
  daylight: {title: Daylight, text: Snow falls on your face., actions: [{label: Go home, branch: [{when: [{has: promise}, {has: revolt}], goto: two_peoples}, forge_quenched]}]}
  snowfield: {title: Snowfield, text: Cloud closes on the pass., actions: [{label: Follow goat tracks, when: {has: tracking}, goto: watchtower}, {label: Press on, goto: blizzard}]}
  blizzard: {title: Blizzard, text: The wind cuts to the bone., enter_once: [{lose: {ep: 2}}, {do: eat}], actions: [{label: Shelter, goto: ice_cave}, {label: Go on, test: number, success: watchtower, failure: crevasse}]}
  ice_cave: {title: Ice cave, text: A white cat has sheltered here first., actions: [{label: Share its warmth, when: {has: kinship}, effects: [{gain: {ep: 2}}], goto: watchtower}, {label: Fight, goto: snow_cat}]}
  snow_cat: {title: Snow cat, text: It springs., combat: {like: fight, enemies: [{like: base, name: Snow cat, health: 18, stats: {cs: 15}}], victory: {effects: [{gain: meal}], goto: watchtower}}}
  crevasse: {title: Crevasse, text: You hang by your elbows., actions: [{label: Use rope, cost: {rope: 1}, goto: watchtower}, {label: Let go, effects: [{lose: {ep: 5}}], goto: pool}]}
  watchtower: {title: Watchtower, text: A dead signaller holds his log., actions: [{label: Read it, effects: [{remember: watchword}, {remember: prince}], goto: shaft}, {label: Search the loft, goto: loft}]}
  loft: {title: Loft, text: Quivers and jars lie in straw., enter_once: [{gain: berry}, {gain: torch}], actions: [{label: Descend, goto: shaft}]}
  shaft: {title: Shaft, text: Warm air rises from a shaft., actions: [{label: Climb down, test: number, success: ramp, failure: {effects: [{lose: {ep: 3}}], goto: ramp}}, {label: Go round to the gate, goto: gate}]}
  ruins: {title: Ruins, text: Empty houses lean together., actions: [{label: The temple, goto: temple}, {label: The well, goto: well}, {label: Back, goto: town}]}
  temple: {title: Temple, text: A shade tends the altar., actions: [{label: Bow, goto: oracle}, {label: Rob the altar, goto: shade}]}
  shade: {title: Shade, text: Its touch is winter., combat: {like: fight, enemies: [{like: base, name: Shade, health: 16, stats: {cs: 15, immune: 1, psychic: 1}}], victory: {effects: [{gain: garnet}], goto: town}}}
  oracle: {title: Oracle, text: It tells you what the Smith was once called., enter_once: [{remember: true_name}], actions: [{label: Back, goto: town}]}
  well: {title: Well, text: A purse lies far below., actions: [{label: Lift it by will, when: {has: matter}, effects: [{gain: {crowns: 12}}], goto: town}, {label: Climb, when: {has: rope}, effects: [{gain: {crowns: 12}}], goto: town}, {label: Back, goto: town}]}
  conduit: {title: Conduit, text: The pipe narrows., actions: [{label: Hold your breath, test: number, success: stores, failure: grating}]}
  grating: {title: Grating, text: Bars block the way., actions: [{label: Lever them, when: {has: pick}, goto: stores}, {label: Heave, test: risk, success: {effects: [{lose: {ep: 4}}], goto: stores}, failure: drowned}]}
endings:
  two_peoples: {title: Two peoples, text: The deeplings swear friendship., keeps: [cs, crowns]}
  forge_quenched: {title: Forge quenched, text: The abbey bells ring., keeps: [cs, crowns]}
  fallen: {title: Fallen, text: Your mission is over., failure: true, when: {lacks: ep}}
  buried: {title: Buried, text: The roof comes down., failure: true}
  drowned: {title: Drowned, text: The pool keeps you., failure: true}
  long_fall: {title: Long fall, text: There is no bottom., failure: true}
  sacrificed: {title: Sacrificed, text: You feed the Forge., failure: true}
