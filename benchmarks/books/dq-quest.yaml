# In the manner of DestinyQuest; model-written.
format: 1
id: dq-quest
title: The Legion of Cinders
start: ditch
values:
  speed: {name: Speed, visible: true, formula: [boots, {times: [2, wind_boots]}, dagger, ember_blade, storm_staff, cloak, hood]}
  brawn: {name: Brawn, visible: true, formula: [old_sword, {times: [2, cleaver]}, {times: [4, ember_blade]}, dagger, tusk_ring, warrior]}
  magic: {name: Magic, visible: true, formula: [{times: [2, wand]}, {times: [5, storm_staff]}, moon_ring, {times: [2, mage]}]}
  armour: {name: Armour, visible: true, formula: [buckler, {times: [2, helm]}, jerkin, {times: [3, scale]}]}
resources:
  health: {name: Health, max: 30}
kinds:
  main: {name: Main hand, limit: 1}
  left: {name: Left hand, limit: 1}
  head: {name: Head, limit: 1}
  chest: {name: Chest, limit: 1}
  feet: {name: Feet, limit: 1}
  ring: {name: Rings, limit: 2}
  pack: {name: Backpack, limit: 5}
traits:
  path: {name: Path, pick: 0, options: {warrior: {name: Warrior}, mage: {name: Mage}, rogue: {name: Rogue}}}
items:
  gold: {name: Gold crowns, currency: true}
  tonic: {name: Tonic, kind: pack, use: {where: fights, free: true, cost: tonic, effects: [gain: {health: 8}]}}
  elixir: {name: Swift elixir, kind: pack, use: {where: fights, free: true, cost: elixir, effects: [gain: haste]}}
  old_sword: {name: Old sword, kind: main, max: 1}
  cleaver: {name: Cleaver, kind: main, max: 1}
  ember_blade: {name: Ember blade, kind: main, max: 1}
  wand: {name: Wand, kind: main, max: 1}
  storm_staff: {name: Storm staff, kind: main, max: 1}
  dagger: {name: Dagger, kind: left, max: 1}
  buckler: {name: Buckler, kind: left, max: 1}
  hood: {name: Hood, kind: head, max: 1}
  helm: {name: Helm, kind: head, max: 1}
  jerkin: {name: Jerkin, kind: chest, max: 1}
  scale: {name: Scale, kind: chest, max: 1}
  cloak: {name: Cloak, kind: chest, max: 1}
  boots: {name: Boots, kind: feet, max: 1}
  wind_boots: {name: Wind boots, kind: feet, max: 1}
  tusk_ring: {name: Tusk ring, kind: ring, max: 1}
  moon_ring: {name: Moon ring, kind: ring, max: 1}
  thorn_ring: {name: Thorn ring, kind: ring, max: 1}
statuses:
  haste: {name: Haste, visible: true, lasts: {rounds: 1}}
  pierce: {name: Piercing, visible: true, lasts: {rounds: 1}}
  venom: {name: Venom, visible: true, lasts: fight, each: [lose: {health: 2}]}
shops:
  town: {currency: gold, sells: {tonic: 8, buckler: 15, boots: 20, jerkin: 15, wand: 20}, buys: {old_sword: 4, cleaver: 10, wand: 8}}
  camp: {currency: gold, sells: {tonic: 10, elixir: 15, helm: 50, cloak: 60}, buys: {boots: 10, jerkin: 8, buckler: 8}}
enemies:
  base: {health: 15, stats: {speed: 0, brawn: 1, armour: 0, venomous: 0, bleeding: 0}}
combats:
  fight:
    health: health
    show_stats: {speed: Speed, brawn: Brawn, armour: Armour}
    defeat: defeated
    enemy_turn: {effects: [lose: {foe.health: [foe.bleeding, thorn_ring]}]}
    actions:
      - label: Attack
        test:
          name: Attack speed
          roll: [2d6, speed, {times: [3, haste]}]
          difficulty: [2d6, foe.speed]
          outcomes:
            won: {when: {above: {margin: 0}}, effects: [lose: {foe.health: [1d6, {highest: [brawn, magic]}, {if: {lacks: pierce}, then: {minus: foe.armour}}]}, {if: {has: rogue}, then: [set: {foe.bleeding: 1}]}]}
            standoff: {when: {equals: {margin: 0}}}
            lost: {effects: [lose: {health: [1d6, foe.brawn, {minus: armour}]}, {if: {has: foe.venomous}, then: [gain: venom]}]}
        then: here
      - {label: Charge, once: true, free: true, when: {has: warrior}, effects: [gain: haste]}
      - {label: Piercing, once: true, free: true, when: {any: [has: dagger, has: ember_blade]}, effects: [gain: pierce]}
      - {label: Bolt, once: true, when: {has: mage}, effects: [lose: {foe.health: 3d6}]}
