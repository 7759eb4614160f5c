# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-city
title: One Night in Port Scarrow
start: gate
values:
  initial: {name: Initial Skill, start: [1d6, 6], visible: true}
  skill: {name: Skill, start: initial, min: 0, max: initial, visible: true}
  edge: {name: Attack bonus, visible: true, formula: [sabre, {minus: drunk}]}
  hours: {name: Hours to the hanging, start: 14, min: 0, scope: run, visible: true}
  notoriety: {name: Notoriety, min: 0, visible: true}
resources:
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}
kinds: {proof: {name: Evidence}}
items:
  picks: {name: Picks, max: 1}
  grapnel: {name: Grapnel, max: 1}
  pearl: {name: Pearl, max: 1}
  candlestick: {name: Candlestick, max: 1}
  invitation: {name: Invitation, max: 1}
  lamp: {name: Lamp, max: 1}
  garlic: {name: Garlic, max: 1}
  powder: {name: Powder, max: 1}
  mask: {name: Mask, max: 1}
  gold: {name: Gold, currency: true}
  pie: {name: Eel pie, use: {cost: pie, effects: [gain: {stamina: 4}]}}
  sabre: {name: Sabre, max: 1}
  ledger: {name: Ledger, kind: proof, max: 1}
  signet: {name: Signet, kind: proof, max: 1}
  letter: {name: Letter, kind: proof, max: 1}
statuses:
  struck: {lasts: {rounds: 1}}
  hurt: {lasts: {rounds: 1}}
  drunk: {name: Drunk, visible: true, lasts: {scenes: 5}}
shops:
  stalls: {currency: gold, sells: {pie: 2, lamp: 3, grapnel: 5, garlic: 1}}
  smith: {currency: gold, sells: {sabre: 14, picks: 8}}
  pawn: {currency: gold, sells: {mask: 6, signet: {price: 30, stock: 1}}, buys: {pearl: 15, candlestick: 7, sabre: 7}}
interrupts:
  arrest: {when: {at_least: {notoriety: 3}}, text: The watch closes in., effects: [set: {notoriety: 0}], goto: cell}
enemies:
  base: {health: 6, stats: {skill: 6}}
