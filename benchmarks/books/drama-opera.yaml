# In the manner of a stat-heavy choice drama; model-written.
format: 1
id: drama-opera
title: The Understudy's Season
description: A year at the Teatro Orsini, from the chorus to wherever you can get.
start: stage_door
default_name: Lucia

values:
  voice: {name: Voice, start: 35, min: 0, max: 100, visible: true}
  acting: {name: Acting, start: 30, min: 0, max: 100, visible: true}
  charm: {name: Charm, start: 30, min: 0, max: 100, visible: true}
  cunning: {name: Cunning, start: 25, min: 0, max: 100, visible: true}
  ruthless: {name: Ruthless, start: 50, min: 0, max: 100, visible: true}
  kind: {name: Kind, formula: [100, {minus: ruthless}], visible: true}
  modern: {name: Modern, start: 50, min: 0, max: 100, visible: true}
  traditional: {name: Traditional, formula: [100, {minus: modern}], visible: true}
  fame: {name: Fame, start: 5, min: 0, max: 100, visible: true}
  scandal: {name: Scandal, min: 0, max: 100, visible: true}
  strain: {name: Strain, start: 10, min: 0, max: 100, visible: true}
  maestro: {name: Maestro Benn, start: 40, min: 0, max: 100, visible: true}
  diva: {name: La Sorrel, start: 30, min: 0, max: 100, visible: true}
  composer: {name: Ilya, start: 30, min: 0, max: 100, visible: true}
  count: {name: Count Aldo, start: 20, min: 0, max: 100, visible: true}
  company: {name: The company, start: 45, min: 0, max: 100, visible: true}
  house: {name: Box office, start: 45, min: 0, max: 100, scope: run, visible: true}
  weeks: {name: Free weeks, min: 0, scope: run, visible: true}
  ovation: {name: Applause, scope: run, visible: true}
