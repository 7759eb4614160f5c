# In the manner of Ironsworn (Powered by the Apocalypse); model-written.
format: 1
id: pbta-iron-vow
title: The Stolen Ember
start: hearth
values:
  edge: {name: Edge, start: 1, visible: true}
  heart: {name: Heart, start: 2, visible: true}
  iron: {name: Iron, start: 1, visible: true}
  shadow: {name: Shadow, start: 1, visible: true}
  wits: {name: Wits, start: 2, visible: true}
  momentum: {name: Momentum, start: 2, min: -6, max: 10, visible: true}
  vow: {name: Vow progress, min: 0, max: 10, visible: true}
  journey: {name: Journey progress, min: 0, max: 10, visible: true}
  bonds: {name: Bonds, min: 0, visible: true}
  leg: {start: 1}
resources:
  health: {name: Health, max: 5}
  spirit: {name: Spirit, max: 5}
  supply: {name: Supply, max: 5}
items:
  ember: {name: The ember, max: 1}
  spear: {name: Barrow spear, max: 1}
  moss: {name: Bloodmoss, use: {label: Bind on the bloodmoss, when: {below: {health: 4}}, cost: moss, effects: [lose: wounded, gain: {health: 2}]}}
events: [initiative, truth, guide, dead, broken, promised]
statuses:
  wounded: {name: Wounded, visible: true}
  shaken: {name: Shaken, visible: true}
  burning: {name: Ready to burn momentum, visible: true}
classes:
  warden: {name: Warden, effects: [set: {iron: 3}]}
  hunter: {name: Hunter, effects: [set: {edge: 3, shadow: 2, heart: 1}]}
  skald: {name: Skald, effects: [set: {heart: 3, iron: 2}]}
abilities:
  burn:
    name: Burn momentum
    use: {label: Burn momentum on the next miss, where: both, free: true, when: {at_least: {momentum: 6}, lacks: burning}, effects: [gain: burning]}
effects:
  reset: [set: {momentum: [2, minus: wounded, minus: shaken]}, lose: burning]
  harm:
    - if: {has: health}
      then: [lose: health]
      else: [lose: momentum, {if: {has: wounded, at_most: {momentum: -3}}, then: [remember: dead]}, gain: wounded]
  stress:
    - if: {has: spirit}
      then: [lose: spirit]
      else: [lose: momentum, {if: {has: shaken, at_most: {momentum: -3}}, then: [remember: broken]}, gain: shaken]
  use_supply: [{if: {has: supply}, then: [lose: supply], else: [do: stress]}]
  milestone: [gain: {vow: 2}]
tests:
  move:
    parts: {stat: wits, die: 1d6, c1: 1d10, c2: 1d10}
    roll: {lowest: [10, [stat, {if: {equals: {die: {minus: momentum}}}, then: 0, else: die}]]}
    outcomes:
      strong: {name: Strong hit, when: {above: {total: {highest: [c1, c2]}}}, effects: [gain: momentum]}
      weak:
        name: Weak hit
        when: {any: [above: {total: {lowest: [c1, c2]}}, {has: burning, above: {momentum: {lowest: [c1, c2]}}}]}
        effects: [{if: {at_most: {total: {lowest: [c1, c2]}}}, then: [do: reset]}]
      miss: {name: Miss}
  edge: {like: move, name: Edge, parts: {stat: edge}}
  heart: {like: move, name: Heart, parts: {stat: heart}}
  iron: {like: move, name: Iron, parts: {stat: iron}}
  shadow: {like: move, name: Shadow, parts: {stat: shadow}}
  wits: {like: move, name: Wits}
  progress:
    name: Progress move
    parts: {c1: 1d10, c2: 1d10}
    roll: journey
    outcomes:
      strong: {name: Strong hit, when: {above: {total: {highest: [c1, c2]}}}}
      weak: {name: Weak hit, when: {above: {total: {lowest: [c1, c2]}}}}
      miss: {name: Miss}
