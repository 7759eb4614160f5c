# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-volcano
title: The Tyrant of Cinder Peak
start: 1

values:
  initial_skill: {name: Initial Skill, start: [1d6, 6], visible: true}
  skill: {name: Skill, start: initial_skill, min: 0, max: initial_skill, visible: true}
resources:
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}
classes:
  swordsman: {name: Duellist, description: You carry the Potion of Skill., effects: [gain: skill_potion]}
  wanderer: {name: Wanderer, description: You carry the Potion of Strength., effects: [gain: strength_potion]}
  gambler: {name: Gambler, description: You carry the Potion of Fortune., effects: [gain: fortune_potion]}
items:
  gold: {name: Gold Piece, plural: Gold Pieces, currency: true}
  provisions:
    name: Provisions
    use: {label: Eat a meal, when: {below: {stamina: stamina.max}}, cost: provisions, effects: [gain: {stamina: 4}]}
  skill_potion:
    name: Potion of Skill
    use: {label: Drink the Potion of Skill, cost: skill_potion, effects: [set: {skill: initial_skill}]}
  strength_potion:
    name: Potion of Strength
    use: {label: Drink the Potion of Strength, cost: strength_potion, effects: [set: {stamina: stamina.max}]}
  fortune_potion:
    name: Potion of Fortune
    use: {label: Drink the Potion of Fortune, cost: fortune_potion, effects: [gain: luck.max, set: {luck: luck.max}]}
  rope: {name: Rope, max: 1}
  lantern: {name: Lantern, max: 1}
  salve: {name: Burn salve, max: 1}
  mask: {name: Charcoal mask, max: 1}
  mirror: {name: Steel mirror, max: 1}
  boots: {name: Newt-hide boots}
  shield: {name: Scale shield}
  frostblade: {name: Frostblade}
  helm: {name: Dwarf helm}
  pearl: {name: Ice pearl}
  ruby: {name: Ruby}
  whistle: {name: Bone whistle}
  robe: {name: Red robe}
  copper_key: {name: Copper key (27)}
  jet_key: {name: Jet key (64)}
  brass_key: {name: Brass key (113)}
  tin_key: {name: Tin key (40)}
events: [knows_password, freed_dwarf, knows_name]
statuses:
  struck: {lasts: {rounds: 1}}
  hurt: {lasts: {rounds: 1}}
  hampered: {name: Hampered (-2 Attack Strength), visible: true, lasts: fight}
  venom: {name: Poisoned, visible: true, lasts: {scenes: 4}, each: [lose: stamina]}

formulas:
  attack_strength:
    - 2d6
    - skill
    - {if: {has: frostblade}, then: 2}
    - {if: {has: helm}, then: 1}
    - {if: {has: hampered}, then: -2}
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
  attack:
    name: Attack Round
    roll: attack_strength
    difficulty: [2d6, foe.skill]
    outcomes:
      win: {name: You have the better of it, when: {above: {margin: 0}}}
      draw: {name: Blades clash, when: {equals: {margin: 0}}}
      loss: {name: You are wounded}
enemies:
  beast: {health: 6, stats: {skill: 6, damage: 2, engaged: 0}}
combats:
  melee:
    health: stamina
    show_stats: {skill: Skill}
    defeat: slain
    actions:
      - label: Attack
        effects: [lose: [struck, hurt], each_foe: [set: {foe.engaged: foe.targeted}]]
        test: attack
        outcomes:
          win: {effects: [lose: {foe.health: 2}, gain: struck]}
          draw: here
          loss: {effects: [lose: {stamina: foe.damage}, gain: hurt]}
      - label: Use Luck to deepen the wound
        when: {has: [struck, foe.engaged, luck]}
        free: true
        effects: [lose: struck]
        test: luck
        success: {effects: [lose: {foe.health: 2}]}
        failure: {effects: [gain: foe.health]}
      - label: Use Luck to soften the blow
        when: {has: [hurt, luck]}
        free: true
        effects: [lose: hurt]
        test: luck
        success: {effects: [gain: stamina]}
        failure: {effects: [lose: stamina]}
    # A creature that you did not attack has its own round, which you can only parry.
    enemy_turn:
      branch:
        - {when: {has: foe.engaged}, goto: here}
        - test: attack
          outcomes:
            loss: {effects: [lose: {stamina: foe.damage}, gain: hurt]}
            otherwise: here
