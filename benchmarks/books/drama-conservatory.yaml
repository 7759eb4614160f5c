# In the manner of Choice of Games; model-written.
format: 1
id: drama-conservatory
title: First Chair
description: One year at the Aldermere Conservatory, and one medal.
start: arrival
forecast: false
undo: false

values:
  technique: {name: Technique, start: 30, min: 0, max: 100, visible: true}
  artistry: {name: Artistry, start: 30, min: 0, max: 100, visible: true}
  theory: {name: Theory, start: 30, min: 0, max: 100, visible: true}
  charm: {name: Charm, start: 30, min: 0, max: 100, visible: true}
  bold: {name: Bold, start: 50, min: 0, max: 100, visible: true}
  careful: {name: Careful, formula: [100, {minus: bold}], visible: true}
  ruthless: {name: Ruthless, start: 50, min: 0, max: 100, visible: true}
  kind: {name: Kind, formula: [100, {minus: ruthless}], visible: true}
  modern: {name: Modernist, start: 50, min: 0, max: 100, visible: true}
  traditional: {name: Traditionalist, formula: [100, {minus: modern}], visible: true}
  fame: {name: Reputation, start: 20, min: 0, max: 100, visible: true}
  stress: {name: Stress, start: 20, min: 0, max: 100, visible: true}
  maestra: {name: Maestra Voskuil, start: 40, min: 0, max: 100, visible: true}
  rival: {name: Corin Halloway, start: 35, min: 0, max: 100, visible: true}
  friend: {name: Pia Lindqvar, start: 50, min: 0, max: 100, visible: true}
  composer: {name: Teodor Anzu, start: 40, min: 0, max: 100, visible: true}
  wrist:
    name: Your wrist
    min: 0
    max: 4
    visible: true
    shown_as: {look_up: wrist, table: {0: sound, 1: tender, 2: aching, 3: injured}}
  weeks: {name: Free weeks, min: 0, scope: run, visible: true}
  score: {scope: run}
  pronouns: {start: 1}

