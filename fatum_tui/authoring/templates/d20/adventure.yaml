# The story. The rules that it plays by are in rules.yaml, and are yours to change too.
format: 1
id: new-adventure
title: New Adventure
description: An ogre has taken the school bell. Not everyone wants it back.
start: green
default_name: Hob
include: [rules.yaml]

# The player picks one of these, and it sets their modifiers.
classes:
  soldier:
    name: Old soldier
    description: Strong, and still fits the mail shirt.
    effects: [set: {might: 3, agility: 0, wits: 1}, gain: mail]
  poacher:
    name: Poacher
    description: Quiet, quick and used to explaining.
    effects: [set: {might: 1, agility: 3, wits: 2}]

items:
  silver: {name: Silver, currency: true}

shops:
  stall:
    name: Widow Marl's stall
    currency: silver
    sells:
      shield: 3
      potion: {price: 3, stock: 1}

scenes:
  green:
    title: Nether Sallow
    enter_once: [gain: {silver: 3}]
    text: |
      On Monday the ogre came down from the quarry, lifted the bell off the schoolhouse
      like a man picking a pear, and went home. There have been no lessons since.

      The parents have collected three silver pieces. The children, you hear, are
      collecting too.
    shop: stall
    actions:
      - {label: Take the quarry road, goto: quarry}

  quarry:
    title: The quarry
    text: |
      He is lying in the shade with a wet sheep across his forehead. The bell stands
      beside him, stuffed with moss.
    actions:
      - label: Creep round behind him
        # "like" borrows a test from rules.yaml. Here it gets a modifier and a difficulty.
        test: {like: check, name: Stealth, parts: {bonus: agility}, difficulty: 11}
        success:
          text: Even the sheep does not hear you.
          effects: [gain: advantage]
          goto: fight
        failure:
          text: A slate goes out from under you, and so does the slope.
          effects: [lose: {hit_points: 1d4}, gain: disadvantage]
          goto: fight
      - label: Ask, softly, what the matter is
        test: {like: check, name: Tact, parts: {bonus: wits}, difficulty: 15}
        success: truce
        failure: {text: It was not softly enough., goto: fight}

  fight:
    title: The ogre gets up
    text: It takes some time, and there is more of him at every stage.
    combat:
      like: melee
      enemies:
        - name: Ogre
          health: 12
          stats: {armour: 11, attack: 3, damage_die: 6}
      victory: rung
      defeat: flattened
    # A fight's scene can add actions to those in the rules.
    actions:
      - {label: Run for it, goto: holiday}

endings:
  rung:
    title: Lessons resume
    text: |
      The ogre moves to a quieter county. You roll the bell home, {character}, and are a
      hero to everyone in Nether Sallow over the age of twelve.
  truce:
    title: A quiet word
    text: |
      "Every morning," he whispers. "Nine years. It's a quarter tone *flat*."

      He files it true himself, with a thumbnail, and carries it back. He teaches singing
      now, on Thursdays.
  holiday:
    title: The long holiday
    text: At the edge of the village a small girl stops you, and counts four silver pieces into your hand.
  flattened:
    title: Flattened
    when: {lacks: hit_points}
    failure: true
    text: You wake on the schoolhouse roof. It is the only ringing that anyone there will hear this year.
