# In the manner of Fate Core; model-written.
format: 1
id: fate-noir
title: The Canary Sang Twice
start: office
values:
  investigate: {name: Investigate, start: 3, visible: true}
  rapport: {name: Rapport, start: 2, visible: true}
  fight: {name: Fight, start: 2, visible: true}
  burglary: {name: Burglary, start: 1, visible: true}
  athletics: {name: Athletics, start: 1, visible: true}
  provoke: {name: Provoke, start: 1, visible: true}
  fp: {name: Fate points, start: 3, min: 0, visible: true}
  invokes: {name: Free invokes, min: 0, max: 2, visible: true}
  heat: {name: Heat, min: 0, visible: true}
  hit: {name: Shifts to absorb, min: 0, visible: true}
resources:
  stress: {name: Stress boxes, max: 3}
  standing: {name: In the fight, max: 1}
classes:
  cop: {name: Last Honest Ex-Cop, effects: [gain: fight]}
  hack: {name: Reporter Without a Paper, effects: [gain: rapport]}
  thief: {name: Reformed Safecracker, effects: [gain: {burglary: 2}]}
traits:
  trouble: {name: Trouble, options: {bottle: {name: Just One More Drink}, debts: {name: Owes the Wrong People}, softie: {name: Sucker for a Sad Song}}}
  stunts: {name: Stunts, pick: 2, options: {hook: {name: Left Hook}, nose: {name: Nose for Lies}, wheels: {name: Wheelman}, pals: {name: Friends Downtown}}}
kinds: {clue: {name: Clues}}
items:
  slug: {name: Police slug, kind: clue, max: 1}
  photo: {name: Photograph, kind: clue, max: 1}
  books: {name: Second books, kind: clue, max: 1}
  record: {name: Acetate, kind: clue, max: 1}
statuses:
  boost: {name: Aspect invoked, visible: true}
  mild: {name: Split Lip, visible: true, lasts: {scenes: 4}}
  moderate: {name: Cracked Ribs, visible: true}
  severe: {name: Bullet in the Gut, visible: true}
abilities:
  concept: {name: High concept, cost: fp, use: {label: Invoke your concept, where: both, free: true, when: {lacks: boost}, effects: [gain: boost]}}
  advantage: {name: Situation aspect, cost: invokes, use: {label: Spend a free invoke, where: both, free: true, when: {lacks: boost}, effects: [gain: boost]}}
effects:
  absorb:
    - {if: {above: {hit: stress}, lacks: mild}, then: [gain: mild, lose: {hit: 2}]}
    - {if: {above: {hit: stress}, lacks: moderate}, then: [gain: moderate, lose: {hit: 4}]}
    - {if: {above: {hit: stress}, lacks: severe}, then: [gain: severe, lose: {hit: 6}]}
    - {if: {above: {hit: stress}}, then: [lose: standing], else: [lose: {stress: hit}]}
    - set: {hit: 0}
tests:
  overcome:
    roll: [4dF, skill, {times: [2, boost]}]
    effects: [lose: boost]
    outcomes:
      style: {name: Success with style, when: {at_least: {margin: 3}}, effects: [gain: invokes]}
      success: {when: {at_least: {margin: 1}}}
      tie: {name: At a minor cost, when: {equals: {margin: 0}}, effects: [gain: heat]}
      fail: {name: Failure}
  quick: {roll: [4dF, skill, {times: [2, boost]}], effects: [lose: boost]}
interrupts:
  hauled_in: {when: {at_least: {heat: 4}}, text: A prowl car pulls up., effects: [set: {heat: 0}], call: sweatbox}
enemies:
  base: {health: 3, stats: {skill: 1}}
combats:
  fight:
    health: standing
    show_stats: {skill: Fight}
    defeat: taken_out
    actions:
      - {label: Attack, test: {like: quick, parts: {skill: [fight, hook]}, difficulty: [4dF, foe.skill], succeeds: above}, success: {effects: [lose: {foe.health: margin}]}}
      - {label: Create an advantage, test: {like: overcome, parts: {skill: provoke}, difficulty: 1}, outcomes: {fail: here, otherwise: {effects: [gain: invokes]}}}
      - {label: Concede, effects: [gain: fp], goto: gutter}
    enemy_turn: {test: {roll: [4dF, foe.skill, moderate], difficulty: [4dF, athletics], succeeds: above}, success: {effects: [set: {hit: margin}, do: absorb]}}
