# In the manner of a Fighting Fantasy horror gamebook; model-written.
format: 1
id: ff-haunted-manor
title: The Last Guest of Marrowfen
start: lane
inventory: {slots: 6}
resources:
  skill: {name: Skill, max: [1d6, 6]}
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}
  fear: {name: Fear, max: [1d6, 6], start: 0}
items:
  gold: {name: Gold, currency: true}
  provisions: {name: Provisions, bulk: 0, use: {label: Eat a meal, when: {below: {stamina: stamina.max}}, cost: provisions, effects: [gain: {stamina: 4}]}}
  brandy: {name: Brandy, use: {label: Drink brandy, when: {has: fear}, cost: brandy, effects: [lose: {fear: 2}]}}
  clover: {name: Potion of Fortune, use: {cost: clover, effects: [gain: luck.max, set: {luck: luck.max}]}}
  poker: {name: Poker}
  sickle: {name: Silver sickle}
  lantern: {name: Lantern}
  key: {name: Crypt key}
  salt: {name: Salt}
  doll: {name: Rag doll}
  bone: {name: Ham bone}
  rope: {name: Rope}
  plate: {name: Gilt plate}
events: [password, butler_dead, armour_dead, ghoul_dead]
statuses:
  dealt: {lasts: {rounds: 1}}
  taken: {lasts: {rounds: 1}}
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
formulas:
  wound: {if: {any: [lacks: foe.warded, has: sickle]}, then: 2}
enemies:
  base: {health: 6, stats: {skill: 6, warded: 0}}
combats:
  ff:
    health: stamina
    show_stats: {skill: Skill}
    actions:
      - label: Attack
        effects: [lose: [dealt, taken]]
        test:
          name: Attack Strength
          roll: [2d6, skill, {if: {lacks: [poker, sickle]}, then: -3}]
          difficulty: [2d6, foe.skill]
          outcomes:
            hit: {name: You strike, when: {above: {margin: 0}}, effects: [lose: {foe.health: wound}, {if: {has: wound}, then: [gain: dealt], else: [say: The blow does no harm.]}]}
            hurt: {name: You are wounded, when: {below: {margin: 0}}, effects: [lose: {stamina: 2}, gain: taken]}
            parry: {name: Parried}
        then: here
      - {label: Use Luck to deepen the wound, free: true, when: {has: [dealt, luck]}, effects: [lose: dealt], test: luck, success: {effects: [lose: {foe.health: 2}]}, failure: {effects: [gain: foe.health]}}
      - {label: Use Luck to soften the blow, free: true, when: {has: [taken, luck]}, effects: [lose: taken], test: luck, success: {effects: [gain: stamina]}, failure: {effects: [lose: stamina]}}
    enemy_turn: here
    defeat: dead
shops:
  pedlar:
    name: The tinker's van
    currency: gold
    sells: {lantern: 3, salt: 2, rope: 2, brandy: {price: 3, stock: 2}, provisions: {price: 1, stock: 3}}
  ghost:
    name: The dead steward
    currency: gold
    sells: {clover: {price: 6, stock: 1}, brandy: {price: 4, stock: 2}, lantern: 4}
    buys: {plate: 6}
