# In the manner of DestinyQuest; model-written.
format: 1
id: dq-vale
title: The Hollow Crown of Emberlin Vale
start: waking
ask_name: true

kinds:
  head: {name: Head, limit: 1}
  cloak: {name: Cloak, limit: 1}
  chest: {name: Chest, limit: 1}
  gloves: {name: Gloves, limit: 1}
  feet: {name: Feet, limit: 1}
  main: {name: Main hand, limit: 1}
  left: {name: Left hand, limit: 1}
  talisman: {name: Talisman, limit: 1}
  ring: {name: Rings, limit: 2}
  pack: {name: Backpack, limit: 5}
items:
  crown: {name: Gold crown, plural: Gold crowns, currency: true}
  notched_sword: {name: Notched sword, description: +1 brawn, kind: main, max: 1}
  reaper: {name: Straw reaper, description: "+1 speed, +2 brawn", kind: main, max: 1}
  rook_wand: {name: Rook wand, description: "+1 speed, +2 magic", kind: main, max: 1}
  fang_dirk: {name: Fang dirk, description: "+2 speed, +2 brawn, bleed", kind: main, max: 1}
  tomb_blade: {name: Tomb blade, description: "+2 speed, +4 brawn, piercing", kind: main, max: 1}
  storm_staff: {name: Storm staff, description: "+2 speed, +5 magic", kind: main, max: 1}
  pot_lid: {name: Pot lid, description: +1 armour, kind: left, max: 1}
  toll_shield: {name: Toll shield, description: "+1 speed, +2 armour, slam", kind: left, max: 1}
  bog_lantern: {name: Bog lantern, description: "+1 speed, +2 magic", kind: left, max: 1}
  sting: {name: Queen's sting, description: "+2 speed, +1 brawn, venom", kind: left, max: 1}
  felt_hat: {name: Felt hat, description: +1 magic, kind: head, max: 1}
  miner_helm: {name: Miner's helm, description: +1 armour, kind: head, max: 1}
  horned_helm: {name: Horned helm, description: "+1 speed, +2 brawn", kind: head, max: 1}
  circlet: {name: Abbess's circlet, description: "+1 speed, +2 magic, heal", kind: head, max: 1}
  wolf_pelt: {name: Wolf pelt, description: +1 speed, kind: cloak, max: 1}
  silk_mantle: {name: Silk mantle, description: "+1 speed, +1 magic, dodge", kind: cloak, max: 1}
  wing_cape: {name: Wyvern cape, description: "+2 speed, +1 armour", kind: cloak, max: 1}
  jerkin: {name: Padded jerkin, description: +1 armour, kind: chest, max: 1}
  bark_mail: {name: Bark mail, description: "+2 armour, thorns", kind: chest, max: 1}
  slag_plate: {name: Slag plate, description: "+1 speed, +3 armour", kind: chest, max: 1}
  rat_mitts: {name: Ratskin mitts, description: +1 brawn, kind: gloves, max: 1}
  ember_gloves: {name: Ember gloves, description: +2 magic, kind: gloves, max: 1}
  stone_fists: {name: Stone fists, description: "+2 brawn, +1 armour", kind: gloves, max: 1}
  waders: {name: Waders, description: +1 speed, kind: feet, max: 1}
  spurs: {name: Highway spurs, description: "+1 speed, charge", kind: feet, max: 1}
  frost_boots: {name: Frost boots, description: "+2 speed, +1 armour", kind: feet, max: 1}
  hare_foot: {name: Hare's foot, description: charm, kind: talisman, max: 1}
  troll_heart: {name: Troll's heart, description: "+1 speed, heal", kind: talisman, max: 1}
  iron_band: {name: Iron band, description: +1 brawn, kind: ring, max: 1}
  moon_ring: {name: Moon ring, description: +1 magic, kind: ring, max: 1}
  signet: {name: Reeve's signet, description: +1 armour, kind: ring, max: 1}
  drake_eye: {name: Drake's eye, description: "+2 brawn, +2 magic", kind: ring, max: 1}
  tonic:
    name: Healing tonic
    kind: pack
    use: {label: Drink a tonic, where: fights, free: true, when: {below: {health: health.max}}, cost: tonic, effects: [gain: {health: 6}]}
  quickbrew:
    name: Quickbrew
    kind: pack
    use: {label: Drink quickbrew, where: fights, free: true, when: {lacks: [hasted, won, lost]}, cost: quickbrew, effects: [gain: hasted]}
  firepot:
    name: Firepot
    kind: pack
    use: {label: Throw a firepot, where: fights, free: true, when: {has: won}, cost: firepot, effects: [each_foe: [lose: {foe.health: 2d6}]]}
  silk: {name: Spider silk, kind: pack, max: 1}
  ore: {name: Star ore, kind: pack, max: 1}
traits:
  path:
    name: Path
    pick: 0
    options:
      warrior: {name: Warrior}
      rogue: {name: Rogue}
      mage: {name: Mage}
  career:
    name: Career
    pick: 0
    options:
      bulwark: {name: Bulwark, description: Slam and thorns.}
      reaver: {name: Reaver, description: Deep wound and bleed.}
      cutpurse: {name: Cutpurse, description: Dodge and charm.}
      adder: {name: Adder, description: Venom and piercing.}
      cinderer: {name: Cinderer, description: Deep wound and thorns.}
      mender: {name: Mender, description: Heal and charm.}
values:
  speed:
    name: Speed
    visible: true
    formula: [reaper, rook_wand, toll_shield, bog_lantern, horned_helm, circlet, wolf_pelt, silk_mantle, slag_plate, waders, spurs, troll_heart,
      {times: [2, [fang_dirk, tomb_blade, storm_staff, sting, wing_cape, frost_boots]]}]
  brawn:
    name: Brawn
    visible: true
    formula: [notched_sword, sting, rat_mitts, iron_band, {times: [2, [reaper, fang_dirk, horned_helm, stone_fists, drake_eye]]}, {times: [4, tomb_blade]}]
  magic:
    name: Magic
    visible: true
    formula: [felt_hat, silk_mantle, moon_ring, {times: [2, [rook_wand, bog_lantern, circlet, ember_gloves, drake_eye]]}, {times: [5, storm_staff]}]
  armour:
    name: Armour
    visible: true
    formula: [pot_lid, miner_helm, wing_cape, jerkin, stone_fists, frost_boots, signet, {times: [2, [toll_shield, bark_mail]]}, {times: [3, slag_plate]}]
resources:
  health: {name: Health, max: 30}
events: [q_field, q_wolf, q_mill, q_bog, q_road, q_mine, q_wood, q_reeve, q_web, q_abbey, q_forge, q_peak, q_tomb, l_troll, l_wyvern, l_drake, knows_name]
statuses:
  won: {name: You won the round, visible: true, lasts: fight}
  lost: {name: You lost the round, visible: true, lasts: fight}
  hasted: {name: +2 speed this round, visible: true, lasts: fight}
  deep: {name: An extra damage die, visible: true, lasts: fight}
  pierce: {name: Ignoring armour, visible: true, lasts: fight}
  spared: {lasts: fight}
  slammed: {name: The enemy is slowed, visible: true, lasts: fight}
  poisoned: {name: Poisoned, visible: true, lasts: fight, each: [lose: health]}
  used_charge: {lasts: fight}
  used_charm: {lasts: fight}
  used_dodge: {lasts: fight}
  used_slam: {lasts: fight}
  used_heal: {lasts: fight}
  used_deep: {lasts: fight}
  used_pierce: {lasts: fight}
formulas:
  power: {highest: [brawn, magic]}
effects:
  rest: [set: {health: health.max}]
  no_career: [lose: [bulwark, reaver, cutpurse, adder, cinderer, mender]]
tests:
  round:
    name: Attack speed
    roll: [2d6, speed, {times: [hasted, 2]}]
    difficulty: [2d6, foe.speed, {minus: slammed}]
    effects: [lose: [hasted, slammed], each_foe: [set: {foe.facing: foe.targeted}]]
    outcomes:
      faster: {name: You win the round, when: {above: {margin: 0}}, effects: [gain: won]}
      slower: {name: You lose the round, when: {below: {margin: 0}}, effects: [gain: lost]}
      even: {name: A stand-off}
  speed: {name: Speed challenge, roll: [2d6, speed], difficulty: 9}
  might: {name: Brawn challenge, roll: [2d6, brawn], difficulty: 9}
  lore: {name: Magic challenge, roll: [2d6, magic], difficulty: 9}
enemies:
  base: {health: 10, stats: {speed: 0, brawn: 0, armour: 0, venom: 0, aura: 0, regen: 0, bleeding: 0, envenomed: 0, facing: 0}}
  rat: {like: base, name: Mill rat, health: 6}
  bandit: {like: base, name: Footpad, health: 10, stats: {speed: 1, brawn: 1}}
  bones: {like: base, name: Bone monk, health: 14, stats: {speed: 5, brawn: 4, armour: 2}}
combats:
  battle:
    health: health
    show_stats: {speed: Speed, brawn: Brawn, armour: Armour}
    actions:
      - {label: Roll for attack speed, free: true, when: {lacks: [won, lost]}, test: round}
      - {label: Charge, free: true, when: {has: spurs, lacks: [won, lost, hasted, used_charge], equals: {round: 1}}, effects: [gain: [hasted, used_charge]]}
      - label: Charm (roll again)
        free: true
        when: {has: [lost, foe.facing], lacks: used_charm, any: [has: hare_foot, has: cutpurse, has: mender]}
        effects: [gain: used_charm, lose: lost]
        test: round
      - {label: Deep wound, free: true, when: {has: won, lacks: [used_deep, pierce], any: [has: reaver, has: cinderer]}, effects: [gain: [deep, used_deep]]}
      - {label: Piercing, free: true, when: {has: won, lacks: [used_pierce, deep], any: [has: tomb_blade, has: adder]}, effects: [gain: [pierce, used_pierce]]}
      - {label: Heal, free: true, when: {lacks: used_heal, below: {health: health.max}, any: [has: circlet, has: troll_heart, has: mender]}, effects: [gain: {health: 4, used_heal: 1}]}
      - label: Roll for damage
        when: {has: [won, foe.facing]}
        effects:
          - lose: {foe.health: [{dice: [1, deep], sides: 6}, power, {if: {lacks: pierce}, then: {minus: foe.armour}}]}
          - {if: {below: {foe.health: foe.health.max}, any: [has: fang_dirk, has: reaver]}, then: [set: {foe.bleeding: 1}]}
          - {if: {below: {foe.health: foe.health.max}, any: [has: sting, has: adder]}, then: [set: {foe.envenomed: 1}]}
          - lose: [won, deep, pierce]
      - {label: Dodge, free: true, when: {has: lost, lacks: [used_dodge, spared], any: [has: silk_mantle, has: cutpurse]}, effects: [gain: [spared, used_dodge]]}
      - {label: Slam, free: true, when: {has: lost, lacks: [used_slam, spared], any: [has: toll_shield, has: bulwark]}, effects: [gain: [spared, slammed, used_slam]]}
      - label: End the round
        when: {has: [lost, foe.facing]}
        effects:
          - if: {lacks: spared}
            then:
              - lose: {health: [1d6, foe.brawn, {minus: armour}]}
              - {if: {has: foe.venom}, then: [gain: poisoned]}
          - lose: [lost, spared]
    # Passive abilities, at the end of every round.
    enemy_turn:
      effects:
        - lose: {health: foe.aura}
        - gain: {foe.health: foe.regen}
        - lose: {foe.health: [foe.bleeding, {times: [foe.envenomed, 2]}, {if: {any: [has: bark_mail, has: bulwark, has: cinderer]}, then: 1}]}
    defeat: {text: You come to on the road with your health restored., effects: [do: rest], goto: to_map}
paths:
  to_map: {branch: [{when: {has: q_reeve}, goto: map2}, map1]}
shops:
  smith:
    name: Hob's forge
    currency: crown
    sells: {pot_lid: 5, jerkin: 10, felt_hat: 8, iron_band: 20, moon_ring: 20}
    buys: {notched_sword: 2, pot_lid: 2, jerkin: 4, reaper: 6, rook_wand: 6, wolf_pelt: 5, waders: 5}
  herbalist:
    name: Nan Wick's still
    currency: crown
    sells: {tonic: 5, quickbrew: 8}
  quartermaster:
    name: The quartermaster
    currency: crown
    sells: {tonic: 5, quickbrew: 8, firepot: 15, horned_helm: 60, ember_gloves: 50, signet: 40}
    buys: {silk: 20, ore: 25, fang_dirk: 15, bark_mail: 15, spurs: 12}

scenes:
  waking:
    title: Prologue
    text: You wake in a ditch with a brand on your palm that will not let you die.
    actions: [{label: Search the ditch, effects: [gain: {notched_sword: 1, crown: 10}], goto: first_fight}]
  first_fight:
    title: A scavenger
    text: A goblin wants your boots.
    combat: {like: battle, enemies: [{like: base, name: Goblin, health: 8}], victory: {effects: [do: rest], goto: map1}}
  map1:
    title: "Act 1: the Low Vale"
    text: Green quests are easy, orange harder, blue hard and red deadly.
    actions:
      - {label: "Town: Tansy Cross", goto: town}
      - {label: "Green: the walking scarecrow", when: {lacks: q_field}, goto: field}
      - {label: "Green: the shepherd's loss", when: {lacks: q_wolf}, goto: fold}
      - {label: "Orange: the silent mill", when: {lacks: q_mill}, goto: mill}
      - {label: "Orange: lights in the bog", when: {lacks: q_bog}, goto: bog}
      - {label: "Blue: stand and deliver", when: {lacks: q_road}, goto: road}
      - {label: "Blue: the deep seam", when: {lacks: q_mine}, goto: mine}
      - {label: "Red: the angry wood", when: {lacks: q_wood}, goto: wood}
      - {label: "Legendary: Old Gristle", when: {lacks: l_troll}, goto: troll}
      - {label: "Boss: the Reeve's keep", when: {lacks: q_reeve}, goto: keep}
      - {label: Climb to the High Vale, when: {has: q_reeve}, goto: map2}
  town:
    title: Tansy Cross
    text: The market is half empty.
    actions:
      - {label: The forge, goto: forge_shop}
      - {label: The still, goto: still}
      - {label: The inn, goto: inn}
      - {label: The guild yard, when: {lacks: [warrior, rogue, mage]}, goto: yard}
      - {label: The map, goto: map1}
  forge_shop: {title: The forge, text: Hob wipes his hands., shop: smith, actions: [{label: Leave, goto: town}]}
  still: {title: The still, text: Something green is boiling., shop: herbalist, actions: [{label: Leave, goto: town}]}
  inn:
    title: The Bent Nail
    text: A harper knows every story for a price.
    actions:
      - {label: Ask about the Hollow King, when: {lacks: knows_name}, cost: {crown: 5}, goto: harper}
      - {label: Leave, goto: town}
  harper: {title: The harper, text: The king was once a boy called Aldwin., actions: [{label: Remember it, effects: [remember: knows_name], goto: inn}]}
  yard:
    title: The guild yard
    text: Beat the drillmaster and you may choose a path.
    actions: [{label: Step into the ring, goto: yard_fight}, {label: Leave, goto: town}]
  yard_fight:
    title: The drillmaster
    text: She uses a broom.
    combat: {like: battle, enemies: [{like: base, name: Drillmaster, health: 18, stats: {speed: 2, brawn: 2, armour: 1}}], victory: choose_path}
  choose_path:
    title: Your path
    text: This choice is for good.
    actions:
      - {label: Warrior (+15 health), effects: [gain: {warrior: 1, health.max: 15}, do: rest], goto: town}
      - {label: Mage (+10 health), effects: [gain: {mage: 1, health.max: 10}, do: rest], goto: town}
      - {label: Rogue (+5 health), effects: [gain: {rogue: 1, health.max: 5, crown: 20}, do: rest], goto: town}

  field:
    title: The barley field
    text: The scarecrow is not where the farmer left it.
    actions: [{label: Follow the rooks, goto: rooks}, {label: Follow the straw, goto: scarecrow}, {label: The map, goto: map1}]
  rooks:
    title: Rooks
    text: They come down like soot.
    combat: {like: battle, enemies: [{like: base, name: Rooks, health: 8, stats: {speed: 1}}], victory: {effects: [do: rest], goto: scarecrow}}
  scarecrow:
    title: The scarecrow
    text: It has found a scythe.
    combat: {like: battle, enemies: [{like: base, name: Scarecrow, health: 14, stats: {brawn: 1}}], victory: field_loot}
  field_loot:
    title: Loose straw
    text: Choose one reward.
    enter: [do: rest, remember: q_field, gain: {crown: 5}]
    actions:
      - {label: Straw reaper, effects: [gain: reaper], goto: map1}
      - {label: Rook wand, effects: [gain: rook_wand], goto: map1}
  fold:
    title: The sheepfold
    text: Tracks lead up a scree.
    actions:
      - {label: Climb it, test: {like: speed, difficulty: 7}, success: den, failure: wolves}
      - {label: The map, goto: map1}
  wolves:
    title: The yearlings
    text: Two young wolves hear you slip.
    combat: {like: battle, enemies: [{like: rat, name: Young wolf}, {like: rat, name: Young wolf}], victory: {effects: [do: rest], goto: den}}
  den:
    title: The den
    text: The grey mother stands over a live lamb.
    combat: {like: battle, enemies: [{like: base, name: Grey mother, health: 14, stats: {speed: 1, brawn: 1}}], victory: wolf_loot}
  wolf_loot:
    title: The shepherd's thanks
    text: Choose one reward.
    enter: [do: rest, remember: q_wolf, gain: {crown: 5}]
    actions:
      - {label: Wolf pelt, effects: [gain: wolf_pelt], goto: map1}
      - {label: Hare's foot, effects: [gain: hare_foot], goto: map1}
  mill:
    title: The mill
    text: The wheel turns and nothing is ground.
    actions: [{label: The loft, goto: loft}, {label: The cellar, goto: rats}, {label: The map, goto: map1}]
  loft:
    title: The loft
    text: The miller is hiding under a fallen beam.
    actions:
      - {label: Lift it, once: true, test: {like: might, difficulty: 8}, success: {effects: [gain: {tonic: 2}], goto: mill}, failure: mill}
      - {label: Go down, goto: mill}
  rats:
    title: The cellar
    text: The sacks are moving.
    combat: {like: battle, enemies: [rat, rat, rat], victory: {effects: [do: rest], goto: rat_king}}
  rat_king:
    title: The rat king
    text: Forty tails are tied in one knot.
    combat: {like: battle, enemies: [{like: base, name: Rat king, health: 18, stats: {speed: 1, brawn: 2, venom: 1}}], victory: mill_loot}
  mill_loot:
    title: The nest
    text: Choose one reward.
    enter: [do: rest, remember: q_mill, gain: {crown: 10}]
    actions:
      - {label: Ratskin mitts, effects: [gain: rat_mitts], goto: map1}
      - {label: Moon ring, effects: [gain: moon_ring], goto: map1}
      - {label: Padded jerkin, effects: [gain: jerkin], goto: map1}
  bog:
    title: The bog
    text: A light beckons.
    actions:
      - {label: See through it, test: lore, success: witch_hut, failure: mud}
      - {label: The map, goto: map1}
  mud:
    title: The mud stands up
    text: It has your shape.
    combat: {like: battle, enemies: [{like: base, name: Mudling, health: 14, stats: {speed: 1, brawn: 1, armour: 2}}], victory: {effects: [do: rest], goto: witch_hut}}
  witch_hut:
    title: The lamp-wife
    text: She keeps drowned men's souls in jars.
    actions: [{label: Break the jars, goto: witch}, {label: Buy their freedom, cost: {crown: 20}, goto: bog_loot}]
  witch:
    title: Marsh fire
    text: The air around her burns.
    combat: {like: battle, enemies: [{like: base, name: Lamp-wife, health: 18, stats: {speed: 2, brawn: 2, aura: 1}}], victory: bog_loot}
  bog_loot:
    title: Empty jars
    text: Choose one reward.
    enter: [do: rest, remember: q_bog, gain: {crown: 10}]
    actions:
      - {label: Bog lantern, effects: [gain: bog_lantern], goto: map1}
      - {label: Waders, effects: [gain: waders], goto: map1}
  road:
    title: The king's road
    text: A coach lies on its side.
    actions:
      - {label: Track the robbers quietly, test: speed, success: hideout, failure: footpads}
      - {label: The map, goto: map1}
  footpads:
    title: An ambush
    text: The hedge sprouts cudgels.
    combat: {like: battle, enemies: [bandit, bandit], victory: {effects: [do: rest], goto: hideout}}
  hideout:
    title: The hideout
    text: Black Merrit is counting spoons.
    actions:
      - {label: Rob her chest first, once: true, test: {like: speed, difficulty: 10}, success: {effects: [gain: {crown: 20}], goto: here}, failure: merrit}
      - {label: Call her out, goto: merrit}
  merrit:
    title: Black Merrit
    text: She fights with two knives.
    combat: {like: battle, enemies: [{like: base, name: Black Merrit, health: 24, stats: {speed: 3, brawn: 3, armour: 1}}], victory: road_loot}
  road_loot:
    title: The bounty
    text: Choose one reward.
    enter: [do: rest, remember: q_road, gain: {crown: 20}]
    actions:
      - {label: Fang dirk, effects: [gain: fang_dirk], goto: map1}
      - {label: Highway spurs, effects: [gain: spurs], goto: map1}
  mine:
    title: The mine
    text: The knocking below keeps time.
    actions: [{label: Ride the cart, goto: cart}, {label: Take the ladders, goto: knockers}, {label: The map, goto: map1}]
  cart:
    title: The cart
    text: The rails end rather soon.
    actions: [{label: Jump, test: speed, success: seam, failure: {effects: [lose: {health: 5}], goto: knockers}}]
  knockers:
    title: Knockers
    text: Small men raise small picks.
    combat: {like: battle, enemies: [{like: bandit, name: Knocker}, {like: bandit, name: Knocker}], victory: {effects: [do: rest], goto: seam}}
  seam:
    title: The seam
    text: Something bright is stuck in the wall.
    actions:
      - {label: Prise it out, once: true, test: might, success: {effects: [gain: ore], goto: here}, failure: here}
      - {label: Go deeper, goto: golem}
  golem:
    title: The thing they dug up
    text: It is mostly granite.
    combat: {like: battle, enemies: [{like: base, name: Seam golem, health: 20, stats: {speed: 2, brawn: 4, armour: 4}}], victory: mine_loot}
  mine_loot:
    title: Rubble
    text: Choose one reward.
    enter: [do: rest, remember: q_mine, gain: {crown: 20}]
    actions:
      - {label: Stone fists, effects: [gain: stone_fists], goto: map1}
      - {label: Miner's helm, effects: [gain: miner_helm], goto: map1}
      - {label: Ember gloves, effects: [gain: ember_gloves], goto: map1}
  wood:
    title: The wood
    text: The path closes behind you.
    actions:
      - {label: Speak to the trees, test: {like: lore, difficulty: 11}, success: glade, failure: brambles}
      - {label: Cut a way, goto: brambles}
      - {label: The map, goto: map1}
  brambles:
    title: Brambles
    text: Every thorn points at you.
    combat: {like: battle, enemies: [{like: base, name: Bramble, health: 20, stats: {speed: 3, brawn: 2, aura: 1}}], victory: {effects: [do: rest], goto: glade}}
  glade:
    title: The glade
    text: The Reeve's axe is still in the old oak.
    actions:
      - {label: Draw it out, test: {like: might, difficulty: 13}, success: wood_loot, failure: oak}
      - {label: Finish the job, goto: oak}
  oak:
    title: Grandfather Oak
    text: His bark closes over each cut.
    combat: {like: battle, enemies: [{like: base, name: Grandfather Oak, health: 30, stats: {speed: 4, brawn: 4, armour: 2, regen: 1}}], victory: wood_loot}
  wood_loot:
    title: The wood is still
    text: Choose one reward.
    enter: [do: rest, remember: q_wood, gain: {crown: 25}]
    actions:
      - {label: Bark mail, effects: [gain: bark_mail], goto: map1}
      - {label: Toll shield, effects: [gain: toll_shield], goto: map1}
  troll:
    title: A bridge of bones
    text: Old Gristle has eaten better heroes.
    actions: [{label: Wake him, goto: troll_fight}, {label: The map, goto: map1}]
  troll_fight:
    title: Old Gristle
    text: He heals as you watch.
    combat: {like: battle, enemies: [{like: base, name: Old Gristle, health: 36, stats: {speed: 4, brawn: 5, armour: 2, regen: 2}}], victory: troll_loot}
  troll_loot:
    title: Under the bridge
    text: Choose one reward.
    enter: [do: rest, remember: l_troll, gain: {crown: 30}]
    actions:
      - {label: Troll's heart, effects: [gain: troll_heart], goto: map1}
      - {label: Horned helm, effects: [gain: horned_helm], goto: map1}
  keep:
    title: The Reeve's keep
    text: He holds the only pass to the High Vale.
    actions:
      - {label: Storm the gate, goto: keep_gate}
      - {label: Climb the drain, test: {like: speed, difficulty: 12}, success: reeve, failure: keep_gate}
      - {label: The map, goto: map1}
  keep_gate:
    title: The gate
    text: The bailiffs lock shields.
    combat: {like: battle, enemies: [{like: bandit, name: Bailiff, stats: {speed: 3, armour: 2}}, {like: bandit, name: Bailiff, stats: {speed: 3, armour: 2}}], victory: {effects: [do: rest], goto: reeve}}
  reeve:
    title: The Reeve
    text: There is nothing behind his visor.
    combat: {like: battle, enemies: [{like: base, name: The Reeve, health: 35, stats: {speed: 4, brawn: 5, armour: 3}}], victory: reeve_loot}
  reeve_loot:
    title: Empty armour
    text: Choose one reward.
    enter: [do: rest, remember: q_reeve, gain: {crown: 40}]
    actions:
      - {label: Reeve's signet, effects: [gain: signet], goto: map2}
      - {label: Toll shield, effects: [gain: toll_shield], goto: map2}

  map2:
    title: "Act 2: the High Vale"
    text: A black palace hangs over the snow.
    actions:
      - {label: "Camp: Last Fire", goto: camp}
      - {label: "Green: the webbed tower", when: {lacks: q_web}, goto: web}
      - {label: "Orange: the cold abbey", when: {lacks: q_abbey}, goto: abbey}
      - {label: "Blue: the slag halls", when: {lacks: q_forge}, goto: halls}
      - {label: "Blue: the thunder peak", when: {lacks: q_peak}, goto: peak}
      - {label: "Red: the first king's tomb", when: {lacks: q_tomb}, goto: tomb}
      - {label: "Legendary: Skirl the wyvern", when: {lacks: l_wyvern}, goto: wyvern}
      - {label: "Legendary: the ash drake", when: {lacks: l_drake}, goto: drake}
      - {label: "Boss: the Hollow King", goto: palace}
      - {label: Go down to the Low Vale, goto: map1}
  camp:
    title: Last Fire
    text: What is left of the army sits round it.
    actions:
      - {label: The quartermaster, goto: stores}
      - {label: The weaver, goto: weaver}
      - {label: The veterans, when: {has: warrior}, goto: veterans}
      - {label: The scouts, when: {has: rogue}, goto: scouts}
      - {label: The hedge college, when: {has: mage}, goto: college}
      - {label: The map, goto: map2}
  stores: {title: The stores, text: Prices rise with the altitude., shop: quartermaster, actions: [{label: Leave, goto: camp}]}
  weaver:
    title: The weaver
    text: She works in silk or in metal.
    actions:
      - {label: Have a mantle woven, when: {lacks: silk_mantle}, cost: {silk: 1, crown: 10}, effects: [gain: silk_mantle], goto: here}
      - {label: Have a plate beaten, when: {lacks: slag_plate}, cost: {ore: 1, crown: 30}, effects: [gain: slag_plate], goto: here}
      - {label: Leave, goto: camp}
  veterans:
    title: The veterans
    text: You may follow one career at a time.
    actions:
      - {label: Become a Bulwark, when: {lacks: bulwark}, effects: [do: no_career, gain: bulwark], goto: camp}
      - {label: Become a Reaver, when: {has: q_forge, lacks: reaver}, effects: [do: no_career, gain: reaver], goto: camp}
      - {label: Leave, goto: camp}
  scouts:
    title: The scouts
    text: You may follow one career at a time.
    actions:
      - {label: Become a Cutpurse, when: {lacks: cutpurse}, effects: [do: no_career, gain: cutpurse], goto: camp}
      - {label: Become an Adder, when: {has: q_web, lacks: adder}, effects: [do: no_career, gain: adder], goto: camp}
      - {label: Leave, goto: camp}
  college:
    title: The hedge college
    text: You may follow one career at a time.
    actions:
      - {label: Become a Cinderer, when: {lacks: cinderer}, effects: [do: no_career, gain: cinderer], goto: camp}
      - {label: Become a Mender, when: {has: q_abbey, lacks: mender}, effects: [do: no_career, gain: mender], goto: camp}
      - {label: Leave, goto: camp}
  web:
    title: The webbed tower
    text: The watch has not signalled for a week.
    actions:
      - {label: Pick your way up, test: {like: speed, difficulty: 12}, success: cocoons, failure: brood}
      - {label: The map, goto: map2}
  brood:
    title: The brood
    text: The ceiling drops on you.
    combat: {like: battle, enemies: [{like: base, name: Brood, health: 20, stats: {speed: 4, brawn: 3, venom: 1}}], victory: {effects: [do: rest], goto: cocoons}}
  cocoons:
    title: The cocoons
    text: One of them is swearing.
    actions:
      - {label: Cut him down, once: true, effects: [gain: [silk, tonic]], goto: here}
      - {label: Climb to the roof, goto: queen}
  queen:
    title: The queen
    text: She wears the signal flag.
    combat: {like: battle, enemies: [{like: base, name: Spider queen, health: 30, stats: {speed: 5, brawn: 4, armour: 2, venom: 1}}], victory: web_loot}
  web_loot:
    title: The roof
    text: Choose one reward.
    enter: [do: rest, remember: q_web, gain: {crown: 30}]
    actions:
      - {label: Queen's sting, effects: [gain: sting], goto: map2}
      - {label: Silk mantle, effects: [gain: silk_mantle], goto: map2}
  abbey:
    title: The abbey
    text: The dead still keep the hours.
    actions: [{label: The library, goto: scriptorium}, {label: The choir, goto: choir}, {label: The map, goto: map2}]
  scriptorium:
    title: The library
    text: One name is scraped from every page.
    actions:
      - {label: Raise the ink, once: true, test: {like: lore, difficulty: 12}, success: {effects: [remember: knows_name], goto: abbey}, failure: abbey}
      - {label: Go back, goto: abbey}
  choir:
    title: The choir
    text: Two monks close their books.
    combat: {like: battle, enemies: [bones, bones], victory: {effects: [do: rest], goto: abbess}}
  abbess:
    title: The abbess
    text: Frost spreads from her hem.
    combat: {like: battle, enemies: [{like: base, name: Cold abbess, health: 34, stats: {speed: 6, brawn: 5, armour: 2, aura: 1}}], victory: abbey_loot}
  abbey_loot:
    title: The last amen
    text: Choose one reward.
    enter: [do: rest, remember: q_abbey, gain: {crown: 35}]
    actions:
      - {label: Abbess's circlet, effects: [gain: circlet], goto: map2}
      - {label: Frost boots, effects: [gain: frost_boots], goto: map2}
  halls:
    title: The slag halls
    text: Here the king's empty soldiers are cast.
    actions: [{label: The sluice, goto: sluice}, {label: The casting floor, goto: casting}, {label: The map, goto: map2}]
  sluice:
    title: The sluice
    text: A river waits behind a rusted wheel.
    actions:
      - {label: Turn it, test: {like: might, difficulty: 14}, success: smith_cold, failure: casting}
      - {label: Go back, goto: halls}
  casting:
    title: The casting floor
    text: A new soldier steps out glowing.
    combat: {like: battle, enemies: [{like: base, name: Hot soldier, health: 24, stats: {speed: 6, brawn: 5, armour: 4}}], victory: {effects: [do: rest], goto: smith_hot}}
  smith_hot:
    title: The founder
    text: The heat alone is a weapon.
    combat: {like: battle, enemies: [{like: base, name: The founder, health: 40, stats: {speed: 7, brawn: 6, armour: 4, aura: 2}}], victory: forge_loot}
  smith_cold:
    title: The founder quenched
    text: He cracks in the steam.
    combat: {like: battle, enemies: [{like: base, name: The founder, health: 40, stats: {speed: 6, brawn: 6, armour: 1}}], victory: forge_loot}
  forge_loot:
    title: Cold moulds
    text: Choose one reward.
    enter: [do: rest, remember: q_forge, gain: {crown: 40}]
    actions:
      - {label: Slag plate, effects: [gain: slag_plate], goto: map2}
      - {label: Three firepots, effects: [gain: {firepot: 3}], goto: map2}
  peak:
    title: The thunder peak
    text: A storm has been chained to the summit.
    actions:
      - {label: Climb the face, test: {like: speed, difficulty: 14}, success: summit, failure: harpies}
      - {label: The map, goto: map2}
  harpies:
    title: The ledge
    text: Its owners come home.
    combat: {like: battle, enemies: [{like: bones, name: Harpy, stats: {speed: 7, armour: 0}}, {like: bones, name: Harpy, stats: {speed: 7, armour: 0}}], victory: {effects: [do: rest], goto: summit}}
  summit:
    title: The summit
    text: The chain is written in runes.
    actions:
      - {label: Unsay them, test: {like: lore, difficulty: 15}, success: peak_loot, failure: storm}
      - {label: Strike the chain, goto: storm}
  storm:
    title: The storm
    text: It cannot tell friend from jailer.
    combat: {like: battle, enemies: [{like: base, name: Chained storm, health: 36, stats: {speed: 8, brawn: 6, aura: 1}}], victory: peak_loot}
  peak_loot:
    title: Clear sky
    text: Choose one reward.
    enter: [do: rest, remember: q_peak, gain: {crown: 40}]
    actions:
      - {label: Storm staff, effects: [gain: storm_staff], goto: map2}
      - {label: Frost boots, effects: [gain: frost_boots], goto: map2}
  tomb:
    title: The tomb
    text: The door asks for the name of the last king.
    actions:
      - {label: Say it, when: {has: knows_name}, goto: gallery}
      - {label: Break in, goto: wardens}
      - {label: The map, goto: map2}
  wardens:
    title: The door wardens
    text: They step out of the carving.
    combat: {like: battle, enemies: [{like: bones, name: Warden, stats: {speed: 7, armour: 4}}, {like: bones, name: Warden, stats: {speed: 7, armour: 4}}], victory: {effects: [do: rest], goto: gallery}}
  gallery:
    title: The gallery
    text: Blades swing between you and the bier.
    actions: [{label: Run, test: {like: speed, difficulty: 15}, success: first_king, failure: {effects: [lose: {health: 8}], goto: first_king}}]
  first_king:
    title: The first king
    text: He will lend his sword to whoever can take it.
    combat: {like: battle, enemies: [{like: base, name: First king, health: 45, stats: {speed: 8, brawn: 8, armour: 4}}], victory: tomb_loot}
  tomb_loot:
    title: The bier
    text: Choose one reward.
    enter: [do: rest, remember: q_tomb, gain: {crown: 50}]
    actions:
      - {label: Tomb blade, effects: [gain: tomb_blade], goto: map2}
      - {label: Abbess's circlet, effects: [gain: circlet], goto: map2}
  wyvern:
    title: The eyrie
    text: Horseshoes litter the slope.
    actions: [{label: Whistle, goto: wyvern_fight}, {label: The map, goto: map2}]
  wyvern_fight:
    title: Skirl
    text: The tail comes first.
    combat: {like: battle, enemies: [{like: base, name: Skirl, health: 45, stats: {speed: 9, brawn: 7, armour: 3, venom: 1}}], victory: wyvern_loot}
  wyvern_loot:
    title: Leather
    text: One wing is whole.
    enter: [do: rest, remember: l_wyvern]
    actions: [{label: Wyvern cape, effects: [gain: wing_cape], goto: map2}, {label: Sell the hide, effects: [gain: {crown: 60}], goto: map2}]
  drake:
    title: The ash field
    text: One of the hills is breathing.
    actions: [{label: Throw a stone, goto: drake_fight}, {label: The map, goto: map2}]
  drake_fight:
    title: The ash drake
    text: The snow turns to rain.
    combat: {like: battle, enemies: [{like: base, name: Ash drake, health: 55, stats: {speed: 9, brawn: 9, armour: 5, aura: 1}}], victory: drake_loot}
  drake_loot:
    title: Cinders
    text: One eye has cooled to glass.
    enter: [do: rest, remember: l_drake]
    actions: [{label: Drake's eye, effects: [gain: drake_eye], goto: map2}, {label: The hoard, effects: [gain: {crown: 80}], goto: map2}]
  palace:
    title: The black palace
    text: The doors stand open.
    actions:
      - {label: Go in, branch: [{when: {has: q_forge}, goto: throne}, legion]}
      - {label: The map, goto: map2}
  legion:
    title: The empty legion
    text: The foundry has kept them well supplied.
    combat: {like: battle, enemies: [{like: base, name: Empty legion, health: 45, stats: {speed: 8, brawn: 7, armour: 4}}], victory: {effects: [do: rest], goto: throne}}
  throne:
    title: The throne
    text: A crown floats over a robe.
    actions:
      - {label: Call him by name, when: {has: knows_name}, goto: king_named}
      - {label: Attack, goto: king}
  king:
    title: The Hollow King
    text: He draws the warmth out of the room.
    combat: {like: battle, enemies: [{like: base, name: Hollow King, health: 70, stats: {speed: 10, brawn: 9, armour: 5, aura: 1}}], victory: the_crown}
  king_named:
    title: Aldwin
    text: For a moment there is a face to aim at.
    combat: {like: battle, enemies: [{like: base, name: Aldwin, health: 60, stats: {speed: 9, brawn: 9, armour: 3, aura: 1}}], victory: the_crown}
  the_crown:
    title: The crown
    text: It rolls to your feet.
    actions: [{label: Break it, goto: freed}, {label: Wear it, goto: crowned}]

endings:
  freed: {title: Spring in the vale, text: The brand fades from your palm.}
  crowned: {title: Long live the king, text: It fits.}
