# In the manner of Lone Wolf; model-written.
format: 1
id: lw-border-war
title: The Beacons of Varrow March
start: ashes
pages:
  rules: {title: Rules, text: "Your Combat Skill less the enemy's is the Combat Ratio, which with a number from 0 to 9 gives both losses. You carry two weapons, eight backpack items and fifty crowns. A missed meal costs 3 Endurance, and fighting unarmed costs 4 Combat Skill."}
values:
  combat_skill: {name: COMBAT SKILL, start: [pick, 10], visible: true}
  favoured: {name: Weaponskill in, start: 0, visible: true, shown_as: {look_up: favoured, table: {0: nothing, 1: Axe, 2: Sword, 3: Spear, 4: Mace, 5: Dagger}}}
resources:
  endurance: {name: ENDURANCE, max: [pick, 20]}
kinds:
  weapon: {name: Weapons, limit: 2}
  backpack: {name: Backpack, limit: 8}
  special: {name: Special Items}
items:
  crowns: {name: Gold Crown, plural: Gold Crowns, currency: true, max: 50}
  axe: {name: Axe, kind: weapon}
  sword: {name: Sword, kind: weapon}
  spear: {name: Spear, kind: weapon}
  mace: {name: Mace, kind: weapon}
  dagger: {name: Dagger, kind: weapon}
  meal: {name: Meal, plural: Meals, kind: backpack}
  rope: {name: Rope, kind: backpack}
  torch: {name: Torch, plural: Torches, kind: backpack}
  blanket: {name: Blanket, kind: backpack}
  cloak: {name: Enemy cloak, kind: backpack}
  heartwort: {name: Heartwort potion, kind: backpack, use: {label: Drink heartwort, when: {below: {endurance: endurance.max}}, cost: heartwort, effects: [gain: {endurance: 4}]}}
  redroot: {name: Redroot draught, kind: backpack, use: {label: Drink redroot, where: fights, free: true, when: {lacks: roused}, cost: redroot, effects: [gain: roused]}}
  seal: {name: Warden's seal, kind: special, max: 1}
  plans: {name: Invasion plans, kind: special, max: 1}
  mail: {name: Chainmail waistcoat, kind: special, max: 1}
  shield: {name: Shield, kind: special, max: 1}
  sunstone: {name: Sunstone, kind: special, max: 1}
events: [beacon_lit, knows_traitor, clans]
statuses:
  mending: {each: [{if: {lacks: fought}, then: [gain: endurance]}, lose: fought]}
  fought: {}
  roused: {name: Redroot, visible: true, lasts: fight}
traits:
  disciplines:
    name: Disciplines
    pick: 5
    options:
      camouflage: {name: Camouflage}
      hunting: {name: Hunting, description: You need no Meal except in barren country.}
      sixth_sense: {name: Sixth Sense}
      tracking: {name: Tracking}
      healing: {name: Healing, description: Restores 1 Endurance for each section without combat., effects: [gain: mending]}
      weaponskill: {name: Weaponskill, description: Adds 2 with one weapon., effects: [set: {favoured: 1d5}]}
      mindshield: {name: Mindshield}
      mindblast: {name: Mindblast, description: Adds 2 unless the enemy is immune.}
      kinship: {name: Animal Kinship}
      mind_over_matter: {name: Mind Over Matter}
formulas:
  pick: {dice: 1, faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
  ratio:
    - combat_skill
    - {minus: foe.cs}
    - {if: {lacks: weapon}, then: -4}
    - {if: {has: shield}, then: 2}
    - {if: {has: roused}, then: 2}
    - {if: {has: mindblast, lacks: foe.immune}, then: 2}
    - {if: {has: foe.psychic, lacks: mindshield}, then: -2}
    - if: {any: [{equals: {favoured: 1}, has: axe}, {equals: {favoured: 2}, has: sword}, {equals: {favoured: 3}, has: spear}, {equals: {favoured: 4}, has: mace}, {equals: {favoured: 5}, has: dagger}]}
      then: 2
  # The Combat Results Table, by ratio and then by number picked. 99 kills outright.
  enemy_loss:
    look_up: ratio
    table:
      -11: {look_up: total, table: {0: 6, 1: 0, 5: 1, 6: 2, 7: 3, 8: 4, 9: 5}}
      -10: {look_up: total, table: {0: 7, 1: 0, 4: 1, 5: 2, 6: 3, 7: 4, 8: 5, 9: 6}}
      -8: {look_up: total, table: {0: 8, 1: 0, 3: 1, 4: 2, 5: 3, 6: 4, 7: 5, 8: 6, 9: 7}}
      -6: {look_up: total, table: {0: 9, 1: 0, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 7, 9: 8}}
      -4: {look_up: total, table: {0: 10, 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9}}
      -2: {look_up: total, table: {0: 11, 1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10}}
      0: {look_up: total, table: {0: 12, 1: 3, 2: 4, 3: 5, 4: 6, 5: 7, 6: 8, 7: 9, 8: 10, 9: 11}}
      1: {look_up: total, table: {0: 14, 1: 4, 2: 5, 3: 6, 4: 7, 5: 8, 6: 9, 7: 10, 8: 11, 9: 12}}
      3: {look_up: total, table: {0: 16, 1: 5, 2: 6, 3: 7, 4: 8, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14}}
      5: {look_up: total, table: {0: 18, 1: 6, 2: 7, 3: 8, 4: 9, 5: 10, 6: 11, 7: 12, 8: 14, 9: 16}}
      7: {look_up: total, table: {0: 99, 1: 7, 2: 8, 3: 9, 4: 10, 5: 11, 6: 12, 7: 14, 8: 16, 9: 18}}
      9: {look_up: total, table: {0: 99, 1: 8, 2: 9, 3: 10, 4: 11, 5: 12, 6: 14, 7: 16, 8: 18, 9: 99}}
      11: {look_up: total, table: {0: 99, 1: 9, 2: 10, 3: 11, 4: 12, 5: 14, 6: 16, 7: 18, 8: 99}}
  own_loss:
    look_up: ratio
    table:
      -11: {look_up: total, table: {0: 0, 1: 99, 3: 8, 5: 7, 6: 6, 7: 5, 8: 4, 9: 3}}
      -10: {look_up: total, table: {0: 0, 1: 99, 2: 8, 3: 7, 5: 6, 7: 5, 8: 4, 9: 3}}
      -8: {look_up: total, table: {0: 0, 1: 8, 2: 7, 3: 6, 5: 5, 7: 4, 8: 3, 9: 2}}
      -6: {look_up: total, table: {0: 0, 1: 6, 3: 5, 5: 4, 7: 3, 8: 2, 9: 0}}
      -4: {look_up: total, table: {0: 0, 1: 6, 2: 5, 4: 4, 6: 3, 7: 2, 8: 1, 9: 0}}
      -2: {look_up: total, table: {0: 0, 1: 5, 3: 4, 5: 3, 6: 2, 8: 1, 9: 0}}
      0: {look_up: total, table: {0: 0, 1: 5, 2: 4, 4: 3, 5: 2, 7: 1, 8: 0}}
      1: {look_up: total, table: {0: 0, 1: 5, 2: 4, 3: 3, 5: 2, 7: 1, 8: 0}}
      3: {look_up: total, table: {0: 0, 1: 4, 2: 3, 4: 2, 6: 1, 8: 0}}
      5: {look_up: total, table: {0: 0, 1: 4, 2: 3, 4: 2, 6: 1, 7: 0}}
      7: {look_up: total, table: {0: 0, 1: 4, 2: 3, 3: 2, 6: 1, 7: 0}}
      9: {look_up: total, table: {0: 0, 1: 3, 3: 2, 6: 1, 7: 0}}
      11: {look_up: total, table: {0: 0, 1: 3, 2: 2, 5: 1, 7: 0}}
effects:
  eat_barren: [{if: {has: meal}, then: [lose: meal], else: [say: You go hungry., lose: {endurance: 3}]}]
  eat: [{if: {lacks: hunting}, then: [do: eat_barren]}]
tests:
  even: {name: Random Number Table, roll: pick, difficulty: 5}
  evade: {name: Evade, roll: pick, effects: [lose: {endurance: own_loss}]}
shops:
  sutler:
    name: The sutler's wagon
    currency: crowns
    sells: {sword: 4, spear: 5, mace: 4, dagger: 2, meal: 1, rope: 2, torch: 1, blanket: 2, heartwort: {price: 5, stock: 2}, redroot: {price: 6, stock: 1}}
    buys: {axe: 2, sword: 3, spear: 3, mace: 3, dagger: 1}
enemies:
  soldier: {health: 20, stats: {cs: 13, immune: 0, psychic: 0}}
combats:
  crt:
    health: endurance
    show_stats: {cs: COMBAT SKILL}
    defeat: dead
    enemy_turn: {goto: here}
    actions:
      - {label: Fight, test: {name: Combat Results Table, roll: pick, effects: [gain: fought, lose: {foe.health: enemy_loss, endurance: own_loss}]}, then: here}
scenes:
  ashes: {text: "The Ghorrim crossed the border at night, and you are the last of the Wardens of Varrow.", enter_once: [gain: {axe: 1, meal: 1, crowns: pick}], actions: [{label: Search the ruins, goto: armoury}]}
  armoury: {text: "You have time to drag one thing from the burning armoury.", actions: [{label: A sword, effects: [gain: sword], goto: master}, {label: Chainmail, effects: [gain: mail, gain: {endurance.max: 4}, gain: {endurance: 4}], goto: master}, {label: A shield, effects: [gain: shield], goto: master}, {label: Two meals and a potion, effects: [gain: {meal: 2, heartwort: 1}], goto: master}]}
  master: {text: "The dying Marshal gives you her seal and bids you light the beacon and warn the Queen.", enter: [gain: seal], actions: [{label: Try the stables, goto: stables}, {label: Slip out on foot, goto: fork}]}
  stables: {text: "A looter is leading out the last mare.", actions: [{label: Bid her throw him, when: {has: kinship}, goto: ride}, {label: Attack, goto: looter}]}
  looter: {text: "He drops the reins and lifts a mace.", combat: {like: crt, enemies: [{like: soldier, name: Looter, health: 14, stats: {cs: 11}}], victory: {effects: [gain: {mace: 1, crowns: 4}], goto: ride}}}
  ride: {text: "A winged shadow follows you down the highway.", actions: [{label: Gallop, test: even, success: refugees, failure: thrown}, {label: Abandon the mare for the trees, goto: forest}]}
  thrown: {text: "Talons sweep you from the saddle.", enter: [lose: {endurance: 2}], combat: {like: crt, enemies: [{like: soldier, name: Skreel, stats: {cs: 15}}], victory: refugees}, actions: [{label: Evade, test: evade, then: forest}]}
  fork: {text: "The path divides between forest and fen.", actions: [{label: Read the tracks, once: true, when: {has: tracking}, text: A patrol has gone into the forest., goto: here}, {label: Take the forest, goto: forest}, {label: Take the fen, goto: fen}]}
  forest: {text: "A patrol is coming through the bracken.", actions: [{label: Melt into the leaves, when: {has: camouflage}, goto: overhear}, {label: Lie flat, test: even, success: overhear, failure: patrol}, {label: Attack, goto: patrol}]}
  overhear: {text: "They joke about how cheaply Chancellor Maur was bought.", enter: [remember: knows_traitor], actions: [{label: Creep on, goto: burner}]}
  patrol: {text: "You must fight them as one enemy.", combat: {like: crt, enemies: [{like: soldier, name: Ghorrim Patrol, stats: {cs: 14}}], victory: bodies}, actions: [{label: Evade, when: {at_least: {round: 2}}, test: evade, then: fen}]}
  bodies: {text: "The dead have no more use for their gear.", enter: [gain: {crowns: 6}], actions: [{label: Take a spear, once: true, effects: [gain: spear], goto: here}, {label: Take a cloak, once: true, effects: [gain: cloak], goto: here}, {label: Go on, goto: burner}]}
  burner: {text: "A charcoal burner lies wounded by his kiln.", actions: [{label: Heal him, when: {has: healing}, goto: gift}, {label: Give him heartwort, cost: heartwort, goto: gift}, {label: Take a torch and go, effects: [gain: torch], goto: camp}]}
  gift: {text: "He presses on you a stone that holds the daylight.", enter: [gain: sunstone], actions: [{label: Go on, goto: camp}]}
  fen: {text: "Lights bob over the black water.", actions: [{label: Trust your senses, when: {any: [has: sixth_sense, has: tracking]}, goto: barrow}, {label: Follow the lights, goto: mire}, {label: Wade the channel, goto: eel}]}
  mire: {text: "You sink to the waist.", actions: [{label: Shed your food and crawl, effects: [set: {meal: 0}], goto: barrow}, {label: Lunge for a root, test: {like: even, difficulty: 2}, success: barrow, failure: bog}]}
  eel: {text: "A coil tightens round your knees.", combat: {like: crt, enemies: [{like: soldier, name: Fen Eel, health: 16, stats: {cs: 12}}], victory: barrow}}
  barrow: {text: "An ancient Warden's barrow is barred from within.", actions: [{label: Lift the bar by thought, when: {has: mind_over_matter}, goto: bier}, {label: Break in, goto: guardian}, {label: Pass by, goto: camp}]}
  guardian: {text: "Its keeper has no mind to blast.", combat: {like: crt, enemies: [{like: soldier, name: Barrow Keeper, health: 18, stats: {cs: 15, immune: 1}}], victory: bier}}
  bier: {text: "A sunstone shines upon the bier.", enter: [gain: sunstone], actions: [{label: Take the dagger too, effects: [gain: dagger], goto: camp}, {label: Leave, goto: camp}]}
  camp: {text: "Night falls and you must eat.", enter: [do: eat], actions: [{label: Find the highway, goto: refugees}]}
  refugees: {text: "Wolf riders are closing on a cart full of children.", actions: [{label: Panic the wolves, when: {has: kinship}, goto: thanks}, {label: Stand in the road, goto: rider}, {label: Hurry past, goto: ford_town}]}
  rider: {text: "The leader lowers his lance.", combat: {like: crt, enemies: [{like: soldier, name: Wolf Rider, health: 22, stats: {cs: 15}}], victory: thanks}}
  thanks: {text: "The carter gives you what he can.", enter: [gain: {meal: 2, blanket: 1, crowns: 5}], actions: [{label: Go on, goto: ford_town}]}
  ford_town: {text: "Ashford is packing to leave.", actions: [{label: Find the sutler, goto: sutler}, {label: Try the inn, once: true, goto: inn}, {label: Report to the captain, goto: captain}]}
  sutler: {text: "The sutler will be the last to go.", shop: sutler, actions: [{label: Leave, goto: ford_town}]}
  inn: {text: "A friendly courier offers you his stew.", actions: [{label: Heed your unease, when: {has: sixth_sense}, goto: spy}, {label: Eat, goto: poison}, {label: Pay for a bed instead, cost: {crowns: 2}, effects: [gain: {endurance: 3}], goto: ford_town}]}
  poison: {text: "It tastes of almonds.", enter: [lose: {endurance: 5}], actions: [{label: Overturn the table, goto: spy}]}
  spy: {text: "The courier has a blade up each sleeve.", combat: {like: crt, enemies: [{like: soldier, name: Poisoner, health: 18, stats: {cs: 14}}], victory: letter}}
  letter: {text: "His orders are in the hand of Chancellor Maur.", enter: [remember: knows_traitor, gain: {crowns: 9}], actions: [{label: Leave, goto: ford_town}]}
  captain: {text: "Captain Ilse has sixty men to hold the bridge.", actions: [{label: Stand with them, goto: arrows}, {label: Buy a boat, cost: {crowns: 6}, goto: river}, {label: Swim, goto: swim}, {label: Throw away the seal and flee, goto: deserter}]}
  arrows: {text: "The sky darkens with arrows.", actions: [{label: Raise your shield, when: {has: shield}, goto: bridge}, {label: Duck, test: even, success: bridge, failure: {effects: [lose: {endurance: {if: {has: mail}, then: 2, else: 4}}], goto: bridge}}]}
  bridge: {text: "Their champion walks out alone.", combat: {like: crt, enemies: [{like: soldier, name: Ghorrim Champion, health: 26, stats: {cs: 17}}], victory: held}, actions: [{label: Evade into the river, test: evade, then: swim}]}
  held: {text: "The bridge holds, and Ilse's surgeon sees to you.", enter: [gain: {endurance: 6, redroot: 1, cloak: 1}], actions: [{label: Head for the hills, goto: ridge}]}
  river: {text: "A chain has been slung across the current.", actions: [{label: Draw its pin by thought, when: {has: mind_over_matter}, goto: ridge}, {label: Shoot under it, test: even, success: ridge, failure: swim}]}
  swim: {text: "The river is dragging you under.", enter: [lose: {endurance: 2}], actions: [{id: shed, for_each: weapon, label: "Let go of your {this.item}", effects: [lose: this.item], goto: ridge}, {label: Struggle on, effects: [lose: {endurance: 3}], goto: ridge}]}
  ridge: {text: "You eat on a ridge above the enemy's main camp.", enter: [do: eat], actions: [{label: Go down among the tents, goto: pickets}, {label: Make for the mountains, goto: foothills}]}
  pickets: {text: "Sentries pace between the fires.", actions: [{label: Walk in disguised, when: {any: [has: cloak, has: camouflage]}, goto: tents}, {label: Crawl, test: even, success: tents, failure: caught}]}
  caught: {text: "You wake in a cage without weapons or money.", enter: [set: {axe: 0, sword: 0, spear: 0, mace: 0, dagger: 0, crowns: 0}], actions: [{label: Turn the lock by thought, when: {has: mind_over_matter}, goto: rack}, {label: Jump the gaoler, goto: gaoler}, {label: Await your chance, goto: gallows}]}
  gaoler: {text: "He is slow and very large.", combat: {like: crt, enemies: [{like: soldier, name: Gaoler, health: 18, stats: {cs: 11}}], victory: rack}}
  rack: {text: "You snatch a sword from the rack.", enter: [gain: sword], actions: [{label: Run, goto: pursuit}]}
  tents: {text: "You pass a black pavilion, a stockade and the stores.", actions: [{label: Enter the pavilion, once: true, goto: pavilion}, {label: Open the stockade, once: true, goto: stockade}, {label: Raid the stores, once: true, effects: [gain: {meal: 3, rope: 1}], goto: here}, {label: Get out, goto: pursuit}]}
  pavilion: {text: "A blind seer sits beside the map case.", actions: [{label: Veil your mind, when: {has: mindshield}, goto: maps}, {label: Strike, goto: seer}]}
  seer: {text: "His thoughts go into you like nails.", combat: {like: crt, enemies: [{like: soldier, name: Blind Seer, health: 16, stats: {cs: 15, psychic: 1, immune: 1}}], victory: maps}}
  maps: {text: "The plans show where the blow will fall.", enter: [gain: plans], actions: [{label: Slip out, goto: tents}]}
  stockade: {text: "A hill chief's daughter swears to bring her people to the war.", enter: [remember: clans], actions: [{label: Send her off, test: {like: even, difficulty: 3}, success: tents, failure: caught}]}
  pursuit: {text: "Horns sound and the dogs are loosed.", actions: [{label: Hide your trail, when: {any: [has: tracking, has: kinship]}, goto: foothills}, {label: Turn at bay, goto: dogs}]}
  dogs: {text: "They come in a pack.", combat: {like: crt, enemies: [{like: soldier, name: War Dogs}], victory: foothills}}
  foothills: {text: "Nothing lives on these slopes, so even a hunter needs a Meal.", enter: [do: eat_barren], actions: [{label: Take the pass, goto: pass}, {label: Take the mine, goto: mine}]}
  pass: {text: "Snow closes in at dusk.", actions: [{label: Wrap up, when: {has: blanket}, goto: chasm}, {label: Keep moving, effects: [lose: {endurance: 3}], goto: chasm}, {label: Shelter in a cave, goto: cave}]}
  cave: {text: "The cave has a bear in it.", actions: [{label: Ask its leave, when: {has: kinship}, effects: [gain: {endurance: 2}], goto: chasm}, {label: Fight, goto: bear}]}
  bear: {text: "It fills the cave mouth.", combat: {like: crt, enemies: [{like: soldier, name: Cave Bear, health: 24, stats: {cs: 15}}], victory: {effects: [gain: {meal: 2}], goto: chasm}}}
  chasm: {text: "The footbridge has been cut.", actions: [{label: Use your rope, cost: rope, goto: tower}, {label: Leap, test: {like: even, roll: [pick, {if: {has: hunting}, then: 2}], difficulty: 3}, success: tower, failure: fell}, {label: Go back by the mine, effects: [do: eat_barren], goto: mine}]}
  mine: {text: "The adit is pitch black.", actions: [{label: Hold up the sunstone, when: {has: sunstone}, goto: galleries}, {label: Burn a torch, cost: torch, goto: galleries}, {label: Grope forward, goto: crawler}]}
  crawler: {text: "Something with many legs has the advantage of the dark.", combat: {like: crt, enemies: [{like: soldier, name: Pit Crawler, health: 18, stats: {cs: 17}}], victory: galleries}}
  galleries: {text: "A ladder rises beside a rotten ore lift.", actions: [{label: Climb, effects: [lose: endurance], goto: tower}, {label: Ride the lift, test: {like: even, difficulty: 1}, success: paybox, failure: fell}]}
  paybox: {text: "The lift stops at the paymaster's room.", enter: [gain: {crowns: 12, torch: 1}], actions: [{label: Go up to daylight, goto: tower}]}
  tower: {text: "A black banner hangs from the beacon tower.", actions: [{label: Go in, goto: beacon_guard}, {label: Leave it dark, goto: descent}]}
  beacon_guard: {text: "An officer holds the stair.", combat: {like: crt, enemies: [{like: soldier, name: Iron Ensign, health: 22, stats: {cs: 16}}], victory: pyre}, actions: [{label: Evade, test: evade, then: descent}]}
  pyre: {text: "The pyre is wet.", actions: [{label: Use the sunstone, when: {has: sunstone}, goto: blaze}, {label: Use a torch, cost: torch, goto: blaze}, {label: Strike flint, test: even, success: blaze, failure: descent}]}
  blaze: {text: "Peak after peak answers your fire.", enter: [remember: beacon_lit], actions: [{label: Go down, goto: descent}]}
  descent: {text: "You halt to eat within sight of Caer Ondry.", enter: [do: eat], actions: [{label: Approach the gate, goto: gate}]}
  gate: {text: "The gate sergeant has orders to admit no Wardens.", actions: [{label: Show the seal, when: {has: seal}, goto: chancellor}, {label: Slip him ten crowns, cost: {crowns: 10}, goto: infirmary}, {label: Try the culvert, effects: [lose: {endurance: 2}], goto: audience}]}
  chancellor: {text: "Chancellor Maur invites you to wait in a quiet room.", actions: [{label: Denounce him, when: {any: [has: knows_traitor, has: sixth_sense]}, goto: unmasked}, {label: Follow him, goto: quiet_room}]}
  quiet_room: {text: "A crossbow clicks behind the arras.", actions: [{label: Dive, test: {like: even, difficulty: 3}, success: unmasked, failure: betrayed}]}
  unmasked: {text: "Maur's face slides off the thing that wore it.", combat: {like: crt, enemies: [{like: soldier, name: Skinthief, stats: {cs: 16, psychic: 1}}], victory: infirmary}}
  infirmary: {text: "The Queen's physician binds your wounds.", enter: [gain: {endurance: 10}], actions: [{label: Go to the Queen, goto: audience}]}
  audience: {text: "The Queen asks what hope you bring.", actions: [{label: Lay out the plans, when: {has: plans}, goto: ambush}, {label: Promise that help is coming, when: {any: [has: beacon_lit, has: clans]}, goto: walls}, {label: Urge her to flee by sea, goto: exile}]}
  ambush: {text: "Her knights catch the host in the ford and open you a road to its lord.", actions: [{label: Ride for the banner, goto: challenge}]}
  walls: {text: "The ladders come up before the help does.", combat: {like: crt, enemies: [{like: soldier, name: Stormers, health: 24, stats: {cs: 15}}], victory: challenge}}
  challenge: {text: "Warlord Uzhmar waits in a darkness of his own making.", actions: [{label: Hurl the sunstone, cost: sunstone, goto: dazzled}, {label: Charge, goto: warlord}, {label: Leave him to the army, branch: [{when: {has: [beacon_lit, clans]}, goto: truce}, {goto: sacked}]}]}
  dazzled: {text: "Daylight strips him of his sorcery.", combat: {like: crt, enemies: [{like: soldier, name: Uzhmar, health: 28, stats: {cs: 17}}], victory: triumph}}
  warlord: {text: "He strikes at body and mind together.", combat: {like: crt, enemies: [{like: soldier, name: Uzhmar, health: 32, stats: {cs: 20, psychic: 1, immune: 1}}], victory: triumph}}
endings:
  dead: {title: Your life and your mission end here, when: {lacks: endurance}, failure: true}
  bog: {title: The fen keeps you, failure: true}
  deserter: {title: No Wardens left, failure: true}
  gallows: {title: The chance never comes, failure: true}
  fell: {title: The mountain's floor, failure: true}
  betrayed: {title: A quiet room, failure: true}
  exile: {title: A crown without a country, failure: true}
  sacked: {title: Caer Ondry burns, failure: true}
  truce: {title: The border holds for a year}
  triumph: {title: Marshal of the March}
