# In the manner of Fallen London; model-written.
format: 1
id: storylet-city
title: Underwick
description: Your sister's name has been pawned in a city under a lake. Get it back.
start: arrival
default_name: Newcomer

# Qualities rise on a pyramid: level N costs N more change points than level N-1.
values:
  keen_cp: {start: 6, min: 0, max: 210}
  sly_cp: {start: 6, min: 0, max: 210}
  fierce_cp: {start: 6, min: 0, max: 210}
  suave_cp: {start: 6, min: 0, max: 210}
  keen:
    name: Keen
    visible: true
    formula:
      - look_up: keen_cp
        table: &pyramid {0: 0, 1: 1, 3: 2, 6: 3, 10: 4, 15: 5, 21: 6, 28: 7, 36: 8, 45: 9, 55: 10, 66: 11, 78: 12, 91: 13, 105: 14, 120: 15, 136: 16, 153: 17, 171: 18, 190: 19, 210: 20}
      - {times: [loupe, 2]}
      - ferret
  sly: {name: Sly, visible: true, formula: [{look_up: sly_cp, table: *pyramid}, {times: [slippers, 2]}, ferret]}
  fierce: {name: Fierce, visible: true, formula: [{look_up: fierce_cp, table: *pyramid}, {times: [cane, 2]}]}
  suave: {name: Suave, visible: true, formula: [{look_up: suave_cp, table: *pyramid}, {times: [gloves, 2]}]}
  notice_cp: {min: 0, max: 21}
  dread_cp: {min: 0, max: 21}
  hurt_cp: {min: 0, max: 21}
  shame_cp: {min: 0, max: 21}
  notice: {name: Police Interest, visible: true, formula: {look_up: notice_cp, table: *pyramid}}
  dread: {name: Bad Dreams, visible: true, formula: {look_up: dread_cp, table: *pyramid}}
  hurt: {name: Injuries, visible: true, formula: {look_up: hurt_cp, table: *pyramid}}
  shame: {name: Disgrace, visible: true, formula: {look_up: shame_cp, table: *pyramid}}
  ambition: {name: "Ambition: Her Name", min: 0, max: 7, visible: true}
  casing: {name: Knowing the House, min: 0, max: 10, visible: true}
  inquiry: {name: Following a Thread, min: 0, max: 10, visible: true}
  verses: {name: A Work in Progress, min: 0, max: 12, visible: true}
  record: {name: Convictions, min: 0, max: 3, visible: true}
  renown: {name: Renown on the Wharves, min: 0, max: 3, visible: true}
  airs: {start: 1d4, min: 1, max: 4}
resources:
  wick: {name: Actions, max: 20}
  draws: {name: Cards in the deck, max: 3}
items:
  pence: {name: Pence, currency: true}
  rumour: {name: Rumour, plural: Rumours}
  secret: {name: Sealed Secret, plural: Sealed Secrets}
  pearl: {name: Mud Pearl, plural: Mud Pearls}
  wine: {name: Eel Wine}
  wharf_favour: {name: Wharf Favour, plural: Wharf Favours, max: 7}
  salon_favour: {name: Salon Favour, plural: Salon Favours, max: 7}
  drops: {name: Poppy Drops, use: {label: Take poppy drops, when: {has: dread}, cost: drops, effects: [lose: {dread_cp: 3}, gain: hurt_cp]}}
  salve: {name: Leech Salve, use: {label: Apply leech salve, when: {has: hurt}, cost: salve, effects: [lose: {hurt_cp: 3}]}}
  loupe: {name: Loupe, description: Keen +2, max: 1}
  slippers: {name: Felt Slippers, description: Sly +2, max: 1}
  cane: {name: Loaded Cane, description: Fierce +2, max: 1}
  gloves: {name: Dove Gloves, description: Suave +2, max: 1}
  ferret: {name: Learned Ferret, description: Keen +1 and Sly +1, max: 1}
  lease: {name: Lease of a Townhouse, max: 1}
  ticket: {name: The Pawn Ticket, max: 1}