shops:
  trader:
    name: Mother Orrel's stall
    currency: gold
    sells: {rope: 3, lantern: 3, salve: 4, mask: 5, mirror: 4}
  gnome:
    name: The gnome's barrow
    currency: gold
    sells:
      provisions: {price: 2, stock: 3}
      tin_key: {price: 8, stock: 1}
      salve: {price: 6, stock: 1}
    buys: {ruby: 10}

scenes:
  1:
    text: Vorrakh the Tyrant means to wake Cinder Peak and bury the valley.
    enter_once: [gain: {gold: 12, provisions: 10}]
    actions: [{label: Enter the village, goto: 2}]
  2:
    text: Ash lies thick on the village square.
    actions:
      - {label: Visit the stall, once: true, goto: 3}
      - {label: Visit the tavern, once: true, goto: 4}
      - {label: Leave for the mountain, goto: 8}
  3:
    text: An old woman sells climbing gear.
    shop: trader
    actions: [{label: Return to the square, goto: 2}]
  4:
    text: A miner drinks alone while a drover rattles dice.
    actions:
      - {label: Buy the miner an ale, cost: gold, goto: 5}
      - label: Stake 3 Gold Pieces at dice
        once: true
        cost: {gold: 3}
        test: {name: Dice, roll: 2d6, difficulty: 2d6, succeeds: above}
        success: {effects: [gain: {gold: 6}], goto: 6}
        failure: here
      - {label: Leave, goto: 2}
  5:
    text: He says that the Tyrant's door takes three keys and none of them is tin.
    actions: [{label: Thank him, goto: 2}]
  6:
    text: The drover calls you a cheat and draws a cudgel.
    combat: {like: melee, enemies: [{like: beast, name: Drover, health: 6}], victory: 7}
  7:
    text: His purse holds four coins.
    enter: [gain: {gold: 4}]
    actions: [{label: Slip out, goto: 2}]
  8:
    text: The road forks at a scorched milestone.
    actions: [{label: Go through the dead forest, goto: 9}, {label: Cross the hot springs, goto: 19}]
  9:
    text: Something howls among the burnt trunks.
    actions:
      - {label: Stand your ground, goto: 10}
      - {label: Climb a tree, test: luck, success: 12, failure: 11}
  10:
    text: Two ash wolves attack together.
    combat:
      like: melee
      enemies: [{like: beast, name: Ash Wolf}, {like: beast, name: Ash Wolf, health: 5, stats: {skill: 7}}]
      victory: 13
  11:
    text: The branch snaps under you.
    enter: [lose: {stamina: 2}]
    actions: [{label: Get up, goto: 10}]
  12:
    text: The wolves pass below and you find a whistle in a nest.
    enter: [gain: whistle]
    actions: [{label: Climb down, goto: 13}]
  13:
    text: Smoke rises from a hermit's hut.
    actions: [{label: Knock, goto: 14}, {label: Walk on, goto: 18}]
  14:
    text: The hermit eyes your pack hungrily.
    actions:
      - {label: Share a meal, cost: provisions, goto: 15}
      - {label: Rob him, goto: 16}
      - {label: Leave, goto: 18}
  15:
    text: He tells you that the cult's password is Emberfall.
    enter: [remember: knows_password, gain: luck]
    actions: [{label: Go on, goto: 18}]
  16:
    text: He swells into a bear.
    combat: {like: melee, enemies: [{like: beast, name: Werebear, health: 10, stats: {skill: 9}}], victory: 17}
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: 18}]
  17:
    text: You find a ruby and feel ashamed.
    enter: [gain: ruby, lose: {luck: 2}]
    actions: [{label: Go on, goto: 18}]
  18:
    text: A ravine cuts across the trail.
    actions:
      - {label: Swing over on your rope, when: {has: rope}, goto: 27}
      - {label: Jump, test: skill, success: 27, failure: 26}
  19:
    text: Steaming pools lie on either side.
    actions: [{label: Bathe in the green pool, goto: 20}, {label: Wade into the blue pool, goto: 21}, {label: Keep to the path, goto: 23}]
  20:
    text: The water stings like acid.
    enter: [lose: {stamina: 3, skill: 1}]
    actions: [{label: Scramble out, goto: 23}]
  21:
    text: A giant newt seizes your leg.
    combat: {like: melee, enemies: [{like: beast, name: Giant Newt, health: 8, stats: {skill: 7}}], victory: 22}
  22:
    text: You wrap your feet in its fireproof hide.
    enter: [gain: boots]
    actions: [{label: Go on, goto: 23}]
  23:
    text: The ground rumbles in the geyser field.
    actions: [{label: Run for it, test: luck, success: 25, failure: 24}]
  24:
    text: Boiling water drenches you.
    enter: [lose: {stamina: 1d6}]
    actions:
      - {label: Apply the salve, cost: salve, effects: [gain: {stamina: 4}], goto: 25}
      - {label: Stagger on, goto: 25}
  25:
    text: A dead cultist lies by the last pool.
    actions: [{label: Take his robe, effects: [gain: robe], goto: 27}, {label: Leave him, goto: 27}]
  26:
    text: You hit the far wall and claw your way up.
    enter: [lose: {stamina: 4, provisions: 2}]
    actions: [{label: Go on, goto: 27}]
  27:
    text: A guarded gate opens in the mountainside below a smoking vent.
    actions: [{label: Approach the gate, goto: 28}, {label: Climb to the vent, goto: 31}]
  28:
    text: Two lizard men cross their spears.
    actions:
      - {label: Give the password, when: {has: knows_password}, goto: 35}
      - {label: Trust to your robe, when: {has: robe}, test: luck, success: 35, failure: 29}
      - {label: Offer 5 Gold Pieces, cost: {gold: 5}, goto: 35}
      - {label: Attack, goto: 29}
  29:
    text: The first guard fills the gateway.
    combat: {like: melee, enemies: [{like: beast, name: Lizard Man, stats: {skill: 7}}], victory: 30}
  30:
    text: The second steps over his body.
    combat:
      like: melee
      enemies: [{like: beast, name: Lizard Sergeant, health: 7, stats: {skill: 8}}]
      victory: {effects: [gain: {gold: 3}], goto: 35}
  31:
    text: A harpy dives as you cling to the rock.
    actions:
      - {label: Blow the whistle, when: {has: whistle}, goto: 33}
      - {label: Fight one-handed, effects: [gain: hampered], goto: 32}
  32:
    text: Her talons rake the stone.
    combat: {like: melee, enemies: [{like: beast, name: Harpy, stats: {skill: 7}}], victory: 33}
  33:
    text: Yellow fumes pour from the vent.
    actions:
      - {label: Put on the mask, when: {has: mask}, goto: 34}
      - {label: Hold your breath, test: {name: Stamina, roll: 4d6, difficulty: stamina, succeeds: at_most}, success: 34, failure: choked}
      - {label: Climb down to the gate, goto: 28}
  34:
    text: You drop past a skeleton and take its shield.
    enter: [gain: shield]
    actions: [{label: Go on, goto: 35}]
  35:
    text: The entrance tunnel ends at a junction.
    actions: [{label: Go west, goto: 36}, {label: Go east, goto: 44}]
  36:
    text: Snores come from behind a door.
    actions: [{label: Open it, goto: 37}, {label: Walk on, goto: 40}]
  37:
    text: An ogre sleeps with a box under his arm.
    actions: [{label: Steal the box, test: luck, success: 39, failure: 38}, {label: Leave, goto: 40}]
  38:
    text: The ogre wakes with a roar.
    combat: {like: melee, enemies: [{like: beast, name: Ogre, health: 10, stats: {skill: 8}}], victory: 39}
    actions: [{label: Escape, when: {at_least: {round: 3}}, effects: [lose: {stamina: 2}], goto: 40}]
  39:
    text: The box holds a copper key stamped 27.
    enter: [gain: [copper_key, luck]]
    actions: [{label: Leave, goto: 40}]
  40:
    text: The torches end and the tunnel goes on.
    actions:
      - {label: Light your lantern, when: {has: lantern}, goto: 42}
      - {label: Feel your way, test: luck, success: 43, failure: 41}
  41:
    text: A scorpion stings your hand.
    enter: [gain: venom]
    actions: [{label: Hurry on, goto: 43}]
  42:
    text: The light shows a ruby in the wall.
    enter: [gain: ruby]
    actions: [{label: Go on, goto: 43}]
  43:
    text: Steps lead down towards the sound of picks.
    actions: [{label: Descend, goto: 51}]
  44:
    text: You smell stew through an archway.
    actions: [{label: Go in, goto: 45}, {label: Walk on, goto: 47}]
  45:
    text: Two goblin cooks snatch up cleavers.
    combat:
      like: melee
      enemies: [{like: beast, name: Goblin, health: 4, stats: {skill: 5}}, {like: beast, name: Goblin, health: 5, stats: {skill: 5}}]
      victory: 46
  46:
    text: The larder is yours.
    actions:
      - {label: Pack some bread, once: true, effects: [gain: {provisions: 2}], goto: here}
      - {label: Taste the stew, once: true, effects: [lose: {stamina: 2}], goto: here}
      - {label: Leave, goto: 47}
  47:
    text: A stone idol holds out a key.
    actions: [{label: Take it, goto: 48}, {label: Pass by, goto: 50}]
  48:
    text: The idol steps off its plinth.
    combat: {like: melee, enemies: [{like: beast, name: Basalt Idol, health: 8, stats: {skill: 9}}], victory: 49}
  49:
    text: The key is tin and stamped 40.
    enter: [gain: tin_key]
    actions: [{label: Go on, goto: 50}]
  50:
    text: A crawlway runs west beside a steep chute.
    actions: [{label: Crawl west, goto: 36}, {label: Slide down, effects: [lose: stamina], goto: 51}]
  51:
    text: Chained dwarfs dig under a troll's whip.
    actions: [{label: Attack the troll, goto: 52}, {label: Sneak past, test: skill, success: 55, failure: 52}]
  52:
    text: The troll's wounds close as you watch.
    combat:
      like: melee
      enemies:
        - like: beast
          name: Troll Overseer
          health: 9
          stats: {skill: 8}
          turn: {test: {name: Regeneration, roll: 1d6, difficulty: 5}, success: {effects: [gain: foe.health]}}
      victory: 53
  53:
    text: The dwarfs hold out their chains.
    actions: [{label: Free them, goto: 54}, {label: Hurry on, effects: [lose: luck], goto: 55}]
  54:
    text: Their foreman gives you his helm and a promise.
    enter: [gain: helm, remember: freed_dwarf]
    actions: [{label: Go on, goto: 55}]
  55:
    text: An ore cart stands on rails beside a footpath.
    actions: [{label: Ride the cart, goto: 56}, {label: Walk, goto: 59}]
  56:
    text: The cart races towards a set of points.
    actions:
      - {label: Lean left, goto: 57}
      - {label: Lean right, goto: 58}
      - {label: Jump out, effects: [lose: {stamina: 3}], goto: 59}
  57:
    text: The rails end above the lava.
    actions: [{label: Leap, test: luck, success: 62, failure: burned}]
  58:
    text: The cart stops by a heap of nuggets.
    enter: [gain: {gold: 2d6}]
    actions: [{label: Go on, goto: 62}]
  59:
    text: Something gleams in a great web.
    actions: [{label: Cut it free, goto: 60}, {label: Duck under, goto: 62}]
  60:
    text: A spider drops and the strands tangle your arm.
    enter: [gain: hampered]
    combat: {like: melee, enemies: [{like: beast, name: Glass Spider, health: 8, stats: {skill: 7}}], victory: 61}
  61:
    text: It is a jet key stamped 64.
    enter: [gain: jet_key]
    actions: [{label: Go on, goto: 62}]
  62:
    text: A gnome has parked his barrow in a cavern.
    shop: gnome
    actions: [{label: Take the cold passage, goto: 63}, {label: Take the hot passage, goto: 71}]
  63:
    text: Frost furs the door of a tomb.
    actions:
      - {label: Force it, test: skill, success: 64, failure: {effects: [lose: stamina], goto: here}}
      - {label: Take the side stair, goto: 68}
  64:
    text: A dead queen lies with a blue sword on her breast.
    actions: [{label: Take the sword, goto: 65}, {label: Kneel, goto: 67}]
  65:
    text: Her guardian's touch drains your skill.
    combat:
      like: melee
      enemies:
        - like: beast
          name: Frost Wight
          stats: {skill: 9, touches: 0}
          turn:
            effects:
              - {if: {has: hurt}, then: [gain: foe.touches]}
              - {if: {at_least: {foe.touches: 3}}, then: [lose: skill, set: {foe.touches: 0}]}
      victory: 66
  66:
    text: The Frostblade adds 2 to your Attack Strength.
    enter: [gain: frostblade]
    actions: [{label: Leave, goto: 68}]
  67:
    text: A pearl of ice rolls from her hand.
    enter: [gain: {pearl: 1, luck: 2}]
    actions: [{label: Leave, goto: 68}]
  68:
    text: A stone face asks what grows when fed and dies when given drink.
    actions:
      - label: Answer
        ask: What is it?
        answers: [{is: [fire, a fire, flame], goto: 69}, {goto: 70}]
  69:
    text: It whispers the Tyrant's true name.
    enter: [remember: knows_name]
    actions: [{label: Go on, goto: 75}]
  70:
    text: It spits hot gravel.
    enter: [lose: {stamina: 3}]
    actions: [{label: Go on, goto: 75}]
  71:
    text: The floor glows a dull red.
    actions:
      - label: Cross it
        branch: [{when: {has: boots}, goto: 72}, {effects: [lose: {stamina: 4}], goto: 72}]
  72:
    text: A basilisk lifts its head.
    actions:
      - {label: Raise the mirror, when: {has: mirror}, goto: 74}
      - {label: Shut your eyes and charge, test: luck, success: 73, failure: petrified}
  73:
    text: You fight blind.
    enter: [gain: hampered]
    combat: {like: melee, enemies: [{like: beast, name: Basilisk, health: 8, stats: {skill: 7}}], victory: 74}
  74:
    text: A healing spring rises in its lair.
    enter: [gain: {stamina: 6, skill: 2}, lose: venom]
    actions: [{label: Go on, goto: 75}]
  75:
    text: A chain bridge and an iron ferry cross the lava lake.
    actions: [{label: Ring for the ferry, goto: 76}, {label: Take the bridge, goto: 78}]
  76:
    text: The ferryman wants five coins.
    actions:
      - {label: Pay, cost: {gold: 5}, goto: 81}
      - {label: Give him a ruby, cost: ruby, goto: 81}
      - {label: Threaten him, goto: 77}
      - {label: Take the bridge, goto: 78}
  77:
    text: His cloak falls from a body of coals.
    combat: {like: melee, enemies: [{like: beast, name: Ember Fiend, health: 8, stats: {skill: 9, damage: 3}}], victory: 81}
  78:
    text: Fire bats swarm round you halfway over.
    combat:
      like: melee
      enemies:
        - &bat {like: beast, name: Fire Bat, health: 2, stats: {skill: 5, damage: 1}}
        - *bat
        - *bat
      victory: 79
  79:
    text: A chain parts.
    actions: [{label: Hang on, test: skill, success: 81, failure: 80}]
  80:
    text: You slide towards the fire.
    actions:
      - {label: Throw your rope, cost: rope, goto: 81}
      - {label: Snatch at a ledge, test: luck, success: 81, failure: burned}
  81:
    text: Three doors lead off the temple court.
    actions:
      - {label: Try the library, once: true, goto: 82}
      - {label: Try the kennel, once: true, goto: 85}
      - {label: Enter the sanctuary, goto: 87}
  82:
    text: There is time to read one book.
    actions: [{label: Read the black one, goto: 83}, {label: Read the white one, goto: 84}]
  83:
    text: The letters burn your eyes.
    enter: [lose: {skill: 2}]
    actions: [{label: Leave, goto: 81}]
  84:
    text: It gives the cult's password and says that ice will quench the drake.
    enter: [remember: knows_password, gain: luck]
    actions: [{label: Leave, goto: 81}]
  85:
    text: A hellhound breathes fire as it bites.
    combat:
      like: melee
      enemies:
        - like: beast
          name: Hellhound
          stats: {skill: 7}
          turn: {test: {name: Fiery breath, roll: 1d6, difficulty: 2, succeeds: at_most}, success: {effects: [lose: stamina]}}
      victory: 86
  86:
    text: A scale shield served as its dish.
    enter: [set: {shield: 1}]
    actions: [{label: Leave, goto: 81}]
  87:
    text: Fifty cultists chant before the altar.
    actions:
      - {label: Walk through in your robe, when: {has: robe}, goto: 90}
      - {label: Give the password, when: {has: knows_password}, goto: 90}
      - {label: Creep along the gallery, test: luck, success: 90, failure: 88}
  88:
    text: They drag you to the pit.
    actions:
      - {label: Shout for the dwarfs, when: {has: freed_dwarf}, goto: 90}
      - {label: Demand trial by combat, goto: 89}
  89:
    text: Their champion swings a burning flail.
    combat: {like: melee, enemies: [{like: beast, name: Champion, health: 10, stats: {skill: 10}}], victory: 90}
  90:
    text: The high priestess waits behind the altar with a key at her throat.
    actions: [{label: Confront her, goto: 91}, {label: Run for the stair, goto: 94}]
  91:
    text: She hurls a bolt of flame.
    actions:
      - {label: Raise your shield, when: {has: shield}, goto: 92}
      - {label: Dodge, test: skill, success: 92, failure: {effects: [lose: {stamina: 4}], goto: 92}}
  92:
    text: She draws two knives.
    combat: {like: melee, enemies: [{like: beast, name: High Priestess, health: 8, stats: {skill: 9}}], victory: 93}
  93:
    text: The key is brass and stamped 113.
    enter: [gain: [brass_key, luck]]
    actions: [{label: Climb the stair, goto: 94}]
  94:
    text: A magma drake lies coiled on the landing.
    actions: [{label: Throw the ice pearl, cost: pearl, goto: 96}, {label: Fight, goto: 95}]
  95:
    text: The drake rears.
    combat:
      like: melee
      enemies:
        - like: beast
          name: Magma Drake
          health: 14
          stats: {skill: 10}
          turn:
            branch:
              - {when: {has: shield}, goto: here}
              - {test: {name: Fiery breath, roll: 1d6, difficulty: 2, succeeds: at_most}, success: {effects: [lose: {stamina: 2}]}}
      victory: 96
  96:
    text: Beyond the cooling drake is a door with three locks.
    actions:
      - {label: Use the copper and jet and brass keys, when: {has: [copper_key, jet_key, brass_key]}, goto: 98}
      - {label: Try the tin key, cost: tin_key, goto: 97}
      - {label: Batter the door, goto: locked_out}
  97:
    text: The key melts and a dart flies out.
    enter: [lose: {stamina: 1d6}]
    actions: [{label: Think again, goto: 96}]
  98:
    text: A dial asks for the sum of the keys.
    actions:
      - label: Turn the dial
        ask: What number?
        answers: [{is: 204, goto: 99}, {text: Sparks leap up your arm., effects: [lose: {stamina: 4}], goto: here}]
  99:
    text: Vorrakh turns from the crater's edge.
    actions:
      - {label: Speak his true name, when: {has: knows_name}, goto: 101}
      - {label: Attack, goto: 100}
      - {label: Hear his offer, goto: enthralled}
  100:
    text: He comes at you in a cloak of fire.
    combat: {like: melee, enemies: [{like: beast, name: Vorrakh, health: 18, stats: {skill: 12}}], victory: 102}
  101:
    text: His fire gutters.
    combat: {like: melee, enemies: [{like: beast, name: Vorrakh, health: 12, stats: {skill: 10}}], victory: 102}
  102:
    text: His crown rolls to your feet.
    actions: [{label: Put it on, goto: enthralled}, {label: Kick it into the crater, goto: 103}]
  103:
    text: The chamber begins to fall in.
    actions:
      - {label: Follow a dwarf's shout, when: {has: freed_dwarf}, goto: victory}
      - {label: Run for the rim, test: luck, success: victory, failure: 104}
  104:
    text: Falling rock batters you.
    enter: [lose: {stamina: 2d6}]
    actions: [{label: Crawl into the daylight, goto: victory}]

endings:
  victory: {title: The mountain sleeps, text: The valley is saved.}
  slain: {title: Your adventure ends here, when: {lacks: stamina}, failure: true}
  choked: {title: Overcome by fumes, failure: true}
  burned: {title: Into the lava, failure: true}
  petrified: {title: Turned to stone, failure: true}
  locked_out: {title: The door holds, failure: true}
  enthralled: {title: A servant of the fire, failure: true}
