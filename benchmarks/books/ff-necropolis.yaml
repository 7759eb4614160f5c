# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-necropolis
title: Necropolis of the Ash King
description: Two dice, a sword and three funeral seals.
start: background
default_name: Adventurer

resources:
  skill: {name: SKILL, max: [1d6, 6]}
  stamina: {name: STAMINA, max: [2d6, 12]}
  luck: {name: LUCK, max: [1d6, 6]}
items:
  gold: {name: Gold Piece, plural: Gold Pieces, currency: true}
  provisions: {name: Provisions, use: {label: Eat a meal, when: {below: {stamina: stamina.max}}, cost: provisions, effects: [gain: {stamina: 4}]}}
  potion_skill: {name: Potion of Skill, use: {cost: potion_skill, effects: [set: {skill: skill.max}]}}
  potion_strength: {name: Potion of Strength, use: {cost: potion_strength, effects: [set: {stamina: stamina.max}]}}
  potion_fortune: {name: Potion of Fortune, use: {cost: potion_fortune, effects: [gain: luck.max, set: {luck: luck.max}]}}
  antidote: {name: Antidote, use: {when: {has: poisoned}, cost: antidote, effects: [lose: poisoned]}}
  rope: {name: Rope, max: 1}
  lantern: {name: Lantern, max: 1}
  garlic: {name: Garlic, max: 1}
  holy_water: {name: Holy water}
  silver_sword: {name: Silver sword, max: 1}
  shield: {name: Bronze shield, max: 1}
  bell: {name: Hand bell, max: 1}
  bone_key: {name: Bone key, max: 1}
  locket: {name: Locket, max: 1}
  obol: {name: Black obol, max: 1}
  mask: {name: Mourner's mask, max: 1}
  ruby: {name: Ruby}
  jade_seal: {name: Jade seal (14), max: 1}
  iron_seal: {name: Iron seal (31), max: 1}
  pearl_seal: {name: Pearl seal (52), max: 1}
events: [knows_urn, knows_name, freed_thief]
statuses:
  poisoned: {name: Poisoned, visible: true, lasts: {scenes: 4}, each: [lose: stamina]}
  cursed: {name: Cursed, visible: true}
  dealt: {lasts: {rounds: 1}}
  taken: {lasts: {rounds: 1}}
traits:
  potion:
    name: Potion
    options:
      chose_skill: {name: Skill, effects: [gain: potion_skill]}
      chose_strength: {name: Strength, effects: [gain: potion_strength]}
      chose_fortune: {name: Fortune, effects: [gain: potion_fortune]}
formulas:
  attack: [2d6, skill, silver_sword, {minus: cursed}]
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck], success: {name: Lucky}, failure: {name: Unlucky}}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
  clash:
    name: Attack Strength
    roll: attack
    difficulty: [2d6, foe.skill]
    outcomes:
      win: {name: You wound it, when: {above: {margin: 0}}}
      draw: {name: Parried, when: {equals: {margin: 0}}}
      lose: {name: It wounds you}
shops:
  sexton:
    name: The sexton's stall
    currency: gold
    sells: {rope: 3, lantern: 4, garlic: 1, holy_water: {price: 5, stock: 2}, antidote: {price: 3, stock: 1}, bell: 4, provisions: {price: 2, stock: 3}}
  ghoul:
    name: The ghoul's blanket
    currency: gold
    sells: {obol: 6, mask: 8, shield: 10, antidote: {price: 4, stock: 2}}
    buys: {ruby: 10, locket: 6, lantern: 2}
enemies:
  foe_base:
    health: 6
    stats: {skill: 6, damage: 2, engaged: 0}
  boss_base: {like: foe_base}