events: [away, spared_clerk]
classes:
  copyist: {name: Copyist, effects: [gain: {keen_cp: 9}]}
  cutpurse: {name: Cutpurse, effects: [gain: {sly_cp: 9}]}
  stoker: {name: Stoker, effects: [gain: {fierce_cp: 9}]}
  rhymer: {name: Rhymer, effects: [gain: {suave_cp: 9}]}

# Broad difficulty: 60% when the quality equals the difficulty. The rate is 60 over the difficulty.
tests:
  broad: {parts: {quality: 0, rate: 12}, roll: 1d100, difficulty: {times: [quality, rate]}, succeeds: at_most}
  keen: {like: broad, name: Keen, parts: {quality: keen}, success: {effects: [gain: {keen_cp: learned}]}, failure: {effects: [gain: keen_cp]}}
  sly: {like: broad, name: Sly, parts: {quality: sly}, success: {effects: [gain: {sly_cp: learned}]}, failure: {effects: [gain: sly_cp]}}
  fierce: {like: broad, name: Fierce, parts: {quality: fierce}, success: {effects: [gain: {fierce_cp: learned}]}, failure: {effects: [gain: fierce_cp]}}
  suave: {like: broad, name: Suave, parts: {quality: suave}, success: {effects: [gain: {suave_cp: learned}]}, failure: {effects: [gain: suave_cp]}}
  luck: {name: Luck, roll: 1d100, difficulty: 50, succeeds: at_most}
formulas:
  learned: {look_up: difficulty, table: {0: 4, 41: 3, 61: 2, 91: 1}}
effects:
  new_airs: [set: {airs: 1d4}]
paths:
  noticed: {text: A whistle blows., effects: [gain: {notice_cp: 2}], goto: here}
  shaken: {text: You will see that again tonight., effects: [gain: {dread_cp: 2}], goto: here}
  bruised: {text: That will leave a mark., effects: [gain: {hurt_cp: 2}], goto: here}
  snubbed: {text: Fans go up all round the room., effects: [gain: {shame_cp: 2}], goto: here}
  released: {effects: [forget: away], goto: lodgings}
  deck:
    test:
      roll: 1d8
      display: hidden
      outcomes:
        a: {when: {equals: {total: 1}}}
        b: {when: {equals: {total: 2}}}
        c: {when: {equals: {total: 3}}}
        d: {when: {equals: {total: 4}}}
        e: {when: {equals: {total: 5}, at_least: {notice: 2}}}
        f: {when: {equals: {total: 6}, at_least: {dread: 2}}}
        g: {when: {equals: {total: 7}, lacks: ferret}}
        h: {}
    outcomes: {a: card_bargee, b: card_invitation, c: card_dice, d: card_aunt, e: card_inspector, f: card_dream, g: card_ferret, h: card_rain}
interrupts:
  arrest: {when: {at_least: {notice: 5}, lacks: away}, text: They come at breakfast., effects: [remember: away, gain: record, set: {casing: 0}], goto: gaol}
  madness: {when: {at_least: {dread: 5}, lacks: away}, text: The wallpaper asks you to step inside., effects: [remember: away, set: {inquiry: 0}], goto: hotel}
  death: {when: {at_least: {hurt: 5}, lacks: away}, text: You die. It is not uncommon., effects: [remember: away, lose: {fierce_cp: 5}], goto: waiting_room}
  exile: {when: {at_least: {shame: 5}, lacks: away}, text: Nobody is at home to you., effects: [remember: away, set: {salon_favour: 0}], goto: spa}
shops:
  arcade:
    name: The Arcade
    currency: pence
    sells: {loupe: 60, slippers: 60, cane: 60, gloves: 60, drops: 8, salve: 8, wine: 6, rumour: 4}
    buys: {pearl: 3, rumour: 2, secret: 25, wine: 3}