tests:
  dice: {name: High dice, roll: 2d6, difficulty: 2d6, succeeds: above}
  wheel: {name: The wheel, roll: 1d6, difficulty: 6}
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
events: [drain, wren, knock, witness]
scenes:
  gate: {title: Gate, text: Your brother hangs at dawn for a murder he did not do., enter_once: [{gain: {gold: 20}}, {gain: {pie: 2}}], actions: [{label: Pay the toll, cost: {gold: 2}, goto: square}, {label: Slip in, test: test_luck, success: square, failure: {effects: [{gain: {notoriety: 2}}], goto: square}}]}
  square: {title: Square, text: "The clock shows {hours} hours left.", actions: [{label: Market, effects: [{lose: hours}], goto: market}, {label: Docks, effects: [{lose: hours}], goto: docks}, {label: Shambles, effects: [{lose: hours}], goto: shambles}, {label: The Heights, effects: [{lose: hours}], goto: heights}, {label: Gaol, effects: [{lose: hours}], goto: gaol}]}
  market: {title: Market, text: Torches light the night market., actions: [{label: Stalls, goto: stalls}, {label: Smith, goto: smith}, {label: Pawnshop, goto: pawn}, {label: Fortune teller, goto: seer}, {label: Follow a cry, once: true, goto: cutpurse}, {label: Square, goto: square}]}
  stalls: {title: Stalls, text: Hawkers shout., shop: stalls, actions: [{label: Steal a pie, test: test_skill, success: {effects: [{gain: pie}, {gain: notoriety}], goto: here}, failure: {effects: [{gain: {notoriety: 2}}], goto: here}}, {label: Back, goto: market}]}
  smith: {title: Smith, text: The forge is still hot., shop: smith, actions: [{label: Back, goto: market}]}
  pawn: {title: Pawn, text: A signet sits in the window., shop: pawn, actions: [{label: Break in later, once: true, when: {has: picks}, effects: [{lose: hours}], goto: pawn_loft}, {label: Back, goto: market}]}
  pawn_loft: {title: Pawn loft, text: A stuffed ape turns its head., combat: {like: fight, enemies: [{like: base, name: Ape, health: 8, stats: {skill: 7}}], victory: {effects: [{gain: signet}, {gain: notoriety}], goto: market}}}
  seer: {title: Seer, text: She shuffles greasy cards., actions: [{label: Cross her palm, once: true, cost: {gold: 3}, goto: reading}, {label: Back, goto: market}]}
  reading: {title: Reading, text: The cards show a drain beneath a great house., enter_once: [{remember: drain}, {gain: {luck: 2}}], actions: [{label: Back, goto: market}]}
  cutpurse: {title: Cutpurse, text: A child runs off with your coins., enter_once: [{lose: {gold: 4}}], actions: [{label: Chase, test: test_skill, success: urchin, failure: market}]}
  urchin: {title: Urchin, text: She is called Wren., actions: [{label: Let her keep them, effects: [{remember: wren}], goto: market}, {label: Take them back, effects: [{gain: {gold: 6}}], goto: market}]}
  docks: {title: Docks, text: Fog lies on the quays., actions: [{label: Tavern, goto: tavern}, {label: Warehouse, when: {lacks: ledger}, goto: warehouse}, {label: Ship, once: true, goto: ship}, {label: Pier, once: true, goto: pier}, {label: Square, goto: square}]}
  tavern: {title: Tavern, text: The Blind Gull is full., actions: [{label: Dice, goto: table}, {label: Drink, cost: {gold: 1}, effects: [{gain: drunk}], goto: gossip}, {label: Arm wrestle, once: true, goto: wrestle}, {label: Take a bed, cost: {gold: 3}, effects: [{lose: {hours: 2}}, {gain: {stamina: 8}}], goto: here}, {label: Leave, goto: docks}]}
  table: {title: Table, text: The bones rattle., actions: [{label: Stake two, cost: {gold: 2}, test: dice, success: {effects: [{gain: {gold: 4}}], goto: here}, failure: here}, {label: Stake eight, cost: {gold: 8}, test: dice, success: {effects: [{gain: {gold: 16}}], goto: here}, failure: here}, {label: Cheat, once: true, test: test_luck, success: {effects: [{gain: {gold: 12}}], goto: here}, failure: brawl}, {label: Leave, goto: tavern}]}
  brawl: {title: Brawl, text: The table goes over., combat: {like: fight, enemies: [{like: base, name: Bosun, health: 8, stats: {skill: 7}}], victory: {effects: [{gain: {gold: 5}}, {gain: notoriety}], goto: docks}}}
  gossip: {title: Gossip, text: A clerk is weeping into his ale., actions: [{label: Sit with him, once: true, text: He kept two sets of books., actions: [{label: Be kind, effects: [{remember: knock}], goto: here}, {label: Threaten him, effects: [{remember: knock}, {gain: notoriety}], goto: here}]}, {label: Back, goto: tavern}]}
  wrestle: {title: Wrestle, text: A stevedore rolls up her sleeve., actions: [{label: Grip, test: test_skill, success: {effects: [{gain: {gold: 6}}], goto: tavern}, failure: {effects: [{lose: {stamina: 2}}], goto: tavern}}]}
  warehouse: {title: Warehouse, text: The door has a shutter., actions: [{label: Give the knock, when: {has: knock}, goto: office}, {label: Grapple the hoist, when: {has: grapnel}, goto: office}, {label: Force it, goto: mastiffs}, {label: Back, goto: docks}]}
  mastiffs: {title: Mastiffs, text: Two dogs slip their chains., combat: {like: fight, enemies: [{like: base, name: Mastiff, health: 5, stats: {skill: 6}}, {like: base, name: Mastiff, health: 5, stats: {skill: 6}}], victory: office}, actions: [{label: Escape, effects: [{lose: {stamina: 2}}], goto: docks}]}
  office: {title: Office, text: A strongbox sits under the desk., actions: [{label: Pick it, when: {has: picks}, goto: books}, {label: Smash it, effects: [{lose: hours}, {gain: notoriety}], goto: books}]}
  books: {title: Books, text: The ledger shows who paid the killer., enter_once: [{gain: ledger}, {gain: {gold: 5}}], actions: [{label: Leave, goto: docks}]}
  ship: {title: Ship, text: A captain offers passage., actions: [{label: Sail away, goto: deserter}, {label: Share a bottle, goto: pressed}, {label: Leave, goto: docks}]}
  pressed: {title: Pressed, text: You wake in the hold., enter_once: [{lose: {hours: 2}}], actions: [{label: Fight out, goto: mate}, {label: Use the porthole, test: test_luck, success: docks, failure: deserter}]}
  mate: {title: Mate, text: The mate swings a hook., combat: {like: fight, enemies: [{like: base, name: Mate, health: 7, stats: {skill: 8}}], victory: {effects: [{gain: pearl}], goto: docks}}}
  pier: {title: Pier, text: Something shines below the piles., actions: [{label: Dive, goto: eel}, {label: Back, goto: docks}]}
  eel: {title: Eel, text: The shine has a guardian., combat: {like: fight, enemies: [{like: base, name: Conger, health: 6, stats: {skill: 7}}], victory: {effects: [{gain: pearl}], goto: docks}}}
  shambles: {title: Shambles, text: The gutters run red., actions: [{label: Gaming house, goto: casino}, {label: Fighting pit, once: true, goto: pit}, {label: Shrine, goto: shrine}, {label: Alley, once: true, goto: alley}, {label: Sewer, goto: sewer}, {label: Square, goto: square}]}
  casino: {title: Casino, text: A gilded wheel turns., actions: [{label: Bet three, cost: {gold: 3}, test: wheel, success: {effects: [{gain: {gold: 15}}], goto: here}, failure: here}, {label: See the owner, once: true, when: {at_least: {gold: 15}}, goto: owner}, {label: Leave, goto: shambles}]}
  owner: {title: Owner, text: Madame Oux will stake a letter., actions: [{label: Play, cost: {gold: 10}, test: dice, success: {effects: [{gain: letter}], goto: casino}, failure: casino}, {label: Buy it, cost: {gold: 25}, effects: [{gain: letter}], goto: casino}, {label: Decline, goto: casino}]}
  pit: {title: Pit, text: The purse is twenty gold., actions: [{label: Step in, goto: champion}, {label: Bet five, cost: {gold: 5}, test: dice, success: {effects: [{gain: {gold: 10}}], goto: shambles}, failure: shambles}, {label: Leave, goto: shambles}]}
  champion: {title: Champion, text: The ogre spits., combat: {like: fight, enemies: [{like: base, name: Ogre, health: 10, stats: {skill: 8}}], victory: {effects: [{gain: {gold: 20}}], goto: shambles}}, actions: [{label: Yield, effects: [{lose: luck}], goto: shambles}]}
  shrine: {title: Shrine, text: One candle burns., actions: [{label: Give alms, cost: {gold: 4}, effects: [{gain: {luck: 2}}, {lose: notoriety}], goto: here}, {label: Steal the candlestick, once: true, effects: [{gain: candlestick}, {lose: {luck: 2}}], goto: here}, {label: Leave, goto: shambles}]}
  alley: {title: Alley, text: Footsteps match yours., actions: [{label: Turn, goto: assassin}, {label: Run, test: test_luck, success: shambles, failure: {effects: [{lose: {stamina: 2}}], goto: assassin}}]}
  assassin: {title: Assassin, text: A grey man draws., combat: {like: fight, enemies: [{like: base, name: Assassin, health: 7, stats: {skill: 9}}], victory: body}}
  body: {title: Body, text: He carries an invitation., enter_once: [{gain: invitation}, {gain: {gold: 4}}], actions: [{label: Leave, goto: shambles}]}
  sewer: {title: Sewer, text: A ladder leads down., actions: [{label: Use the lamp, when: {has: lamp}, goto: junction}, {label: Go blind, effects: [{lose: hours}, {lose: {stamina: 2}}], goto: junction}, {label: Back, goto: shambles}]}
  junction: {title: Junction, text: Three tunnels meet., actions: [{label: Wet one, once: true, goto: ghoul}, {label: Dry one, goto: beggars}, {label: The drain, when: {has: drain}, goto: cellar}, {label: Up, goto: shambles}]}
  ghoul: {title: Ghoul, text: A ghoul looks up from supper., combat: {like: fight, enemies: [{like: base, name: Ghoul, health: 7, stats: {skill: 8}}], victory: {effects: [{gain: {gold: 9}}], goto: junction}}, actions: [{label: Throw garlic, cost: {garlic: 1}, goto: junction}]}
  beggars: {title: Beggars, text: The beggar queen holds court., actions: [{label: Mention Wren, when: {has: wren}, goto: witness_room}, {label: Pay tribute, cost: {gold: 10}, goto: witness_room}, {label: Withdraw, goto: junction}]}
  witness_room: {title: Witness room, text: A blind fiddler heard the killing., enter_once: [{remember: witness}], actions: [{label: Go up, effects: [{lose: hours}], goto: square}]}
  heights: {title: Heights, text: Lamps burn before the great houses., actions: [{label: The Comptroller's house, goto: mansion}, {label: Magistrate, goto: court}, {label: Apothecary, goto: leech}, {label: Square, goto: square}]}
  leech: {title: Leech, text: The apothecary yawns., actions: [{label: Buy a draught, cost: {gold: 6}, effects: [{set: {stamina: stamina.max}}], goto: here}, {label: Buy sleeping powder, when: {lacks: powder}, cost: {gold: 5}, effects: [{gain: powder}], goto: here}, {label: Back, goto: heights}]}
  mansion: {title: Mansion, text: A masquerade is under way., actions: [{label: Walk in, when: [{has: mask}, {has: invitation}], goto: ball}, {label: Scale the wall, when: {has: grapnel}, goto: garden}, {label: Bluff, test: test_luck, success: ball, failure: {effects: [{gain: {notoriety: 2}}], goto: heights}}, {label: Back, goto: heights}]}
  garden: {title: Garden, text: A statue flexes its wings., actions: [{label: Creep, test: test_skill, success: landing, failure: gargoyle}]}
  gargoyle: {title: Gargoyle, text: Stone claws rake you., combat: {like: fight, enemies: [{like: base, name: Gargoyle, health: 8, stats: {skill: 9}}], victory: landing}}
  ball: {title: Ball, text: The Comptroller is dancing., actions: [{label: Lift his ring, once: true, test: test_skill, success: {effects: [{gain: signet}], goto: here}, failure: {effects: [{gain: {notoriety: 2}}], goto: heights}}, {label: Go upstairs, goto: landing}, {label: Leave, goto: heights}]}
  cellar: {title: Cellar, text: Casks line the walls., actions: [{label: Taste, once: true, effects: [{gain: drunk}, {gain: {stamina: 2}}], goto: here}, {label: Go up, goto: kitchen}, {label: Back, goto: junction}]}
  kitchen: {title: Kitchen, text: The cook has her back turned., actions: [{label: Take a pie, once: true, effects: [{gain: pie}], goto: here}, {label: Back stairs, goto: landing}]}
  landing: {title: Landing, text: A bodyguard sits by the study., actions: [{label: Drug his cup, cost: {powder: 1}, goto: study}, {label: Fight, goto: bodyguard}, {label: Leave, goto: heights}]}
  bodyguard: {title: Bodyguard, text: He is very quick., combat: {like: fight, enemies: [{like: base, name: Bodyguard, health: 8, stats: {skill: 9}}], victory: {effects: [{gain: notoriety}], goto: study}}}
  study: {title: Study, text: A letter lies half burnt., enter_once: [{gain: letter}], actions: [{label: Leave by the window, effects: [{lose: hours}], goto: heights}]}
  gaol: {title: Gaol, text: The turnkey jingles his ring., actions: [{label: Bribe him, cost: {gold: 3}, goto: visit}, {label: Storm the place, goto: guards}, {label: Square, goto: square}]}
  visit: {title: Visit, text: Your brother names the harbour clerk., enter_once: [{remember: knock}], actions: [{label: Pass him the picks, cost: {picks: 1}, goto: breakout}, {label: Leave, goto: gaol}]}
  guards: {title: Guards, text: The alarm bell rings., combat: {like: fight, enemies: [{like: base, name: Turnkey, health: 8, stats: {skill: 7}}, {like: base, name: Sergeant, health: 9, stats: {skill: 9}}], victory: breakout}}
  breakout: {title: Breakout, text: You reach the roof together., actions: [{label: Jump for the barge, test: test_luck, success: outlaws, failure: two_nooses}]}
  cell: {title: Cell, text: The door slams., actions: [{label: Pay the fine, cost: {gold: 8}, goto: square}, {label: Pick the lock, when: {has: picks}, effects: [{lose: hours}], goto: square}, {label: Wait, effects: [{lose: {hours: 3}}], goto: square}]}
  court: {title: Court, text: The magistrate is in her nightcap., actions: [{label: Show all three proofs, when: {at_least: {proof: 3}}, goto: accused}, {label: Bring two and the fiddler, when: [{at_least: {proof: 2}}, {has: witness}], goto: accused}, {label: Plead, effects: [{lose: hours}], goto: heights}, {label: Back, goto: heights}]}
  accused: {title: Accused, text: The Comptroller demands trial by combat., actions: [{label: Accept, goto: duel}]}
  duel: {title: Duel, text: His cane hides a blade., combat: {like: fight, enemies: [{like: base, name: Comptroller, health: 10, stats: {skill: 9}}], victory: pardon}}
  pardon: {title: Pardon, text: The pardon is signed., actions: [{label: Hire a horse, cost: {gold: 4}, goto: scaffold}, {label: Run, effects: [{lose: hours}], goto: scaffold}]}
  scaffold: {title: Scaffold, text: The crowd is thick., actions: [{label: Shout, test: test_luck, success: acquitted, failure: {effects: [{lose: {stamina: 2}}], goto: acquitted}}]}
endings:
  acquitted: {title: Acquitted, text: He walks free.}
  outlaws: {title: Outlaws, text: You both live as hunted men.}
  slain: {title: Slain, text: You die in the gutter., failure: true, when: {lacks: stamina}}
  dawn: {title: Dawn, text: The bell tolls., failure: true, when: {lacks: hours}}
  deserter: {title: Deserter, text: The city sinks astern., failure: true}
  two_nooses: {title: Two nooses, text: They find a second rope., failure: true}