events: [legion, hymn, q1, q2, q3, q4, l1, act2, q5, q6, flaw, sergeant, q7, l2, q8]
scenes:
  ditch: {title: Ditch, text: You wake with a brand on your arm and no memory., enter_once: [{gain: old_sword}, {gain: {gold: 10}}], actions: [{label: Walk, goto: map}]}
  map: {title: Map, text: The vale lies before you., enter: [{set: {health: health.max}}], actions: [{label: Town, goto: town}, {label: Green quest, when: {lacks: q1}, goto: farm}, {label: Orange quest, when: {lacks: q2}, goto: wood}, {label: Blue quest, when: {lacks: q3}, goto: mine}, {label: Red quest, when: {lacks: q4}, goto: abbey}, {label: Legendary monster, when: {lacks: l1}, goto: boar}, {label: Act boss, when: [{has: q3}, {has: q4}], goto: bridge}]}
  defeated: {title: Defeated, text: You crawl away to mend., actions: [{label: Return, branch: [{when: {has: act2}, goto: wastes}, map]}]}
  town: {title: Town, text: Tallow Cross is busy., actions: [{label: Market, goto: market}, {label: Inn, goto: inn}, {label: Trainer, once: true, when: {has: q1}, goto: trainer}, {label: Map, goto: map}]}
  market: {title: Market, text: The stalls are full., shop: town, actions: [{label: Back, goto: town}]}
  inn: {title: Inn, text: The keeper eyes your brand., actions: [{label: Ask, once: true, text: She leans close., actions: [{label: About the brand, effects: [{remember: legion}], goto: here}, {label: About the abbey, effects: [{remember: hymn}], goto: here}]}, {label: Back, goto: town}]}
  trainer: {title: Trainer, text: Three teachers wait., actions: [{label: Warrior, effects: [{gain: warrior}, {gain: {health.max: 15}}], goto: town}, {label: Mage, effects: [{gain: mage}], goto: town}, {label: Rogue, effects: [{gain: rogue}, {gain: {health.max: 5}}], goto: town}]}
  farm: {title: Farm, text: The scarecrows have been walking., actions: [{label: Field, goto: field}, {label: Barn, goto: barn}]}
  field: {title: Field, text: One climbs off its pole., combat: {like: fight, enemies: [{like: base, name: Scarecrow, health: 12, stats: {speed: 0, brawn: 1, armour: 0}}], victory: mill}}
  barn: {title: Barn, text: The rafters are full of crows., actions: [{label: Duck, test: {name: Speed challenge, roll: [2d6, speed], difficulty: 7}, success: {effects: [{gain: {gold: 5}}], goto: mill}, failure: crows}]}
  crows: {title: Crows, text: They dive., combat: {like: fight, enemies: [{like: base, name: Crows, health: 10, stats: {speed: 1, brawn: 0, armour: 0}}], victory: mill}}
  mill: {title: Mill, text: A hedge wizard is stitching more., combat: {like: fight, enemies: [{like: base, name: Hedge wizard, health: 15, stats: {speed: 0, brawn: 2, armour: 0}}], victory: farm_loot}}
  farm_loot: {title: Farm loot, text: The farmer opens his chest., enter_once: [{remember: q1}, {gain: {gold: 20}}], actions: [{label: Boots, effects: [{gain: boots}], goto: map}, {label: Wand, effects: [{gain: wand}], goto: map}, {label: Cleaver, effects: [{gain: cleaver}], goto: map}]}
  wood: {title: Wood, text: A girl is lost in the wood., actions: [{label: Follow the thread, goto: webs}, {label: Follow the smoke, goto: cottage}]}
  webs: {title: Webs, text: A spider descends., combat: {like: fight, enemies: [{like: base, name: Spider, health: 16, stats: {speed: 1, brawn: 1, armour: 1, venomous: 1}}], victory: glade}}
  cottage: {title: Cottage, text: A crone offers soup., actions: [{label: Eat, effects: [{gain: tonic}], goto: glade}, {label: Search her pantry, goto: crone}]}
  crone: {title: Crone, text: She grows taller., combat: {like: fight, enemies: [{like: base, name: Crone, health: 18, stats: {speed: 1, brawn: 2, armour: 1}}], victory: {effects: [{gain: moon_ring}], goto: glade}}}
  glade: {title: Glade, text: The girl is turning into a wolf., actions: [{label: Hold her, test: {name: Brawn challenge, roll: [2d6, brawn], difficulty: 9}, success: wood_loot, failure: wolf}, {label: Fight, goto: wolf}]}
  wolf: {title: Wolf, text: The moon comes out., combat: {like: fight, enemies: [{like: base, name: Werewolf, health: 22, stats: {speed: 2, brawn: 2, armour: 1}}], victory: wood_loot}}
  wood_loot: {title: Wood loot, text: Her father is grateful., enter_once: [{remember: q2}, {gain: {gold: 25}}], actions: [{label: Dagger, effects: [{gain: dagger}], goto: map}, {label: Hood, effects: [{gain: hood}], goto: map}]}
  mine: {title: Mine, text: Goblins have taken the mine., actions: [{label: Lift, goto: lift}, {label: Tunnel, goto: goblins}]}
  lift: {title: Lift, text: The cable snaps., actions: [{label: Jump, test: {name: Speed challenge, roll: [2d6, speed], difficulty: 9}, success: store, failure: {effects: [{lose: {health: 6}}], goto: goblins}}]}
  goblins: {title: Goblins, text: Two sentries shriek., combat: {like: fight, enemies: [{like: base, name: Goblin, health: 10, stats: {speed: 1, brawn: 1, armour: 0}}, {like: base, name: Goblin, health: 10, stats: {speed: 1, brawn: 1, armour: 0}}], victory: store}}
  store: {title: Store, text: Powder kegs line the wall., actions: [{label: Light one, goto: chief_hurt}, {label: Pass, goto: chief}]}
  chief: {title: Chief, text: The chief hefts a drill., combat: {like: fight, enemies: [{like: base, name: Goblin chief, health: 28, stats: {speed: 2, brawn: 3, armour: 2}}], victory: mine_loot}}
  chief_hurt: {title: Chief hurt, text: The chief staggers out of the smoke., enter: [{lose: {health: 4}}], combat: {like: fight, enemies: [{like: base, name: Goblin chief, health: 16, stats: {speed: 2, brawn: 3, armour: 1}}], victory: mine_loot}}
  mine_loot: {title: Mine loot, text: The miners pay in kind., enter_once: [{remember: q3}, {gain: {gold: 35}}], actions: [{label: Helm, effects: [{gain: helm}], goto: map}, {label: Ring, effects: [{gain: thorn_ring}], goto: map}]}
  abbey: {title: Abbey, text: Dead monks are singing., actions: [{label: Join the hymn, when: {has: hymn}, goto: crypt}, {label: Break the ward, test: {name: Magic challenge, roll: [2d6, magic], difficulty: 10}, success: crypt, failure: monks}]}
  monks: {title: Monks, text: The choir turns., combat: {like: fight, enemies: [{like: base, name: Dead choir, health: 24, stats: {speed: 2, brawn: 2, armour: 2}}], victory: crypt}}
  crypt: {title: Crypt, text: A font still glows., actions: [{label: Drink, effects: [{gain: {health: 12}}], goto: abbot}, {label: Fill a flask, effects: [{gain: tonic}], goto: abbot}]}
  abbot: {title: Abbot, text: The abbot rises., combat: {like: fight, enemies: [{like: base, name: Lich abbot, health: 30, stats: {speed: 3, brawn: 3, armour: 2}}], victory: abbey_loot}}
  abbey_loot: {title: Abbey loot, text: The reliquary opens., enter_once: [{remember: q4}, {gain: {gold: 40}}], actions: [{label: Blade, effects: [{gain: ember_blade}], goto: map}, {label: Staff, effects: [{gain: storm_staff}], goto: map}]}
  boar: {title: Boar, text: Old Ironbristle paws the ground., combat: {like: fight, enemies: [{like: base, name: Ironbristle, health: 35, stats: {speed: 3, brawn: 4, armour: 3}}], victory: {effects: [{remember: l1}, {gain: tusk_ring}, {gain: {gold: 30}}], goto: map}}, actions: [{label: Flee, goto: map}]}
  bridge: {title: Bridge, text: A burning knight calls you deserter., combat: {like: fight, enemies: [{like: base, name: Cinder knight, health: 40, stats: {speed: 3, brawn: 4, armour: 3}}], victory: memory}}
  memory: {title: Memory, text: You remember leading the Legion., enter_once: [{remember: act2}, {gain: {health.max: 5}}], actions: [{label: Cross, goto: wastes}]}
  wastes: {title: Wastes, text: Ash covers the second map., enter: [{set: {health: health.max}}], actions: [{label: Camp, goto: camp}, {label: Green quest, when: {lacks: q5}, goto: convoy}, {label: Blue quest, when: {lacks: q6}, goto: spire}, {label: Red quest, when: {lacks: q7}, goto: arena}, {label: Legendary monster, when: {lacks: l2}, goto: drake}, {label: Final boss, when: [{has: q6}, {has: q7}], goto: citadel}, {label: Orange quest, when: {lacks: q8}, goto: ghost_town}]}
  camp: {title: Camp, text: The quartermaster is short of everything., shop: camp, actions: [{label: Back, goto: wastes}]}
  convoy: {title: Convoy, text: Wagons need an escort., actions: [{label: Canyon, goto: canyon}, {label: Flats, goto: worm}]}
  canyon: {title: Canyon, text: Rocks tumble., actions: [{label: Dodge, test: {name: Speed challenge, roll: [2d6, speed], difficulty: 10}, success: convoy_loot, failure: {effects: [{lose: {health: 5}}], goto: worm}}]}
  worm: {title: Worm, text: The ash heaves., combat: {like: fight, enemies: [{like: base, name: Ash worm, health: 30, stats: {speed: 3, brawn: 4, armour: 2}}], victory: convoy_loot}}
  convoy_loot: {title: Convoy loot, text: The drivers cheer., enter_once: [{remember: q5}, {gain: {gold: 60}}, {gain: elixir}], actions: [{label: Map, goto: wastes}]}
  spire: {title: Spire, text: A tower floats on its chain., actions: [{label: Climb, test: {name: Brawn challenge, roll: [2d6, brawn], difficulty: 11}, success: orrery, failure: harpies}, {label: Read the rune, test: {name: Magic challenge, roll: [2d6, magic], difficulty: 11}, success: orrery, failure: harpies}]}
  harpies: {title: Harpies, text: Wings surround you., combat: {like: fight, enemies: [{like: base, name: Harpy, health: 14, stats: {speed: 4, brawn: 2, armour: 1}}, {like: base, name: Harpy, health: 14, stats: {speed: 3, brawn: 2, armour: 1}}], victory: orrery}}
  orrery: {title: Orrery, text: Brass planets whirl., actions: [{label: Stop the sun, goto: golem}, {label: Stop the moon, goto: astronomer}]}
  golem: {title: Golem, text: The sun unfolds., combat: {like: fight, enemies: [{like: base, name: Brass golem, health: 28, stats: {speed: 2, brawn: 5, armour: 5}}], victory: astronomer}}
  astronomer: {title: Astronomer, text: She knows the Marshal's weak place., enter_once: [{remember: q6}, {remember: flaw}], actions: [{label: Take the boots, effects: [{gain: wind_boots}], goto: wastes}, {label: Take gold, effects: [{gain: {gold: 70}}], goto: wastes}]}
  arena: {title: Arena, text: Slavers throw you in the pit., actions: [{label: Fight, goto: pit}, {label: Show the brand, when: {has: legion}, goto: old_guard}]}
  pit: {title: Pit, text: A manticore is let in., combat: {like: fight, enemies: [{like: base, name: Manticore, health: 30, stats: {speed: 4, brawn: 3, armour: 2, venomous: 1}}], victory: old_guard}}
  old_guard: {title: Old guard, text: Your old sergeant is their champion., actions: [{label: Win him over, test: {name: Brawn challenge, roll: [2d6, brawn], difficulty: 10}, success: {effects: [{remember: sergeant}], goto: arena_loot}, failure: champion}, {label: Fight, goto: champion}]}
  champion: {title: Champion, text: He salutes., combat: {like: fight, enemies: [{like: base, name: Sergeant, health: 35, stats: {speed: 4, brawn: 5, armour: 3}}], victory: arena_loot}}
  arena_loot: {title: Arena loot, text: The cages are opened., enter_once: [{remember: q7}, {gain: {gold: 50}}], actions: [{label: Scale, effects: [{gain: scale}], goto: wastes}, {label: Cloak, effects: [{gain: cloak}], goto: wastes}]}
  drake: {title: Drake, text: A glass drake uncoils., combat: {like: fight, enemies: [{like: base, name: Glass drake, health: 50, stats: {speed: 5, brawn: 6, armour: 4}}], victory: {effects: [{remember: l2}, {gain: {gold: 100}}, {gain: {health.max: 10}}], goto: wastes}}, actions: [{label: Flee, goto: wastes}]}
  citadel: {title: Citadel, text: The gate knows your brand., actions: [{label: Send the sergeant, when: {has: sergeant}, goto: throne}, {label: Storm it, goto: gatekeeper}, {label: Back, goto: wastes}]}
  gatekeeper: {title: Gatekeeper, text: A giant lifts the portcullis to swing it., combat: {like: fight, enemies: [{like: base, name: Giant, health: 35, stats: {speed: 3, brawn: 6, armour: 3}}], victory: throne}}
  throne: {title: Throne, text: The Marshal offers your old command., actions: [{label: Accept, goto: turncoat}, {label: Strike the flaw, when: {has: flaw}, goto: cracked}, {label: Fight, goto: marshal}]}
  marshal: {title: Marshal, text: He burns white., combat: {like: fight, enemies: [{like: base, name: Marshal, health: 60, stats: {speed: 5, brawn: 6, armour: 4}}], victory: crown, defeat: cinders}}
  cracked: {title: Cracked, text: His breastplate splits., combat: {like: fight, enemies: [{like: base, name: Marshal, health: 45, stats: {speed: 5, brawn: 5, armour: 1}}], victory: crown, defeat: cinders}}
  crown: {title: Crown, text: His crown rolls to your feet., actions: [{label: Break it, goto: dawn}, {label: Wear it, goto: turncoat}]}
  ghost_town: {title: Ghost town, text: You burned this town yourself., actions: [{label: Chapel, goto: chapel}, {label: Granary, goto: granary}]}
  chapel: {title: Chapel, text: The dead fill the pews., actions: [{label: Ask pardon, test: {name: Magic challenge, roll: [2d6, magic], difficulty: 9}, success: {effects: [{gain: {health: 6}}], goto: belfry}, failure: wraiths}]}
  wraiths: {title: Wraiths, text: They do not forgive., combat: {like: fight, enemies: [{like: base, name: Wraiths, health: 24, stats: {speed: 4, brawn: 3, armour: 1}}], victory: belfry}}
  granary: {title: Granary, text: Looters are sifting the ash., actions: [{label: Pay them off, cost: {gold: 20}, goto: belfry}, {label: Fight, goto: looters}]}
  looters: {title: Looters, text: They raise shovels., combat: {like: fight, enemies: [{like: base, name: Looter, health: 14, stats: {speed: 3, brawn: 2, armour: 1}}, {like: base, name: Looter, health: 14, stats: {speed: 2, brawn: 3, armour: 1}}], victory: {effects: [{gain: {gold: 15}}], goto: belfry}}}
  belfry: {title: Belfry, text: The thing you left on guard is still here., combat: {like: fight, enemies: [{like: base, name: Cinder hound, health: 32, stats: {speed: 4, brawn: 4, armour: 2}}], victory: town_loot}}
  town_loot: {title: Town loot, text: The ghosts leave you a gift., enter_once: [{remember: q8}, {gain: {gold: 40}}], actions: [{label: Ring, effects: [{gain: moon_ring}], goto: wastes}, {label: Elixirs, effects: [{gain: {elixir: 2}}], goto: wastes}]}
endings:
  dawn: {title: Dawn, text: The brand fades.}
  turncoat: {title: Turncoat, text: The Legion marches again., failure: true}
  cinders: {title: Cinders, text: The wind scatters you., failure: true}
