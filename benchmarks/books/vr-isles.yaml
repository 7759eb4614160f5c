# In the manner of the Virtual Reality gamebooks; model-written.
format: 1
id: vr-isles
title: The Cinnamon Isles
start: prison
inventory: {slots: 8}
resources:
  life: {name: Life Points, max: 10}
values:
  weeks: {name: Weeks at sea, visible: true, scope: run}
traits:
  skills:
    name: Skills
    pick: 4
    options:
      agility: {name: Agility}
      brawling: {name: Brawling}
      charms: {name: Charms, effects: [gain: amulet]}
      cunning: {name: Cunning}
      folklore: {name: Folklore}
      marksman: {name: Marksmanship, effects: [gain: pistol]}
      roguery: {name: Roguery}
      seafaring: {name: Seafaring}
      spells: {name: Spells, effects: [gain: wand]}
      streetwise: {name: Streetwise}
      swordplay: {name: Swordplay, effects: [gain: sword]}
      wilderness: {name: Wilderness Lore}
items:
  real: {name: Real, plural: Reals, currency: true}
  amulet: {name: Amulet, max: 1}
  pistol: {name: Pistol, max: 1}
  wand: {name: Wand, max: 1}
  sword: {name: Sword, max: 1}
  water: {name: Water cask}
  rope: {name: Rope}
  mirror: {name: Mirror}
  conch: {name: Conch}
  chart: {name: Chart}
  ruby: {name: Ruby}
  monkey: {name: Monkey}
  ledger: {name: Governor's ledger}
  tonic: {name: Tonic, use: {cost: tonic, when: {below: {life: 10}}, effects: [gain: {life: 4}]}}
events: [albatross, brimstone, cutlass, driftwood, ember, fathom]
shops:
  bazaar:
    currency: real
    sells: {sword: 10, pistol: 14, amulet: 12, wand: 20, rope: {price: 2, stock: 1}, mirror: {price: 4, stock: 1}, tonic: {price: 7, stock: 2}, water: {price: 2, stock: 1}}
    buys: {ruby: 30, sword: 5, pistol: 7, conch: 10, monkey: 3}
scenes:
  prison: {text: The Governor has your ship and means to hang you., enter_once: [gain: {real: 12}], actions: [{label: Pick the lock, when: {has: roguery}, goto: guardroom}, {label: Sham plague, when: {has: cunning}, goto: harbour}, {label: Bribe the turnkey, cost: {real: 6}, goto: harbour}, {label: Rush him, goto: scuffle}]}
  scuffle: {text: He has a cudgel., enter: [lose: {life: {if: {has: brawling}, then: 1, else: 2}}], actions: [{label: Step over him, goto: guardroom}]}
  guardroom: {text: Another prisoner calls out., actions: [{label: Free her, effects: [remember: cutlass], goto: roofs}, {label: Take the strongbox, effects: [gain: {real: 10}], goto: harbour}]}
  roofs: {text: Muskets follow you over the tiles., enter: [{if: {lacks: agility}, then: [lose: life]}], actions: [{label: Drop to the quay, goto: harbour}]}
  harbour: {text: There is time to load one thing in the skiff., actions: [{label: Water, effects: [gain: water], goto: sea}, {label: Rope, effects: [gain: rope], goto: sea}]}
  sea: {text: An albatross settles on the mast., actions: [{label: Eat it, effects: [gain: {life: 2}, remember: albatross], goto: course}, {label: Follow it, when: {any: [has: seafaring, has: folklore]}, goto: green}, {label: Let it be, goto: course}]}
  course: {text: Smoke rises to the north., actions: [{label: North, effects: [gain: weeks], goto: volcano}, {label: West, effects: [gain: weeks], goto: calm}]}
  calm: {text: The wind dies., actions: [{label: Drink, cost: water, goto: hulk}, {label: Conjure a breeze, when: {has: [spells, wand]}, goto: green}, {label: Endure, effects: [lose: {life: {if: {has: wilderness}, then: 1, else: 3}}, gain: weeks], goto: hulk}]}
  hulk: {text: A grey ship drifts by., actions: [{label: Board, goto: cabin}, {label: Row on, goto: green}]}
  cabin: {text: Her dead captain wants a letter carried., actions: [{label: Promise, effects: [remember: driftwood], goto: green}, {label: Steal his chart, effects: [gain: chart, {if: {not: {has: [charms, amulet]}}, then: [lose: {life: 2}]}], goto: green}]}
  volcano: {text: Black sand burns your feet., actions: [{label: Climb, goto: crater}, {label: Forage, effects: [gain: {life: [1, wilderness]}], goto: village}]}
  crater: {text: A ruby glows on a ledge., actions: [{label: Leap, when: {has: agility}, goto: salamander}, {label: Rope down, cost: rope, goto: salamander}, {label: Scramble, effects: [lose: {life: 3}], goto: salamander}, {label: Leave, goto: village}]}
  salamander: {text: The ruby is an egg and its mother is here., actions: [{label: Take it, effects: [gain: ruby, remember: brimstone], goto: village}, {label: Roll it back to her, effects: [remember: ember], goto: village}]}
  village: {text: The islanders ask for a tale., actions: [{label: Tell one, when: {any: [has: folklore, has: cunning]}, effects: [gain: conch], goto: strait}, {label: Work instead, effects: [gain: [weeks, water]], goto: strait}, {label: Sail, goto: strait}]}
  green: {text: A green island smells of spice., actions: [{label: Go inland, goto: grove}, {label: Walk the beach, goto: mermaid}]}
  grove: {text: A snake has a monkey in its coils., actions: [{label: Shoot, when: {has: [marksman, pistol]}, effects: [gain: monkey], goto: spring}, {label: Wrestle, effects: [lose: {life: [2, {minus: brawling}]}, gain: monkey], goto: spring}, {label: Pass, goto: spring}]}
  spring: {text: Sweet water makes you drowsy., actions: [{label: Sleep, effects: [gain: {life: 3, weeks: 2}], goto: strait}, {label: Go, goto: strait}]}
  mermaid: {text: A mermaid is tangled in a net., actions: [{label: Free her, effects: [remember: fathom, gain: weeks], goto: strait}, {label: Rob her, effects: [gain: conch], goto: strait}]}
  strait: {text: Breakers guard the free port., actions: [{label: Thread them, when: {any: [has: seafaring, has: chart]}, goto: port}, {label: Go round, effects: [gain: weeks], goto: port}, {label: Chance it, goto: wreck}]}
  wreck: {text: You swim the last mile., enter: [lose: {life: 2}, set: {real: {divide: real, by: 2}}], actions: [{label: Walk to town, goto: port}]}
  port: {text: Nobody in Port Clove asks names., actions: [{label: Bazaar, goto: bazaar}, {label: Tavern, once: true, goto: tavern}, {label: Find the widow, once: true, when: {has: driftwood}, goto: widow}, {label: Lodge a week, cost: {real: 3}, effects: [gain: {life: 3, weeks: 1}], goto: here}, {label: Seek a ship, goto: docks}]}
  bazaar: {text: Everything here was stolen., shop: bazaar, actions: [{label: Back, goto: port}]}
  tavern: {text: A sharper shuffles cards., actions: [{label: Outcheat him, when: {any: [has: roguery, has: streetwise]}, effects: [gain: {real: 18}], goto: port}, {label: Play, cost: {real: 5}, goto: port}, {label: Accuse him, goto: brawl}]}
  brawl: {text: Tables fly., enter: [lose: {life: {if: {has: brawling}, then: 1, else: 3}}, gain: {real: 12}], actions: [{label: Leave, goto: port}]}
  widow: {text: She gives you his savings., enter: [gain: {real: 25}], actions: [{label: Leave, goto: port}]}
  docks: {text: A sloop lies idle., actions: [{label: Charter her, cost: {real: 25}, goto: voyage}, {label: Call in your favour, when: {has: cutlass}, goto: voyage}, {label: Sign as master, when: {has: seafaring}, goto: voyage}, {label: Stow away, goto: bilge}]}
  bilge: {text: You are found and flogged., enter: [lose: {life: 2}, gain: weeks], actions: [{label: Work your passage, goto: voyage}]}
  voyage: {text: You sail for the Governor's island., enter: [gain: weeks], actions: [{label: Hold course, branch: [{when: {has: albatross}, goto: storm}, sirens]}]}
  storm: {text: The storm has white wings., actions: [{label: Hold up the amulet, when: {has: charms}, cost: amulet, goto: sirens}, {label: Blow the conch, cost: conch, goto: sirens}, {label: Ride it out, effects: [lose: {life: [3, {minus: seafaring}]}], goto: sirens}]}
  sirens: {text: Singing comes off the rocks., actions: [{label: Tie yourself on, when: {has: rope}, goto: kraken}, {label: Wax your ears, when: {any: [has: folklore, has: cunning]}, goto: kraken}, {label: Listen, goto: overboard}]}
  overboard: {text: You are over the rail., actions: [{label: Call the mermaid, when: {has: fathom}, goto: cove}, {label: Shed your purse and swim, effects: [set: {real: 0}, lose: {life: 2}], goto: kraken}, {label: Swim toward the song, goto: drowned}]}
  kraken: {text: An arm comes over the side., actions: [{label: Hack, when: {has: [swordplay, sword]}, goto: cove}, {label: Shoot the eye, when: {has: [marksman, pistol]}, goto: cove}, {label: Show it a mirror, cost: mirror, goto: cove}, {label: Fend it off, effects: [lose: {life: 2}], goto: cove}]}
  cove: {text: You land by night., actions: [{label: Jungle, goto: jungle}, {label: Town, goto: town}, {label: Cliff, when: {any: [has: agility, has: rope]}, goto: garden}]}
  jungle: {text: Everything here stings., enter: [{if: {lacks: wilderness}, then: [lose: {life: 2}, gain: weeks]}], actions: [{label: Push through, goto: garden}]}
  town: {text: Your face is on every wall., actions: [{label: Take the alleys, when: {has: streetwise}, goto: ball}, {label: Buy a mask, cost: {real: 8}, goto: ball}, {label: Run for it, goto: watch}]}
  watch: {text: The watch corners you., enter: [lose: {life: {if: {any: [has: [swordplay, sword], has: brawling]}, then: 1, else: 3}}], actions: [{label: Vault a wall, goto: garden}, {label: Surrender, goto: hanged}]}
  garden: {text: Mastiffs patrol the lawn., actions: [{label: Charm them, when: {any: [has: wilderness, has: [spells, wand]]}, goto: study}, {label: Sprint, effects: [lose: {life: [2, {minus: agility}]}], goto: study}]}
  ball: {text: The King's envoy is among the dancers., actions: [{label: Slip upstairs, goto: study}, {label: Speak now, goto: envoy}]}
  study: {text: The ledger is behind bars., actions: [{label: Send the monkey, when: {has: monkey}, goto: proof}, {label: Pick the lock, when: {has: roguery}, goto: proof}, {label: Breathe on the iron, when: {has: ember}, goto: proof}, {label: Force it, effects: [lose: {life: 2}], goto: proof}, {label: Go for the Governor, goto: deck}]}
  proof: {text: It lists every ship he sank., enter: [gain: ledger], actions: [{label: Find the envoy, goto: envoy}, {label: Find the Governor, goto: deck}]}
  envoy: {text: She asks for evidence., actions: [{label: Give the ledger, cost: ledger, goto: flight}, {label: Give a ruby, cost: ruby, goto: flight}, {label: Give your word, goto: hanged}]}
  flight: {text: The Governor bolts for your old ship., actions: [{label: Take your pardon, goto: pardon}, {label: Give chase, goto: deck}]}
  deck: {text: His sorcerer raises a hand of fire., enter: [{if: {has: brimstone}, then: [lose: life]}], actions: [{label: Counter it, when: {any: [has: [spells, wand], has: [charms, amulet], has: ember]}, goto: duel}, {label: Douse him, cost: water, goto: duel}, {label: Charge, effects: [lose: {life: 3}], goto: duel}]}
  duel: {text: The Governor draws., actions: [{label: Fence, when: {has: [swordplay, sword]}, effects: [lose: life], goto: helm}, {label: Fire, when: {has: [marksman, pistol]}, goto: helm}, {label: Loose the boom, when: {any: [has: seafaring, has: cunning]}, effects: [lose: life], goto: helm}, {label: Grapple, effects: [lose: {life: [4, {minus: brawling}]}], goto: helm}]}
  helm: {text: The wheel knows your hands., actions: [{label: Make sail, goto: won}]}
endings:
  won: {title: Captain again}
  pardon: {title: Pardoned and ashore}
  dead: {title: Sewn in canvas, when: {lacks: life}, failure: true}
  late: {title: Your ship has sailed, when: {at_least: {weeks: 9}}, failure: true}
  drowned: {title: The song ends, failure: true}
  hanged: {title: The rope after all, failure: true}
