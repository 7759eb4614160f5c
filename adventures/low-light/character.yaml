# Who the player is, what they can learn, and what they can carry.

values:
  courage: {name: Courage, description: "For heights, rams and hard questions.", start: 1, min: 0, max: 5, visible: true}
  craft: {name: Craft, description: "For lamps, locks and noticing.", start: 1, min: 0, max: 5, visible: true}
  strength: {name: Strength, description: "For oars, bars and other people's luggage.", start: 1, min: 0, max: 5, visible: true}
  tact: {name: Tact, description: For being told things., start: 1, min: 0, max: 5, visible: true}

resources:
  breath:
    name: Breath
    description: What you have left in you. A night's sleep gives back 4. Only a fight can take the last of it.
    max: 10
  resolve:
    name: Resolve
    description: Spent on your abilities. A night's sleep gives back 1.
    max: 2

abilities:
  second_wind:
    name: Second wind
    description: In a fight, spend 1 Resolve to get back 3 Breath, when you are down to 4. It takes no time.
    cost: resolve
    use:
      label: Find your second wind
      where: fights
      free: true
      when: {at_most: {breath: 4}}
      text: It turns out there is more.
      effects: [gain: {breath: 3}]
  board_drill:
    name: Board drill
    description: Spend 1 Resolve to do a job on a lamp or a machine exactly as you were taught.
    cost: resolve
  long_pull:
    name: The long pull
    description: Spend 1 Resolve to outlast a tide or a load, with no roll.
    cost: resolve
  sure_grip:
    name: Sure grip
    description: Spend 1 Resolve to make a climb, with no roll.
    cost: resolve
  chapter_and_verse:
    name: Chapter and verse
    description: Spend 1 Resolve to quote a regulation, which may exist, with no roll.
    cost: resolve

classes:
  keeper:
    name: Relief keeper
    description: Between postings again. There are fewer each year to be between.
    effects:
      - gain: {craft: 2, courage: 1}
      - gain: board_drill
  boathand:
    name: Boathand
    description: Laid up for the winter, and the only applicant who is never sick.
    effects:
      - gain: {strength: 2, courage: 1}
      - gain: long_pull
  fowler:
    name: Fowler
    description: It is the close season for eggs. Mr Lisle understands that the island is steep.
    effects:
      - gain: {courage: 2, craft: 1}
      - gain: [sure_grip, rope]
  clerk:
    name: Pensions clerk
    description: It was you who did the subtraction. You have been wishing since that you had not.
    effects:
      - gain: {tact: 2, craft: 1}
      - gain: chapter_and_verse

traits:
  knack:
    name: Knack
    pick: 1
    options:
      way_with_beasts: {name: A way with beasts, description: They generally hear you out.}
      sharp_nose: {name: A sharp nose, description: You can tell what was last kept in a jar.}
      good_ear: {name: A good ear, description: "You remember a tune, a step or a voice."}
      deep_chest:
        name: A deep chest
        description: You have 2 more Breath.
        effects:
          - gain: {breath.max: 2}
          - gain: {breath: 2}
  lessons:
    name: Learnt on Orrasay
    pick: 0
    options:
      lamp_lore: {name: Lamp lore, description: "You can carry a flame through a gale, and read an old wick."}
      night_eyes: {name: Night eyes, description: You know to look a little to one side of the thing.}
      riggers_hitch: {name: The rigger's hitch, description: "It holds anything, and lets go when asked."}
      figures: {name: A head for figures, description: You can see where a column has been leant on.}
      carrying_voice: {name: A carrying voice, description: "From the belt, and aimed at the back wall."}
      sea_legs: {name: Sea legs, description: You know what a wave will do before it does.}
      morse: {name: Morse, description: "Slowly, and with your lips moving."}
  friends:
    name: Friends
    pick: 0
    options:
      ally_isbister: {name: Mr Isbister's trust, description: "He will lend you his lamp, and has shown you her ways."}
      ally_roll: {name: The Roll's goodwill, description: "Thirty-one keepers, with their boots on."}
      ally_bunce: {name: Bunce's friendship, description: He has had enough of Mr Dace.}
      ally_scollay: {name: Mr Scollay's confidence, description: He will do what can be done with paper.}
      ally_dunnet: {name: The minister's goodwill, description: He will ring the bell when you ask.}
      ally_osla: {name: Osla's friendship, description: She will launch for you in any sea.}
      ally_jessie: {name: Jessie's respect, description: She will send Morse for you.}
  findings:
    name: Found out
    pick: 0
    options:
      knows_stones: {name: The truth about the pianos, description: They are kerbstones. It is a thing to hold over Dace and his men.}
      knows_scapegoat: {name: Word of Dace's plan, description: "Mr Isbister is to be found with his lamp, and blamed."}

items:
  medal: {name: Long Service Medal, description: "Silver, with four bars. The fourth had to be made specially.", max: 1}
  umbrella: {name: Mr Lisle's umbrella, description: "Black, whalebone, and lent. It opens with a report.", max: 1}
  rope: {name: Rope, description: Ten fathoms of tarred hemp., max: 1}
  tobacco: {name: Twist of tobacco, plural: Twists of tobacco, description: "On Orrasay, a form of introduction.", max: 3}
  blue_light: {name: Blue light, plural: Blue lights, description: A signal flare. To a ship it means keep off., max: 5}
  bannock:
    name: Bannock
    plural: Bannocks
    description: Gives back 3 Breath, between one lead and the next.
    max: 2
    use:
      label: Eat a bannock
      when: {has: at_a_halt, at_most: {breath: [breath.max, -3]}}
      cost: bannock
      text: It is like eating a warm doormat, and does you as much good as anything ever has.
      effects: [gain: {breath: 3}]
  shilling: {name: Shilling, plural: Shillings, description: Expenses. Mr Lisle will want receipts., currency: true, max: 6}
  merit:
    name: Point in their favour
    plural: Points in their favour
    description: Each is added to your roll when Mr Lisle makes up his mind.
    max: 5
  demerit:
    name: Point against them
    plural: Points against them
    description: Each is taken from your roll when Mr Lisle makes up his mind.
    max: 4

  # What can be carried in from the Calf.
  lamp: {name: Dim lamp, description: Ketterby harbour office's second best. Mrs Oakes has stopped asking., max: 1}
  cord: {name: Knotted cord, description: "A yard of cod line, worn dark by Miss Anstey's hand.", max: 1}
  watch: {name: Steel watch, description: Still the one good thing you own., max: 1}
  board_key: {name: Board key, description: One pattern of lock serves every lighthouse., max: 1}
  confession: {name: Crake's note, description: "Four lines and a signature, by a man who meant no harm.", max: 1}