items:
  lira: {name: Lira, plural: Lire, currency: true}
  gown: {name: Silk gown, max: 1}
  letters: {name: Sorrel's letters, max: 1}
  tincture: {name: Throat tincture, max: 3, use: {label: Take the tincture, when: {at_least: {strain: 20}}, cost: tincture, effects: [lose: {strain: 15, voice: 1}]}}
events: [cover, lead, in_debt, kept, lovers, secret, claque, new_opera, struck, collapsed, exposed, mentor]
classes:
  convent: {name: Convent soloist, effects: [gain: {voice: 15, lira: 20}, lose: {modern: 15, ruthless: 10}]}
  cabaret: {name: Cabaret singer, effects: [gain: {acting: 15, charm: 10, scandal: 10, modern: 15, lira: 30}]}
  heiress: {name: Ruined heiress, effects: [gain: {cunning: 15, charm: 10, count: 15, lira: 60}]}
traits:
  gift:
    name: Gift
    options:
      pitch: {name: Perfect pitch, effects: [gain: {voice: 5, maestro: 10}]}
      iron: {name: Iron throat}
      mimic: {name: Born mimic, effects: [gain: {acting: 10}]}
effects:
  harder: [gain: {ruthless: {divide: [100, {minus: ruthless}], by: 5}}]
  softer: [lose: {ruthless: {divide: ruthless, by: 5}}]
  newer: [gain: {modern: {divide: [100, {minus: modern}], by: 5}}]
  older: [lose: {modern: {divide: modern, by: 5}}]
  noticed: [gain: {fame: {divide: [100, {minus: fame}], by: 5}}]
  exert: [gain: {strain: {if: {has: iron}, then: 8, else: 14}}]
formulas:
  form: [voice, {minus: {divide: strain, by: 4}}]
  stagecraft: {divide: [form, acting], by: 2}
tests:
  perform: {name: Performance, parts: {craft: form}, roll: [2d10, craft], difficulty: 55}
shops:
  arcade:
    currency: lira
    sells: {gown: 40, tincture: 10}
    services:
      - {label: Sit for a photograph, once: true, price: 20, effects: [gain: {fame: 6}]}
      - {label: Repay the lender, when: {has: in_debt}, price: 80, effects: [forget: in_debt]}
      - {label: Borrow sixty, once: true, effects: [gain: {lira: 60}, remember: in_debt]}
interrupts:
  collapse:
    when: {at_least: {strain: 85}, lacks: collapsed}
    effects: [remember: collapsed, lose: {voice: 10, strain: 45, maestro: 10}]
    text: You faint in the street, and the doctor says that the next time will be the last.
    goto: here
  headlines:
    when: {at_least: {scandal: 50}, lacks: exposed}
    effects: [remember: exposed, gain: {fame: 10, house: 5}, lose: {maestro: 15, count: 15}]
    text: The Gazette gives you its front page.
    goto: here

scenes:
  stage_door: {text: The porter asks who you think you are., creation: audition}
  audition:
    text: Maestro Benn does not look up.
    actions:
      - {label: Sing the old warhorse, effects: [do: older], branch: [{when: {at_least: {voice: 45}}, goto: impressed}, back_row]}
      - {label: Act a mad scene, effects: [do: newer], branch: [{when: {at_least: {acting: 40}}, goto: impressed}, back_row]}
      - {label: Mention a patron you have not got, effects: [do: harder], branch: [{when: {at_least: {cunning: 35}}, goto: impressed}, {effects: [gain: {scandal: 10}], goto: back_row}]}
  impressed: {text: He puts down his pencil., enter: [gain: {maestro: 12, fame: 5}], actions: [{label: Sign, goto: dressing_room}]}
  back_row: {text: He needs a body for the back row., enter: [gain: {company: 8}], actions: [{label: Sign, goto: dressing_room}]}
  dressing_room:
    text: A chorus girl has torn La Sorrel's veil.
    actions:
      - {label: Take the blame, effects: [do: softer, gain: {company: 15}, lose: {diva: 10}], goto: pianist}
      - {label: Name her, effects: [do: harder, gain: {diva: 15}, lose: {company: 15}], goto: pianist}
      - {label: Call it the Paris fashion, when: {at_least: {charm: 40}}, effects: [gain: {diva: 8, company: 8, cunning: 3}], goto: pianist}
  pianist:
    text: The rehearsal pianist is playing something of his own.
    actions:
      - {label: Sing it at sight, effects: [do: newer, gain: {composer: 18}], goto: autumn}
      - {label: Correct his harmony, effects: [do: older, gain: {composer: 5, maestro: 8}], goto: autumn}
  autumn:
    text: Three weeks remain before the covers are named.
    enter: [set: {weeks: 3}, gain: {lira: 30}]
    actions: [{label: Plan your time, call: diary, then: casting}]
  diary:
    text: The diary lies open.
    actions:
      - {label: Take lessons, cost: {weeks: 1, lira: 15}, goto: lessons}
      - {label: Study the actors, cost: weeks, goto: playhouse}
      - {label: Go into society, cost: weeks, goto: salon}
      - {label: Work with Ilya, cost: weeks, goto: garret}
      - {label: Sing in a cafe, cost: weeks, goto: cafe}
      - {label: Rest, cost: weeks, goto: seaside}
      - {label: Go shopping, when: {has: weeks}, goto: arcade}
      - {label: Back to the theatre, when: {lacks: weeks}, return: true}
  lessons:
    text: Madame Oss prods you under the ribs.
    actions:
      - {label: Build slowly, effects: [gain: {voice: {divide: [100, {minus: voice}], by: 10}, maestro: 3}], goto: diary}
      - {label: Force the top notes, effects: [gain: {voice: {divide: [100, {minus: voice}], by: 6}}, do: exert], goto: diary}
  playhouse: {text: Nobody here sings and everybody weeps., enter: [gain: {acting: {divide: [100, {minus: acting}], by: 7}}], actions: [{label: Go home, goto: diary}]}
  salon:
    text: The Count's guests inspect your hem.
    actions:
      - {label: Sparkle, effects: [gain: {charm: 7, count: {if: {has: gown}, then: 14, else: 6}}], goto: diary}
      - {label: Listen at doors, effects: [gain: {cunning: 9, scandal: 4}], goto: diary}
  garret: {text: He burns old drafts to keep you warm., enter: [gain: {composer: 12, voice: 2}, do: newer], actions: [{label: Go home, goto: diary}]}
  cafe: {text: The tips are good and the smoke is not., enter: [gain: {lira: 35, fame: 3, scandal: 6}, do: exert], actions: [{label: Go home, goto: diary}]}
  seaside: {text: You do not say a word for seven days., enter: [lose: {strain: 25, scandal: 5}], actions: [{label: Go home, goto: diary}]}
  arcade: {text: Everything in the arcade is nearly affordable., shop: arcade, actions: [{label: Go home, goto: diary}]}
  casting:
    text: One singer will cover La Sorrel.
    actions:
      - {label: Sing for it, effects: [do: exert], test: perform, success: named, failure: passed_over}
      - {label: Have the Count write a note, when: {at_least: {count: 45}}, effects: [lose: {company: 10, maestro: 8}], goto: named}
      - {label: Give your rival the wrong hour, when: {at_least: {cunning: 40}}, effects: [do: harder, gain: {scandal: 10}], goto: named}
  named: {text: Your name is on the board in small letters., enter: [remember: cover, gain: {lira: 30, fame: 5}], actions: [{label: Attend her, goto: overheard}]}
  passed_over: {text: You are to carry her train., enter: [gain: {company: 5}], actions: [{label: Attend her, goto: overheard}]}
  overheard:
    text: Alone in her room, La Sorrel misses the high C three times.
    enter: [remember: secret]
    actions:
      - {label: Go in and comfort her, effects: [do: softer, gain: {diva: 20}], goto: confidence}
      - {label: Steal her doctor's letters, branch: [{when: {at_least: {cunning: 40}}, effects: [gain: letters, do: harder], goto: gala}, caught]}
      - {label: Creep away, goto: gala}
  confidence:
    text: She studies you in the glass.
    actions:
      - {label: Ask her to teach you, when: {at_least: {diva: 50}}, effects: [remember: mentor, gain: {voice: 8, acting: 8}, do: older], goto: gala}
      - {label: Promise silence, effects: [gain: {diva: 10}], goto: gala}
  caught: {text: Her dresser finds your hand in the drawer., enter: [lose: {diva: 25}, gain: {scandal: 20}], actions: [{label: Brazen it out, goto: gala}]}
  gala:
    text: At the winter gala she stops dead in the second act.
    actions:
      - {label: Step forward, when: {has: cover}, effects: [do: exert, lose: {diva: 15}], test: {like: perform, parts: {craft: stagecraft}}, success: sensation, failure: cracked}
      - {label: Sing the note from behind the scenery, when: {at_least: {voice: 50}}, effects: [do: softer, do: exert], goto: ghost_note}
      - {label: Keep still, effects: [lose: {house: 15}], goto: supper}
  sensation: {text: The gallery asks who you are., enter: [do: noticed, gain: {house: 15, maestro: 10, count: 10}], actions: [{label: Bow, goto: critic}]}
  cracked: {text: Somebody in the stalls laughs., enter: [lose: {house: 10, maestro: 10}, gain: {fame: 4}], actions: [{label: Finish anyway, goto: critic}]}
  ghost_note: {text: She takes your applause and knows it., enter: [gain: {diva: 25, company: 10, house: 5}], actions: [{label: Slip away, goto: supper}]}
  critic:
    text: The Gazette's man has not yet written his notice.
    actions:
      - {label: Charm him, branch: [{when: {at_least: {charm: 45}}, effects: [do: noticed], goto: supper}, {effects: [gain: {scandal: 10}], goto: supper}]}
      - {label: Pay him, cost: {lira: 40}, effects: [do: noticed, gain: {scandal: 8}], goto: supper}
      - {label: Sell him her secret, when: {has: secret}, effects: [forget: [secret, mentor], gain: {lira: 60, scandal: 15}, set: {diva: 0}, do: harder], goto: supper}
      - {label: Say nothing, goto: supper}
  supper:
    text: Two invitations wait at the stage door.
    actions:
      - {label: Oysters with the Count, goto: oysters}
      - {label: Soup with Ilya, goto: soup}
      - {label: Beer with the chorus, effects: [gain: {company: 15}], goto: winter}
  oysters:
    text: There is a door key under your napkin.
    actions:
      - {label: Take it, effects: [remember: kept, gain: {lira: 100, count: 25, scandal: 20}, lose: {composer: 20}], goto: winter}
      - {label: Refuse prettily, branch: [{when: {at_least: {charm: 50}}, effects: [gain: {count: 12}], goto: winter}, {effects: [lose: {count: 15}], goto: winter}]}
  soup:
    text: He has written a whole opera for your voice.
    actions:
      - {label: Kiss him, when: {at_least: {composer: 55}}, effects: [remember: lovers, gain: {composer: 20, scandal: 8}], goto: winter}
      - {label: Promise to read it, effects: [gain: {composer: 10}], goto: winter}
  winter:
    text: The theatre closes for Lent.
    enter: [set: {weeks: 3}, gain: {lira: 30}]
    actions: [{label: Plan your time, call: diary, then: wages}]
  wages:
    text: The chorus has not been paid since Christmas.
    actions:
      - {label: Lead them out, when: {at_least: {company: 55}}, effects: [remember: struck, lose: {house: 10}], goto: picket}
      - {label: Pay them yourself, cost: {lira: 90}, effects: [gain: {company: 30}, do: softer], goto: board}
      - {label: Give the management names, effects: [do: harder, lose: {company: 30}, gain: {maestro: 15, lira: 40}], goto: board}
      - {label: Stay out of it, effects: [lose: {company: 8}], goto: board}
  picket:
    text: Sixty trained voices face the police.
    actions:
      - {label: Make a speech, branch: [{when: {at_least: {acting: 50}}, goto: settlement}, cells]}
      - {label: Bargain at the side door, branch: [{when: {at_least: {cunning: 45}}, goto: settlement}, cells]}
  settlement: {text: The cash box is found after all., enter: [gain: {company: 20}, do: noticed], actions: [{label: Go back in, goto: board}]}
  cells: {text: The cell is damp., enter: [gain: {scandal: 20, strain: 20, company: 10}], actions: [{label: Get bailed, goto: board}]}
  board:
    text: The board can afford one production for the spring.
    actions:
      - {label: Argue for Ilya's opera, branch: [{when: {at_least: {modern: 60, composer: 50}}, effects: [remember: new_opera, gain: {composer: 15}, lose: {maestro: 10}], goto: prima}, {text: They choose the classic., effects: [gain: {composer: 5}], goto: prima}]}
      - {label: Argue for the classic, effects: [do: older, gain: {maestro: 12, house: 8}, lose: {composer: 20}], goto: prima}
  prima:
    text: The title role is still La Sorrel's.
    actions:
      - {label: Show her the letters, cost: letters, effects: [do: harder, set: {diva: 0}, gain: {scandal: 10}], goto: crowned}
      - {label: Ask her for it, when: {at_least: {diva: 70}}, goto: blessing}
      - {label: Go to the Maestro, branch: [{when: {at_least: {maestro: 55, voice: 55}}, effects: [lose: {diva: 15}], goto: crowned}, second_lady]}
      - {label: Let the public demand you, when: {at_least: {fame: 40}}, effects: [lose: {diva: 20}], goto: crowned}
      - {label: Let the Count buy it, when: {has: kept}, effects: [lose: {company: 15}, gain: {house: 10, scandal: 10}], goto: crowned}
  blessing: {text: She gives you her score with thirty years of pencil in it., enter: [gain: {acting: 6}], actions: [{label: Accept, goto: crowned}]}
  crowned: {text: Your name is on the poster in red., enter: [remember: lead, gain: {lira: 50, fame: 8}], actions: [{label: Begin, goto: spring}]}
  second_lady: {text: You are to be the faithful maid., actions: [{label: Make the most of it, goto: spring}, {label: Give notice, goto: teacher}]}
  spring:
    text: Two weeks are left.
    enter: [set: {weeks: 2}]
    actions: [{label: Plan your time, call: diary, then: {branch: [{when: {has: in_debt}, goto: bailiff}, claque_chief]}}]
  bailiff:
    text: The lender's man is sitting on your bed.
    actions:
      - {label: Pay, cost: {lira: 90}, effects: [forget: in_debt], goto: claque_chief}
      - {label: Give up the gown, cost: gown, effects: [forget: in_debt, gain: {scandal: 5}], goto: claque_chief}
      - {label: Leave by the window, effects: [gain: {scandal: 25, strain: 10}], goto: claque_chief}
  claque_chief:
    text: A man offers forty pairs of hands for either purpose.
    actions:
      - {label: Hire them, cost: {lira: 50}, effects: [remember: claque], goto: dress}
      - {label: Frighten him off, when: {at_least: {ruthless: 65}}, goto: dress}
      - {label: Refuse, effects: [lose: ovation], goto: dress}
  dress:
    text: The dress rehearsal runs past two in the morning.
    actions:
      - {label: Sing full out, effects: [do: exert, gain: {maestro: 8, ovation: 1}], goto: first_night}
      - {label: Save your voice, effects: [lose: {maestro: 5}], goto: first_night}
  first_night:
    text: The house lights go down.
    enter: [gain: {ovation: claque}]
    actions: [{label: Go on, branch: [{when: {has: lead}, goto: act_one}, maid]}]
  maid:
    text: You have sixteen bars.
    actions:
      - {label: Steal the scene, test: {like: perform, parts: {craft: stagecraft}, difficulty: 60}, success: {effects: [gain: {ovation: 3}, do: noticed], goto: curtain}, failure: curtain}
      - {label: Carry La Sorrel through, effects: [gain: {diva: 20, house: 10, company: 10}, do: softer], goto: curtain}
  act_one:
    text: The entrance aria lies high.
    actions:
      - {label: Take the top note, effects: [do: exert], test: {like: perform, difficulty: 68}, success: {effects: [gain: {ovation: 3}], goto: mishap}, failure: {effects: [lose: ovation], goto: mishap}}
      - {label: Sing it as written, test: perform, success: {effects: [gain: ovation], goto: mishap}, failure: mishap}
  mishap:
    text: The moon jams halfway up.
    actions:
      - {label: Trust the stagehands, branch: [{when: {at_least: {company: 55}}, effects: [gain: ovation], goto: interval}, {effects: [lose: ovation], goto: interval}]}
      - {label: Play the scene to it, branch: [{when: {at_least: {acting: 55}}, effects: [gain: {ovation: 2}], goto: interval}, {effects: [lose: ovation], goto: interval}]}
  interval:
    text: La Sorrel is waiting in your dressing room.
    actions:
      - {label: Drink the tea she brought, branch: [{when: {below: {diva: 20}}, text: It burns., effects: [gain: {strain: 25}], goto: last_act}, {effects: [lose: {strain: 15}, gain: {ovation: mentor}], goto: last_act}]}
      - {label: Show her out, effects: [lose: {diva: 10}], goto: last_act}
  last_act:
    text: There is only the dying left to do.
    actions:
      - {label: Die in the grand manner, effects: [do: exert], test: {like: perform, parts: {craft: [form, {divide: traditional, by: 5}]}, difficulty: 70}, success: {effects: [gain: {ovation: {if: {has: new_opera}, then: 2, else: 3}}], goto: curtain}, failure: curtain}
      - {label: Die as people do, test: {like: perform, parts: {craft: [acting, {divide: modern, by: 5}]}, difficulty: 70}, success: {effects: [gain: {ovation: {if: {has: new_opera}, then: 4, else: 2}}], goto: curtain}, failure: curtain}
  curtain:
    text: The curtain comes down.
    enter: [gain: {fame: {times: [ovation, 4]}, house: {times: [ovation, 4]}}]
    actions: [{label: Wait for the papers, branch: [{when: {below: {house: 40}}, goto: closure}, offers]}]
  closure:
    text: The theatre is to become a warehouse.
    actions:
      - {label: Beg the Count, when: {at_least: {count: 65}}, effects: [lose: {count: 25}], goto: offers}
      - {label: Take the company on the road, when: {at_least: {company: 65}}, goto: cooperative}
      - {label: Pack, goto: dark_house}
  offers:
    text: The morning post decides the rest.
    actions:
      - {label: Reign here, when: {has: lead, at_least: {fame: 60, ovation: 5}}, branch: [{when: {at_least: {ruthless: 70}}, goto: tyrant}, assoluta]}
      - {label: Go abroad with Ilya, when: {has: [lovers, new_opera]}, goto: muse}
      - {label: Marry the Count, when: {at_least: {count: 75}, below: {scandal: 45}}, goto: countess}
      - {label: Run the house, when: {any: [has: struck, at_least: {cunning: 60}], at_least: {company: 60}}, goto: intendant}
      - {label: Sign for another year, when: {at_least: {maestro: 35}}, goto: trouper}
      - {label: Go home and teach, goto: teacher}
endings:
  assoluta: {title: Prima donna, text: They name a pudding after you.}
  tyrant: {title: The new Sorrel, text: You listen at your understudy's door.}
  muse: {title: Two tickets north, text: Every score bears your name.}
  countess: {title: The second box, text: You hum a little.}
  intendant: {title: The office upstairs, text: Wages are paid on Fridays.}
  cooperative: {title: Barns and town halls, text: The moon travels on the roof.}
  trouper: {title: Another season, text: There is always the autumn.}
  teacher: {title: Scales on Tuesdays, text: One pupil has promise.}
  dark_house: {title: Dark, text: They store flour in the pit., failure: true}
  voiceless: {title: Tacet, text: It does not come back., when: {at_least: {strain: 100}}, failure: true}
  disgraced: {title: Not received, text: No house will have you., when: {at_least: {scandal: 90}}, failure: true}
