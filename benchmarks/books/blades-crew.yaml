# In the manner of Blades in the Dark; model-written.
format: 1
id: blades-crew
title: The Tallow Street Moths
description: Take a crew of thieves from a cellar to the Governor's vault.
start: founding

values:
  prowl: {name: Prowl, start: 1, max: 3, visible: true}
  finesse: {name: Finesse, max: 3, visible: true}
  skirmish: {name: Skirmish, max: 3, visible: true}
  study: {name: Study, start: 1, max: 3, visible: true}
  tinker: {name: Tinker, max: 3, visible: true}
  sway: {name: Sway, start: 1, max: 3, visible: true}
  attune: {name: Attune, max: 3, visible: true}
  prowess: {name: Prowess, visible: true, formula: [{lowest: [prowl, 1]}, {lowest: [finesse, 1]}, {lowest: [skirmish, 1]}]}
  insight: {name: Insight, visible: true, formula: [{lowest: [study, 1]}, {lowest: [tinker, 1]}]}
  resolve: {name: Resolve, visible: true, formula: [{lowest: [sway, 1]}, {lowest: [attune, 1]}]}
  harm: {name: Harm, min: 0, max: 4, visible: true, shown_as: {look_up: harm, table: {0: none, 1: battered, 2: wounded, 3: broken, 4: dying}}}
  xp: {name: Experience, min: 0, max: 12, visible: true}
  tier: {name: Tier, min: 0, max: 3, scope: run, visible: true}
  wanted: {name: Wanted level, min: 0, max: 4, scope: run, visible: true}
  heat: {name: Heat, min: 0, max: 20, scope: run, visible: true}
  turf: {name: Turf, min: 0, max: 2, scope: run, visible: true}
  hooks: {name: Standing with the Gaffs, min: -3, max: 3, scope: run, visible: true}
  stash: {name: Stash, min: 0, max: 20, visible: true}
  position: {name: Position, start: 2, min: 1, max: 3, visible: true, shown_as: {look_up: position, table: {1: controlled, 2: risky, 3: desperate}}}
  target: {name: Target's tier, min: 0, max: 3, scope: run, visible: true}
  take: {min: 0, max: 10}
  danger: {min: 0, max: 3} # 1 harm, 2 alarm, 3 heat
resources:
  stress: {name: Stress, max: 9, start: 0}
  trauma: {name: Trauma, max: 4, start: 0}
  rep: {name: Rep, max: 12, start: 0}
  load: {name: Load, max: 5, start: 0}
  progress: {name: Obstacle clock, max: 4, start: 0}
  alarm: {name: Alarm clock, max: 6, start: 0}
  healing: {name: Healing clock, max: 4, start: 0}
  plans: {name: Vault plans clock, max: 8, start: 0}
  inspector: {name: Inspector's clock, max: 8, start: 0}
  activities: {name: Downtime activities, max: 2, start: 0}
items:
  coin: {name: Coin, currency: true, max: 16}
  asset: {name: Borrowed expert, max: 1}
statuses:
  pushed: {name: Pushing yourself, visible: true}
  bargain: {name: Devil's bargain, visible: true}
  geared: {name: The right tool, visible: true}
  intel: {name: Good information, visible: true}
  armour: {name: Armour, visible: true}
  quiet: {name: Light load, visible: true}
events: [on_score, indulged, killed, did_den, did_dock]
abilities:
  shadow: {name: Unseen, description: One more die to resist an alarm.}
  hardy: {name: Quick to mend, description: One more die to recover.}
classes:
  sneak: {name: Sneak, effects: [gain: [prowl, finesse, tinker, shadow]]}
  bruiser: {name: Bruiser, effects: [gain: {skirmish: 2, finesse: 1, hardy: 1}]}
  medium: {name: Medium, effects: [gain: {attune: 2, sway: 1}]}
traits:
  vice:
    name: Vice
    options:
      cards: {name: Cards}
      smoke: {name: Smoke}
      faith: {name: A forbidden saint}

formulas:
  bonus: [{highest: [pushed, bargain]}, {if: {at_least: {harm: 2}}, then: -1}]
  effect: {highest: [1, [2, geared, {if: {above: {target: [tier, 1]}}, then: -1}, {if: {equals: {harm: 1}}, then: -1}]]}
  weakest: {lowest: [prowess, insight, resolve]}
tests:
  # With no dice, roll two and take the worse. That cannot be a critical.
  pool:
    parts:
      rating: 0
      extra: 0
      bones: {dice: [rating, extra], sides: 6}
      sixes: {of: bones, count_at_least: 6}
    roll: &best {if: {at_least: {rating: [1, {minus: extra}]}}, then: {of: bones, keep_highest: 1}, else: {dice: 2, sides: 6, keep_lowest: 1}}
    outcomes:
      critical: {name: Critical, when: {at_least: {sixes: 2}}}
      full: {name: Full success, when: {at_least: {total: 6}}}
      partial: {name: Partial success, when: {at_least: {total: 4}}}
      bad: {name: Bad outcome}
  act:
    like: pool
    parts: {extra: bonus}
    effects:
      - {if: {equals: {position: 3}}, then: [gain: xp]}
      - gain: {progress: {if: {at_least: {total: 4}}, then: [effect, {if: {at_least: {sixes: 2}}, then: 1}]}}
      - lose: [pushed, bargain, geared]
  prowl: {like: act, name: Prowl, parts: {rating: prowl}}
  finesse: {like: act, name: Finesse, parts: {rating: finesse}}
  skirmish: {like: act, name: Skirmish, parts: {rating: skirmish}}
  study: {like: act, name: Study, parts: {rating: study}}
  tinker: {like: act, name: Tinker, parts: {rating: tinker}}
  sway: {like: act, name: Sway, parts: {rating: sway}}
  attune: {like: act, name: Attune, parts: {rating: attune}}
  resist:
    like: pool
    name: Resistance
    effects: [{if: {at_least: {sixes: 2}}, then: [lose: stress], else: [gain: {stress: [6, {minus: total}]}]}]
  engagement:
    like: pool
    name: Engagement
    parts: {rating: [1, intel, quiet, asset], extra: {if: {above: {target: tier}}, then: -1}}
    effects:
      - set: {position: {look_up: total, table: {1: 3, 4: 2, 6: 1}}}
      - lose: [intel, asset]
effects:
  short_clock: [set: {progress: 0}, set: {progress.max: 4}]
  long_clock: [set: {progress: 0}, set: {progress.max: 6}]
  end_score: [forget: [on_score, indulged], set: {progress: 0, alarm: 0, load: 0, position: 2, danger: 0, activities: {if: {at_most: {hooks: -3}}, then: 1, else: 2}}, lose: [pushed, bargain, geared, armour, quiet]]
  suffer:
    - {if: {equals: {danger: 1}}, then: [gain: {harm: {highest: [1, [position, -1]]}}]}
    - {if: {equals: {danger: 2}}, then: [gain: {alarm: position}]}
    - {if: {equals: {danger: 3}}, then: [gain: {heat: position}]}
paths:
  hurt: {effects: [set: {danger: 1}], call: consequence}
  heard: {effects: [set: {danger: 2}], call: consequence}
  seen: {effects: [set: {danger: 3}], call: consequence}
  worse: {effects: [set: {danger: 2}], call: consequence, then: {effects: [gain: position]}}
  prepare:
    actions:
      - {label: Push yourself for a die, when: {lacks: [pushed, bargain]}, effects: [gain: {stress: 2, pushed: 1}]}
      - {label: Take a devil's bargain, when: {lacks: [pushed, bargain]}, effects: [gain: [heat, bargain]]}
      - {label: Produce the right tool, when: {lacks: geared}, cost: load, effects: [gain: geared]}
      - {label: Flash back to a bribe, when: {at_least: {position: 2}}, cost: coin, effects: [gain: stress, lose: position]}
      - {label: Trade position for effect, when: {below: {position: 3}, lacks: geared}, effects: [gain: [position, geared]]}
      - {label: Abandon the score, goto: botched}
      - {label: Never mind}
  entangle:
    test: {name: Entanglement, roll: [{if: {has: wanted}, then: {dice: wanted, sides: 6, keep_highest: 1}, else: {dice: 2, sides: 6, keep_lowest: 1}}, {divide: heat, by: 3}]}
    then:
      branch:
        - {when: {at_least: {total: 8}}, goto: warrant}
        - {when: {at_least: {total: 6}}, goto: questioning}
        - {when: {has: killed}, goto: haunting}
        - {when: {at_least: {total: 4}, below: {hooks: 0}}, goto: reprisal}
        - {when: {at_least: {total: 3}}, goto: gang_trouble}
        - downtime
interrupts:
  broken:
    when: {at_least: {stress: 9}}
    effects: [set: {stress: 0}, gain: trauma]
    goto: scarred
  blown: {when: {has: on_score, at_least: {alarm: 6}}, text: Every bell in the street is ringing., effects: [set: {alarm: 0}, gain: {heat: 2}], goto: botched}
  hunted: {when: {at_least: {heat: 9}, lacks: on_score}, text: Your face is on the lamp posts., effects: [lose: {heat: 9}, gain: {wanted: 1, inspector: 1}], goto: posters}

scenes:
  founding:
    title: A cellar in Tallow Street
    text: Four of you and one candle.
    actions:
      - {label: Be known as daring, effects: [gain: {rep: 2, coin: 2, heat: 1}], goto: lair}
      - {label: Pay your respects to the Gaffs, effects: [gain: [hooks, coin]], goto: lair}
  lair:
    title: The lair
    text: The map is held down with knives.
    actions:
      - {label: Choose a score, goto: board}
      - {label: Gather information, when: {lacks: intel}, goto: informant}
      - {label: Move up a tier, when: {below: {tier: 3}}, cost: {rep: [12, {times: [turf, -2]}], coin: {times: [[tier, 1], 6]}}, effects: [gain: tier], goto: promotion}
      - {label: Spend experience, when: {at_least: {xp: 6}}, goto: advance}
      - {label: Stash two coin, when: {below: {stash: 19}}, cost: {coin: 2}, effects: [gain: {stash: 2}], goto: here}
      - {label: Retire, when: {at_least: {stash: 10}}, branch: [{when: {at_least: {stash: 20}}, goto: comfortable}, modest]}
  informant:
    title: The lamp-oil seller
    text: She goes in at every back door.
    actions:
      - {label: Pay her, cost: coin, effects: [gain: intel], goto: lair}
      - {label: Charm her, test: {like: pool, name: Sway, parts: {rating: sway}}, outcomes: {bad: {effects: [gain: heat], goto: lair}, otherwise: {effects: [gain: intel], goto: lair}}}
  promotion:
    title: A better cellar
    text: People lower their voices for you now.
    actions: [{label: Drink to it, effects: [lose: {stress: 2}], goto: lair}]
  advance:
    title: Advancement
    text: The work has taught you something.
    actions:
      - {label: Prowl, when: {below: {prowl: 3}}, cost: {xp: 6}, effects: [gain: prowl], goto: lair}
      - {label: Finesse, when: {below: {finesse: 3}}, cost: {xp: 6}, effects: [gain: finesse], goto: lair}
      - {label: Skirmish, when: {below: {skirmish: 3}}, cost: {xp: 6}, effects: [gain: skirmish], goto: lair}
      - {label: Study, when: {below: {study: 3}}, cost: {xp: 6}, effects: [gain: study], goto: lair}
      - {label: Tinker, when: {below: {tinker: 3}}, cost: {xp: 6}, effects: [gain: tinker], goto: lair}
      - {label: Sway, when: {below: {sway: 3}}, cost: {xp: 6}, effects: [gain: sway], goto: lair}
      - {label: Attune, when: {below: {attune: 3}}, cost: {xp: 6}, effects: [gain: attune], goto: lair}
      - {label: Learn to go unseen, when: {lacks: shadow}, cost: {xp: 8}, effects: [gain: shadow], goto: lair}
      - {label: Later, goto: lair}
  board:
    title: Work on offer
    text: Everything in this city belongs to somebody.
    actions:
      - {label: Burgle a townhouse, effects: [set: {target: 1, take: 4}], call: loadout, then: house_roof}
      - {label: Seize the Gaffs' dice den, when: {lacks: did_den}, effects: [set: {target: 1, take: 2}], call: loadout, then: den_door}
      - {label: Bottle a ghost for a collector, effects: [set: {target: 2, take: 6}], call: loadout, then: crypt_gate}
      - {label: Swindle the harbour office, when: {lacks: did_dock}, effects: [set: {target: 2, take: 6}], call: loadout, then: dock_lobby}
      - {label: Rob the night mail, when: {has: tier}, effects: [set: {target: 3, take: 8}], call: loadout, then: mail_bridge}
      - {label: Burn the Inspector's files, when: {at_least: {inspector: 3}}, effects: [set: {target: 2, take: 0}], call: loadout, then: station_desk}
      - {label: The Governor's vault, when: {at_least: {plans: 8, tier: 2}}, effects: [set: {target: 3, take: 10}], call: loadout, then: vault_ball}
      - {label: Not tonight, goto: lair}
  loadout:
    title: Load
    text: Say how much you carry and decide later what it is.
    enter: [remember: on_score]
    actions:
      - {label: Light, effects: [set: {load: 1}, gain: quiet], goto: engage}
      - {label: Normal, effects: [set: {load: 3}], goto: engage}
      - {label: Heavy with armour, effects: [set: {load: 4}, gain: [armour, alarm]], goto: engage}
  engage:
    title: Engagement
    text: Cut to the first thing that goes wrong.
    actions: [{label: Roll, test: engagement, then: {return: true}}]
  consequence:
    title: A consequence
    text:
      - {if: {equals: {danger: 1}}, then: This is going to hurt.}
      - {if: {equals: {danger: 2}}, then: Somebody has heard.}
      - {if: {equals: {danger: 3}}, then: Somebody will remember your face.}
    actions:
      - {label: Take it, effects: [do: suffer], return: true}
      - {label: Resist with Prowess, when: {equals: {danger: 1}}, test: {like: resist, parts: {rating: prowess}}, then: {return: true}}
      - {label: Resist with Insight, when: {equals: {danger: 2}}, test: {like: resist, parts: {rating: insight, extra: shadow}}, then: {return: true}}
      - {label: Resist with Resolve, when: {equals: {danger: 3}}, test: {like: resist, parts: {rating: resolve}}, then: {return: true}}
      - {label: Let the armour take it, when: {equals: {danger: 1}}, cost: armour, return: true}

  house_roof:
    title: Wet slates
    text: The skylight is three roofs away.
    enter: [do: short_clock]
    actions:
      - {label: Creep across, when: &open {below: {progress: progress.max}}, test: prowl, outcomes: &noisy {partial: heard, bad: worse, otherwise: here}}
      - {label: Rig a line, when: *open, test: tinker, outcomes: &bloody {partial: hurt, bad: hurt, otherwise: here}}
      - &prep {label: Look for an edge, when: *open, goto: prepare}
      - {label: Drop inside, when: &done {at_least: {progress: progress.max}}, goto: house_safe}
  house_safe:
    title: The study safe
    text: It is behind the ugliest portrait.
    enter: [do: short_clock]
    actions:
      - {label: Feel for the tumblers, when: *open, test: finesse, outcomes: *noisy}
      - {label: Find the number in his diary, when: *open, test: study, outcomes: *noisy}
      - *prep
      - {label: Bag it, when: *done, goto: house_maid}
  house_maid:
    title: A footman on the stairs
    text: He has seen all of you.
    actions:
      - {label: Cut him in, effects: [lose: take], goto: payoff}
      - {label: Run, effects: [gain: {heat: 2}], goto: payoff}
      - {label: Silence him, effects: [remember: killed], goto: payoff}
  den_door:
    title: The door of the den
    text: Two Gaffs fill it.
    enter: [do: short_clock]
    actions:
      - {label: Rush them, when: *open, test: skirmish, outcomes: *bloody}
      - {label: Talk them round, when: *open, test: sway, outcomes: &public {partial: seen, bad: worse, otherwise: here}}
      - *prep
      - {label: Go in, when: *done, goto: den_boss}
  den_boss:
    title: Mother Grapnel
    text: She takes off her rings.
    enter: [do: long_clock]
    actions:
      - {label: Brawl, when: *open, test: skirmish, outcomes: *bloody}
      - {label: Duel, when: *open, test: finesse, outcomes: *bloody}
      - *prep
      - {label: Take her chair, when: *done, effects: [remember: did_den, gain: turf], goto: den_terms}
  den_terms:
    title: Terms
    text: The room waits to see what you are.
    actions:
      - {label: Leave her a share, effects: [lose: {take: 2, hooks: 1}], goto: payoff}
      - {label: Make an example, effects: [remember: killed, lose: {hooks: 3}, gain: {rep: 2}], goto: payoff}
  crypt_gate:
    title: The warded gate
    text: The iron hums.
    enter: [do: short_clock]
    actions:
      - {label: Earth the ward, when: *open, test: tinker, outcomes: *bloody}
      - {label: Read the sigils, when: *open, test: study, outcomes: *noisy}
      - *prep
      - {label: Go down, when: *done, goto: crypt_ghost}
  crypt_ghost:
    title: The late architect
    text: He is still correcting the vaulting.
    enter: [do: long_clock]
    actions:
      - {label: Compel him, when: *open, test: attune, outcomes: *bloody}
      - {label: Praise the bottle's proportions, when: *open, test: sway, outcomes: *noisy}
      - *prep
      - {label: Cork it, when: *done, goto: crypt_offer}
  crypt_offer:
    title: A voice in the bottle
    text: He mentions that he built the Governor's vault.
    actions:
      - {label: Sell him, goto: payoff}
      - {label: Free him for the plans, effects: [gain: {plans: 4}, set: {take: 2}], goto: payoff}
  dock_lobby:
    title: The harbour office
    text: You are three auditors and a cough.
    enter: [do: short_clock]
    actions:
      - {label: Bluster, when: *open, test: sway, outcomes: *public}
      - {label: Quote the bylaws, when: *open, test: study, outcomes: *public}
      - *prep
      - {label: Be shown upstairs, when: *done, goto: dock_seal}
  dock_seal:
    title: The harbourmaster's seal
    text: He wears it on his watch chain.
    enter: [do: long_clock]
    actions:
      - {label: Lift it, when: *open, test: finesse, outcomes: *noisy}
      - {label: Have him stamp it himself, when: *open, test: sway, outcomes: *public}
      - *prep
      - {label: Deed yourselves a wharf, when: *done, effects: [remember: did_dock, gain: turf], goto: payoff}
      - {label: Deed it to the Gaffs, when: *done, effects: [remember: did_dock, gain: {hooks: 3}], goto: payoff}
  mail_bridge:
    title: The signal bridge
    text: The train does not slow.
    enter: [do: short_clock]
    actions:
      - {label: Jump, when: *open, test: prowl, outcomes: *bloody}
      - {label: Fix the signal, when: *open, test: tinker, outcomes: *noisy}
      - *prep
      - {label: Work forward, when: *done, goto: mail_guards}
  mail_guards:
    title: The guards' van
    text: Six rifles and a stove.
    enter: [do: long_clock]
    actions:
      - {label: Fight in the aisle, when: *open, test: skirmish, outcomes: *bloody}
      - {label: Let the dead in, when: *open, test: attune, outcomes: *public}
      - *prep
      - {label: Throw out the sacks, when: *done, effects: [gain: {plans: 2}], goto: payoff}
  station_desk:
    title: The watch house
    text: The sergeant is doing a puzzle.
    enter: [do: short_clock]
    actions:
      - {label: Report a lost goat, when: *open, test: sway, outcomes: *public}
      - {label: Use the coal chute, when: *open, test: prowl, outcomes: *noisy}
      - *prep
      - {label: Find the archive, when: *done, goto: station_files}
  station_files:
    title: The archive
    text: You take up two shelves.
    enter: [do: short_clock]
    actions:
      - {label: Find every copy, when: *open, test: study, outcomes: *noisy}
      - {label: Set a slow fuse, when: *open, test: tinker, outcomes: *bloody}
      - *prep
      - {label: Watch it burn, when: *done, effects: [lose: {inspector: 5}], goto: payoff}
  vault_ball:
    title: The Governor's ball
    text: The stairs are behind the orchestra.
    enter: [do: short_clock]
    actions:
      - {label: Waltz across, when: *open, test: sway, outcomes: *public}
      - {label: Take the gallery, when: *open, test: prowl, outcomes: *noisy}
      - *prep
      - {label: Descend, when: *done, goto: vault_warden}
  vault_warden:
    title: The brass warden
    text: A dead soldier drives it.
    enter: [do: long_clock]
    actions:
      - {label: Break its knees, when: *open, test: skirmish, outcomes: *bloody}
      - {label: Give it its discharge, when: *open, test: attune, outcomes: *bloody}
      - *prep
      - {label: Step over it, when: *done, goto: vault_door}
  vault_door:
    title: The door
    text: Eleven locks and a clock.
    enter: [do: long_clock]
    actions:
      - {label: Drill, when: *open, test: tinker, outcomes: *noisy}
      - {label: Pick, when: *open, test: finesse, outcomes: *noisy}
      - {label: Follow the plans, when: *open, test: study, outcomes: *noisy}
      - *prep
      - {label: Swing it open, when: *done, goto: vault_inside}
  vault_inside:
    title: The vault
    text: You can carry the gold or the city's debts.
    actions:
      - {label: The gold, goto: legends}
      - {label: The debts, goto: jubilee}

  payoff:
    title: Payoff
    text: The fence counts it twice.
    enter:
      - gain: {coin: [take, turf], rep: {highest: [0, [2, target, {minus: tier}]]}, heat: [{look_up: alarm, table: {0: 1, 2: 2, 4: 4}}, {times: [killed, 2]}], xp: 2}
      - set: {take: 0, target: 0}
      - do: end_score
    actions:
      - {label: Tithe to the Gaffs, cost: {coin: [tier, 1]}, goto: entangle}
      - {label: Keep it all, effects: [lose: hooks], goto: entangle}
  botched:
    title: Empty hands
    text: You come home by separate drains.
    enter: [gain: {heat: 2, xp: 1}, lose: rep, set: {take: 0, target: 0}, do: end_score]
    actions: [{label: Face the week, goto: entangle}]
  scarred:
    title: Trauma
    text: Something in you does not come back.
    actions:
      - {label: Be carried out, when: {has: on_score}, goto: botched}
      - {label: Come to at the lair, when: {lacks: on_score}, goto: downtime}
  posters:
    title: Wanted
    text: It is a fair likeness.
    actions:
      - {label: Turn yourself in, goto: prison}
      - {label: Grow a beard, goto: downtime}
  gang_trouble:
    title: Trouble in the ranks
    text: Your lookout has been boasting.
    actions:
      - {label: Pay for the damage, cost: coin, goto: downtime}
      - {label: Lose face, effects: [lose: {rep: [tier, 1]}], goto: downtime}
  reprisal:
    title: The Gaffs call
    text: They have brought their hooks.
    actions:
      - {label: Pay, cost: {coin: 3}, effects: [gain: hooks], goto: downtime}
      - {label: Give up turf, cost: turf, effects: [set: {hooks: 0}], goto: downtime}
      - {label: Meet them in the street, test: {like: pool, name: Crew, parts: {rating: tier}}, outcomes: {bad: {effects: [gain: harm, lose: hooks], goto: downtime}, otherwise: {effects: [gain: rep, lose: hooks], goto: downtime}}}
  haunting:
    title: An unquiet guest
    text: The one you killed has found the cellar.
    enter: [forget: killed]
    actions:
      - {label: Hire an exorcist, cost: {coin: 2}, goto: downtime}
      - {label: Lay it yourself, test: {like: pool, name: Attune, parts: {rating: attune}}, outcomes: {bad: {effects: [gain: {stress: 3}], goto: downtime}, otherwise: downtime}}
  questioning:
    title: The Inspector's questions
    text: She has all night.
    actions:
      - {label: Bribe the turnkey, cost: {coin: 2}, goto: downtime}
      - {label: Hold out, test: {like: resist, parts: {rating: resolve}}, then: downtime}
      - {label: Give her something, effects: [gain: {inspector: 2}], goto: downtime}
  warrant:
    title: A warrant
    text: They want one body and do not mind whose.
    actions:
      - {label: Buy it back, cost: {coin: [wanted, 3]}, goto: downtime}
      - {label: Hand over the lookout, cost: {rep: 3}, effects: [set: {heat: 0}, gain: inspector], goto: downtime}
      - {label: Go yourself, goto: prison}
  prison:
    title: The hulks
    text: Your crew's name is all that protects you.
    enter: [set: {heat: 0}, lose: wanted]
    actions:
      - label: Serve your time
        test: {like: pool, name: Incarceration, parts: {rating: tier}}
        outcomes:
          bad: {effects: [gain: trauma], goto: downtime}
          partial: downtime
          otherwise: {effects: [gain: {rep: 3}], goto: downtime}
  downtime:
    title: Downtime
    text: Two things are free and the rest cost coin.
    actions:
      - {label: Indulge your vice, when: {has: stress}, cost: activities, goto: vice}
      - {label: See the leech, when: {has: harm}, cost: activities, goto: leech}
      - {label: Reduce heat, when: {has: heat}, cost: activities, goto: cooling}
      - {label: Work on the vault plans, when: {below: {plans: 8}}, cost: activities, goto: project}
      - {label: Train, cost: activities, effects: [gain: xp], goto: here}
      - {label: Borrow an expert, when: {lacks: asset}, cost: activities, test: {like: pool, name: Acquire, parts: {rating: tier}}, outcomes: {bad: here, otherwise: {effects: [gain: asset], goto: here}}}
      - {label: Buy more time, when: {lacks: activities}, cost: coin, effects: [gain: activities], goto: here}
      - {label: Back to work, effects: [set: {activities: 0}, {if: {lacks: indulged}, then: [gain: {stress: trauma}]}, gain: {inspector: {if: {has: wanted}, then: 1}}], goto: lair}
  vice:
    title: Your vice
    text: "{cards? The table is waiting.}{smoke? The pipe is waiting.}{faith? The saint is waiting.}"
    enter: [remember: indulged]
    actions:
      - label: Give in
        test: {like: pool, name: Vice, parts: {rating: weakest}}
        then:
          branch:
            - {when: {above: {total: stress}}, effects: [set: {stress: 0}], goto: overindulged}
            - {effects: [lose: {stress: total}], goto: downtime}
  overindulged:
    title: Too much
    text: You wake in the wrong district.
    actions:
      - {label: You bragged, effects: [gain: {heat: 2}], goto: downtime}
      - {label: You were gone for weeks, effects: [set: {activities: 0}, gain: inspector, lose: harm], goto: downtime}
      - {label: You were followed, goto: entangle}
  leech:
    title: The leech
    text: He used to do horses.
    actions:
      - label: Bite the strap
        test: {like: pool, name: Recovery, parts: {rating: [tier, 1], extra: hardy}}
        then:
          effects:
            - gain: {healing: &ticks {if: {at_least: {sixes: 2}}, then: 5, else: {look_up: total, table: {1: 1, 4: 2, 6: 3}}}}
            - {if: {at_least: {healing: 4}}, then: [set: {healing: 0}, lose: harm]}
          goto: downtime
  cooling:
    title: Talking to witnesses
    text: Memory is a matter of opinion.
    actions:
      - {label: Persuade them, test: {like: pool, name: Sway, parts: {rating: sway}}, then: {effects: [lose: {heat: *ticks}], goto: downtime}}
      - {label: Frighten them, test: {like: pool, name: Skirmish, parts: {rating: skirmish}}, then: {effects: [lose: {heat: *ticks}], goto: downtime}}
  project:
    title: The long project
    text: The vault takes shape in matchsticks.
    actions:
      - {label: Read the old surveys, test: {like: pool, name: Study, parts: {rating: study}}, then: {effects: [gain: {plans: *ticks}], goto: downtime}}
      - {label: Ask the dead masons, test: {like: pool, name: Attune, parts: {rating: attune}}, then: {effects: [gain: {plans: *ticks}], goto: downtime}}
endings:
  legends: {title: The Moths who ate the Governor, text: There is a song about it.}
  jubilee: {title: Nobody owes anything, text: The fire lasts three days.}
  comfortable: {title: A house with a garden, text: You still sit facing the door.}
  modest: {title: A rented room, text: It is more than most get.}
  dead: {title: One more ghost, when: {at_least: {harm: 4}}, failure: true}
  spent: {title: Nothing left to spend, when: {at_least: {trauma: 4}}, failure: true}
  hanged: {title: The Inspector closes her file, when: {any: [at_least: {inspector: 8}, at_least: {wanted: 4}]}, failure: true}