paths:
  road: {branch: [{when: {equals: {leg: 1}}, goto: moor}, heights]}
  price:
    test:
      roll: 1d100
      display: hidden
      outcomes:
        hurt: {when: {at_most: {total: 30}}, text: It is harmful., effects: [do: harm]}
        dread: {when: {at_most: {total: 55}}, text: It is stressful., effects: [do: stress]}
        waste: {when: {at_most: {total: 80}}, text: It wastes your stores., effects: [do: use_supply]}
        delay: {text: It costs time., effects: [lose: {momentum: 2}]}
    then: road
  moor_way: {branch: [{when: {not: {visited: stones}}, goto: stones}, {when: {not: {visited: ford}}, goto: ford}, {when: {not: {visited: barrow}}, goto: barrow}, {when: {not: {visited: shepherd}}, goto: shepherd}, moor]}
  high_way: {branch: [{when: {not: {visited: pines}}, goto: pines}, {when: {not: {visited: span}}, goto: span}, {when: {not: {visited: hermit}}, goto: hermit}, {when: {not: {visited: glacier}}, goto: glacier}, heights]}
combats:
  fray:
    health: health
    defeat_when: {has: dead}
    defeat: slain
    show_stats: {track: Progress}
    actions:
      - label: Strike
        when: {has: initiative}
        test: {like: move, name: Strike, parts: {stat: [{highest: [iron, edge]}, spear]}}
        outcomes:
          strong: {effects: [gain: {foe.track: {times: [3, foe.rate]}}]}
          weak: {effects: [gain: {foe.track: {times: [2, foe.rate]}}, forget: initiative]}
          miss: {effects: [do: harm, forget: initiative]}
      - label: Clash
        when: {lacks: initiative}
        test: {like: move, name: Clash, parts: {stat: {highest: [iron, edge]}}}
        outcomes:
          strong: {effects: [gain: {foe.track: {times: [2, foe.rate]}}, remember: initiative]}
          weak: {effects: [gain: {foe.track: {times: [2, foe.rate]}}, do: harm]}
          miss: {effects: [do: harm]}
      - {label: Secure an advantage, test: wits, outcomes: {strong: {effects: [gain: momentum, remember: initiative]}, weak: {effects: [gain: momentum]}, miss: {effects: [do: harm, forget: initiative]}}}
      - label: End the fight
        when: {any: [{has: initiative, at_least: {foe.track: 4}}, at_least: {foe.track: 10}]}
        test: {like: progress, roll: {lowest: [10, foe.track]}}
        outcomes: {strong: {effects: [lose: foe.health]}, weak: {effects: [lose: foe.health, do: stress]}, miss: {effects: [do: harm, do: harm, forget: initiative]}}
    enemy_turn: here