combats:
  battle:
    health: stamina
    show_stats: {skill: SKILL}
    actions:
      - label: Attack
        effects: [lose: [dealt, taken], each_foe: [set: {foe.engaged: foe.targeted}]]
        test: clash
        outcomes:
          win: {effects: [lose: {foe.health: 2}, gain: dealt]}
          lose: {effects: [lose: {stamina: [foe.damage, {if: {has: shield}, then: {dice: 1, faces: [0, 0, 0, 0, -1, -1]}}]}, gain: taken]}
      - label: Test your Luck to deepen the wound
        when: {has: [dealt, foe.engaged, luck]}
        free: true
        effects: [lose: dealt]
        test: luck
        success: {effects: [lose: {foe.health: 2}]}
        failure: {effects: [gain: foe.health]}
      - label: Test your Luck to soften the blow
        when: {has: [taken, luck]}
        free: true
        effects: [lose: taken]
        test: luck
        success: {effects: [gain: stamina]}
        failure: {effects: [lose: stamina]}
    enemy_turn:
      branch:
        - {when: {has: foe.engaged}, goto: here}
        - {test: {name: Fend off, roll: attack, difficulty: [2d6, foe.skill], succeeds: at_least}, failure: {effects: [lose: {stamina: foe.damage}]}}
    defeat: slain

