# Who the reader is, and everything that can be wrong with them.

values:
  courage:
    name: Courage
    description: For facing dogs, drops and officials.
    start: 1
    min: 0
    max: 4
    visible: true
  craft:
    name: Craft
    description: For locks, splints and clockwork.
    start: 1
    min: 0
    max: 4
    visible: true
  strength:
    name: Strength
    description: For whatever will only yield to being pushed.
    start: 1
    min: 0
    max: 4
    visible: true
  footing:
    name: Footing
    description: Your Courage, with 2 more for nailed boots and 1 less while you are soaked.
    formula: [courage, {times: [boots, 2]}, {minus: soaked}]
    visible: true

resources:
  breath:
    name: Breath
    description: What you have left in you. When it is gone, your night is over.
    max: 8
  resolve:
    name: Resolve
    description: Spent on your abilities. It seldom comes back.
    max: 2

statuses:
  soaked:
    name: Soaked
    description: Heavy clothes and numb feet. Footing is 1 less until you find a fire.
    visible: true
  chilled:
    name: Chilled
    description: For three scenes the cold takes 1 Breath, though never your last 3.
    visible: true
    lasts: {scenes: 3}
    # A tick that could take the last Breath would leave the reader no way out.
    each:
      - if: {above: {breath: 3}}
        then: [say: You cannot stop shaking., lose: breath]
  warmed:
    name: Warmed
    description: For three scenes you get back 1 Breath.
    visible: true
    lasts: {scenes: 3}
    each:
      - if: {below: {breath: breath.max}}
        then: [say: The rum is still burning., gain: breath]
  tib:
    name: Tib is with you
    description: Ten years old. She knows every step of the tower, and can push.
    visible: true

abilities:
  second_wind:
    name: Second wind
    description: Spend 1 Resolve to get back 3 Breath, when you are that many short and at a halt or hard at work.
    cost: resolve
    use:
      label: Find your second wind (3 more Breath)
      where: both
      when:
        at_most: {breath: [breath.max, -3]}
        any: [has: at_a_halt, has: hard_at_work]
      text: You put your hands on your knees and count twenty. It turns out there is more.
      effects: [gain: {breath: 3}]
  board_drill:
    name: Board drill
    description: Spend 1 Resolve to do a job on a lighthouse exactly as you were taught.
    cost: resolve
  long_pull:
    name: The long pull
    description: Spend 1 Resolve to outlast a tide or a load, with no roll.
    cost: resolve
  sure_grip:
    name: Sure grip
    description: Spend 1 Resolve to make a climb, with no roll.
    cost: resolve

classes:
  keeper:
    name: Relief keeper
    description: Between postings. You know clockwork, and your key fits every door the Lights Board owns.
    effects:
      - gain: {craft: 2, courage: 1}
      - gain: [board_drill, board_key]
  boathand:
    name: Boathand
    description: You missed the fleet's sailing by ten minutes. You are strong, and need no causeway.
    effects:
      - gain: {strength: 2, courage: 1}
      - gain: [long_pull, boathook]
  fowler:
    name: Fowler
    description: You take eggs off the sea cliffs for a living, and think of stairs as one way up among several.
    effects:
      - gain: {courage: 2, craft: 1}
      - gain: [sure_grip, rope]

traits:
  origin:
    name: Origin
    pick: 1
    options:
      harbour_child:
        name: Harbour child
        description: Born over the net loft, where your aunt still rules. You know the sands.
        effects: [remember: knows_rhyme]
      board_ward:
        name: Ward of the Board
        description: Raised in the Lights Board's school for orphans. You know how to talk to inspectors.
      wreck_born:
        name: Off the wreck
        description: The Maren struck here when you were four. Only you came ashore, and few know it was you.
  knacks:
    name: Knacks
    pick: {min: 0, max: 2}
    options:
      way_with_dogs:
        name: A way with dogs
        description: They generally hear you out.
      sharp_nose:
        name: A sharp nose
        description: You can tell what was last kept in a jar.
      good_ear:
        name: A good ear
        description: Given a beat, you keep it, with an extra die.
      deep_chest:
        name: A deep chest
        description: You have 2 more Breath.
        effects:
          - gain: {breath.max: 2}
          - gain: {breath: 2}
