# What can be carried, and where to buy it.

items:
  lamp:
    name: Dim lamp
    description: The harbour office's second best. It shows you about three steps.
    max: 1
    droppable: false
  rope:
    name: Rope
    description: Ten fathoms of tarred hemp, for deep water and bad stairs.
    max: 1
  boots:
    name: Nailed boots
    plural: {one: Pair of nailed boots, other: Pairs of nailed boots}
    description: They add 2 to your Footing.
    max: 1
  boathook:
    name: Boathook
    description: Six feet of ash. It adds 1 to a blow.
    max: 1
  biscuit:
    name: Ship's biscuit
    plural: Ship's biscuits
    description: Gives back 2 Breath, when you are that many short and at a halt. A dog would eat it.
    max: 4
    use:
      label: Eat a biscuit (2 more Breath)
      when: {has: at_a_halt, at_most: {breath: [breath.max, -2]}}
      cost: biscuit
      text: It takes some time.
      effects: [gain: {breath: 2}]
  rum:
    name: Flask of rum
    description: Drunk at a halt, it drives out a chill, and gives back 1 Breath a scene for three scenes.
    max: 1
    use:
      label: Drink the rum
      when: {has: at_a_halt, below: {breath: breath.max}}
      cost: rum
      text:
        - You can follow it all the way down.
        - if: {at: [council, beaten]}
          then: Miss Anstey sniffs. "Crake's," she says. "He waters that."
      effects: [lose: chilled, gain: warmed]
  turpentine:
    name: Turpentine
    plural: {one: Quart of turpentine, other: Quarts of turpentine}
    description: A quart. It lifts paint, tar and dried oil.
    max: 1
  blue_light:
    name: Blue light
    description: A signal flare. To a boat it means keep off, and to an animal much the same.
    max: 1
  tin:
    name: Tin of clock oil
    description: Crake's label, the Board's price, and a skin on it like cold gravy.
    max: 1

  # With no bulk, these take no slot.
  watch:
    name: Steel watch
    description: The one good thing you own. Its seconds hand is worth an extra die when you must keep time.
    max: 1
    bulk: 0
  board_key:
    name: Board key
    description: One pattern of lock serves every lighthouse on the coast.
    max: 1
    bulk: 0
  confession:
    name: Crake's note
    description: Four lines and a signature, on the back of a bill.
    max: 1
    bulk: 0
  cord:
    name: Knotted cord
    description: A yard of cod line, worn dark by one hand.
    max: 1
    bulk: 0
  # An item is on the sheet only while it is held, so this gives nothing away before the morning.
  doubt:
    name: Doubt in Mr Lisle
    description: It is added to your roll when he makes up his mind.
    max: 6
    bulk: 0
  copper:
    name: Copper
    plural: Coppers
    description: Good at Crake's, and nowhere beyond the slip.
    currency: true
    max: 24

shops:
  chandler:
    name: Crake's chandlery
    currency: copper
    sells:
      rope: 2
      boots: {price: 4, stock: 1}
      boathook: 2
      biscuit: {price: 1, stock: 3}
      rum: {price: 2, stock: 1}
      blue_light: {price: 3, stock: 1}
      turpentine: {price: 4, stock: 1, when: {lacks: crake_confessed}}
    buys:
      watch: 5
      rope: 1
      boathook: 1
    services:
      - label: Dry your coat at his stove
        price: 1
        when: {has: soaked}
        text: He charges for the coal, and stands where he can see how much you use.
        effects: [lose: soaked]