scenes:
  background: {text: The Ash King has woken and the dead of Karsh are drilling., enter_once: [gain: {gold: 12, provisions: 6}], creation: village}
  village:
    text: The last village has an inn and a sexton.
    actions:
      - {label: Visit the inn, once: true, goto: inn}
      - {label: Visit the sexton, goto: stall}
      - {label: Take the grave road, goto: road}
  stall: {text: He sells to the same sort of people he buries., shop: sexton, actions: [{label: Leave, goto: village}]}
  inn:
    text: A drover rattles dice beside a one-eyed widow.
    actions:
      - {label: Play dice, when: {at_least: {gold: 2}}, goto: dice}
      - {label: Buy the widow a drink, once: true, cost: gold, goto: widow}
      - {label: Leave, goto: village}
  dice:
    text: The high roll takes the stake.
    actions:
      - {label: Stake two Gold Pieces, when: {below: {gold: 25}}, cost: {gold: 2}, test: {name: Dice, roll: 2d6, difficulty: 2d6, succeeds: above}, success: {effects: [gain: {gold: 4}], goto: here}, failure: here}
      - {label: Stop, goto: inn}
  widow: {text: She says to add the numbers on three seals., actions: [{label: Thank her, effects: [gain: luck], goto: inn}]}
  road: {text: A man groans in a gibbet., actions: [{label: Let him out, goto: thief}, {label: Walk on, goto: hounds}]}
  thief: {text: He promises to repay you and runs., enter: [remember: freed_thief], actions: [{label: Check your purse, test: luck, success: hounds, failure: {effects: [lose: {gold: 1d6}], goto: hounds}}]}
  hounds:
    text: Two grave hounds rise from the ditch.
    combat: {like: battle, enemies: [{like: foe_base, name: Grave Hound, health: 5}, {like: foe_base, name: Grave Hound, health: 4, stats: {skill: 5}}], victory: gate}
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: ditch}]
  ditch: {text: You run until you meet a culvert., actions: [{label: Crawl in, goto: culvert}, {label: Follow the wall, goto: gate}]}
  gate:
    text: A skeleton in livery keeps the gate.
    actions:
      - {label: Ring your bell, when: {has: bell}, goto: admitted}
      - {label: Attack, goto: gatekeeper}
      - {label: Climb the wall, goto: wall}
  admitted: {text: He takes you for a funeral and hands you a key., enter: [gain: bone_key], actions: [{label: Enter, goto: avenue}]}
  gatekeeper: {text: He lowers his halberd., combat: {like: battle, enemies: [{like: foe_base, name: Gatekeeper, stats: {skill: 7}}], victory: {effects: [gain: bone_key], goto: avenue}}}
  wall:
    text: The top is set with teeth.
    actions:
      - {label: Use your rope, when: {has: rope}, goto: avenue}
      - {label: Climb bare-handed, test: skill, success: avenue, failure: {effects: [lose: {stamina: 3}], goto: avenue}}
  culvert: {text: The water is full of small movements., actions: [{label: Push through, test: luck, success: avenue, failure: rats}]}
  rats: {text: The rats have been eating well., combat: {like: battle, enemies: [{like: foe_base, name: Rat Swarm, health: 8, stats: {skill: 5, damage: 1}}], victory: {effects: [gain: poisoned], goto: avenue}}}
  avenue: {text: The Avenue of Urns forks at a dry fountain., actions: [{label: Go west, goto: paupers}, {label: Go east, goto: nobles}, {label: Search the fountain, once: true, goto: fountain}]}
  fountain: {text: Coins lie in a stone mouth., actions: [{label: Reach in, test: luck, success: {effects: [gain: {gold: 2d6}], goto: avenue}, failure: bitten}, {label: Leave them, goto: avenue}]}
  bitten: {text: It closes on your sword hand., enter: [lose: {skill: 1, stamina: 2}], actions: [{label: Pull free, goto: avenue}]}
  paupers: {text: A child's ghost sits among the paupers' mounds., actions: [{label: Speak to her, goto: child}, {label: Go on, goto: lime_pit}]}
  child: {text: She has been hungry for ninety years., actions: [{label: Give her a meal, cost: provisions, goto: child_gift}, {label: Refuse, effects: [lose: luck], goto: lime_pit}]}
  child_gift: {text: She gives you a locket for her mother., enter: [gain: {locket: 1, luck: 2}], actions: [{label: Go on, goto: lime_pit}]}
  lime_pit: {text: A plank crosses the lime pit., actions: [{label: Walk it, test: skill, success: hut, failure: burned}, {label: Go round, goto: diggers}]}
  burned: {text: The lime finds every cut., enter: [lose: {stamina: 1d6}], actions: [{label: Climb out, goto: hut}]}
  diggers: {text: Two zombies have a grave ready in your size., combat: {like: battle, enemies: [{like: foe_base, name: Zombie}, {like: foe_base, name: Zombie, stats: {skill: 5}}], victory: hut}}
  hut: {text: Smoke rises from the embalmer's hut., actions: [{label: Knock, goto: embalmer}, {label: Pass by, goto: plaza}]}
  embalmer: {text: He offers a green cup and a brown cup., actions: [{label: Green, goto: green_cup}, {label: Brown, goto: brown_cup}, {label: Decline, goto: plaza}]}
  green_cup: {text: It tastes of spring., enter: [gain: {stamina: 6, skill: 1}], actions: [{label: Leave, goto: plaza}]}
  brown_cup: {text: It is meant for his customers., enter: [gain: poisoned], actions: [{label: Leave, goto: plaza}]}
  nobles: {text: Marble tombs line the eastern walk., actions: [{label: Enter the knight's tomb, goto: knight}, {label: Enter the banker's tomb, goto: banker}, {label: Go on, goto: gargoyle}]}
  knight: {text: A silver sword lies on an effigy., actions: [{label: Kneel first, goto: vigil}, {label: Snatch it, goto: knight_fight}]}
  vigil: {text: A voice asks for blood as a pledge., actions: [{label: Cut your palm, effects: [lose: {stamina: 4}], goto: sword}, {label: Withdraw, goto: gargoyle}]}
  knight_fight: {text: The effigy sits up., combat: {like: battle, enemies: [{like: foe_base, name: Stone Knight, health: 8, stats: {skill: 9}}], victory: sword}, actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: gargoyle}]}
  sword: {text: The blade adds one to your Attack Strength., enter: [gain: [silver_sword, luck]], actions: [{label: Go on, goto: gargoyle}]}
  banker: {text: He was buried in his strongbox., actions: [{label: Use the bone key, when: {has: bone_key}, goto: hoard}, {label: Force it, test: luck, success: hoard, failure: needle}, {label: Leave, goto: gargoyle}]}
  needle: {text: A needle pricks your thumb., enter: [gain: poisoned], actions: [{label: Lift the lid anyway, goto: hoard}]}
  hoard: {text: He did take it with him., enter: [gain: {gold: 10, ruby: 1}], actions: [{label: Go on, goto: gargoyle}]}
  gargoyle: {text: One gargoyle has no moss on it., actions: [{label: Creep beneath, test: luck, success: plaza, failure: gargoyle_fight}, {label: Strike first, goto: gargoyle_fight}]}
  gargoyle_fight: {text: It drops with its wings shut., combat: {like: battle, enemies: [{like: foe_base, name: Gargoyle, health: 8, stats: {skill: 8}}], victory: plaza}}
  plaza:
    text: Three great tombs face a stair going down.
    actions:
      - {label: The Jade Pyramid, once: true, goto: pyramid}
      - {label: The Iron Barracks, once: true, goto: barracks}
      - {label: The Pearl Chapel, once: true, goto: chapel}
      - {label: The ghoul with a blanket, goto: pedlar}
      - {label: The shrine, once: true, goto: shrine}
      - {label: The stair, goto: descent}
      - {label: Give up the quest, goto: fled}
  pedlar: {text: All his stock has had one careful owner., shop: ghoul, actions: [{label: Leave, goto: plaza}]}
  shrine: {text: One candle still burns to the Lady of Rest., actions: [{label: Offer three Gold Pieces, cost: {gold: 3}, goto: blessed}, {label: Rob the box, effects: [gain: {gold: 1d6, cursed: 1}], goto: plaza}, {label: Leave, goto: plaza}]}
  blessed: {text: The flame leans toward you., enter: [lose: [cursed, poisoned], gain: {luck: 3, stamina: 4}], actions: [{label: Rise, goto: plaza}]}
  pyramid: {text: The passage is quite black., actions: [{label: Light your lantern, when: {has: lantern}, goto: murals}, {label: Grope onward, test: luck, success: junction, failure: darts}]}
  murals: {text: The murals show a heart being put in a plain clay urn., enter: [remember: knows_urn], actions: [{label: Step over the tripwire, goto: junction}]}
  darts: {text: Darts hiss from both walls., enter: [lose: {stamina: 1d6}], actions: [{label: Stagger on, goto: junction}]}
  junction: {text: One door bears a beetle and the other a cat., actions: [{label: Beetle, goto: scarabs}, {label: Cat, goto: sphinx}]}
  scarabs: {text: The floor is alive., combat: {like: battle, enemies: [{like: foe_base, name: Scarab Carpet, health: 9, stats: {damage: 1}}], victory: sand_room}}
  sphinx:
    text: A stone cat asks what is built for one who never sees it.
    actions: [{label: Answer, ask: What is it?, answers: [{is: [tomb, a tomb, coffin, a coffin, grave, a grave], effects: [gain: luck], goto: antechamber}, {goto: sand_room}]}]
  sand_room: {text: The door drops and sand pours in., actions: [{label: Find the catch, test: skill, success: antechamber, failure: sand_rising}]}
  sand_rising: {text: It is up to your chin., actions: [{label: Kick out blindly, test: luck, success: {effects: [lose: {stamina: 2}], goto: antechamber}, failure: buried}]}
  antechamber: {text: Something dry is pacing beyond the curtain., actions: [{label: Throw your lantern at it, cost: lantern, goto: queen_burns}, {label: Draw your sword, goto: queen}, {label: Turn back, goto: plaza}]}
  queen_burns: {text: She goes up like a haystack., actions: [{label: Sift the ashes, goto: jade}]}
  queen:
    text: The Jade Queen's bandages reach for you on every third round.
    combat:
      like: battle
      enemies:
        - like: boss_base
          name: Jade Queen
          health: 12
          stats: {skill: 9, beat: 0}
          turn:
            effects: [gain: foe.beat]
            branch:
              - {when: {at_least: {foe.beat: 3}}, effects: [set: {foe.beat: 0}], test: skill, failure: {text: They tighten., effects: [lose: {stamina: 2}]}}
              - here
      victory: jade
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: plaza}]
  jade: {text: The jade seal is marked 14., enter: [gain: {jade_seal: 1, luck: 1}], actions: [{label: Take her ruby too, effects: [gain: [ruby, cursed]], goto: plaza}, {label: Leave, goto: plaza}]}
  barracks: {text: A dead sentry challenges you., actions: [{label: Wear the mask, when: {has: mask}, goto: mess}, {label: Bluff, test: luck, success: mess, failure: sentries}, {label: Attack, goto: sentries}]}
  sentries: {text: He has a friend., combat: {like: battle, enemies: [{like: foe_base, name: Skeleton, health: 5, stats: {skill: 7}}, {like: foe_base, name: Skeleton, health: 5}], victory: mess}}
  mess: {text: A regiment sits before empty plates., actions: [{label: Try the armoury, once: true, goto: armoury}, {label: Try the cells, once: true, goto: cells}, {label: Cross to the drill yard, goto: yard}]}
  armoury: {text: A shield and a helmet have escaped the rust., actions: [{label: Take the shield, effects: [gain: shield], goto: mess}, {label: Try the helmet, goto: helmet}]}
  helmet: {text: It shrinks., enter: [lose: {skill: 1, stamina: 2}], actions: [{label: Wrench it off, goto: mess}]}
  cells: {text: A living scholar is chained to the wall., actions: [{label: Use the bone key, when: {has: bone_key}, goto: scholar}, {label: Hack the chain, test: skill, success: scholar, failure: jailer}, {label: Leave him, effects: [lose: luck], goto: mess}]}
  jailer: {text: The noise brings the jailer., combat: {like: battle, enemies: [{like: foe_base, name: Ghoul Jailer, health: 7, stats: {skill: 8}}], victory: scholar}}
  scholar: {text: He tells you that the King was christened Odo., enter: [remember: knows_name], actions: [{label: Show him the way out, goto: mess}]}
  yard: {text: The Iron Marshal salutes you., actions: [{label: Return the salute, goto: marshal}, {label: Throw holy water, cost: holy_water, goto: marshal_rusted}, {label: Retreat, goto: plaza}]}
  marshal:
    text: He fights harder as his armour comes off.
    combat:
      like: battle
      enemies:
        - like: boss_base
          name: Iron Marshal
          health: 12
          stats: {skill: 9}
          turn: {effects: [{if: {at_most: {foe.health: 4}, below: {foe.damage: 3}}, then: [say: He takes the axe in both hands., set: {foe.damage: 3}]}]}
      victory: iron
    actions: [{label: Escape, when: {at_least: {round: 4}}, effects: [lose: {stamina: 2}], goto: plaza}]
  marshal_rusted: {text: He comes on squealing with rust., combat: {like: battle, enemies: [{like: boss_base, name: Rusted Marshal, health: 9, stats: {skill: 7}}], victory: iron}}
  iron: {text: The iron seal is marked 31., enter: [gain: {iron_seal: 1, luck: 1, gold: 5}], actions: [{label: Leave, goto: plaza}]}
  chapel: {text: A veiled ghost weeps in the front pew., actions: [{label: Give her the locket, cost: locket, goto: mother}, {label: Touch her shoulder, goto: banshee}, {label: Tiptoe past, goto: nave}]}
  mother: {text: She blesses you and fills a flask at the font., enter: [gain: {holy_water: 1, luck: 2}, lose: cursed], actions: [{label: Go on, goto: nave}]}
  banshee: {text: She screams., actions: [{label: Drown it with your bell, when: {has: bell}, goto: nave}, {label: Stop your ears, test: skill, success: nave, failure: {effects: [lose: {skill: 1, stamina: 3}], goto: nave}}]}
  nave: {text: Steps lead up to the belfry and down to the crypt., actions: [{label: Up, once: true, goto: belfry}, {label: Down, goto: crypt}, {label: Out, goto: plaza}]}
  belfry: {text: The bell is full of bats., combat: {like: battle, enemies: [{like: foe_base, name: Giant Bat, health: 4, stats: {skill: 5}}, {like: foe_base, name: Giant Bat, health: 4, stats: {skill: 5}}, {like: foe_base, name: Giant Bat, health: 3, stats: {skill: 4}}], victory: nest}, actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: nave}]}
  nest: {text: An earlier hero left his pack here., enter: [gain: {provisions: 2, garlic: 1, rope: 1}], actions: [{label: Go down, goto: nave}]}
  crypt: {text: The Pearl Abbess opens her red eyes., actions: [{label: Hold up garlic, cost: garlic, goto: abbess_weak}, {label: Look away, test: skill, success: abbess, failure: entranced}]}
  entranced: {text: You find that you are loosening your collar., actions: [{label: Resist, test: luck, success: {effects: [lose: {stamina: 2}], goto: abbess}, failure: thrall}]}
  abbess:
    text: Each wound she gives you feeds her.
    combat: {like: battle, enemies: [{like: boss_base, name: Pearl Abbess, health: 11, stats: {skill: 10}, turn: {effects: [{if: {has: taken}, then: [gain: foe.health]}]}}], victory: pearl}
    actions:
      - {label: Throw holy water, cost: holy_water, effects: [lose: [dealt, taken], lose: {foe.health: [1d6, 1]}]}
      - {label: Escape, effects: [lose: {stamina: 2}], goto: plaza}
  abbess_weak: {text: She fights with a sleeve across her face., combat: {like: battle, enemies: [{like: boss_base, name: Pearl Abbess, health: 11, stats: {skill: 7}}], victory: pearl}}
  pearl: {text: The pearl seal is marked 52., enter: [gain: {pearl_seal: 1, luck: 1}], actions: [{label: Leave, goto: plaza}]}
  descent: {text: The stair folds up behind you., actions: [{label: Go down, goto: river}]}
  river:
    text: A ferryman waits on a river of ash.
    actions:
      - {label: Pay the obol, cost: obol, goto: crossing}
      - {label: Pay five Gold Pieces, cost: {gold: 5}, goto: short_changed}
      - {label: Take the chain bridge, goto: bridge}
  crossing: {text: He remarks that kings hide their hearts in cheap pots., enter: [remember: knows_urn, gain: {stamina: 2}], actions: [{label: Land, goto: maze}]}
  short_changed: {text: Gold takes you only halfway., actions: [{label: Wade, test: luck, success: maze, failure: eel}]}
  eel: {text: A long spine breaks the surface., combat: {like: battle, enemies: [{like: foe_base, name: Ash Eel, health: 8, stats: {skill: 7}}], victory: maze}}
  bridge: {text: Half the links are finger bones., actions: [{label: Rope yourself on, when: {has: rope}, goto: maze}, {label: Trust them, test: skill, success: maze, failure: {effects: [lose: {stamina: 3}], goto: eel}}]}
  maze: {text: Walls of skulls run left and right., actions: [{label: Left, goto: maze_left}, {label: Right, goto: maze_right}]}
  maze_left: {text: A draught comes from ahead., actions: [{label: Follow it, goto: camp}, {label: Take the side turning, goto: maze_lost}]}
  maze_right: {text: These skulls look familiar., actions: [{label: Go straight on, goto: maze_lost}, {label: Open the low door, goto: wight}, {label: Go back, goto: maze}]}
  maze_lost: {text: You wander until something finds you., actions: [{label: Roll for it, test: {roll: 1d6, outcomes: {quiet: {when: {at_least: {total: 4}}}, company: {}}}, outcomes: {quiet: {effects: [lose: stamina], goto: maze}, company: wanderer}}]}
  wanderer: {text: It has been lost much longer than you., combat: {like: battle, enemies: [{like: foe_base, name: Crypt Stalker, health: 5, stats: {skill: 7}}], victory: maze}}
  wight: {text: Only silver will bite on the wight in here., actions: [{label: Fight, when: {has: silver_sword}, goto: wight_fight}, {label: Throw holy water, cost: holy_water, goto: barrow}, {label: Run, effects: [lose: {stamina: 2}], goto: maze}]}
  wight_fight:
    text: Its third touch will drain your SKILL.
    combat: {like: battle, enemies: [{like: foe_base, name: Wight, stats: {skill: 9, touches: 0}, turn: {effects: [{if: {has: taken}, then: [gain: foe.touches]}, {if: {at_least: {foe.touches: 3}}, then: [lose: skill, set: {foe.touches: 0}]}]}}], victory: barrow}
  barrow: {text: It was guarding a potion and a short cut., enter: [gain: potion_strength], actions: [{label: Take both, goto: camp}]}
  camp: {text: Somebody has left a fire burning., actions: [{label: Greet the man from the gibbet, when: {has: freed_thief}, goto: repaid}, {label: Sleep, test: luck, success: {effects: [gain: {stamina: 4}], goto: great_door}, failure: robbed}, {label: Press on, goto: great_door}]}
  repaid: {text: He shares his supper and shows you a servants' door., enter: [gain: {stamina: 4, luck: 1}], actions: [{label: Use it, goto: kennel}, {label: Try the great door, goto: great_door}]}
  robbed: {text: You wake with a lighter pack., enter: [set: {provisions: 0}], actions: [{label: Go on, goto: great_door}]}
  great_door:
    text: The door has three hollows and a numbered dial.
    actions:
      - {label: Set the seals and turn the dial, when: {has: [jade_seal, iron_seal, pearl_seal]}, ask: To what number?, answers: [{is: "97", effects: [gain: {luck: 2}], goto: hall}, {text: Lightning answers., effects: [lose: {stamina: 4}], goto: here}]}
      - {label: Force it, test: luck, success: {effects: [lose: {stamina: 4}], goto: kennel}, failure: entombed}
  kennel: {text: This way leads through the Bone Dragon's kennel., actions: [{label: Toss it a ruby, cost: ruby, test: luck, success: hall, failure: dragon}, {label: Fight, goto: dragon}]}
  dragon:
    text: It breathes cinders on a one or a two.
    combat: {like: battle, enemies: [{like: boss_base, name: Bone Dragon, health: 14, stats: {skill: 10}, turn: {test: {name: Cinders, roll: 1d6, difficulty: 3}, failure: {effects: [lose: stamina]}}}], victory: hall}
  hall: {text: Masked courtiers dance without a sound., actions: [{label: Join them in your mask, when: {has: mask}, goto: throne}, {label: Weave between them, test: skill, success: throne, failure: courtiers}]}
  courtiers: {text: Two of them cut in., combat: {like: battle, enemies: [{like: foe_base, name: Dead Duke, stats: {skill: 7}}, {like: foe_base, name: Dead Duchess, health: 5, stats: {skill: 7}}], victory: throne}}
  throne: {text: The Ash King offers you a command., actions: [{label: Kneel, goto: thrall}, {label: Call him Odo, when: {has: knows_name}, goto: king_named}, {label: Charge, goto: firebolt}]}
  firebolt: {text: He points one finger., actions: [{label: Raise your shield, when: {has: shield}, effects: [lose: shield], goto: king}, {label: Dive, test: luck, success: king, failure: {effects: [lose: {stamina: 4}], goto: king}}]}
  king_named: {text: He flinches like a schoolboy., enter: [gain: luck], actions: [{label: Charge, goto: king}]}
  king:
    text: His sword is a bar of embers.
    combat:
      like: battle
      enemies:
        - like: boss_base
          name: The Ash King
          health: 16
          stats: {skill: [12, {minus: {times: [knows_name, 2]}}, {minus: pearl_seal}], risen: 0}
          turn: {effects: [{if: {at_most: {foe.health: 6}, lacks: foe.risen}, then: [say: He bursts into flame., set: {foe.risen: 1, foe.damage: 3}, lose: foe.skill]}]}
      victory: urns
    actions: [{label: Throw holy water, cost: holy_water, effects: [lose: [dealt, taken], lose: {foe.health: 1d6}]}]
  urns:
    text: His ashes crawl toward three urns.
    actions:
      - {label: Smash the gold urn, when: {lacks: knows_urn}, once: true, goto: wrong_urn}
      - {label: Smash the crystal urn, when: {lacks: knows_urn}, once: true, goto: wrong_urn}
      - {label: Smash the clay urn, goto: collapse}
  wrong_urn: {text: It is empty and he has a hand again., actions: [{label: Stamp on it, test: luck, success: urns, failure: shade}]}
  shade: {text: Half a king stands up., combat: {like: battle, enemies: [{like: boss_base, name: Cinder Shade, stats: {skill: 8}}], victory: urns}}
  collapse: {text: The heart breaks and so does the roof., actions: [{label: Run for the shaft, test: skill, success: shaft, failure: {effects: [lose: {stamina: 1d6}], goto: shaft}}, {label: Grab the crown first, test: luck, success: {effects: [gain: {gold: 100}], goto: shaft}, failure: buried}]}
  shaft: {text: Daylight shows far above., actions: [{label: Throw your rope, when: {has: rope}, goto: victory}, {label: Climb, test: skill, success: victory, failure: {effects: [lose: {stamina: 2}], goto: here}}]}
endings:
  victory: {title: The dead lie down, text: Karsh is only a graveyard again., keeps: [gold, silver_sword]}
  fled: {title: The road home, text: The army follows in the spring., failure: true}
  buried: {title: Buried, text: Your adventure ends here., failure: true}
  thrall: {title: In service, text: The post is permanent., failure: true}
  entombed: {title: One more skull, text: The door does not forgive., failure: true}
  slain: {title: Slain, text: You report for drill at dusk., when: {lacks: stamina}, failure: true}
