# The pack holds 9. The Judge's powder and Halka's felt fill more than half of it.

items:
  salt:
    name: Salt
    description: Thumb-sized cakes of it, which are money here.
    currency: true
  bread:
    name: Bread
    plural: {one: Loaf of bread, other: Loaves of bread}
    description: Barley, baked hard. Gives back 4 Warmth, when you are that many short and at a halt. Takes 1 room.
    max: 4
    use:
      label: Eat some bread (4 more Warmth)
      when:
        at_most: {warmth: [warmth.max, -4]}
        at: [shaft, ibex, night, crossing, crevasse, hut, gully, parting]
      cost: bread
      text: You hold each mouthful until it is soft enough to chew.
      effects: [gain: {warmth: 4}]
  axe:
    name: Axe
    description: Adds 1 to your roll in a fight. Takes 2 room.
    max: 1
    bulk: 2
  rope:
    name: Rope
    description: Plaited yak hair, for getting out of holes and down slopes. Takes 2 room.
    max: 1
    bulk: 2
  irons:
    name: Foot irons
    plural: {one: Pair of foot irons, other: Pairs of foot irons}
    description: Add 2 to your Footing, up to 11. They take 1 room.
    max: 1
  lamp:
    name: Lamp
    description: It burns apricot oil. A little light and a very little heat. Takes 1 room.
    max: 1
  honey:
    name: Honey
    plural: {one: Pot of honey, other: Pots of honey}
    description: A sealed pot. Children like it, and so do bears. Takes 1 room.
    max: 1
  felt:
    name: White felt
    description: Made for the dead, but the living can sleep in it. Takes 2 room.
    max: 1
    bulk: 2
  powder:
    name: Blasting powder
    plural: {one: Keg of powder, other: Kegs of powder}
    description: The Judge's keg, with a fuse wound round it. Takes 3 room.
    max: 1
    bulk: 3
  horn:
    name: Ibex horn
    description: As long as your leg. The salt people make bows of it. Takes 2 room.
    max: 1
    bulk: 2
  # Lifting her forces the last and hardest choice of what to leave behind.
  body:
    name: Burden
    description: The Carrier. The wind has made her light, but she takes 6 room.
    max: 1
    bulk: 6
    droppable: false

  # With no bulk, these take no room.
  silver:
    name: Silver
    description: Earrings and coat buttons. Each was somebody's.
    bulk: 0
  own_stone:
    name: Birth stone
    description: Your own apricot stone, on a string round your neck. Nobody is given a second.
    max: 1
    bulk: 0
  her_stone:
    name: Uncounted stone
    description: From her tree. The Judge has never heard of it.
    max: 1
    bulk: 0
  strap:
    name: Carrying strap
    description: Worn black where it crossed her forehead.
    max: 1
    bulk: 0

shops:
  stall:
    name: The salt-man's stall
    currency: salt
    sells:
      bread: {price: 2, stock: 2}
      axe: {price: 4, stock: 1}
      rope: {price: 2, stock: 1}
      irons: {price: 2, stock: 1}
      lamp: {price: 2, stock: 1}
      honey: {price: 3, stock: 1}
    buys: {axe: 2, rope: 1, irons: 1, lamp: 1, felt: 3}
  panniers:
    name: The caravan's panniers
    currency: salt
    sells:
      bread: {price: 3, stock: 1}
      axe: {price: 6, stock: 1}
      rope: {price: 3, stock: 1}
      irons: {price: 3, stock: 1}
    buys: {powder: 4, horn: 4, silver: 2, felt: 4, lamp: 1}
    services:
      - label: Buy a bowl of butter tea
        price: 1
        once: true
        text: It is more soup than tea. Your fingers come back one at a time, complaining.
        effects: [gain: {warmth: 3}]