items:
  money: {name: Florin, plural: Florins, currency: true}
  heirloom: {name: A master's instrument, max: 1}

events: [principal, knows_fraud, exposed, blackmailed, sabotaged, patron, quartet, premiere, love_rival, love_friend, love_composer, collapsed, led_strike]

classes:
  violin: {name: Violinist, effects: [gain: {technique: 15, charm: 5}]}
  cello: {name: Cellist, effects: [gain: {artistry: 15, technique: 5}]}
  viola: {name: Violist, effects: [gain: {theory: 15, artistry: 5}]}

traits:
  origin:
    name: Background
    options:
      dynasty: {name: Child of musicians, effects: [gain: {fame: 15, stress: 15, money: 400}]}
      scholar: {name: Scholarship student, effects: [gain: {theory: 10, technique: 5, money: 100}]}
      busker: {name: Street player, effects: [gain: {charm: 15, money: 50}]}
  achievements:
    name: Achievements
    pick: 0
    options:
      a_chair: {name: Front Desk}
      a_truth: {name: Whistleblower}
      a_loved: {name: Everybody's Friend}
      a_perfect: {name: Not a Note Out of Place}

phrases:
  they: {look_up: pronouns, table: {1: she, 2: he, 3: they}}

formulas:
  handicap: [{times: [wrist, 5]}, {if: {at_least: {stress: 60}}, then: 10}]
  playing: [technique, {times: [heirloom, 10]}, {minus: handicap}]
  feeling: [artistry, {times: [heirloom, 5]}, {if: {at_least: {stress: 70}}, then: -10}]

# Fairmath: a rise is a share of what is left, and a fall a share of what is there.
effects:
  technique_up: [gain: {technique: {divide: [100, {minus: technique}], by: 5}}]
  artistry_up: [gain: {artistry: {divide: [100, {minus: artistry}], by: 5}}]
  theory_up: [gain: {theory: {divide: [100, {minus: theory}], by: 5}}]
  charm_up: [gain: {charm: {divide: [100, {minus: charm}], by: 5}}]
  bolder: [gain: {bold: {divide: [100, {minus: bold}], by: 5}}]
  warier: [lose: {bold: {divide: bold, by: 5}}]
  harder: [gain: {ruthless: {divide: [100, {minus: ruthless}], by: 5}}]
  kinder: [lose: {ruthless: {divide: ruthless, by: 5}}]
  newer: [gain: {modern: {divide: [100, {minus: modern}], by: 5}}]
  older: [lose: {modern: {divide: modern, by: 5}}]
  fame_up: [gain: {fame: {divide: [100, {minus: fame}], by: 5}}]
  fame_down: [lose: {fame: {divide: fame, by: 5}}]
  stress_up: [gain: {stress: {divide: [100, {minus: stress}], by: 5}}]
  stress_down: [lose: {stress: {divide: stress, by: 3}}]
  maestra_up: [gain: {maestra: {divide: [100, {minus: maestra}], by: 4}}]
  maestra_down: [lose: {maestra: {divide: maestra, by: 4}}]
  rival_up: [gain: {rival: {divide: [100, {minus: rival}], by: 4}}]
  rival_down: [lose: {rival: {divide: rival, by: 4}}]
  friend_up: [gain: {friend: {divide: [100, {minus: friend}], by: 4}}]
  friend_down: [lose: {friend: {divide: friend, by: 4}}]
  composer_up: [gain: {composer: {divide: [100, {minus: composer}], by: 4}}]
  composer_down: [lose: {composer: {divide: composer, by: 4}}]

interrupts:
  burnout:
    when: {at_least: {stress: 80}, lacks: collapsed, at: timetable}
    text: You faint on the practice-room stairs.
    effects: [remember: collapsed, set: {stress: 45, weeks: 0}, do: fame_down]
    goto: here

scenes:
  arrival:
    title: "Chapter One: Tuning"
    text: Aldermere admits forty players and remembers one.
    creation: registry
  registry:
    text: The registrar's pen hovers over a box.
    actions:
      - {label: She, effects: [set: {pronouns: 1}], goto: motive}
      - {label: He, effects: [set: {pronouns: 2}], goto: motive}
      - {label: They, effects: [set: {pronouns: 3}], goto: motive}
  motive:
    text: The form asks why you play.
    actions:
      - {label: To be the best., effects: [do: harder, do: technique_up], goto: audition}
      - {label: To say what I cannot speak., effects: [do: kinder, do: artistry_up], goto: audition}
      - {label: To see how it works., effects: [do: warier, do: theory_up], goto: audition}
      - {label: To be looked at., effects: [do: bolder, do: charm_up], goto: audition}
  audition:
    text: Maestra Voskuil gives you four minutes.
    actions:
      - label: I play the fastest thing I know.
        effects: [do: bolder]
        branch: [{when: {at_least: {playing: 45}}, goto: audition_good}, audition_bad]
      - label: I play a slow air.
        effects: [do: older]
        branch: [{when: {at_least: {feeling: 45}}, goto: audition_good}, audition_bad]
      - label: I improvise a fugue.
        effects: [do: newer]
        branch: [{when: {at_least: {theory: 45}}, goto: audition_good}, audition_bad]
  audition_good:
    text: She tells her assistant that {they} may stay.
    enter: [do: maestra_up, do: fame_up]
    actions: [{label: Next, goto: lodgings}]
  audition_bad:
    text: She stops you after two.
    enter: [do: stress_up, do: technique_up]
    actions: [{label: Next, goto: lodgings}]
  lodgings:
    text: Your roommate Pia is weeping over her harmony homework.
    actions:
      - {label: I sit up and help., effects: [do: friend_up, do: kinder, do: theory_up], goto: party}
      - {label: I take her dancing., effects: [do: friend_up, do: bolder, do: charm_up], goto: party}
      - {label: I go and practise., effects: [do: friend_down, do: harder, do: technique_up], goto: party}
  party:
    text: Corin Halloway imitates your audition for the whole common room.
    actions:
      - label: I imitate Corin better.
        branch:
          - {when: {at_least: {charm: 45}}, effects: [do: fame_up, do: rival_up], goto: autumn}
          - {effects: [do: fame_down, do: stress_up], goto: autumn}
      - {label: I ask for advice., effects: [do: rival_up, do: warier], goto: autumn}
      - {label: I leave with the quiet composer., effects: [do: composer_up, do: newer], goto: autumn}
  autumn:
    title: "Chapter Two: Scales"
    text: Three weeks remain before the orchestra is seated.
    enter: [set: {weeks: 3}]
    actions: [{label: Plan my time, call: timetable, then: seating}]
  timetable:
    text: You have {weeks} left to spend.
    actions:
      - {label: I drill scales., cost: weeks, effects: [do: technique_up, do: stress_up, {if: {at_least: {stress: 55}}, then: [gain: wrist]}], goto: here}
      - {label: I haunt the opera gallery., cost: {weeks: 1, money: 30}, effects: [do: artistry_up], goto: here}
      - {label: I study scores., cost: weeks, effects: [do: theory_up, do: stress_up], goto: here}
      - {label: I play in a cafe., cost: weeks, effects: [gain: {money: 100}, do: charm_up, do: stress_up], goto: here}
      - {label: I see somebody., cost: weeks, goto: company}
      - {label: I rest., cost: weeks, effects: [do: stress_down, lose: wrist], goto: here}
      - {label: The day comes., when: {lacks: weeks}, return: true}
  company:
    text: Three windows are lit.
    actions:
      - {label: Corin's., effects: [do: rival_up], goto: timetable}
      - {label: Pia's., effects: [do: friend_up, do: stress_down], goto: timetable}
      - {label: Teodor's., effects: [do: composer_up, do: newer], goto: timetable}
  seating:
    text: Corin's music lies unguarded before the seating trial.
    actions:
      - {label: I remove a page., effects: [remember: sabotaged, do: harder, do: stress_up], goto: trial}
      - {label: I return it., effects: [do: kinder, do: rival_up], goto: trial}
      - {label: I study the fingerings., effects: [do: theory_up, do: warier], goto: trial}
  trial:
    text: You play from behind a screen.
    actions:
      - label: I trust my hands.
        branch: [{when: {at_least: {playing: [58, {times: [sabotaged, -15]}]}}, goto: first_chair}, back_desk]
      - label: I trust my heart.
        branch: [{when: {at_least: {feeling: [58, {times: [sabotaged, -15]}]}}, goto: first_chair}, back_desk]
  first_chair:
    text: Your name heads the list.
    enter: [remember: principal, gain: a_chair, do: fame_up, do: maestra_up, do: rival_down]
    actions: [{label: Next, goto: invitation}]
  back_desk:
    text: You are seated beside the fire bucket.
    enter: [do: stress_up, do: friend_up]
    actions: [{label: Next, goto: invitation}]
  invitation:
    text: Three people want your evenings.
    actions:
      - {label: I join Pia's quartet., effects: [remember: quartet, do: friend_up], goto: rehearsal}
      - {label: I take on Teodor's sonata., effects: [remember: premiere, do: composer_up], goto: sonata}
      - {label: I assist the Maestra., when: {at_least: {maestra: 50}}, effects: [do: older], goto: masterclass}
  rehearsal:
    text: Pia keeps dragging the tempo.
    actions:
      - {label: I tell her so., effects: [do: harder, do: friend_down, do: technique_up], goto: salon}
      - {label: I make it sound intended., effects: [do: kinder, do: artistry_up], goto: salon}
  sonata:
    text: The second movement calls for a knitting needle.
    actions:
      - {label: I bring two., effects: [do: newer, do: composer_up, do: artistry_up], goto: salon}
      - {label: I suggest a tune., effects: [do: older, do: composer_down, do: theory_up], goto: salon}
  masterclass:
    text: She has you play one bar for an hour.
    actions:
      - {label: I play through the pain., effects: [gain: wrist, do: technique_up, do: maestra_up], goto: salon}
      - {label: I argue about the phrasing., effects: [do: bolder, do: artistry_up, do: maestra_down], goto: salon}
  salon:
    title: "Chapter Three: Dissonance"
    text: Baroness Quillon is choosing this year's pet.
    actions:
      - label: I flatter her.
        branch: [{when: {at_least: {charm: 55}}, goto: offer}, {effects: [do: fame_down], goto: fees}]
      - label: I let my record speak.
        branch: [{when: {any: [has: principal, at_least: {fame: 50}]}, goto: offer}, fees]
      - {label: I eat with the waiters., effects: [do: stress_down, do: kinder], goto: fees}
  offer:
    text: She will lend a great instrument if you play nothing new on it.
    actions:
      - {label: I accept., effects: [remember: patron, gain: {heirloom: 1, money: 300}, do: older, do: composer_down], goto: fees}
      - {label: I decline., effects: [do: bolder, do: composer_up], goto: fees}
  fees:
    text: The bursar raises the fees by three hundred florins.
    actions:
      - {label: I pay., cost: {money: 300}, goto: archive}
      - {label: I pay for Pia too., cost: {money: 600}, effects: [do: friend_up, do: friend_up, do: kinder], goto: archive}
      - {label: I work nights., effects: [do: stress_up, gain: wrist], goto: archive}
      - {label: I call a strike., when: {at_least: {bold: 55}}, goto: strike}
  strike:
    text: The orchestra waits to see whether you lift your bow.
    actions:
      - label: I make a speech.
        branch:
          - {when: {at_least: {charm: [100, {minus: fame}]}}, effects: [remember: led_strike, do: fame_up, do: friend_up], goto: archive}
          - {effects: [do: maestra_down, do: stress_up], goto: archive}
      - {label: I lose my nerve., effects: [do: warier, do: fame_down], goto: archive}
  archive:
    text: A dead student's manuscript looks oddly familiar.
    actions:
      - label: I analyse it.
        branch: [{when: {at_least: {theory: 55}}, goto: discovery}, {effects: [do: theory_up], goto: winter}]
      - {label: I show Teodor., when: {at_least: {composer: 55}}, goto: discovery}
      - {label: I put it back., effects: [do: warier], goto: winter}
  discovery:
    text: It is the Maestra's famous concerto, ten years early.
    enter: [remember: knows_fraud, do: stress_up]
    actions:
      - {label: I go to her., goto: confrontation}
      - {label: I say nothing yet., goto: winter}
  confrontation:
    text: She asks what you want.
    actions:
      - {label: Your vote., when: {at_least: {ruthless: 55}}, effects: [remember: blackmailed, set: {maestra: 10}, do: harder], goto: winter}
      - {label: To understand., effects: [do: maestra_up, do: artistry_up, do: kinder], goto: winter}
  winter:
    text: Snow shuts the school for three weeks.
    enter: [set: {weeks: 3}]
    actions: [{label: Plan my time, call: timetable, then: ball}]
  ball:
    text: One waltz remains at the midwinter ball.
    actions:
      - {label: I ask Corin., when: {at_least: {rival: 60}}, goto: balcony}
      - {label: I ask Pia., when: {at_least: {friend: 70}}, effects: [remember: love_friend, do: stress_down], goto: clinic}
      - {label: I ask Teodor., when: {at_least: {composer: 65}}, effects: [remember: love_composer, do: artistry_up], goto: clinic}
      - {label: I would rather play it., effects: [do: fame_up], goto: clinic}
  balcony:
    text: Corin admits to being sick before every concert.
    actions:
      - {label: I confess about the page., when: {has: sabotaged}, effects: [forget: sabotaged, do: rival_down, do: kinder, do: stress_down], goto: clinic}
      - {label: I lean closer., effects: [remember: love_rival, do: rival_up], goto: clinic}
      - {label: I file that away., effects: [do: harder, gain: {score: 1}], goto: clinic}
  clinic:
    title: "Chapter Four: Cadenza"
    text: The school doctor turns your wrist to the light.
    actions:
      - {label: I pay for treatment., when: {has: wrist}, cost: {money: 150}, effects: [set: {wrist: 0}], goto: inquiry}
      - {label: I relearn my grip., when: {has: wrist}, effects: [lose: {wrist: 2, technique: {divide: technique, by: 10}}], goto: inquiry}
      - {label: I say it is fine., goto: inquiry}
  inquiry:
    text: The governors ask whether anyone has something to report.
    actions:
      - {label: I expose the Maestra., when: {has: knows_fraud, lacks: blackmailed}, effects: [remember: exposed, gain: a_truth, set: {maestra: 0}, do: fame_up, do: composer_up], goto: spring}
      - label: I keep my eyes down.
        branch: [{when: {has: sabotaged, below: {rival: 45}}, goto: hearing}, spring]
  hearing:
    text: Corin has a witness to the missing page.
    actions:
      - label: I deny it.
        branch: [{when: {at_least: {charm: 60}}, effects: [do: harder], goto: spring}, expelled]
      - {label: I let Pia take the blame., when: {at_least: {ruthless: 65}}, effects: [set: {friend: 0}, forget: [love_friend, quartet]], goto: spring}
      - {label: I own up., effects: [forget: principal, do: fame_down, do: maestra_down, do: kinder], goto: spring}
  spring:
    text: The medal is two weeks away.
    enter: [set: {weeks: 2}]
    actions: [{label: Plan my time, call: timetable, then: programme}]
  programme:
    text: The printer needs your programme.
    actions:
      - {label: The old masters., effects: [{if: {at_least: {traditional: 60}}, then: [gain: {score: 2}]}], goto: green_room}
      - {label: Teodor's sonata., when: {any: [has: premiere, at_least: {composer: 65}]}, effects: [{if: {at_least: {modern: 60}}, then: [gain: {score: 3}]}, lose: heirloom, forget: patron, do: composer_up], goto: green_room}
      - {label: My own variations., effects: [{if: {at_least: {theory: 70}}, then: [gain: {score: 3}], else: [do: stress_up]}], goto: green_room}
  green_room:
    text: Corin's last string snaps.
    actions:
      - {label: I give up my spare., effects: [do: rival_up, do: kinder], goto: allegro}
      - {label: I close my case., effects: [do: rival_down, do: harder, gain: score], goto: allegro}
      - {label: I walk out into the sunshine., goto: walked}
  allegro:
    title: "Chapter Five: Finale"
    text: The first movement is all teeth.
    actions:
      - {label: I take it flat out., effects: [gain: {score: {look_up: playing, table: {0: 0, 60: 2, 75: 3}}}, gain: wrist], goto: adagio}
      - {label: I keep it clean., effects: [{if: {any: [at_least: {careful: 60}, at_least: {playing: 55}]}, then: [gain: score]}], goto: adagio}
  adagio:
    text: The slow movement has nowhere to hide.
    actions:
      - {label: I give them everything., effects: [gain: {score: {look_up: feeling, table: {0: 0, 55: 2, 72: 3}}}], goto: slip}
      - {label: I play to one face., when: {any: [has: love_rival, has: love_friend, has: love_composer]}, effects: [gain: {score: 2}], goto: slip}
  slip:
    text: Your memory goes white in the last pages.
    actions:
      - {label: I reason my way back., effects: [{if: {at_least: {theory: 60}}, then: [gain: {score: 2}]}], goto: jury}
      - {label: I invent something., effects: [{if: {at_least: {bold: 65}}, then: [gain: {score: 2}]}], goto: jury}
      - {label: I smile and start over., effects: [{if: {at_least: {charm: 60}}, then: [gain: {score: 2}]}], goto: jury}
  jury:
    text: The jury is out for an hour.
    enter:
      - if: {any: [has: blackmailed, at_least: {maestra: 65}]}
        then: [gain: {score: 2}]
      - if: {at_least: {fame: 60}}
        then: [gain: score]
      - if: {at_least: {score: 12}}
        then: [gain: a_perfect]
      - if: {at_least: {rival: 60, friend: 60, composer: 60}}
        then: [gain: a_loved]
    actions:
      - label: Next
        branch:
          - {when: {at_least: {wrist: 4}}, goto: silenced}
          - {when: {at_least: {score: 9}}, goto: medal}
          - future
  medal:
    text: They read out your name.
    enter: [do: fame_up]
    actions:
      - label: I sign for the world tour.
        branch: [{when: {at_least: {ruthless: 70}}, goto: cold_star}, soloist]
      - {label: I want something else., goto: future}
  future:
    text: Your trunk is packed and has no label.
    actions:
      - {label: I tour with the quartet., when: {has: quartet, at_least: {friend: 65}}, goto: chamber}
      - {label: I follow Teodor abroad., when: {at_least: {composer: 65, modern: 60}}, goto: avant}
      - {label: I form a duo with Corin., when: {at_least: {rival: 70}}, goto: duo}
      - {label: I stay to change this place., when: {any: [has: exposed, has: led_strike]}, goto: reformer}
      - {label: I move into the Baroness's wing., when: {has: patron}, goto: kept}
      - {label: I audition for an orchestra., branch: [{when: {any: [has: principal, at_least: {playing: 55}]}, goto: orchestra}, teacher]}

endings:
  soloist: {title: The soloist, text: "You travel {love_rival? with Corin's letters|light}.", keeps: [fame, technique, artistry]}
  cold_star: {title: A single room in every capital}
  chamber: {title: Four chairs, text: "Pia {love_friend? marries you|drives the van}."}
  avant: {title: Booed in the best cities, text: "Teodor dedicates {love_composer? everything|a bagatelle} to you."}
  duo: {title: Equal billing}
  reformer: {title: The new director}
  kept: {title: Thursdays at the Baroness's}
  orchestra: {title: A desk and a pension}
  teacher: {title: Lessons by the hour}
  walked: {title: An afternoon off}
  silenced: {title: The last thing you ever played, failure: true}
  expelled: {title: Sent down, failure: true}