scenes:
  lane: {text: Your sister's last letter came from Marrowfen., enter_once: [gain: {gold: [1d6, 4], provisions: 3}], actions: [{label: Hail the tinker, goto: tinker}, {label: Walk on, goto: gates}]}
  tinker: {text: He will drive no nearer., shop: pedlar, actions: [{label: Walk on, goto: gates}]}
  gates: {text: One window is lit., actions: [{label: Knock at the door, goto: porch}, {label: Go round the back, goto: yard}]}
  porch: {text: The butler says you are expected., actions: [{label: Accept supper, goto: supper}, {label: Push past, goto: hall}]}
  supper: {text: Lord Ashgrave eats nothing., actions: [{label: Drink the wine, goto: drugged}, {label: Eat the mutton, effects: [gain: provisions], goto: guestroom}, {label: Ask for your sister, effects: [gain: fear], goto: guestroom}]}
  drugged: {text: The candles stretch., actions: [{label: Stay awake, test: luck, success: guestroom, failure: cell}]}
  guestroom: {text: At midnight the other half of the bed sighs., enter_once: [gain: fear], actions: [{label: Lift the sheet, goto: sheet}, {label: Run, goto: landing}]}
  sheet: {text: The last guest still holds his purse., enter_once: [gain: {fear: 2, gold: 5}], actions: [{label: Leave, goto: landing}]}
  yard: {text: A chain drags over the cobbles., actions: [{label: Creep by, test: luck, success: kitchen, failure: hound}, {label: Take the coal chute, effects: [lose: stamina], goto: cellar}]}
  hound:
    text: The dog has been dead for some time.
    enter_once: [gain: fear]
    combat: {like: ff, enemies: [{like: base, name: Grave hound, health: 4}], victory: kitchen}
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: porch}]
  hall:
    text: The hall clock runs backward.
    actions:
      - {label: Take the poker, when: {lacks: poker}, effects: [gain: poker], goto: here}
      - {label: West corridor, goto: west}
      - {label: East corridor, goto: east}
      - {label: Upstairs, goto: landing}
      - {label: Try the front door, once: true, goto: frontdoor}
  frontdoor: {text: The handle shakes your hand., enter_once: [gain: fear], actions: [{label: Let go, goto: hall}, {label: Wrench it open and flee, test: skill, success: fled, failure: hall}]}
  west: {text: The west corridor smells of paper., actions: [{label: Library, goto: library}, {label: Music room, once: true, goto: music}, {label: Conservatory, goto: conservatory}, {label: Hall, goto: hall}]}
  library: {text: One shelf has no dust., actions: [{label: Read the family history, goto: history}, {label: Open the black book, once: true, goto: blackbook}, {label: Pull the shelf, goto: passage}, {label: Leave, goto: west}]}
  history: {text: Only the chapel's silver sickle ever cut an Ashgrave., enter_once: [gain: luck], actions: [{label: Close it, goto: library}]}
  blackbook: {text: The page describes you reading it., actions: [{label: Read on, test: luck, success: {text: It gives the password as Candlemas., effects: [remember: password], goto: library}, failure: {effects: [gain: {fear: 2}], goto: library}}, {label: Shut it, goto: library}]}
  passage: {text: A stair climbs inside the wall., actions: [{label: Up, branch: [{when: {has: lantern}, goto: study}, {effects: [lose: {stamina: 2}], goto: study}]}, {label: Down, goto: library}]}
  music: {text: The piano stops one bar short., actions: [{label: Finish the tune, test: skill, success: waltz, failure: {effects: [lose: {stamina: 2}, gain: fear], goto: west}}, {label: Leave, goto: west}]}
  waltz: {text: Unseen hands applaud., enter_once: [lose: fear, gain: {luck: 2}], actions: [{label: Bow, goto: west}]}
  conservatory: {text: The vines lean toward you., actions: [{label: Dig in the pots, once: true, goto: vine}, {label: Go outside, goto: garden}, {label: Corridor, goto: west}]}
  vine: {text: A creeper takes your wrist., combat: {like: ff, enemies: [{like: base, name: Strangler, stats: {skill: 5}}], victory: {effects: [gain: {gold: 4}], goto: conservatory}}}
  garden: {text: Fog fills the walled garden., actions: [{label: Well, goto: well}, {label: Graves, goto: graves}, {label: Chapel, goto: chapeldoor}, {label: Indoors, goto: conservatory}]}
  well: {text: Something glints below., actions: [{label: Descend by rope, when: {has: rope}, goto: wellfoot}, {label: Climb down, test: skill, success: wellfoot, failure: {effects: [lose: {stamina: 4}], goto: wellfoot}}, {label: Leave, goto: garden}]}
  wellfoot: {text: A doll sits on a ledge beside a culvert., actions: [{label: Take the doll, once: true, effects: [gain: doll], goto: here}, {label: Crawl through, goto: cellar}]}
  graves: {text: The newest stone bears your name., enter_once: [gain: fear], actions: [{label: Look in, when: {lacks: ghoul_dead}, goto: ghoul}, {label: Leave, goto: garden}]}
  ghoul:
    text: Somebody is keeping it warm.
    combat: {like: ff, enemies: [{like: base, name: Ghoul, health: 7, stats: {skill: 8}}], victory: {text: It wore a key., effects: [remember: ghoul_dead, gain: key], goto: garden}}
    actions: [{label: Throw the bone, cost: bone, text: It drops a key and runs., effects: [remember: ghoul_dead, gain: key], goto: garden}, {label: Escape, effects: [lose: {stamina: 2}], goto: garden}]
  chapeldoor: {text: A stone angel asks for the word., actions: [{label: Say Candlemas, when: {has: password}, goto: chapel}, {label: Guess, goto: angel}, {label: Leave, goto: garden}]}
  angel: {text: The angel opens its eyes., enter: [gain: fear, lose: {stamina: 2}], actions: [{label: Back away, goto: garden}]}
  chapel: {text: It is the one quiet room at Marrowfen., actions: [{label: Pray, once: true, effects: [lose: {fear: 3}, set: {skill: skill.max}], goto: here}, {label: Open the altar, when: {lacks: sickle}, goto: altar}, {label: Leave, goto: garden}]}
  altar: {text: The sickle has not tarnished., enter_once: [gain: {luck: 2}], actions: [{label: Take it, effects: [gain: sickle], goto: chapel}]}
  east: {text: The east corridor smells of fat., actions: [{label: Dining room, goto: dining}, {label: Kitchen, goto: kitchen}, {label: Steward's office, goto: steward}, {label: Hall, goto: hall}]}
  dining: {text: Twelve places are laid., actions: [{label: Steal a plate, once: true, effects: [gain: plate], test: luck, success: here, failure: {branch: [{when: {lacks: butler_dead}, goto: butler}, here]}}, {label: Lift the cover, once: true, goto: dish}, {label: Ring the bell, when: {lacks: butler_dead}, goto: butler}, {label: Leave, goto: east}]}
  dish: {text: The head advises you to ask the child., enter_once: [gain: {fear: 2}], actions: [{label: Cover it, goto: dining}]}
  butler: {text: The butler has brought the carving knife., combat: {like: ff, enemies: [{like: base, name: Butler, health: 8, stats: {skill: 7}}], victory: {effects: [remember: butler_dead, gain: {key: 1, gold: 2}], goto: east}}}
  steward: {text: Death has not closed his accounts., shop: ghost, actions: [{label: Leave, goto: east}]}
  kitchen: {text: The range is cold but the pot boils., actions: [{label: Pantry, goto: pantry}, {label: Taste the pot, once: true, goto: pot}, {label: Cellar steps, goto: cellar}, {label: Corridor, goto: east}]}
  pantry: {text: Some of this is food., actions: [{label: Take cheese, once: true, effects: [gain: {provisions: 2}], goto: here}, {label: Take the bone, once: true, effects: [gain: bone], goto: here}, {label: Take salt, once: true, effects: [gain: salt], goto: here}, {label: Leave, goto: kitchen}]}
  pot: {text: The cook objects., combat: {like: ff, enemies: [{like: base, name: Drowned cook}], victory: {effects: [gain: brandy], goto: kitchen}}}
  landing: {text: The landing is longer than the house., actions: [{label: Nursery, goto: nursery}, {label: Gallery, goto: gallery}, {label: Bathroom, once: true, goto: bath}, {label: Attic, goto: attic}, {label: Downstairs, goto: hall}]}
  nursery: {text: A grey child cries for what fell down the well., enter_once: [gain: fear], actions: [{label: Give the doll, cost: doll, goto: child}, {label: Wind the toy box, once: true, goto: puppet}, {label: Leave, goto: landing}]}
  child: {text: She whispers Candlemas and fades., enter_once: [remember: password, lose: {fear: 2}], actions: [{label: Leave, goto: landing}]}
  puppet: {text: A puppet climbs out with scissors., combat: {like: ff, enemies: [{like: base, name: Puppet, health: 4, stats: {skill: 8}}], victory: {effects: [gain: {gold: 3}], goto: nursery}}}
  gallery: {text: A suit of armour guards the study., actions: [{label: See the portraits, once: true, goto: portraits}, {label: Study, branch: [{when: {has: armour_dead}, goto: study}, armour]}, {label: Landing, goto: landing}]}
  portraits: {text: Nine lords share one face., enter_once: [gain: fear], actions: [{label: Look away, goto: gallery}]}
  armour:
    text: The visor is full of moths.
    combat: {like: ff, enemies: [{like: base, name: Empty armour, health: 8, stats: {skill: 8}}], victory: {effects: [remember: armour_dead], goto: study}}
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: landing}]
  study: {text: The ink is still wet., actions: [{label: Force the desk, once: true, test: luck, success: diary, failure: {text: A needle pricks you., effects: [lose: skill], goto: diary}}, {label: Gallery, goto: gallery}, {label: Hidden stair, goto: passage}]}
  diary: {text: The chaplain locked his door with the word Candlemas., enter_once: [remember: password], actions: [{label: Put it back, goto: study}]}
  bath: {text: The bath is full and black., actions: [{label: Pull the plug, effects: [gain: {fear: 1, gold: 3}], goto: landing}, {label: Wipe the mirror, goto: mirror}]}
  mirror: {text: Your reflection reaches out., actions: [{label: Smash it, when: {has: poker}, effects: [lose: luck], goto: landing}, {label: Pull away, test: luck, success: landing, failure: glass}]}
  attic: {text: The rafters rustle., actions: [{label: Search, once: true, branch: [{when: {has: lantern}, goto: trunk}, bats]}, {label: Climb to the roof, goto: roof}, {label: Go down, goto: landing}]}
  bats: {text: The darkness has teeth., enter_once: [gain: fear], combat: {like: ff, enemies: [{like: base, name: Bats, stats: {skill: 4}}], victory: trunk}}
  trunk: {text: Your sister's trunk is still packed., enter_once: [gain: [rope, brandy]], actions: [{label: Close it, goto: attic}]}
  roof: {text: The garden is a long way down., actions: [{label: Use the rope, cost: rope, goto: garden}, {label: Trust the ivy, test: luck, success: garden, failure: {effects: [lose: {stamina: 6}], goto: garden}}, {label: Go in, goto: attic}]}
  cell: {text: You wake behind bars., enter: [gain: fear, set: {gold: 0}], actions: [{label: Work the hinge, test: skill, success: cellar, failure: {effects: [lose: stamina], goto: here}}, {label: Call out, goto: prisoner}]}
  prisoner: {text: An old skeleton shows you the loose stone., enter_once: [gain: fear], actions: [{label: Squeeze through, goto: cellar}]}
  cellar: {text: Chanting comes through an iron door., actions: [{label: Unlock it, when: {has: key}, goto: stair}, {label: Wine racks, once: true, goto: racks}, {label: Up to the kitchen, goto: kitchen}]}
  racks: {text: Each bottle is labelled with a guest's name., enter_once: [gain: fear], actions: [{label: Take the plain one, effects: [gain: brandy], goto: cellar}, {label: Smash them, effects: [gain: {luck: 2}], goto: cellar}]}
  stair: {text: The steps go down into cold., actions: [{label: Descend, branch: [{when: {has: lantern}, goto: ossuary}, {effects: [gain: fear], goto: ossuary}]}, {label: Go back, goto: cellar}]}
  ossuary: {text: The bones begin to sort themselves., actions: [{label: Scatter salt, cost: salt, goto: vault}, {label: Fight, goto: bones}, {label: Retreat, goto: cellar}]}
  bones: {text: It has too many arms., combat: {like: ff, enemies: [{like: base, name: Bone heap, stats: {skill: 7}}], victory: vault}}
  vault: {text: Ashgrave stands over your sleeping sister., enter_once: [gain: {fear: 2}], actions: [{label: Attack, goto: ashgrave}, {label: Offer yourself, goto: traded}, {label: Creep away, goto: cellar}]}
  ashgrave:
    text: His wounds close as you watch.
    combat:
      like: ff
      enemies:
        - {like: base, name: Lord Ashgrave, health: 12, stats: {skill: 9, warded: 1}, turn: {effects: [{if: {lacks: dealt}, then: [gain: foe.health]}]}}
      victory: collapse
    actions: [{label: Escape, effects: [lose: {stamina: 2}, gain: fear], goto: cellar}]
  collapse: {text: The house starts to sink., actions: [{label: Carry her out, test: luck, success: dawn, failure: {effects: [lose: {stamina: 3}], branch: [{when: {has: stamina}, goto: dawn}, dead]}}]}
endings:
  dead: {title: Your adventure ends here, when: {lacks: stamina}, failure: true}
  terror: {title: Frightened to death, when: {at_least: {fear: fear.max}}, failure: true}
  glass: {title: Behind the glass, failure: true}
  fled: {title: Alone on the road, failure: true}
  traded: {title: The last guest, failure: true}
  dawn: {title: Two walk home, keeps: [sickle, gold]}