events: [rent, double, badges, promise, sold_out, numbers, engineer, lola]
scenes:
  office: {title: Office, text: A dead singer's sister wants to hire you., enter_once: [{gain: concept}, {gain: advantage}], creation: client}
  client: {title: Client, text: She says she heard Lola on the radio last night., actions: [{label: Question her, once: true, text: She lights a cigarette., actions: [{label: "Who paid Lola's rent?", effects: [{remember: rent}], goto: here}, {label: "What are you hiding?", when: {has: nose}, effects: [{gain: invokes}], goto: here}, {label: "What does it pay?", effects: [{gain: fp}], goto: here}]}, {label: Take the case, goto: streets}, {label: Decline, goto: cold_case}]}
  streets: {title: Streets, text: Rain shines on the avenue., enter: [{set: {stress: 3}}], actions: [{label: Morgue, once: true, goto: morgue}, {label: Club, when: {lacks: books}, goto: club}, {label: Apartment, once: true, goto: apartment}, {label: Radio station, once: true, goto: radio}, {label: Bar, goto: bar}, {label: Doctor, when: {has: moderate}, goto: doc}, {label: Pier, when: [{at_least: {clue: 2}}, {lacks: lola}], goto: pier}, {label: City Hall, when: {at_least: {clue: 2}}, goto: city_hall}, {label: Drop the case, goto: cold_case}, {label: Racetrack, once: true, goto: track}, {label: Funeral, once: true, goto: funeral}]}
  morgue: {title: Morgue, text: The attendant is eating a sandwich., actions: [{label: Call a friend, when: {has: pals}, goto: slab}, {label: Charm him, test: {like: quick, name: Rapport, parts: {skill: rapport}, difficulty: 2}, success: slab, failure: morgue_cost}]}
  morgue_cost: {title: Morgue cost, text: He reaches for the phone., actions: [{label: Invoke an old favour, cost: {fp: 1}, goto: slab}, {label: Succeed at a cost, effects: [{gain: {heat: 2}}], goto: slab}, {label: Leave, goto: streets}]}
  slab: {title: Slab, text: The body has a typist's fingers., enter_once: [{remember: double}], actions: [{label: Examine, test: {like: quick, name: Investigate, parts: {skill: investigate}, difficulty: 3}, success: bullet, failure: streets}]}
  bullet: {title: Bullet, text: The slug is police issue., enter_once: [{gain: slug}], actions: [{label: Leave, goto: tail}]}
  tail: {title: Tail, text: A grey sedan follows you., actions: [{label: Lose it, when: {has: wheels}, goto: streets}, {label: Run, test: {like: quick, name: Athletics, parts: {skill: athletics}, difficulty: 2}, success: streets, failure: alley}, {label: Wait for it, goto: alley}]}
  alley: {title: Alley, text: Two men get out., combat: {like: fight, enemies: [{like: base, name: Goon, health: 2, stats: {skill: 1}}, {like: base, name: Goon, health: 2, stats: {skill: 1}}], victory: pockets}}
  pockets: {title: Pockets, text: They carry deputies' badges., enter_once: [{remember: badges}, {gain: heat}], actions: [{label: Go, goto: streets}]}
  club: {title: Club, text: The Blue Heron has a doorman., actions: [{label: Talk, test: {like: quick, name: Rapport, parts: {skill: rapport}, difficulty: 2}, success: floor, failure: bouncer}, {label: Back door, test: {like: quick, name: Burglary, parts: {skill: burglary}, difficulty: 2}, success: backstage, failure: bouncer}, {label: Leave, goto: streets}]}
  bouncer: {title: Bouncer, text: He cracks his knuckles., combat: {like: fight, enemies: [{like: base, name: Bouncer, health: 3, stats: {skill: 2}}], victory: floor}}
  floor: {title: Floor, text: A new girl sings Lola's song., actions: [{label: Accept a compel, once: true, when: {has: softie}, effects: [{gain: fp}], goto: torch_song}, {label: Accept a compel to pay up, once: true, when: {has: debts}, effects: [{gain: fp}], goto: marker}, {label: Pianist, once: true, goto: pianist}, {label: Backstage, goto: backstage}, {label: Leave, goto: streets}]}
  torch_song: {title: Torch song, text: You promise to get her out of here., enter_once: [{remember: promise}, {gain: {heat: 2}}], actions: [{label: Go on, goto: floor}]}
  marker: {title: Marker, text: The house calls in your marker., actions: [{label: Take the beating, effects: [{set: {hit: 3}}, {do: absorb}], goto: floor}, {label: Name your client, effects: [{remember: sold_out}], goto: floor}]}
  pianist: {title: Pianist, text: His hands shake., actions: [{label: Lean on him, test: {like: quick, name: Provoke, parts: {skill: provoke}, difficulty: 2}, success: pianist_talks, failure: {effects: [{gain: heat}], goto: floor}}, {label: Be gentle, test: {like: quick, name: Rapport, parts: {skill: rapport}, difficulty: 3}, success: pianist_talks, failure: floor}]}
  pianist_talks: {title: Pianist talks, text: He knows the safe's numbers., enter_once: [{remember: numbers}], actions: [{label: Go on, goto: floor}]}
  backstage: {title: Backstage, text: The manager's office is empty., actions: [{label: Dial the numbers, when: {has: numbers}, goto: safe}, {label: Crack it, test: {like: quick, name: Burglary, parts: {skill: burglary}, difficulty: 3}, success: safe, failure: alarm}, {label: Back, goto: floor}]}
  alarm: {title: Alarm, text: A bell starts up., actions: [{label: Invoke your past, cost: {fp: 1}, goto: safe}, {label: Face the manager, goto: manager}]}
  manager: {title: Manager, text: He has a razor., combat: {like: fight, enemies: [{like: base, name: Manager, health: 4, stats: {skill: 2}}], victory: safe}}
  safe: {title: Safe, text: The payoffs run to the Commissioner., enter_once: [{gain: books}, {gain: heat}], actions: [{label: Leave, goto: streets}]}
  apartment: {title: Apartment, text: The landlady blocks the stair., actions: [{label: Mention the rent, when: {has: rent}, goto: rooms}, {label: Sweet talk, test: {like: quick, name: Rapport, parts: {skill: rapport}, difficulty: 1}, success: rooms, failure: fire_escape}]}
  fire_escape: {title: Fire escape, text: The ladder is rusty., actions: [{label: Climb, test: {like: quick, name: Athletics, parts: {skill: athletics}, difficulty: 2}, success: rooms, failure: {effects: [{set: {hit: 2}}, {do: absorb}], goto: rooms}}]}
  rooms: {title: Rooms, text: Someone has searched here already., actions: [{label: Search better, test: {like: quick, name: Investigate, parts: {skill: investigate}, difficulty: 3}, success: picture, failure: closet}]}
  closet: {title: Closet, text: The closet door swings open., combat: {like: fight, enemies: [{like: base, name: Prowler, health: 3, stats: {skill: 2}}], victory: picture}}
  picture: {title: Picture, text: Lola and the Commissioner smile from a boat., enter_once: [{gain: photo}], actions: [{label: Leave, goto: streets}]}
  radio: {title: Radio, text: The night engineer is alone., actions: [{label: Read him, when: {has: nose}, goto: booth}, {label: Ask, test: {like: quick, name: Rapport, parts: {skill: rapport}, difficulty: 2}, success: booth, failure: archive}]}
  archive: {title: Archive, text: Discs fill the basement., actions: [{label: Dig, test: {like: quick, name: Investigate, parts: {skill: investigate}, difficulty: 4}, success: booth, failure: {effects: [{gain: heat}], goto: streets}}]}
  booth: {title: Booth, text: The disc was cut after she died., enter_once: [{gain: record}], actions: [{label: Leave, goto: fire}]}
  fire: {title: Fire, text: Smoke rolls under the door., actions: [{label: Drag him out, test: {like: quick, name: Athletics, parts: {skill: athletics}, difficulty: 2}, success: {effects: [{remember: engineer}], goto: streets}, failure: burned}, {label: Save yourself, goto: streets}]}
  burned: {title: Burned, text: The ceiling comes down., enter_once: [{gain: moderate}], actions: [{label: Crawl out, goto: streets}]}
  bar: {title: Bar, text: Mickey polishes a glass., actions: [{label: Accept a compel, once: true, when: {has: bottle}, effects: [{gain: {fp: 2}}], goto: bender}, {label: Talk it over, once: true, when: {at_least: {clue: 2}}, goto: milestone}, {label: Lie low, once: true, effects: [{set: {heat: 0}}], goto: here}, {label: Leave, goto: streets}]}
  bender: {title: Bender, text: You wake up having talked., enter_once: [{remember: sold_out}, {gain: heat}], actions: [{label: Get up, goto: streets}]}
  milestone: {title: Milestone, text: The case begins to make sense., enter_once: [{gain: {fp: 2}}], actions: [{label: Sharpen your eye, effects: [{gain: investigate}], goto: streets}, {label: Hit the gym, effects: [{gain: fight}], goto: streets}]}
  doc: {title: Doc, text: The vet asks no questions., actions: [{label: Get taped up, cost: {fp: 1}, effects: [{lose: moderate}, {gain: mild}], goto: streets}, {label: Leave, goto: streets}]}
  sweatbox: {title: Sweatbox, text: The lamp is in your eyes., actions: [{label: Call a friend, when: {has: pals}, return: true}, {label: Stonewall, test: {like: quick, name: Provoke, parts: {skill: provoke}, difficulty: 2}, success: {return: true}, failure: {effects: [{gain: mild}], return: true}}, {label: Give up the slug, cost: {slug: 1}, return: true}]}
  gutter: {title: Gutter, text: You come to among the ashcans., enter: [{gain: heat}], actions: [{label: Get up, goto: streets}]}
  taken_out: {title: Taken out, text: They drive you to the river., actions: [{label: Declare a loose knot, cost: {fp: 1}, effects: [{set: {standing: 1}}], goto: gutter}, {label: Struggle, test: {like: quick, name: Athletics, parts: {skill: athletics}, difficulty: 3}, success: {effects: [{set: {standing: 1}}], goto: gutter}, failure: big_sleep}]}
  pier: {title: Pier, text: A houseboat shows a light., actions: [{label: Case it, once: true, test: {like: quick, name: Investigate, parts: {skill: investigate}, difficulty: 2}, success: {effects: [{gain: invokes}], goto: here}, failure: here}, {label: Board, branch: [{when: {has: sold_out}, goto: ambush}, houseboat]}, {label: Leave, goto: streets}]}
  ambush: {title: Ambush, text: They got here first., combat: {like: fight, enemies: [{like: base, name: Torpedo, health: 4, stats: {skill: 3}}], victory: houseboat}}
  houseboat: {title: Houseboat, text: Lola is alive and holding a pistol., actions: [{label: Tell her about the typist, when: {has: double}, goto: testify}, {label: Reason, test: {like: quick, name: Rapport, parts: {skill: rapport}, difficulty: 3}, success: testify, failure: bolts}]}
  bolts: {title: Bolts, text: She runs along the pier., actions: [{label: Chase, test: {like: quick, name: Athletics, parts: {skill: athletics}, difficulty: 2}, success: testify, failure: {effects: [{gain: heat}], goto: streets}}]}
  testify: {title: Testify, text: She will sing for a jury., enter_once: [{remember: lola}, {gain: fp}], actions: [{label: Drive her to town, goto: chase}, {label: Put her on a train, goto: one_saved}]}
  chase: {title: Chase, text: Headlights fill the mirror., actions: [{label: Outdrive them, when: {has: wheels}, goto: streets}, {label: Swerve, test: {like: quick, name: Athletics, parts: {skill: athletics}, difficulty: 3}, success: streets, failure: crash}]}
  crash: {title: Crash, text: The car rolls., enter_once: [{set: {hit: 4}}, {do: absorb}], actions: [{label: Climb out, goto: streets}]}
  city_hall: {title: City hall, text: Two offices are lit., actions: [{label: District attorney, goto: attorney}, {label: Commissioner, goto: commissioner}, {label: Leave, goto: streets}]}
  attorney: {title: Attorney, text: She wants an airtight case., actions: [{label: Produce Lola, when: [{has: lola}, {at_least: {clue: 3}}], goto: hearing}, {label: Argue, test: {like: quick, name: Rapport, parts: {skill: rapport}, difficulty: 4}, success: hearing, failure: {effects: [{gain: {heat: 2}}], goto: streets}}]}
  commissioner: {title: Commissioner, text: He slides an envelope over., actions: [{label: Take it, goto: bought}, {label: Bait him, test: {like: quick, name: Provoke, parts: {skill: provoke}, difficulty: 3}, success: roof, failure: bodyguard}]}
  bodyguard: {title: Bodyguard, text: His lieutenant steps in., combat: {like: fight, enemies: [{like: base, name: Lieutenant, health: 4, stats: {skill: 3}}], victory: roof}}
  hearing: {title: Hearing, text: His lawyer is very good., actions: [{label: Call the engineer, when: {has: engineer}, goto: verdict}, {label: Show the badges, when: {has: badges}, goto: verdict}, {label: Lay it out, test: {like: quick, name: Investigate, parts: {skill: investigate}, difficulty: 4}, success: verdict, failure: mistrial}]}
  mistrial: {title: Mistrial, text: The judge reaches for his gavel., actions: [{label: Invoke everything, cost: {fp: 2}, goto: verdict}, {label: Follow him out, goto: roof}, {label: Give up, goto: cold_case}]}
  verdict: {title: Verdict, text: The Commissioner bolts., actions: [{label: Follow, goto: roof}, {label: Let him run, goto: indicted}]}
  roof: {title: Roof, text: He turns at the parapet., combat: {like: fight, enemies: [{like: base, name: Commissioner, health: 5, stats: {skill: 3}}], victory: ledge}}
  ledge: {title: Ledge, text: He hangs by one hand., actions: [{label: Pull him up, goto: indicted}, {label: Light a cigarette, goto: rough_justice}]}
  track: {title: Track, text: Lola's ex is losing on the fourth race., actions: [{label: Watch him, test: {like: quick, name: Investigate, parts: {skill: investigate}, difficulty: 2}, success: handoff, failure: stands}, {label: Walk up, goto: stands}]}
  stands: {title: Stands, text: He sees you and bolts., actions: [{label: Chase, test: {like: quick, name: Athletics, parts: {skill: athletics}, difficulty: 2}, success: stables, failure: streets}]}
  handoff: {title: Handoff, text: He takes an envelope from a cop., enter_once: [{gain: invokes}], actions: [{label: Follow, goto: stables}]}
  stables: {title: Stables, text: He grabs a pitchfork., actions: [{label: Stare him down, test: {like: quick, name: Provoke, parts: {skill: provoke}, difficulty: 2}, success: ex_talks, failure: pitchfork}]}
  pitchfork: {title: Pitchfork, text: The horses scream., combat: {like: fight, enemies: [{like: base, name: Eddie, health: 3, stats: {skill: 2}}], victory: ex_talks}}
  ex_talks: {title: Ex talks, text: He was paid to identify the body., enter_once: [{remember: double}], actions: [{label: Take his snapshot, effects: [{gain: photo}], goto: streets}, {label: Let him keep it, effects: [{gain: fp}], goto: streets}]}
  funeral: {title: Funeral, text: The casket is closed., actions: [{label: Work the mourners, test: {like: quick, name: Rapport, parts: {skill: rapport}, difficulty: 2}, success: widow, failure: {effects: [{gain: heat}], goto: streets}}, {label: Read the wreaths, goto: wreath}]}
  widow: {title: Widow, text: The Commissioner's wife has come alone., actions: [{label: Promise discretion, effects: [{remember: numbers}], goto: streets}, {label: Press her, effects: [{gain: invokes}, {gain: heat}], goto: streets}]}
  wreath: {title: Wreath, text: One card is in Lola's own hand., enter_once: [{remember: double}], actions: [{label: Leave, goto: tail}]}
endings:
  indicted: {title: Indicted, text: It makes the morning edition.}
  rough_justice: {title: Rough justice, text: They call it a fall.}
  one_saved: {title: One saved, text: She sends a postcard.}
  bought: {title: Bought, text: The money spends fine., failure: true}
  cold_case: {title: Cold case, text: The file gathers dust., failure: true}
  big_sleep: {title: Big sleep, text: The river is cold., failure: true}