scenes:
  arrival:
    title: The diving bell
    text: The bell sets you down under the lake with a sister you cannot name.
    actions:
      - {label: Take a room, effects: [gain: {pence: 10}], goto: lodgings}
  lodgings:
    title: Your lodgings
    text: "{lease? Six rooms and all of them dry.|One room and a bucket.}"
    actions:
      - {label: Go out, goto: streets}
      - {label: Draw a card, cost: draws, goto: deck}
      - {label: Consider your ambition, goto: desk}
      - &refresh {label: Let the candle grow back, when: {below: {wick: 5}}, effects: [set: {wick: wick.max, draws: draws.max}, do: new_airs], goto: here}
      - {label: Stay in bed, when: {has: hurt}, cost: {wick: 3}, effects: [lose: {hurt_cp: [1d3, lease]}], goto: here}
      - {label: Drink until you do not dream, when: {has: dread}, cost: [wick, wine], effects: [lose: {dread_cp: 3}, gain: shame_cp], goto: here}
      - {label: Retire to respectability, when: {has: lease, at_least: {suave: 12}}, goto: respectable}
  streets:
    title: Underwick
    text: Fish pass above the street lamps.
    actions:
      - {label: Inkhorn Row, goto: inkhorn}
      - {label: The Warrens, goto: warrens}
      - {label: The Wharves, goto: wharves}
      - {label: Lantern Crescent, goto: crescent}
      - {label: The Arcade, goto: arcade}
      - {label: The chapel, goto: chapel}
      - &home {label: Go home, goto: lodgings}
  arcade:
    title: The Arcade
    text: Everything has a label.
    shop: arcade
    actions:
      - {label: The back stairs, goto: broker}
      - {label: Lease a townhouse, when: {lacks: lease}, cost: {pence: 200}, effects: [gain: lease, set: {draws.max: 5}], goto: here}
      - &street {label: Back to the street, goto: streets}
  broker:
    title: The broker of whispers
    text: She trades small things up into large ones.
    actions:
      - {label: Trade ten rumours for a secret, cost: {wick: 1, rumour: 10}, effects: [gain: secret], test: luck, success: {effects: [gain: {pearl: 2}], goto: here}, failure: here}
      - {label: Have a file mislaid, when: {has: notice}, cost: [wick, secret], effects: [lose: {notice_cp: 7}], goto: here}
      - *street
  chapel:
    title: The dripping chapel
    text: It helps to be seen here.
    actions:
      - {label: Sit in the front pew, when: {has: shame}, cost: {wick: 1, pence: 4}, effects: [lose: {shame_cp: 2}], goto: here}
      - {label: Confess, when: {has: dread}, cost: wick, effects: [lose: {dread_cp: 2}, gain: notice_cp], goto: here}
      - *street

  inkhorn:
    title: Inkhorn Row
    text: Clerks and detectives share the gutters.
    actions:
      - {label: Read other people's proofs, cost: wick, test: keen, success: {effects: [gain: {rumour: 2}, do: new_airs], goto: here}, failure: here}
      - {label: The sunken library, when: {at_least: {keen: 6}}, goto: library}
      - {label: Take a case, when: {at_least: {keen: 5}}, goto: case}
      - {label: An inquest is sitting, when: {equals: {airs: 1}}, goto: inquest}
      - *street
  library:
    title: The sunken library
    text: Some of the books are still breathing.
    actions:
      - {label: Catalogue the upper shelves, cost: wick, test: {like: keen, parts: {rate: 6}}, success: {effects: [gain: {rumour: 4}], goto: here}, failure: shaken}
      - {label: Open the chained volume, cost: {wick: 2}, test: {like: keen, parts: {rate: 3}}, success: {effects: [gain: {secret: 1, dread_cp: 2}], goto: here}, failure: {effects: [gain: {dread_cp: 4}], goto: here}}
      - *street
  case:
    title: The missing lamplighter
    text: His ladder is still warm.
    actions:
      - {label: Knock on doors, cost: wick, test: {like: keen, parts: {rate: 10}}, success: {effects: [gain: {inquiry: 2}], goto: here}, failure: here}
      - {label: Pay in gossip, cost: {wick: 1, rumour: 3}, effects: [gain: {inquiry: 3}], goto: here}
      - {label: Gather the suspects, when: {at_least: {inquiry: 6}}, goto: accusation}
      - *street
  accusation:
    title: Everyone in one room
    text: You clear your throat.
    actions:
      - {label: Name the culprit, cost: wick, test: {name: Following a Thread, roll: 1d10, difficulty: inquiry, succeeds: at_most, effects: [set: {inquiry: 0}]}, success: {effects: [gain: {secret: 1, pence: 15}, lose: {notice_cp: 2}], goto: inkhorn}, failure: {effects: [gain: {shame_cp: 3}], goto: inkhorn}}
      - {label: Not yet, goto: case}
  inquest:
    title: The inquest
    text: The deceased disputes the verdict.
    actions:
      - {label: Take notes, cost: wick, effects: [gain: {rumour: 5, dread_cp: 1}, do: new_airs], goto: inkhorn}
      - *street

  warrens:
    title: The Warrens
    text: The alleys are one shoulder wide.
    actions:
      - {label: Pick pockets, cost: wick, test: sly, success: {effects: [gain: {pence: 4}, do: new_airs], goto: here}, failure: noticed}
      - {label: Go up to the roofs, when: {at_least: {sly: 6}}, goto: roofs}
      - {label: Watch the jeweller's, when: {at_least: {sly: 5}}, goto: watching}
      - {label: A parcel wants carrying, when: {equals: {airs: 2}}, goto: parcel}
      - *street
  roofs:
    title: The roofs
    text: Children run the post up here.
    actions:
      - {label: Listen at chimneys, cost: wick, test: {like: sly, parts: {rate: 6}}, success: {effects: [gain: {rumour: 4}], goto: here}, failure: bruised}
      - {label: Lie low, when: {has: notice}, cost: {wick: 2, pearl: 1}, effects: [lose: {notice_cp: 3}], goto: here}
      - *street
  watching:
    title: Across from the jeweller's
    text: You count the windows.
    actions:
      - {label: Time the watchman, cost: wick, test: {like: sly, parts: {rate: 10}}, success: {effects: [gain: {casing: 2}], goto: here}, failure: noticed}
      - {label: Treat the maid, cost: [wick, wine], effects: [gain: {casing: 3}], goto: here}
      - {label: Go in tonight, when: {at_least: {casing: 6}}, goto: burglary}
      - *street
  burglary:
    title: Inside the shop
    text: The trays shine in the dark.
    actions:
      - {label: Empty the trays, cost: wick, test: {name: Knowing the House, roll: 1d10, difficulty: casing, succeeds: at_most, effects: [set: {casing: 0}]}, success: {effects: [gain: {pearl: 14, notice_cp: 2}], goto: warrens}, failure: {effects: [gain: {notice_cp: 6}], goto: warrens}}
      - {label: Think better of it, goto: watching}
  parcel:
    title: A damp parcel
    text: It ticks or purrs.
    actions:
      - {label: Deliver it, cost: wick, effects: [do: new_airs], test: sly, success: {effects: [gain: wharf_favour], goto: warrens}, failure: {effects: [gain: {notice_cp: 3}], goto: warrens}}
      - *street

  wharves:
    title: The Wharves
    text: Barges come in from nowhere dry.
    actions:
      - {label: Club eels, cost: wick, test: fierce, success: {effects: [gain: {pearl: 2}, do: new_airs], goto: here}, failure: bruised}
      - {label: The prize ring, when: {at_least: {fierce: 6}}, goto: ring}
      - {label: The bargees' hall, goto: hall}
      - {label: Something is in the nets, when: {equals: {airs: 3}}, goto: nets}
      - *street
  ring:
    title: The prize ring
    text: The sawdust is changed on Sundays.
    actions:
      - {label: Fight a porter, cost: wick, test: {like: fierce, parts: {rate: 6}}, success: {effects: [gain: {pence: 9}], goto: here}, failure: bruised}
      - {label: Fight the Widow, cost: {wick: 2}, test: {like: fierce, parts: {rate: 4}}, success: {effects: [gain: {pence: 20, wharf_favour: 1}], goto: here}, failure: {effects: [gain: {hurt_cp: 5}], goto: here}}
      - *street
  hall:
    title: The bargees' hall
    text: Debts are chalked on the ceiling.
    actions:
      - {label: Stand for office, when: {below: {renown: 3}}, cost: {wick: 1, wharf_favour: [3, renown]}, effects: [gain: renown], goto: here}
      - {label: Call in a favour, cost: [wick, wharf_favour], effects: [gain: {wine: [3, renown]}], goto: here}
      - *street
  nets:
    title: In the nets
    text: It has a face like a magistrate.
    actions:
      - {label: Wrestle it ashore, cost: wick, effects: [do: new_airs], test: {like: fierce, parts: {rate: 10}}, success: {effects: [gain: {wharf_favour: 1, pearl: 3}], goto: wharves}, failure: {effects: [gain: [hurt_cp, dread_cp]], goto: wharves}}
      - *street

  crescent:
    title: Lantern Crescent
    text: The best people are very pale.
    actions:
      - {label: Pay calls, cost: wick, test: suave, success: {effects: [gain: wine, do: new_airs], goto: here}, failure: snubbed}
      - {label: The Dowager's salon, when: {at_least: {suave: 6}, below: {shame: 4}}, goto: salon}
      - {label: Write an ode, when: {at_least: {suave: 5}}, goto: garret}
      - {label: There is a masque tonight, when: {equals: {airs: 4}}, goto: masque}
      - *street
  salon:
    title: The salon
    text: The Dowager keeps score.
    actions:
      - {label: Be amusing, cost: [wick, wine], test: {like: suave, parts: {rate: 6}}, success: {effects: [gain: salon_favour], goto: here}, failure: snubbed}
      - {label: Ask to be forgiven, when: {has: shame}, cost: [wick, salon_favour], effects: [lose: {shame_cp: 6}], goto: here}
      - *street
  garret:
    title: A hired garret
    text: Little rhymes with silt.
    actions:
      - {label: Draft, cost: wick, test: {like: suave, parts: {rate: 10}}, success: {effects: [gain: {verses: 2}], goto: here}, failure: {effects: [lose: verses], goto: here}}
      - {label: Put your nightmares in, when: {at_least: {dread: 2}}, cost: wick, effects: [gain: {verses: 3}, lose: dread_cp], goto: here}
      - {label: Go to the printer, when: {at_least: {verses: 8}}, goto: printer}
      - *street
  printer:
    title: The printer
    text: He weighs it without reading.
    actions:
      - {label: Publish it as it is, effects: [gain: {pence: {times: [verses, 4]}, salon_favour: 1}, set: {verses: 0}], goto: crescent}
      - {label: Put the real names in, effects: [gain: {pence: {times: [verses, 7]}, shame_cp: 5}, set: {verses: 0}], goto: crescent}
  masque:
    title: The masque
    text: Three guests have come as you.
    actions:
      - {label: Dance with one, cost: wick, effects: [do: new_airs], test: luck, success: {effects: [gain: {salon_favour: 1, rumour: 3}], goto: crescent}, failure: {effects: [gain: {shame_cp: 3}], goto: crescent}}
      - *street

  card_bargee:
    title: A bargee aground
    text: He needs a shoulder.
    actions:
      - {label: Push, cost: wick, effects: [gain: [wharf_favour, fierce_cp]], goto: lodgings}
      - &discard {label: Discard, goto: lodgings}
  card_invitation:
    title: A gilt invitation
    text: It is meant for the last tenant.
    actions:
      - {label: Go anyway, cost: [wick, wine], effects: [gain: salon_favour], goto: lodgings}
      - *discard
  card_dice:
    title: Dice on the landing
    text: The neighbours are feeling lucky.
    actions:
      - {label: Stake ten pence, cost: {wick: 1, pence: 10}, test: luck, success: {effects: [gain: {pence: 25}], goto: lodgings}, failure: lodgings}
      - *discard
  card_aunt:
    title: A visiting nurse
    text: She has cold hands and opinions.
    actions:
      - {label: Submit, cost: wick, effects: [lose: {hurt_cp: 3, dread_cp: 1}], goto: lodgings}
      - *discard
  card_inspector:
    title: An inspector calls round
    text: This card cannot be discarded.
    actions:
      - {label: Give him a name, cost: wharf_favour, effects: [lose: {notice_cp: 5}], goto: lodgings}
      - {label: Lie, test: {like: sly, parts: {rate: 6}}, success: lodgings, failure: {effects: [gain: {notice_cp: 3}], goto: lodgings}}
  card_dream:
    title: The dream of the plug
    text: Somebody has hold of the chain.
    actions:
      - {label: Look at who, effects: [gain: {dread_cp: 3, rumour: 4}], goto: lodgings}
      - {label: Wake, effects: [gain: dread_cp], goto: lodgings}
  card_ferret:
    title: A ferret with references
    text: It would like a position.
    actions:
      - {label: Engage it, cost: {wick: 1, pearl: 10}, effects: [gain: ferret], goto: lodgings}
      - *discard
  card_rain:
    title: A leak in the sky
    text: Things fall through with the water.
    actions:
      - {label: Hold out the bucket, cost: wick, effects: [gain: {pearl: 1d4}], goto: lodgings}
      - *discard

  gaol:
    title: The Caisson
    text: The prison is an iron drum sunk in the mud.
    actions:
      - {label: Work the pumps, cost: wick, effects: [lose: {notice_cp: {highest: [1, [3, {minus: record}]]}}], goto: here}
      - {label: The exercise yard, goto: yard}
      - {label: See the governor, when: {at_most: {notice: 1}}, goto: governor}
      - *refresh
  yard:
    title: The yard
    text: It is nine steps round.
    actions:
      - {label: Take on the wing's bully, cost: wick, test: {like: fierce, parts: {rate: 10}}, success: {effects: [gain: wharf_favour], goto: here}, failure: bruised}
      - {label: Go out by the bilge, cost: {wick: 3}, test: {like: sly, parts: {rate: 4}}, success: {effects: [set: {notice_cp: 8}], goto: released}, failure: noticed}
      - {label: Back to the cell, goto: gaol}
  governor:
    title: The governor
    text: He hopes you have learned something.
    actions:
      - {label: Sign for your hat, effects: [gain: {shame_cp: 2}], goto: released}
  hotel:
    title: The Hotel Inside the Wall
    text: Your room is always the next one.
    actions:
      - {label: Count the doors, cost: wick, test: {like: keen, parts: {rate: 10}}, success: {effects: [lose: {dread_cp: 3}], goto: here}, failure: {effects: [lose: dread_cp], goto: here}}
      - {label: Go down to dinner, goto: dinner}
      - {label: Ask for the bill, when: {at_most: {dread: 1}}, effects: [lose: {keen_cp: 5, rumour: 5}], goto: released}
      - *refresh
  dinner:
    title: Dinner for one
    text: The soup knows things.
    actions:
      - {label: Listen to it, cost: {wick: 4}, effects: [gain: {rumour: 6, dread_cp: 2}], goto: hotel}
      - {label: Tell it a secret, cost: secret, effects: [lose: {dread_cp: 9}], goto: hotel}
      - {label: Stay for good, when: {at_least: {dread: 6}}, goto: resident}
      - {label: Send it back, goto: hotel}
  waiting_room:
    title: The waiting room
    text: The dead hold numbered tickets.
    actions:
      - {label: Think about toast, cost: wick, effects: [lose: {hurt_cp: 2}], goto: here}
      - {label: Go to the counter, goto: counter}
      - {label: Slip out, when: {at_most: {hurt: 1}}, effects: [gain: {dread_cp: 3}], goto: released}
      - *refresh
  counter:
    title: The counter
    text: The attendant shuffles a pack.
    actions:
      - {label: Cut for your life, cost: wick, test: luck, success: {effects: [lose: {hurt_cp: 6}], goto: waiting_room}, failure: {effects: [gain: {hurt_cp: 2}], goto: waiting_room}}
      - {label: Sit down again, goto: waiting_room}
  spa:
    title: Brackish Wells
    text: The disgraced take the waters.
    actions:
      - {label: Write penitent letters, cost: wick, test: {like: suave, parts: {rate: 10}}, success: {effects: [lose: {shame_cp: 3}], goto: here}, failure: {effects: [lose: shame_cp], goto: here}}
      - {label: Endow a bench, cost: {wick: 1, pence: 20}, effects: [lose: {shame_cp: 7}], goto: here}
      - {label: Take the boat back, when: {at_most: {shame: 1}}, goto: released}
      - *refresh

  desk:
    title: Her name
    text: There is a hole in every letter she sent you.
    actions:
      - {label: Find her old landlady, when: {equals: {ambition: 0}}, goto: landlady}
      - {label: Search the registry (Keen 7), when: {equals: {ambition: 1}, at_least: {keen: 7}}, goto: registry}
      - {label: Corner the clerk (Fierce 8), when: {equals: {ambition: 2}, at_least: {fierce: 8}}, goto: clerk}
      - {label: Steal the ticket (Sly 9), when: {equals: {ambition: 3}, at_least: {sly: 9}}, goto: strongroom}
      - {label: Get an introduction (Suave 10), when: {equals: {ambition: 4}, at_least: {suave: 10}}, goto: introduction}
      - {label: Hire a barge, when: {equals: {ambition: 5}}, goto: barge}
      - {label: Call on the Pawnbroker, when: {equals: {ambition: 6}}, goto: pawnbroker}
      - {label: Give up and buy a seat in the bell, cost: {pence: 100}, goto: surface}
      - *home
  landlady:
    title: The landlady
    text: She will talk for ten rumours.
    actions:
      - {label: Trade gossip, cost: {wick: 1, rumour: 10}, effects: [gain: ambition], goto: desk}
      - *home
  registry:
    title: The registry
    text: One line has been cut out with scissors.
    actions:
      - {label: Read the dent beneath it, cost: {wick: 3}, test: {like: keen, parts: {rate: 6}}, success: {effects: [gain: ambition], goto: desk}, failure: shaken}
      - *home
  clerk:
    title: The clerk with the scissors
    text: He has large friends.
    actions:
      - {label: Go through them, cost: {wick: 3}, test: {like: fierce, parts: {rate: 6}}, success: {effects: [gain: ambition], goto: mercy}, failure: bruised}
      - *home
  mercy:
    title: At the canal's edge
    text: He has told you everything.
    actions:
      - {label: Pull him up, effects: [remember: spared_clerk], goto: desk}
      - {label: Let go, effects: [gain: {secret: 1, notice_cp: 4, dread_cp: 3}], goto: desk}
  strongroom:
    title: The strongroom
    text: The ticket is in drawer nine hundred.
    actions:
      - {label: Pick the lock, cost: {wick: 3, casing: 4}, test: {like: sly, parts: {rate: 5}}, success: {effects: [gain: [ambition, ticket]], goto: desk}, failure: noticed}
      - {label: Use the clerk's key, when: {has: spared_clerk}, cost: {wick: 3, pence: 30}, effects: [gain: [ambition, ticket]], goto: desk}
      - *home
  introduction:
    title: The Dowager's price
    text: She wants three favours and a good speech.
    actions:
      - {label: Make it, cost: {wick: 3, salon_favour: 3}, test: {like: suave, parts: {rate: 6}}, success: {effects: [gain: ambition], goto: desk}, failure: snubbed}
      - *home
  barge:
    title: The deep channel
    text: Only friends and the rich are taken so far.
    actions:
      - {label: Ask as a friend, when: {has: renown}, cost: {wick: 5}, effects: [gain: ambition], goto: pawnbroker}
      - {label: Pay, cost: {wick: 5, pence: 150}, effects: [gain: ambition], goto: pawnbroker}
      - *home
  pawnbroker:
    title: The Pawnbroker
    text: It keeps the names in jars.
    actions:
      - {label: Redeem her with five secrets, cost: {ticket: 1, secret: 5}, effects: [gain: ambition], goto: redeemed}
      - {label: Leave your own name instead, cost: ticket, goto: exchanged}
      - {label: Find the flaw in its books, cost: {wick: 5, secret: 1}, test: {like: keen, parts: {rate: 3}}, success: successor, failure: {effects: [gain: {dread_cp: 8}], goto: lodgings}}
      - *home
endings:
  redeemed: {title: Her name was Isaude, text: You say it all the way up.}
  exchanged: {title: A fair exchange, text: She thanks a kind stranger.}
  successor: {title: Under new management, text: The jars need dusting.}
  respectable: {title: A person of consequence, text: You believe you were an only child.}
  surface: {title: Daylight, text: You set one place too many at table., failure: true}
  resident: {title: A permanent guest, text: The wallpaper closes., failure: true}