scenes:
  hearth: {title: Skarrow, text: The fire that has burned nine generations is gone., enter_once: [gain: burn], actions: [{label: Swear an iron vow, test: heart, outcomes: {strong: {effects: [gain: momentum], goto: village}, weak: village, miss: doubt}}]}
  doubt: {text: The elders remember your last promise., actions: [{label: Bear it, effects: [do: stress], goto: village}, {label: Pledge your winter stores, cost: supply, goto: village}]}
  village: {text: Frost is forming indoors., actions: [{label: Sift the ashes, once: true, goto: ashes}, {label: Visit the keeper, once: true, goto: keeper}, {label: Set out, goto: moor}]}
  ashes: {text: Someone knelt here a long time., actions: [{label: Gather information, test: wits, outcomes: {miss: {effects: [lose: momentum], goto: village}, otherwise: tracks}}]}
  tracks: {text: The thief is lame and going north., actions: [{label: Mark it, effects: [do: milestone], goto: village}]}
  keeper: {text: She will not say where her son is., actions: [{label: Compel her, test: heart, outcomes: {strong: {effects: [remember: truth], goto: village}, weak: plea, miss: village}}]}
  plea: {text: She will tell if you swear to spare him., actions: [{label: Swear, effects: [remember: [truth, promised]], goto: village}, {label: Refuse, goto: village}]}
  moor:
    text: The moor goes on toward Tarnholt.
    actions:
      - {label: Undertake the journey, when: {below: {journey: 10}}, test: wits, outcomes: {strong: {effects: [gain: {journey: 3}], goto: moor_way}, weak: {effects: [gain: {journey: 3}, do: use_supply], goto: moor_way}, miss: peril}}
      - {label: Make camp, when: {has: supply}, goto: camp}
      - {label: Resupply, when: {below: {supply: 4}}, goto: forage}
      - {label: Reach your destination, when: {at_least: {journey: 5}}, test: progress, outcomes: {strong: tarnholt, weak: shut_gate, miss: astray}}
  peril: {text: The birds have gone quiet., actions: [{label: Ask the oracle, test: {roll: 1d6, display: hidden, outcomes: {a: {when: {equals: {total: 1}}}, b: {when: {at_most: {total: 3}}}, c: {when: {equals: {total: 4}}}, d: {name: Price}}}, outcomes: {a: wolves, b: storm, c: mire, d: price}}]}
  wolves: {text: They are thin and patient., enter: [forget: initiative], combat: {like: fray, enemies: [{name: Wolves, health: 1, stats: {track: 0, rate: 3}}], victory: {effects: [gain: supply], goto: road}}, actions: [{label: Throw them meat, cost: {supply: 2}, goto: road}]}
  storm: {text: Sleet comes in level., actions: [{label: Push through, test: iron, outcomes: {strong: road, otherwise: price}}, {label: Dig in, effects: [do: use_supply], goto: road}]}
  mire: {text: The ground takes you to the thigh., actions: [{label: Twist free, test: edge, outcomes: {miss: price, otherwise: road}}]}
  camp: {text: You find a wall to put between you and the wind., actions: [{label: Make camp, test: {like: move, name: Make Camp, parts: {stat: supply}}, outcomes: {strong: good_night, weak: short_night, miss: price}}]}
  good_night: {text: You sleep without dreams., actions: [{label: Recuperate and relax, effects: [gain: {health: [1, minus: wounded], spirit: [1, minus: shaken]}], goto: road}, {label: Partake and focus, cost: supply, effects: [gain: {health: [1, minus: wounded], momentum: 1}], goto: road}]}
  short_night: {text: Dawn comes too soon., actions: [{label: Recuperate, when: {lacks: wounded}, effects: [gain: health], goto: road}, {label: Relax, when: {lacks: shaken}, effects: [gain: spirit], goto: road}, {label: Focus, effects: [gain: momentum], goto: road}]}
  forage: {text: There are hare runs in the heather., actions: [{label: Set snares, test: wits, outcomes: {strong: {effects: [gain: {supply: 2}], goto: road}, weak: {effects: [gain: {supply: 2}, lose: {momentum: 2}], goto: road}, miss: price}}]}
  astray: {text: This is the wrong valley., actions: [{label: Recommit, effects: [set: {journey: 3}], goto: price}, {label: Forsake your vow, goto: forsaken}]}
  stones: {text: One of seven standing stones is warm., actions: [{label: Sleep against it, goto: dream}, {label: Pick the moss, effects: [gain: moss], goto: moor}]}
  dream: {text: You dream of children freezing on a mountain., actions: [{label: Keep looking, test: heart, outcomes: {miss: {effects: [do: stress], goto: moor}, otherwise: {effects: [remember: truth], goto: moor}}}]}
  ford: {text: A woman with an axe collects the toll., actions: [{label: Pay, cost: supply, goto: gossip}, {label: Cross by night, test: shadow, outcomes: {miss: toll_fight, otherwise: moor}}, {label: Draw, effects: [remember: initiative], goto: toll_fight}]}
  toll_fight: {text: The water is knee deep., combat: {like: fray, enemies: [{name: Toll-taker, health: 1, stats: {track: 0, rate: 2}}], victory: gossip}, actions: [{label: Let the river take you, goto: price}]}
  gossip: {text: She saw a boy with a smoking pot., actions: [{label: Go on, effects: [do: milestone], goto: moor}]}
  barrow: {text: The door stone has slipped., actions: [{label: Go in, goto: tomb}, {label: Pass by, goto: moor}]}
  tomb: {text: A dead queen holds a bright spear., actions: [{label: Ask for it, test: heart, outcomes: {strong: gift, weak: {effects: [do: stress], goto: gift}, miss: wight}}, {label: Take it, test: shadow, outcomes: {miss: wight, otherwise: gift}}]}
  wight: {text: She sits up., enter: [do: stress, forget: initiative], combat: {like: fray, enemies: [{name: Barrow queen, health: 1, stats: {track: 0, rate: 2}}], victory: gift}, actions: [{label: Flee, effects: [do: stress], goto: moor}]}
  gift: {text: The fingers open., actions: [{label: Lift the spear, effects: [gain: spear], goto: moor}]}
  shepherd: {text: An old man has a ewe down a sinkhole., actions: [{label: Haul her out, test: iron, outcomes: {miss: price, otherwise: {effects: [gain: [bonds, supply]], goto: moor}}}, {label: Walk on, goto: moor}]}
  shut_gate: {text: Tarnholt has barred its gate., actions: [{label: Sing your lineage, test: heart, outcomes: {miss: {effects: [do: stress], goto: north_gate}, otherwise: tarnholt}}, {label: Offer a gift, cost: supply, goto: tarnholt}]}
  tarnholt: {text: The town stands on stilts over black water., enter_once: [do: milestone], actions: [{label: Sojourn, once: true, test: {like: move, name: Sojourn, parts: {stat: [heart, bonds]}}, outcomes: {miss: cold_welcome, otherwise: hall}}, {label: See the healer, once: true, goto: healer}, {label: Seek a guide, once: true, goto: eelwife}, {label: Leave, goto: north_gate}]}
  hall: {text: They make room on the bench., actions: [{label: Eat and mend, effects: [lose: wounded, gain: {health: 2, supply: 2}], goto: tarnholt}, {label: Drink and talk, effects: [lose: shaken, gain: {spirit: 2, momentum: 2}], goto: tarnholt}]}
  cold_welcome: {text: Skarrow never sent them fire when they asked., actions: [{label: Own it, effects: [do: stress, gain: bonds], goto: tarnholt}, {label: Turn away, goto: tarnholt}]}
  healer: {text: Her needle is a fish bone., actions: [{label: Hold still, test: iron, outcomes: {miss: {effects: [do: stress], goto: tarnholt}, otherwise: {effects: [lose: wounded, gain: {health: 2}], goto: tarnholt}}}]}
  eelwife: {text: Runa will guide whoever clears her nets., actions: [{label: Wade in, goto: pike}, {label: Decline, goto: tarnholt}]}
  pike: {text: It is longer than the boat., enter: [remember: initiative], combat: {like: fray, enemies: [{name: Old pike, health: 1, stats: {track: 0, rate: 2}}], victory: bond}, actions: [{label: Scramble out, goto: tarnholt}]}
  bond: {text: Runa offers her forearm., actions: [{label: Forge a bond, test: heart, outcomes: {miss: {effects: [gain: supply], goto: tarnholt}, otherwise: {effects: [gain: bonds, remember: guide], goto: tarnholt}}}]}
  north_gate: {text: A thread of smoke stands on Mount Hask., enter: [set: {leg: 2, journey: 0}], actions: [{label: Climb, goto: heights}]}
  heights:
    text: The air thins.
    actions:
      - {label: Undertake the journey, when: {below: {journey: 10}}, test: {like: move, parts: {stat: [wits, {if: {has: guide}, then: 1}]}}, outcomes: {strong: {effects: [gain: {journey: 2}], goto: high_way}, weak: {effects: [gain: {journey: 2}, do: use_supply], goto: high_way}, miss: peril}}
      - {label: Make camp, when: {has: supply}, goto: camp}
      - {label: Resupply, when: {below: {supply: 4}}, goto: forage}
      - {label: Reach your destination, when: {at_least: {journey: 6}}, test: progress, outcomes: {strong: overlook, weak: sentry, miss: astray}}
  pines: {text: Masks hang from the last trees., actions: [{label: Leave an offering, cost: supply, effects: [gain: {momentum: 3}], goto: heights}, {label: Creep through, test: shadow, outcomes: {miss: price, otherwise: heights}}]}
  span: {text: The rope bridge is down to one rope., actions: [{label: Cross, test: edge, outcomes: {strong: heights, weak: {effects: [do: use_supply], goto: heights}, miss: ledge}}, {label: Go round, effects: [lose: journey], goto: heights}]}
  ledge: {text: A ledge stops you hard., enter: [do: harm], actions: [{label: Climb, test: iron, outcomes: {miss: price, otherwise: heights}}, {label: Call to Runa, when: {has: guide}, goto: heights}]}
  hermit: {text: A hermit knows what rules the summit., actions: [{label: Listen, effects: [do: milestone], goto: heights}, {label: Rest instead, effects: [lose: shaken, gain: {spirit: 2}], goto: heights}]}
  glacier: {text: Small footprints are melted into the ice., actions: [{label: Follow, test: wits, outcomes: {miss: price, otherwise: {effects: [gain: journey], goto: heights}}}]}
  overlook: {text: Outcasts huddle round your fire., actions: [{label: Walk in openly, goto: council}, {label: Wait for dark, goto: theft}]}
  sentry: {text: A girl with a sling sees you first., actions: [{label: Show empty hands, goto: council}, {label: Rush past, goto: chief}]}
  council: {text: The keeper's son stands between you and the pot., actions: [{label: Offer to share it, when: {has: truth}, test: {like: move, parts: {stat: [heart, bonds]}}, outcomes: {miss: chief, otherwise: bargain}}, {label: Demand it, test: iron, outcomes: {strong: taken, otherwise: chief}}]}
  theft: {text: Even the watchman sleeps., actions: [{label: Steal it back, test: shadow, outcomes: {miss: chief, otherwise: taken}}]}
  chief: {text: He is lame and does not give ground., enter: [forget: initiative], combat: {like: fray, enemies: [{name: Eyvar, health: 1, stats: {track: 0, rate: 2}}], victory: fallen}, actions: [{label: Yield, goto: bargain}]}
  fallen: {text: He waits for the blow., actions: [{label: Spare him, effects: [gain: spirit], goto: bargain}, {label: Strike, effects: [{if: {has: promised}, then: [do: stress, do: stress, lose: {vow: 2}]}], goto: taken}]}
  bargain: {text: The fire is all that keeps the Rime Elk off., actions: [{label: Swear to kill it, goto: lair}, {label: Seize the pot and run, goto: taken}]}
  lair: {text: Its antlers scrape the cave roof., actions: [{label: Enter the fray, test: heart, outcomes: {miss: {effects: [forget: initiative, do: stress], goto: elk}, otherwise: {effects: [remember: initiative], goto: elk}}}]}
  elk: {text: Winter lowers its head., combat: {like: fray, enemies: [{name: Rime Elk, health: 1, stats: {track: 0, rate: 1}}], victory: thaw}, actions: [{label: Run for the pot, effects: [do: stress], goto: taken}]}
  thaw: {text: Water is dripping everywhere., enter: [gain: [ember, bonds], do: milestone, do: milestone], actions: [{label: Divide the fire, goto: descent}]}
  taken: {text: Behind you a child starts coughing., enter: [gain: ember, do: milestone, do: stress], actions: [{label: Keep walking, goto: descent}]}
  descent: {text: The ember must be fed all the way down., actions: [{label: Burn your gear, cost: supply, goto: home}, {label: Burn the spear, cost: spear, goto: home}, {label: Run, test: edge, outcomes: {miss: guttering, otherwise: home}}]}
  guttering: {text: One red point remains., actions: [{label: Breathe on it, test: heart, outcomes: {miss: {effects: [lose: ember], goto: forsaken}, otherwise: home}}]}
  home: {text: Skarrow comes out in blankets., actions: [{label: Fulfill your vow, test: {like: progress, roll: vow}, outcomes: {strong: epilogue, weak: more, miss: unlit}}]}
  more: {text: It catches but burns low., actions: [{label: Swear to tend it, goto: tender}]}
  unlit: {text: The hearth will not take it., actions: [{label: Give it your blood, cost: {health: 2}, goto: more}, {label: Give up, goto: forsaken}]}
  epilogue: {text: Years go by., actions: [{label: Write your epilogue, test: {like: progress, roll: {times: [bonds, 2]}}, outcomes: {miss: wanderer, otherwise: honoured}}]}
endings:
  honoured: {title: A seat by the fire}
  wanderer: {title: Other vows}
  tender: {title: The new keeper}
  forsaken: {title: Forsaken, failure: true}
  slain: {title: The last door, when: {has: dead}, failure: true}
  desolate: {title: Desolation, when: {has: broken}, failure: true}
